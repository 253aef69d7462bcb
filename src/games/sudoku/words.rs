//! Sentences about the grid. One function fills them all in, which keeps the wasm small.

use std::fmt::Write;

use super::grid::{Cell, Cells, Digit, Digits, FIRST_BOX, FIRST_COLUMN, House, members};
use crate::contracts::Error;
use Term::{AllCells, AllDigits, AnyCell, AnyDigit, Count, InHouse, Numeral, Place, Text};

const BOXES: [&str; 9] = [
    "top left",
    "top",
    "top right",
    "left",
    "centre",
    "right",
    "bottom left",
    "bottom",
    "bottom right",
];

#[derive(Clone, Copy)]
pub enum Term<'a> {
    Text(&'a str),
    Count(usize),
    Numeral(Digit),
    /// `r1c3`.
    Place(Cell),
    /// `row 1`, `the centre box`.
    InHouse(House),
    /// `r1c2, r1c3 and r4c4`.
    AllCells(Cells),
    AnyCell(Cells),
    AllDigits(Digits),
    /// `2, 5 or 7`.
    AnyDigit(Digits),
}

/// `template`, with the next term in place of each `%`.
#[inline(never)]
pub fn phrase(template: &str, terms: &[Term]) -> String {
    let mut text = String::new();
    append(&mut text, template, terms);
    text
}

#[inline(never)]
pub fn append(text: &mut String, template: &str, terms: &[Term]) {
    for (index, piece) in template.split('%').enumerate() {
        if index > 0 {
            write(text, terms[index - 1]);
        }
        text.push_str(piece);
    }
}

#[inline(never)]
pub fn refusal(template: &str, terms: &[Term]) -> Error {
    Error::Invalid(phrase(template, terms))
}

pub fn name(cell: Cell) -> String {
    phrase("%", &[Place(cell)])
}

#[inline(never)]
fn write(text: &mut String, term: Term) {
    let nth_digit = |index| Count(index + 1);
    match term {
        Text(words) => text.push_str(words),
        Count(number) => _ = write!(text, "{number}"),
        Numeral(digit) => write(text, Count(digit.into())),
        Place(cell) => append(text, "r%c%", &[Count(cell / 9 + 1), Count(cell % 9 + 1)]),
        InHouse(house @ ..FIRST_COLUMN) => append(text, "row %", &[Count(house + 1)]),
        InHouse(house @ ..FIRST_BOX) => append(text, "column %", &[Count(house % 9 + 1)]),
        InHouse(house) => append(text, "the % box", &[Text(BOXES[house % 9])]),
        AllCells(cells) => list(text, cells, Place, " and "),
        AnyCell(cells) => list(text, cells, Place, " or "),
        AllDigits(digits) => list(text, digits.into(), nth_digit, " and "),
        AnyDigit(digits) => list(text, digits.into(), nth_digit, " or "),
    }
}

#[inline(never)]
fn list<'a>(text: &mut String, set: u128, term: fn(usize) -> Term<'a>, conjunction: &str) {
    let mut left = set.count_ones();
    for member in members(set) {
        write(text, term(member));
        left -= 1;
        text.push_str(["", conjunction, ", "][left.min(2) as usize]);
    }
}
