//! Games as strings of columns: `4453`, `4 4 5 3`, `4,4,5,3` or `1. 4 4 2. 5 3`.

use super::board::CELL_COUNT;
use crate::game::{Result, Transcript, Transcripts, refuse, text};

/// How the empty board is written.
pub const START: &str = "start";

/// The moves on a line. Each digit is one; any other word stays whole, to be refused by name.
pub fn moves(line: &str) -> impl Iterator<Item = &str> {
    let mut next_number = 1;
    let words = text::values(line).map(|word| word.trim_matches(['"', '\'']));
    // Move numbers must count up from 1, so that a column before a full stop is not lost.
    let words = words.filter(move |word| {
        let is_number = word.strip_suffix('.').is_some_and(|word| word.parse() == Ok(next_number));
        next_number += u32::from(is_number);
        !is_number
    });
    words.flat_map(|word| {
        let is_columns = word.bytes().all(|byte| byte.is_ascii_digit());
        word.split_inclusive(move |_| is_columns)
    })
}

/// The moves as far as the first that cannot fit on the board, so a long line costs no memory.
pub fn split(line: &str) -> Vec<String> {
    moves(line).take(usize::from(CELL_COUNT) + 1).map(str::to_owned).collect()
}

/// One game a line. A `#` begins a comment.
pub fn read_games(text: &str) -> Transcripts<'_> {
    let lines = text.lines().map(|line| line.split_once('#').map_or(line, |(game, _)| game).trim());
    let games = (1..).zip(lines).filter(|(_, line)| moves(line).next().is_some());
    Box::new(games.map(|(number, line)| (number, read_game(line))))
}

fn read_game(line: &str) -> Result<Transcript> {
    match moves(line).count() {
        1 if moves(line).all(|word| word.eq_ignore_ascii_case(START)) => {
            Ok(Transcript::from_start(START))
        }
        count if count > CELL_COUNT.into() => {
            refuse!("That is {count} moves, past the limit of {CELL_COUNT} that fill the board.")
        }
        _ => Ok(Transcript::from_moves(split(line))),
    }
}
