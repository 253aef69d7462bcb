//! The shape of a board. Cells are numbered from 0, in rows from the top left.

use std::ops::Range;

use crate::contracts::text::{number_pair, quote};
use crate::contracts::{Result, refuse};

pub const LONGEST_SIDE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn size(self) -> usize {
        self.columns * self.rows
    }

    pub fn cells(self) -> Range<usize> {
        0..self.size()
    }

    /// Both count from 0.
    pub fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The rows and the columns that are at most `reach` steps from a cell.
    pub fn square(self, cell: usize, reach: usize) -> (Range<usize>, Range<usize>) {
        let span = |at: usize, length: usize| at.saturating_sub(reach)..length.min(at + reach + 1);
        let (row, column) = self.row_and_column(cell);
        (span(row, self.rows), span(column, self.columns))
    }

    pub fn around(self, cell: usize) -> Cells {
        let (rows, columns) = self.square(cell, 1);
        if rows.len() * columns.len() == 9 {
            let at = cell as u16;
            let width = self.columns as u16;
            let (up, down) = (at - width, at + width);
            let cells = [up - 1, up, up + 1, at - 1, at + 1, down - 1, down, down + 1];
            return Cells { cells, length: 8 };
        }
        let mut around = Cells::default();
        for row in rows {
            for other in columns.clone().map(|column| row * self.columns + column) {
                if other != cell {
                    around.push(other);
                }
            }
        }
        around
    }

    pub fn name(self, cell: usize) -> String {
        let (row, column) = self.row_and_column(cell);
        format!("r{}c{}", row + 1, column + 1)
    }

    /// Reads `r3c4`, or a row and a column as in `3 4`.
    pub fn read_cell(self, text: &str) -> Result<usize> {
        let lower = text.to_ascii_lowercase();
        let pair = match lower.strip_prefix('r').and_then(|rest| rest.split_once('c')) {
            Some((row, column)) => number_pair(&format!("{row} {column}")),
            None => number_pair(text),
        };
        let Some((row, column)) = pair.map(|(row, column)| (row as usize, column as usize)) else {
            refuse!("mines-bad-cell", given = quote(text));
        };
        if !(1..=self.rows).contains(&row) || !(1..=self.columns).contains(&column) {
            let cell = format!("r{row}c{column}");
            refuse!("mines-off-board", cell, last = self.name(self.size() - 1));
        }
        Ok((row - 1) * self.columns + column - 1)
    }

    /// Reads rows joined by `/` into one symbol for each cell. Each must be one of `symbols`.
    /// The `kind` of text, `layout` or `position`, tells the refusal which symbols to name.
    pub fn read(text: &str, symbols: &[u8], kind: &str) -> Result<(Self, Vec<u8>)> {
        let mut grid = Self { columns: 0, rows: 0 };
        let mut cells = Vec::new();
        for row in text.trim_matches(['/', ' ']).split('/') {
            grid.rows += 1;
            let before = cells.len();
            for symbol in row.chars().filter(|&symbol| symbol != ' ') {
                let byte = u8::try_from(symbol).unwrap_or_default().to_ascii_uppercase();
                if !symbols.contains(&byte) {
                    let given = quote(symbol.encode_utf8(&mut [0; 4]));
                    refuse!("mines-bad-symbol", row = grid.rows, given, kind);
                }
                cells.push(byte);
            }
            let length = cells.len() - before;
            if length.max(grid.rows) > LONGEST_SIDE {
                refuse!("mines-too-large");
            } else if length == 0 || grid.rows > 1 && length != grid.columns {
                refuse!("mines-bad-row", row = grid.rows, length, columns = grid.columns);
            }
            grid.columns = length;
        }
        Ok((grid, cells))
    }

    /// Writes rows joined by `/`.
    pub fn write(self, symbol: &dyn Fn(usize) -> char) -> String {
        let mut text = String::new();
        for cell in self.cells() {
            if cell > 0 && cell.is_multiple_of(self.columns) {
                text.push('/');
            }
            text.push(symbol(cell));
        }
        text
    }
}

/// Some of one cell's neighbours. The solver makes a great many, so they stay off the heap.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cells {
    cells: [u16; 8],
    length: u8,
}

impl Cells {
    pub fn push(&mut self, cell: usize) {
        self.cells[self.len()] = cell as u16;
        self.length += 1;
    }

    pub fn len(self) -> usize {
        self.length.into()
    }

    pub fn is_empty(self) -> bool {
        self.length == 0
    }

    pub fn contains(self, cell: usize) -> bool {
        self.into_iter().any(|own| own == cell)
    }

    pub fn only(self, is_wanted: &dyn Fn(usize) -> bool) -> Self {
        let mut wanted = Self::default();
        for cell in self {
            if is_wanted(cell) {
                wanted.push(cell);
            }
        }
        wanted
    }

    pub fn without(self, others: Self) -> Self {
        self.only(&|cell| !others.contains(cell))
    }
}

impl IntoIterator for Cells {
    type Item = usize;
    type IntoIter = CellsLeft;

    fn into_iter(self) -> CellsLeft {
        CellsLeft { all: self, places: 0..self.len() }
    }
}

pub struct CellsLeft {
    all: Cells,
    places: Range<usize>,
}

impl Iterator for CellsLeft {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        Some(self.all.cells[self.places.next()? % 8].into())
    }
}
