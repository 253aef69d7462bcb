//! The exact length of every ending with a few kings and no men, by retrograde analysis. The tables
//! are far too large to ship, but a network that has learned from them is not.

use std::collections::BTreeMap;

use wide::u8x16;

use super::king_sets::{self, KingSets};
use super::sample::{Sample, discount};
use super::starts;
use crate::contracts::{Random, Side};
use crate::games::bits;
use crate::games::checkers::board::Board;

/// The kings of the larger army and the smaller. Each comes after those that a capture leads to.
pub const ENDINGS: [[usize; 2]; 9] =
    [[1, 1], [2, 1], [2, 2], [3, 1], [3, 2], [4, 1], [3, 3], [4, 2], [4, 3]];

/// The moves that are left with best play: odd if the mover wins, and even if it loses.
type Length = u8;
const DRAWN: Length = Length::MAX;

#[derive(Default)]
pub struct KingEndings {
    /// By the kings of the mover and of the opponent.
    tables: BTreeMap<[usize; 2], Table>,
}

struct Table {
    ours: KingSets,
    theirs: KingSets,
    lengths: Vec<Length>,
    /// For each undecided board, its steps that are not yet known to lose. 0 for any other.
    hopes: Vec<u8>,
}

impl Table {
    /// The larger army comes first whoever moves, so that a step leads to memory that is close by.
    fn index(&self, ours: usize, theirs: usize) -> usize {
        let rows = self.ours.sets.len();
        let columns = self.theirs.sets.len();
        if rows >= columns { ours * columns + theirs } else { theirs * rows + ours }
    }

    fn places(&self, index: usize) -> (usize, usize) {
        let rows = self.ours.sets.len();
        let columns = self.theirs.sets.len();
        if rows >= columns {
            (index / columns, index % columns)
        } else {
            (index % rows, index / rows)
        }
    }

    fn places_of_length(&self, length: Length) -> Vec<(usize, usize)> {
        let mut places = Vec::new();
        for (chunk, &lengths) in self.lengths.as_chunks().0.iter().enumerate() {
            let matches = u8x16::new(lengths).simd_eq(u8x16::splat(length)).to_bitmask();
            places.extend(
                bits::cells(matches.into()).map(|lane| self.places(16 * chunk + usize::from(lane))),
            );
        }
        places
    }

    /// Passes on a `length` to each board from which one step makes these sets of kings.
    fn step_back(&mut self, stepped: usize, theirs: usize, length: Length) {
        for &ours in &self.ours.neighbours[stepped] {
            let index = self.index(ours, theirs);
            if self.hopes[index] > 0 {
                self.hopes[index] = if is_win(length) { self.hopes[index] - 1 } else { 0 };
                if self.hopes[index] == 0 {
                    self.lengths[index] = length + 1;
                }
            }
        }
    }
}

impl KingEndings {
    /// Solves the next of [`ENDINGS`], working back from its shortest games to its longest.
    pub fn solve(&mut self, [more, fewer]: [usize; 2]) {
        let mut turns = vec![[more, fewer], [fewer, more]];
        turns.dedup();
        let mut longest = 0;
        for &kings in &turns {
            let table = self.forced_results(kings);
            longest =
                table.lengths.iter().fold(longest, |longest, &length| longest.max(length % DRAWN));
            self.tables.insert(kings, table);
        }
        let mut length = 0;
        while length <= longest {
            for &[ours, theirs] in &turns {
                let decided = self.tables[&[ours, theirs]].places_of_length(length);
                let earlier = self.tables.get_mut(&[theirs, ours]).expect("both turns are there");
                for (mover, stepped) in decided {
                    earlier.step_back(stepped, mover, length);
                    longest = longest.max(length + 1);
                }
            }
            length += 1;
        }
    }

    /// A table in which only the boards with a capture, or with no move, are decided.
    fn forced_results(&self, kings: [usize; 2]) -> Table {
        let [ours, theirs] = kings.map(KingSets::of);
        let size = ours.sets.len() * theirs.sets.len();
        let mut table = Table { ours, theirs, lengths: vec![DRAWN; size], hopes: vec![0; size] };
        let mut moves = Vec::new();
        for index in 0..size {
            let (ours, theirs) = table.places(index);
            let pieces = [table.ours.sets[ours], table.theirs.sets[theirs]];
            let board = Board { pieces, kings: pieces[0] | pieces[1], to_move: Side::First };
            if pieces[0] & pieces[1] != 0 {
                continue;
            }
            if board.jumpers() == 0 && board.can_move() {
                table.hopes[index] = board.count_steps() as u8;
            } else {
                moves.clear();
                board.list_moves(&mut moves);
                let lengths = moves.iter().map(|&capture| self.length(&board.after(capture)));
                let best = lengths.min_by_key(|&length| preference(length));
                table.lengths[index] = best.map_or(0, |length| length.saturating_add(1));
            }
        }
        table
    }

    pub fn length(&self, board: &Board) -> Length {
        let sides = [board.ours(), board.theirs()];
        let table = self.tables.get(&sides.map(|kings| kings.count_ones() as usize));
        let [ours, theirs] = sides.map(king_sets::place);
        table.map_or(0, |table| table.lengths[table.index(ours, theirs)])
    }

    /// Boards from games of best play, with the odd move made at random: a search has to judge
    /// both kinds. Boards drawn by lot would nearly all be quick wins over scattered kings.
    pub fn samples(&self, wanted: usize, random: &mut Random) -> Vec<Sample> {
        let mut samples = Vec::new();
        let mut moves = Vec::new();
        while samples.len() < wanted {
            // Each ending as often as the others, but for the two that take the most skill.
            let ending = *ENDINGS
                .get(random.below(24))
                .unwrap_or(&[[3, 2], [4, 3], [4, 3]][random.below(3)]);
            let mut board = starts::scattered(ending, 4, random);
            for _ in 0..24 {
                if board.jumpers() == 0 {
                    samples.push(Sample { board, value: value(self.length(&board)) });
                }
                moves.clear();
                board.list_moves(&mut moves);
                random.shuffle(&mut moves);
                // The stronger side errs more, or the other would seldom last to make a stand.
                let is_behind = board.ours().count_ones() < board.theirs().count_ones();
                let errs = random.below(if is_behind { 10 } else { 2 }) == 0;
                let boards = moves.iter().map(|&legal| board.after(legal));
                let considered = boards.take(if errs { 2 } else { usize::MAX });
                let Some(next) = considered.min_by_key(|next| preference(self.length(next))) else {
                    break;
                };
                board = next;
            }
        }
        samples
    }
}

fn is_win(length: Length) -> bool {
    length % 2 == 1
}

/// To the mover: a quick win is best, and a quick loss worst.
fn preference(length: Length) -> i32 {
    let speed = i32::from(DRAWN - length);
    if is_win(length) { speed } else { -speed }
}

fn value(length: Length) -> f32 {
    preference(length).signum() as f32 * discount(length.into())
}
