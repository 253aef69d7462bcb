//! Othello's own transposition table. The shared one would not do for the solver: a proof must
//! compare whole boards, and a long one must not lose its costliest entries to cheap ones.

use super::board::Board;

/// A position's value lies from `least` to `most`.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The whole board rather than a hash of it, so that no answer is ever another position's.
    pub board: Board,
    pub least: i16,
    pub most: i16,
    pub depth: u8,
    /// How sure the search had to be before it skipped a line. Higher is surer.
    pub confidence: u8,
    /// The move that reached `least`.
    pub best: Option<u8>,
}

impl Entry {
    /// The result of a search between `alpha` and `beta`, in which `best` came out best.
    pub fn new(
        board: Board,
        depth: u32,
        (alpha, beta): (i32, i32),
        value: i32,
        best: Option<u8>,
    ) -> Self {
        Self {
            board,
            least: if value > alpha { value as i16 } else { i16::MIN },
            most: if value < beta { value as i16 } else { i16::MAX },
            depth: depth as u8,
            confidence: 0,
            best: if value > alpha { best } else { None },
        }
    }

    /// The answer to a search between `alpha` and `beta`, if this has it.
    pub fn settles(&self, (alpha, beta): (i32, i32)) -> Option<i32> {
        let least = i32::from(self.least);
        let most = i32::from(self.most);
        if least >= beta || least == most { Some(least) } else { (most <= alpha).then_some(most) }
    }

    fn update(&mut self, mut newer: Self) {
        let agree = newer.least <= self.most && self.least <= newer.most;
        if agree && (newer.depth, newer.confidence) == (self.depth, self.confidence) {
            newer.least = newer.least.max(self.least);
            newer.most = newer.most.min(self.most);
        }
        if newer.depth >= self.depth {
            *self = Self { best: newer.best.or(self.best), ..newer };
        }
    }
}

/// Each bucket keeps its deepest entry, and the latest of the others. The table begins small and
/// doubles as it fills, so that a short search pays for little memory.
pub struct Table {
    buckets: Vec<[Entry; 2]>,
    index_bits: u32,
    most_index_bits: u32,
    added: usize,
}

impl Table {
    /// It grows to 48 bytes times two to the power of `most_index_bits`.
    pub fn new(most_index_bits: u32) -> Self {
        let index_bits = 4;
        let buckets = vec![Default::default(); 1 << index_bits];
        Self { buckets, index_bits, most_index_bits, added: 0 }
    }

    #[inline]
    fn index(&self, board: Board) -> usize {
        let mixed = board.ours.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ board.theirs;
        (mixed.wrapping_mul(0x9fb2_1c65_1e98_df25) >> (64 - self.index_bits)) as usize
    }

    #[inline]
    pub fn get(&self, board: Board) -> Option<&Entry> {
        self.buckets[self.index(board)].iter().find(|entry| entry.board == board)
    }

    #[inline]
    pub fn put(&mut self, entry: Entry) {
        let index = self.index(entry.board);
        let [deepest, latest] = &mut self.buckets[index];
        if deepest.board == entry.board {
            return deepest.update(entry);
        } else if latest.board == entry.board {
            return latest.update(entry);
        }
        *latest =
            if entry.depth < deepest.depth { entry } else { std::mem::replace(deepest, entry) };
        self.added += 1;
        if self.added > self.buckets.len() && self.index_bits < self.most_index_bits {
            self.double();
        }
    }

    /// One more bit of the index splits each bucket in two. Going backwards does so in place.
    #[cold]
    fn double(&mut self) {
        let before = self.buckets.len();
        if self.buckets.try_reserve_exact(before).is_err() {
            // A smaller table gives the same answers, later.
            self.most_index_bits = self.index_bits;
            return;
        }
        self.buckets.resize(2 * before, Default::default());
        self.index_bits += 1;
        for old in (0..before).rev() {
            for entry in std::mem::take(&mut self.buckets[old]) {
                if entry.depth > 0 {
                    let index = self.index(entry.board);
                    let bucket = &mut self.buckets[index];
                    bucket[usize::from(bucket[0].depth > 0)] = entry;
                }
            }
        }
    }
}
