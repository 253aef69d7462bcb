use super::Session;
use crate::game::text::tidy;
use crate::game::{Options, Pending, Result, stable_hash};
use crate::games::{self, GAMES, Game};

/// What a new game begins from, as attributes or flags give it.
#[derive(Clone)]
pub struct Setup {
    pub game: &'static Game,
    pub options: Options,
    pub start: String,
    pub moves: Vec<String>,
    pub seed: Option<u64>,
}

impl Setup {
    /// Looks up `game`, `start`, `moves`, `seed` and the game's own options.
    pub fn read(lookup: &dyn Fn(&str) -> Option<String>) -> Result<Self> {
        // A template that leaves a value blank means to leave it out.
        let given = |name| lookup(name).map(|text| tidy(&text)).filter(|text| !text.is_empty());
        let game = given("game").map_or(Ok(&GAMES[0]), |id| games::find(&id))?;
        Ok(Self {
            game,
            options: Options::read(game.info.options, lookup)?,
            start: given("start").unwrap_or("start".into()),
            moves: (game.split_moves)(&given("moves").unwrap_or_default()),
            seed: given("seed").map(|seed| stable_hash(&seed)),
        })
    }

    /// The usual opening of a game, with the same seed.
    pub fn with(&self, game: &'static Game, options: Options) -> Self {
        Self { game, options, start: "start".into(), moves: Vec::new(), seed: self.seed }
    }

    /// `chance` stands in for the seed if none was given.
    pub fn begin(&self, chance: u64) -> Result<Session> {
        let begun = Session::begin(
            self.game,
            self.options.clone(),
            &self.start,
            self.seed.unwrap_or(chance),
        );
        let mut session = begun.map_err(|error| error.at("start"))?;
        if !self.moves.is_empty()
            && session.awaits(self.seed.is_some())
            && session.pending() != Some(Pending::ComputersMove)
        {
            session = session.prepared(None)?;
        }
        session.play_all(&self.moves).map_err(|error| error.at("moves"))?;
        Ok(session)
    }

    /// Whether it begins a game that the player cannot have met before.
    pub fn is_fresh(&self) -> bool {
        self.start.eq_ignore_ascii_case("start") && self.moves.is_empty() && self.seed.is_none()
    }

    /// Equal for setups that begin the same game. Saves keep it, so it must never change.
    pub fn fingerprint(&self) -> u64 {
        let options: Vec<_> =
            self.options.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let seed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
        let parts =
            [self.game.info.id, &options.join(" "), &self.start, &self.moves.join(" "), &seed];
        stable_hash(&parts.join(";").to_ascii_lowercase())
    }
}
