//! Chooses a cell when none is certainly safe.
//!
//! The safest is often not the best, since its number may tell nothing and leave another guess to
//! make. So each of the safer cells is scored by what it could show, and what would follow.
//! The weights were tuned on random expert boards.

use super::endgame;
use super::fifty_fifty::FiftyFifties;
use super::logic::Fact;
use super::lookahead::Lookahead;
use super::odds::Odds;
use crate::contracts::{Budget, is_strong};

/// These keep a hint quick on any board.
const WORK_FOR_FIFTY_FIFTIES: usize = 50_000;
const WORK_FOR_CANDIDATES: usize = 150_000;
const MOST_CANDIDATES: usize = 20;
/// The interior is the cells that touch no number. All are equally safe, and there may be hundreds.
const MOST_FROM_INTERIOR: usize = 6;
/// How safe a candidate must be, as a share of the safest.
const LEAST_SAFETY: f64 = 0.9;

/// The chance that a cell which is known to be safe leads no further.
const DEAD_END: f64 = 0.5;
/// What is left of the chance to win after a guess is survived, since more may follow it.
const AFTER_GUESS: f64 = 0.92;
/// How much the second safest cell counts beside the safest.
const RUNNER_UP: f64 = 0.2;

/// `None` if there are no better grounds than the odds themselves.
pub fn best(odds: &Odds, budget: &mut Budget) -> Option<usize> {
    let Odds { sweep: Some(sweep), is_exact: true, .. } = odds else { return None };
    let frontier = &sweep.cells;
    if is_strong()
        && let Some(cell) = endgame::best_guess(odds, budget)
    {
        return Some(cell);
    }
    let lookahead = &mut Lookahead { odds, work_left: WORK_FOR_FIFTY_FIFTIES, budget };
    let fifty_fifties = FiftyFifties::find(frontier, lookahead);
    if fifty_fifties.forced.is_some() {
        return fifty_fifties.forced;
    }

    lookahead.work_left = WORK_FOR_CANDIDATES;
    let mut best = None;
    let mut best_score = 0.0;
    let mut least_safety = 0.0;
    for cell in candidates(odds, frontier, &fifty_fifties) {
        let safety = safety(odds, &fifty_fifties, cell);
        if safety < least_safety || safety <= best_score {
            break;
        }
        let Some(value) = expected_value(cell, lookahead) else { break };
        if safety * value > best_score + 1e-9 {
            best = Some(cell);
            best_score = safety * value;
            least_safety = f64::max(least_safety, safety * LEAST_SAFETY);
        }
    }
    best
}

/// The chance of surviving a cell, among the layouts that can be won.
fn safety(odds: &Odds, fifty_fifties: &FiftyFifties, cell: usize) -> f64 {
    ((1.0 - odds.chances[cell]) / (1.0 - fifty_fifties.lost[cell].min(0.5))).min(1.0)
}

/// The safest first. Among equals, the one with the fewest unknown cells around it.
fn candidates(odds: &Odds, frontier: &[usize], fifty_fifties: &FiftyFifties) -> Vec<usize> {
    let logic = &odds.logic;
    let grid = odds.logic.grid;
    let mut is_interior: Vec<_> = logic.facts.iter().map(|&fact| fact == Fact::Unknown).collect();
    frontier.iter().for_each(|&cell| is_interior[cell] = false);

    let mut ranks = vec![usize::MAX; grid.size()];
    for cell in grid.cells().filter(|&cell| odds.is_in_doubt(cell)) {
        let risk = ((1.0 - safety(odds, fifty_fifties, cell)) * 1e6 + 0.5) as usize;
        let interior = grid.around(cell).only(&|other| is_interior[other]).len();
        ranks[cell] = 100 * risk + 10 * interior + logic.unknown_around(cell);
    }

    let mut chosen = Vec::new();
    let mut from_interior = 0;
    while chosen.len() < MOST_CANDIDATES {
        let mut next = None;
        let mut least = usize::MAX;
        for (cell, &rank) in ranks.iter().enumerate() {
            if rank < least && (from_interior < MOST_FROM_INTERIOR || !is_interior[cell]) {
                next = Some(cell);
                least = rank;
            }
        }
        let Some(cell) = next else { break };
        ranks[cell] = usize::MAX;
        from_interior += usize::from(is_interior[cell] && fifty_fifties.lost[cell] == 0.0);
        chosen.push(cell);
    }
    chosen
}

/// From 0 to 1, how well the game stands on average if a cell is safe. It is 0 for a dead cell,
/// one that can show only one number: opening it is a risk that tells nothing.
fn expected_value(cell: usize, lookahead: &mut Lookahead) -> Option<f64> {
    /// The highest numbers are too rare to be worth their sweeps.
    const NEGLIGIBLE: f64 = 0.002;
    let safe = 1.0 - lookahead.odds.chances[cell];
    let mut numbers = 0;
    let mut covered = 0.0;
    let mut total = 0.0;
    for number in lookahead.odds.logic.numbers(cell) {
        if numbers > 1 && safe - covered < NEGLIGIBLE {
            break;
        }
        let shown = lookahead.assume(&|logic| logic.learn(cell, Fact::Number(number)))?;
        if let Some((chance, then)) = shown {
            numbers += 1;
            covered += chance;
            total += chance * evaluate(&then);
        }
    }
    Some(if numbers > 1 { total / covered } else { 0.0 })
}

/// From 0 to 1, how well the game stands: best with many safe cells, else with a good guess.
fn evaluate(odds: &Odds) -> f64 {
    let grid = odds.logic.grid;
    let mut stuck = 1.0;
    let mut safest = 0.0;
    let mut second = 0.0;
    for cell in grid.cells().filter(|&cell| odds.logic.facts[cell] == Fact::Unknown) {
        let safety = 1.0 - odds.chances[cell];
        // A cell with nothing in doubt around it has nothing to tell.
        if safety <= second || grid.around(cell).only(&|other| odds.is_in_doubt(other)).is_empty() {
            continue;
        }
        if safety == 1.0 {
            stuck *= DEAD_END;
        } else if safety > safest {
            second = safest;
            safest = safety;
        } else {
            second = safety;
        }
    }
    let next_guess = if safest == 0.0 { 1.0 } else { safest + RUNNER_UP * (second - safest) };
    1.0 - stuck * (1.0 - next_guess * AFTER_GUESS)
}
