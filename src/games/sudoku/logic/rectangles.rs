//! Unique rectangles. Four cells in two rows, two columns and two boxes cannot all come down to
//! the same two digits: those could be swapped, and the puzzle would have two solutions.

use super::{Candidates, Pattern, Step};
use crate::games::sudoku::grid::{
    self, ALL_CELLS, ALL_DIGITS, Cells, Digits, HOUSES, House, bit, members,
};
use crate::games::sudoku::words::Term::{AllCells, AllDigits, AnyDigit, InHouse};

pub fn unique(board: &Candidates) -> Option<Step> {
    if !board.is_unique {
        return None;
    }
    let pairs = board.with_options(2);
    members(pairs).find_map(|corner| {
        let pair = board.options(corner);
        let with_pair = grid::digits(pair).fold(ALL_CELLS, |all, digit| all & board.places(digit));
        members(with_pair).find_map(|opposite| {
            let [top, left, _] = grid::houses_of(corner);
            let [bottom, right, _] = grid::houses_of(opposite);
            let corners = (HOUSES[top] | HOUSES[bottom]) & (HOUSES[left] | HOUSES[right]);
            let is_in_two_boxes = (top / 3 == bottom / 3) != (left / 3 == right / 3);
            let is_rectangle = is_in_two_boxes && (corners & with_pair).count_ones() == 4;
            is_rectangle.then(|| escape(board, corners, corners & !pairs, pair))?
        })
    })
}

/// One corner of the `roof`, those with more candidates than the `pair`, must take another digit.
fn escape(board: &Candidates, corners: Cells, roof: Cells, pair: Digits) -> Option<Step> {
    let conclude = |reason, house: Option<House>, named, cells, digits| {
        let terms =
            &[AllDigits(pair), AllCells(corners), AnyDigit(named), InHouse(house.unwrap_or(0))];
        let (technique, houses) = ("unique rectangle", house.map_or(0, |house| 1 << house));
        let pattern =
            Pattern { technique, cells: corners, digits: ALL_DIGITS, houses, reason, terms };
        pattern.rule_out(board, cells, digits)
    };
    let extras = members(roof).fold(0, |all, cell| all | board.options(cell)) & !pair;
    if roof.count_ones() == 1 {
        return conclude("only % in % would give two solutions", None, extras, roof, pair);
    } else if extras.count_ones() == 1 {
        let reason = "only % in % would give two solutions; one must be %";
        if let Some(step) = conclude(reason, None, extras, grid::common_peers(roof), extras) {
            return Some(step);
        }
    }
    // If one corner of a roof of two must take one of the pair, the other cannot take the second.
    grid::digits(pair).filter(|_| roof.count_ones() == 2).find_map(|digit| {
        let house = HOUSES.iter().position(|house| board.places(digit) & house == roof)?;
        let reason = "only % in % would give two solutions, and one must be the % of %";
        conclude(reason, Some(house), bit(digit), roof, pair ^ bit(digit))
    })
}
