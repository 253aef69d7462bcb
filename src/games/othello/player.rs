//! Chooses a move: ever deeper searches, and then the solver if the end is within reach. Each
//! step improves on the last, so there is a sound move whenever the budget runs out.

use super::board::Board;
use super::midgame::{Confidence, Search};
use super::patterns::Weights;
use super::solver::{self, Answer, Solver};
use crate::contracts::{Budget, Level, Random};

/// With more empty cells than this, moves that are nearly the best are played too, so games vary.
const OPENING_ENDS: u32 = 52;
const OPENING_NOISE: u16 = 150;

/// 6 MB. Doubling a larger table would overrun the clock.
const SOLVER_TABLE_BITS: u32 = 17;

/// What a choice rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Depth(u8),
    FinalMargin(i32),
}

/// The side to move must have a move.
pub fn choose(
    board: Board,
    weights: Option<&Weights>,
    level: &Level,
    budget: &mut Budget,
    random: &mut Random,
) -> (u8, Basis) {
    let empty_cells = board.empty().count_ones();
    let noise =
        if empty_cells > OPENING_ENDS { level.noise.max(OPENING_NOISE) } else { level.noise };
    let reaches_the_end = empty_cells <= level.endgame.max(level.depth.into());
    let most_depth =
        if reaches_the_end { solver::depth_of_guess(empty_cells) } else { level.depth };

    let search = &mut Search::new(weights, Confidence::USUAL, budget);
    let found = search.best_cell(board, most_depth, noise, random);
    if found.depth < most_depth {
        return (found.choice, Basis::Depth(found.depth.max(1)));
    }

    let mut answer = Answer::guess(found.value, found.choice);
    if reaches_the_end && Solver::new(search, SOLVER_TABLE_BITS).solve(board, &mut answer).is_some()
    {
        return (answer.best, Basis::FinalMargin(answer.margin));
    }
    (answer.best, Basis::Depth(most_depth))
}
