use super::notation::SYMBOLS;
use super::rules::Othello;
use crate::contracts::{Console, Dialogue, Interrupted, Label, message};
use crate::games::bits;

impl Dialogue for Othello {
    /// A `+` marks each legal move.
    fn board(&self) -> String {
        let mut text = String::from("  a b c d e f g h");
        for cell in 0..64 {
            if cell % 8 == 0 {
                text += &format!("\n{}", cell / 8 + 1);
            }
            text.push(' ');
            text.push(match self.owner(cell) {
                Some(side) => SYMBOLS[side.index()],
                None if bits::contains(self.board.moves(), cell) => '+',
                None => '.',
            });
        }
        text
    }

    fn ask_move(&self, player: Label, console: &mut dyn Console) -> Result<String, Interrupted> {
        console.ask_line(message!(
            "othello-terminal-prompt",
            player,
            symbol = SYMBOLS[self.to_move.index()]
        ))
    }
}
