//! What is written on the page: clues, the player's digits and notes. It knows no solution.

use super::grid::{self, Cell, Cells, Digit, Digits, Grid, HOUSES, House, bit, members};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Put(Cell, Digit),
    /// Takes out the digit or, if there is none, the notes.
    Clear(Cell),
    Note(Cell, Digit),
    /// Notes every digit that fits, in every cell.
    Fill,
}

impl Move {
    pub fn text(self) -> String {
        match self {
            Self::Put(cell, digit) => format!("{}={digit}", grid::name(cell)),
            Self::Clear(cell) => grid::name(cell) + "=0",
            Self::Note(cell, digit) => format!("{}~{digit}", grid::name(cell)),
            Self::Fill => "fill".into(),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Sheet {
    pub clues: Grid,
    /// The clues and the player's digits.
    pub grid: Grid,
    /// A digit covers its cell's notes, but leaves them there.
    notes: [Digits; 81],
    /// Notes that were hidden because a peer was given that digit. They come back if the digit is
    /// erased. So a wrong digit destroys no note, and looks no different from a right one.
    tidied: [Digits; 81],
}

impl Sheet {
    pub fn new(clues: Grid) -> Self {
        Self { clues, grid: clues, notes: [0; 81], tidied: [0; 81] }
    }

    pub fn is_dealt(&self) -> bool {
        self.clues != grid::BLANK
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.clues[cell] != 0
    }

    /// The notes on show.
    pub fn notes(&self, cell: Cell) -> Digits {
        if self.grid[cell] == 0 { self.notes[cell] } else { 0 }
    }

    pub fn blanks(&self) -> Cells {
        grid::holding(&self.grid, 0)
    }

    /// The cells whose digit is repeated in one of their houses.
    pub fn conflicts(&self) -> Cells {
        grid::cells_where(&|cell| grid::conflicting_peer(&self.grid, cell).is_some())
    }

    pub fn is_solved(&self) -> bool {
        self.blanks() == 0 && self.conflicts() == 0
    }

    /// One bit for each house of `cell` that is full and free of conflicts.
    pub fn finished_houses(&self, cell: Cell) -> u32 {
        let unfinished = self.blanks() | self.conflicts();
        let is_finished = |house: House| u32::from(HOUSES[house] & unfinished == 0);
        grid::houses_of(cell).iter().fold(0, |all, &house| all | is_finished(house) << house)
    }

    pub fn play(&mut self, legal: Move) {
        match legal {
            Move::Put(cell, digit) => {
                self.take_out(cell);
                self.put_in(cell, digit);
            }
            Move::Clear(cell) if self.grid[cell] != 0 => self.take_out(cell),
            Move::Clear(cell) => {
                self.notes[cell] = 0;
                self.tidied[cell] = 0;
            }
            Move::Note(cell, digit) => {
                self.notes[cell] ^= bit(digit);
                self.tidied[cell] &= !bit(digit);
            }
            Move::Fill => {
                for cell in members(grid::holding(&self.clues, 0)) {
                    self.notes[cell] = grid::fitting(&self.grid, cell);
                    self.tidied[cell] = grid::fitting(&self.clues, cell) & !self.notes[cell];
                }
            }
        }
    }

    fn put_in(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = digit;
        if grid::conflicting_peer(&self.grid, cell).is_none() {
            for peer in members(grid::peers(cell)) {
                self.tidied[peer] |= self.notes[peer] & bit(digit);
                self.notes[peer] &= !bit(digit);
            }
        }
    }

    fn take_out(&mut self, cell: Cell) {
        if std::mem::take(&mut self.grid[cell]) != 0 {
            for peer in members(grid::peers(cell)) {
                let freed = self.tidied[peer] & grid::fitting(&self.grid, peer);
                self.notes[peer] |= freed;
                self.tidied[peer] ^= freed;
            }
        }
    }
}
