//! The levels: the shared search plays the first five, and checkers' own the last.

use super::evaluation;
use super::history::{MOST_IDLE_MOVES, mix};
use super::moves::Move;
use super::rules::Checkers;
use super::search::Searcher;
use crate::game::{
    Advice, Budget, Data, Level, Random, Result, Solution, TwoPlayer, WIN, data, refuse,
};
use crate::search::reason;

pub static WEIGHTS: Data = data!("checkers");

/// Early on, moves that differ by this many hundredths of a man count as equal, so that games vary.
const WHIM: u16 = 3;
const FEWEST_PIECES_FOR_A_WHIM: u32 = 22;

/// After this many idle moves a lead starts to fade towards the draw, so the leader must act.
const PATIENCE: u8 = 24;

impl TwoPlayer for Checkers {
    const LEVELS: [Level; 6] = [
        Level { depth: 1, nodes: 1_000, slip: 3_000, endgame: 0 },
        Level { depth: 2, nodes: 1_000, slip: 400, endgame: 0 },
        Level { depth: 4, nodes: 1_200, slip: 60, endgame: 0 },
        Level { depth: 12, nodes: 8_000, slip: 12, endgame: 0 },
        Level { depth: 20, nodes: 150_000, slip: 0, endgame: 0 },
        Level { depth: 60, nodes: 4_200_000, slip: 0, endgame: 0 },
    ];

    const DATA: Option<&'static Data> = Some(&WEIGHTS);

    fn list_moves(&self, moves: &mut Vec<Move>) {
        if !self.history.is_draw() {
            self.board.list_moves(moves);
        }
    }

    fn evaluate(&self) -> i32 {
        if !self.board.can_move() {
            return -WIN - i32::from(u16::MAX - self.moves_played);
        }
        if self.history.is_draw() {
            return 0;
        }
        let time_left = MOST_IDLE_MOVES - self.history.idle_moves.max(PATIENCE);
        let whole = 2 * i32::from(MOST_IDLE_MOVES - PATIENCE);
        evaluation::estimate(&self.board) * (whole / 2 + i32::from(time_left)) / whole
    }

    /// The history is part of it, since two ways to one board can differ in what would repeat.
    fn key(&self) -> u64 {
        let clock = u64::from(self.moves_played) << 1 | self.board.to_move as u64;
        let [black, white] = self.board.pieces;
        let parts = [black | clock << 40, white, self.board.kings, self.history.digest];
        parts.into_iter().fold(0, |key, part| mix(mix(key) ^ part))
    }

    fn promise(&self, legal: Move) -> i32 {
        evaluation::promise(&self.board, legal)
    }

    fn is_quiet(&self) -> bool {
        self.board.jumpers() == 0
    }

    fn solve(&self) -> Result<Solution<Move>> {
        refuse!("solve does not take checkers, whose values are estimates. Try boardlet move.")
    }

    fn known_move(
        &self,
        level: &Level,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<Advice<Move>> {
        if level.depth < Self::LEVELS[5].depth {
            return None;
        }
        let pieces = (self.board.ours() | self.board.theirs()).count_ones();
        let slip = if pieces >= FEWEST_PIECES_FOR_A_WHIM { WHIM } else { 0 };
        let mut searcher = Searcher::new(WEIGHTS.bytes(), level.nodes);
        let found = searcher.search(self, level.depth, slip, budget, random)?;
        Some(Advice { choice: found.choice, reason: reason(&found) })
    }
}
