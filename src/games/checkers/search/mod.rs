//! The search of the top level. Unlike the shared one it is selective: it looks deeper along
//! forcing and promising lines, and gives up early on hopeless ones.

mod ordering;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use super::history::MOST_IDLE_MOVES;
use super::moves::Move;
use super::network::Networks;
use super::rules::Checkers;
use crate::contracts::{Budget, Random, TwoPlayer, WIN};
use crate::search::Found;
use ordering::Ordering;
use table::Table;
use tree::Node;

/// A win on the spot. Each move that it takes costs 1. Small, so that the table can be.
const VICTORY: i32 = 30_000;
const LONGEST_LINE: i32 = 2 * MOST_IDLE_MOVES as i32;
/// Values from here on are wins.
const DECIDED: i32 = VICTORY - 2_000;

/// Alpha and beta: only a value between them need be exact.
type Window = (i32, i32);

pub struct Searcher {
    /// Without them, the hand-written evaluation serves.
    networks: Option<Networks>,
    table: Table,
    ordering: Ordering,
    /// The keys of the boards that led to the one in hand, in the game and then in the search.
    line: Vec<u64>,
    /// Tests turn this off, to compare the rest with a plain search.
    is_selective: bool,
}

struct Candidate {
    choice: Move,
    bias: i32,
}

impl Searcher {
    /// A searcher for about so many `nodes`, which may be spread over several positions.
    pub fn new(weights: Option<&[u8]>, nodes: u64) -> Self {
        Self {
            networks: weights.and_then(Networks::read),
            table: Table::for_nodes(nodes),
            ordering: Ordering::FRESH,
            line: Vec::new(),
            is_selective: true,
        }
    }

    /// Searches one move deeper at a time, until `max_depth`, a proof or the end of the budget.
    /// Chance decides between moves within `slip` of each other. `None` once the game is over.
    pub fn search(
        &mut self,
        game: &Checkers,
        max_depth: u8,
        slip: u16,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<Found<Move>> {
        let mut candidates = Vec::new();
        for choice in game.legal_moves() {
            candidates.push(Candidate { choice, bias: random.below(usize::from(slip) + 1) as i32 });
        }
        random.shuffle(&mut candidates);
        let choice = candidates.first()?.choice;

        self.ordering.close_all();
        self.line.clear();
        self.line.extend(game.history.boards_back_from(game.board).map(|board| table::key(&board)));
        self.line.reverse();

        let root = Node { board: game.board, idle_moves: game.history.idle_moves, ply: 0 };
        let mut found = Found { choice, value: 0, depth: 0, exact: false };
        for depth in 1..=max_depth {
            let is_finished =
                self.deepen(&root, &mut candidates, depth, &mut found, budget).is_some();
            // A quicker win may lie on a line that was cut short, so look a little past this one.
            found.exact = VICTORY - found.value.abs() + 4 <= depth.into();
            if !is_finished || found.exact {
                break;
            }
        }
        Some(Found { value: in_shared_units(found.value), ..found })
    }

    /// Keeps the best candidate at the front and in `found`, so that half a round still counts.
    fn deepen(
        &mut self,
        root: &Node,
        candidates: &mut [Candidate],
        depth: u8,
        found: &mut Found<Move>,
        budget: &mut Budget,
    ) -> Option<()> {
        let mut best = -2 * VICTORY;
        for index in 0..candidates.len() {
            let Candidate { choice, bias } = candidates[index];
            let (child, window) = (root.after(choice), ((best - bias).max(-VICTORY), VICTORY));
            let rest = i32::from(depth) - 1;
            let value = if index == 0 {
                -self.value(&child, rest, (-VICTORY, VICTORY), budget)?
            } else {
                let reduction = i32::from(index > 1 && rest > 3);
                self.challenge(&child, rest, reduction, window, budget)?
            };
            // Wins are told apart by their length alone.
            let biased = if value.abs() < DECIDED { value + bias } else { value };
            if biased > best {
                best = biased;
                candidates[..=index].rotate_right(1);
                *found = Found { choice, value, depth, exact: false };
            }
        }
        Some(())
    }
}

/// A win becomes [`WIN`], and more the sooner it comes.
fn in_shared_units(value: i32) -> i32 {
    if value.abs() < DECIDED { value } else { value + value.signum() * (WIN - DECIDED) }
}

/// How many moves the game lasts, if `value` is that of a win or a loss that a search has found.
#[cfg(any(feature = "train", test))]
pub fn moves_to_the_end(value: i32) -> Option<i32> {
    (value.abs() >= WIN).then(|| in_shared_units(VICTORY) - value.abs())
}
