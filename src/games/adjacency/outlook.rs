//! What a set of empty cells is likely to be worth, in hundredths of a mark.
//!
//! A cell goes to whoever fills the last empty cell that reaches it. The side that will make the
//! last move of the game can mostly afford to wait, so the other must open things up. It tends to
//! win the cells that an even number of empty cells reach, by replying, and lose the others.

use super::board::Board;
use crate::games::bits;

pub const MARK: i32 = 100;

/// What having the last move is worth, for each cell that a move in the open reaches.
const LAST_MOVE: i32 = 140;

/// A cell's worth to the side with the last move, if one, two, three or four empty cells reach it.
/// Chosen by matches between shallow searches.
const CELL_WORTH: [i32; 4] = [-35, 25, -15, 7];

/// A cell's part in the promise of a move that reaches it: won for good, left for the opponent to
/// win, or made too dear for the opponent to touch.
const PROMISE: [i32; 3] = [100, -75, 25];

/// How the open cells stand.
pub struct Outlook {
    board: Board,
    empty: u64,
    reached: [u64; 4],
}

impl Outlook {
    #[inline]
    pub fn new(board: Board, empty: u64) -> Self {
        Self { board, empty, reached: board.reached_exactly(empty) }
    }

    /// What a move with this reach wins for good.
    #[inline]
    pub fn gain(&self, reach: u64) -> i32 {
        MARK * (reach & self.reached[0]).count_ones() as i32
    }

    /// How good a move with this reach looks at a glance.
    #[inline]
    pub fn promise(&self, reach: u64) -> i32 {
        self.weigh(reach, &PROMISE)
    }

    /// The mover's likely margin over the open cells, given each cell's reach.
    #[inline]
    pub fn estimate(&self, reaches: &[u64; 64]) -> i32 {
        if self.empty == 0 {
            return 0;
        }
        let last_move = LAST_MOVE * self.board.widest_reach();
        let worth = last_move + self.weigh(u64::MAX, &CELL_WORTH);
        if self.empty.count_ones().is_multiple_of(2) {
            return -worth;
        }
        let promises = bits::cells(self.empty).map(|cell| self.promise(reaches[usize::from(cell)]));
        worth + promises.fold(i32::MIN, i32::max)
    }

    #[inline]
    fn weigh(&self, cells: u64, weights: &[i32]) -> i32 {
        let counts = self.reached.iter().map(|reached| (reached & cells).count_ones() as i32);
        counts.zip(weights).map(|(count, weight)| count * weight).sum()
    }
}
