use super::Result;
use super::text::values;

/// A game as a file tells it. Its moves are checked when it is replayed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    /// Who played, or what the problem is called.
    pub title: Option<String>,
    /// `None` for the usual opening.
    pub start: Option<String>,
    pub moves: Vec<String>,
    /// The result that the file claims. It is shown, but does not end the game.
    pub recorded_result: Option<String>,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    /// The format's name, in one word.
    pub format: &'static str,
    pub text: String,
}
