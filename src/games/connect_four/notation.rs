//! Games as strings of columns: `4453`, `4 4 5 3`, `4,4,5,3` or `1. 4 4 2. 5 3`.

use super::board::CELL_COUNT;
use crate::contracts::{Result, Transcript, Transcripts, refuse, text};

/// How the empty board is written.
pub const START: &str = "start";

/// The moves on a line. Each digit is one; any other word stays whole, to be refused by name.
pub fn moves(line: &str) -> impl Iterator<Item = &str> {
    let mut words = text::values(line);
    let mut columns = "";
    let mut next_number = 1_u32;
    std::iter::from_fn(move || {
        while columns.is_empty() {
            let word = words.next()?.trim_matches('"');
            if word.bytes().all(|byte| byte.is_ascii_digit()) {
                columns = word;
            } else if word.strip_suffix('.').is_some_and(|word| word.parse() == Ok(next_number)) {
                // Only the next number counts, so that a column before a full stop is not lost.
                next_number += 1;
            } else {
                return Some(word);
            }
        }
        let first;
        (first, columns) = columns.split_at(1);
        Some(first)
    })
}

/// The moves as far as the first that cannot fit on the board, so a long line costs no memory.
pub fn split(line: &str) -> Vec<String> {
    moves(line).take(usize::from(CELL_COUNT) + 1).map(str::to_owned).collect()
}

/// One game a line.
pub fn read_games(text: &str) -> Transcripts<'_> {
    let lines = text.lines().map(without_comment);
    let games = (1..).zip(lines).filter(|(_, line)| moves(line).next().is_some());
    Box::new(games.map(|(number, line)| (number, read_game(line))))
}

/// A comment begins with `#` and a space. Without the space it may be a spreadsheet's `#N/A`.
fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((game, comment)) if comment.bytes().next().is_none_or(|byte| byte == b' ') => game,
        _ => line,
    }
}

fn read_game(line: &str) -> Result<Transcript> {
    // Skipping a lost move would give every later disc to the wrong side.
    let mut fields = line.split(',').map(|field| field.trim().is_empty());
    if fields.any(|is_empty| is_empty) && fields.any(|is_empty| !is_empty) {
        refuse!("connect-four-missing-move");
    }
    match moves(line).count() {
        1 if moves(line).all(|word| word.eq_ignore_ascii_case(START)) => {
            Ok(Transcript::from_start(START))
        }
        count if count > CELL_COUNT.into() => {
            refuse!("connect-four-too-many-moves", count)
        }
        _ => Ok(Transcript::from_moves(split(line))),
    }
}
