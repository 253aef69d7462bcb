use super::{Label, Message, message};

/// A game's words in the terminal. The defaults suit a game with no tradition to keep.
pub trait Dialogue {
    /// The board, with no line break at its end.
    fn board(&self) -> String;

    /// Whether the board is shown before the first move.
    fn opens_with_board(&self) -> bool {
        true
    }

    /// A line that opens the turn of `player`, counted from 1.
    fn heading(&self, _turn: usize, _player: Label) -> Option<Message> {
        None
    }

    /// Asks a person for a move. If the rules refuse it, the front end says why and asks again.
    fn ask_move(&self, player: Label, console: &mut dyn Console) -> Result<String, Interrupted> {
        console.ask_line(message!("terminal-move-prompt", player))
    }

    /// What is printed between a move and the board that follows it.
    fn gap(&self) -> &'static str {
        "\n"
    }

    /// The last words, where they differ from the plain sentence that the browser shows.
    fn farewell(&self, _summary: &Summary) -> Option<Message> {
        None
    }

    /// The question that offers another game, if one is offered.
    fn play_again_prompt(&self) -> Option<Message> {
        None
    }
}

/// How a game ended.
pub struct Summary {
    /// The winner's name; `None` for a draw.
    pub winner: Option<Label>,
}

/// The person typed a command such as `undo`, or input ended. The front end knows which.
#[derive(Debug)]
pub struct Interrupted;

/// The terminal, as a dialogue sees it.
pub trait Console {
    /// Asks for the rest of a line.
    fn ask_line(&mut self, prompt: Message) -> Result<String, Interrupted>;

    /// Asks for up to `count` values from one line. Any others answer the next prompts.
    fn ask_values(&mut self, prompt: Message, count: usize) -> Result<String, Interrupted>;

    fn say(&mut self, line: Message);

    /// Says why an answer makes no sense, and drops whatever followed it on its line.
    fn reject(&mut self, reason: Message);
}
