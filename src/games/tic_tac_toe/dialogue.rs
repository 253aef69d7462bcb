//! The dialogue of the tutorial that this game comes from.

use super::rules::{ROWS, TicTacToe};
use crate::contracts::{
    Console, Dialogue, Interrupted, Label, Message, Rules, Summary, message, text,
};
use crate::games::marks;

impl Dialogue for TicTacToe {
    fn board(&self) -> String {
        let cell =
            |cell| format!(" {} ", self.owner(cell).map_or(" ", |side| marks::letter(Some(side))));
        ROWS.map(|row| row.map(cell).join("|")).join("\n-----------\n")
    }

    fn opens_with_board(&self) -> bool {
        self.marks != [0, 0]
    }

    fn ask_move(&self, player: Label, console: &mut dyn Console) -> Result<String, Interrupted> {
        loop {
            let answer = console.ask_values(message!("tic-tac-toe-terminal-prompt", player), 2)?;
            match (self.read_move(&answer), text::number_pair(&answer)) {
                (Ok(_), _) => return Ok(answer),
                (Err(_), Some((row, column))) => {
                    console.say(message!("tic-tac-toe-terminal-illegal-move", row, column));
                }
                (Err(_), None) => console.reject(message!(
                    "tic-tac-toe-terminal-bad-move",
                    given = text::quote(&answer)
                )),
            }
        }
    }

    fn gap(&self) -> &'static str {
        ""
    }

    fn farewell(&self, summary: &Summary) -> Option<Message> {
        Some(match summary.winner {
            Some(winner) => message!("tic-tac-toe-terminal-win", winner),
            None => message!("tic-tac-toe-terminal-draw"),
        })
    }

    fn play_again_prompt(&self) -> Option<Message> {
        Some(message!("tic-tac-toe-terminal-play-again"))
    }
}
