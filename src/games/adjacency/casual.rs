//! Levels 1 to 5, which play as people do: short-sighted, and tempted by marks that will not last.

use super::rules::{Adjacency, Move};
use crate::contracts::{Budget, Level, Random, Rules, TwoPlayer};
use crate::search;

/// The last move is worth about 14 marks, so that even perfect play seldom beats a careful player
/// who has it. Unless that side slips this much more, the seat decides the game and not the level.
const EXTRA_SLIP_WITH_THE_LAST_MOVE: u16 = 400;

/// Each capture is overrated by half the slip, up to this.
const MOST_GREED: u16 = 200;

impl Adjacency {
    /// `None` once the game is over.
    pub(super) fn casual_move(&self, level: &Level, random: &mut Random) -> Option<Move> {
        let has_last_move = !self.moves_left.is_multiple_of(2);
        let slip = level.slip + if has_last_move { EXTRA_SLIP_WITH_THE_LAST_MOVE } else { 0 };
        let greed = i32::from(MOST_GREED.min(slip / 2));

        let mut moves = self.legal_moves();
        random.shuffle(&mut moves);
        moves.into_iter().max_by_key(|&legal| {
            let next = self.after(legal);
            let captured = (self.theirs() & next.theirs()).count_ones() as i32;
            let misjudgement = greed * captured + random.below(usize::from(slip) + 1) as i32;
            misjudgement - next.glance(level.depth - 1, random)
        })
    }

    /// The value at a depth so small that it needs no clock.
    fn glance(&self, depth: u8, random: &mut Random) -> i32 {
        let searched = || search::search(self, depth, 0, &mut Budget::unlimited(), random);
        (depth > 0).then(searched).flatten().map_or_else(|| self.evaluate(), |found| found.value)
    }
}
