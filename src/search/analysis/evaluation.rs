//! A move's value as a number, in words, and on a graph.

use std::cmp::Ordering;

use crate::contracts::{Message, message};

/// What a game's values count. `clear_lead` is the estimate, in hundredths of a piece, at which
/// a game is half way from level to won.
#[derive(Clone, Copy)]
pub enum Scale {
    /// The final margin, in pieces.
    Margin { clear_lead: i32 },
    /// A win is 1 or more. Estimates are squeezed between -1 and 1, so as not to pass for one.
    Result { clear_lead: i32 },
    /// Hundredths of a piece.
    Hundredths { clear_lead: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// In the units of the game's [`Scale`].
    pub value: i32,
    /// How many moves the winner needs, at most.
    pub moves: Option<u32>,
}

/// For the side that makes the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// In hundredths of a piece.
    Estimated(i32),
    Proven(Proof),
}

/// No estimate is shown as more than this many hundredths: a whole board of 64.
const WIDEST_ESTIMATE: i32 = 6400;

impl Scale {
    fn squeeze(self, hundredths: i32) -> f64 {
        let (Self::Margin { clear_lead }
        | Self::Result { clear_lead }
        | Self::Hundredths { clear_lead }) = self;
        f64::from(hundredths) / f64::from(hundredths.abs() + clear_lead)
    }
}

impl Evaluation {
    pub fn is_proven(self) -> bool {
        matches!(self, Self::Proven(_))
    }

    pub fn value(self, scale: Scale) -> f64 {
        let hundredths = match self {
            Self::Proven(proof) => return proof.value.into(),
            Self::Estimated(hundredths) => hundredths.clamp(-WIDEST_ESTIMATE, WIDEST_ESTIMATE),
        };
        match scale {
            Scale::Margin { .. } => f64::from(hundredths) / 100.0,
            Scale::Result { .. } => (99.0 * scale.squeeze(hundredths)).round() / 100.0 + 0.0,
            Scale::Hundredths { .. } => hundredths.into(),
        }
    }

    /// From -1, lost, to 1, won.
    pub fn advantage(self, scale: Scale) -> f64 {
        match (self, scale) {
            (Self::Estimated(hundredths), _) => scale.squeeze(hundredths),
            (Self::Proven(proof), Scale::Margin { .. }) => scale.squeeze(100 * proof.value),
            (Self::Proven(proof), _) => proof.value.signum().into(),
        }
    }

    /// Of two equal values, the quicker win or the slower loss is the better.
    pub fn compare(self, other: Self, scale: Scale) -> Ordering {
        let tie_break = |evaluation| match evaluation {
            Self::Proven(Proof { value, moves: Some(moves) }) => -value.signum() * moves as i32,
            Self::Proven(_) => 0,
            Self::Estimated(hundredths) => hundredths,
        };
        self.value(scale)
            .total_cmp(&other.value(scale))
            .then(tie_break(self).cmp(&tie_break(other)))
    }

    /// A few characters for the board, and words for a list.
    pub fn describe(self, scale: Scale) -> (Message, Message) {
        let Self::Proven(Proof { value, moves }) = self else {
            let value = self.value(scale);
            let decimals = match scale {
                Scale::Margin { .. } => 1,
                Scale::Result { .. } => 2,
                Scale::Hundredths { .. } => 0,
            };
            // A cell has no room for two digits and a decimal.
            let brief = signed(value, if value.abs() < 9.95 { decimals } else { 0 });
            return (
                message!("value-estimate-label", value = brief.trim_start_matches('+')),
                message!("value-estimate", value = signed(value, decimals)),
            );
        };
        let wins = value > 0;
        match (moves, scale) {
            _ if value == 0 => (message!("value-draw-label"), message!("value-draw")),
            (Some(moves), _) => {
                (message!("value-moves-label", wins, moves), message!("value-moves", wins, moves))
            }
            (None, Scale::Margin { .. }) => (
                Message::verbatim(signed(value.into(), 0)),
                message!("value-margin", wins, margin = value.abs()),
            ),
            (None, _) => (message!("value-result-label", wins), message!("value-result", wins)),
        }
    }
}

/// With a true minus sign, which a screen reader speaks, and with no sign on zero.
fn signed(number: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", number.abs());
    match digits.trim_matches(['0', '.']) {
        "" => "0".into(),
        _ if number > 0.0 => format!("+{digits}"),
        _ => format!("−{digits}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::portable_test;

    #[portable_test]
    fn a_large_estimate_is_rounded_on_the_board_alone() {
        let describe = |value| -> [Message; 2] {
            Evaluation::Estimated(value).describe(Scale::Margin { clear_lead: 800 }).into()
        };
        assert_eq!(describe(150), ["≈1.5", "about +1.5"]);
        assert_eq!(describe(-1420), ["≈−14", "about −14.2"]);
    }
}
