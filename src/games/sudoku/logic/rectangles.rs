//! Unique rectangles. Four cells in two rows, two columns and two boxes cannot all come down to
//! the same two digits: those could be swapped, and the puzzle would have two solutions.

use super::{Candidates, Pattern, Step, Technique};
use crate::games::sudoku::grid::{
    self, ALL_CELLS, ALL_DIGITS, Cells, Digits, HOUSES, bit, members,
};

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
            is_rectangle.then(|| avoid_deadly_pattern(board, corners, corners & !pairs, pair))?
        })
    })
}

/// The `roof` is the corners that have more candidates than the `pair`. One of them must take
/// another digit.
fn avoid_deadly_pattern(
    board: &Candidates,
    corners: Cells,
    roof: Cells,
    pair: Digits,
) -> Option<Step> {
    let pattern = |kind, needed, houses| {
        let technique = Technique::UniqueRectangle { kind, pair, needed };
        Pattern { technique, cells: corners, digits: ALL_DIGITS, houses }
    };
    let extras = members(roof).fold(0, |all, cell| all | board.options(cell)) & !pair;
    if roof.count_ones() == 1 {
        return pattern(1, extras, 0).rule_out(board, roof, pair);
    } else if extras.count_ones() == 1
        && let Some(step) = pattern(2, extras, 0).rule_out(board, grid::common_peers(roof), extras)
    {
        return Some(step);
    } else if roof.count_ones() != 2 {
        return None;
    }
    // If one corner of a roof of two must take one of the pair, the other cannot take the second.
    grid::digits(pair).find_map(|digit| {
        let house = HOUSES.iter().position(|house| board.places(digit) & house == roof)?;
        pattern(4, bit(digit), 1 << house).rule_out(board, roof, pair ^ bit(digit))
    })
}
