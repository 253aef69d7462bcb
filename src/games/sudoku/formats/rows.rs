//! Makes a grid of nine lines.

use super::Line;
use crate::contracts::{Result, message, refuse};
use crate::games::sudoku::grid::{BLANK, Grid};
use crate::games::sudoku::line::{self, Blanks, LineStats};

/// The nine rows of a grid that has empty ones between its bands, or on one side of it.
pub fn without_padding<'a>(rows: &[Line<'a>]) -> Option<[Line<'a>; 9]> {
    let are_empty = |rows: &[Line]| rows.iter().all(|(_, text)| LineStats::of(text).digits == 0);
    let spare = rows.len().checked_sub(9).filter(|spare| (1..9).contains(spare))?;
    let (first, gap) = match (are_empty(&rows[..spare]), are_empty(&rows[9..])) {
        _ if spare == 2 && are_empty(&[rows[3], rows[7]]) => (0, 1),
        (true, _) if !are_empty(&rows[rows.len() - 1..]) => (spare, 0),
        (_, true) if !are_empty(&rows[..1]) => (0, 0),
        _ => return None,
    };
    let mut grid = [rows[0]; 9];
    for (index, row) in grid.iter_mut().enumerate() {
        *row = rows[first + index + gap * (index / 3)];
    }
    Some(grid)
}

pub fn read_rows(rows: &[Line]) -> Result<Grid> {
    let mut grid = BLANK;
    for (cells, (number, text)) in grid.chunks_mut(9).zip(rows) {
        line::read(text, cells).map_err(|error| error.at(message!("sudoku-on-line", number)))?;
    }
    if rows.len() != 9 {
        refuse!("sudoku-bad-height", found = rows.len());
    }
    Ok(grid)
}

/// `None` if the text is no row.
pub fn blanks_of_row(text: &str) -> Option<Blanks> {
    line::read(text, &mut [0; 9]).ok()
}
