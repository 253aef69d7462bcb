//! Checkers, or English draughts.

mod analysis;
mod beginner;
pub(crate) mod board;
mod dialogue;
mod drawing;
mod engine;
mod evaluation;
mod fen;
mod history;
mod input;
mod moves;
pub(crate) mod network;
mod notation;
mod pdn;
pub(crate) mod rules;
pub(crate) mod search;
pub(crate) mod squares;
#[cfg(test)]
mod tests;
mod view;

pub use rules::Checkers;

use crate::contracts::{GameInfo, Side, SideInfo};
use drawing::{FACES, RIMS};

const DISC: &str = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18";

const INFO: GameInfo = GameInfo {
    id: "checkers",
    title: "Checkers",
    rules: &[
        "Move a man one square diagonally forwards. Black starts.",
        "Jump over an opposing piece to capture it. If you can jump, you must, and you jump on while you can.",
        "A man that reaches the far row stops and is crowned. Kings also go backwards.",
        "A side with no move loses.",
        "It is a draw when a position comes a third time, or after 40 moves each with no capture and no move of a man.",
    ],
    sides: &[
        SideInfo { name: "Black", mark: DISC, ink: RIMS[0], fill: Some(FACES[0]) },
        SideInfo { name: "White", mark: DISC, ink: RIMS[1], fill: Some(FACES[1]) },
    ],
    ..GameInfo::PLAIN
};

fn side_name(side: Side) -> &'static str {
    INFO.side_name(side)
}
