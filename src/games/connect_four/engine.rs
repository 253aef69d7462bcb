//! How the computer plays Connect Four: by the solver where that finishes, else by the search.

use super::board::{self, CELL_COUNT, COLUMNS};
use super::evaluation;
use super::rules::{ConnectFour, name};
use super::solver::{self, Proof};
use crate::game::text::count;
use crate::game::{Advice, Budget, Level, Random, Result, Rules, Solution, TwoPlayer};
use crate::games::bits;
use crate::search;

/// How far to look before starting the solver, to have a sound move if the clock stops it.
const GLANCE: u8 = 6;

impl TwoPlayer for ConnectFour {
    /// Level 1 sees its own wins and often the opponent's, level 2 always, and level 3 sees traps.
    const LEVELS: [Level; 6] = [
        Level { depth: 1, nodes: 100, slip: 1100, endgame: 0 },
        Level { depth: 2, nodes: 1_000, slip: 200, endgame: 0 },
        Level { depth: 4, nodes: 10_000, slip: 90, endgame: 0 },
        Level { depth: 6, nodes: 100_000, slip: 35, endgame: 14 },
        Level { depth: 9, nodes: 600_000, slip: 12, endgame: 24 },
        Level { depth: 43, nodes: 6_000_000, slip: 0, endgame: 37 },
    ];

    fn list_moves(&self, moves: &mut Vec<u8>) {
        if !self.board.is_over() {
            let landings = bits::cells(self.board.landings());
            moves.extend(landings.map(|cell| board::column_and_row(cell).0));
        }
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(self.board)
    }

    fn key(&self) -> u64 {
        self.board.key()
    }

    /// Wins first, then blocks, then the centre.
    fn promise(&self, column: u8) -> i32 {
        let landing = self.board.landing(column);
        let completes = |discs: u64| i32::from(board::has_four(discs | landing));
        let off_centre = i32::from(column.abs_diff(COLUMNS.div_ceil(2)));
        20 * completes(self.board.ours) + 10 * completes(self.board.theirs) - off_centre
    }

    fn solve(&self) -> Result<Solution<u8>> {
        Ok(if self.board.is_lost() {
            Solution { value: -solver::win_after(self.board.discs - 1), best: None }
        } else if self.board.is_over() {
            Solution { value: 0, best: None }
        } else {
            let proof = solver::prove(self.board, u64::MAX, &mut Budget::unlimited());
            Solution { value: proof.least, best: Some(proof.column) }
        })
    }

    fn known_move(
        &self,
        level: &Level,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<Advice<u8>> {
        if u32::from(CELL_COUNT - self.board.discs) > level.endgame {
            return None;
        }
        let glance = search::search(self, GLANCE, 0, budget, random)?;
        // The other half is left to the search, in case the solver does not finish.
        let proof = solver::prove(self.board, level.nodes / 2, budget);
        if let Some(reason) = self.forecast(proof) {
            return Some(Advice { choice: proof.column, reason });
        }
        let is_spent = budget.spend().is_none();
        is_spent.then(|| Advice { choice: glance.choice, reason: "It looks best so far.".into() })
    }
}

impl ConnectFour {
    /// What a proof promises, if that is enough to choose a move by.
    fn forecast(&self, Proof { least, most, .. }: Proof) -> Option<String> {
        let (mover, discs) = (self.to_move(), self.board.discs);
        let (winner, moves) = match least {
            1.. => (mover, solver::win_after(discs) - least + 1),
            0 if most == 0 => return Some("Best play ends in a draw.".into()),
            0 => return Some("It draws at least.".into()),
            _ if least == most => (mover.opponent(), solver::win_after(discs + 1) + least + 1),
            _ => return None,
        };
        Some(format!(
            "With best play {} wins within {}.",
            name(winner),
            count(moves as u32, "move")
        ))
    }
}
