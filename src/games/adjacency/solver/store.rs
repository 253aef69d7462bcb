//! The rows that are still needed. Each is named by the set of outer cells that it leaves empty.

use std::cmp::Reverse;

use super::row::Group;

const SPARE_BYTES: usize = 1 << 20;
const SPARE_BYTES_A_SET: usize = 32;

/// Smaller sets first, and downwards among those of one size. No order lets rows go sooner: this
/// is Harper's numbering of the hypercube, which has the least bandwidth.
pub fn order(outer_cells: usize) -> Vec<usize> {
    let mut sets: Vec<usize> = (0..1 << outer_cells).collect();
    sets.sort_unstable_by_key(|&set| (set.count_ones(), Reverse(set)));
    sets
}

pub struct RowStore {
    groups: Vec<Group>,
    row_length: usize,
    /// Where each set's row begins in `groups`.
    places: Vec<usize>,
    vacant: Vec<usize>,
}

impl RowStore {
    /// `None` if the memory cannot be had.
    pub fn new(outer_cells: usize, row_length: usize) -> Option<Self> {
        let mut groups = Vec::new();
        groups.try_reserve_exact(most_rows(outer_cells) * row_length).ok()?;
        // The solver's smaller lists come later, when a lack of room for them would abort.
        let mut spare = Vec::<u8>::new();
        spare.try_reserve_exact(SPARE_BYTES + (SPARE_BYTES_A_SET << outer_cells)).ok()?;
        drop(std::hint::black_box(spare));
        Some(Self { groups, row_length, places: vec![0; 1 << outer_cells], vacant: Vec::new() })
    }

    pub fn row(&self, set: usize) -> &[Group] {
        &self.groups[self.places[set]..][..self.row_length]
    }

    /// Stores a row, and gives up those that no later one in [`order`] reads.
    pub fn put(&mut self, set: usize, row: &[Group]) {
        let vacant = self.vacant.pop();
        self.places[set] = vacant.unwrap_or(self.groups.len());
        match vacant {
            Some(place) => self.groups[place..][..row.len()].copy_from_slice(row),
            None => self.groups.extend_from_slice(row),
        }
        // A set is last read when its lowest missing cell is added.
        self.vacant.extend((0..set.trailing_ones()).map(|cell| self.places[set ^ 1 << cell]));
    }
}

/// One more than the bandwidth, which is a sum of central binomial coefficients.
fn most_rows(outer_cells: usize) -> usize {
    let central = |size: usize| (0..size / 2).fold(1, |ways, at| ways * (size - at) / (at + 1));
    1 + (0..outer_cells).map(central).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::super::row::ZEROS;
    use super::*;
    use crate::portable_test;

    #[portable_test]
    fn the_store_needs_just_the_room_that_it_reserves() {
        for outer_cells in 0..=12 {
            let mut store = RowStore::new(outer_cells, 1).unwrap();
            order(outer_cells).into_iter().for_each(|set| store.put(set, &[ZEROS]));
            assert_eq!(store.groups.len(), most_rows(outer_cells));
        }
    }
}
