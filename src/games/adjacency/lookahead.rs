//! Alpha-beta over sets of empty cells, for games to a full board that are too long to solve.
//!
//! Like the solver it ignores colours, so all orders of the same moves meet in its table. A set's
//! value is the mover's margin over the open cells, in hundredths of a mark.

use super::board::Board;
use super::outlook::Outlook;
use crate::contracts::{Budget, Random};
use crate::games::bits;
use crate::search::Found;

const INFINITY: i32 = i16::MAX as i32;

/// These depths take under a millisecond, so they are searched whatever the budget.
const FREE_DEPTH: u8 = 3;

/// The table takes 4 MB at most.
const MOST_INDEX_BITS: u32 = 18;

/// Searches one move deeper at a time, until `max_depth` or the end of the budget, which pays a
/// node for each set whose moves are tried. Chance decides between equals. `None` on a full board.
pub fn search(
    board: Board,
    empty: u64,
    max_depth: u8,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Found<u8>> {
    let mut cells: Vec<u8> = bits::cells(empty).collect();
    random.shuffle(&mut cells);
    let mut found = Found { choice: *cells.first()?, value: 0, depth: 0, exact: false };
    let mut searcher = Searcher::new(board, max_depth);
    let free = &mut Budget::unlimited();

    while found.depth < max_depth && !found.exact {
        let depth = found.depth + 1;
        let mut best = -INFINITY;
        for index in 0..cells.len() {
            let line = Line { empty, depth, alpha: best, beta: INFINITY };
            let tried = if depth <= FREE_DEPTH {
                searcher.try_move(line, cells[index], index == 0, free)
            } else {
                searcher.try_move(line, cells[index], index == 0, budget)
            };
            let Some(value) = tried else { return Some(found) };
            // The former best goes first, so a move that beats it is good even if time runs out.
            if value > best {
                (best, found.choice, found.value) = (value, cells[index], value);
                cells[..=index].rotate_right(1);
            }
        }
        (found.depth, found.exact) = (depth, usize::from(depth) == cells.len());
    }
    Some(found)
}

/// A set to search, how deep, and the values between which the answer matters.
#[derive(Clone, Copy)]
struct Line {
    empty: u64,
    depth: u8,
    alpha: i32,
    beta: i32,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    empty: u64,
    at_least: i16,
    at_most: i16,
    depth: u8,
    best: u8,
}

struct Searcher {
    board: Board,
    reaches: [u64; 64],
    table: Vec<Entry>,
}

impl Searcher {
    fn new(board: Board, max_depth: u8) -> Self {
        let index_bits = (4 + 2 * u32::from(max_depth)).min(MOST_INDEX_BITS);
        Self { board, reaches: board.reaches(), table: vec![Entry::default(); 1 << index_bits] }
    }

    /// A move's value for its player. After the first move, a null window is the cheap way to
    /// show that it is no better.
    #[inline]
    fn try_move(
        &mut self,
        line: Line,
        cell: u8,
        is_first: bool,
        budget: &mut Budget,
    ) -> Option<i32> {
        let gain = Outlook::new(self.board, line.empty).gain(self.reaches[usize::from(cell)]);
        let (empty, depth) = (line.empty ^ bits::only(cell), line.depth - 1);
        if depth == 0 {
            return Some(gain - Outlook::new(self.board, empty).estimate(&self.reaches));
        }
        let reply = Line { empty, depth, alpha: gain - line.beta, beta: gain - line.alpha };
        if !is_first && line.alpha + 1 < line.beta {
            let value = gain - self.value(Line { alpha: reply.beta - 1, ..reply }, budget)?;
            if value <= line.alpha || value >= line.beta {
                return Some(value);
            }
        }
        Some(gain - self.value(reply, budget)?)
    }

    fn value(&mut self, line: Line, budget: &mut Budget) -> Option<i32> {
        let Line { empty, depth, alpha, beta } = line;
        let slot = self.slot(empty);
        let known = Some(self.table[slot]).filter(|entry| entry.empty == empty);
        let (at_least, at_most) = known
            .filter(|entry| entry.depth == depth)
            .map_or((-INFINITY, INFINITY), |entry| (entry.at_least.into(), entry.at_most.into()));
        if at_least >= beta || at_least == at_most {
            return Some(at_least);
        }
        if at_most <= alpha {
            return Some(at_most);
        }

        budget.spend()?;
        let mut moves = self.moves(empty, known.map(|entry| entry.best));
        let (mut best, mut value) = (0, -INFINITY);
        while value < beta
            && let Some(cell) = moves.take_most_promising()
        {
            let narrowed = Line { alpha: alpha.max(value), ..line };
            let tried = self.try_move(narrowed, cell, value == -INFINITY, budget)?;
            if tried > value {
                (best, value) = (cell, tried);
            }
        }

        let at_least = if value > alpha { value } else { at_least } as i16;
        let at_most = if value < beta { value } else { at_most } as i16;
        self.table[slot] = Entry { empty, at_least, at_most, depth, best };
        Some(value)
    }

    fn slot(&self, empty: u64) -> usize {
        (empty.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.table.len().ilog2())) as usize
    }

    /// The best move of last time goes first.
    #[inline]
    fn moves(&self, empty: u64, former_best: Option<u8>) -> Moves {
        let outlook = Outlook::new(self.board, empty);
        let mut moves = Moves { ranked: [0; 64], count: empty.count_ones() as usize };
        for (ranked, cell) in moves.ranked.iter_mut().zip(bits::cells(empty)) {
            let promise = outlook.promise(self.reaches[usize::from(cell)]);
            let promise = if former_best == Some(cell) { INFINITY } else { promise };
            *ranked = promise << 8 | i32::from(cell);
        }
        moves
    }
}

/// The moves still to try: each is a cell in the lowest byte, with its promise above.
struct Moves {
    ranked: [i32; 64],
    count: usize,
}

impl Moves {
    /// Picking one at a time beats sorting, because most sets are cut after a move or two.
    #[inline]
    fn take_most_promising(&mut self) -> Option<u8> {
        let ranked = &mut self.ranked[..self.count];
        let best = ranked.iter().copied().max()?;
        let index = ranked.iter().position(|&ranked| ranked == best)?;
        self.count -= 1;
        ranked[index] = ranked[self.count];
        Some(best as u8)
    }
}
