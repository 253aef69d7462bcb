//! The last few moves, where nearly all of the solver's positions are. Here it is cheaper to try
//! each empty cell than to rank moves or remember anything. Each number of empty cells has code of
//! its own, which the processor predicts better.

use crate::games::bits;
use crate::games::othello::board::{Board, around};
use crate::games::othello::lines;

pub const MOST_EMPTY_CELLS: u32 = 5;

/// The quarter of the board in which `cell` lies.
pub fn quarter(cell: u8) -> u64 {
    0x0f0f_0f0f << (cell & 0b100_100)
}

/// The quarters with an odd number of empty cells. Whoever moves first in one tends to move last
/// in it too, and so to keep what it flips.
pub fn odd_quarters(empty: u64) -> u64 {
    bits::cells(empty).fold(0, |odd, cell| odd ^ quarter(cell))
}

/// As [`Solver::bound`](super::Solver::bound), given cells that include every move.
#[inline(always)]
pub fn bound_among(board: Board, candidates: u64, empty_cells: u32, target: i32, odd: u64) -> i32 {
    match empty_cells {
        0 => board.final_margin(),
        1 => last_cell(board, board.empty().trailing_zeros() as u8, target),
        2 => last_two(board, target),
        3 => last_few::<3>(board, candidates, target, odd),
        4 => last_few::<4>(board, candidates, target, odd),
        _ => last_few::<5>(board, candidates, target, odd),
    }
}

/// Below every margin: what a side with no move has found.
const NO_MOVE: i32 = -100;

#[inline(never)]
fn last_few<const EMPTY_CELLS: u32>(board: Board, candidates: u64, target: i32, odd: u64) -> i32 {
    let mut best = NO_MOVE;
    let mut cells = candidates & odd;
    let mut later = candidates & !odd;
    loop {
        if cells == 0 {
            cells = std::mem::take(&mut later);
        }
        let Some(cell) = bits::cells(cells).next() else { break };
        cells &= cells - 1;
        let flips = lines::flips(board, cell);
        if flips != 0 {
            let left = board.after_flipping(cell, flips);
            let replies = left.empty() & around(left.theirs);
            let odd = odd ^ quarter(cell);
            best = best.max(-bound_among(left, replies, EMPTY_CELLS - 1, 2 - target, odd));
            if best >= target {
                return best;
            }
        }
    }
    if best != NO_MOVE {
        return best;
    }
    match board.passed().moves() {
        0 => board.final_margin(),
        theirs => -last_few::<EMPTY_CELLS>(board.passed(), theirs, 2 - target, odd),
    }
}

#[inline(always)]
fn last_two(board: Board, target: i32) -> i32 {
    match best_of_two(board, target) {
        NO_MOVE => match best_of_two(board.passed(), 2 - target) {
            NO_MOVE => board.final_margin(),
            theirs => -theirs,
        },
        ours => ours,
    }
}

#[inline(always)]
fn best_of_two(board: Board, target: i32) -> i32 {
    let empty = board.empty();
    let first = empty.trailing_zeros() as u8;
    let second = (empty | 1).ilog2() as u8;
    let mut best = NO_MOVE;
    for (cell, last) in [(first, second), (second, first)] {
        let flips = lines::flips(board, cell);
        if flips != 0 {
            best = best.max(-last_cell(board.after_flipping(cell, flips), last, 2 - target));
            if best >= target {
                break;
            }
        }
    }
    best
}

#[inline(always)]
fn last_cell(board: Board, cell: u8, target: i32) -> i32 {
    let margin = 2 * board.ours.count_ones() as i32 - 63;
    let won = lines::count_last_flips(board.ours, cell);
    if won > 0 {
        return margin + 2 * won + 1;
    }
    let unplayed = margin + margin.signum();
    if unplayed < target {
        return unplayed;
    }
    match lines::count_last_flips(board.theirs, cell) {
        0 => unplayed,
        lost => margin - 2 * lost - 1,
    }
}
