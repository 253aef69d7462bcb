//! Solves as people do: one named technique at a time, always the easiest that helps.
//!
//! Dealing grades every puzzle with this, so it has no words. They are in `explanation`.

mod candidates;
mod chains;
mod links;
mod rectangles;
mod singles;
mod step;
mod subsets;
mod wings;

pub use candidates::{Candidate, Candidates, extent};
pub use links::{Claim, Link};
pub use singles::trial;
pub use step::{Pattern, Step, Technique};

use super::DIFFICULTIES;
use super::grid::Grid;
use crate::contracts::Label;
use Difficulty::{Easy, Expert, Hard, Medium};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Easy, Medium, Hard, Expert];

    pub fn id(self) -> &'static str {
        DIFFICULTIES[self as usize].0
    }

    pub fn title(self) -> Label {
        DIFFICULTIES[self as usize].1
    }
}

type Finder = fn(&Candidates) -> Option<Step>;

/// Easiest first. The generator keeps a puzzle or not by what these can do, so making a
/// difficulty stronger or weaker changes the puzzles that seeds give.
const TECHNIQUES: &[(Difficulty, Finder)] = &[
    (Easy, singles::hidden),
    (Easy, singles::naked),
    (Medium, subsets::locked_candidates),
    (Medium, |board| subsets::naked(board, 2)),
    (Medium, |board| subsets::hidden(board, 2)),
    (Medium, |board| subsets::naked(board, 3)),
    (Medium, |board| subsets::hidden(board, 3)),
    (Hard, |board| subsets::fish(board, 2)),
    (Hard, chains::single_digit_pattern),
    (Hard, wings::xy_or_xyz),
    (Hard, rectangles::unique),
    (Hard, wings::w),
    (Hard, |board| subsets::fish(board, 3)),
    (Hard, |board| subsets::naked(board, 4)),
    (Hard, |board| subsets::hidden(board, 4)),
    (Hard, |board| subsets::fish(board, 4)),
    (Expert, chains::alternating),
];

/// The easiest step there is, if it is no harder than `limit`.
pub fn next_step(board: &Candidates, limit: Difficulty) -> Option<(Difficulty, Step)> {
    let mut allowed = TECHNIQUES.iter().take_while(|(difficulty, _)| *difficulty <= limit);
    allowed.find_map(|(difficulty, find)| Some((*difficulty, find(board)?)))
}

/// The hardest technique that a puzzle with one solution needs; `None` if that is past `limit`.
pub fn hardest_needed(clues: &Grid, limit: Difficulty) -> Option<Difficulty> {
    let mut board = Candidates::new(clues, true);
    let mut hardest = Easy;
    while !board.is_solved() {
        let (difficulty, step) = next_step(&board, limit)?;
        board.apply(&step);
        hardest = hardest.max(difficulty);
    }
    Some(hardest)
}

/// Whatever is more than hard is expert, so the slow search for chains can be spared.
pub fn grade(clues: &Grid) -> Difficulty {
    hardest_needed(clues, Hard).unwrap_or(Expert)
}
