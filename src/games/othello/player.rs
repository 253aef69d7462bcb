//! Chooses a move: ever deeper searches, and then the solver if the end is within reach. Each
//! step improves on the last, so there is a sound move whenever the budget runs out.

use super::board::Board;
use super::midgame::{Caution, Root, Search};
use super::patterns::Weights;
use super::solver::{self, Answer, Solver};
use crate::contracts::{Budget, Level, Random};

/// With more empty cells than this, moves that are nearly the best are played too, so games vary.
const OPENING_ENDS: u32 = 52;
const OPENING_SLIP: u16 = 150;

/// 6 MB. Doubling a larger table would overrun the clock.
const SOLVER_TABLE_BITS: u32 = 17;

/// What a choice rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    Depth(u32),
    FinalMargin(i32),
}

/// The side to move must have a move.
pub fn choose(
    board: Board,
    weights: Option<&Weights>,
    level: &Level,
    budget: &mut Budget,
    random: &mut Random,
) -> (u8, Grounds) {
    let empty_cells = board.empty().count_ones();
    let slip = if empty_cells > OPENING_ENDS { level.slip.max(OPENING_SLIP) } else { level.slip };
    let reaches_the_end = empty_cells <= level.endgame.max(level.depth.into());
    let most_depth =
        if reaches_the_end { solver::depth_of_guess(empty_cells) } else { level.depth.into() };

    let search = &mut Search::new(weights, Caution::USUAL, budget);
    let mut root = Root::new(board, slip, random);
    let mut value = 0;
    for depth in 1..=most_depth {
        match root.search(search, depth) {
            Some(deeper) => value = deeper,
            None => return (root.best(), Grounds::Depth((depth - 1).max(1))),
        }
    }

    let mut answer = Answer::guess(value, root.best());
    if reaches_the_end && Solver::new(search, SOLVER_TABLE_BITS).solve(board, &mut answer).is_some()
    {
        return (answer.best, Grounds::FinalMargin(answer.margin));
    }
    (answer.best, Grounds::Depth(most_depth))
}
