use super::rules::{Adjacency, Move};
use super::solver;
use crate::contracts::{Budget, Random, Solution, TwoPlayer};
use crate::search::analysis::{Analysis, Proof, Scale, prove_each};

impl Analysis for Adjacency {
    const SCALE: Scale = Scale::Margin { clear_lead: 800 };

    fn estimate(&self, depth: u8, budget: &mut Budget) -> Option<Solution<Move>> {
        self.look_ahead(depth, budget, &mut Random::new(0))?.if_finished(depth)
    }

    fn prove(&self, budget: &mut Budget) -> Option<Solution<Move>> {
        if self.is_in_reach() { self.best_play(budget, &mut Random::new(0)).ok()? } else { None }
    }

    /// One table gives the value of every move.
    fn prove_moves(&self, moves: &[Move], budget: &mut Budget) -> Vec<Option<Proof>> {
        if !self.fills_the_board() || !self.is_in_reach() {
            return prove_each(self, moves, budget);
        }
        let margins = solver::margins(self.board, self.empty(), budget).ok().flatten();
        let proof = |legal: &Move| {
            let (_, margin) =
                margins.as_ref()?.iter().find(|(cell, _)| Move::Place(*cell) == *legal)?;
            Some(Proof { value: self.settled_margin() + margin, moves: None })
        };
        moves.iter().map(proof).collect()
    }
}

impl Adjacency {
    fn is_in_reach(&self) -> bool {
        self.moves_left <= Self::LEVELS[5].endgame
    }
}
