//! Makes puzzles: fills a grid at random, takes clues away while one solution is left, and starts
//! again unless the result has the difficulty that was asked for.

use super::exact::{self, Solutions};
use super::grid::{self, BLANK, Cell, Grid};
use super::logic::{self, Difficulty};
use crate::contracts::{Random, Result, refuse};

/// The rarest difficulty turns up within a few dozen tries.
const MOST_TRIES: u32 = 2_000;

pub fn generate(difficulty: Difficulty, random: &mut Random) -> Result<Grid> {
    // Spare clues give the gentler puzzles several ways forward at each step.
    let fewest_clues = match difficulty {
        Difficulty::Easy => 36,
        Difficulty::Medium => 27,
        Difficulty::Hard | Difficulty::Expert => 17,
    };
    for _ in 0..MOST_TRIES {
        let mut grid = BLANK;
        fill_from(0, &mut grid, random);
        remove_clues(&mut grid, fewest_clues, random);
        if logic::hardest_needed(&grid, difficulty) == Some(difficulty) {
            return Ok(grid);
        }
    }
    refuse!("sudoku-none-dealt", difficulty = difficulty.id())
}

/// Plain backtracking, so that a seed's puzzle does not depend on how the exact solver guesses.
fn fill_from(cell: Cell, grid: &mut Grid, random: &mut Random) -> bool {
    if cell == grid.len() {
        return true;
    }
    let mut choices = [0; 9];
    let mut count = 0;
    for digit in grid::digits(grid::fitting(grid, cell)) {
        choices[count] = digit;
        count += 1;
    }
    random.shuffle(&mut choices[..count]);
    for &digit in &choices[..count] {
        grid[cell] = digit;
        if fill_from(cell + 1, grid, random) {
            return true;
        }
    }
    grid[cell] = 0;
    false
}

/// Clues go in opposite pairs, so the pattern looks the same upside down, as in a newspaper.
fn remove_clues(grid: &mut Grid, fewest_clues: u32, random: &mut Random) {
    let mut first_half: [u8; 41] = std::array::from_fn(|cell| cell as u8);
    random.shuffle(&mut first_half);
    for cell in first_half.iter().map(|&cell| Cell::from(cell)) {
        let mut thinner = *grid;
        thinner[cell] = 0;
        thinner[80 - cell] = 0;
        let clues = 81 - grid::holding(&thinner, 0).count_ones();
        if clues >= fewest_clues && matches!(exact::solve(&thinner), Ok(Solutions::One(_))) {
            *grid = thinner;
        }
    }
}
