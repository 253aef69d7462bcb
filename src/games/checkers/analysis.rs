use super::engine::WEIGHTS;
use super::moves::Move;
use super::rules::Checkers;
use super::search::Searcher;
use crate::game::{Budget, Random, Solution};
use crate::search::analysis::{Analysis, Scale};

impl Analysis for Checkers {
    const SCALE: Scale = Scale::Hundredths { clear_lead: 100 };

    fn estimate(&self, depth: u8, budget: &mut Budget) -> Option<Solution<Move>> {
        let likely_nodes = 4 << depth.min(20);
        let mut searcher = Searcher::new(WEIGHTS.bytes(), likely_nodes);
        let found = searcher.search(self, depth, 0, budget, &mut Random::new(0))?;
        // With nothing left, the last round was cut short.
        budget.spend()?;
        Some(Solution { value: found.value, best: Some(found.choice) })
    }
}
