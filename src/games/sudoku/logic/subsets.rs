//! Locked candidates, subsets and fish.
//!
//! The last two rest on one idea: if N things must go in just N places, nothing else can go there.
//! The things and places are cells and digits for a subset, and rows and columns for a fish.

use super::{Candidates, Pattern, Step, Technique};
use crate::games::sudoku::grid::{
    self, ALL_DIGITS, Cells, Digit, FIRST_COLUMN, HOUSES, House, bit, has, members, only,
};

/// A set of a house's cells, of lines or of digits, each counted from 0 to 8.
type Nine = u16;

/// A digit whose places in one house all lie in a second cannot be elsewhere in the second.
pub fn locked_candidates(board: &Candidates) -> Option<Step> {
    for house in (0..27).rev() {
        for digit in 1..10 {
            let cells = board.places(digit) & HOUSES[house];
            let digits = bit(digit);
            let Some(first) = members(cells).next() else { continue };
            for &other in &grid::houses_of(first) {
                let rest = board.places(digit) & HOUSES[other] & !cells;
                if cells & !HOUSES[other] == 0 && rest != 0 {
                    let technique = Technique::LockedCandidates { within: other };
                    let pattern = Pattern { technique, cells, digits, houses: 1 << house };
                    return pattern.rule_out(board, rest, digits);
                }
            }
        }
    }
    None
}

/// `size` cells of a house that have only `size` digits between them.
pub fn naked(board: &Candidates, size: usize) -> Option<Step> {
    (0..27).rev().find_map(|house| {
        let options = |index| board.options(grid::cell_in(house, index));
        find_subset(&options, size, &|spots, digits| {
            let cells = cells_at(house, spots);
            let technique = Technique::NakedSubset { house };
            let pattern = Pattern { technique, cells, digits, houses: 0 };
            pattern.rule_out(board, grid::common_peers(cells), digits)
        })
    })
}

/// `size` digits that have only `size` cells of a house between them.
pub fn hidden(board: &Candidates, size: usize) -> Option<Step> {
    (0..27).rev().find_map(|house| {
        find_subset(&|index| spots(board, house, index as Digit + 1), size, &|digits, spots| {
            let cells = cells_at(house, spots);
            let technique = Technique::HiddenSubset;
            let pattern = Pattern { technique, cells, digits, houses: 1 << house };
            pattern.rule_out(board, cells, ALL_DIGITS & !digits)
        })
    })
}

/// `size` rows in which a digit has only `size` columns, or the other way round.
pub fn fish(board: &Candidates, size: usize) -> Option<Step> {
    (1..10).find_map(|digit| {
        [(0, FIRST_COLUMN), (FIRST_COLUMN, 0)].iter().find_map(|&(base, cover)| {
            find_subset(&|line| spots(board, base + line, digit), size, &|bases, covers| {
                let houses = u32::from(bases) << base;
                let cells = grid::cells_of(houses);
                let technique = Technique::Fish { crossing: covers };
                let pattern = Pattern { technique, cells, digits: bit(digit), houses };
                let crossing = grid::cells_of(u32::from(covers) << cover);
                pattern.rule_out(board, crossing & !cells, bit(digit))
            })
        })
    })
}

/// Calls `conclude` with each `size` of nine things that have only `size` options between them.
fn find_subset(
    options_of: &dyn Fn(usize) -> Nine,
    size: usize,
    conclude: &dyn Fn(Nine, Nine) -> Option<Step>,
) -> Option<Step> {
    let count = |set: Nine| set.count_ones() as usize;
    let mut options = [0; 9];
    let mut usable = 0;
    for (index, options) in options.iter_mut().enumerate() {
        *options = options_of(index);
        usable |= Nine::from((1..=size).contains(&count(*options))) << index;
    }
    let mut chosen = usable;
    while chosen != 0 {
        if count(chosen) == size {
            let shared = members(chosen.into()).fold(0, |shared, index| shared | options[index]);
            if count(shared) == size
                && let Some(step) = conclude(chosen, shared)
            {
                return Some(step);
            }
        }
        // The next smaller subset of `usable`.
        chosen = (chosen - 1) & usable;
    }
    None
}

/// Which of a house's nine cells can hold `digit`.
fn spots(board: &Candidates, house: House, digit: Digit) -> Nine {
    let fits = |index| Nine::from(has(board.places(digit), grid::cell_in(house, index)));
    (0..9).fold(0, |spots, index| spots | fits(index) << index)
}

fn cells_at(house: House, spots: Nine) -> Cells {
    members(spots.into()).fold(0, |cells, index| cells | only(grid::cell_in(house, index)))
}
