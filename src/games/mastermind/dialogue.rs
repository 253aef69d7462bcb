use super::code::Clue;
use super::rules::Mastermind;
use crate::contracts::{Console, Dialogue, Interrupted, Label, Message, Summary, message};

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
        text + &message!("mastermind-codes-possible", count = board.possible()).to_string()
    }

    fn ask_move(&self, _: Label, console: &mut dyn Console) -> Result<String, Interrupted> {
        console.ask_line(match self.board.unmarked {
            Some(guess) => message!("mastermind-prompt-marks", guess),
            None if self.board.is_maker => message!("mastermind-prompt-stuck"),
            None => message!("mastermind-prompt-guess", number = self.board.clues.len() + 1),
        })
    }

    /// A game that was resigned has no remark to tell the secret.
    fn farewell(&self, _: &Summary) -> Option<Message> {
        match (self.board.verdict(), self.secret) {
            (None, Some(secret)) => Some(message!("mastermind-resigned", secret)),
            _ => None,
        }
    }
}
