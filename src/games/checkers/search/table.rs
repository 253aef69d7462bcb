//! What is known about boards that were searched before, by whatever route they were reached.

use super::{DECIDED, Window};
use crate::games::checkers::board::Board;
use crate::games::checkers::history::mix;

pub fn key(board: &Board) -> u64 {
    let [black, white] = board.pieces;
    let kings = board.kings << 1 | board.to_move as u64;
    mix(mix(black ^ kings.rotate_left(35)) ^ white.rotate_left(17) ^ kings)
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    check: u32,
    /// Wins are counted from this board, since another route may reach it sooner.
    at_least: i16,
    at_most: i16,
    depth: u8,
    /// The best move's place in the list of legal moves.
    pub best: u8,
}

impl Entry {
    /// The value, if this answers a search to `depth` of a board `ply` moves from the root.
    pub fn settles(&self, depth: i32, ply: i32, (alpha, beta): Window) -> Option<i32> {
        let [at_least, at_most] =
            [self.at_least, self.at_most].map(|bound| delayed(bound.into(), ply));
        if i32::from(self.depth) < depth {
            None
        } else if at_least >= beta {
            Some(at_least)
        } else {
            (at_most <= alpha).then_some(at_most)
        }
    }
}

/// A value as it would be if the game ended so many moves later.
fn delayed(value: i32, moves: i32) -> i32 {
    if value.abs() >= DECIDED { value - value.signum() * moves } else { value }
}

pub struct Table(Vec<Entry>);

impl Table {
    /// A table that suits a search of so many nodes: 6 MB at most.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![Entry::default(); nodes.clamp(1 << 12, 1 << 19) as usize])
    }

    fn slot(&self, key: u64) -> usize {
        (((key >> 32) * self.0.len() as u64) >> 32) as usize
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.check == key as u32)
    }

    pub fn put(
        &mut self,
        key: u64,
        depth: i32,
        ply: i32,
        (alpha, beta): Window,
        value: i32,
        best: u8,
    ) {
        let stored = delayed(value, -ply) as i16;
        let slot = self.slot(key);
        self.0[slot] = Entry {
            check: key as u32,
            at_least: if value > alpha { stored } else { -i16::MAX },
            at_most: if value < beta { stored } else { i16::MAX },
            depth: depth as u8,
            best,
        };
    }
}
