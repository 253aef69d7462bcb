//! The discs as two sets of bits. Cell 0 is a1 at the top left, 7 is h1 and 63 is h8.

use crate::games::bits;

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;
pub const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;

/// The cells in or next to `set`.
pub fn around(set: u64) -> u64 {
    let wide = set | (set & !COLUMN_H) << 1 | (set & !COLUMN_A) >> 1;
    wide | wide << 8 | wide >> 8
}

/// One of the four ways in which a line can run. Its methods are always inlined, so that their
/// shifts are by constants even in the wasm, which is built for size.
#[derive(Clone, Copy)]
struct Axis {
    /// How many bits apart its cells are.
    step: u8,
    /// The cells with a neighbour on both sides. Only these can be trapped, and keeping to them
    /// stops a shift from wrapping round the board.
    inner: u64,
    /// The seven steps forwards from cell 0.
    ray: u64,
}

const ACROSS: Axis = Axis::new(1, INNER_COLUMNS);
const DOWN: Axis = Axis::new(8, INNER_ROWS);
const DOWN_LEFT: Axis = Axis::new(7, INNER_COLUMNS & INNER_ROWS);
const DOWN_RIGHT: Axis = Axis::new(9, INNER_COLUMNS & INNER_ROWS);

impl Axis {
    const fn new(step: u8, inner: u64) -> Self {
        let mut ray = 0;
        let mut distance = 1;
        while distance < 8 {
            ray |= bits::only(step * distance);
            distance += 1;
        }
        Self { step, inner, ray }
    }

    /// The unbroken runs of `through` that lead forwards from `seeds`, and those that lead back.
    #[inline(always)]
    fn runs(self, seeds: u64, through: u64) -> (u64, u64) {
        let step = self.step;
        let through = through & self.inner;
        let mut forwards = through & seeds << step;
        let mut back = through & seeds >> step;
        forwards |= through & forwards << step;
        back |= through & back >> step;
        // A run is six long at most, so two double steps finish it.
        let pairs = through & through << step;
        for _ in 0..2 {
            forwards |= pairs & forwards << (2 * step);
            back |= pairs >> step & back >> (2 * step);
        }
        (forwards, back)
    }

    /// The cells just past a run of their discs that begins at one of ours.
    #[inline(always)]
    fn landings(self, board: Board) -> u64 {
        let (forwards, back) = self.runs(board.ours, board.theirs);
        forwards << self.step | back >> self.step
    }

    /// Each way from `cell`, their discs flip if the first cell that is not theirs is ours.
    #[inline(always)]
    fn flips(self, board: Board, cell: u8) -> u64 {
        let stops = !(board.theirs & self.inner);
        let ahead = self.ray << cell;
        let behind = self.ray.reverse_bits() >> (63 - cell);
        let stops_ahead = stops & ahead;
        let stops_behind = stops & behind;
        let lowest = stops_ahead & stops_ahead.wrapping_neg();
        let highest = stops_behind & 1 << (stops_behind | 1).ilog2();
        let below_lowest = (lowest & board.ours).saturating_sub(1);
        let above_highest = (highest & board.ours).wrapping_neg() << 1;
        ahead & below_lowest | behind & above_highest
    }

    /// The cells that have neighbours on both sides, on a line where a move can still be made.
    #[inline(always)]
    fn exposed(self, empty: u64) -> u64 {
        let (forwards, back) = self.runs(empty, u64::MAX);
        forwards | back
    }

    #[inline(always)]
    fn beside(self, set: u64) -> u64 {
        set << self.step | set >> self.step
    }
}

/// The discs as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub ours: u64,
    pub theirs: u64,
}

impl Board {
    /// Black, to move, on e4 and d5; White on d4 and e5.
    pub const OPENING: Self = Self { ours: 0x0000_0008_1000_0000, theirs: 0x0000_0010_0800_0000 };

    pub fn empty(self) -> u64 {
        !(self.ours | self.theirs)
    }

    /// The cells where we can play.
    pub fn moves(self) -> u64 {
        let straight = ACROSS.landings(self) | DOWN.landings(self);
        (straight | DOWN_LEFT.landings(self) | DOWN_RIGHT.landings(self)) & self.empty()
    }

    /// The discs that ours on the empty `cell` would turn over.
    pub fn flips(self, cell: u8) -> u64 {
        let straight = ACROSS.flips(self, cell) | DOWN.flips(self, cell);
        straight | DOWN_LEFT.flips(self, cell) | DOWN_RIGHT.flips(self, cell)
    }

    /// The board that the opponent sees after our move.
    pub fn after(self, cell: u8) -> Self {
        self.after_flipping(cell, self.flips(cell))
    }

    pub fn after_flipping(self, cell: u8, flips: u64) -> Self {
        Self { ours: self.theirs ^ flips, theirs: self.ours | flips | bits::only(cell) }
    }

    /// The same discs, as the opponent sees them.
    pub fn passed(self) -> Self {
        Self { ours: self.theirs, theirs: self.ours }
    }

    pub fn is_over(self) -> bool {
        self.moves() == 0 && self.passed().moves() == 0
    }

    /// Our lead in a finished game, with the empty cells counted for the winner.
    pub fn final_margin(self) -> i32 {
        let margin = bits::margin(self.ours, self.theirs);
        margin + margin.signum() * self.empty().count_ones() as i32
    }

    /// Discs of ours that can never flip, though not always all of them. A disc is safe along an
    /// axis if it is at the edge, on a full line, or beside a stable disc of its own colour.
    pub fn stable(self) -> u64 {
        let empty = self.empty();
        let across = ACROSS.exposed(empty);
        let down = DOWN.exposed(empty);
        let down_left = DOWN_LEFT.exposed(empty);
        let down_right = DOWN_RIGHT.exposed(empty);
        let mut stable = 0;
        loop {
            let at_risk = across & !ACROSS.beside(stable)
                | down & !DOWN.beside(stable)
                | down_left & !DOWN_LEFT.beside(stable)
                | down_right & !DOWN_RIGHT.beside(stable);
            if self.ours & !at_risk == stable {
                return stable;
            }
            stable = self.ours & !at_risk;
        }
    }

    pub fn key(self) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9fb2_1c65_1e98_df25);
        mix(mix(mix(self.ours)) ^ self.theirs)
    }
}
