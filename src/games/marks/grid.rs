use std::ops::RangeInclusive;

use super::name;
use crate::contracts::text::{count, quote};
use crate::contracts::{Result, Side, refuse};

/// A square position as it is written: rows from the top, then the side to move.
pub struct Grid {
    pub rows: Vec<Vec<Option<Side>>>,
    pub to_move: Side,
}

pub fn letter(cell: Option<Side>) -> &'static str {
    cell.map_or("_", name)
}

impl Grid {
    pub fn read(text: &str, sizes: RangeInclusive<usize>) -> Result<Self> {
        let (cells, to_move) = match text.rsplit_once([' ', '/']) {
            Some((cells, "X" | "x")) => (cells.trim_matches([' ', '/']), Side::First),
            Some((cells, "O" | "o")) => (cells.trim_matches([' ', '/']), Side::Second),
            _ => refuse!(
                "A position is its rows joined by /, a space, then the side to move, X or O."
            ),
        };
        // Rows that were typed on lines of their own arrive with spaces between them.
        let rows = cells.split(if cells.contains('/') { '/' } else { ' ' });
        let size = rows.clone().count();
        if !sizes.contains(&size) {
            let (fewest, most) = sizes.into_inner();
            let wanted =
                if fewest == most { format!("{most}") } else { format!("{fewest} to {most}") };
            refuse!("A position has {wanted} rows joined by /, not {size}.");
        }
        let rows = rows.map(|row| read_row(row, size)).collect::<Result<_>>()?;
        Ok(Self { rows, to_move })
    }

    pub fn write(&self) -> String {
        let row = |row: &Vec<Option<Side>>| row.iter().copied().map(letter).collect::<String>();
        let rows: Vec<_> = self.rows.iter().map(row).collect();
        format!("{} {}", rows.join("/"), name(self.to_move))
    }
}

fn read_row(row: &str, size: usize) -> Result<Vec<Option<Side>>> {
    let mut cells = Vec::new();
    for character in row.chars().filter(|&character| character != ' ') {
        cells.push(match character {
            'X' | 'x' => Some(Side::First),
            'O' | 'o' => Some(Side::Second),
            '_' | '.' | '-' => None,
            other => refuse!("A cell is X, O or _, not {}.", quote(&other.to_string())),
        });
    }
    if cells.len() != size {
        let found = count(cells.len() as u32, "cell");
        refuse!("The row {} has {found}, but a board of {size} rows needs {size}.", quote(row));
    }
    Ok(cells)
}
