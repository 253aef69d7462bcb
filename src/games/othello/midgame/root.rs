//! The moves to choose from, kept in order from one depth to the next.

use super::{INFINITY, Search};
use crate::contracts::Random;
use crate::games::bits;
use crate::games::othello::board::Board;
use crate::games::othello::patterns::Node;

struct Candidate {
    cell: u8,
    bias: i32,
}

pub struct Root {
    node: Node,
    /// The latest to have been best come first.
    candidates: Vec<Candidate>,
}

impl Root {
    /// Each move is misjudged by up to `slip`, and chance decides between equals.
    /// The side to move must have a move.
    pub fn new(board: Board, slip: u16, random: &mut Random) -> Self {
        let candidate = |cell| Candidate { cell, bias: random.below(usize::from(slip) + 1) as i32 };
        let mut candidates: Vec<_> = bits::cells(board.moves()).map(candidate).collect();
        random.shuffle(&mut candidates);
        Self { node: Node::new(board), candidates }
    }

    pub fn best(&self) -> u8 {
        self.candidates[0].cell
    }

    /// Finds the best move at `depth`, and returns its value. Even if the budget runs out, a move
    /// that has beaten the former best takes its place.
    pub fn search(&mut self, search: &mut Search, depth: u32) -> Option<i32> {
        let mut best_biased = -INFINITY;
        for index in 0..self.candidates.len() {
            let Candidate { cell, bias } = self.candidates[index];
            let window = (best_biased - bias, INFINITY);
            let biased = bias + search.try_move(&self.node, cell, depth, window, index == 0)?;
            if biased > best_biased {
                best_biased = biased;
                self.candidates[..=index].rotate_right(1);
            }
        }
        Some(best_biased - self.candidates[0].bias)
    }
}
