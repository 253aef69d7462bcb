//! Wings: two cells with two candidates each, one of which must take the digit they share.

use super::{Candidates, Pattern, Step};
use crate::games::sudoku::grid::{
    self, ALL_DIGITS, Cell, HOUSES, bit, common_peers, members, only, peers,
};
use crate::games::sudoku::words::Term::{AllCells, AnyDigit, InHouse, Numeral, Place};

/// Wings of xz and yz that both see a pivot of xy, or of xyz.
pub fn xy_or_xyz(board: &Candidates) -> Option<Step> {
    find_wings(board, &|left, right| {
        let (wings, pair) = (only(left) | only(right), [board.options(left), board.options(right)]);
        let shared = pair[0] & pair[1];
        if shared.count_ones() != 1 {
            return None;
        }
        members(common_peers(wings)).find_map(|pivot| {
            let (cells, options) = (wings | only(pivot), board.options(pivot));
            if options | shared != pair[0] | pair[1] {
                return None;
            }
            let (technique, holders) =
                if options & shared == 0 { ("XY-wing", wings) } else { ("XYZ-wing", cells) };
            let pattern = Pattern {
                technique,
                cells,
                digits: ALL_DIGITS,
                houses: 0,
                reason: "whether % is %, one of % must be %",
                terms: &[Place(pivot), AnyDigit(options), AllCells(holders), AnyDigit(shared)],
            };
            pattern.rule_out(board, common_peers(holders), shared)
        })
    })
}

/// Two wings of xz that between them see every place for x in some house.
pub fn w(board: &Candidates) -> Option<Step> {
    find_wings(board, &|left, right| {
        let (wings, pair) = (only(left) | only(right), board.options(left));
        if board.options(right) != pair {
            return None;
        }
        let unseen = !(peers(left) | peers(right));
        grid::digits(pair).find_map(|digit| {
            let (places, other) = (board.places(digit), pair ^ bit(digit));
            let is_seen = |house| places & house != 0 && places & house & unseen == 0;
            let house = HOUSES.iter().position(is_seen)?;
            let pattern = Pattern {
                technique: "W-wing",
                cells: wings | places & HOUSES[house],
                digits: pair,
                houses: 1 << house,
                reason: "if % were both %, % would have no place for it, so one is %",
                terms: &[AllCells(wings), Numeral(digit), InHouse(house), AnyDigit(other)],
            };
            pattern.rule_out(board, common_peers(wings), other)
        })
    })
}

/// Offers `conclude` each two cells that have two candidates and do not see each other.
fn find_wings(board: &Candidates, conclude: &dyn Fn(Cell, Cell) -> Option<Step>) -> Option<Step> {
    let pairs = board.with_options(2);
    members(pairs).find_map(|right| {
        members(pairs & (only(right) - 1) & !peers(right)).find_map(|left| conclude(left, right))
    })
}
