//! A triad is the three cells that a box shares with a row or a column. It holds three digits.

use super::boxes::{self, Boxes, fill_occupied, without_lowest};

/// Whether triads lie along rows, and so link the boxes of a band, or down columns, in a stack.
#[derive(Clone, Copy)]
pub enum Direction {
    Across,
    Down,
}

/// The digits that may lie in each box's first, second and third triad of one direction.
#[derive(Clone, Copy)]
pub struct Triads(pub [Boxes; 3]);

impl Triads {
    pub const FULL: Self = Self([boxes::FULL; 3]);
    pub const EMPTY: Self = Self([Boxes::ZERO; 3]);

    /// Works out each triad from its own number and those of the two others in its box.
    #[inline]
    fn each(triad: impl Fn(usize, usize, usize) -> Boxes) -> Self {
        Self([triad(0, 1, 2), triad(1, 2, 0), triad(2, 0, 1)])
    }

    #[inline]
    pub fn in_any(self) -> Boxes {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline]
    pub fn in_several(self) -> Boxes {
        self.0[0] & self.0[1] | (self.0[0] | self.0[1]) & self.0[2]
    }

    #[inline]
    pub fn in_all(self) -> Boxes {
        self.0[0] & self.0[1] & self.0[2]
    }

    #[inline]
    pub fn difference(self, other: Self) -> Boxes {
        Self::each(|own, _, _| self.0[own] ^ other.0[own]).in_any()
    }

    /// Drops the digits that another triad of the same box has `taken`.
    #[inline]
    pub fn without_rivals(self, taken: Self) -> Self {
        Self::each(|own, next, last| self.0[own] & !(taken.0[next] | taken.0[last]))
    }

    /// The digits that have no other triad in their box.
    #[inline]
    pub fn certain(self) -> Self {
        self.without_rivals(self)
    }

    /// A triad that is `certain` of three digits has no room for others.
    #[inline]
    pub fn without_surplus(self, certain: Self) -> Self {
        Self::each(|own, _, _| {
            let is_full = fill_occupied(without_lowest(without_lowest(certain.0[own])));
            self.0[own] & (certain.0[own] | !is_full)
        })
    }

    /// A digit can use a triad only if the other two boxes have it in the other two lines, one way
    /// round or the other.
    #[inline]
    pub fn usable(self, direction: Direction) -> Self {
        let neighbours = |line: usize| match direction {
            Direction::Across => boxes::beside(self.0[line]),
            Direction::Down => boxes::above_and_below(self.0[line]),
        };
        let lines = [neighbours(0), neighbours(1), neighbours(2)];
        Self::each(|own, next, last| {
            self.0[own] & (lines[next][0] & lines[last][1] | lines[next][1] & lines[last][0])
        })
    }
}
