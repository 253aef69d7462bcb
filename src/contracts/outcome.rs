use serde::{Deserialize, Serialize};

use super::{CONCEDE, FORFEIT, RESIGN};

/// One of the two seats. A puzzle has only the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The side that opens the usual game.
    #[default]
    First,
    /// The side that answers.
    Second,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The other side.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1: this side's place in a score.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The name of this side's attribute and flag.
    pub(crate) fn id(self) -> &'static str {
        ["first", "second"][self.index()]
    }

    pub(crate) fn named(id: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.id() == id)
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// The first side won.
    First,
    /// The second side won.
    Second,
    /// Neither side won.
    Draw,
    /// The puzzle was finished.
    Solved,
    /// The puzzle was lost or given up.
    Failed,
}

impl Verdict {
    pub(crate) fn win_for(side: Side) -> Self {
        [Self::First, Self::Second][side.index()]
    }

    pub(crate) fn by_score([first, second]: [u32; 2]) -> Self {
        match first.cmp(&second) {
            std::cmp::Ordering::Greater => Self::First,
            std::cmp::Ordering::Less => Self::Second,
            std::cmp::Ordering::Equal => Self::Draw,
        }
    }

    /// The side that won, if one did.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self == Self::win_for(side))
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reason {
    /// It was played to its end.
    Rules,
    /// A player stopped it, and the score stood.
    Early,
    /// A player gave up.
    Resigned,
    /// A program was too slow, crashed or broke the rules.
    Forfeit,
}

impl Reason {
    /// Why the game ends, if `word` is a move by which a side loses it at once.
    pub(crate) fn of_concession(word: &str) -> Option<Self> {
        let concessions =
            [(RESIGN, Self::Resigned), (CONCEDE, Self::Resigned), (FORFEIT, Self::Forfeit)];
        concessions
            .into_iter()
            .find(|(spelling, _)| word.eq_ignore_ascii_case(spelling))
            .map(|(_, why)| why)
    }

    pub(crate) fn is_concession(self) -> bool {
        matches!(self, Self::Resigned | Self::Forfeit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub verdict: Verdict,
    pub reason: Reason,
}

impl Outcome {
    pub fn by_rules(verdict: Verdict) -> Self {
        Self { verdict, reason: Reason::Rules }
    }
}
