//! The plain subset table, which the solver is tested and timed against. It needs nothing else of
//! the crate, so that `examples/adjacency_plain.rs` can share it.

/// The mover's final margin over the open cells after each move, given each empty cell's reach.
pub fn margins(reaches: &[u64]) -> Vec<i32> {
    let (low, high) = reaches.split_at(reaches.len() / 2);
    let low_unions = unions(low);
    let high_unions = unions(high);
    let open = |set: usize| {
        (low_unions[set & (low_unions.len() - 1)] | high_unions[set >> low.len()]).count_ones()
    };

    let all = (1 << reaches.len()) - 1;
    let mut shares = vec![0_u8; all + 1];
    for set in 1..=all {
        let mut least = u8::MAX;
        let mut untried = set;
        while untried != 0 {
            least = least.min(shares[set ^ 1 << untried.trailing_zeros()]);
            untried &= untried - 1;
        }
        shares[set] = open(set) as u8 - least;
    }
    let margin = |cell: usize| open(all) as i32 - 2 * i32::from(shares[all ^ 1 << cell]);
    (0..reaches.len()).map(margin).collect()
}

/// The union of every choice among `sets`.
fn unions(sets: &[u64]) -> Vec<u64> {
    let mut unions = vec![0];
    for set in sets {
        unions.extend(unions.clone().iter().map(|union| union | set));
    }
    unions
}
