//! How the computer judges Adjacency.

use super::rules::{Adjacency, Move};
use super::solver;
use crate::game::{Advice, Budget, Level, Random, Result, Rules, Solution, TwoPlayer, WIN, refuse};
use crate::games::{bits, marks};
use crate::search;

/// A mark that can still be captured is worth little: only the last capture counts.
const UNSETTLED_MARK: i32 = 10;
const SETTLED_MARK: i32 = 100;

/// How far `solve` looks when `rounds` stops the game short of a full board.
const MOST_MOVES_SEARCHED: u32 = 8;

impl TwoPlayer for Adjacency {
    const LEVELS: [Level; 6] = [
        Level { depth: 1, nodes: 100, slip: 260, endgame: 0 },
        Level { depth: 1, nodes: 100, slip: 30, endgame: 0 },
        Level { depth: 2, nodes: 5_000, slip: 30, endgame: 0 },
        Level { depth: 4, nodes: 50_000, slip: 15, endgame: 8 },
        Level { depth: 6, nodes: 300_000, slip: 5, endgame: 14 },
        Level { depth: 60, nodes: 3_000_000, slip: 0, endgame: 22 },
    ];

    fn list_moves(&self, moves: &mut Vec<Move>) {
        if !self.is_over() {
            moves.extend(bits::cells(self.empty()).map(Move::Place));
        }
    }

    fn evaluate(&self) -> i32 {
        let margin = self.margin();
        if self.is_over() {
            return margin.signum() * WIN + margin * SETTLED_MARK;
        }
        if !self.fills_the_board() {
            return margin * SETTLED_MARK;
        }
        let settled = self.settled_margin();
        settled * SETTLED_MARK + (margin - settled) * UNSETTLED_MARK
    }

    fn key(&self) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9fb2_1c65_1e98_df25);
        mix(mix(mix(self.ours())) ^ self.theirs())
    }

    fn promise(&self, legal: Move) -> i32 {
        -self.after(legal).evaluate()
    }

    fn solve(&self) -> Result<Solution<Move>> {
        self.best_play(&mut Random::new(0))
    }

    fn known_move(
        &self,
        level: &Level,
        _: &mut Budget,
        random: &mut Random,
    ) -> Option<Advice<Move>> {
        let can_solve = self.fills_the_board() && self.moves_left <= level.endgame;
        if can_solve && let Ok(Solution { value, best: Some(choice) }) = self.best_play(random) {
            return Some(Advice { choice, reason: self.forecast(value) });
        }
        // In a short game, the search takes over once it sees to the end.
        let is_strongest = level.slip == 0;
        let choice = self.mirror_move().filter(|_| is_strongest && self.moves_left > 3)?;
        Some(Advice { choice, reason: "Mirroring through the centre cannot lose.".into() })
    }
}

impl Adjacency {
    fn margin(&self) -> i32 {
        bits::margin(self.ours(), self.theirs())
    }

    /// The mover's lead among the marks that no move can reach any more.
    fn settled_margin(&self) -> i32 {
        let settled = !self.board.around(self.empty());
        bits::margin(self.ours() & settled, self.theirs() & settled)
    }

    fn fills_the_board(&self) -> bool {
        self.moves_left == self.empty().count_ones()
    }

    fn best_play(&self, random: &mut Random) -> Result<Solution<Move>> {
        if self.is_over() {
            return Ok(Solution { value: self.margin(), best: None });
        }
        if !self.fills_the_board() {
            return self.search_to_the_end(random);
        }
        let mut margins = solver::margins(self.board, self.empty())?;
        random.shuffle(&mut margins);
        // Among equals take the most marks now, in case the opponent ends the game early.
        let best = margins
            .into_iter()
            .max_by_key(|&(cell, margin)| (margin, self.captures(cell).count_ones()));
        let (cell, margin) = best.expect("an unfinished game has an empty cell");
        Ok(Solution { value: self.settled_margin() + margin, best: Some(Move::Place(cell)) })
    }

    /// When the board will not fill, colours matter and the subset table is no use.
    fn search_to_the_end(&self, random: &mut Random) -> Result<Solution<Move>> {
        let left = self.moves_left;
        if left > MOST_MOVES_SEARCHED && self.empty().count_ones() > 16 {
            refuse!(
                "With rounds set, an exact solve can look {MOST_MOVES_SEARCHED} moves ahead, not {left}."
            );
        }
        let found = search::search(self, left as u8, 0, &mut Budget::unlimited(), random);
        let found = found.expect("an unfinished game has a move");
        Ok(Solution { value: found.value % WIN / SETTLED_MARK, best: Some(found.choice) })
    }

    /// The move that makes the empty cells symmetric about the centre, if that assures a draw.
    ///
    /// From then on each move can be answered by its mirror image, which wins the mirror image of
    /// every cell that the move won, and also the cells next to both.
    fn mirror_move(&self) -> Option<Move> {
        let unpaired = self.empty() & !self.board.turned(self.empty());
        let centre_is_empty = self.empty().count_ones().is_multiple_of(2);
        if unpaired.count_ones() != 1 || centre_is_empty || self.moves_left.is_multiple_of(2) {
            return None;
        }
        let choice = Move::Place(unpaired.trailing_zeros() as u8);
        let next = self.after(choice);
        let is_safe = if self.fills_the_board() {
            next.settled_margin() <= 0
        } else {
            self.board.turned(next.ours()) & !next.theirs() == 0
        };
        is_safe.then_some(choice)
    }

    fn forecast(&self, margin: i32) -> String {
        let leader = if margin > 0 { self.to_move } else { self.to_move.opponent() };
        match margin {
            0 => "Best play ends in a tie.".into(),
            _ => format!("With best play {} wins by {}.", marks::name(leader), margin.abs()),
        }
    }
}
