//! The board in the terminal, with the squares' numbers beside it.

use super::board::Piece;
use super::rules::Checkers;
use super::squares;
use crate::contracts::{Dialogue, Side};

impl Dialogue for Checkers {
    fn board(&self) -> String {
        let row = |row: u8| {
            let mut pieces = String::new();
            let mut numbers = String::new();
            for number in 4 * row + 1..=4 * row + 4 {
                pieces += &format!("{}   ", letter(self.board.piece(squares::numbered(number))));
                numbers += &format!("{number:>4}");
            }
            let (before, after) = if row.is_multiple_of(2) { ("  ", "") } else { ("", "  ") };
            format!("{before}{pieces}{after}{before}{numbers}")
        };
        (0..8).map(row).collect::<Vec<_>>().join("\n")
    }
}

/// Kings are capitals.
fn letter(piece: Option<Piece>) -> char {
    let Some(Piece { side, is_king }) = piece else { return '.' };
    let letter = if side == Side::First { 'b' } else { 'w' };
    if is_king { letter.to_ascii_uppercase() } else { letter }
}
