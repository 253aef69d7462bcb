//! Connect Four: discs fall down seven columns, and four in a line win.

mod analysis;
pub(crate) mod board;
pub(crate) mod book;
mod dialogue;
mod drawing;
mod engine;
mod evaluation;
mod notation;
mod rules;
pub(crate) mod solver;
mod strategy;
#[cfg(test)]
mod tests;
mod view;

pub use rules::ConnectFour;

use crate::contracts::GameInfo;

const INFO: GameInfo = GameInfo {
    id: "connect-four",
    title: "Connect Four",
    rules: &[
        "Take turns to drop a disc into a column. It falls to the lowest empty cell.",
        "Red, with the ring, starts. Yellow has the star.",
        "Four of your discs in a line win: across, up or on a diagonal.",
        "A full board with no such line is a draw.",
    ],
    sides: drawing::SIDES,
    ..GameInfo::PLAIN
};
