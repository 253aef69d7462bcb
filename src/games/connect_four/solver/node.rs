//! What can be told of a position without a search.

use super::{following, win_after};
use crate::games::connect_four::board::{self, Board};

/// A question for the solver: is this position, where the mover cannot win at once, worth
/// `target` or more?
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub board: Board,
    /// The mover's threats.
    pub our_threats: u64,
    /// The opponent's threats.
    pub their_threats: u64,
    pub target: i32,
}

impl Node {
    pub fn new(board: Board, target: i32) -> Self {
        let threats = |discs| board::threats(discs, board.empty());
        let our_threats = threats(board.ours);
        Self { board, our_threats, their_threats: threats(board.theirs), target }
    }

    /// The opponent's question after a move: the move reaches its target if the answer is no.
    #[inline(always)]
    pub fn after(&self, landing: u64) -> Self {
        let board = self.board.after(landing);
        let their_threats = board::threats(board.theirs, board.empty());
        let our_threats = self.their_threats & !landing;
        Self { board, our_threats, their_threats, target: 1 - self.target }
    }

    /// What a value for the mover at a `later` node is to the mover here.
    #[inline(always)]
    pub fn value_from(&self, later: &Self, value: i32) -> i32 {
        if later.board.reds_turn() == self.board.reds_turn() { value } else { -value }
    }

    /// How soon to try a move that leaves the mover with `threats`: 1 or more.
    ///
    /// Where threats do not decide, the columns keep one order. Lines then run into each other
    /// and are found in the table, which saves more than a finer judgement of each move would.
    #[inline(always)]
    pub fn priority(&self, landing: u64, threats: u64) -> i32 {
        const BY_COLUMN: [u32; 8] = [1, 3, 5, 7, 6, 4, 2, 0];
        // A threat just above one of the opponent's comes too late.
        let useful = threats & !(self.their_threats << 1);
        // These keep the opponent out of a column.
        let near = useful & self.board.after(landing).landings() << 1;
        let column = landing.trailing_zeros() as usize / 8 % 8;
        (10 * useful.count_ones() + 3 * near.count_ones() + BY_COLUMN[column]) as i32
    }

    /// The moves that do not lose at once.
    #[inline(always)]
    pub fn safe_landings(&self) -> u64 {
        let landings = self.board.landings();
        let choices = match landings & self.their_threats {
            0 => landings,
            block if block & (block - 1) == 0 => block,
            _ => 0,
        };
        choices & !(self.their_threats >> 1)
    }

    /// Plays on through any forced moves. If that answers the question, gives a bound for the
    /// side that is then to move.
    #[inline(always)]
    pub fn settle(&mut self) -> Option<i32> {
        loop {
            let safe = self.safe_landings();
            if safe == 0 {
                return Some(-win_after(self.board.discs + 1));
            }
            let (least, most) = limits(self.board);
            if least >= self.target {
                return Some(least);
            } else if most < self.target {
                return Some(most);
            } else if safe & (safe - 1) != 0 {
                let most = following::most_against(self.board, self.their_threats);
                return most.filter(|&most| most < self.target);
            }
            *self = self.after(safe);
        }
    }
}

/// The least and the most that a position can be worth, if neither side wins with its next disc.
#[inline(always)]
pub fn limits(board: Board) -> (i32, i32) {
    (-win_after(board.discs + 3).max(0), win_after(board.discs + 2))
}
