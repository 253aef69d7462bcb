//! Finds coin tosses in the making.
//!
//! Two layouts are twins if they differ only by a swap of a few mines, and every cell that could
//! tell them apart is a mine. Only one twin can be won, so the other is lost already. A guess that
//! dies on such a layout costs nothing, and is safer than its odds say.

use super::logic::Fact;
use super::suppose::Supposer;

const MOST_SWAPPED: usize = 6;
/// Twins that seem rarer than this are not worth counting.
const LEAST_CHANCE: f64 = 0.01;
const WORK_FOR_EACH_SWAPPED: usize = 4;

pub struct Tosses {
    /// For each cell, the share of the layouts that are lost anyway and have a mine there.
    pub lost: Vec<f64>,
    /// A cell that is a mine only where a toss cannot be avoided. It is opened at once, since
    /// its number may help elsewhere. At even odds that is always best.
    pub forced: Option<usize>,
    /// Cells that are a mine and safe by turns in the first twin, and the reverse in the second.
    swapped: Vec<usize>,
    /// For each cell, how much higher its number is in the first twin.
    differences: Vec<i8>,
}

impl Tosses {
    /// Those that begin at any of some `cells`, as far as there is time.
    pub fn find(cells: &[usize], supposer: &mut Supposer) -> Self {
        let size = supposer.odds.chances.len();
        let (lost, differences) = (vec![0.0; size], vec![0; size]);
        let mut tosses = Self { lost, forced: None, swapped: Vec::new(), differences };
        cells.iter().try_for_each(|&cell| tosses.swap(cell, supposer));
        tosses
    }

    /// Adds a cell to the swap, and goes on until no open number tells the twins apart.
    fn swap(&mut self, cell: usize, supposer: &mut Supposer) -> Option<()> {
        let logic = &supposer.odds.logic;
        let sign = if self.swapped.len().is_multiple_of(2) { 1 } else { -1 };
        self.swapped.push(cell);
        self.shift_around(cell, sign, supposer);
        supposer.spend(WORK_FOR_EACH_SWAPPED * self.swapped.len())?;

        let (mut witnesses, mut is_told, mut to_mend) = (Vec::new(), false, None);
        for &swapped in &self.swapped {
            for other in logic.grid.around(swapped).only(&|other| self.differences[other] != 0) {
                if let Fact::Number(_) = logic.facts[other] {
                    is_told = true;
                    let is_tighter =
                        |best| logic.unknown_around(other) < logic.unknown_around(best);
                    if self.differences[other] * sign > 0 && to_mend.is_none_or(is_tighter) {
                        to_mend = Some(other);
                    }
                } else if self.is_free(other, supposer) && !witnesses.contains(&other) {
                    witnesses.push(other);
                }
            }
        }
        if !is_told && sign < 0 {
            self.count_twins(&witnesses, supposer)?;
        } else if let Some(number) = to_mend.filter(|_| self.swapped.len() < MOST_SWAPPED) {
            for next in logic.grid.around(number) {
                // A swap is found only from its first cell, so that it is not counted from each.
                if next > self.swapped[0] && self.is_free(next, supposer) {
                    self.swap(next, supposer)?;
                }
            }
        }

        self.shift_around(cell, -sign, supposer);
        self.swapped.pop();
        Some(())
    }

    fn shift_around(&mut self, cell: usize, change: i8, supposer: &Supposer) {
        for other in supposer.odds.logic.grid.around(cell) {
            self.differences[other] += change;
        }
    }

    fn is_free(&self, cell: usize, supposer: &Supposer) -> bool {
        supposer.odds.is_in_doubt(cell) && !self.swapped.contains(&cell)
    }

    /// The `witnesses` could tell the twins apart, so they must all be mines.
    fn count_twins(&mut self, witnesses: &[usize], supposer: &mut Supposer) -> Option<()> {
        let chances = &supposer.odds.chances;
        if witnesses.iter().map(|&cell| chances[cell]).product::<f64>() < LEAST_CHANCE {
            return Some(());
        }
        let first_twin = supposer.suppose(&|logic| {
            witnesses.iter().for_each(|&cell| logic.learn(cell, Fact::Mine));
            for (turn, &cell) in self.swapped.iter().enumerate() {
                logic.learn(cell, [Fact::Mine, Fact::Safe][turn % 2]);
            }
        })?;
        let Some((share, _)) = first_twin else { return Some(()) };
        for &cell in self.swapped.iter().chain(witnesses) {
            self.lost[cell] += share;
            if chances[cell] < share * (1.0 + 1e-9) {
                self.forced = Some(cell);
            }
        }
        Some(())
    }
}
