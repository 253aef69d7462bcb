//! Strong links, of which chains are made: two claims that cannot both be false.

use super::Candidates;
use crate::games::sudoku::grid::{
    self, Cells, Digit, Digits, FIRST_BOX, HOUSES, House, bit, members, only,
};

/// That one of `cells` holds `digit`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub digit: Digit,
    pub cells: Cells,
    /// The cells that see all of `cells`.
    pub seen: Cells,
}

impl Claim {
    #[inline(never)]
    fn new(digit: Digit, cells: Cells) -> Self {
        Self { digit, cells, seen: grid::common_peers(cells) }
    }

    pub fn is_single(&self) -> bool {
        self.cells & (self.cells - 1) == 0
    }

    /// Whether the two cannot both be true: a weak link.
    pub fn excludes(&self, other: &Self) -> bool {
        match self.digit == other.digit {
            true => other.cells & !self.seen == 0,
            false => self.cells == other.cells && self.is_single(),
        }
    }

    /// The cells and digits that are excluded whichever of the two is true.
    pub fn excluded_with(&self, other: &Self) -> Option<(Cells, Digits)> {
        if self.digit == other.digit {
            Some((self.seen & other.seen, bit(self.digit)))
        } else if !self.is_single() {
            None
        } else if self.cells == other.cells {
            Some((self.cells, grid::ALL_DIGITS ^ bit(self.digit) ^ bit(other.digit)))
        } else {
            (self.cells & other.seen != 0).then_some((self.cells, bit(other.digit)))
        }
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: Claim,
    pub to: Claim,
    /// The house that has no other place for the digit; `None` for the two candidates of a cell.
    pub house: Option<House>,
}

impl Link {
    fn new(from: (Digit, Cells), to: (Digit, Cells), house: Option<House>) -> Self {
        Self { from: Claim::new(from.0, from.1), to: Claim::new(to.0, to.1), house }
    }
}

pub fn add_from_cells(links: &mut Vec<Link>, board: &Candidates) {
    for cell in members(board.with_options(2)) {
        for digit in grid::digits(board.options(cell)) {
            let other = grid::lowest(board.options(cell) ^ bit(digit));
            links.push(Link::new((digit, only(cell)), (other, only(cell)), None));
        }
    }
}

/// Wherever a digit's places in a house fall into two parts, each of one cell or within both a
/// line and a box.
pub fn add_from_houses(links: &mut Vec<Link>, board: &Candidates, digit: Digit) {
    let earlier = links.len();
    for (house, cells) in HOUSES.iter().enumerate() {
        let places = board.places(digit) & cells;
        let crossing = if house < FIRST_BOX { &HOUSES[FIRST_BOX..] } else { &HOUSES[..FIRST_BOX] };
        for part in crossing.iter().map(|other| places & other) {
            let rest = places ^ part;
            let is_known = |link: &Link| link.from.cells == part && link.to.cells == rest;
            if part != 0
                && rest != 0
                && crossing.iter().any(|other| rest & !other == 0)
                && !links[earlier..].iter().any(is_known)
            {
                links.push(Link::new((digit, part), (digit, rest), Some(house)));
                links.push(Link::new((digit, rest), (digit, part), Some(house)));
            }
        }
    }
}
