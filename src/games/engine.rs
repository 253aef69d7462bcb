//! Joins each two-player game to the search, with moves as text.

use crate::game::{Advice, Random, Result, Solution, TwoPlayer};
use crate::search;

pub trait Engine {
    fn move_names(&self) -> Vec<String>;

    /// The move of the computer at `level`, 1 to 6; `None` once the game is over.
    fn advise(
        &self,
        level: u8,
        out_of_time: &dyn Fn() -> bool,
        random: &mut Random,
    ) -> Option<Advice<String>>;

    // Whatever a trait object offers is linked in, so the wasm leaves these out.
    #[cfg(feature = "cli")]
    fn solution(&self) -> Result<Solution<String>>;
    #[cfg(feature = "cli")]
    fn perft(&self, depth: u32) -> u64;

    /// The value at `depth` by the real search, and by plain negamax.
    #[cfg(test)]
    fn values_by_both_searches(&self, depth: u8) -> (i32, i32);
}

impl<G: TwoPlayer> Engine for G {
    fn move_names(&self) -> Vec<String> {
        self.legal_moves().into_iter().map(|legal| self.write_move(legal)).collect()
    }

    fn advise(
        &self,
        level: u8,
        out_of_time: &dyn Fn() -> bool,
        random: &mut Random,
    ) -> Option<Advice<String>> {
        let level = &G::LEVELS[usize::from(level) - 1];
        let Advice { choice, reason } = search::choose(self, level, out_of_time, random)?;
        Some(Advice { choice: self.write_move(choice), reason })
    }

    #[cfg(feature = "cli")]
    fn solution(&self) -> Result<Solution<String>> {
        let Solution { value, best } = self.solve()?;
        Ok(Solution { value, best: best.map(|best| self.write_move(best)) })
    }

    #[cfg(feature = "cli")]
    fn perft(&self, depth: u32) -> u64 {
        search::perft(self, depth)
    }

    #[cfg(test)]
    fn values_by_both_searches(&self, depth: u8) -> (i32, i32) {
        let budget = &mut crate::game::Budget::unlimited();
        let found = search::search(self, depth, 0, budget, &mut Random::new(depth.into()));
        (found.map_or_else(|| self.evaluate(), |found| found.value), search::negamax(self, depth))
    }
}
