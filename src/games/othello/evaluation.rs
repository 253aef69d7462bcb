//! What a position is worth to the side to move, in hundredths of a disc.
//!
//! Until late, the count of discs says little: most will flip again. What tells is having moves
//! to choose from, so that the opponent runs out of safe ones first and must give up a corner.

use super::board::{Board, CORNERS, around};
use crate::contracts::WIN;
use crate::games::bits::margin;

pub const DISC: i32 = 100;

/// The cells diagonally next to a corner.
pub const X_CELLS: u64 = 0x0042_0000_0000_4200;
/// The cells on an edge next to a corner.
const C_CELLS: u64 = 0x4281_0000_0000_8142;
const EDGES: u64 = 0xff81_8181_8181_81ff;

/// What a feature is worth at the first move and at the last. Between them it changes evenly.
struct Weight(i32, i32);

const MOBILITY: Weight = Weight(120, 110);
/// An empty cell next to the opponent's discs is a move that we may get later.
const OPENINGS: Weight = Weight(35, 15);
/// A disc next to an empty cell gives the opponent something to flip, unless it is stable.
const FRONTIER: Weight = Weight(-45, -15);
const CORNER: Weight = Weight(1100, 150);
const CORNER_IN_REACH: Weight = Weight(450, 100);
/// These two count only while their corner is empty, since they open the way to it.
const X_CELL: Weight = Weight(-900, -50);
const C_CELL: Weight = Weight(-250, -20);
const EDGE: Weight = Weight(0, 30);
const STABLE: Weight = Weight(110, 70);
const ANY_DISC: Weight = Weight(-15, 15);
/// With an odd number of empty cells, we are due the last move.
const PARITY: Weight = Weight(0, 150);

pub fn evaluate(board: Board) -> i32 {
    let Board { ours, theirs } = board;
    let our_moves = board.moves();
    let their_moves = board.passed().moves();
    if our_moves | their_moves == 0 {
        let margin = board.final_margin();
        return margin.signum() * WIN + margin * DISC;
    }

    let empty = board.empty();
    let empty_cells = empty.count_ones() as i32;
    let weigh = |Weight(early, late), amount: i32| {
        amount * (early * empty_cells + late * (64 - empty_cells))
    };
    let lead_on = |cells: u64| margin(ours & cells, theirs & cells);
    let by_empty_corners = around(empty & CORNERS);
    // Hardly any disc is stable before a corner is taken.
    let stable =
        if empty & CORNERS == CORNERS { 0 } else { board.stable() | board.passed().stable() };
    let openings = |discs: u64| around(discs & !stable) & empty;

    let total = weigh(MOBILITY, mobility(our_moves) - mobility(their_moves)) / 16
        + weigh(OPENINGS, margin(openings(theirs), openings(ours)))
        + weigh(FRONTIER, lead_on(around(empty) & !stable))
        + weigh(CORNER, lead_on(CORNERS))
        + weigh(CORNER_IN_REACH, i32::from(our_moves & CORNERS != 0))
        + weigh(X_CELL, lead_on(X_CELLS & by_empty_corners))
        + weigh(C_CELL, lead_on(C_CELLS & by_empty_corners))
        + weigh(EDGE, lead_on(EDGES))
        + weigh(STABLE, lead_on(stable))
        + weigh(ANY_DISC, margin(ours, theirs))
        + weigh(PARITY, empty_cells % 2 * 2 - 1);
    total / 64
}

/// The value of having these moves, in sixteenths of a typical one. Each adds less than the last.
fn mobility(moves: u64) -> i32 {
    let count = moves.count_ones() as i32;
    512 * count / (count + 8)
}

/// A quick guess at how good a move is, from the board that it leaves to the opponent.
/// Few replies make a move both likely to be good and cheap to search.
pub fn priority(left: Board) -> i32 {
    let replies = left.moves();
    let count = |cells: u64| cells.count_ones() as i32;
    let openings = around(left.theirs) & left.empty();
    let risky = left.theirs & X_CELLS & around(left.empty() & CORNERS);
    6 * (count(left.theirs & CORNERS) - count(replies) - count(replies & CORNERS))
        - 4 * count(risky)
        - count(openings)
}
