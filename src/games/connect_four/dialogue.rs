//! Connect Four in the terminal.

use super::board::{self, COLUMNS};
use super::rules::ConnectFour;
use crate::contracts::{Console, Dialogue, Interrupted, Label, Rules, message};
use crate::games::bits;

impl Dialogue for ConnectFour {
    fn board(&self) -> String {
        let mut text = String::new();
        for row in board::rows() {
            text += &format!("|{}|\n", row.map(|cell| self.cell_text(cell)).collect::<String>());
        }
        text += &format!("+{}+\n", "---".repeat(COLUMNS.into()));
        text.extend((1..=COLUMNS).map(|column| format!("  {column}")));
        text
    }

    fn ask_move(&self, player: Label, console: &mut dyn Console) -> Result<String, Interrupted> {
        loop {
            let answer = console.ask_values(message!("connect-four-terminal-prompt", player), 1)?;
            match self.read_move(&answer) {
                Ok(_) => return Ok(answer),
                Err(refusal) => console.reject(refusal.message()),
            }
        }
    }
}

impl ConnectFour {
    /// A winning line is in square brackets, and the last disc in round ones.
    fn cell_text(&self, cell: u8) -> String {
        let letter = self.owner(cell).map_or(".", |side| ["R", "Y"][side.index()]);
        if bits::contains(self.winning_cells(), cell) {
            format!("[{letter}]")
        } else if self.last_cell() == Some(cell) {
            format!("({letter})")
        } else {
            format!(" {letter} ")
        }
    }
}
