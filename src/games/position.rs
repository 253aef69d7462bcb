//! Hides each game's types behind text and trait objects, so that all above is compiled once.

use super::{Engine, Helper};
use crate::game::{
    Attention, Data, Dialogue, Export, GameInfo, Hint, Input, Narration, Options, Outcome,
    OwnPlayer, Puzzle, Random, Result, Scene, Side, Sight, Transcripts, View, refuse, secret, text,
};
use crate::search::analysis::Analysis;

/// An entry in the registry.
pub struct Game {
    pub info: &'static GameInfo,
    pub split_moves: fn(&str) -> Vec<String>,
    pub read_games: fn(&str) -> Transcripts<'_>,
    pub own_players: &'static [OwnPlayer],
    pub needs_strong: bool,
    pub data: Option<&'static Data>,
    opening: fn(&Options, &mut Random) -> Result<String>,
    begin: Reader,
    resume: Reader,
    #[cfg(feature = "cli")]
    pub puzzle: Option<super::PuzzleCommands>,
}

type Reader = fn(&Options, &str) -> Result<Box<dyn Position>>;

impl Game {
    pub const fn two_player<G: Analysis + View + Dialogue>() -> Self {
        let game = Self::of::<G>(
            |options, text| Ok(Erased::boxed(G::begin(options, text)?, |game| Mind::Engine(game))),
            |options, text| Ok(Erased::boxed(G::resume(options, text)?, |game| Mind::Engine(game))),
        );
        Self { own_players: G::OWN_PLAYERS, needs_strong: G::NEEDS_STRONG, data: G::DATA, ..game }
    }

    pub const fn puzzle<G: Puzzle + View + Dialogue>() -> Self {
        let begin: Reader =
            |options, text| Ok(Erased::boxed(G::begin(options, text)?, |game| Mind::Helper(game)));
        Self {
            #[cfg(feature = "cli")]
            puzzle: Some(super::PuzzleCommands::of::<G>()),
            ..Self::of::<G>(begin, begin)
        }
    }

    const fn of<G: View>(begin: Reader, resume: Reader) -> Self {
        Self {
            info: G::INFO,
            split_moves: G::split_moves,
            read_games: G::read_games,
            own_players: &[],
            needs_strong: false,
            data: None,
            opening: G::opening,
            begin,
            resume,
            #[cfg(feature = "cli")]
            puzzle: None,
        }
    }

    /// Checks options that can only have been meant for this game.
    pub fn read_options(&self, given: &[(&str, &str)]) -> Result<Options> {
        let lookup =
            |wanted: &str| given.iter().position(|(name, _)| name.eq_ignore_ascii_case(wanted));
        for (index, (name, _)) in given.iter().enumerate() {
            if !self.info.options.iter().any(|spec| spec.name.eq_ignore_ascii_case(name)) {
                refuse!("{} has no option {}.", self.info.title, text::quote(name));
            } else if lookup(name) != Some(index) {
                refuse!("The option {name} is given twice.");
            }
        }
        Options::read(self.info.options, &|name| Some(given[lookup(name)?].1.to_owned()))
    }

    /// Reads a start. The word `start` is the usual opening, or a fresh puzzle.
    pub fn begin(
        &self,
        options: &Options,
        start: &str,
        random: &mut Random,
    ) -> Result<Box<dyn Position>> {
        match text::tidy(start) {
            word if word.eq_ignore_ascii_case("start") => {
                (self.begin)(options, &(self.opening)(options, random)?)
            }
            hidden if hidden.starts_with(secret::MARK) => {
                (self.begin)(options, &secret::reveal(&hidden)?)
            }
            start => (self.begin)(options, &start),
        }
    }

    /// Reads a position from the middle of a game.
    pub fn resume(&self, options: &Options, position: &str) -> Result<Box<dyn Position>> {
        match text::tidy(position) {
            word if word.eq_ignore_ascii_case("start") => {
                self.begin(options, &word, &mut Random::new(0))
            }
            position => (self.resume)(options, &position),
        }
    }
}

/// A position of any game. Its methods are those of the contracts, with moves as text.
pub trait Position {
    fn duplicate(&self) -> Box<dyn Position>;
    fn notation(&self) -> String;
    /// The start as a record keeps it.
    fn recorded_start(&self) -> String;
    fn to_move(&self) -> Side;
    fn outcome(&self) -> Option<Outcome>;
    fn score(&self) -> Option<[u32; 2]>;
    /// Plays a move if it is legal, and returns its proper spelling.
    fn play(&mut self, text: &str) -> Result<String>;
    fn forced_move(&self) -> Option<String>;
    #[cfg(any(feature = "cli", feature = "web"))]
    fn exports(&self, moves: &[String], outcome: Option<Outcome>) -> Vec<Export>;

