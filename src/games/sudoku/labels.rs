//! What a screen reader says of a cell.

use super::grid::{self, Cell};
use super::marks::{Mark, Role};
use super::sheet::Sheet;
use super::words::Term::{AllDigits, Count, Numeral, Place};
use super::words::{append, phrase};

pub fn label(sheet: &Sheet, cell: Cell, is_wrong: bool, marks: &[Mark]) -> String {
    let mut label = phrase("Row %, column %: ", &[Count(cell / 9 + 1), Count(cell % 9 + 1)]);
    let (content, term) = match (sheet.grid[cell], sheet.notes(cell)) {
        (0, notes) => (if notes == 0 { "empty" } else { "empty, notes %" }, AllDigits(notes)),
        (digit, _) if sheet.is_clue(cell) => ("%, clue", Numeral(digit)),
        (digit, _) => (if is_wrong { "%, wrong" } else { "%" }, Numeral(digit)),
    };
    append(&mut label, content, &[term]);
    if let Some(rival) = grid::rival(&sheet.grid, cell) {
        append(&mut label, ", in conflict with %", &[Place(rival)]);
    }
    for mark in marks.iter().filter(|mark| mark.place == cell) {
        let remark = match mark.role {
            Role::Key => ", hint uses %",
            Role::Answer => ", hint places %",
            Role::RuledOut => ", hint rules out %",
            Role::House | Role::Link => "",
        };
        append(&mut label, remark, &[Numeral(mark.digit)]);
    }
    label
}
