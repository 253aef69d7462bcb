//! One deduction, as plain data: what it rests on, and what follows.

use super::{Candidate, Candidates, Link};
use crate::games::sudoku::grid::{self, Cell, Cells, Digit, Digits, House};

/// How a pattern works, with whatever its explanation needs beyond the [`Pattern`] itself.
pub enum Technique {
    HiddenSingle,
    /// It `is_direct` if the digits on the grid are enough, with no candidate ruled out first.
    NakedSingle {
        is_direct: bool,
    },
    Trial {
        is_unique: bool,
        others: Digits,
    },
    LockedCandidates {
        within: House,
    },
    NakedSubset {
        house: House,
    },
    HiddenSubset,
    /// The lines that cross the pattern's own are counted from 0, one bit each.
    Fish {
        crossing: u16,
    },
    /// Whichever of its `options` the pivot takes, one of the `holders` is the `shared` digit.
    Wing {
        pivot: Cell,
        options: Digits,
        holders: Cells,
        shared: Digits,
    },
    WWing {
        wings: Cells,
        digit: Digit,
    },
    /// Solvers number the kinds of it 1, 2 and 4. In the last two, one corner must be `needed`.
    UniqueRectangle {
        kind: u8,
        pair: Digits,
        needed: Digits,
    },
    Chain(Vec<Link>),
}

/// What a technique has spotted.
pub struct Pattern {
    pub technique: Technique,
    /// The pattern is made of the candidates for `digits` in `cells`, or of a chain's links.
    pub cells: Cells,
    pub digits: Digits,
    /// One bit for each house in which those digits have no other place.
    pub houses: u32,
}

pub struct Step {
    pub pattern: Pattern,
    pub placed: Option<Candidate>,
    pub ruled_out: Vec<Candidate>,
}

impl Pattern {
    /// The step that places the pattern's one candidate.
    pub fn place(self) -> Step {
        let placed = Candidate { cell: grid::first(self.cells), digit: grid::lowest(self.digits) };
        Step { pattern: self, placed: Some(placed), ruled_out: Vec::new() }
    }

    /// The step that rules out `digits` in `cells`, if any of them is still there.
    pub fn rule_out(self, board: &Candidates, cells: Cells, digits: Digits) -> Option<Step> {
        let ruled_out = board.among(cells, digits);
        (!ruled_out.is_empty()).then_some(Step { pattern: self, placed: None, ruled_out })
    }
}
