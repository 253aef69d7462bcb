//! The steps that place a digit.

use super::{Candidates, Pattern, Step};
use crate::games::sudoku::grid::{self, Cell, Digit, Grid, HOUSES, bit, members, only};
use crate::games::sudoku::words::Term::{AnyDigit, InHouse, Numeral, Place};

/// A digit with one place left in a house. Boxes come first, as they are easiest to scan.
pub fn hidden(board: &Candidates) -> Option<Step> {
    for house in (0..27).map(|turn| (turn + grid::FIRST_BOX) % 27) {
        for digit in 1..10 {
            let cells = board.places(digit) & HOUSES[house];
            if cells != 0 && cells & (cells - 1) == 0 {
                let pattern = Pattern {
                    technique: "hidden single",
                    cells,
                    digits: bit(digit),
                    houses: 1 << house,
                    reason: "in %, the only place for % is %",
                    terms: &[InHouse(house), Numeral(digit), Place(grid::first(cells))],
                };
                return Some(pattern.place(board));
            }
        }
    }
    None
}

/// A cell with one candidate left.
pub fn naked(board: &Candidates) -> Option<Step> {
    let cell = members(board.with_options(1)).next()?;
    let reason = match grid::fitting(&board.grid, cell) == board.options(cell) {
        true => "% must be %, as every other digit is already in its row, column or box",
        false => "% must be %, as every other digit has been ruled out",
    };
    Some(settle(board, "naked single", cell, grid::lowest(board.options(cell)), reason))
}

/// The last resort: what the exact solver found for a cell with the fewest candidates.
pub fn trial(board: &Candidates, solution: &Grid) -> Step {
    let fewest = (1..10).map(|count| board.with_options(count)).find(|&cells| cells != 0);
    let cell = fewest.map_or(0, grid::first);
    let reason = match board.is_unique {
        true => "named techniques stall here, but % must be %, as trying % comes to a dead end",
        false => "this puzzle has several solutions, and in one of them % is %",
    };
    settle(board, "trial", cell, solution[cell], reason)
}

/// The `reason` may name the cell, its digit, and then its other candidates.
fn settle(
    board: &Candidates,
    technique: &'static str,
    cell: Cell,
    digit: Digit,
    reason: &str,
) -> Step {
    let terms = &[Place(cell), Numeral(digit), AnyDigit(board.options(cell) & !bit(digit))];
    Pattern { technique, cells: only(cell), digits: bit(digit), houses: 0, reason, terms }
        .place(board)
}
