//! Perfect play to the end of the game.
//!
//! "Can I get this margin?" is far cheaper to answer than "what is my margin?", because the first
//! move that gets it settles the matter. So the solver only asks the cheap question, and moves the
//! target until the answers meet. A table carries what each round has proved into the next.
//!
//! A long ending is first rehearsed, skipping lines that look hopeless. That finds the likely
//! margin and the likely best moves, with which the proof is much shorter.

mod far;
mod last_moves;
mod near;

use super::board::Board;
use super::evaluation::DISC;
use super::midgame::{Caution, Root, Search};
use super::rules::Move;
use super::table::Table;
use crate::contracts::{Random, Solution};

/// 50 MB.
const TABLE_BITS: u32 = 20;
/// 200 KB.
const NEAR_TABLE_BITS: u32 = 12;

/// From how many empty cells each rehearsal is held, and with what caution.
const REHEARSALS: [(u32, Caution); 2] = [(20, Caution(7)), (24, Caution(15))];

/// The final margin with best play, and a move that gets it. `None` if the budget runs out.
pub fn solve(board: Board, search: &mut Search) -> Option<Solution<Move>> {
    if board.is_over() {
        return Some(Solution { value: board.final_margin(), best: None });
    }
    if board.moves() == 0 {
        let reply = solve(board.passed(), search)?;
        return Some(Solution { value: -reply.value, best: Some(Move::Pass) });
    }

    let (mut root, mut value) = (Root::new(board, 0, &mut Random::new(0)), 0);
    for depth in 1..=depth_of_guess(board.empty().count_ones()) {
        value = root.search(search, depth)?;
    }
    let mut answer = Answer::guess(value, root.best());
    Solver::new(search, TABLE_BITS).solve(board, &mut answer)?;
    Some(Solution { value: answer.margin, best: Some(Move::Place(answer.best)) })
}

/// How far it pays to look ahead for a first guess, before solving.
pub fn depth_of_guess(empty_cells: u32) -> u32 {
    empty_cells.saturating_sub(10).max(1)
}

/// The solver's answer so far.
pub struct Answer {
    pub margin: i32,
    pub best: u8,
}

impl Answer {
    /// From a value in hundredths of a disc, rounded to an even margin.
    pub fn guess(value: i32, best: u8) -> Self {
        Self { margin: 2 * (value + DISC).div_euclid(2 * DISC), best }
    }
}

pub struct Solver<'s, 'a, 'clock> {
    search: &'s mut Search<'a, 'clock>,
    /// Positions near the end are many and cheap. A table of their own stays in the cache.
    near: Table,
    far: Table,
    caution: Caution,
    /// How often a line has been skipped. A search that adds none is a proof, even in a rehearsal.
    skips: u64,
}

impl<'s, 'a, 'clock> Solver<'s, 'a, 'clock> {
    pub fn new(search: &'s mut Search<'a, 'clock>, table_bits: u32) -> Self {
        let (near, far) = (Table::new(NEAR_TABLE_BITS), Table::new(table_bits));
        Self { search, near, far, caution: Caution::FULL, skips: 0 }
    }

    /// Turns a guess at the answer into the truth. If the budget runs out first, the result is
    /// `None`, and the guess is no worse than it was. The side to move must have a move.
    pub fn solve(&mut self, board: Board, answer: &mut Answer) -> Option<()> {
        for (from, caution) in REHEARSALS {
            if board.empty().count_ones() >= from && self.search.is_trained() {
                self.close_in(board, caution, answer)?;
            }
        }
        self.close_in(board, Caution::FULL, answer)
    }

    /// One pass of [`Self::solve`]: a rehearsal, unless `caution` is full.
    pub fn close_in(&mut self, board: Board, caution: Caution, answer: &mut Answer) -> Option<()> {
        self.caution = caution;
        // Margins are even. `least` begins below them all, so that some move is sure to raise it.
        let (mut least, mut most) = (-66, 64);
        while least < most {
            let target = answer.margin.clamp(least + 2, most);
            let (margin, cell) = self.best_move(board, board.moves(), Some(answer.best), target)?;
            if margin >= target {
                (least, answer.best) = (margin, cell);
            } else {
                most = margin;
            }
            answer.margin = margin;
        }
        answer.margin = least;
        Some(())
    }
}

/// The most that the opponent's stable discs leave us, if that falls short of `target`.
#[inline(always)]
fn ceiling_below(board: Board, target: i32) -> Option<i32> {
    let without = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // Finding them is slow, and futile unless they have a disc to spare for each empty cell.
    if without(board.theirs) + 2 * board.empty().count_ones() as i32 >= target {
        return None;
    }
    Some(without(board.passed().stable())).filter(|&ceiling| ceiling < target)
}
