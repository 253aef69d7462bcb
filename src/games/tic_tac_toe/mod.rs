//! Tic-Tac-Toe: the smallest game here, and the one to read first.

mod analysis;
mod dialogue;
mod engine;
mod players;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod textbook_tests;
mod view;

pub use rules::TicTacToe;

use super::marks;
use crate::contracts::GameInfo;

const INFO: GameInfo = GameInfo {
    id: "tic-tac-toe",
    title: "Tic-Tac-Toe",
    rules: &[
        "Take turns to put your mark on an empty cell. X starts.",
        "Three of your marks in a row, a column or a diagonal win.",
        "A full board with no such line is a draw.",
    ],
    sides: marks::SIDES,
    ..GameInfo::PLAIN
};
