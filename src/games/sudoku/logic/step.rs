//! One deduction: what it rests on, what follows, and how to say so.

use super::{Candidate, Candidates};
use crate::games::sudoku::grid::{self, Cells, Digits, bit, only};
use crate::games::sudoku::words::Term::{AllCells, AnyDigit, Count, Text};
use crate::games::sudoku::words::{Term, append, phrase};

/// A sentence that named more cells than this would not fit under the board.
const MOST_CELLS_NAMED: usize = 3;

/// What a technique has spotted.
pub struct Pattern<'a> {
    pub technique: &'static str,
    /// The pattern is made of the candidates for `digits` in `cells`.
    pub cells: Cells,
    pub digits: Digits,
    /// One bit for each house in which those digits have no other place.
    pub houses: u32,
    /// Why it works: a [`phrase`] with no capital and no full stop.
    pub reason: &'a str,
    pub terms: &'a [Term<'a>],
}

pub struct Step {
    pub technique: &'static str,
    pub text: String,
    /// The candidates that make the pattern, and its houses.
    pub keys: Vec<Candidate>,
    pub houses: u32,
    /// In pairs: if the first of a pair is false, the second is true.
    pub chain: Vec<Candidate>,
    pub placed: Option<Candidate>,
    pub ruled_out: Vec<Candidate>,
}

impl Pattern<'_> {
    /// The step that places the pattern's one candidate.
    pub fn place(&self, board: &Candidates) -> Step {
        let mut step = self.step(board);
        step.placed = step.keys.first().copied();
        step
    }

    /// The step that rules out `digits` in `cells`, if any of them is still there.
    pub fn rule_out(&self, board: &Candidates, cells: Cells, digits: Digits) -> Option<Step> {
        let ruled_out = board.among(cells, digits);
        if ruled_out.is_empty() {
            return None;
        }
        let mut step = self.step(board);
        let (cells, digits) = extent(&ruled_out);
        let (sequel, subject) = match cells.count_ones() as usize {
            ..=MOST_CELLS_NAMED => (" So % cannot be %.", AllCells(cells)),
            many => (" So the % marked cells cannot be %.", Count(many)),
        };
        append(&mut step.text, sequel, &[subject, AnyDigit(digits)]);
        step.ruled_out = ruled_out;
        Some(step)
    }

    fn step(&self, board: &Candidates) -> Step {
        let Self { technique, houses, .. } = *self;
        let mut text = phrase("%: %.", &[Text(technique), Text(&phrase(self.reason, self.terms))]);
        text[..1].make_ascii_uppercase();
        let keys = board.among(self.cells, self.digits);
        let (chain, ruled_out) = (Vec::new(), Vec::new());
        Step { technique, text, keys, houses, chain, placed: None, ruled_out }
    }
}

impl Step {
    /// Whether this step may depend on a candidate that an `earlier` one ruled out.
    pub fn builds_on(&self, earlier: &Self) -> bool {
        let (cells, digits) = extent(&self.keys);
        let (lost_cells, lost_digits) = extent(&earlier.ruled_out);
        lost_cells & cells != 0
            || lost_digits & digits != 0 && lost_cells & grid::cells_of(self.houses) != 0
    }
}

#[inline(never)]
fn extent(candidates: &[Candidate]) -> (Cells, Digits) {
    candidates.iter().fold((0, 0), |(cells, digits), candidate| {
        (cells | only(candidate.cell), digits | bit(candidate.digit))
    })
}
