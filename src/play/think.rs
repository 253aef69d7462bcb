//! All thinking goes through here, whether in a worker, a terminal or a test.

use serde::{Deserialize, Serialize};

use super::{Player, Session};
use crate::contracts::{Advice, Budget, Hint, Message, Random, Result, message, refuse};
use crate::games::{Position, Strategy};
use crate::search::textbook::Method;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Request {
    /// Goes back with the reply, so that an answer to a game that has moved on can be dropped.
    pub revision: u32,
    pub task: Task,
    pub argument: String,
    pub record: String,
    /// In decimal, because JavaScript's numbers have too few bits.
    pub seed: String,
    #[serde(skip_deserializing)]
    pub needs: Needs,
}

/// What a page needs to answer a request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Needs {
    /// It takes less time than a worker takes to start.
    Nothing,
    /// A worker with the first wasm.
    #[default]
    Worker,
    /// The second wasm, and perhaps this game's book or weights. Without them the answer is weaker.
    Strong { data: Option<&'static str> },
    /// The second wasm, for what the first cannot do at all: a puzzle's hints and odds.
    Solver,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Move(String),
    Hint(Hint),
    /// The record of the puzzle, with its pending work done.
    Prepared(String),
    Study(String),
}

/// The same request always gets the same reply, unless `out_of_time` cuts the search short.
pub fn think(request: &Request, out_of_time: &dyn Fn() -> bool) -> Result<Reply> {
    let mut session = Session::from_record(&request.record)?;
    session.seed = request.seed.parse().unwrap_or_default();
    let argument = request.argument.as_str();
    let budget = &mut Budget::new(u64::MAX, out_of_time);
    let advice = |player| session.advice(player, session.seed, out_of_time);

    Ok(match (request.task, session.position().puzzle_engine()) {
        (Task::Move, _) => Reply::Move(advice(argument.parse()?)?.choice),
        (Task::Hint, Some(engine)) => {
            Reply::Hint(engine.next_hint(argument.parse().unwrap_or(0), budget)?)
        }
        (Task::Hint, None) => {
            let Advice { choice, reason } = advice(Player::STRONGEST)?;
            let text = message!("hint-move", choice, reason);
            Reply::Hint(Hint { choice: Some(choice), ..Hint::new(text) })
        }
        (Task::Prepare, _) => {
            let waiting_move = (!argument.is_empty()).then_some(argument);
            Reply::Prepared(session.prepared(waiting_move)?.record())
        }
        (Task::Study, engine) => {
            Reply::Study(engine.map(|engine| engine.findings(budget)).unwrap_or_default())
        }
    })
}

/// What `player` would do in a position.
pub fn advise(
    position: &dyn Position,
    player: Player,
    random: &mut Random,
    out_of_time: &dyn Fn() -> bool,
) -> Result<Advice<String>> {
    if let Some(engine) = position.puzzle_engine()
        && player != Player::Human
    {
        let choice = engine.next_move(&mut Budget::new(u64::MAX, out_of_time))?;
        return Ok(Advice { choice, reason: Message::verbatim("") });
    }
    let advice = position.engine().and_then(|engine| {
        let strategy = match player {
            Player::Human | Player::Bot | Player::Remote => return None,
            Player::Random => {
                let choice = random.pick(&engine.move_names())?.clone();
                return Some(Advice { choice, reason: message!("reason-random") });
            }
            Player::Computer { level } => Strategy::Level(level),
            Player::Greedy => Strategy::LookAhead(1, Method::Minimax),
            Player::Minimax { depth } => Strategy::LookAhead(depth, Method::Minimax),
            Player::AlphaBeta { depth } => Strategy::LookAhead(depth, Method::AlphaBeta),
            Player::MonteCarlo { playouts } => Strategy::MonteCarlo(playouts),
            Player::Own(own) => Strategy::Own(own.name),
        };
        engine.advise(strategy, out_of_time, random)
    });
    match advice {
        Some(advice) => Ok(advice),
        None if position.outcome().is_some() => refuse!("no-move-after-end"),
        None => refuse!("player-cannot-be-asked", player = player.to_string()),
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
            refuse!("no-move-after-end");
        }
        // One seed serves a whole game, and a position gets the same move after an undo.
        let random = &mut Random::new(seed ^ (self.steps().len() as u64) << 32);
        if self.awaits(false) {
            return self.prepared(None)?.advice(player, seed, out_of_time);
        }
        advise(self.position(), player, random, out_of_time)
    }
}
