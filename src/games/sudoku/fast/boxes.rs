//! Nine sets of digits, one for each box, in one vector.
//!
//! Each lane is a band, and has a field of ten bits for each of its three boxes. Nine bits are the
//! digits. The tenth catches a carry, so one addition serves every box. The fourth lane repeats
//! the first, and so never needs to be masked.

use wide::u32x4;

use super::super::grid::{ALL_DIGITS, Digits};

pub type Boxes = u32x4;

const FIELD_BITS: usize = 10;
/// Multiplying a set of digits by this copies it to each box of a band.
const EACH_FIELD: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);

pub const FULL: Boxes = Boxes::new([ALL_DIGITS as u32 * EACH_FIELD; 4]);
pub const CARRIES: Boxes = Boxes::new([EACH_FIELD << 9; 4]);

#[inline]
fn from_bands([top, middle, bottom]: [u32; 3]) -> Boxes {
    Boxes::new([top, middle, bottom, top])
}

/// Asks for the set of each box, by its band and its stack.
#[inline]
pub fn from_fn(set: impl Fn(usize, usize) -> Digits) -> Boxes {
    let mut bands = [0; 3];
    for (band, fields) in bands.iter_mut().enumerate() {
        for stack in 0..3 {
            *fields |= u32::from(set(band, stack)) << (FIELD_BITS * stack);
        }
    }
    from_bands(bands)
}

#[inline]
pub fn digits_in(sets: Boxes, band: usize, stack: usize) -> Digits {
    (sets.as_array()[band] >> (FIELD_BITS * stack)) as Digits & ALL_DIGITS
}

/// Takes 1 from each set as a number, and sets the carry of those that were not empty.
#[inline]
pub fn decrement(sets: Boxes) -> Boxes {
    sets + FULL
}

#[inline]
pub fn without_lowest(sets: Boxes) -> Boxes {
    sets & decrement(sets)
}

/// Every digit where a set has any, and none where it is empty.
#[inline]
pub fn fill_occupied(sets: Boxes) -> Boxes {
    let carries = decrement(sets) & CARRIES;
    carries - (carries >> 9)
}

/// For each box, the sets of the two others in its band. Stray bits are left above the fields.
#[inline]
pub fn beside(sets: Boxes) -> [Boxes; 2] {
    let (one, two) = (FIELD_BITS as u32, 2 * FIELD_BITS as u32);
    [sets >> one | sets << two, sets >> two | sets << one]
}

/// For each box, the sets of the two others in its stack.
#[inline]
pub fn above_and_below(sets: Boxes) -> [Boxes; 2] {
    let [top, middle, bottom, _] = sets.to_array();
    [from_bands([middle, bottom, top]), from_bands([bottom, top, middle])]
}

/// How many digits the two sets have in each band, and then in each stack.
#[inline]
pub fn totals(first: Boxes, second: Boxes) -> [[u32; 3]; 2] {
    let join =
        |band: usize| u64::from(first.as_array()[band]) << 32 | u64::from(second.as_array()[band]);
    let bands = [join(0), join(1), join(2)];
    let in_stack = |stack: usize| {
        let fields = (u64::from(ALL_DIGITS) * (1 << 32 | 1)) << (FIELD_BITS * stack);
        bands.iter().map(|band| (band & fields).count_ones()).sum()
    };
    [bands.map(u64::count_ones), [in_stack(0), in_stack(1), in_stack(2)]]
}
