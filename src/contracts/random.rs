//! Chance that repeats: a seed must give the same game on every platform and in every release.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// Ranges and shuffles are written out here because a library is free to change its own.
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

/// FNV-1a. Turns any text into a seed, and shows whether a link was damaged.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::portable_test;

    #[portable_test]
    fn the_hash_is_fnv_1a() {
        assert_eq!(stable_hash("foobar"), 0x8594_4171_f739_67e8);
    }

    #[portable_test]
    fn a_seed_gives_the_same_shuffle_for_good() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        Random::new(stable_hash("week 3")).shuffle(&mut items);
        assert_eq!(items, [5, 6, 4, 1, 7, 2, 3, 0]);
    }
}
