//! Mastermind, with the player as the breaker of the code or as its maker.

mod board;
mod book;
mod code;
mod dialogue;
mod drawing;
mod entry;
mod layout;
mod notation;
mod pieces;
mod puzzle;
mod rules;
mod space;
mod strategy;
#[cfg(test)]
mod tests;
mod view;

pub use rules::Mastermind;
#[cfg(feature = "train")]
pub use {
    board::Board,
    book::{ENOUGH_GUESSES, STANDARD},
    code::{Clue, Code, Marks},
    space::Space,
    strategy::planned_guess,
};

use crate::contracts::{GameInfo, Ink, OptionKind, OptionSpec, SideInfo};

const INFO: GameInfo = GameInfo {
    id: "mastermind",
    title: "Mastermind",
    rules: &[
        "Find the secret code of coloured pegs before your guesses run out.",
        "A guess earns a solid diamond for each exact peg, and a ring for each misplaced one: \
         the right colour in the wrong place.",
        "Each peg of the secret counts once, and the marks do not say which pegs earned them.",
        "As the maker, you think of the code and mark the computer's guesses.",
    ],
    sides: &[SideInfo {
        name: "Player",
        mark: "M12 4a8 8 0 1 0 .01 0",
        ink: Ink::ACCENT,
        fill: None,
    }],
    options: &[
        OptionSpec {
            name: "play-as",
            label: "Play as",
            kind: OptionKind::Choice(&[("breaker", "Code breaker"), ("maker", "Code maker")]),
            default: "breaker",
        },
        OptionSpec {
            name: "pegs",
            label: "Pegs",
            kind: OptionKind::Number { min: code::FEWEST_PEGS as u32, max: code::MOST_PEGS as u32 },
            default: "4",
        },
        OptionSpec {
            name: "colors",
            label: "Colours",
            kind: OptionKind::Number { min: 2, max: code::MOST_COLOURS as u32 },
            default: "6",
        },
        OptionSpec {
            name: "guesses",
            label: "Guesses",
            kind: OptionKind::Number { min: 1, max: 50 },
            default: "10",
        },
        OptionSpec {
            name: "repeats",
            label: "Secret may repeat colours",
            kind: OptionKind::Switch,
            default: "true",
        },
    ],
    ..GameInfo::PLAIN
};
