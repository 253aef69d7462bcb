use super::code::Clue;
use super::rules::Mastermind;
use crate::contracts::text::count;
use crate::contracts::{Console, Dialogue, Interrupted, Summary};

impl Dialogue for Mastermind {
    fn board(&self) -> String {
        let board = &self.board;
        let mut text = String::new();
        for (number, Clue { guess, marks }) in (1..).zip(&board.clues) {
            text += &format!("{number:2}. {guess}  {}\n", marks.spoken());
        }
        if let Some(guess) = board.unmarked {
            text += &format!("{:2}. {guess}\n", board.clues.len() + 1);
        }
        text + &format!("{} possible.", count(board.possible(), "code"))
    }

    fn ask_move(&self, _: &str, console: &mut dyn Console) -> Result<String, Interrupted> {
        console.ask_line(&match self.board.unmarked {
            Some(guess) => format!("Marks for {guess} (exact, misplaced): "),
            None if self.board.is_maker => "Type undo or quit: ".into(),
            None => format!("Guess {}: ", self.board.clues.len() + 1),
        })
    }

    /// A game that was resigned has no remark to tell the secret.
    fn farewell(&self, _: &Summary) -> Option<String> {
        match (self.board.verdict(), self.secret) {
            (None, Some(secret)) => Some(format!("Not solved. The secret was {secret}.")),
            _ => None,
        }
    }
}
