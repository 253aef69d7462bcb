//! What the player can see.

use super::grid::{Cells, Grid};
use super::settings::check_room;
use crate::contracts::{Message, Result, message, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Hidden,
    Flagged,
    /// With the number of mines around it.
    Open(u8),
}

impl Cell {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Hidden => '#',
            Self::Flagged => 'F',
            Self::Open(number) => (b'0' + number).into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub grid: Grid,
    /// How many there are in all, flagged or not.
    pub mines: usize,
    pub cells: Vec<Cell>,
}

impl Field {
    pub fn hidden(grid: Grid, mines: usize) -> Self {
        Self { grid, mines, cells: vec![Cell::Hidden; grid.size()] }
    }

    /// Reads a position such as `01#/01#/011 1`.
    pub fn read(text: &str) -> Result<Self> {
        let parts = text.rsplit_once(' ');
        let Some((rows, Ok(mines))) = parts.map(|(rows, mines)| (rows, mines.parse::<u32>()))
        else {
            refuse!("mines-bad-position");
        };
        let (grid, symbols) = Grid::read(rows, b"#F012345678.", "position")?;
        let mut field = Self::hidden(grid, mines as usize);
        check_room(grid, field.mines)?;
        for (cell, symbol) in field.cells.iter_mut().zip(symbols) {
            *cell = match symbol {
                b'#' => Cell::Hidden,
                b'F' => Cell::Flagged,
                b'.' => Cell::Open(0),
                digit => Cell::Open(digit - b'0'),
            };
        }
        Ok(field)
    }

    pub fn notation(&self) -> String {
        format!("{} {}", self.grid.write(&|cell| self.cells[cell].symbol()), self.mines)
    }

    pub fn count(&self, state: Cell) -> usize {
        self.cells.iter().filter(|&&cell| cell == state).count()
    }

    pub fn nothing_is_open(&self) -> bool {
        !self.cells.iter().any(|cell| cell.is_open())
    }

    pub fn around(&self, cell: usize, state: Cell) -> Cells {
        self.grid.around(cell).only(&|other| self.cells[other] == state)
    }

    /// The move that toggles a flag.
    pub fn flag_move(&self, cell: usize) -> String {
        self.grid.name(cell) + "!"
    }

    /// `2 at r3c4`.
    pub fn number_name(&self, cell: usize) -> Message {
        message!("mines-number-at", number = self.cells[cell].symbol(), cell = self.grid.name(cell))
    }
}
