//! Finds 50/50s: guesses that no later number will be able to settle.
//!
//! Take two layouts that differ only in that a few mines and safe cells have swapped places, and
//! call them twins. If every cell whose number would tell them apart is a mine, the player can
//! never learn which twin is real, and must lose on one of the two. So a guess that hits a mine
//! on such a layout loses nothing that could have been won, and is better than its odds say.

use super::logic::Fact;
use super::lookahead::Lookahead;

const MOST_SWAPPED: usize = 6;
/// Twins that seem rarer than this are not worth counting.
const LEAST_CHANCE: f64 = 0.01;
const WORK_FOR_EACH_SWAPPED: usize = 4;

pub struct FiftyFifties {
    /// For each cell, the share of the layouts that are lost anyway and have a mine there.
    pub lost: Vec<f64>,
    /// A cell that is a mine only where a 50/50 cannot be avoided. It is opened at once, since
    /// its number may help elsewhere. At even odds that is always best.
    pub forced: Option<usize>,
    /// Cells that are a mine and safe by turns in the first twin, and the reverse in the second.
    swapped: Vec<usize>,
    /// For each cell, how much higher its number is in the first twin.
    differences: Vec<i8>,
}

impl FiftyFifties {
    /// Looks for swaps that begin at any of `cells`, until the work allowed is spent.
    pub fn find(cells: &[usize], lookahead: &mut Lookahead) -> Self {
        let size = lookahead.odds.chances.len();
        let lost = vec![0.0; size];
        let differences = vec![0; size];
        let mut found = Self { lost, forced: None, swapped: Vec::new(), differences };
        cells.iter().try_for_each(|&cell| found.swap(cell, lookahead));
        found
    }

    /// Adds a cell to the swap, and goes on until no open number tells the twins apart.
    fn swap(&mut self, cell: usize, lookahead: &mut Lookahead) -> Option<()> {
        let logic = &lookahead.odds.logic;
        let sign = if self.swapped.len().is_multiple_of(2) { 1 } else { -1 };
        self.swapped.push(cell);
        self.shift_around(cell, sign, lookahead);
        lookahead.spend(WORK_FOR_EACH_SWAPPED * self.swapped.len())?;

        let mut observers = Vec::new();
        let mut is_told_apart = false;
        let mut to_balance = None;
        for &swapped in &self.swapped {
            for other in logic.grid.around(swapped).only(&|other| self.differences[other] != 0) {
                if let Fact::Number(_) = logic.facts[other] {
                    is_told_apart = true;
                    let is_tighter =
                        |best| logic.unknown_around(other) < logic.unknown_around(best);
                    if self.differences[other] * sign > 0 && to_balance.is_none_or(is_tighter) {
                        to_balance = Some(other);
                    }
                } else if self.is_free(other, lookahead) && !observers.contains(&other) {
                    observers.push(other);
                }
            }
        }
        if !is_told_apart && sign < 0 {
            self.count_twins(&observers, lookahead)?;
        } else if let Some(number) = to_balance
            && self.swapped.len() < MOST_SWAPPED
        {
            for next in logic.grid.around(number) {
                // A swap is found only from its first cell, so that it is not counted from each.
                if next > self.swapped[0] && self.is_free(next, lookahead) {
                    self.swap(next, lookahead)?;
                }
            }
        }

        self.shift_around(cell, -sign, lookahead);
        self.swapped.pop();
        Some(())
    }

    fn shift_around(&mut self, cell: usize, change: i8, lookahead: &Lookahead) {
        for other in lookahead.odds.logic.grid.around(cell) {
            self.differences[other] += change;
        }
    }

    fn is_free(&self, cell: usize, lookahead: &Lookahead) -> bool {
        lookahead.odds.is_in_doubt(cell) && !self.swapped.contains(&cell)
    }

    /// The `observers` could tell the twins apart, so they must all be mines.
    fn count_twins(&mut self, observers: &[usize], lookahead: &mut Lookahead) -> Option<()> {
        let chances = &lookahead.odds.chances;
        if observers.iter().map(|&cell| chances[cell]).product::<f64>() < LEAST_CHANCE {
            return Some(());
        }
        let first_twin = lookahead.assume(&|logic| {
            observers.iter().for_each(|&cell| logic.learn(cell, Fact::Mine));
            for (turn, &cell) in self.swapped.iter().enumerate() {
                logic.learn(cell, [Fact::Mine, Fact::Safe][turn % 2]);
            }
        })?;
        let Some((share, _)) = first_twin else { return Some(()) };
        for &cell in self.swapped.iter().chain(observers) {
            self.lost[cell] += share;
            if chances[cell] < share * (1.0 + 1e-9) {
                self.forced = Some(cell);
            }
        }
        Some(())
    }
}
