//! What the transposition table keeps of a board.

use super::{DECIDED, Window};
use crate::games::checkers::board::Board;
use crate::games::checkers::history::mix;
use crate::search::table::Bound;

pub fn key(board: &Board) -> u64 {
    let [black, white] = board.pieces;
    let kings = board.kings << 1 | board.to_move as u64;
    mix(mix(black ^ kings.rotate_left(35)) ^ white.rotate_left(17) ^ kings)
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// A win is counted from this board and not from the root, since another route may be shorter.
    value: i16,
    bound: Bound,
    depth: u8,
    /// The best move's place in the list of legal moves.
    pub best: u8,
}

impl Entry {
    /// The result of a search to `depth`, of a board `ply` moves from the root.
    pub fn new(depth: i32, ply: i32, (alpha, beta): Window, value: i32, best: u8) -> Self {
        let bound = Bound::of(value, alpha, beta);
        Self { value: delayed(value, -ply) as i16, bound, depth: depth as u8, best }
    }

    /// The value, if this answers such a search.
    pub fn settles(&self, depth: i32, ply: i32, (alpha, beta): Window) -> Option<i32> {
        let value = delayed(self.value.into(), ply);
        (i32::from(self.depth) >= depth && self.bound.settles(value, alpha, beta)).then_some(value)
    }
}

/// A value as it would be if the game ended so many moves later.
fn delayed(value: i32, moves: i32) -> i32 {
    if value.abs() >= DECIDED { value - value.signum() * moves } else { value }
}
