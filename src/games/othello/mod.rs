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

use crate::contracts::{GameInfo, Label, SideInfo};
use drawing::{FACES, RIMS};

const DISC: &str = "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16";

const INFO: GameInfo = GameInfo {
    id: "othello",
    title: Label("othello-title"),
    pitch: Label("othello-pitch"),
    aliases: &["reversi"],
    sample: &[("moves", "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 g5 c5 c6 c7 c8 b6 f7 e8 f8 e3 g4")],
    rules: Label("othello-rules"),
    sides: &[
        SideInfo { name: Label("othello-black"), mark: DISC, ink: RIMS[0], fill: Some(FACES[0]) },
        SideInfo { name: Label("othello-white"), mark: DISC, ink: RIMS[1], fill: Some(FACES[1]) },
    ],
    ..GameInfo::PLAIN
};
