//! Branch and bound for the fewest guesses that find all of some secrets, summed over them.

use std::collections::HashMap;

use super::symmetry::Symmetry;
use crate::games::mastermind::{Code, Marks, Space};

/// The cost of secrets that cannot all be found in time.
pub const TOO_LATE: u32 = 1_000_000;

/// A point in the game.
pub struct Stage<'a> {
    pub secrets: Vec<Code>,
    pub guesses_left: usize,
    /// The symmetries that leave every guess so far unchanged.
    pub symmetries: Vec<&'a Symmetry>,
}

impl Stage<'_> {
    /// What each answer to a guess leads to, but for the answer that ends the game.
    pub fn after(&self, guess: Code) -> Vec<Self> {
        let mut groups = [const { Vec::new() }; Marks::KINDS];
        for &secret in self.secrets.iter().filter(|&&secret| secret != guess) {
            groups[guess.marks(secret).index()].push(secret);
        }
        let kept: Vec<_> = self.symmetries.iter().copied().filter(|it| it.keeps(guess)).collect();
        let guesses_left = self.guesses_left - 1;
        let stage = |secrets| Self { secrets, guesses_left, symmetries: kept.clone() };
        groups.into_iter().filter(|group| !group.is_empty()).map(stage).collect()
    }

    /// Whether a guess is the lowest of those that symmetry makes equivalent.
    fn is_canonical(&self, guess: Code) -> bool {
        !self.symmetries.iter().any(|symmetry| symmetry.lowers(guess))
    }
}

/// A method with a `limit` is exact below it. Otherwise it gives a lower bound that reaches it.
pub struct Search {
    codes: Vec<Code>,
    /// By guesses left and number of secrets: the cost if every guess split them perfectly.
    floors: Vec<Vec<u32>>,
    /// By secrets and guesses left: the least they can cost, and whether they cost just that.
    known: HashMap<(Vec<Code>, usize), (u32, bool)>,
}

impl Search {
    pub fn new(space: Space, most_guesses: usize) -> Self {
        let codes = space.sample(&[], usize::MAX);
        // All the pairs of marks, less the win and one misplaced peg among exact ones.
        let answers = usize::from((space.pegs + 1) * (space.pegs + 2) / 2 - 2);
        let floors_for = |left| (0..=codes.len()).map(|size| floor(size, left, answers)).collect();
        Self { floors: (0..=most_guesses).map(floors_for).collect(), codes, known: HashMap::new() }
    }

    pub fn cost(&mut self, stage: &Stage, limit: u32) -> u32 {
        let floor = self.floors[stage.guesses_left][stage.secrets.len()];
        if floor >= limit || stage.secrets.len() <= 2 {
            return floor;
        }
        let key = (stage.secrets.clone(), stage.guesses_left);
        if let Some(&(cost, is_exact)) = self.known.get(&key)
            && (is_exact || cost >= limit)
        {
            return cost;
        }
        let mut least = TOO_LATE;
        for (floor, guess) in self.guesses(stage) {
            if floor >= least.min(limit) {
                least = least.min(floor);
                break;
            }
            least = least.min(self.cost_of(guess, stage, least.min(limit)));
        }
        self.known.insert(key, (least, least < limit));
        least
    }

    /// The cost when `guess` comes first.
    pub fn cost_of(&mut self, guess: Code, stage: &Stage, limit: u32) -> u32 {
        let mut stages = stage.after(guess);
        stages.sort_by_key(|next| next.secrets.len());
        // No cost is below 0, so these are bounds that take no search.
        let bounds: Vec<_> = stages.iter().map(|next| self.cost(next, 0)).collect();
        let mut total = stage.secrets.len() as u32 + bounds.iter().sum::<u32>();
        for (next, bound) in stages.iter().zip(bounds).rev() {
            if total >= limit {
                break;
            }
            let others = total - bound;
            total = others + self.cost(next, limit - others);
        }
        total.min(TOO_LATE)
    }

    /// The guesses worth trying, each after a bound on its cost, the most promising first.
    pub fn guesses(&self, stage: &Stage) -> Vec<(u32, Code)> {
        let size = stage.secrets.len();
        let bounded = |&guess: &Code| {
            let mut sizes = [0; Marks::KINDS];
            for &secret in stage.secrets.iter().filter(|&&secret| secret != guess) {
                sizes[guess.marks(secret).index()] += 1;
            }
            let floors = &self.floors[stage.guesses_left - 1];
            let rest: u32 = sizes.iter().map(|&size| floors[size]).sum();
            (!sizes.contains(&size)).then_some((size as u32 + rest, guess))
        };
        // A secret that tells all the others apart cannot be bettered.
        let mut winners = stage.secrets.iter().filter_map(bounded);
        if let Some(perfect) = winners.find(|&(floor, _)| (floor as usize) < 2 * size) {
            return vec![perfect];
        }
        let distinct = self.codes.iter().filter(|&&guess| stage.is_canonical(guess));
        let mut guesses: Vec<_> = distinct.filter_map(bounded).collect();
        guesses.sort_by_key(|&(floor, _)| floor);
        guesses
    }
}

/// The first guess finds one secret at most, and each later round `answers` times as many.
fn floor(mut secrets: usize, guesses_left: usize, answers: usize) -> u32 {
    let mut cost = 0;
    for round in 0..guesses_left as u32 {
        cost += secrets as u32;
        secrets = secrets.saturating_sub(answers.pow(round));
    }
    if secrets == 0 { cost } else { TOO_LATE }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::portable_test;

    /// Tries every guess, with no bound and no symmetry.
    fn plain_cost(stage: &Stage, codes: &[Code]) -> u32 {
        if stage.guesses_left == 0 {
            return TOO_LATE;
        } else if stage.secrets.len() == 1 {
            return 1;
        }
        let rest = |&guess| stage.after(guess).iter().map(|next| plain_cost(next, codes)).sum();
        codes
            .iter()
            .map(rest)
            .fold(TOO_LATE, |least, rest: u32| least.min(stage.secrets.len() as u32 + rest))
    }

    #[portable_test]
    fn bounds_and_symmetry_change_no_cost() {
        for (pegs, colours, guesses_left) in [(2, 3, 3), (2, 4, 3), (2, 4, 4), (3, 3, 4), (4, 2, 4)]
        {
            let space = Space { pegs, colours, repeats: true };
            let codes = space.sample(&[], usize::MAX);
            let all = Symmetry::all(space);
            let stage =
                Stage { secrets: codes.clone(), guesses_left, symmetries: all.iter().collect() };
            let found = Search::new(space, guesses_left).cost(&stage, TOO_LATE);
            assert_eq!(found, plain_cost(&stage, &codes), "{space:?}");
        }
    }
}
