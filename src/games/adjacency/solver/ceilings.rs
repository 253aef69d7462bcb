//! The term `2 open(start) - open(S)`, for a whole row at once.

use wide::u8x16;

use super::row::{self, Group, LANE_CELLS};
use crate::games::bits;

pub struct Ceilings<'a> {
    inner: &'a [u64],
    outer: &'a [u64],
    /// For each subset of the inner cells, how many contested cells it leaves closed.
    row: Vec<Group>,
    /// The cells that are open or not according to the inner cells.
    contested: Option<u64>,
}

impl<'a> Ceilings<'a> {
    /// Takes the reaches of the inner and the outer cells.
    pub fn new(inner: &'a [u64], outer: &'a [u64]) -> Self {
        let row = vec![row::ZEROS; row::length(inner.len())];
        Self { inner, outer, row, contested: None }
    }

    /// For the row whose empty outer cells are `present`: a base, and each subset's extra. Most
    /// outer cells are far from the inner ones, so the extras seldom differ from the row before.
    pub fn row(&mut self, present: usize) -> (u8, &[Group]) {
        let near = union(self.inner, usize::MAX);
        let at_start = near | union(self.outer, usize::MAX);
        let held_open = union(self.outer, present);
        let contested = near & !held_open;
        if self.contested.replace(contested) != Some(contested) {
            self.count_closed(contested);
        }
        ((2 * at_start.count_ones() - (near | held_open).count_ones()) as u8, &self.row)
    }

    /// Counts each cell in the largest subset that leaves it closed, then hands the counts down to
    /// the smaller subsets.
    fn count_closed(&mut self, contested: u64) {
        self.row.fill(row::ZEROS);
        let vectors = self.row.as_flattened_mut();
        for cell in bits::cells(contested) {
            let reaches_it = |reach: &u64| usize::from(bits::contains(*reach, cell));
            let openers = self.inner.iter().rfold(0, |set, reach| set << 1 | reaches_it(reach));
            let lanes = std::array::from_fn(|lane| u8::from(lane & openers == 0));
            vectors[!(openers >> LANE_CELLS) % vectors.len()] += u8x16::new(lanes);
        }
        for half in (0..vectors.len().ilog2()).map(|cell| 1 << cell) {
            for pair in vectors.chunks_exact_mut(2 * half) {
                let (without, with) = pair.split_at_mut(half);
                without.iter_mut().zip(with).for_each(|(without, with)| *without += *with);
            }
        }
    }
}

fn union(sets: &[u64], chosen: usize) -> u64 {
    let chosen = sets.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
    chosen.fold(0, |union, (_, set)| union | set)
}
