use super::{Ink, OptionSpec, Side};

/// What the front ends need to know about a game before it starts.
#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    pub title: &'static str,
    /// The rules, in sentences that take twenty seconds to read.
    pub rules: &'static [&'static str],
    /// Two sides, or one for a puzzle.
    pub sides: &'static [SideInfo],
    pub options: &'static [OptionSpec],
    /// The move that stops the game and lets the score stand, where there is one.
    pub early_end: Option<&'static str>,
    /// Whether a timer runs, and best times are kept.
    pub is_timed: bool,
    pub allows_graded_undo: bool,
}

#[derive(Debug)]
pub struct SideInfo {
    pub name: &'static str,
    /// This side's mark: an SVG path in a square of 24 units, stroked in `ink`.
    pub mark: &'static str,
    pub ink: &'static Ink,
    pub fill: Option<&'static Ink>,
}

impl GameInfo {
    /// What a game leaves unsaid: it has no options, no early end and no timer.
    pub const PLAIN: Self = Self {
        id: "",
        title: "",
        rules: &[],
        sides: &[],
        options: &[],
        early_end: None,
        is_timed: false,
        allows_graded_undo: false,
    };

    pub fn side_name(&self, side: Side) -> &'static str {
        self.sides[side.index()].name
    }

    pub fn is_puzzle(&self) -> bool {
        self.sides.len() == 1
    }
}
