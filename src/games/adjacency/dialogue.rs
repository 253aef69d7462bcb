//! The lab's own dialogue, word for word.

use super::rules::Adjacency;
use crate::contracts::text::quote;
use crate::contracts::{Console, Dialogue, Interrupted, Summary};
use crate::games::marks::letter;

impl Dialogue for Adjacency {
    fn board(&self) -> String {
        let numbers = 1..=self.board.size;
        let mut text = String::new();
        for (row, number) in self.board.rows().zip(numbers.clone().rev()) {
            text.extend(row.map(|cell| letter(self.owner(cell))));
            text += &format!(" {number}\n");
        }
        text + &numbers.map(|column| column.to_string()).collect::<String>()
    }

    fn heading(&self, turn: usize, player: &str) -> Option<String> {
        Some(format!("Turn #{turn} (Player {player})"))
    }

    fn ask_move(&self, _: &str, console: &mut dyn Console) -> Result<String, Interrupted> {
        loop {
            let column = self.ask_number("column", console)?;
            let row = self.ask_number("row", console)?;
            if (column == 0) == (row == 0) {
                return Ok(format!("{column},{row}"));
            }
            console.say("To end the game early, give 0 for both the column and the row.");
        }
    }

    fn farewell(&self, summary: &Summary) -> Option<String> {
        let [x, o] = self.counts();
        let verdict =
            summary.winner.map_or("It's a tie!".into(), |name| format!("Player {name} wins!"));
        Some(format!("Final Score\nPlayer X: {x}\nPlayer O: {o}\n{verdict}"))
    }
}

impl Adjacency {
    fn ask_number(&self, what: &str, console: &mut dyn Console) -> Result<u8, Interrupted> {
        let size = self.board.size;
        loop {
            let answer = console.ask_values(&format!("What is the {what}? "), 1)?;
            match answer.parse() {
                Ok(number) if number <= size => return Ok(number),
                _ => console.reject(&format!(
                    "The {what} must be a number from 1 to {size}, not {}.",
                    quote(&answer)
                )),
            }
        }
    }
}
