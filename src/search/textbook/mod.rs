//! The algorithms of a first course in game search, as plain as they can be made.

mod mcts;
mod minimax;

pub use mcts::monte_carlo;
pub use minimax::{Branch, Method, Search, Window};

use crate::contracts::{Advice, Budget, Random, TwoPlayer, message};

/// The best move `depth` moves ahead; `None` once the game is over. With a depth of 1 this is the
/// greedy player.
///
/// It looks one move ahead, then two, and so on. That costs little, leaves an answer if the budget
/// runs out, and prefers a quick win to a slow one, since a move keeps its lead until it is beaten.
pub fn look_ahead<Game: TwoPlayer>(
    position: &Game,
    depth: u8,
    method: Method,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Advice<Game::Move>> {
    let mut moves = position.legal_moves();
    random.shuffle(&mut moves);
    let mut search = Search::new(position.to_move(), method, budget);
    let mut reached = 0;
    while reached < depth
        && let Some(branches) = search.branches(position, &moves, reached + 1, Window::WIDEST)
    {
        let best = (0..branches.len()).rev().max_by_key(|&index| branches[index].value)?;
        moves[..=best].rotate_right(1);
        reached += 1;
    }
    let reason = message!("reason-material", depth = reached);
    Some(Advice { choice: *moves.first()?, reason })
}
