//! The lab's own dialogue, word for word.

use super::rules::Adjacency;
use crate::contracts::text::quote;
use crate::contracts::{Console, Dialogue, Interrupted, Label, Message, Summary, message};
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

    fn heading(&self, turn: usize, player: Label) -> Option<Message> {
        Some(message!("adjacency-terminal-turn", turn, player))
    }

    fn ask_move(&self, _: Label, console: &mut dyn Console) -> Result<String, Interrupted> {
        loop {
            let column = self.ask_number("column", console)?;
            let row = self.ask_number("row", console)?;
            if (column == 0) == (row == 0) {
                return Ok(format!("{column},{row}"));
            }
            console.say(message!("adjacency-terminal-one-zero"));
        }
    }

    fn farewell(&self, summary: &Summary) -> Option<Message> {
        let [x, o] = self.counts();
        let verdict = match summary.winner {
            Some(winner) => message!("adjacency-terminal-win", winner),
            None => message!("adjacency-terminal-tie"),
        };
        Some(message!("adjacency-terminal-score", x, o, verdict))
    }
}

impl Adjacency {
    fn ask_number(&self, axis: &str, console: &mut dyn Console) -> Result<u8, Interrupted> {
        let size = self.board.size;
        loop {
            let answer = console.ask_values(message!("adjacency-terminal-prompt", axis), 1)?;
            match answer.parse() {
                Ok(number) if number <= size => return Ok(number),
                _ => console.reject(message!(
                    "adjacency-terminal-bad-number",
                    axis,
                    size,
                    given = quote(&answer)
                )),
            }
        }
    }
}
