//! A board with the number of each group of cells, which a move changes only a little.

use std::array::from_fn;

use wide::i16x8;

use super::shapes::{COUNTS, GROUPS, LANES, LAYOUT};
use crate::games::bits;
use crate::games::othello::board::Board;
use crate::games::othello::lines;

type Numbers = [i16x8; LANES / 8];

static DIGITS: [[i16; LANES]; 64] = LAYOUT.digits;

#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    numbers: Numbers,
}

#[inline(always)]
fn digits(cell: u8) -> Numbers {
    bytemuck::cast(DIGITS[usize::from(cell % 64)])
}

#[inline(always)]
fn sum_of_digits(cells: u64) -> Numbers {
    bits::cells(cells)
        .map(digits)
        .fold(Numbers::default(), |sum, more| from_fn(|lane| sum[lane] + more[lane]))
}

impl Node {
    pub fn new(board: Board) -> Self {
        let ours = sum_of_digits(board.ours);
        let theirs = sum_of_digits(board.theirs);
        Self { board, numbers: from_fn(|lane| ours[lane] - theirs[lane]) }
    }

    #[inline(always)]
    pub fn after(&self, cell: u8) -> Self {
        let flips = lines::flips(self.board, cell);
        let placed = digits(cell);
        let flipped = sum_of_digits(flips);
        Self {
            board: self.board.after_flipping(cell, flips),
            numbers: from_fn(|lane| {
                -(self.numbers[lane] + placed[lane] + flipped[lane] + flipped[lane])
            }),
        }
    }

    pub fn passed(&self) -> Self {
        Self { board: self.board.passed(), numbers: self.numbers.map(|numbers| -numbers) }
    }

    /// The table's entry for each group of cells.
    #[inline(always)]
    pub fn group_entries(&self) -> impl Iterator<Item = isize> {
        let numbers: &[i16; LANES] = bytemuck::cast_ref(&self.numbers);
        (0..GROUPS).map(|group| LAYOUT.centres[group] as isize + isize::from(numbers[group]))
    }

    /// Its entries for the counts, given our moves and theirs.
    #[inline(always)]
    pub fn count_entries(&self, [ours, theirs]: [u64; 2]) -> [usize; 3] {
        let counted = [ours, theirs, self.board.empty()];
        from_fn(|index| COUNTS[index] + counted[index].count_ones() as usize)
    }
}
