//! Asks what the odds would be if more were known.

use super::logic::Logic;
use super::odds::Odds;
use crate::contracts::Budget;

/// Each method gives `None` once the work or the budget is spent.
pub struct Lookahead<'a, 'b> {
    pub odds: &'a Odds,
    /// In nodes of a sweep. Unlike the clock, it cuts every run short at the same point.
    pub work_left: usize,
    pub budget: &'a mut Budget<'b>,
}

impl Lookahead<'_, '_> {
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }

    /// Assumes whatever `learn` adds. Gives the chance that it is true and the odds if it is, or
    /// `Some(None)` if it is impossible.
    pub fn assume(&mut self, learn: &dyn Fn(&mut Logic)) -> Option<Option<(f64, Odds)>> {
        // One more fact leaves a sweep about as large as it was.
        self.spend(self.odds.sweep.as_ref()?.size() + self.odds.chances.len() / 2)?;
        let mut logic = self.odds.logic.clone();
        learn(&mut logic);
        if logic.broken_number().is_some() {
            return Some(None);
        }
        let Some(then) = Odds::of(logic, self.budget) else { return Some(None) };
        then.is_exact.then(|| Some((then.layouts.divided_by(self.odds.layouts), then)))
    }
}
