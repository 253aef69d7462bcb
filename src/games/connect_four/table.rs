//! The solver's memory. It starts small and grows as it fills, so that an easy position does not
//! pay for clearing the megabytes that a hard one needs.

/// What a search has shown of a position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast(i32),
    AtMost(i32),
}

/// An entry is a whole 56-bit key, then a value in 7 bits, then a bit for the kind of bound.
/// No key is 0, so 0 is a free slot.
pub struct Table {
    entries: Vec<u64>,
    /// How many more entries may be put before the table is crowded.
    room: usize,
}

impl Table {
    const FEWEST_ENTRIES: usize = 1 << 9;
    /// 64 MB, or 16 MB in a browser.
    const MOST_ENTRIES: usize = if cfg!(target_arch = "wasm32") { 1 << 21 } else { 1 << 23 };

    pub fn new() -> Self {
        Self::with_slots(Self::FEWEST_ENTRIES)
    }

    fn with_slots(slots: usize) -> Self {
        Self { entries: vec![0; slots], room: slots / 2 }
    }

    fn slot(&self, key: u64) -> usize {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.entries.len() as u64) >> 32) as usize
    }

    pub fn get(&self, key: u64) -> Option<Bound> {
        let entry = self.entries[self.slot(key)];
        let value = i32::from(entry as i8 >> 1);
        let bound = if entry & 1 == 1 { Bound::AtLeast(value) } else { Bound::AtMost(value) };
        (entry >> 8 == key).then_some(bound)
    }

    pub fn put(&mut self, key: u64, bound: Bound) {
        if self.room == 0 && self.entries.len() < Self::MOST_ENTRIES {
            self.grow();
        }
        self.room = self.room.saturating_sub(1);
        let packed = match bound {
            Bound::AtLeast(value) => value << 1 | 1,
            Bound::AtMost(value) => value << 1,
        };
        self.place(key << 8 | u64::from(packed as u8));
    }

    fn place(&mut self, entry: u64) {
        let slot = self.slot(entry >> 8);
        self.entries[slot] = entry;
    }

    #[cold]
    fn grow(&mut self) {
        let smaller = std::mem::replace(self, Self::with_slots(4 * self.entries.len()));
        for entry in smaller.entries.into_iter().filter(|&entry| entry != 0) {
            self.place(entry);
        }
    }
}
