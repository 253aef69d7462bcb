//! Patterns in which some things use up just as many places: locked candidates, subsets and fish.

use super::{Candidates, Pattern, Step};
use crate::games::sudoku::grid::{
    self, ALL_DIGITS, Cells, Digit, FIRST_COLUMN, HOUSES, House, bit, has, members, only,
};
use crate::games::sudoku::words::Term::{AllCells, AllDigits, InHouse, Numeral};

/// A set of a house's cells, of lines or of digits, each counted from 0 to 8.
type Nine = u16;

/// A digit whose places in one house all lie in a second cannot be elsewhere in the second.
pub fn locked_candidates(board: &Candidates) -> Option<Step> {
    for house in (0..27).rev() {
        for digit in 1..10 {
            let (cells, digits) = (board.places(digit) & HOUSES[house], bit(digit));
            let Some(first) = members(cells).next() else { continue };
            for &other in &grid::houses_of(first) {
                let rest = board.places(digit) & HOUSES[other] & !cells;
                if cells & !HOUSES[other] == 0 && rest != 0 {
                    let pattern = Pattern {
                        technique: "locked candidates",
                        cells,
                        digits,
                        houses: 1 << house,
                        reason: "in %, every place for % lies in %",
                        terms: &[InHouse(house), Numeral(digit), InHouse(other)],
                    };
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
        find_tight(&options, size, &|spots, digits| {
            let cells = cells_at(house, spots);
            let pattern = Pattern {
                technique: ["naked pair", "naked triple", "naked quad"][size - 2],
                cells,
                digits,
                houses: 0,
                reason: "% can hold only %, and use them up in %",
                terms: &[AllCells(cells), AllDigits(digits), InHouse(house)],
            };
            pattern.rule_out(board, grid::common_peers(cells), digits)
        })
    })
}

/// `size` digits that have only `size` cells of a house between them.
pub fn hidden(board: &Candidates, size: usize) -> Option<Step> {
    (0..27).rev().find_map(|house| {
        find_tight(&|index| spots(board, house, index as Digit + 1), size, &|digits, spots| {
            let cells = cells_at(house, spots);
            let pattern = Pattern {
                technique: ["hidden pair", "hidden triple", "hidden quad"][size - 2],
                cells,
                digits,
                houses: 1 << house,
                reason: "in %, % fit only in %",
                terms: &[InHouse(house), AllDigits(digits), AllCells(cells)],
            };
            pattern.rule_out(board, cells, ALL_DIGITS & !digits)
        })
    })
}

/// `size` rows in which a digit has only `size` columns, or the other way round.
pub fn fish(board: &Candidates, size: usize) -> Option<Step> {
    const WAYS: &[(House, House, &str)] = &[
        (0, FIRST_COLUMN, "in rows %, % fits only in columns %, and uses them up"),
        (FIRST_COLUMN, 0, "in columns %, % fits only in rows %, and uses them up"),
    ];
    (1..10).find_map(|digit| {
        WAYS.iter().find_map(|&(base, cover, reason)| {
            find_tight(&|line| spots(board, base + line, digit), size, &|bases, covers| {
                let houses = u32::from(bases) << base;
                let pattern = Pattern {
                    technique: ["X-wing", "swordfish", "jellyfish"][size - 2],
                    cells: grid::cells_of(houses),
                    digits: bit(digit),
                    houses,
                    reason,
                    terms: &[AllDigits(bases), Numeral(digit), AllDigits(covers)],
                };
                let crossing = grid::cells_of(u32::from(covers) << cover);
                pattern.rule_out(board, crossing & !pattern.cells, bit(digit))
            })
        })
    })
}

/// Offers `conclude` each `size` of nine things that have only `size` options between them.
fn find_tight(
    options_of: &dyn Fn(usize) -> Nine,
    size: usize,
    conclude: &dyn Fn(Nine, Nine) -> Option<Step>,
) -> Option<Step> {
    let count = |set: Nine| set.count_ones() as usize;
    let (mut options, mut usable) = ([0; 9], 0);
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
