//! Perfect play to a full board.
//!
//! A cell ends up with whoever moves last on it or next to it, so what is still to be won depends
//! only on the set `S` of empty cells. Call a cell *open* while it is in or next to `S`, and let
//! `share(S)` be how many open cells the mover ends with. The opponent gets its share of those that
//! stay open, and the mover all the others:
//!
//! ```text
//! share(S) = open(S) - min over c in S of share(S - c)
//! ```
//!
//! One byte for each subset, filled in rising order, solves the game.

use super::board::Board;
use crate::game::{Result, refuse};
use crate::games::bits;

/// The table for this many empty cells takes 1 GB.
const MOST_EMPTY_CELLS: usize = 30;

/// Subsets that differ only in the first few cells sit side by side, and are compared as one vector.
const BLOCK_CELLS: usize = 4;
const BLOCK_LENGTH: usize = 1 << BLOCK_CELLS;
type Block = [u8; BLOCK_LENGTH];

/// Each empty cell, with the mover's final margin over the open cells after playing there.
pub fn margins(board: Board, empty: u64) -> Result<Vec<(u8, i32)>> {
    let cells: Vec<u8> = bits::cells(empty).collect();
    let reaches: Vec<u64> = cells.iter().map(|&cell| board.around(bits::only(cell))).collect();
    let table = shares(&reaches)?;
    let shares = table.as_flattened();

    let open = board.around(empty).count_ones() as i32;
    let all = (1 << cells.len()) - 1;
    let margin = |index: usize| open - 2 * i32::from(shares[all ^ 1 << index]);
    Ok(cells.iter().enumerate().map(|(index, &cell)| (cell, margin(index))).collect())
}

fn shares(reaches: &[u64]) -> Result<Vec<Block>> {
    let (inner, outer) = reaches.split_at(reaches.len().min(BLOCK_CELLS));
    let inner_open: [u64; BLOCK_LENGTH] = std::array::from_fn(|subset| union(inner, subset));

    let mut table = allocate(reaches.len())?;
    for number in 0..1_usize << outer.len() {
        // The opponent's least share after a move on one of the outer cells.
        let mut block = [u8::MAX; BLOCK_LENGTH];
        for removed in bits::cells(number as u64) {
            let smaller = &table[number ^ 1 << removed];
            for (least, &share) in block.iter_mut().zip(smaller) {
                *least = share.min(*least);
            }
        }

        let outer_open = union(outer, number);
        for subset in 0..BLOCK_LENGTH {
            let replies = bits::cells(subset as u64).map(|removed| block[subset ^ 1 << removed]);
            let least = replies.fold(block[subset], u8::min);
            // Only the empty set has no move, and its share is 0.
            block[subset] =
                ((outer_open | inner_open[subset]).count_ones() as u8).saturating_sub(least);
        }
        table.push(block);
    }
    Ok(table)
}

fn union(sets: &[u64], chosen: usize) -> u64 {
    let chosen = bits::cells(chosen as u64).filter_map(|index| sets.get(usize::from(index)));
    chosen.fold(0, |union, set| union | set)
}

fn allocate(empty_cells: usize) -> Result<Vec<Block>> {
    let mut table = Vec::new();
    let fits =
        |&cells: &usize| table.try_reserve_exact(1 << cells.saturating_sub(BLOCK_CELLS)).is_ok();
    let most = (0..=empty_cells.min(MOST_EMPTY_CELLS)).rev().find(fits).unwrap_or(0);
    if most < empty_cells {
        refuse!(
            "An exact solve of {empty_cells} empty cells does not fit in memory. The most that can is {most}."
        );
    }
    Ok(table)
}
