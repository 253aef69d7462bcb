use serde::Serialize;

use super::text::values;
use super::{Message, Result};

/// A game as a file tells it. Its moves are checked when it is replayed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    /// What the file calls the event or the problem.
    pub title: Option<String>,
    /// Who played. Here and in the result, the file's words must be made [`printable`](super::text::printable).
    pub players: Option<Message>,
    /// `None` for the usual opening.
    pub start: Option<String>,
    pub moves: Vec<String>,
    /// The result that the file claims. It is shown, but does not end the game.
    pub recorded_result: Option<Message>,
}

/// A file's games, each with the number of the line on which it begins.
pub type Transcripts<'a> = Box<dyn Iterator<Item = (usize, Result<Transcript>)> + 'a>;

impl Transcript {
    pub fn from_start(start: &str) -> Self {
        Self { start: Some(start.to_owned()), ..Self::default() }
    }

    pub fn from_moves(moves: Vec<String>) -> Self {
        Self { moves, ..Self::default() }
    }

    /// Reads each line that is not blank as a game of its own.
    pub fn each_line(text: &str, read: fn(&str) -> Result<Self>) -> Transcripts<'_> {
        let lines = (1..).zip(text.lines().map(str::trim));
        // A spreadsheet writes an empty row as its separators alone.
        let filled = lines.filter(|(_, line)| values(line).next().is_some());
        Box::new(filled.map(move |(number, line)| (number, read(line))))
    }
}

/// A game written for another program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Export {
    /// The format's name, in one word.
    pub format: &'static str,
    pub text: String,
}
