//! Game-tree search for any [`TwoPlayer`] game. It knows no game and reads no clock.

mod alpha_beta;
pub mod analysis;
mod table;
pub mod textbook;

pub use alpha_beta::{Found, search};

use crate::contracts::{Advice, Budget, Level, Random, TwoPlayer, WIN, text};

/// The computer's move at a level; `None` once the game is over.
pub fn choose<Game: TwoPlayer>(
    position: &Game,
    level: &Level,
    out_of_time: &dyn Fn() -> bool,
    random: &mut Random,
) -> Option<Advice<Game::Move>> {
    match position.legal_moves()[..] {
        [] => return None,
        [choice] => return Some(Advice { choice, reason: "It is the only move.".into() }),
        _ => {}
    }
    let mut budget = Budget::new(level.nodes, out_of_time);
    let is_strong = cfg!(any(feature = "strong", test));
    is_strong.then(|| position.known_move(level, &mut budget, random)).flatten().or_else(|| {
        let found = search(position, level.depth, level.slip, &mut budget, random)?;
        Some(Advice { choice: found.choice, reason: reason(&found) })
    })
}

pub fn reason<Move>(found: &Found<Move>) -> String {
    match found.value {
        WIN.. => "It wins with best play.".into(),
        value if value <= -WIN => "Best play beats every move, but this resists most.".into(),
        0 if found.exact => "It draws with best play.".into(),
        _ => format!("It looks best {} ahead.", text::count(found.depth.into(), "move")),
    }
}

/// The number of legal move sequences of exactly `depth` moves.
pub fn perft<Game: TwoPlayer>(position: &Game, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        _ => {
            let children = position.legal_moves().into_iter().map(|legal| position.after(legal));
            children.map(|child| perft(&child, depth - 1)).sum()
        }
    }
}

/// The plainest search there is. Every clever one is tested against it.
#[cfg(test)]
pub fn negamax<Game: TwoPlayer>(position: &Game, depth: u8) -> i32 {
    if depth == 0 && position.is_quiet() {
        return position.evaluate();
    }
    let value = |legal| -negamax(&position.after(legal), depth.saturating_sub(1));
    position.legal_moves().into_iter().map(value).max().unwrap_or_else(|| position.evaluate())
}
