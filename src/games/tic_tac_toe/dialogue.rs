//! The dialogue of the tutorial that this game comes from.

use super::rules::{ROWS, TicTacToe};
use crate::contracts::{Console, Dialogue, Interrupted, Rules, Summary, text};
use crate::games::marks;

impl Dialogue for TicTacToe {
    fn board(&self) -> String {
        let cell = |cell| format!(" {} ", self.owner(cell).map_or(" ", marks::name));
        ROWS.map(|row| row.map(cell).join("|")).join("\n-----------\n")
    }

    fn opens_with_board(&self) -> bool {
        self.marks != [0, 0]
    }

    fn ask_move(&self, player: &str, console: &mut dyn Console) -> Result<String, Interrupted> {
        let prompt = format!("Player '{player}', enter your move (row[1-3] column[1-3]): ");
        loop {
            let answer = console.ask_values(&prompt, 2)?;
            match (self.read_move(&answer), text::number_pair(&answer)) {
                (Ok(_), _) => return Ok(answer),
                (Err(_), Some((row, column))) => {
                    console
                        .say(&format!("This move at ({row},{column}) is not valid. Try again..."));
                }
                (Err(_), None) => console.reject(&format!(
                    "The move {} is not valid: it needs two numbers, as in 1 3. Try again...",
                    text::quote(&answer)
                )),
            }
        }
    }

    fn gap(&self) -> &'static str {
        ""
    }

    fn farewell(&self, summary: &Summary) -> Option<String> {
        Some(summary.winner.map_or("It's a Draw!".into(), |name| format!("Player '{name}' won!")))
    }

    fn play_again_prompt(&self) -> Option<&'static str> {
        Some("Play again (y/n)? ")
    }
}
