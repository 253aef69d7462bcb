use std::ops::RangeInclusive;

use crate::contracts::text::quote;
use crate::contracts::{Result, Side, refuse};

/// A square position as it is written: rows from the top, then the side to move.
pub struct Grid {
    pub rows: Vec<Vec<Option<Side>>>,
    pub to_move: Side,
}

pub fn letter(cell: Option<Side>) -> &'static str {
    cell.map_or("_", |side| ["X", "O"][side.index()])
}

impl Grid {
    pub fn read(text: &str, sizes: RangeInclusive<usize>) -> Result<Self> {
        let (cells, to_move) = match text.rsplit_once([' ', '/']) {
            Some((cells, "X" | "x")) => (cells.trim_matches([' ', '/']), Side::First),
            Some((cells, "O" | "o")) => (cells.trim_matches([' ', '/']), Side::Second),
            _ => refuse!("marks-bad-position"),
        };
        // Rows that were typed on lines of their own arrive with spaces between them.
        let rows = cells.split(if cells.contains('/') { '/' } else { ' ' });
        let size = rows.clone().count();
        if !sizes.contains(&size) {
            let (fewest, most) = sizes.into_inner();
            refuse!("marks-bad-size", is_fixed = fewest == most, fewest, most, size);
        }
        let rows = rows.map(|row| read_row(row, size)).collect::<Result<_>>()?;
        Ok(Self { rows, to_move })
    }

    pub fn write(&self) -> String {
        let row = |row: &Vec<Option<Side>>| row.iter().copied().map(letter).collect::<String>();
        let rows: Vec<_> = self.rows.iter().map(row).collect();
        format!("{} {}", rows.join("/"), letter(Some(self.to_move)))
    }
}

fn read_row(row: &str, size: usize) -> Result<Vec<Option<Side>>> {
    let mut cells = Vec::new();
    for character in row.chars().filter(|&character| character != ' ') {
        cells.push(match character {
            'X' | 'x' => Some(Side::First),
            'O' | 'o' => Some(Side::Second),
            '_' | '.' | '-' => None,
            other => refuse!("marks-bad-cell", given = quote(&other.to_string())),
        });
    }
    if cells.len() != size {
        refuse!("marks-bad-row", given = quote(row), cells = cells.len(), size);
    }
    Ok(cells)
}
