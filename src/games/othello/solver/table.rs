//! What the solver has proved so far.

use crate::games::othello::board::Board;

/// A position's value lies from `least` to `most`.
#[derive(Clone, Copy, Default)]
pub struct Proof {
    /// The whole board rather than a hash of it, so that no answer is ever another position's.
    board: Board,
    empty_cells: u8,
    pub least: i8,
    pub most: i8,
    /// The move that reached `least`.
    pub best: Option<u8>,
}

/// Each bucket keeps the proof that took most work, and the latest of the others.
pub struct Table {
    buckets: Vec<[Proof; 2]>,
    index_bits: u32,
}

impl Table {
    /// A table that suits so many empty cells: 3 MB for 18, and 100 MB at most.
    pub fn new(empty_cells: u32) -> Self {
        let index_bits = empty_cells.clamp(3, 23) - 2;
        Self { buckets: vec![Default::default(); 1 << index_bits], index_bits }
    }

    fn index(&self, board: Board) -> usize {
        (board.key() >> (64 - self.index_bits)) as usize
    }

    /// What is known of `board`, which may be only that its value is a possible one.
    pub fn get(&self, board: Board) -> Proof {
        match self.buckets[self.index(board)].iter().find(|proof| proof.board == board) {
            Some(&proof) => proof,
            None => {
                let empty_cells = board.empty().count_ones() as u8;
                Proof { board, empty_cells, least: -64, most: 64, best: None }
            }
        }
    }

    pub fn put(&mut self, proof: Proof) {
        let index = self.index(proof.board);
        let [hardest, latest] = &mut self.buckets[index];
        if proof.empty_cells < hardest.empty_cells {
            *latest = proof;
        } else if proof.board == hardest.board {
            *hardest = proof;
        } else {
            *latest = std::mem::replace(hardest, proof);
        }
    }
}
