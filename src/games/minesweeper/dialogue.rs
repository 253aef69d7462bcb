use super::field::Cell;
use super::rules::Minesweeper;
use crate::contracts::{Console, Dialogue, Interrupted, Label, message};

impl Dialogue for Minesweeper {
    fn board(&self) -> String {
        let grid = self.field.grid;
        // A wide board is set close, with its column numbers written downwards, to fit 80 columns.
        let is_wide = grid.columns > 25;
        let label_width = grid.columns.max(grid.rows).ilog10() as usize + 2;
        let width = if is_wide { 2 } else { label_width };
        let mut text = " ".repeat(label_width);
        if is_wide {
            let tens =
                |column| if column < 10 { "  ".into() } else { format!("{:>2}", column / 10) };
            text = text.clone() + &(1..=grid.columns).map(tens).collect::<String>() + "\n" + &text;
        }
        for column in 1..=grid.columns {
            text += &format!("{:>width$}", if is_wide { column % 10 } else { column });
        }
        for cell in grid.cells() {
            if let (row, 0) = grid.row_and_column(cell) {
                text += &format!("\n{:>label_width$}", row + 1);
            }
            text += &format!("{:>width$}", self.symbol(cell));
        }
        format!("{text}\n{}", message!("mines-counter", count = self.mines_left()))
    }

    fn ask_move(&self, _: Label, console: &mut dyn Console) -> Result<String, Interrupted> {
        console.ask_line(message!("mines-prompt"))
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
