//! Sudoku, with hints that teach.

mod batch;
mod dialogue;
mod drawing;
mod exact;
mod fast;
mod formats;
mod generator;
mod grid;
mod hints;
mod labels;
mod line;
mod logic;
mod marks;
mod puzzle;
mod rules;
mod sheet;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use rules::Sudoku;

use crate::contracts::{GameInfo, Ink, OptionKind, OptionSpec, SideInfo};

/// In the order of [`logic::Difficulty`].
const DIFFICULTIES: &[(&str, &str)] =
    &[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard"), ("expert", "Expert")];

const INFO: GameInfo = GameInfo {
    id: "sudoku",
    title: "Sudoku",
    rules: &[
        "Fill the grid so that each row, column and 3 by 3 box holds the digits 1 to 9 once.",
        "The clues are fixed. Every puzzle dealt here has one solution, and needs no guessing.",
        "Notes keep track of what a cell might hold. N turns them on and off.",
        "Hints name a cell by row and column: r1c3 is in the top row, third from the left.",
    ],
    sides: &[SideInfo {
        name: "You",
        mark: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
        ink: Ink::ACCENT,
        fill: None,
    }],
    options: &[OptionSpec {
        name: "difficulty",
        label: "Difficulty",
        kind: OptionKind::Choice(DIFFICULTIES),
        default: "easy",
    }],
    is_timed: true,
    allows_graded_undo: true,
    ..GameInfo::PLAIN
};
