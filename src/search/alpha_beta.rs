//! Alpha-beta with iterative deepening, null windows and a transposition table.

use super::table::{Bound, Entry, Table};
use crate::contracts::{Budget, Random, Solution, TwoPlayer};

const INFINITY: i32 = i32::MAX / 2;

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

/// Searches one move deeper at a time, until `max_depth`, a proof or the end of the budget.
///
/// Each move is misjudged by a random amount up to `slip`, so weak levels prefer plausible moves
/// to random ones. Chance also decides between equals. `None` once the game is over.
pub fn search<Game: TwoPlayer>(
    position: &Game,
    max_depth: u8,
    slip: u16,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Found<Game::Move>> {
    let mut candidates = Vec::new();
    for choice in position.legal_moves() {
        candidates.push(Candidate { choice, bias: random.below(usize::from(slip) + 1) as i32 });
    }
    random.shuffle(&mut candidates);

    let mut searcher = Searcher {
        table: Table::for_depth(max_depth),
        budget,
        moves: Vec::new(),
        promises: Vec::new(),
        estimates: 0,
    };
    let choice = candidates.first()?.choice;
    let mut found = Found { choice, value: 0, depth: 0, exact: false };
    while found.depth < max_depth && !found.exact {
        let Some(deeper) = searcher.root(position, &mut candidates, found.depth + 1) else { break };
        found = deeper;
    }
    Some(found)
}

struct Candidate<Move> {
    choice: Move,
    bias: i32,
}

struct Searcher<'a, 'clock, Game: TwoPlayer> {
    table: Table,
    budget: &'a mut Budget<'clock>,
    /// The moves of every position on the current line, end to end, to save allocating.
    moves: Vec<Game::Move>,
    /// The promise of each of `moves`, or `TRIED`.
    promises: Vec<i32>,
    /// How often an unfinished game has been evaluated. A subtree that adds none is a proof.
    estimates: u64,
}

impl<Game: TwoPlayer> Searcher<'_, '_, Game> {
    const TRIED: i32 = i32::MIN;

    /// Finds the best candidate, and moves it to the front for the next depth.
    fn root(
        &mut self,
        position: &Game,
        candidates: &mut [Candidate<Game::Move>],
        depth: u8,
    ) -> Option<Found<Game::Move>> {
        let estimates_before = self.estimates;
        let (mut best, mut best_biased) = (0, -INFINITY);
        for (index, &Candidate { choice, bias }) in candidates.iter().enumerate() {
            let window = (best_biased - bias, INFINITY);
            let biased = bias + self.try_move(position, choice, depth, window, index == 0)?;
            if biased > best_biased {
                (best, best_biased) = (index, biased);
            }
        }
        candidates[..=best].rotate_right(1);
        let Candidate { choice, bias } = candidates[0];
        Some(Found {
            choice,
            value: best_biased - bias,
            depth,
            exact: self.estimates == estimates_before,
        })
    }

    /// A move's value for its player. After the first move, a null window is the cheap way to
    /// show that it is no better.
    fn try_move(
        &mut self,
        position: &Game,
        choice: Game::Move,
        depth: u8,
        (alpha, beta): (i32, i32),
        is_first: bool,
    ) -> Option<i32> {
        let (child, depth) = (position.after(choice), depth.saturating_sub(1));
        if !is_first && depth > 0 && alpha + 1 < beta {
            let value = -self.value(&child, depth, -alpha - 1, -alpha)?;
            if value <= alpha || value >= beta {
                return Some(value);
            }
        }
        Some(-self.value(&child, depth, -beta, -alpha)?)
    }

    fn value(&mut self, position: &Game, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        self.budget.spend()?;
        if depth == 0 && position.is_quiet() {
            // Calling a finished game an estimate costs one more round of deepening at most.
            self.estimates += 1;
            return Some(position.evaluate());
        }

        let key = position.key();
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            self.estimates += u64::from(!entry.proven);
            return Some(entry.value);
        }

        let first = self.push_moves(position, known.map(|entry| entry.best));
        if first == self.moves.len() {
            return Some(position.evaluate());
        }
        let estimates_before = self.estimates;
        let (mut best, mut value) = (0, -INFINITY);
        while value < beta
            && let Some(index) = self.take_most_promising(first)
        {
            let (choice, window) = (self.moves[first + index], (alpha.max(value), beta));
            let tried = self.try_move(position, choice, depth, window, value == -INFINITY)?;
            if tried > value {
                (best, value) = (index as u8, tried);
            }
        }
        self.moves.truncate(first);
        self.promises.truncate(first);

        let bound = match value {
            _ if value >= beta => Bound::AtLeast,
            _ if value <= alpha => Bound::AtMost,
            _ => Bound::Exactly,
        };
        let proven = self.estimates == estimates_before;
        self.table.put(Entry { key, value, bound, depth, proven, best });
        Some(value)
    }

    /// Lists a position's moves and returns where they begin. The best of last time goes first.
    fn push_moves(&mut self, position: &Game, former_best: Option<u8>) -> usize {
        let first = self.moves.len();
        position.list_moves(&mut self.moves);
        self.promises.extend(self.moves[first..].iter().map(|&legal| position.promise(legal)));
        if let Some(promise) =
            former_best.and_then(|best| self.promises.get_mut(first + usize::from(best)))
        {
            *promise = i32::MAX;
        }
        first
    }

    /// Picking one at a time beats sorting, because most nodes are cut after a move or two.
    fn take_most_promising(&mut self, first: usize) -> Option<usize> {
        let promises = &mut self.promises[first..];
        let index = (0..promises.len()).rev().max_by_key(|&index| promises[index])?;
        (std::mem::replace(&mut promises[index], Self::TRIED) != Self::TRIED).then_some(index)
    }
}
