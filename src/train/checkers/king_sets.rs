//! Every way to place some kings of one side, numbered so that a table can be indexed by them.

use crate::games::bits;
use crate::games::checkers::squares;

pub struct KingSets {
    /// In rising order.
    pub sets: Vec<u64>,
    /// For each set, the places of those that are one step away.
    pub neighbours: Vec<Vec<usize>>,
}

impl KingSets {
    pub fn of(kings: usize) -> Self {
        let with_one_more = |set: u64| {
            bits::cells(squares::ALL)
                .map(bits::only)
                .filter(move |&king| king > set)
                .map(move |king| set | king)
        };
        let mut sets = vec![0];
        for _ in 0..kings {
            sets = sets.into_iter().flat_map(with_one_more).collect();
        }
        sets.sort_unstable();
        let neighbours = sets.iter().map(|&set| steps_from(set).map(place).collect()).collect();
        Self { sets, neighbours }
    }
}

fn steps_from(set: u64) -> impl Iterator<Item = u64> {
    bits::cells(set).map(bits::only).flat_map(move |from| {
        bits::cells(squares::around(from) & !set).map(move |to| set ^ from ^ bits::only(to))
    })
}

/// How many sets of the same size, at most four, are smaller than this one.
pub fn place(set: u64) -> usize {
    let below = bits::cells(set).map(|square| usize::from(squares::number(square)) - 1);
    below.zip(1..).map(|(squares, kings)| CHOICES[squares][kings]).sum()
}

/// Pascal's triangle: the ways to put so many kings on so many squares.
const CHOICES: [[usize; 5]; 32] = {
    let mut rows = [[1, 0, 0, 0, 0]; 32];
    let mut squares = 1;
    while squares < 32 {
        let [none, one, two, three, four] = rows[squares - 1];
        rows[squares] = [1, none + one, one + two, two + three, three + four];
        squares += 1;
    }
    rows
};
