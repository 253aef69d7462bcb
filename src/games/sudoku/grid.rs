//! Cells, houses and digits: how they are numbered, and how they meet.
//!
//! Arithmetic on 128 bits is bulky in wasm, so the busiest functions are kept from being inlined.

/// From 0 to 80, in reading order.
pub type Cell = usize;
/// From 1 to 9. In a grid, 0 is a blank.
pub type Digit = u8;
/// Nine cells that hold each digit once: the rows, then the columns, then the boxes.
pub type House = usize;
pub type Grid = [Digit; 81];

/// A set of cells, one bit each.
pub type Cells = u128;
/// A set of digits. Bit 0 stands for the digit 1.
pub type Digits = u16;

pub const BLANK: Grid = [0; 81];
pub const ALL_CELLS: Cells = (1 << 81) - 1;
pub const ALL_DIGITS: Digits = (1 << 9) - 1;
pub const FIRST_COLUMN: House = 9;
pub const FIRST_BOX: House = 18;

pub static HOUSES: [Cells; 27] = {
    let mut houses = [0; 27];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, block] = houses_of(cell);
        houses[row] |= only(cell);
        houses[column] |= only(cell);
        houses[block] |= only(cell);
        cell += 1;
    }
    houses
};

#[inline(never)]
pub const fn only(cell: Cell) -> Cells {
    1 << cell
}

pub const fn bit(digit: Digit) -> Digits {
    1 << (digit - 1)
}

pub const fn houses_of(cell: Cell) -> [House; 3] {
    [cell / 9, FIRST_COLUMN + cell % 9, FIRST_BOX + cell / 27 * 3 + cell % 9 / 3]
}

/// The 20 other cells that share a house with this one. It is said to see them.
#[inline(never)]
pub fn peers(cell: Cell) -> Cells {
    let [row, column, block] = houses_of(cell);
    (HOUSES[row] | HOUSES[column] | HOUSES[block]) ^ only(cell)
}

#[inline(never)]
pub fn common_peers(cells: Cells) -> Cells {
    members(cells).fold(ALL_CELLS, |common, cell| common & peers(cell))
}

#[inline(never)]
pub fn cells_of(houses: u32) -> Cells {
    members(houses.into()).fold(0, |cells, house| cells | HOUSES[house])
}

/// A house's cells count from 0 to 8, in reading order.
pub fn cell_in(house: House, index: usize) -> Cell {
    let number = house % 9;
    match house {
        ..FIRST_COLUMN => 9 * number + index,
        FIRST_COLUMN..FIRST_BOX => 9 * index + number,
        _ => 27 * (number / 3) + 3 * (number % 3) + 9 * (index / 3) + index % 3,
    }
}

#[inline(never)]
pub fn has(cells: Cells, cell: Cell) -> bool {
    cells & only(cell) != 0
}

/// The cells that pass a test.
#[inline(never)]
pub fn cells_where(test: &dyn Fn(Cell) -> bool) -> Cells {
    (0..81).rev().fold(0, |cells, cell| cells << 1 | Cells::from(test(cell)))
}

/// The numbers of the bits in a set, lowest first.
pub fn members(set: u128) -> Members {
    Members(set)
}

pub struct Members(u128);

impl Iterator for Members {
    type Item = usize;

    #[inline(never)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| first(self.0))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

#[inline(never)]
pub fn first(cells: Cells) -> Cell {
    cells.trailing_zeros() as Cell
}

pub fn digits(set: Digits) -> impl Iterator<Item = Digit> {
    members(set.into()).map(|index| index as Digit + 1)
}

pub fn lowest(set: Digits) -> Digit {
    set.trailing_zeros() as Digit + 1
}

/// The cells that hold `digit`; with 0, the blank ones.
#[inline(never)]
pub fn holding(grid: &Grid, digit: Digit) -> Cells {
    grid.iter().rev().fold(0, |cells, &held| cells << 1 | Cells::from(held == digit))
}

/// The digits that no peer of `cell` holds.
pub fn fitting(grid: &Grid, cell: Cell) -> Digits {
    let seen = members(peers(cell)).fold(0, |seen: u16, peer| seen | 1 << grid[peer]);
    ALL_DIGITS & !(seen >> 1)
}

/// A peer that holds the same digit as `cell`.
pub fn conflicting_peer(grid: &Grid, cell: Cell) -> Option<Cell> {
    members(peers(cell)).find(|&peer| grid[cell] != 0 && grid[peer] == grid[cell])
}

pub fn write(grid: &Grid) -> String {
    grid.iter().map(|&digit| char::from(b".123456789"[usize::from(digit)])).collect()
}

/// `r1c3`.
pub fn name(cell: Cell) -> String {
    format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)
}

pub fn named(text: &[u8]) -> Option<Cell> {
    match *text {
        [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
            Some(usize::from(row - b'1') * 9 + usize::from(column - b'1'))
        }
        _ => None,
    }
}
