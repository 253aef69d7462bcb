//! The transposition table: what is already known about positions met by another move order.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exactly,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub value: i32,
    pub bound: Bound,
    pub depth: u8,
    /// Whether the value rests on finished games alone, and so holds at any greater depth.
    pub proven: bool,
    /// The best move's place in the list of legal moves.
    pub best: u8,
}

impl Entry {
    /// Whether this answers a search to `depth` between `alpha` and `beta`. Estimates from other
    /// depths are not used, so that a search gives exactly the value that plain negamax would.
    pub fn settles(&self, depth: u8, alpha: i32, beta: i32) -> bool {
        (self.depth == depth || self.proven && self.depth < depth)
            && match self.bound {
                Bound::Unknown => false,
                Bound::AtLeast => self.value >= beta,
                Bound::AtMost => self.value <= alpha,
                Bound::Exactly => true,
            }
    }
}

pub struct Table {
    entries: Vec<Entry>,
    index_bits: u32,
}

impl Table {
    /// A table that suits a search to `depth`: 8 MB at most.
    pub fn for_depth(depth: u8) -> Self {
        let index_bits = (6 + 2 * u32::from(depth)).min(19);
        Self { entries: vec![Entry::default(); 1 << index_bits], index_bits }
    }

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.index_bits)) as usize
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let entry = self.entries[self.slot(key)];
        (entry.key == key && entry.bound != Bound::Unknown).then_some(entry)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.entries[slot] = entry;
    }
}
