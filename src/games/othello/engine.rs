//! How the computer plays Othello.

use super::rules::{Move, Othello, side_name};
use super::{evaluation, solver};
use crate::game::{Advice, Budget, Level, Random, Result, Rules, Solution, TwoPlayer, refuse};
use crate::games::bits;
use crate::search;

/// Each further empty cell takes two or three times as long, and 26 can already take a minute.
const MOST_EMPTY_CELLS: u32 = 30;

/// How far to look for a move to fall back on, should the solver not finish.
const FALLBACK_DEPTH: u8 = 6;

impl TwoPlayer for Othello {
    const LEVELS: [Level; 6] = [
        Level { depth: 1, nodes: 100, slip: 16_000, endgame: 0 },
        Level { depth: 1, nodes: 100, slip: 1_400, endgame: 0 },
        Level { depth: 2, nodes: 2_000, slip: 300, endgame: 0 },
        Level { depth: 4, nodes: 50_000, slip: 150, endgame: 8 },
        Level { depth: 6, nodes: 400_000, slip: 40, endgame: 14 },
        Level { depth: 60, nodes: 2_000_000, slip: 0, endgame: 18 },
    ];

    fn list_moves(&self, moves: &mut Vec<Move>) {
        match self.board.moves() {
            0 => moves.extend(self.forced_move()),
            cells => moves.extend(bits::cells(cells).map(Move::Place)),
        }
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(self.board)
    }

    fn key(&self) -> u64 {
        self.board.key()
    }

    fn promise(&self, legal: Move) -> i32 {
        evaluation::promise(self.after(legal).board)
    }

    fn solve(&self) -> Result<Solution<Move>> {
        let empty_cells = self.board.empty().count_ones();
        if empty_cells > MOST_EMPTY_CELLS && !self.board.is_over() {
            refuse!(
                "An exact solve of {empty_cells} empty cells would take too long. The most it takes is {MOST_EMPTY_CELLS}."
            );
        }
        Ok(solver::solve(self.board, &mut Budget::unlimited()).expect("the budget has no end"))
    }

    fn known_move(
        &self,
        level: &Level,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<Advice<Move>> {
        if self.board.empty().count_ones() > level.endgame {
            return None;
        }
        // A solver that gives up has spent everything, so the fallback must be found first.
        let fallback = search::search(self, FALLBACK_DEPTH, 0, budget, random)?.choice;
        Some(match solver::solve(self.board, budget) {
            Some(Solution { value, best }) => {
                Advice { choice: best?, reason: self.forecast(value) }
            }
            None => Advice { choice: fallback, reason: "It looks best a few moves ahead.".into() },
        })
    }
}

impl Othello {
    fn forecast(&self, margin: i32) -> String {
        let leader = if margin > 0 { self.to_move } else { self.to_move.opponent() };
        match margin {
            0 => "Best play ends in a tie.".into(),
            _ => format!("With best play {} wins by {}.", side_name(leader), margin.abs()),
        }
    }
}
