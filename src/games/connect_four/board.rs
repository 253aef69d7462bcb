//! The discs as sets of bits. Each column is one byte, filled from its lowest bit:
//!
//! ```text
//! 5 13 21 29 37 45 53
//! .  .  .  .  .  .  .
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48
//! ```
//!
//! The spare bits above each column keep a line from running on into the next.

use crate::games::bits;

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
pub const CELL_COUNT: u8 = COLUMNS * ROWS;

pub const BOTTOM_ROW: u64 = 0x01_0101_0101_0101;
pub const CELLS: u64 = BOTTOM_ROW * 0b11_1111;
/// Rows 1, 3 and 5, as the players count. When columns fill in turn, these go to Red.
pub const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;

/// How many bits apart the cells of a line are: up, falling, across and rising.
pub const STEPS: [u8; 4] = [1, 7, 8, 9];

/// Columns and rows count from 1, as the players do.
pub const fn cell(column: u8, row: u8) -> u8 {
    (column - 1) * 8 + (row - 1)
}

pub const fn column_and_row(cell: u8) -> (u8, u8) {
    (cell / 8 + 1, cell % 8 + 1)
}

pub const fn column_cells(column: u8) -> u64 {
    0b11_1111 << cell(column, 1)
}

/// The cells as they are read: in rows from the top.
pub fn rows() -> impl Iterator<Item = impl Iterator<Item = u8>> {
    (0..ROWS).rev().map(|height| bits::cells(BOTTOM_ROW << height))
}

fn mirror(set: u64) -> u64 {
    set.swap_bytes() >> 8
}

/// The first cell of each four along `step` that lies wholly in `set`.
#[inline(always)]
pub fn fours(set: u64, step: u8) -> u64 {
    let pairs = set & set >> step;
    pairs & pairs >> (2 * step)
}

/// All the cells of the fours that begin at `firsts`.
#[inline(always)]
pub fn spread(firsts: u64, step: u8) -> u64 {
    let pairs = firsts | firsts << step;
    pairs | pairs << (2 * step)
}

/// Joins what `find` gives in each direction. Written out, so that every shift is by a constant
/// even in a build for size.
#[inline(always)]
fn all_ways(find: impl Fn(u8) -> u64) -> u64 {
    find(STEPS[0]) | find(STEPS[1]) | find(STEPS[2]) | find(STEPS[3])
}

pub fn has_four(set: u64) -> bool {
    all_ways(|step| fours(set, step)) != 0
}

/// The cells of `set` that are part of a four in it.
pub fn in_fours(set: u64) -> u64 {
    all_ways(|step| spread(fours(set, step), step))
}

/// The cells of `empty` that would give `discs` a four, whether or not they can be played yet.
#[inline(always)]
pub fn threats(discs: u64, empty: u64) -> u64 {
    let completing = |step: u8| {
        let two_before = discs << step & discs << (2 * step);
        let two_after = discs >> step & discs >> (2 * step);
        two_before & (discs << (3 * step) | discs >> step)
            | two_after & (discs >> (3 * step) | discs << step)
    };
    all_ways(completing) & empty
}

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Board {
    pub ours: u64,
    pub theirs: u64,
    pub discs: u8,
}

impl Board {
    pub fn filled(self) -> u64 {
        self.ours | self.theirs
    }

    pub fn empty(self) -> u64 {
        CELLS & !self.filled()
    }

    /// Where a disc would land in each column. Adding 1 to a column carries up to that cell.
    pub fn landings(self) -> u64 {
        (self.filled() + BOTTOM_ROW) & CELLS
    }

    /// The set of the one cell where a disc would land; empty if the column is full.
    pub fn landing(self, column: u8) -> u64 {
        self.landings() & column_cells(column)
    }

    pub fn after(self, landing: u64) -> Self {
        Self { ours: self.theirs, theirs: self.ours | landing, discs: self.discs + 1 }
    }

    /// The position after a disc in `column`, if there is such a column and it has room.
    pub fn play(self, column: u8) -> Option<Self> {
        let landing = (1..=COLUMNS).contains(&column).then(|| self.landing(column))?;
        (landing != 0).then(|| self.after(landing))
    }

    pub fn mirrored(self) -> Self {
        Self { ours: mirror(self.ours), theirs: mirror(self.theirs), ..self }
    }

    pub fn is_lost(self) -> bool {
        has_four(self.theirs)
    }

    pub fn is_over(self) -> bool {
        self.discs == CELL_COUNT || self.is_lost()
    }

    pub fn reds_turn(self) -> bool {
        self.discs.is_multiple_of(2)
    }

    /// Different for every position: in each column our discs, under a bit that shows its height.
    pub fn key(self) -> u64 {
        (self.filled() + BOTTOM_ROW) | self.ours
    }

    /// A key that is shared by mirror images, and by positions that differ only in the colour of
    /// discs that no longer matter. Those of the opponent's are counted as ours.
    #[inline(always)]
    pub fn shared_key(self) -> u64 {
        let empty = self.empty();
        let attacking = self.theirs & in_fours(self.theirs | empty);
        let unblocked = CELLS & !attacking;
        let blocking =
            all_ways(|step| spread(fours(unblocked, step) & !fours(self.filled(), step), step));
        let key = self.key() | self.theirs & !(attacking | blocking);
        key.min(mirror(key))
    }
}
