//! Levels 1 to 5, which play as people do: short-sighted, and tempted by marks that will not last.

use super::rules::{Adjacency, Move};
use crate::contracts::{Budget, Level, Random, Rules, TwoPlayer};
use crate::search;

/// The last move is worth about 14 marks, so even perfect play seldom beats a careful player who has
/// it. That side gets this much more noise, or else who starts would matter more than the level.
const EXTRA_NOISE_WITH_THE_LAST_MOVE: u16 = 400;

/// Each capture is overrated by half the noise, up to this.
const MOST_CAPTURE_BONUS: u16 = 200;

impl Adjacency {
    /// `None` once the game is over.
    pub(super) fn casual_move(&self, level: &Level, random: &mut Random) -> Option<Move> {
        let has_last_move = !self.moves_left.is_multiple_of(2);
        let noise = level.noise + if has_last_move { EXTRA_NOISE_WITH_THE_LAST_MOVE } else { 0 };
        let capture_bonus = i32::from(MOST_CAPTURE_BONUS.min(noise / 2));

        let mut moves = self.legal_moves();
        random.shuffle(&mut moves);
        moves.into_iter().max_by_key(|&legal| {
            let next = self.after(legal);
            let captured = (self.theirs() & next.theirs()).count_ones() as i32;
            let misjudgement =
                capture_bonus * captured + random.below(usize::from(noise) + 1) as i32;
            misjudgement - next.shallow_value(level.depth - 1, random)
        })
    }

    /// The value at a depth so small that it needs no clock.
    fn shallow_value(&self, depth: u8, random: &mut Random) -> i32 {
        if depth == 0 {
            return self.evaluate();
        }
        let found = search::search(self, depth, 0, &mut Budget::unlimited(), random);
        found.map_or_else(|| self.evaluate(), |found| found.value)
    }
}
