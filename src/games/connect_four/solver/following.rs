//! Claimeven: a plan for the side that has just moved, called the follower. It answers each disc
//! with the one above it, and so is sure to get, or claim, every other cell of each column. If the
//! cells that are left hold no four for the opponent, the follower cannot lose.
//!
//! Where the next cell of a column is itself on a claimed row, it is loose. Loose cells come in
//! pairs, and the follower answers a disc in one with a disc in another.

use super::win_after;
use crate::games::connect_four::board::{
    self, BOTTOM_ROW, Board, CELL_COUNT, CELLS, ODD_ROWS, ROWS, STEPS,
};

const ACROSS: u8 = STEPS[2];

/// The most that the mover can get against a follower with `their_threats`; `None` if the mover
/// would beat that plan.
#[inline(always)]
pub fn most_against(board: Board, their_threats: u64) -> Option<i32> {
    if board.reds_turn() {
        return most_against_claims(board, their_threats, !ODD_ROWS);
    }
    // Red would run out of answers first, unless a threat on an odd row ends one column early.
    let odd_threats = their_threats & ODD_ROWS & !board.landings();
    if odd_threats == 0 {
        return None;
    }
    let column = 0xff << (odd_threats.trailing_zeros() & !7);
    most_against_claims(board, their_threats, !ODD_ROWS ^ column)
}

#[inline(always)]
fn most_against_claims(board: Board, their_threats: u64, rows: u64) -> Option<i32> {
    let claimed = board.empty() & rows & !board.landings();
    // The game ends when a column reaches a threat that the follower has claimed.
    let before_end = below(their_threats & claimed);
    let mover = board.ours | board.empty() & !claimed & before_end;
    let follower = board.theirs | claimed;

    // A four that lies on top of one of the follower's comes too late.
    let wins_along = |step| board::fours(mover, step) & below(board::fours(follower, step)) != 0;
    if wins_along(ACROSS) || [STEPS[0], STEPS[1], STEPS[3]].into_iter().any(wins_along) {
        return None;
    } else if !board::has_four(follower) {
        return Some(0);
    }

    // Cells above a winning disc stay empty, which brings the end nearer.
    let above_threats = ((CELLS & !before_end) << 1 & CELLS).count_ones() as u8;
    let is_won_on = |row: u8| board::fours(follower, ACROSS) & BOTTOM_ROW << (row - 1) != 0;
    let above_four = [2, 4].into_iter().find(|&row| is_won_on(row)).map_or(0, |row| ROWS - row);
    Some(-win_after(CELL_COUNT - 1 - above_threats.max(above_four)))
}

/// In each column, the cells under the lowest of `set`, or all if it has none there.
#[inline(always)]
fn below(set: u64) -> u64 {
    ((set | BOTTOM_ROW << 7) - BOTTOM_ROW) & !set
}
