//! The few places where the standard game needs a better guess than the planner's.
//!
//! With them it takes 5,626 guesses over all the secrets, the fewest of any strategy that never
//! needs a sixth. `./dev train mastermind` finds them.

use super::board::Board;
use super::code::Code;
use super::space::Space;

pub const STANDARD: Space = Space { pegs: 4, colours: 6, repeats: true };
/// The standard game can always be won in this many guesses.
pub const ENOUGH_GUESSES: usize = 5;

/// Each line is a position, a colon, and the guess to make there.
const BOOK: &[u8] = include_bytes!("../../../data/mastermind.bin");

pub fn guess(board: &Board) -> Option<Code> {
    if board.space != STANDARD || board.most_guesses < ENOUGH_GUESSES {
        return None;
    }
    let position = board.write() + ":";
    let guess = BOOK
        .split(|&byte| byte == b'\n')
        .find_map(|line| line.strip_prefix(position.as_bytes()))?;
    STANDARD.read_code(str::from_utf8(guess).ok()?).ok()
}
