//! Alpha-beta to a given depth, on the trained evaluation. A pass costs no depth.

mod probcut;
mod root;

use super::board::CORNERS;
use super::evaluation::{self, DISC, X_CELLS};
use super::lines;
use super::patterns::{Node, Weights};
use super::ranking::Ranking;
use super::table::{Entry, Table};
use crate::contracts::Budget;
use crate::games::bits;
pub use probcut::{Caution, Outlook};
pub use root::Root;

/// More than any position is worth.
pub const INFINITY: i32 = 100 * DISC;

/// 6 MB.
const TABLE_BITS: u32 = 17;

pub struct Search<'a, 'clock> {
    pub budget: &'a mut Budget<'clock>,
    /// Without them, it uses the hand-written evaluation.
    weights: Option<&'a Weights>,
    caution: Caution,
    table: Table,
}

impl<'a, 'clock> Search<'a, 'clock> {
    pub fn new(
        weights: Option<&'a Weights>,
        caution: Caution,
        budget: &'a mut Budget<'clock>,
    ) -> Self {
        // The hand-written evaluation is too rough to skip anything by.
        let caution = if weights.is_some() { caution } else { Caution::FULL };
        Self { budget, weights, caution, table: Table::new(TABLE_BITS) }
    }

    pub fn is_trained(&self) -> bool {
        self.weights.is_some()
    }

    /// The final margin that the side to move can expect, in hundredths of a disc.
    pub fn evaluate(&self, node: &Node) -> i32 {
        let moves = lines::moves_on_both([node.board, node.board.passed()]);
        let estimate = match (moves, self.weights) {
            ([0, 0], _) => return node.board.final_margin() * DISC,
            ([0, _], _) => return -self.evaluate(&node.passed()),
            (_, Some(weights)) => weights.evaluate(node, moves),
            (_, None) => evaluation::evaluate(node.board),
        };
        estimate.clamp(1 - 64 * DISC, 64 * DISC - 1)
    }

    /// The evaluation after `depth` more moves, if it lies between `alpha` and `beta`; otherwise
    /// a bound on it, on the same side of them. `None` if the budget runs out.
    #[inline(always)]
    pub fn value(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        if depth == 0 { Some(self.evaluate(node)) } else { self.look(node, depth, alpha, beta) }
    }

    fn look(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        self.budget.spend()?;
        let moves = node.board.moves();
        if moves == 0 {
            return Some(match node.board.passed().moves() {
                0 => node.board.final_margin() * DISC,
                _ => -self.look(&node.passed(), depth, -beta, -alpha)?,
            });
        } else if depth == 1 {
            return Some(self.best_leaf(node, moves, beta));
        }

        let known = self.table.get(node.board).copied();
        let deep_enough = known.filter(|entry| u32::from(entry.depth) >= depth);
        if let Some(value) = deep_enough.and_then(|entry| entry.settles((alpha, beta))) {
            return Some(value);
        }
        if alpha + 1 == beta {
            match self.outlook(node, depth, beta)? {
                Outlook::Reaches => return Some(beta),
                Outlook::FallsShort => return Some(alpha),
                Outlook::Unclear => {}
            }
        }

        let favourite = known.and_then(|entry| entry.best);
        let (value, cell) = self.best_move(node, moves, favourite, depth, (alpha, beta))?;
        self.table.put(Entry::new(node.board, depth, (alpha, beta), value, Some(cell)));
        Some(value)
    }

    fn best_leaf(&self, node: &Node, moves: u64, beta: i32) -> i32 {
        let mut best = -INFINITY;
        for group in [CORNERS, !(CORNERS | X_CELLS), X_CELLS] {
            for cell in bits::cells(moves & group) {
                best = best.max(-self.evaluate(&node.after(cell)));
                if best >= beta {
                    return best;
                }
            }
        }
        best
    }

    fn best_move(
        &mut self,
        node: &Node,
        mut moves: u64,
        favourite: Option<u8>,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> Option<(i32, u8)> {
        // The move that was best last time often is again, which saves ranking the others.
        let mut best = (-INFINITY, 0);
        if let Some(cell) = favourite {
            best = (self.try_move(node, cell, depth, (alpha, beta), true)?, cell);
            if best.0 >= beta {
                return Some(best);
            }
            moves ^= bits::only(cell);
        }
        let mut ranking = <Ranking>::new();
        for cell in bits::cells(moves) {
            let look_ahead = depth.saturating_sub(4) / 3;
            ranking.add(cell, -self.value(&node.after(cell), look_ahead, -INFINITY, INFINITY)?);
        }
        for cell in &mut ranking {
            let window = (alpha.max(best.0), beta);
            let value = self.try_move(node, cell, depth, window, best.0 == -INFINITY)?;
            if value > best.0 {
                best = (value, cell);
                if value >= beta {
                    break;
                }
            }
        }
        Some(best)
    }

    /// A move's value for its player. After the first move, a null window is the cheap way to
    /// show that it is no better.
    pub fn try_move(
        &mut self,
        node: &Node,
        cell: u8,
        depth: u32,
        (alpha, beta): (i32, i32),
        is_first: bool,
    ) -> Option<i32> {
        let child = node.after(cell);
        if !is_first && depth > 2 && alpha + 1 < beta {
            let value = -self.value(&child, depth - 1, -alpha - 1, -alpha)?;
            if value <= alpha || value >= beta {
                return Some(value);
            }
        }
        Some(-self.value(&child, depth - 1, -beta, -alpha)?)
    }
}
