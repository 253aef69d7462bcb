use super::midgame::{Confidence, Search};
use super::patterns::Weights;
use super::rules::{Move, Othello};
use super::solver;
use crate::contracts::{Budget, Random, Rules, Solution};
use crate::search::analysis::{Analysis, Scale};

/// With more empty cells, a proof takes longer than anyone watches.
const MOST_EMPTY_CELLS: u32 = 23;

impl Analysis for Othello {
    const SCALE: Scale = Scale::Margin { clear_lead: 1200 };

    fn estimate(&self, depth: u8, budget: &mut Budget) -> Option<Solution<Move>> {
        if let Some(pass) = self.forced_move() {
            return Some(Solution {
                value: -self.after(pass).estimate(depth, budget)?.value,
                best: Some(pass),
            });
        }
        let search = &mut Search::new(Weights::shipped(), Confidence::USUAL, budget);
        let found =
            search.best_cell(self.board, depth, 0, &mut Random::new(0)).if_finished(depth)?;
        Some(Solution { value: found.value, best: found.best.map(Move::Place) })
    }

    fn prove(&self, budget: &mut Budget) -> Option<Solution<Move>> {
        if self.board.empty().count_ones() > MOST_EMPTY_CELLS && !self.board.is_over() {
            return None;
        }
        solver::solve(self.board, &mut Search::new(Weights::shipped(), Confidence::USUAL, budget))
    }
}
