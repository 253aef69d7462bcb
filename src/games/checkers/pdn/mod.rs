//! Portable Draughts Notation.

mod reader;
mod settle;
mod tokens;

pub use reader::read_games;

use super::board::Board;
use super::fen;
use super::rules::OPENING;
use crate::contracts::text::MOST_MOVES_READ;
use crate::contracts::{Outcome, Side, Verdict};
use tokens::{Token, Tokens};

const LINE_LENGTH: usize = 79;

/// The moves of one game's main line. Whatever has no place among moves is kept, to be refused.
pub fn split_moves(line: &str) -> Vec<String> {
    let written = Tokens::new(line).filter_map(|found| match found.token {
        Token::Number | Token::Result => None,
        _ => Some(found.text.to_owned()),
    });
    written.take(MOST_MOVES_READ).collect()
}

/// In English draughts Black moves first, so `1-0` is a win for Black.
pub fn write(start: &Board, moves: &[String], outcome: Option<Outcome>) -> String {
    let result = match outcome.map(|outcome| outcome.verdict) {
        Some(Verdict::First) => "1-0",
        Some(Verdict::Second) => "0-1",
        Some(_) => "1/2-1/2",
        None => "*",
    };
    let mut text = format!(
        "[Event \"Boardlet game\"]\n[Black \"?\"]\n[White \"?\"]\n[Result \"{result}\"]\n[GameType \"21\"]\n"
    );
    if fen::read(OPENING).ok() != Some(*start) {
        text += &format!("[SetUp \"1\"]\n[FEN \"{}\"]\n", fen::write(start));
    }

    let mut column = LINE_LENGTH;
    let mut add = |words: &str| {
        let fits = column + 1 + words.len() <= LINE_LENGTH;
        column = if fits { column + 1 } else { 0 } + words.len();
        text.push(if fits { ' ' } else { '\n' });
        text += words;
    };
    for (turn, written) in (start.to_move.index()..).zip(moves) {
        add(&match turn {
            _ if turn.is_multiple_of(2) => format!("{}. {written}", turn / 2 + 1),
            1 if start.to_move == Side::Second => format!("1... {written}"),
            _ => written.clone(),
        });
    }
    add(result);
    text + "\n"
}
