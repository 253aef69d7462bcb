//! ProbCut: a shallow search foretells a deep one well, so where it lands far from the value that
//! matters, the deep one can be skipped.

use super::Search;
use crate::games::othello::evaluation::DISC;
use crate::games::othello::patterns::Node;

/// How far a shallow search must land from the target, in tenths of its usual error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Caution(pub u8);

impl Caution {
    /// Skips nothing.
    pub const FULL: Self = Self(u8::MAX);

    pub const USUAL: Self = Self(13);

    pub fn margin(self, usual_error: i32) -> i32 {
        usual_error * i32::from(self.0) / 10
    }
}

#[derive(PartialEq, Eq)]
pub enum Outlook {
    Reaches,
    FallsShort,
    Unclear,
}

impl Search<'_, '_> {
    /// Whether a search to `depth` is likely to reach `target`.
    pub(super) fn outlook(&mut self, node: &Node, depth: u32, target: i32) -> Option<Outlook> {
        if self.caution == Caution::FULL || depth < 3 {
            return Some(Outlook::Unclear);
        }
        // Whoever moves last looks a little better, so both depths are odd or both even.
        let shallow = if depth == 5 { 1 } else { depth / 4 * 2 + depth % 2 };
        // Measured in self-play: about two and a half discs in the opening, and four near the end.
        let usual_error = 480 - 5 * node.board.empty().count_ones() as i32;
        self.glance(node, shallow, target, self.caution.margin(usual_error))
    }

    /// Whether a search to `depth` lands more than `margin` from `target`, and on which side.
    pub fn glance(&mut self, node: &Node, depth: u32, target: i32, margin: i32) -> Option<Outlook> {
        // The evaluation tells which side is worth trying.
        let (bar, outlook) = match self.evaluate(node) >= target {
            true => (target + margin, Outlook::Reaches),
            false => (target - margin, Outlook::FallsShort),
        };
        if bar.abs() >= 64 * DISC {
            return Some(Outlook::Unclear);
        }
        let clears = self.value(node, depth, bar - 1, bar)? >= bar;
        Some(if clears == (outlook == Outlook::Reaches) { outlook } else { Outlook::Unclear })
    }
}
