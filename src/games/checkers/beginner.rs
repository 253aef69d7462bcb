//! Level 1 plays as a beginner does. It takes what it can and runs for a crown, and on most turns
//! it forgets to ask whether it can then be jumped.

use super::evaluation;
use super::moves::Move;
use super::rules::Checkers;
use crate::contracts::{Advice, Random, TwoPlayer, message};

/// The most noise in a move's value, and the cost of being open to a jump, in hundredths of a man.
const NOISE: usize = 20;
const JUMP_PENALTY: i32 = 100;

pub fn choose(game: &Checkers, random: &mut Random) -> Option<Advice<Move>> {
    let is_careful = random.below(3) == 0;
    let choice = game.legal_moves().into_iter().max_by_key(|&legal| {
        let next = game.board.after(legal);
        let penalty = if is_careful && next.jumpers() != 0 { JUMP_PENALTY } else { 0 };
        random.below(NOISE) as i32 - evaluation::estimate(&next) - penalty
    })?;
    Some(Advice { choice, reason: message!("checkers-reason-beginner") })
}
