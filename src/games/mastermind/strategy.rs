//! Chooses a guess from the visible board.
//!
//! A guess sorts the possible secrets into groups, one for each answer it could get, and a good
//! guess leaves few on average. Where there is time, the best few guesses are each played out
//! against every secret. Where there are too many codes to compare, samples stand in for them.

use super::board::Board;
use super::book::{self, ENOUGH_GUESSES};
use super::code::{Code, Marks};
use super::space::Space;
use crate::contracts::{Budget, Random};

const MOST_SECRETS: usize = 1300;
const MOST_PROBES: usize = 3000;
/// How many pairs of a probe and a secret may be marked in one ranking.
const MOST_PAIRS: usize = 1_000_000;
/// Playing out costs about ten rankings, so it needs fewer pairs than this.
const MOST_PAIRS_TO_PLAY_OUT: usize = 360_000;
const PLAYED_OUT: usize = 8;
/// What finding a secret too late costs, in guesses: more than could be saved on all the others.
const LATE_PENALTY: u32 = 10_000;

/// Some code must fit the board's clues.
pub fn choose(board: &Board, budget: &mut Budget) -> Code {
    book::guess(board).unwrap_or_else(|| planned_guess(board, budget))
}

/// The guess without the book, which holds only what this misses: retrain after any change here.
pub fn planned_guess(board: &Board, budget: &mut Budget) -> Code {
    let space = board.space;
    let clues = &board.clues[..];
    let secrets = space.sample(clues, MOST_SECRETS);
    if secrets.len() <= 2 || board.guesses_left() == 1 {
        return secrets[0];
    }
    let probes = match clues {
        [] => openings(space),
        _ => probes(space, (MOST_PAIRS / secrets.len()).min(MOST_PROBES)),
    };
    // Four pegs of six colours can always be found in five guesses, so a sixth is too late.
    let promised =
        if (space.pegs, space.colours) == (4, 6) { ENOUGH_GUESSES } else { board.most_guesses };
    let in_time = promised.min(board.most_guesses).saturating_sub(clues.len());
    let mut planner = Planner { space, probes, budget };
    let chosen = match clues {
        [] => planner.rank(&[], &secrets, 1).map(|best| best[0].guess),
        _ => planner.plan(&secrets, in_time),
    };
    chosen.unwrap_or(secrets[0])
}

/// Guesses that may tell much although they cannot win: every code, or `most` random ones.
fn probes(space: Space, most: usize) -> Vec<Code> {
    if space.size() <= most {
        return space.sample(&[], most);
    }
    let random = &mut Random::new(0);
    (0..most).map(|_| space.random_code(random)).collect()
}

/// Before any clue, places and colours are interchangeable, so a few first guesses stand for all.
fn openings(space: Space) -> Vec<Code> {
    let mut openings = Vec::new();
    // Each bit says whether the colour goes up by one at a place.
    for changes in 0..1_u32 << (space.pegs - 1) {
        let colour = |place: u8| 1 + (changes >> (space.pegs - 1 - place)).count_ones() as u8;
        let used = colour(space.pegs - 1);
        if used <= space.colours && (space.repeats || used == space.pegs) {
            let places = 0..space.pegs;
            openings
                .push(places.fold(Code::default(), |code, place| code.with(place, colour(place))));
        }
    }
    openings
}

struct Ranked {
    guess: Code,
    /// Lower is better.
    score: u32,
}

/// Each method gives `None` once the budget is spent.
struct Planner<'a, 'b> {
    space: Space,
    /// The guesses to consider besides the possible secrets themselves.
    probes: Vec<Code>,
    budget: &'a mut Budget<'b>,
}

impl Planner<'_, '_> {
    fn plan(&mut self, secrets: &[Code], in_time: usize) -> Option<Code> {
        let finalists = self.rank(secrets, secrets, PLAYED_OUT)?;
        let mut best = finalists[0].guess;
        let mut least = u32::MAX;
        if self.probes.len() * secrets.len() <= MOST_PAIRS_TO_PLAY_OUT {
            for &Ranked { guess, .. } in &finalists {
                let Some(cost) = self.play_out(guess, secrets, in_time) else { break };
                if cost < least {
                    best = guess;
                    least = cost;
                }
            }
        }
        Some(best)
    }

    /// The best `wanted` of the `winners` and the probes, best first. Of those that score alike
    /// only the first is kept, since most of them are the same guess in other colours.
    fn rank(&mut self, winners: &[Code], secrets: &[Code], wanted: usize) -> Option<Vec<Ranked>> {
        let mut best: Vec<Ranked> = Vec::new();
        for &guess in winners.iter().chain(&self.probes) {
            self.budget.spend()?;
            let mut partition = Partition::default();
            secrets.iter().for_each(|secret| partition.add(guess.marks(*secret)));
            let left = partition.left_in_all(self.space);
            let can_win = partition.can_win(self.space);
            let score = 2 * left + u32::from(!can_win);
            if can_win && (left as usize) < secrets.len() {
                // It tells every secret from every other, and nothing can do better.
                return Some(vec![Ranked { guess, score }]);
            }
            let place = best.iter().take_while(|other| other.score < score).count();
            let is_new = best.get(place).is_none_or(|other| other.score != score);
            if is_new && (partition.largest() as usize) < secrets.len() {
                best.insert(place, Ranked { guess, score });
                best.truncate(wanted);
            }
        }
        Some(best)
    }

    /// The guesses needed for all the `secrets` together, with `guess` first and the best-ranked
    /// ones after it. `in_time` more can be made before it is too late.
    fn play_out(&mut self, guess: Code, secrets: &[Code], in_time: usize) -> Option<u32> {
        let mut groups = [const { Vec::new() }; Marks::KINDS];
        let mut cost = 0;
        for &secret in secrets {
            cost += 1;
            if secret != guess {
                groups[guess.marks(secret).index()].push(secret);
            } else if in_time == 0 {
                cost += LATE_PENALTY;
            }
        }
        for group in groups.iter().filter(|group| !group.is_empty()) {
            let next = self.rank(group, group, 1)?[0].guess;
            cost += self.play_out(next, group, in_time.saturating_sub(1))?;
        }
        Some(cost)
    }
}

/// How many secrets would give each answer to one guess.
pub struct Partition([u32; Marks::KINDS]);

impl Default for Partition {
    fn default() -> Self {
        Self([0; Marks::KINDS])
    }
}

impl Partition {
    pub fn add(&mut self, marks: Marks) {
        self.0[marks.index()] += 1;
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    pub fn largest(&self) -> u32 {
        self.0.iter().copied().fold(0, u32::max)
    }

    pub fn groups(&self) -> usize {
        self.0.iter().filter(|&&size| size > 0).count()
    }

    pub fn can_win(&self, space: Space) -> bool {
        self.0[Marks { exact: space.pegs, misplaced: 0 }.index()] > 0
    }

    /// The codes still to choose from after the guess, summed over the secrets.
    fn left_in_all(&self, space: Space) -> u32 {
        self.0.iter().map(|size| size * size).sum::<u32>() - u32::from(self.can_win(space))
    }
}
