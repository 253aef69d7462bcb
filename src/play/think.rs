//! All thinking goes through here, whether in a worker, a terminal or a test.

use serde::Serialize;

use super::{Player, Session};
use crate::contracts::{Advice, Budget, Hint, Random, Result, refuse};
use crate::games::{Position, Strategy};
use crate::search::textbook::Method;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// The move of the player that the argument names.
    Move,
    /// A hint, after as many others as the argument says.
    Hint,
    /// A puzzle's pending work, for the move in the argument if there is one.
    Prepare,
    Study,
}

/// A question that can be posted to a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Request {
    /// Comes back in the reply, so that an answer to a game that has moved on can be dropped.
    pub revision: u32,
    pub task: Task,
    pub argument: String,
    pub record: String,
    /// In decimal, because JavaScript's numbers have too few bits.
    pub seed: String,
    pub needs: Needs,
}

/// What a page should load for a request. Without it the answer is weaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Needs {
    /// The second wasm.
    pub strong: bool,
    /// The game whose book or weights are wanted.
    pub data: Option<&'static str>,
    /// Whether it is too slow for the main thread, even when no worker is ready.
    pub worker: bool,
}

impl Default for Needs {
    fn default() -> Self {
        Self { strong: false, data: None, worker: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Reply {
    pub revision: u32,
    #[serde(rename = "move")]
    pub choice: Option<String>,
    /// A hint's words, the prepared record, or the study.
    pub text: String,
    /// Those of a [`Hint`].
    pub moves: Vec<String>,
    pub marks: String,
}

/// The same request always gets the same reply, unless `out_of_time` cuts the search short.
pub fn think(request: &Request, out_of_time: &dyn Fn() -> bool) -> Result<Reply> {
    let mut session = Session::from_record(&request.record)?;
    session.seed = request.seed.parse().unwrap_or_default();
    let (argument, budget) = (request.argument.as_str(), &mut Budget::new(u64::MAX, out_of_time));
    let reply = Reply { revision: request.revision, ..Reply::default() };

    Ok(match (request.task, session.position().puzzle_engine()) {
        (Task::Prepare, _) => {
            let choice = Some(argument).filter(|text| !text.is_empty());
            Reply {
                text: session.prepared(choice)?.record(),
                choice: choice.map(str::to_owned),
                ..reply
            }
        }
        (Task::Study, engine) => Reply {
            text: engine.map(|engine| engine.findings(budget)).unwrap_or_default(),
            ..reply
        },
        (Task::Hint, Some(engine)) => {
            let Hint { choice, text, moves, marks } =
                engine.next_hint(argument.parse().unwrap_or(0), budget)?;
            Reply { choice, text, moves, marks, ..reply }
        }
        (Task::Hint, None) => {
            let Advice { choice, reason } =
                session.advice(Player::STRONGEST, session.seed, out_of_time)?;
            Reply { text: format!("Try {choice}. {reason}"), choice: Some(choice), ..reply }
        }
        (Task::Move, _) => Reply {
            choice: Some(session.advice(argument.parse()?, session.seed, out_of_time)?.choice),
            ..reply
        },
    })
}

/// What `player` would do in a position.
pub fn advise(
    position: &dyn Position,
    player: Player,
    random: &mut Random,
    out_of_time: &dyn Fn() -> bool,
) -> Result<Advice<String>> {
    if let Some(engine) = position.puzzle_engine().filter(|_| player != Player::Human) {
        let choice = engine.next_move(&mut Budget::new(u64::MAX, out_of_time))?;
        return Ok(Advice { choice, reason: String::new() });
    }
    let advice = position.engine().and_then(|engine| {
        let strategy = match player {
            Player::Human | Player::Bot | Player::Remote => return None,
            Player::Random => {
                let choice = random.pick(&engine.move_names())?.clone();
                return Some(Advice { choice, reason: "It was picked at random.".into() });
            }
            Player::Computer { level } => Strategy::Level(level),
            Player::Greedy => Strategy::LookAhead(1, Method::Minimax),
            Player::Minimax { depth } => Strategy::LookAhead(depth, Method::Minimax),
            Player::AlphaBeta { depth } => Strategy::LookAhead(depth, Method::AlphaBeta),
            Player::MonteCarlo { playouts } => Strategy::MonteCarlo(playouts),
            Player::Own { name } => Strategy::Own(name),
        };
        engine.advise(strategy, out_of_time, random)
    });
    match advice {
        Some(advice) => Ok(advice),
        None if position.outcome().is_some() => refuse!("The game is over, so there is no move."),
        None => refuse!("The player {player} cannot be asked for a move."),
    }
}

impl Session {
    /// The move that `player` would make now, with no clock.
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
        if self.awaits(false) {
            return self.prepared(None)?.advice(player, seed, out_of_time);
        }
        advise(self.position(), player, random, out_of_time)
    }
}
