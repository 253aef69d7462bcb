//! Chooses a cell when none is certainly safe.
//!
//! The safest is often not the best, since its number may tell nothing and leave another guess to
//! make. So each of the safer cells is scored by what it could show, and what would follow.
//! The weights were tuned on random expert boards.

use super::endgame;
use super::logic::Fact;
use super::odds::Odds;
use super::suppose::Supposer;
use super::tosses::Tosses;
use crate::contracts::Budget;

/// These keep a hint quick on any board.
const WORK_FOR_TOSSES: usize = 50_000;
const WORK_FOR_CANDIDATES: usize = 150_000;
const MOST_CANDIDATES: usize = 20;
/// Of those that touch no number. They are all equally safe, and there may be hundreds.
const MOST_FROM_OUTBACK: usize = 6;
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
    let frontier = &odds.sweep.as_ref().filter(|_| odds.is_exact)?.cells;
    if cfg!(any(feature = "strong", test))
        && let Some(cell) = endgame::best_guess(odds, budget)
    {
        return Some(cell);
    }
    let supposer = &mut Supposer { odds, work_left: WORK_FOR_TOSSES, budget };
    let tosses = Tosses::find(frontier, supposer);
    if tosses.forced.is_some() {
        return tosses.forced;
    }

    supposer.work_left = WORK_FOR_CANDIDATES;
    let (mut best, mut best_score, mut least_safety) = (None, 0.0, 0.0);
    for cell in candidates(odds, frontier, &tosses) {
        let safety = safety(odds, &tosses, cell);
        if safety < least_safety || safety <= best_score {
            break;
        }
        let Some(outlook) = outlook(cell, supposer) else { break };
        if safety * outlook > best_score + 1e-9 {
            (best, best_score) = (Some(cell), safety * outlook);
            least_safety = f64::max(least_safety, safety * LEAST_SAFETY);
        }
    }
    best
}

/// The chance of surviving a cell, among the layouts that can be won.
fn safety(odds: &Odds, tosses: &Tosses, cell: usize) -> f64 {
    ((1.0 - odds.chances[cell]) / (1.0 - tosses.lost[cell].min(0.5))).min(1.0)
}

/// The safest first. Among equals, the one whose number has the least to speak of.
fn candidates(odds: &Odds, frontier: &[usize], tosses: &Tosses) -> Vec<usize> {
    let (logic, grid) = (&odds.logic, odds.logic.grid);
    let mut is_outback: Vec<_> = logic.facts.iter().map(|&fact| fact == Fact::Unknown).collect();
    frontier.iter().for_each(|&cell| is_outback[cell] = false);

    let mut ranks = vec![usize::MAX; grid.size()];
    for cell in grid.cells().filter(|&cell| odds.is_in_doubt(cell)) {
        let risk = ((1.0 - safety(odds, tosses, cell)) * 1e6 + 0.5) as usize;
        let outback = grid.around(cell).only(&|other| is_outback[other]).len();
        ranks[cell] = 100 * risk + 10 * outback + logic.unknown_around(cell);
    }

    let (mut chosen, mut from_outback) = (Vec::new(), 0);
    while chosen.len() < MOST_CANDIDATES {
        let (mut next, mut least) = (None, usize::MAX);
        for (cell, &rank) in ranks.iter().enumerate() {
            if rank < least && (from_outback < MOST_FROM_OUTBACK || !is_outback[cell]) {
                (next, least) = (Some(cell), rank);
            }
        }
        let Some(cell) = next else { break };
        ranks[cell] = usize::MAX;
        from_outback += usize::from(is_outback[cell] && tosses.lost[cell] == 0.0);
        chosen.push(cell);
    }
    chosen
}

/// From 0 to 1, how well the game stands on average if a cell is safe. It is 0 for a dead cell,
/// one that can show only one number: to open that is all risk and no news.
fn outlook(cell: usize, supposer: &mut Supposer) -> Option<f64> {
    /// The highest numbers are too rare to be worth their sweeps.
    const NEGLIGIBLE: f64 = 0.002;
    let safe = 1.0 - supposer.odds.chances[cell];
    let (mut numbers, mut covered, mut total) = (0, 0.0, 0.0);
    for number in supposer.odds.logic.numbers(cell) {
        if numbers > 1 && safe - covered < NEGLIGIBLE {
            break;
        }
        let shown = supposer.suppose(&|logic| logic.learn(cell, Fact::Number(number)))?;
        if let Some((chance, then)) = shown {
            numbers += 1;
            covered += chance;
            total += chance * standing(&then);
        }
    }
    Some(if numbers > 1 { total / covered } else { 0.0 })
}

/// From 0 to 1, how well the game stands: best with many safe cells, else with a good guess.
fn standing(odds: &Odds) -> f64 {
    let grid = odds.logic.grid;
    let (mut stuck, mut safest, mut second) = (1.0, 0.0, 0.0);
    for cell in grid.cells().filter(|&cell| odds.logic.facts[cell] == Fact::Unknown) {
        let safety = 1.0 - odds.chances[cell];
        // A cell with nothing in doubt around it has nothing to tell.
        if safety <= second || grid.around(cell).only(&|other| odds.is_in_doubt(other)).is_empty() {
            continue;
        }
        if safety == 1.0 {
            stuck *= DEAD_END;
        } else if safety > safest {
            (safest, second) = (safety, safest);
        } else {
            second = safety;
        }
    }
    let next_guess = if safest == 0.0 { 1.0 } else { safest + RUNNER_UP * (second - safest) };
    1.0 - stuck * (1.0 - next_guess * AFTER_GUESS)
}
