//! The last few moves, where nearly all of the solver's positions are. Here it is cheaper to try
//! each empty cell than to list moves, rank them or remember anything.

use crate::games::bits;
use crate::games::othello::board::{Board, CORNERS};

pub const MOST_EMPTY_CELLS: u32 = 6;

/// The quarter of the board in which `cell` lies.
fn quarter(cell: u8) -> u64 {
    0x0f0f_0f0f << (cell & 0b100_100)
}

/// The quarters with an odd number of empty cells. Whoever moves first in one tends to move last
/// in it too, and so to keep what it flips.
pub fn odd_quarters(empty: u64) -> u64 {
    bits::cells(empty).fold(0, |odd, cell| odd ^ quarter(cell))
}

/// As [`Solver::bound`](super::Solver::bound), for a board with an empty cell.
pub fn bound(board: Board, target: i32, odd: u64) -> i32 {
    let empty = board.empty();
    if empty & (empty - 1) == 0 {
        return last_cell(board, empty.trailing_zeros() as u8);
    }
    best_move(board, target, odd)
        .or_else(|| best_move(board.passed(), 1 - target, odd).map(|theirs| -theirs))
        .unwrap_or_else(|| board.final_margin())
}

/// `None` if there is no move.
#[inline(always)]
fn best_move(board: Board, target: i32, odd: u64) -> Option<i32> {
    let (empty, mut best) = (board.empty(), None);
    for group in [odd & CORNERS, odd & !CORNERS, !odd] {
        for cell in bits::cells(empty & group) {
            let flips = board.flips(cell);
            if flips != 0 {
                let left = board.after_flipping(cell, flips);
                let value = -bound(left, 1 - target, odd ^ quarter(cell));
                if value >= target {
                    return Some(value);
                }
                best = best.max(Some(value));
            }
        }
    }
    best
}

fn last_cell(board: Board, cell: u8) -> i32 {
    let margin_with = |ours: u64| 2 * ours.count_ones() as i32 - 64;
    match board.flips(cell) {
        0 => match board.passed().flips(cell) {
            0 => board.final_margin(),
            lost => margin_with(board.ours ^ lost),
        },
        won => margin_with(board.ours | won | bits::only(cell)),
    }
}
