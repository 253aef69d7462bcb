//! Far from the end, each position takes so long to solve that it pays to keep it in the table, and
//! to rank its moves by the trained evaluation.

use super::{Solver, ceiling_below, last_moves, near};
use crate::games::bits;
use crate::games::othello::board::{Board, CORNERS};
use crate::games::othello::evaluation::DISC;
use crate::games::othello::lines;
use crate::games::othello::midgame::{Confidence, Prediction};
use crate::games::othello::patterns::Node;
use crate::games::othello::ranking::Ranking;
use crate::games::othello::table::Entry;

/// From this many empty cells up, it pays to look up every move before searching any.
const LOOK_UP_MOVES_FROM: u32 = 13;

/// How far a shallow search usually is from the final margin.
const USUAL_ERROR: i32 = 550;

/// In ranking a move, what each reply to it costs. Each is one more line to refute.
const COST_OF_A_REPLY: i32 = 3 * DISC;

impl Solver<'_, '_, '_> {
    /// If the side to move can get `target`, a margin from there up that it is sure to get.
    /// Otherwise a margin below `target` that it cannot beat. Targets are even, as margins are.
    pub(super) fn bound(&mut self, board: Board, target: i32) -> Option<i32> {
        if board.empty().count_ones() <= near::MOST_EMPTY_CELLS {
            let odd = last_moves::odd_quarters(board.empty());
            return self.bound_near(board, board.moves(), target, odd);
        }
        self.search.budget.spend()?;
        if let Some(ceiling) = ceiling_below(board, target) {
            return Some(ceiling);
        }
        let known = self.far.get(board).copied();
        if let Some(value) = known.and_then(|entry| self.recall(entry, target)) {
            return Some(value);
        }
        let moves = board.moves();
        if moves == 0 {
            return Some(match board.passed().moves() {
                0 => board.final_margin(),
                _ => -self.bound(board.passed(), 2 - target)?,
            });
        }
        if let Some(likely) = self.skip(board, target)? {
            return Some(likely);
        }

        let skips_before = self.skips;
        let (value, cell) =
            self.best_move(board, moves, known.and_then(|entry| entry.best), target)?;
        let confidence =
            if self.skips == skips_before { Confidence::FULL } else { self.confidence };
        let entry =
            Entry::new(board, board.empty().count_ones(), (target - 2, target), value, Some(cell));
        self.far.put(Entry { confidence: confidence.0, ..entry });
        Some(value)
    }

    /// What an entry says of `target`, if it was found with enough confidence.
    fn recall(&mut self, entry: Entry, target: i32) -> Option<i32> {
        let value = entry.settles((target - 2, target))?;
        if entry.confidence < self.confidence.0 {
            return None;
        }
        self.skips += u64::from(entry.confidence != Confidence::FULL.0);
        Some(value)
    }

    /// In a selective pass, the likely bound of a position that looks far from `target`.
    /// The outer `None` is the end of the budget.
    fn skip(&mut self, board: Board, target: i32) -> Option<Option<i32>> {
        if self.confidence == Confidence::FULL {
            return Some(None);
        }
        let depth = board.empty().count_ones().saturating_sub(7) / 4 * 2;
        let margin = self.confidence.margin(USUAL_ERROR);
        let likely =
            match self.search.predict(&Node::new(board), depth, (target - 1) * DISC, margin)? {
                Prediction::FailsHigh => target,
                Prediction::FailsLow => target - 2,
                Prediction::Unclear => return Some(None),
            };
        self.skips += 1;
        Some(Some(likely))
    }

    /// As [`Self::bound`] for a board with a move, and the move that gave the answer.
    pub(super) fn best_move(
        &mut self,
        board: Board,
        mut moves: u64,
        former_best: Option<u8>,
        target: i32,
    ) -> Option<(i32, u8)> {
        // Another order of moves may have settled one of these already.
        if board.empty().count_ones() >= LOOK_UP_MOVES_FROM {
            for cell in bits::cells(moves) {
                let known = self.far.get(lines::after(board, cell)).copied();
                let refuted = known.filter(|entry| -i32::from(entry.most) >= target);
                if let Some(theirs) = refuted.and_then(|entry| self.recall(entry, 2 - target)) {
                    return Some((-theirs, cell));
                }
            }
        }

        // The move that was good enough last time often is again, which saves ranking the others.
        let mut best = (i32::MIN, 0);
        if let Some(cell) = former_best {
            best = (-self.bound(lines::after(board, cell), 2 - target)?, cell);
            if best.0 >= target {
                return Some(best);
            }
            moves ^= bits::only(cell);
        }
        for cell in self.rank(board, moves, target)? {
            best = best.max((-self.bound(lines::after(board, cell), 2 - target)?, cell));
            if best.0 >= target {
                break;
            }
        }
        Some(best)
    }

    fn rank(&mut self, board: Board, moves: u64, target: i32) -> Option<Ranking> {
        let node = Node::new(board);
        let mut ranking = Ranking::new();
        let depth = board.empty().count_ones().saturating_sub(12) / 3;
        // Far from the target, one value is as good as another.
        let alpha = (target - 12) * DISC;
        let beta = (target + 20) * DISC;
        for cell in bits::cells(moves) {
            let child = node.after(cell);
            let value = -self.search.value(&child, depth, -beta, -alpha)?;
            let replies = child.board.moves();
            let count = replies.count_ones() + (replies & CORNERS).count_ones();
            ranking.add(cell, value - COST_OF_A_REPLY * count as i32);
        }
        Some(ranking)
    }
}
