//! Iterative deepening, the loop at the root of every engine's search.
//!
//! It searches all moves one move deep, then two, and so on. That wastes little, since each round
//! costs several times the last, and there is an answer whenever the budget runs out. It even saves
//! time: the best move of one round is tried first in the next, and the others need only be refuted.

use crate::contracts::{Random, Solution};

/// More than any value.
pub const INFINITY: i32 = i32::MAX / 2;

#[derive(Clone, Copy, Debug)]
pub struct Found<Move> {
    pub choice: Move,
    /// For the side to move.
    pub value: i32,
    pub depth: u8,
    /// Whether the value rests on finished games alone.
    pub exact: bool,
}

impl<Move> Found<Move> {
    /// `None` if the budget stopped it short of `depth`.
    pub fn if_finished(self, depth: u8) -> Option<Solution<Move>> {
        (self.depth == depth || self.exact)
            .then_some(Solution { value: self.value, best: Some(self.choice) })
    }
}

/// An engine, set up to search one position.
pub trait RootSearch {
    type Move: Copy;

    /// Whether a better move takes the lead at once, so that an unfinished round counts too.
    const USES_PARTIAL_ROUNDS: bool = true;

    /// Values this far from 0 get no noise, so that a quick win always beats a slow one.
    const DECIDED: i32 = INFINITY;

    /// The value of `choice` for its player, when so many moves have been `tried` in this round.
    /// At or below `alpha`, an upper bound will do. `None` if the budget runs out.
    fn value_of(&mut self, choice: Self::Move, depth: u8, tried: usize, alpha: i32) -> Option<i32>;

    /// Whether the round that has just ended leaves nothing for a deeper one to find.
    fn is_exact(&self, _found: &Found<Self::Move>) -> bool {
        false
    }
}

/// Searches until `max_depth`, a proof or the end of the budget. `None` if there are no `moves`.
///
/// Each move is overrated by a random amount up to `noise`, so a weak level makes plausible
/// mistakes. Chance also decides between equals. `None` and `Some(0)` use up `random` differently,
/// so changing one to the other changes the game that a seed gives.
pub fn deepen<Engine: RootSearch>(
    engine: &mut Engine,
    moves: Vec<Engine::Move>,
    max_depth: u8,
    noise: Option<u16>,
    random: &mut Random,
) -> Option<Found<Engine::Move>> {
    let mut candidates = Vec::new();
    for choice in moves {
        let bias = noise.map_or(0, |noise| random.below(usize::from(noise) + 1) as i32);
        candidates.push((choice, bias));
    }
    random.shuffle(&mut candidates);

    let mut found = Found { choice: candidates.first()?.0, value: 0, depth: 0, exact: false };
    while found.depth < max_depth && !found.exact {
        let mut best = -INFINITY;
        let mut new_leader = None;
        for index in 0..candidates.len() {
            let (choice, bias) = candidates[index];
            let Some(value) = engine.value_of(choice, found.depth + 1, index, best - bias) else {
                return Some(found);
            };
            let biased = if value.abs() < Engine::DECIDED { value + bias } else { value };
            if biased > best {
                best = biased;
                new_leader = Some((index, value));
            }
            if (Engine::USES_PARTIAL_ROUNDS || index + 1 == candidates.len())
                && let Some((leader, value)) = new_leader.take()
            {
                candidates[..=leader].rotate_right(1);
                found = Found { choice: candidates[0].0, value, ..found };
            }
        }
        found.depth += 1;
        found.exact = engine.is_exact(&found);
    }
    Some(found)
}
