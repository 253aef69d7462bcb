//! Nim: take stones from one row at a time, and try to take the last.

mod engine;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use rules::Nim;

use crate::contracts::{GameInfo, Ink, Label, SideInfo};

const INKS: [&Ink; 2] =
    [&Ink::new("nim-red", "#cf3339", "#ff8582"), &Ink::new("nim-blue", "#2160d0", "#7fb2ff")];

const INFO: GameInfo = GameInfo {
    id: "nim",
    title: Label("nim-title"),
    pitch: Label("nim-pitch"),
    sample: &[("moves", "1,3 3,4")],
    rules: Label("nim-rules"),
    sides: &[
        SideInfo { name: Label("nim-red"), mark: "M12 5l7 14H5z", ink: INKS[0], fill: None },
        SideInfo { name: Label("nim-blue"), mark: "M6 6h12v12H6z", ink: INKS[1], fill: None },
    ],
    ..GameInfo::PLAIN
};
