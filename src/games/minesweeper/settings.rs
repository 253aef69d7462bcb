//! The board that the options ask for.

use super::grid::Grid;
use crate::contracts::{Options, Result, refuse};

#[derive(Clone, Copy)]
pub struct Settings {
    pub grid: Grid,
    pub mines: usize,
    pub no_guess: bool,
}

impl Settings {
    /// The difficulty supplies whichever of the columns, rows and mines are left out.
    pub fn read(options: &Options) -> Result<Self> {
        let (columns, rows, mines) = match options.get("difficulty") {
            Some("expert") => (30, 16, 99),
            Some("intermediate") => (16, 16, 40),
            _ => (9, 9, 10),
        };
        let number = |name, usual| options.number(name).unwrap_or(usual) as usize;
        let grid = Grid { columns: number("columns", columns), rows: number("rows", rows) };
        Self::new(grid, number("mines", mines), options)
    }

    pub fn new(grid: Grid, mines: usize, options: &Options) -> Result<Self> {
        check_room(grid, mines)?;
        let no_guess = options.switch("no-guess").unwrap_or(true);
        let Grid { columns, rows } = grid;
        let most = most_without_guessing(grid);
        if no_guess && mines > most {
            refuse!("mines-too-many-for-no-guess", columns, rows, most, mines);
        }
        // Every number touches both cells across such a board, so a lone mine there is a 50/50.
        if no_guess && columns.min(rows) == 2 && mines % 2 == 1 {
            refuse!("mines-odd-on-narrow-board");
        }
        Ok(Self { grid, mines, no_guess })
    }
}

pub fn check_room(grid: Grid, mines: usize) -> Result<()> {
    if mines >= grid.size() {
        let Grid { columns, rows } = grid;
        refuse!("mines-too-many", mines, cells = grid.size(), columns, rows);
    }
    Ok(())
}

/// Past half the cells, only packing the mines into a solid block would avoid a guess.
/// And the first cell needs room for its area.
fn most_without_guessing(grid: Grid) -> usize {
    (grid.size() / 2).min(grid.size() - 1 - grid.around(0).len())
}
