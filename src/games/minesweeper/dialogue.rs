use super::field::Cell;
use super::rules::Minesweeper;
use crate::game::{Console, Dialogue, Interrupted};

impl Dialogue for Minesweeper {
    fn board(&self) -> String {
        let grid = self.field.grid;
        let width = grid.columns.max(grid.rows).ilog10() as usize + 2;
        let entry = |text: &str| " ".repeat(width - text.len()) + text;
        let mut text = entry("");
        for column in 1..=grid.columns {
            text += &entry(&column.to_string());
        }
        for cell in grid.cells() {
            if let (row, 0) = grid.row_and_column(cell) {
                text = text + "\n" + &entry(&(row + 1).to_string());
            }
            text += &entry(self.symbol(cell).encode_utf8(&mut [0; 4]));
        }
        format!("{text}\nMines left: {}", self.mines_left())
    }

    fn ask_move(&self, _: &str, console: &mut dyn Console) -> Result<String, Interrupted> {
        console.ask_line("Open (r3c4) or flag (r3c4!): ")
    }
}

impl Minesweeper {
    /// At the end `*` is a mine, `@` the one that went off and `X` a wrong flag.
    fn symbol(&self, cell: usize) -> char {
        match (self.field.cells[cell], self.revealed().map(|layout| layout.is_mine[cell])) {
            _ if self.blast == Some(cell) => '@',
            (Cell::Hidden, Some(true)) => '*',
            (Cell::Flagged, Some(false)) => 'X',
            (Cell::Open(0), _) => '.',
            (state, _) => state.symbol(),
        }
    }
}
