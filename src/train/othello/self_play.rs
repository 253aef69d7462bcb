//! One game of the engine against itself, with a value for each of its positions.
//!
//! The search here skips nothing, and only its values are used. So tuning the engine's speed
//! changes no game.

use super::sample::Sample;
use crate::contracts::{Budget, Random};
use crate::games::bits;
use crate::games::othello::board::Board;
use crate::games::othello::evaluation::DISC;
use crate::games::othello::midgame::{Confidence, INFINITY, Search};
use crate::games::othello::patterns::{Node, Weights};
use crate::games::othello::solver;

#[derive(Clone, Copy)]
pub struct Style {
    pub depth: u32,
    /// From this many empty cells, values are exact.
    pub exact_from: u32,
}

const MOST_EMPTY_CELLS: u32 = 56;
const FEWEST_EMPTY_CELLS: u32 = 6;

/// How much of a position's value is taken from the next one's, in percent. The rest is its own
/// search's, which is steadier than the result of one game but knows less.
const HINDSIGHT: i32 = 75;

/// A search meets far more bad moves than good ones, so the weights must have seen some.
fn percent_of_random_moves(empty_cells: u32) -> usize {
    match empty_cells {
        54.. => 100,
        48.. => 35,
        16.. => 7,
        _ => 25,
    }
}

pub fn game(weights: Option<&Weights>, style: Style, random: &mut Random) -> Vec<Sample> {
    let budget = &mut Budget::unlimited();
    let search = &mut Search::new(weights, Confidence::FULL, budget);
    let hindsight = if weights.is_some() { HINDSIGHT } else { 100 };

    // With each sample, its share of hindsight, and 1 or -1 for the side to move.
    let mut line = Vec::new();
    let mut board = Board::OPENING;
    let mut side = 1;
    while !board.is_over() && board.empty().count_ones() >= FEWEST_EMPTY_CELLS {
        let empty_cells = board.empty().count_ones();
        let moves = board.moves();
        if moves == 0 {
            board = board.passed();
            side = -side;
            continue;
        }
        let is_exact = empty_cells <= style.exact_from;
        let depth = if is_exact { 1 } else { style.depth };
        let (mut value, best) = best_move(search, board, depth).expect("the budget has no end");
        if is_exact {
            value = DISC * solver::solve(board, search).expect("the budget has no end").value;
        }
        let mut cell = best;
        if random.below(100) < percent_of_random_moves(empty_cells) {
            let moves: Vec<_> = bits::cells(moves).collect();
            cell = moves[random.below(moves.len())];
        }
        if empty_cells <= MOST_EMPTY_CELLS {
            // What follows a random move says nothing of the position before it.
            let share = if is_exact || cell != best { 0 } else { hindsight };
            line.push((Sample { board, value }, share, side));
        }
        board = board.after(cell);
        side = -side;
    }

    let mut later = side * board.final_margin() * DISC;
    for (sample, share, side) in line.iter_mut().rev() {
        sample.value += (*side * later - sample.value) * *share / 100;
        later = *side * sample.value;
    }
    line.into_iter().map(|(sample, ..)| sample).collect()
}

fn best_move(search: &mut Search, board: Board, depth: u32) -> Option<(i32, u8)> {
    let node = Node::new(board);
    let mut moves: Vec<_> = bits::cells(board.moves()).collect();
    moves.sort_by_cached_key(|&cell| search.evaluate(&node.after(cell)));
    let mut best = (-INFINITY, 0);
    for cell in moves {
        let value = search.try_move(&node, cell, depth, (best.0, INFINITY), best.0 == -INFINITY)?;
        if value > best.0 {
            best = (value, cell);
        }
    }
    Some(best)
}
