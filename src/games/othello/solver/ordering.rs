//! Which move the solver tries first. A good guess saves far more than it costs.

use super::last_moves::odd_quarters;
use crate::games::bits;
use crate::games::othello::board::Board;
use crate::games::othello::evaluation::{DISC, evaluate, promise};

/// From this many empty cells up, moves are also judged by looking ahead.
const LOOK_AHEAD_FROM: u32 = 12;

/// How much of a look-ahead's value counts as one point of promise.
const VALUE_PER_POINT: i32 = 30;

const MOST_VALUE: i32 = 64 * DISC;

/// The moves of a position, most promising first.
pub struct Ranking {
    left: u64,
    promises: [i16; 64],
}

impl Ranking {
    pub fn new(board: Board, moves: u64) -> Self {
        let mut promises = [0; 64];
        if moves.count_ones() > 1 {
            let (odd, empty_cells) = (odd_quarters(board.empty()), board.empty().count_ones());
            for cell in bits::cells(moves) {
                let left = board.after(cell);
                let mut points = promise(left) + 2 * i32::from(bits::contains(odd, cell));
                if let Some(excess) = empty_cells.checked_sub(LOOK_AHEAD_FROM) {
                    points -= estimate(left, excess / 3) / VALUE_PER_POINT;
                }
                promises[usize::from(cell)] = points as i16;
            }
        }
        Self { left: moves, promises }
    }
}

impl Iterator for Ranking {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let best = bits::cells(self.left).max_by_key(|&cell| self.promises[usize::from(cell)])?;
        self.left ^= bits::only(best);
        Some(best)
    }
}

/// The evaluation after `depth` more moves.
pub fn estimate(board: Board, depth: u32) -> i32 {
    look_ahead(board, depth, -MOST_VALUE, MOST_VALUE)
}

/// Plain alpha-beta. At these depths it beats the general search, which must first make a table.
fn look_ahead(board: Board, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    let moves = if depth == 0 { 0 } else { board.moves() };
    if moves == 0 {
        return evaluate(board).max(alpha).min(beta);
    }
    for cell in bits::cells(moves) {
        alpha = alpha.max(-look_ahead(board.after(cell), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
