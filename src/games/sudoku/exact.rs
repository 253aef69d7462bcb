//! Counts solutions in little code, for dealing and hints.
//!
//! A band is three rows, so the places left for one digit in one band fit in 27 bits. In octal each
//! figure is then a triad: the three cells that a row shares with a box.

use super::grid::{BLANK, Digit, Grid};
use crate::contracts::{Result, refuse};
use crate::games::bits;

const BAND: u32 = 0o777_777_777;
/// Multiplying a set of columns by this gives all their cells in a band.
const DOWN: u32 = 0o001_001_001;

/// Real puzzles need fewer guesses than this. Past it, the search [probes](Board::probe).
const GUESSES_BEFORE_PROBING: u32 = 4_000;
const MOST_GUESSES: u32 = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    /// With one of them.
    Several(Grid),
}

impl Solutions {
    pub fn any(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::One(solution) | Self::Several(solution) => Some(solution),
        }
    }

    /// `None` once there are several, so that `?` ends a search.
    pub fn add(&mut self, solution: Grid) -> Option<()> {
        let is_first = self.any().is_none();
        let found = if is_first { Self::One } else { Self::Several };
        *self = found(solution);
        is_first.then_some(())
    }

    /// The solution, if there is exactly one.
    pub fn unique(&self) -> Result<&Grid> {
        match self {
            Self::One(solution) => Ok(solution),
            _ => refuse!("sudoku-not-unique", has_several = self.any().is_some()),
        }
    }
}

pub fn solve(grid: &Grid) -> Result<Solutions> {
    let mut board = Board { places: [[BAND; 9]; 3], examined: [[BAND; 9]; 3], open: [BAND; 3] };
    for (cell, &digit) in grid.iter().enumerate().filter(|(_, digit)| **digit != 0) {
        board.place(cell / 27, usize::from(digit - 1), 1 << (cell % 27));
    }
    let mut search = Search { found: Solutions::None, guesses: 0 };
    search.explore(board);
    if search.guesses > MOST_GUESSES {
        refuse!("sudoku-guess-limit");
    }
    Ok(search.found)
}

struct Search {
    found: Solutions,
    guesses: u32,
}

impl Search {
    /// `None` stops the whole search.
    fn explore(&mut self, mut board: Board) -> Option<()> {
        while let Some(pairs) = board.propagate() {
            if board.open == [0; 3] {
                return self.found.add(board.grid());
            }
            if self.guesses > MOST_GUESSES {
                return None;
            } else if self.guesses > GUESSES_BEFORE_PROBING && board.probe(&mut self.guesses) {
                continue;
            }
            let (band, digit, cell) = board.guess(pairs);
            self.guesses += 1;
            self.explore(board.with(band, digit, cell))?;
            board.places[band][digit] &= !cell;
        }
        Some(())
    }
}

/// Here digits count from 0, and a cell is one bit of its band.
#[derive(Clone, Copy)]
struct Board {
    /// By band, then by digit.
    places: [[u32; 9]; 3],
    /// What `places` were when [`examine`](Self::examine) last saw them.
    examined: [[u32; 9]; 3],
    /// The cells that are still undecided.
    open: [u32; 3],
}

impl Board {
    /// Clears the rest of the cell's row. Examining the band does all else.
    fn place(&mut self, band: usize, digit: usize, cell: u32) {
        let row = 0o777 << (cell.trailing_zeros() / 9 * 9);
        self.places[band][digit] &= !row | cell;
        let kept = self.places[band][digit];
        for places in &mut self.places[band] {
            *places &= !cell;
        }
        self.places[band][digit] = kept;
    }

    fn with(mut self, band: usize, digit: usize, cell: u32) -> Self {
        self.place(band, digit, cell);
        self
    }

