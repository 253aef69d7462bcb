//! Minesweeper, with boards that logic alone can finish.
//!
//! The secret is a `Layout`. The hints, the odds and the computer's move see only a `Field`.

mod dialogue;
mod endgame;
mod field;
mod formats;
mod generator;
mod grid;
mod guess;
mod hint;
mod layout;
mod logic;
mod odds;
mod picture;
mod puzzle;
mod rules;
mod settings;
mod suppose;
mod sweep;
#[cfg(test)]
mod tests;
mod tosses;
mod view;

pub use rules::Minesweeper;

use crate::contracts::{GameInfo, Ink, OptionKind, OptionSpec, SideInfo};

const SIDE: OptionKind = OptionKind::Number { min: 1, max: grid::LONGEST_SIDE as u32 };
const BY_DIFFICULTY: &str = "By difficulty";

const INFO: GameInfo = GameInfo {
    id: "minesweeper",
    title: "Minesweeper",
    rules: &[
        "Open every cell that hides no mine. Your first cell is always safe.",
        "A number counts the mines in the eight cells around it.",
        "Flag a mine with a right click, a long press, the key F or the Flag switch.",
        "Press a number that has all its flags to open its other neighbours.",
        "You never have to guess, unless the settings say otherwise.",
        "The end shows the board's 3BV: the fewest clicks that clear it without flags.",
    ],
    sides: &[SideInfo { name: "Player", mark: picture::FLAG, ink: Ink::ACCENT, fill: None }],
    options: &[
        OptionSpec {
            name: "difficulty",
            label: "Difficulty",
            kind: OptionKind::Choice(&[
                ("beginner", "Beginner"),
                ("intermediate", "Intermediate"),
                ("expert", "Expert"),
            ]),
            default: "beginner",
        },
        OptionSpec { name: "columns", label: "Columns", kind: SIDE, default: BY_DIFFICULTY },
        OptionSpec { name: "rows", label: "Rows", kind: SIDE, default: BY_DIFFICULTY },
        OptionSpec {
            name: "mines",
            label: "Mines",
            kind: OptionKind::Number { min: 1, max: grid::LONGEST_SIDE.pow(2) as u32 - 1 },
            default: BY_DIFFICULTY,
        },
        OptionSpec {
            name: "no-guess",
            label: "No guessing",
            kind: OptionKind::Switch,
            default: "true",
        },
    ],
    is_timed: true,
    ..GameInfo::PLAIN
};
