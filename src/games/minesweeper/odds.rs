//! Each cell's chance of being a mine, every layout that fits the field being equally likely.

use super::field::{Cell, Field};
use super::logic::{Fact, Logic};
use super::sweep::Sweep;
use crate::contracts::{Budget, Result, refuse};

pub struct Odds {
    /// For each cell, from 0 to 1. It is 0 only for a cell that is certainly safe.
    pub chances: Vec<f64>,
    /// False where there were too many layouts to count, and the chances are estimates.
    pub is_exact: bool,
    pub logic: Logic,
    pub sweep: Option<Sweep>,
    pub layouts: Layouts,
}

impl Odds {
    pub fn new(field: &Field, budget: &mut Budget) -> Result<Self> {
        let logic = Logic::concluded(field);
        if let Some(cell) = logic.broken_number() {
            refuse!("mines-number-impossible", number = field.number_name(cell));
        }
        match Self::of(logic, budget) {
            Some(odds) => Ok(odds),
            None => refuse!("mines-count-impossible", mines = field.mines),
        }
    }

    /// `None` if no layout fits. No number may be broken.
    pub fn of(logic: Logic, budget: &mut Budget) -> Option<Self> {
        if !(0..=logic.unknown as i32).contains(&logic.missing) {
            return None;
        }
        let sweep = Sweep::new(&logic, budget);
        let counted = sweep.as_ref().and_then(|sweep| count(&logic, sweep));
        let is_exact = counted.is_some();
        let (layouts, mut chances) = counted.unwrap_or_else(|| (Layouts::ONE, estimate(&logic)));
        for (chance, &fact) in chances.iter_mut().zip(&logic.facts) {
            if fact != Fact::Unknown {
                *chance = if fact == Fact::Mine { 1.0 } else { 0.0 };
            }
        }
        (layouts.times > 0.0).then_some(Self { chances, is_exact, logic, sweep, layouts })
    }

    /// The safest cell to open, unless only mines are left. Of two that are equally safe it takes
    /// the one with no flag, then the one with fewer unknown neighbours, whose number says more.
    pub fn safest(&self, field: &Field) -> Option<usize> {
        const STEPS: f64 = 1e9;
        let candidates = field.grid.cells().filter(|&cell| !field.cells[cell].is_open());
        candidates.filter(|&cell| self.chances[cell] < 1.0).min_by_key(|&cell| {
            let chance = self.chances[cell];
            // Rounding makes chances equal that differ only by the error of their sums.
            let risk = (chance * STEPS + 0.5) as u32 + u32::from(chance > 0.0);
            (risk, field.cells[cell] == Cell::Flagged, self.logic.unknown_around(cell))
        })
    }

    pub fn is_in_doubt(&self, cell: usize) -> bool {
        self.chances[cell] > 0.0 && self.chances[cell] < 1.0
    }

    /// Whether the numbers alone would let a cell be a mine, were the mine count not known.
    pub fn numbers_allow_mine(&self, cell: usize) -> bool {
        let ruled_out = self.sweep.as_ref().and_then(|sweep| {
            let place = sweep.cells.iter().position(|&swept| swept == cell)?;
            Some(sweep.weigh(&|_| 1.0).1[place] == 0.0)
        });
        self.logic.facts[cell] == Fact::Unknown && ruled_out != Some(true)
    }

    /// It is 0 or 100 only where that is certain.
    pub fn percent(&self, cell: usize) -> usize {
        let chance = self.chances[cell];
        let rounded = (chance * 100.0 + 0.5) as usize;
        rounded.max(usize::from(chance > 0.0)).min(100 - usize::from(chance < 1.0))
    }
}

/// A count of layouts, which may be too large for a float. It is `times` multiplied by the
/// binomial coefficient for choosing `mines` among `mines + safe` cells.
#[derive(Clone, Copy)]
pub struct Layouts {
    times: f64,
    mines: usize,
    safe: usize,
}

impl Layouts {
    pub const ONE: Self = Self { times: 1.0, mines: 0, safe: 0 };

    pub fn divided_by(self, other: Self) -> f64 {
        self.times / other.times
            * factorial_ratio(self.mines + self.safe, other.mines + other.safe)
            * factorial_ratio(other.mines, self.mines)
            * factorial_ratio(other.safe, self.safe)
    }
}

fn factorial_ratio(above: usize, below: usize) -> f64 {
    let product = |from, to| (from..to).fold(1.0, |product, less| product * (less + 1) as f64);
    product(below, above) / product(above, below)
}

/// The layouts, and the chances of the unknown cells. `None` if they are beyond the range of
/// a float.
fn count(logic: &Logic, sweep: &Sweep) -> Option<(Layouts, Vec<f64>)> {
    // The mines that are not beside a number lie anywhere in the interior: the other unknown cells.
    let interior = logic.unknown - sweep.cells.len();
    let left_over =
        |total| (logic.missing as usize).checked_sub(total).filter(|&left| left <= interior);
    let mut fitting = sweep.totals().rev().filter_map(|(total, _)| left_over(total));
    let fewest = fitting.next().unwrap_or(0);

    // The ways to choose each number of cells from the interior, as multiples of the first.
    let mut choices = vec![1.0];
    let mut ways = 1.0;
    for left in fewest..fitting.next_back().unwrap_or(0) {
        ways *= (interior - left) as f64 / (left + 1) as f64;
        choices.push(Some(ways).filter(|ways: &f64| ways.is_normal())?);
    }
    let weight = |total| left_over(total).map_or(0.0, |left| choices[left - fewest]);

    let (layouts, shares) = sweep.weigh(&weight);
    let share_of_interior = |total| left_over(total).unwrap_or(0) as f64 / interior.max(1) as f64;
    let mined: f64 =
        sweep.totals().map(|(total, ways)| ways * (weight(total) * share_of_interior(total))).sum();
    let mut chances = vec![mined / layouts; logic.grid.size()];
    for (&cell, &share) in sweep.cells.iter().zip(&shares) {
        chances[cell] = share;
    }
    let is_in_range = layouts.is_finite() && shares.iter().all(|share| share.is_finite());
    let counted = Layouts { times: layouts, mines: fewest, safe: interior - fewest };
    (layouts == 0.0 || is_in_range).then_some((counted, chances))
}

/// Beside numbers, the worst that any one of them says; elsewhere, the density of mines.
fn estimate(logic: &Logic) -> Vec<f64> {
    let density = f64::from(logic.missing) / logic.unknown as f64;
    let mut chances = vec![0.0; logic.grid.size()];
    for clue in logic.grid.cells().filter_map(|cell| logic.live_clue(cell)) {
        let chance = f64::from(clue.missing) / clue.unknown.len() as f64;
        for cell in clue.unknown.only(&|cell| chances[cell] < chance) {
            chances[cell] = chance;
        }
    }
    for chance in chances.iter_mut().filter(|chance| **chance == 0.0) {
        *chance = density;
    }
    chances
}
