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
use crate::contracts::{GameInfo, Label};

const INFO: GameInfo = GameInfo {
    id: "tic-tac-toe",
    title: Label("tic-tac-toe-title"),
    pitch: Label("tic-tac-toe-pitch"),
    aliases: &["noughtsandcrosses", "ticktacktoe"],
    sample: &[("moves", "2,2 1,1 1,3 3,1 2,1")],
    rules: Label("tic-tac-toe-rules"),
    sides: marks::SIDES,
    ..GameInfo::PLAIN
};
