//! Perfect play to the end of the game.
//!
//! "Can I get this margin?" is far cheaper to answer than "what is my margin?", because the first
//! move that gets it settles the matter. So the solver only asks the cheap question, and moves the
//! target until the answers meet. A table carries what each round has proved into the next.

mod last_moves;
mod ordering;
mod table;

use super::board::Board;
use super::evaluation::DISC;
use super::rules::Move;
use crate::game::{Budget, Solution};
use crate::games::bits;
use ordering::Ranking;
use table::Table;

/// From this many empty cells up, it pays to look up every move before searching any.
const LOOK_UP_MOVES_FROM: u32 = 10;

/// The final margin with best play, and a move that gets it. `None` if the budget runs out.
pub fn solve(board: Board, budget: &mut Budget) -> Option<Solution<Move>> {
    if board.is_over() {
        return Some(Solution { value: board.final_margin(), best: None });
    }
    if board.moves() == 0 {
        let reply = solve(board.passed(), budget)?;
        return Some(Solution { value: -reply.value, best: Some(Move::Pass) });
    }

    let empty_cells = board.empty().count_ones();
    let mut solver = Solver { table: Table::new(empty_cells), budget };
    // Margins are even. `least` begins below them all, so that some move is sure to raise it.
    let (mut least, mut most, mut best) = (-66, 64, None);
    let mut guess = ordering::estimate(board, empty_cells / 4) / DISC / 2 * 2;
    while least < most {
        let target = guess.max(least + 2).min(most);
        let cell;
        (guess, cell) = solver.best_move(board, target, best)?;
        if guess >= target {
            (least, best) = (guess, Some(cell));
        } else {
            most = guess;
        }
    }
    Some(Solution { value: least, best: best.map(Move::Place) })
}

struct Solver<'a, 'clock> {
    table: Table,
    budget: &'a mut Budget<'clock>,
}

impl Solver<'_, '_> {
    /// If the side to move can get `target`, a margin from there up that it is sure to get.
    /// Otherwise a margin below `target` that it cannot beat.
    fn bound(&mut self, board: Board, target: i32) -> Option<i32> {
        self.budget.spend()?;
        let empty = board.empty();
        if empty == 0 {
            return Some(board.final_margin());
        }
        if empty.count_ones() <= last_moves::MOST_EMPTY_CELLS {
            return Some(last_moves::bound(board, target, last_moves::odd_quarters(empty)));
        }
        if let Some(ceiling) = ceiling_below(board, target) {
            return Some(ceiling);
        }

        let mut proof = self.table.get(board);
        if i32::from(proof.least) >= target {
            return Some(proof.least.into());
        } else if i32::from(proof.most) < target {
            return Some(proof.most.into());
        } else if board.moves() == 0 {
            return Some(match board.passed().moves() {
                0 => board.final_margin(),
                _ => -self.bound(board.passed(), 1 - target)?,
            });
        }

        let (value, cell) = self.best_move(board, target, proof.best)?;
        if value >= target {
            (proof.least, proof.best) = (value as i8, Some(cell));
        } else {
            proof.most = value as i8;
        }
        self.table.put(proof);
        Some(value)
    }

    /// The same for a board with a move, and the move that gave the answer.
    fn best_move(&mut self, board: Board, target: i32, favourite: Option<u8>) -> Option<(i32, u8)> {
        let mut moves = board.moves();
        if board.empty().count_ones() >= LOOK_UP_MOVES_FROM {
            for cell in bits::cells(moves) {
                let assured = -i32::from(self.table.get(board.after(cell)).most);
                if assured >= target {
                    return Some((assured, cell));
                }
            }
        }

        // The move that was good enough last time often is again, which saves ranking the others.
        let mut best = (i32::MIN, 0);
        if let Some(cell) = favourite {
            best = (-self.bound(board.after(cell), 1 - target)?, cell);
            if best.0 >= target {
                return Some(best);
            }
            moves ^= bits::only(cell);
        }
        for cell in Ranking::new(board, moves) {
            best = best.max((-self.bound(board.after(cell), 1 - target)?, cell));
            if best.0 >= target {
                break;
            }
        }
        Some(best)
    }
}

/// The most that the opponent's stable discs leave us, if that falls short of `target`.
fn ceiling_below(board: Board, target: i32) -> Option<i32> {
    let without = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    if without(board.theirs) >= target {
        return None;
    }
    Some(without(board.passed().stable())).filter(|&ceiling| ceiling < target)
}
