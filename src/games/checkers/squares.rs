//! The 32 dark squares, as bits. One bit is skipped after every eight, so that a diagonal step is
//! a shift by 4 or 5 from any square, and a step over the edge lands on no square at all.
//!
//! ```text
//!     numbers            bits
//!    1   2   3   4      0   1   2   3     Black's home row
//!  5   6   7   8      4   5   6   7
//!    9  10  11  12      9  10  11  12
//! 13  14  15  16     13  14  15  16
//!   17  18  19  20     18  19  20  21     and so on
//! ```

use crate::contracts::text::quote;
use crate::contracts::{Message, Result, Side, refuse};
use crate::games::bits;

pub const ALL: u64 = 0xff | 0xff << 9 | 0xff << 18 | 0xff << 27;

/// Where each side's men are crowned.
pub const FAR_ROWS: [u64; 2] = [set(&[29, 30, 31, 32]), set(&[1, 2, 3, 4])];

/// The four diagonal steps. Black's men take the first two, White's the others.
pub const STEPS: [i8; 4] = [4, 5, -4, -5];

pub const fn numbered(number: u8) -> u8 {
    number - 1 + (number - 1) / 8
}

pub const fn set(numbers: &[u8]) -> u64 {
    match numbers {
        [] => 0,
        [first, others @ ..] => bits::only(numbered(*first)) | set(others),
    }
}

pub fn number(square: u8) -> u8 {
    square + 1 - square / 9
}

pub fn name(square: u8) -> String {
    number(square).to_string()
}

/// `9, 10 or 14`.
pub fn any_of(set: u64) -> Message {
    Message::or(bits::cells(set).map(number))
}

pub fn read(text: &str) -> Result<u8> {
    match text.trim_ascii().parse() {
        Ok(number @ 1..=32) => Ok(numbered(number)),
        _ => refuse!("checkers-bad-square", given = quote(text.trim_ascii())),
    }
}

/// Counted from 0 at the top left of a diagram, which has Black at the top.
pub fn column_and_row(square: u8) -> (u8, u8) {
    let index = number(square) - 1;
    let row = index / 4;
    (index % 4 * 2 + 1 - row % 2, row)
}

pub fn shifted(set: u64, step: i8) -> u64 {
    (if step > 0 { set << step } else { set >> -step }) & ALL
}

/// The squares one step in front of `set`, as `side` faces.
pub fn ahead(set: u64, side: Side) -> u64 {
    match side {
        Side::First => shifted(set, 4) | shifted(set, 5),
        Side::Second => shifted(set, -4) | shifted(set, -5),
    }
}

/// The squares one step from `set`, in any direction.
pub fn around(set: u64) -> u64 {
    ahead(set, Side::First) | ahead(set, Side::Second)
}

/// `set`, as it looks from the other side of the table.
pub fn turned(set: u64) -> u64 {
    set.reverse_bits() >> ALL.leading_zeros()
}
