//! The search that serves any game: alpha-beta, with null windows and a transposition table.
//!
//! Every value is for the side to move, so a move's value is minus that of the position it leads to.
//! `alpha` is what that side is already sure of, and `beta` the most that its opponent will allow.

use super::root::{Found, INFINITY, RootSearch, deepen};
use super::table::{self, Bound, Table};
use crate::contracts::{Budget, Random, TwoPlayer};

/// The best move that [`deepen`] finds; `None` once the game is over.
pub fn search<Game: TwoPlayer>(
    position: &Game,
    max_depth: u8,
    noise: u16,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Found<Game::Move>> {
    let mut searcher = Searcher {
        root: position,
        // 8 MB at most.
        table: Table::new(1 << (6 + 2 * u32::from(max_depth)).min(19)),
        budget,
        moves: Vec::new(),
        priorities: Vec::new(),
        estimates: 0,
    };
    deepen(&mut searcher, position.legal_moves(), max_depth, Some(noise), random)
}

#[derive(Clone, Copy)]
struct Entry {
    value: i32,
    bound: Bound,
    depth: u8,
    /// Whether the value rests on finished games alone, and so holds at any greater depth.
    proven: bool,
    /// The best move's place in the list of legal moves.
    best: u8,
}

struct Searcher<'a, 'clock, Game: TwoPlayer> {
    root: &'a Game,
    table: Table<Entry>,
    budget: &'a mut Budget<'clock>,
    /// The moves of every position on the current line, end to end, to save allocating.
    moves: Vec<Game::Move>,
    /// The priority of each of `moves`, or `TRIED`.
    priorities: Vec<i32>,
    /// How often an unfinished game has been evaluated in this round. A subtree that adds none is a proof.
    estimates: u64,
}

impl<Game: TwoPlayer> RootSearch for Searcher<'_, '_, Game> {
    type Move = Game::Move;

    const USES_PARTIAL_ROUNDS: bool = false;

    fn value_of(&mut self, choice: Game::Move, depth: u8, tried: usize, alpha: i32) -> Option<i32> {
        if tried == 0 {
            self.estimates = 0;
        }
        self.try_move(self.root, choice, depth, (alpha, INFINITY), tried == 0)
    }

    fn is_exact(&self, _: &Found<Game::Move>) -> bool {
        self.estimates == 0
    }
}

impl<Game: TwoPlayer> Searcher<'_, '_, Game> {
    const TRIED: i32 = i32::MIN;

    /// A move's value for its player. Any move but the first is probably no better than `alpha`.
    /// A null window, from `alpha` to `alpha + 1`, asks only that, and is far cheaper to search.
    fn try_move(
        &mut self,
        position: &Game,
        choice: Game::Move,
        depth: u8,
        (alpha, beta): (i32, i32),
        is_first: bool,
    ) -> Option<i32> {
        let child = position.after(choice);
        let depth = depth.saturating_sub(1);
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

        let key = table::hash(position.key());
        let known = self.table.get(key);
        // Estimates from other depths are not used, so the value is exactly that of plain negamax.
        if let Some(entry) = known
            && (entry.depth == depth || entry.proven && entry.depth < depth)
            && entry.bound.settles(entry.value, alpha, beta)
        {
            self.estimates += u64::from(!entry.proven);
            return Some(entry.value);
        }

        let first = self.push_moves(position, known.map(|entry| entry.best));
        if first == self.moves.len() {
            return Some(position.evaluate());
        }
        let estimates_before = self.estimates;
        let mut best = 0;
        let mut value = -INFINITY;
        while value < beta
            && let Some(index) = self.take_best(first)
        {
            let choice = self.moves[first + index];
            let window = (alpha.max(value), beta);
            let tried = self.try_move(position, choice, depth, window, value == -INFINITY)?;
            if tried > value {
                best = index as u8;
                value = tried;
            }
        }
        self.moves.truncate(first);
        self.priorities.truncate(first);

        let bound = Bound::of(value, alpha, beta);
        let proven = self.estimates == estimates_before;
        self.table.put(key, Entry { value, bound, depth, proven, best });
        Some(value)
    }

    /// Lists a position's moves and returns where they begin. The best of last time goes first.
    fn push_moves(&mut self, position: &Game, former_best: Option<u8>) -> usize {
        let first = self.moves.len();
        position.list_moves(&mut self.moves);
        self.priorities.extend(self.moves[first..].iter().map(|&legal| position.priority(legal)));
        if let Some(priority) =
            former_best.and_then(|best| self.priorities.get_mut(first + usize::from(best)))
        {
            *priority = i32::MAX;
        }
        first
    }

    /// Picking one at a time beats sorting, because most nodes are cut after a move or two.
    fn take_best(&mut self, first: usize) -> Option<usize> {
        let priorities = &mut self.priorities[first..];
        let index = (0..priorities.len()).rev().max_by_key(|&index| priorities[index])?;
        (std::mem::replace(&mut priorities[index], Self::TRIED) != Self::TRIED).then_some(index)
    }
}
