//! Othello: trap a line of your opponent's discs, and they turn over.

mod analysis;
pub(crate) mod board;
mod dialogue;
mod drawing;
mod engine;
pub(crate) mod evaluation;
mod files;
mod ggf;
pub(crate) mod lines;
pub(crate) mod midgame;
mod notation;
pub(crate) mod patterns;
mod player;
mod ranking;
mod rules;
pub(crate) mod solver;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use rules::Othello;

use crate::contracts::{GameInfo, SideInfo};
use drawing::{FACES, RIMS};

const DISC: &str = "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16";

const INFO: GameInfo = GameInfo {
    id: "othello",
    title: "Othello",
    rules: &[
        "Take turns to place a disc that traps a straight line of opposing discs against one of yours. Black starts.",
        "Every trapped disc flips to your colour: across, down and diagonally.",
        "If you cannot flip anything, you pass.",
        "When neither side can move, more discs wins.",
    ],
    sides: &[
        SideInfo { name: "Black", mark: DISC, ink: RIMS[0], fill: Some(FACES[0]) },
        SideInfo { name: "White", mark: DISC, ink: RIMS[1], fill: Some(FACES[1]) },
    ],
    ..GameInfo::PLAIN
};
