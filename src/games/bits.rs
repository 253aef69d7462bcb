//! Sets of cells, kept as one bit each.

/// The cells in a set, lowest first.
pub fn cells(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub const fn only(cell: u8) -> u64 {
    1 << cell
}

pub const fn contains(set: u64, cell: u8) -> bool {
    set & only(cell) != 0
}

/// How many more cells `ours` has than `theirs`.
pub fn margin(ours: u64, theirs: u64) -> i32 {
    ours.count_ones() as i32 - theirs.count_ones() as i32
}