    #[cfg(any(feature = "cli", feature = "web"))]
    fn scene(&self, attention: &Attention, hint: Option<&Hint>, study: Option<&str>) -> Scene;
    #[cfg(any(feature = "cli", feature = "web"))]
    fn respond(&self, attention: &mut Attention, input: Input) -> Result<Option<String>>;
    /// Tells of the last chosen move and of any forced ones since.
    #[cfg(any(feature = "cli", feature = "web"))]
    fn narration(&self) -> Option<Narration>;
    #[cfg(any(feature = "cli", feature = "web"))]
    fn remark(&self, attention: &Attention) -> Option<String>;

    /// `None` for a puzzle.
    fn engine(&self) -> Option<&dyn Engine>;
    /// `None` for a game of two.
    fn helper(&self) -> Option<&dyn Helper>;
    #[cfg(feature = "cli")]
    fn dialogue(&self) -> &dyn Dialogue;
}

#[derive(Clone)]
struct Erased<G: View> {
    opening: G,
    now: G,
    /// The last chosen move, then any forced ones, each with the position before it.
    latest: Vec<(G, G::Move)>,
    mind: fn(&G) -> Mind<'_>,
}

/// What does a game's thinking.
enum Mind<'a> {
    Engine(&'a dyn Engine),
    Helper(&'a dyn Helper),
}

impl<G: View + Dialogue> Erased<G> {
    fn boxed(opening: G, mind: fn(&G) -> Mind<'_>) -> Box<dyn Position> {
        Box::new(Self { now: opening.clone(), opening, latest: Vec::new(), mind })
    }
}

impl<G: View + Dialogue> Position for Erased<G> {
    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn notation(&self) -> String {
        self.now.notation()
    }

    fn recorded_start(&self) -> String {
        let secret = self.opening.secret_start();
        secret.map_or_else(|| self.opening.notation(), |start| secret::obscure(&start))
    }

    fn to_move(&self) -> Side {
        self.now.to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.now.outcome()
    }

    fn score(&self) -> Option<[u32; 2]> {
        self.now.score()
    }

    fn play(&mut self, text: &str) -> Result<String> {
        let legal = self.now.read_move(text)?;
        let spelling = self.now.write_move(legal);
        if self.now.forced_move().is_none() {
            self.latest.clear();
        }
        let next = self.now.after(legal);
        self.latest.push((std::mem::replace(&mut self.now, next), legal));
        Ok(spelling)
    }

    fn forced_move(&self) -> Option<String> {
        self.now.forced_move().map(|forced| self.now.write_move(forced))
    }

    #[cfg(any(feature = "cli", feature = "web"))]
    fn exports(&self, moves: &[String], outcome: Option<Outcome>) -> Vec<Export> {
        self.opening.exports(moves, outcome)
    }

    #[cfg(any(feature = "cli", feature = "web"))]
    fn scene(&self, attention: &Attention, hint: Option<&Hint>, study: Option<&str>) -> Scene {
        self.now.scene(&Sight {
            attention,
            last: self.latest.first().map(|(before, chosen)| (before, *chosen)),
            hint: hint.and_then(|hint| self.now.read_move(hint.choice.as_ref()?).ok()),
            marks: hint.map_or("", |hint| &hint.marks),
            study,
        })
    }

    #[cfg(any(feature = "cli", feature = "web"))]
    fn respond(&self, attention: &mut Attention, input: Input) -> Result<Option<String>> {
        Ok(self.now.respond(attention, input)?.map(|legal| self.now.write_move(legal)))
    }

    #[cfg(any(feature = "cli", feature = "web"))]
    fn narration(&self) -> Option<Narration> {
        let narrations = self.latest.iter().map(|(before, played)| before.narrate(*played));
        narrations
            .reduce(|so_far, next| Narration { text: so_far.text + " " + &next.text, ..so_far })
    }

    #[cfg(any(feature = "cli", feature = "web"))]
    fn remark(&self, attention: &Attention) -> Option<String> {
        self.now.remark(attention)
    }

    fn engine(&self) -> Option<&dyn Engine> {
        match (self.mind)(&self.now) {
            Mind::Engine(engine) => Some(engine),
            Mind::Helper(_) => None,
        }
    }

    fn helper(&self) -> Option<&dyn Helper> {
        match (self.mind)(&self.now) {
            Mind::Engine(_) => None,
            Mind::Helper(helper) => Some(helper),
        }
    }

    #[cfg(feature = "cli")]
    fn dialogue(&self) -> &dyn Dialogue {
        &self.now
    }
}
