//! Wings: two cells with two candidates each, one of which must take the digit they share.

use super::{Candidates, Pattern, Step, Technique};
use crate::games::sudoku::grid::{
    self, ALL_DIGITS, Cell, HOUSES, bit, common_peers, members, only, peers,
};

/// Wings with the candidates xz and yz both see a pivot with xy, or with xyz. Whatever the pivot
/// holds, one of the three is z.
pub fn xy_or_xyz(board: &Candidates) -> Option<Step> {
    find_wings(board, &|left, right| {
        let wings = only(left) | only(right);
        let pair = [board.options(left), board.options(right)];
        let shared = pair[0] & pair[1];
        if shared.count_ones() != 1 {
            return None;
        }
        members(common_peers(wings)).find_map(|pivot| {
            let cells = wings | only(pivot);
            let options = board.options(pivot);
            if options | shared != pair[0] | pair[1] {
                return None;
            }
            let holders = if options & shared == 0 { wings } else { cells };
            let technique = Technique::Wing { pivot, options, holders, shared };
            let pattern = Pattern { technique, cells, digits: ALL_DIGITS, houses: 0 };
            pattern.rule_out(board, common_peers(holders), shared)
        })
    })
}

/// Two wings of xz that between them see every place for x in some house.
pub fn w(board: &Candidates) -> Option<Step> {
    find_wings(board, &|left, right| {
        let wings = only(left) | only(right);
        let pair = board.options(left);
        if board.options(right) != pair {
            return None;
        }
        let unseen = !(peers(left) | peers(right));
        grid::digits(pair).find_map(|digit| {
            let places = board.places(digit);
            let other = pair ^ bit(digit);
            let is_seen = |house| places & house != 0 && places & house & unseen == 0;
            let house = HOUSES.iter().position(is_seen)?;
            let cells = wings | places & HOUSES[house];
            let technique = Technique::WWing { wings, digit };
            let pattern = Pattern { technique, cells, digits: pair, houses: 1 << house };
            pattern.rule_out(board, common_peers(wings), other)
        })
    })
}

/// Calls `conclude` with each two cells that have two candidates and do not see each other.
fn find_wings(board: &Candidates, conclude: &dyn Fn(Cell, Cell) -> Option<Step>) -> Option<Step> {
    let pairs = board.with_options(2);
    members(pairs).find_map(|right| {
        members(pairs & (only(right) - 1) & !peers(right)).find_map(|left| conclude(left, right))
    })
}