    /// Fills in all that follows without a guess. Returns the cells left with two candidates, or
    /// `None` for a contradiction.
    fn propagate(&mut self) -> Option<[u32; 3]> {
        loop {
            let changed = self.changed();
            for index in bits::cells(changed.into()).map(usize::from) {
                self.examine(index / 9, index % 9)?;
            }
            if changed != 0 {
                continue;
            }
            let mut pairs = [0; 3];
            let mut is_settled = true;
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for places in self.places[band] {
                    thrice |= twice & places;
                    twice |= once & places;
                    once |= places;
                }
                if once != BAND {
                    return None;
                }
                *pairs = twice & !thrice;
                for cell in each_bit(self.open[band] & !twice) {
                    self.place(band, self.lowest_digit(band, cell)?, cell);
                    is_settled = false;
                }
            }
            if is_settled {
                return Some(pairs);
            }
        }
    }

    /// One bit for each band and digit that needs examining.
    fn changed(&self) -> u32 {
        let pairs = self.places.as_flattened().iter().zip(self.examined.as_flattened());
        pairs
            .enumerate()
            .fold(0, |changed, (index, (now, then))| changed | u32::from(now != then) << index)
    }

    fn examine(&mut self, band: usize, digit: usize) -> Option<()> {
        let places = self.places[band][digit];
        let places = places & usable_triads(places);
        if places == 0 {
            return None;
        }
        // A box that has the digit in one column only keeps it from that column in other bands.
        let [top, middle, bottom] = [places & 0o777, places >> 9 & 0o777, places >> 18];
        let columns = top | middle | bottom;
        let wide_boxes = at_least_two(columns, columns >> 1, columns >> 2) & 0o111;
        let claimed = columns & !(wide_boxes * 0o7);
        for other in &mut self.places {
            other[digit] &= !(claimed * DOWN);
        }
        // If it is in one row only as well, that cell is decided.
        let decided = places & ((claimed & !at_least_two(top, middle, bottom)) * DOWN);
        for other in &mut self.places[band] {
            *other &= !decided;
        }
        self.open[band] &= !decided;
        self.places[band][digit] = places;
        self.examined[band][digit] = places;
        Some(())
    }

    /// A candidate of the cell that has the fewest, and among those the most open peers.
    fn guess(&self, pairs: [u32; 3]) -> (usize, usize, u32) {
        let has_pairs = pairs != [0; 3];
        let choices = if has_pairs { pairs } else { self.open };
        let mut best = (0, 0);
        let mut best_score = i32::MIN;
        for (band, places) in self.places.iter().enumerate() {
            for index in bits::cells(choices[band].into()) {
                let cell = 1 << index;
                let row = index / 9;
                let column = index % 9;
                let near = 0o777 << (9 * row) | (0o7 * DOWN) << (column / 3 * 3);
                let below = |bands| self.open[(band + bands) % 3] & DOWN << column;
                let far = below(1) | below(2) << 1;
                let open_peers = (self.open[band] & near).count_ones() + far.count_ones();
                let holders = || places.iter().filter(|&places| places & cell != 0).count();
                let score = open_peers as i32 - if has_pairs { 0 } else { 32 * holders() as i32 };
                if score > best_score {
                    best = (band, cell);
                    best_score = score;
                }
            }
        }
        let (band, cell) = best;
        (band, self.lowest_digit(band, cell).unwrap_or(0), cell)
    }

    fn lowest_digit(&self, band: usize, cell: u32) -> Option<usize> {
        self.places[band].iter().position(|places| places & cell != 0)
    }

    /// Drops each candidate that fails at once, and says whether any did. A sparse grid can hide
    /// its flaw among cells that plain guessing would come to last.
    fn probe(&mut self, guesses: &mut u32) -> bool {
        let before = self.places;
        for (band, digit) in (0..27).map(|index| (index / 9, index % 9)) {
            for cell in each_bit(self.places[band][digit] & self.open[band]) {
                *guesses += 1;
                if self.with(band, digit, cell).propagate().is_none() {
                    self.places[band][digit] &= !cell;
                }
            }
        }
        self.places != before
    }

    fn grid(&self) -> Grid {
        let mut grid = BLANK;
        for (index, &places) in self.places.as_flattened().iter().enumerate() {
            for cell in bits::cells(places.into()) {
                grid[index / 9 * 27 + usize::from(cell)] = (index % 9) as Digit + 1;
            }
        }
        grid
    }
}

fn each_bit(set: u32) -> impl Iterator<Item = u32> {
    bits::cells(set.into()).map(|index| 1 << index)
}

fn at_least_two(a: u32, b: u32, c: u32) -> u32 {
    a & b | a & c | b & c
}

/// A digit takes three triads of a band, no two in the same row or box. So a triad is usable only
/// if the other two rows have places in the other two boxes, one way round or the other.
fn usable_triads(places: u32) -> u32 {
    let occupied = (places | places >> 1 | places >> 2) & 0o111_111_111;
    let next_box = |triads: u32| triads >> 3 & 0o011_011_011 | triads << 6 & 0o100_100_100;
    let next_row = |triads: u32| (triads >> 9 | triads << 18) & BAND;
    let (near, far) = (next_box(occupied), next_box(next_box(occupied)));
    0o7 * (next_row(near & next_row(far)) | next_row(far & next_row(near)))
}
