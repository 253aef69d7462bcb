//! The codes that the options allow, and the search for those that fit the clues.

use std::ops::ControlFlow;

use super::code::{Clue, Code};
use crate::contracts::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    pub pegs: u8,
    pub colours: u8,
    pub repeats: bool,
}

type Visitor<'a> = &'a mut dyn FnMut(Code) -> ControlFlow<()>;

impl Space {
    pub fn size(self) -> usize {
        let choices = |place| usize::from(self.colours - if self.repeats { 0 } else { place });
        (0..self.pegs).map(choices).product()
    }

    pub fn random_code(self, random: &mut Random) -> Code {
        (0..self.pegs).fold(Code::default(), |code, place| {
            loop {
                let colour = 1 + random.below(self.colours.into()) as u8;
                if self.repeats || !code.has(colour) {
                    return code.with(place, colour);
                }
            }
        })
    }

    pub fn has_fitting(self, clues: &[Clue]) -> bool {
        self.complete(Code::default(), 0, clues, &mut |_| ControlFlow::Break(())).is_break()
    }

    /// Visits the codes that would have given every clue its marks, in ascending order.
    pub fn each_fitting(self, clues: &[Clue], visit: &mut dyn FnMut(Code)) {
        _ = self.complete(Code::default(), 0, clues, &mut |code| {
            visit(code);
            ControlFlow::Continue(())
        });
    }

    pub fn count_fitting(self, clues: &[Clue]) -> u32 {
        let mut count = 0;
        self.each_fitting(clues, &mut |_| count += 1);
        count
    }

    /// All the fitting codes, or `most` of them by reservoir sampling with a fixed seed.
    pub fn sample(self, clues: &[Clue], most: usize) -> Vec<Code> {
        let mut sample = Vec::new();
        let mut seen = 0;
        let mut random = Random::new(0);
        self.each_fitting(clues, &mut |code| {
            seen += 1;
            if seen <= most {
                sample.push(code);
            } else if let Some(replaced) = sample.get_mut(random.below(seen)) {
                *replaced = code;
            }
        });
        sample
    }

    /// Adds pegs to a code that has `placed` of them, for as long as it could still fit.
    fn complete(self, code: Code, placed: u8, clues: &[Clue], visit: Visitor) -> ControlFlow<()> {
        if placed == self.pegs {
            return visit(code);
        }
        // Each peg still to come adds at most one to either count.
        let can_reach = |so_far, wanted| so_far <= wanted && wanted - so_far < self.pegs - placed;
        for colour in (1..=self.colours).filter(|&colour| self.repeats || !code.has(colour)) {
            let longer = code.with(placed, colour);
            let could_fit = |clue: &Clue| {
                let marks = longer.marks(clue.guess);
                can_reach(marks.exact, clue.marks.exact)
                    && can_reach(marks.total(), clue.marks.total())
            };
            if clues.iter().all(could_fit) {
                self.complete(longer, placed + 1, clues, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// A minimal set of clues that contradict each other, as a bit for each, or zero if a code fits
    /// them all. Each clue is dropped in turn, and put back if the contradiction went with it.
    pub fn conflict(self, clues: &[Clue]) -> u64 {
        if self.has_fitting(clues) {
            return 0;
        }
        let mut suspects = clues.to_vec();
        let mut conflict = 0;
        for index in (0..clues.len()).rev() {
            let suspect = suspects.swap_remove(index);
            if self.has_fitting(&suspects) {
                suspects.push(suspect);
                conflict |= 1 << index;
            }
        }
        conflict
    }
}
