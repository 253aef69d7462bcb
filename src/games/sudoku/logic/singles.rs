//! The steps that place a digit.

use super::{Candidates, Pattern, Step, Technique};
use crate::games::sudoku::grid::{self, Grid, HOUSES, bit, members, only};

/// A digit with one place left in a house. Boxes come first, as they are easiest to scan.
pub fn hidden(board: &Candidates) -> Option<Step> {
    for house in (0..27).map(|turn| (turn + grid::FIRST_BOX) % 27) {
        for digit in 1..10 {
            let cells = board.places(digit) & HOUSES[house];
            if cells != 0 && cells & (cells - 1) == 0 {
                let technique = Technique::HiddenSingle;
                let pattern = Pattern { technique, cells, digits: bit(digit), houses: 1 << house };
                return Some(pattern.place());
            }
        }
    }
    None
}

/// A cell with one candidate left.
pub fn naked(board: &Candidates) -> Option<Step> {
    let cell = members(board.with_options(1)).next()?;
    let digits = board.options(cell);
    let technique =
        Technique::NakedSingle { is_direct: grid::fitting(&board.grid, cell) == digits };
    Some(Pattern { technique, cells: only(cell), digits, houses: 0 }.place())
}

/// The last resort: what the exact solver found for a cell with the fewest candidates.
pub fn trial(board: &Candidates, solution: &Grid) -> Step {
    let fewest = (1..10).map(|count| board.with_options(count)).find(|&cells| cells != 0);
    let cell = fewest.map_or(0, grid::first);
    let digits = bit(solution[cell]);
    let others = board.options(cell) & !digits;
    let technique = Technique::Trial { is_unique: board.is_unique, others };
    Pattern { technique, cells: only(cell), digits, houses: 0 }.place()
}
