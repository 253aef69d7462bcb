//! All thinking goes through here, whether in a worker, a terminal or a test.

use serde::Serialize;

use super::{Player, Session};
use crate::game::{Advice, Random, Result, refuse};
use crate::games::Position;

/// A question that can be posted to a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Request {
    /// Comes back in the reply, so that an answer to a game that has moved on can be dropped.
    pub revision: u32,
    pub record: String,
    pub player: String,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reply {
    pub revision: u32,
    #[serde(rename = "move")]
    pub choice: String,
    /// The move as a hint would put it.
    pub text: String,
}

/// The same request always gets the same reply, unless `out_of_time` cuts the search short.
pub fn think(request: &Request, out_of_time: &dyn Fn() -> bool) -> Result<Reply> {
    let session = Session::from_record(&request.record)?;
    let Advice { choice, reason } =
        session.advice(request.player.parse()?, request.seed.into(), out_of_time)?;
    Ok(Reply { revision: request.revision, text: format!("Try {choice}. {reason}"), choice })
}

/// What `player` would do in a position.
pub fn advise(
    position: &dyn Position,
    player: Player,
    random: &mut Random,
    out_of_time: &dyn Fn() -> bool,
) -> Result<Advice<String>> {
    let advice = position.engine().and_then(|engine| match player {
        Player::Human => None,
        Player::Computer { level } => engine.advise(level, out_of_time, random),
        Player::Random => {
            let choice = random.pick(&engine.move_names())?.clone();
            Some(Advice { choice, reason: "It was picked at random.".into() })
        }
    });
    match advice {
        Some(advice) => Ok(advice),
        None if position.outcome().is_some() => refuse!("The game is over, so there is no move."),
        None => refuse!("The player {player} cannot be asked for a move."),
    }
}

impl Session {
    /// The move that `player` would make now. The same `seed` gives the same move.
    ///
    /// # Errors
    /// If the game is over, or the player is a person.
    pub fn choose(&self, player: Player, seed: u64) -> Result<String> {
        Ok(self.advice(player, seed, &|| false)?.choice)
    }

    pub(crate) fn advice(
        &self,
        player: Player,
        seed: u64,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<Advice<String>> {
        if self.to_move().is_none() {
            refuse!("The game is over, so there is no move.");
        }
        // One seed serves a whole game, and a position gets the same move after an undo.
        let random = &mut Random::new(seed ^ (self.steps().len() as u64) << 32);
        advise(self.position(), player, random, out_of_time)
    }
}
