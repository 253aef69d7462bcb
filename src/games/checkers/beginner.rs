//! Level 1 plays as a beginner does. It takes what it can and runs for a crown, and on most turns
//! it forgets to ask whether it can then be jumped.

use super::evaluation;
use super::moves::Move;
use super::rules::Checkers;
use crate::contracts::{Advice, Random, TwoPlayer};

/// How far it may misjudge a move, and how much it dislikes being jumped, in hundredths of a man.
const SLIP: usize = 20;
const FEAR: i32 = 100;

pub fn choose(game: &Checkers, random: &mut Random) -> Option<Advice<Move>> {
    let is_careful = random.below(3) == 0;
    let choice = game.legal_moves().into_iter().max_by_key(|&legal| {
        let next = game.board.after(legal);
        let fear = if is_careful && next.jumpers() != 0 { FEAR } else { 0 };
        random.below(SLIP) as i32 - evaluation::estimate(&next) - fear
    })?;
    Some(Advice { choice, reason: "It looks good at a glance.".into() })
}
