//! The secret: where the mines lie.

use super::grid::Grid;
use super::settings::check_room;
use crate::contracts::{Result, refuse};

#[derive(Clone, Debug)]
pub struct Layout {
    pub grid: Grid,
    pub is_mine: Vec<bool>,
    /// The cell that is opened for the player.
    pub opening: Option<usize>,
}

impl Layout {
    /// Reads rows joined by `/`, and the name of the opening cell if that is not empty.
    pub fn read(rows: &str, opening: &str) -> Result<Self> {
        let (grid, symbols) = Grid::read(rows, b"*.-_", "layout")?;
        let is_mine = symbols.iter().map(|&symbol| symbol == b'*').collect();
        let mut layout = Self { grid, is_mine, opening: None };
        check_room(grid, layout.mines())?;
        if !opening.is_empty() {
            let cell = grid.read_cell(opening)?;
            if layout.is_mine[cell] {
                refuse!("mines-opening-is-mine", cell = grid.name(cell));
            }
            layout.opening = Some(cell);
        }
        Ok(layout)
    }

    pub fn start(&self) -> String {
        let rows = self.grid.write(&|cell| if self.is_mine[cell] { '*' } else { '.' });
        match self.opening {
            Some(cell) => format!("{rows} {}", self.grid.name(cell)),
            None => rows,
        }
    }

    pub fn mines(&self) -> usize {
        self.is_mine.iter().filter(|&&is_mine| is_mine).count()
    }

    pub fn number(&self, cell: usize) -> u8 {
        self.grid.around(cell).only(&|other| self.is_mine[other]).len() as u8
    }

    /// Opens a safe cell, and goes on from every 0. `open` is given each cell that is reached,
    /// with its number, and says whether it was still unopened.
    pub fn flood(&self, from: usize, open: &mut dyn FnMut(usize, u8) -> bool) {
        let mut reached = vec![from];
        while let Some(cell) = reached.pop() {
            let number = self.number(cell);
            if open(cell, number) && number == 0 {
                for other in self.grid.around(cell) {
                    reached.push(other);
                }
            }
        }
    }

    /// The 3BV: the fewest clicks that clear the board without chords. Each area of 0s takes
    /// one, and so does each number that borders none.
    pub fn fewest_clicks(&self) -> usize {
        let mut is_done = self.is_mine.clone();
        let mut areas = 0;
        for cell in self.grid.cells() {
            if !is_done[cell] && self.number(cell) == 0 {
                areas += 1;
                self.flood(cell, &mut |cell, _| !std::mem::replace(&mut is_done[cell], true));
            }
        }
        areas + is_done.iter().filter(|&&is_done| !is_done).count()
    }
}
