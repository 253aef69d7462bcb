//! The transposition table. Different orders of moves often reach the same position, so a search
//! notes what it found there, and looks that up the next time.

/// A fixed number of slots. A position has one, chosen by its hash, and the latest entry wins it.
pub struct Table<Entry>(Vec<(u64, Option<Entry>)>);

/// Spreads a key over all 64 bits. No two keys get the same hash.
pub fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<Entry: Copy> Table<Entry> {
    pub fn new(slots: usize) -> Self {
        Self(vec![(0, None); slots])
    }

    /// Scales the top half of the hash to the number of slots, which is quicker than dividing.
    fn slot(&self, hash: u64) -> usize {
        (((hash >> 32) * self.0.len() as u64) >> 32) as usize
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let (stored, entry) = self.0[self.slot(hash)];
        if stored == hash { entry } else { None }
    }

    pub fn put(&mut self, hash: u64, entry: Entry) {
        let slot = self.slot(hash);
        self.0[slot] = (hash, Some(entry));
    }
}

/// What a search between alpha and beta has learnt. Outside those two it stops early, so the true
/// value may lie further out than the one that it returned.
#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

impl Bound {
    pub fn of(value: i32, alpha: i32, beta: i32) -> Self {
        match value {
            _ if value >= beta => Self::AtLeast,
            _ if value <= alpha => Self::AtMost,
            _ => Self::Exactly,
        }
    }

    /// Whether this bound on `value` answers another search, between `alpha` and `beta`.
    pub fn settles(self, value: i32, alpha: i32, beta: i32) -> bool {
        match self {
            Self::AtLeast => value >= beta,
            Self::AtMost => value <= alpha,
            Self::Exactly => true,
        }
    }
}
