//! Perfect play. A value is 0 for a draw, else 22 less the discs that the winner needs, and
//! negative if the side to move loses.
//!
//! The search only ever asks whether a position is worth at least some target, because a yes or no
//! is far cheaper than a number. A handful of such questions close in on the value.

use super::board::{self, Board, CELL_COUNT, CELLS, COLUMNS, ODD_ROWS};
use super::table::{Bound, Table};
use crate::game::Budget;

/// The centre is part of the most fours.
const CENTRE_FIRST: [u8; COLUMNS as usize] = [4, 3, 5, 2, 6, 1, 7];

/// The value of winning with the disc that is played when `discs` are on the board.
pub fn win_after(discs: u8) -> i32 {
    i32::from(CELL_COUNT / 2) - i32::from(discs / 2)
}

/// What was proved of a position: its value lies from `least` to `most`.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub least: i32,
    pub most: i32,
    /// A move that is worth at least `least`.
    pub column: u8,
}

/// Narrows the value of an unfinished game until it is exact, `nodes` are searched or the budget
/// is spent.
pub fn prove(board: Board, nodes: u64, budget: &mut Budget) -> Proof {
    let (landings, empty) = (board.landings(), board.empty());
    let settled = |value, choices| Proof { least: value, most: value, column: central(choices) };
    let wins = board::threats(board.ours, empty) & landings;
    if wins != 0 {
        return settled(win_after(board.discs), wins);
    }
    let dangers = board::threats(board.theirs, empty);
    let safe = safe_landings(board, dangers);
    if safe == 0 {
        // Block one threat at least: the opponent may not have seen the other.
        let blocks = dangers & landings;
        return settled(-win_after(board.discs + 1), if blocks == 0 { landings } else { blocks });
    }

    let (least, most) = limits(board);
    let mut proof = Proof { least, most, column: central(safe) };
    let mut solver = Solver { table: Table::new(), nodes_left: nodes, budget };
    while proof.least < proof.most {
        let target = proof.next_target();
        match solver.best_reply(board, safe, dangers, target) {
            Some((value, landing)) if value >= target => {
                (proof.least, proof.column) = (value, central(landing));
            }
            Some((value, _)) => proof.most = value,
            None => break,
        }
    }
    proof
}

impl Proof {
    /// Halves the range, but leans away from 0: a quick win or loss takes only a shallow search.
    fn next_target(&self) -> i32 {
        let middle = (self.least + self.most).div_euclid(2);
        1 + if middle <= 0 { middle.min(self.least / 2) } else { middle.max(self.most / 2) }
    }
}

/// The most central column that has one of `cells`.
fn central(cells: u64) -> u8 {
    let found = CENTRE_FIRST.into_iter().find(|&column| cells & board::column_cells(column) != 0);
    found.expect("there is a cell to choose")
}

/// The moves that do not lose at once, where `dangers` are the opponent's threats.
fn safe_landings(board: Board, dangers: u64) -> u64 {
    let landings = board.landings();
    let choices = match landings & dangers {
        0 => landings,
        block if block & (block - 1) == 0 => block,
        _ => 0,
    };
    choices & !(dangers >> 1)
}

/// The least and the most that a position can be worth, if neither side wins with its next disc.
fn limits(board: Board) -> (i32, i32) {
    (-win_after(board.discs + 3).max(0), win_after(board.discs + 2))
}

/// The most that Red, to move, can get if Yellow only follows; `None` if Red would beat that plan.
///
/// Yellow answers each disc on an odd row with the cell above it. The columns that are waiting on
/// an even row come in pairs, and Yellow answers a disc in one of them with a disc in another.
fn most_against_following(board: Board, dangers: u64) -> Option<i32> {
    let claimed = board.empty() & !ODD_ROWS & !board.landings();
    // The game ends before Red gets a cell above a threat that Yellow has claimed.
    let just_above = (dangers & claimed) << 1 & CELLS;
    let reachable = board.empty() & !(claimed | just_above | just_above << 2);
    if board::has_four(board.ours | reachable) {
        return None;
    }
    Some(if board::has_four(board.theirs | claimed) { -1 } else { 0 })
}

/// A move, with what was learned of it when the moves were put in order.
#[derive(Clone, Copy, Default)]
struct Candidate {
    landing: u64,
    /// The mover's threats after it.
    threats: u64,
    /// The key of the position after it.
    key: u64,
    promise: u32,
}

struct Solver<'a, 'clock> {
    table: Table,
    nodes_left: u64,
    budget: &'a mut Budget<'clock>,
}

impl Solver<'_, '_> {
    /// Tests a position where the mover cannot win at once. A result that reaches `target` is a
    /// lower bound on the value, and any other is an upper bound.
    fn test(&mut self, board: Board, key: u64, dangers: u64, target: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        self.budget.spend()?;
        let safe = safe_landings(board, dangers);
        if safe == 0 {
            return Some(-win_after(board.discs + 1));
        }
        let (least, most) = limits(board);
        if least >= target {
            return Some(least);
        } else if most < target {
            return Some(most);
        }
        if board.reds_turn()
            && target >= 0
            && let Some(most) = most_against_following(board, dangers)
            && most < target
        {
            return Some(most);
        }
        match self.table.get(key) {
            Some(Bound::AtLeast(least)) if least >= target => return Some(least),
            Some(Bound::AtMost(most)) if most < target => return Some(most),
            _ => {}
        }

        let (value, _) = self.best_reply(board, safe, dangers, target)?;
        let bound = if value >= target { Bound::AtLeast(value) } else { Bound::AtMost(value) };
        self.table.put(key, bound);
        Some(value)
    }

    /// Tries the `safe` moves until one reaches `target`. Gives a bound as `test` does, and the move.
    fn best_reply(
        &mut self,
        board: Board,
        safe: u64,
        dangers: u64,
        target: i32,
    ) -> Option<(i32, u64)> {
        let mut candidates = [Candidate::default(); COLUMNS as usize];
        let candidates = order(board, safe, dangers, &mut candidates);

        // A look in the table for every move may save searching any.
        for candidate in candidates {
            if let Some(Bound::AtMost(most)) = self.table.get(candidate.key)
                && -most >= target
            {
                return Some((-most, candidate.landing));
            }
        }

        let mut best = (i32::MIN, 0);
        for &Candidate { landing, threats, key, .. } in candidates {
            let value = -self.test(board.after(landing), key, threats, 1 - target)?;
            if value > best.0 {
                best = (value, landing);
            }
            if value >= target {
                break;
            }
        }
        Some(best)
    }
}

/// Lists the `safe` moves in `slots`, those that make the most threats first.
fn order(board: Board, safe: u64, dangers: u64, slots: &mut [Candidate]) -> &[Candidate] {
    let mut count = 0;
    for column in CENTRE_FIRST {
        let landing = safe & board::column_cells(column);
        if landing == 0 {
            continue;
        }
        let next = board.after(landing);
        let threats = board::threats(next.theirs, next.empty());
        // A threat just above one of the opponent's comes too late.
        let promise = (threats & !(dangers << 1)).count_ones();
        let mut place = count;
        while place > 0 && slots[place - 1].promise < promise {
            slots[place] = slots[place - 1];
            place -= 1;
        }
        slots[place] = Candidate { landing, threats, key: next.shared_key(), promise };
        count += 1;
    }
    &slots[..count]
}
