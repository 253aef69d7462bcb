use serde::Serialize;

use super::{Ink, Label, OptionSpec, Side};

/// What the front ends need to know about a game before it starts.
#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub title: Label,
    /// One line that invites someone to play it.
    pub pitch: Label,
    /// Other names that an old applet may go by, in lower case and without punctuation.
    pub aliases: &'static [&'static str],
    /// The attributes of a game under way, for the home page's picture and for tests.
    pub sample: &'static [(&'static str, &'static str)],
    /// The rules, one to a line. They should take twenty seconds to read.
    pub rules: Label,
    /// Two sides, or one for a puzzle.
    pub sides: &'static [SideInfo],
    pub options: &'static [OptionSpec],
    /// The move that stops the game and lets the score stand, where there is one.
    pub early_end: Option<&'static str>,
    /// Whether a timer runs, and best times are kept.
    pub is_timed: bool,
    pub allows_graded_undo: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SideInfo {
    pub name: Label,
    /// This side's mark: an SVG path in a square of 24 units, stroked in `ink`.
    pub mark: &'static str,
    pub ink: &'static Ink,
    pub fill: Option<&'static Ink>,
}

impl GameInfo {
    /// What a game leaves unsaid: it has no options, no early end and no timer.
    pub const PLAIN: Self = Self {
        id: "",
        title: Label(""),
        pitch: Label(""),
        aliases: &[],
        sample: &[],
        rules: Label(""),
        sides: &[],
        options: &[],
        early_end: None,
        is_timed: false,
        allows_graded_undo: false,
    };

    pub fn side_name(&self, side: Side) -> Label {
        self.sides[side.index()].name
    }

    pub fn is_puzzle(&self) -> bool {
        self.sides.len() == 1
    }
}
