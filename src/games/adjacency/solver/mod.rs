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
//! One byte for each subset solves the game, and `plain` does just that. Here the byte is
//! `denied(S)`, all the cells open at the start less `share(S)`. That turns the minimum into a
//! maximum, for which a zero lane is as good as no move:
//!
//! ```text
//! denied(S) = 2 open(start) - open(S) - max over c in S of denied(S - c)
//! ```
//!
//! Subsets that differ only in the *inner* cells form a row, which fits the processor's nearest
//! cache. A row needs just the rows with one *outer* cell fewer, so a quarter of the table is
//! enough to keep at a time.

mod ceilings;
#[cfg(test)]
pub mod plain;
mod row;
mod store;

use super::board::Board;
use crate::contracts::{Budget, Result, refuse};
use crate::games::bits;
use ceilings::Ceilings;
use store::RowStore;

/// The rows for this many empty cells take 840 MB.
const MOST_EMPTY_CELLS: usize = 32;

/// A row takes 16 KB.
const MOST_INNER_CELLS: usize = 14;

/// Each empty cell, with the mover's final margin over the open cells after playing there.
/// `None` if the budget runs out first: it pays one node for every 128 subsets.
pub fn margins(board: Board, empty: u64, budget: &mut Budget) -> Result<Option<Vec<(u8, i32)>>> {
    let reaches: Vec<u64> = bits::cells(empty).map(|cell| board.reach(cell)).collect();
    let denied = denied_after_each_move(&reaches, allocate(reaches.len())?, budget);
    let open = board.around(empty).count_ones() as i32;
    let margin = |denied: u8| 2 * i32::from(denied) - open;
    Ok(denied.map(|denied| bits::cells(empty).zip(denied.into_iter().map(margin)).collect()))
}

fn denied_after_each_move(
    reaches: &[u64],
    mut store: RowStore,
    budget: &mut Budget,
) -> Option<Vec<u8>> {
    // The outer cells that change most often, the first ones, lie farthest from the inner cells.
    let (outer, inner) = reaches.split_at(reaches.len() - inner_cells(reaches.len()));
    let mut ceilings = Ceilings::new(inner, outer);
    let mut row = vec![row::ZEROS; row::length(inner.len())];

    for present in store::order(outer.len()) {
        row.iter().try_for_each(|_| budget.spend())?;
        let smaller = bits::cells(present as u64).map(|cell| store.row(present ^ 1 << cell));
        let (base, extras) = ceilings.row(present);
        row::fill(&mut row, base, extras, &smaller.collect::<Vec<_>>());
        store.put(present, &row);
    }

    // The store has given up the rows below the last, but nothing has taken their places.
    let all = (1_u64 << reaches.len()) - 1;
    let denied = |subset: u64| {
        let row = store.row((subset % (1 << outer.len())) as usize);
        bytemuck::cast_slice::<_, u8>(row)[(subset >> outer.len()) as usize]
    };
    Some(bits::cells(all).map(|cell| denied(all ^ bits::only(cell))).collect())
}

fn inner_cells(empty_cells: usize) -> usize {
    empty_cells.min(MOST_INNER_CELLS)
}

fn allocate(empty_cells: usize) -> Result<RowStore> {
    let reserve = |cells: usize| {
        let inner = inner_cells(cells);
        RowStore::new(cells - inner, row::length(inner)).map(|store| (cells, store))
    };
    match (0..=empty_cells.min(MOST_EMPTY_CELLS)).rev().find_map(reserve) {
        Some((most, store)) if most == empty_cells => Ok(store),
        smaller => refuse!(
            "adjacency-too-large",
            cells = empty_cells,
            most = smaller.map_or(0, |(most, _)| most)
        ),
    }
}
