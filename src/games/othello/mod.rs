//! Othello: trap a line of your opponent's discs, and they turn over.

mod analysis;
mod board;
mod dialogue;
mod drawing;
mod engine;
mod evaluation;
mod files;
mod ggf;
mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use rules::Othello;

use crate::game::{GameInfo, SideInfo};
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
    options: &[],
    early_end: None,
    is_timed: false,
    is_erasable: false,
};
