//! The solver's own transposition table. The solver's speed is bound by memory, so this packs a
//! position and its proven bounds into 8 bytes, half of what the shared table takes. It starts small
//! and grows as it fills, so that an easy position does not pay for the megabytes of a hard one.

/// What has been shown of a position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

/// An entry holds, from the top: the low 46 bits of a hash, then in 6 bits each the work that it
/// saves and its two bounds. The rest of the hash is in the bucket's number, so nothing is lost
/// and no position is ever taken for another.
type Entry = u64;

/// The first entry gives way only to one that took more work; the second is the latest.
type Bucket = [Entry; 2];

const KEY_BITS: u32 = 55;
const FEWEST_INDEX_BITS: u32 = 9;
const FIELDS: Entry = (1 << 18) - 1;
/// Bounds are stored as distances from beyond any value, so that a blank entry says nothing.
const BEYOND: i32 = 31;

pub struct Table {
    buckets: Vec<Bucket>,
    index_bits: u32,
    most_bytes: usize,
    /// How many more entries may be put before the table is crowded.
    room: usize,
}

/// Multiplying by an odd number gives each key a hash of its own, here in the top 55 bits.
fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15 << (64 - KEY_BITS))
}

fn label(hash: u64) -> Entry {
    hash << FEWEST_INDEX_BITS
}

fn work(entry: Entry) -> u64 {
    entry >> 12 & 63
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        let buckets = vec![[0; 2]; 1 << FEWEST_INDEX_BITS];
        let room = buckets.len();
        Self { buckets, index_bits: FEWEST_INDEX_BITS, most_bytes: megabytes << 20, room }
    }

    fn index(&self, hash: u64) -> usize {
        (hash >> (64 - self.index_bits)) as usize
    }

    /// Starts to bring a key's bucket into the cache.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        let _bucket: *const Bucket = &self.buckets[self.index(hash(key))];
        // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Bounds {
        let hash = hash(key);
        let matching = |entry: Entry| if entry & !FIELDS == label(hash) { entry } else { 0 };
        let [first, second] = self.buckets[self.index(hash)];
        let entry = (matching(first) | matching(second)) as i32;
        Bounds { least: (entry >> 6 & 63) - BEYOND, most: BEYOND - (entry & 63) }
    }

    /// Records bounds that took this many nodes to find.
    #[inline]
    pub fn put(&mut self, key: u64, Bounds { least, most }: Bounds, nodes: u64) {
        if self.room == 0 && size_of_val(&self.buckets[..]) < self.most_bytes {
            self.grow();
        }
        self.room = self.room.saturating_sub(1);
        let hash = hash(key);
        let work = u64::from((nodes | 1).ilog2());
        let entry = label(hash) | work << 12 | ((least + BEYOND) << 6 | (BEYOND - most)) as u64;
        self.place(hash, entry);
    }

    #[inline]
    fn place(&mut self, hash: u64, entry: Entry) {
        let index = self.index(hash);
        let bucket = &mut self.buckets[index];
        if bucket[0] & !FIELDS == label(hash) {
            bucket[0] = entry;
        } else if work(entry) >= work(bucket[0]) {
            *bucket = [entry, bucket[0]];
        } else {
            bucket[1] = entry;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let mut buckets = Vec::new();
        let room = 4 * self.buckets.len();
        if buckets.try_reserve_exact(room).is_err() {
            // A smaller table gives the same answers, later.
            self.most_bytes = 0;
            return;
        }
        buckets.resize(room, [0; 2]);
        let larger = Self { buckets, index_bits: self.index_bits + 2, room, ..*self };
        let smaller = std::mem::replace(self, larger);
        for (index, bucket) in (0_u64..).zip(smaller.buckets) {
            let top = index << (64 - smaller.index_bits);
            for entry in bucket.into_iter().filter(|&entry| entry != 0) {
                self.place(top | (entry & !FIELDS) >> FEWEST_INDEX_BITS, entry);
            }
        }
    }
}
