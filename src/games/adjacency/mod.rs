//! Adjacency, the capture game of a first-year programming lab.

mod analysis;
mod board;
mod casual;
mod dialogue;
mod engine;
mod exact;
mod lookahead;
mod outlook;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use rules::Adjacency;

use super::marks;
use crate::contracts::{GameInfo, OptionKind, OptionSpec};

const INFO: GameInfo = GameInfo {
    id: "adjacency",
    title: "Adjacency",
    rules: &[
        "Take turns to put your mark on any empty cell. X starts.",
        "Every opposing mark next to that cell becomes yours. Captures do not chain.",
        "When the board is full, or a player ends the game early, more marks wins.",
        "Diagonal neighbours count, unless the settings say otherwise.",
    ],
    sides: marks::SIDES,
    options: &[
        OptionSpec {
            name: "size",
            label: "Board size",
            kind: OptionKind::Number { min: board::SMALLEST as u32, max: board::LARGEST as u32 },
            default: "8",
        },
        OptionSpec {
            name: "capture",
            label: "Captures",
            kind: OptionKind::Choice(&[
                ("all", "All 8 neighbours"),
                ("orthogonal", "No diagonals"),
            ]),
            default: "all",
        },
        OptionSpec {
            name: "rounds",
            label: "Moves each",
            kind: OptionKind::Number { min: 1, max: 999 },
            default: "Until full",
        },
    ],
    early_end: Some("0,0"),
    ..GameInfo::PLAIN
};
