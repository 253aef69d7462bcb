//! Flips by table, for the searches. [`Board::flips`] gives the same with no tables to download.
//!
//! Each of the four lines through a cell is gathered into a byte, in which one look-up finds the
//! cells that would close a run of their discs, and another the discs that then flip.

use wide::u64x2;

use super::board::{Board, COLUMN_A, INNER_COLUMNS};

/// Multiplying by this gathers column a into the top byte.
const GATHER_COLUMN: u64 = 0x0102_0408_1020_4080;
/// Multiplying by this lays the six inner bits of a byte down column a.
const SCATTER_COLUMN: u64 = 0x0002_0408_1020_4081;

/// What a disc does in a line of eight, from one place in it. Each table is indexed by a line.
struct Place {
    /// Given their discs, the cells just past the runs that begin beside this place.
    ends: [u8; 256],
    /// Given ends, the cells between them and this place.
    between: [u8; 256],
    /// Given our discs, how many flip if all the others are theirs.
    last_flips: [u8; 256],
}

impl Place {
    const fn new(place: usize) -> Self {
        let mut tables = Self { ends: [0; 256], between: [0; 256], last_flips: [0; 256] };
        let mut line = 0;
        while line < 256 {
            let run = reach(place, !line as u8);
            let closed_run = reach(place, line as u8);
            tables.ends[line] = run.0;
            tables.between[line] = closed_run.1;
            tables.last_flips[line] = closed_run.1.count_ones() as u8;
            line += 1;
        }
        tables
    }

    #[inline(always)]
    fn flips(&self, board: Board, gather: impl Fn(u64) -> u8) -> u64 {
        let ends = self.ends[usize::from(gather(board.theirs))] & gather(board.ours);
        self.between[usize::from(ends)].into()
    }
}

/// The nearest of `stops` on each side of `place`, and the cells on the way to them.
const fn reach(place: usize, stops: u8) -> (u8, u8) {
    let here = 1 << place;
    let mut nearest = 0;
    let mut between = 0;
    let above = stops & !(here | (here - 1));
    let below = stops & (here - 1);
    if above != 0 {
        let stop = 1 << above.trailing_zeros();
        nearest = stop;
        between = stop - 2 * here;
    }
    if below != 0 {
        let stop = 1 << below.ilog2();
        nearest |= stop;
        between |= here - 2 * stop;
    }
    (nearest, between)
}

static PLACES: [Place; 8] = {
    let mut places = [const { Place::new(0) }; 8];
    let mut place = 1;
    while place < 8 {
        places[place] = Place::new(place);
        place += 1;
    }
    places
};

/// The two diagonals through each cell.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let cell = pair / 64;
        let other = pair % 64;
        diagonals[cell][0] |= ((cell / 8 + other % 8 == other / 8 + cell % 8) as u64) << other;
        diagonals[cell][1] |= ((cell / 8 + cell % 8 == other / 8 + other % 8) as u64) << other;
        pair += 1;
    }
    diagonals
};

#[inline(always)]
fn gather_column(discs: u64, column: usize) -> u8 {
    ((discs >> column & COLUMN_A).wrapping_mul(GATHER_COLUMN) >> 56) as u8
}

/// A diagonal has one cell a column, so its rows can be added up.
#[inline(always)]
fn gather_diagonal(discs: u64, diagonal: u64) -> u8 {
    ((discs & diagonal).wrapping_mul(COLUMN_A) >> 56) as u8
}

/// The discs that ours on the empty `cell` would turn over.
#[inline(always)]
pub fn flips(board: Board, cell: u8) -> u64 {
    let cell = usize::from(cell % 64);
    let row = cell / 8;
    let column = cell % 8;
    let [falling, rising] = DIAGONALS[cell];
    let across = PLACES[column].flips(board, |discs| (discs >> (8 * row)) as u8);
    let down = PLACES[row].flips(board, |discs| gather_column(discs, column));
    let along = |diagonal| {
        (PLACES[column].flips(board, |discs| gather_diagonal(discs, diagonal)) * COLUMN_A)
            & diagonal
    };
    across << (8 * row)
        | ((down * SCATTER_COLUMN) & COLUMN_A) << column
        | along(falling)
        | along(rising)
}

/// How many discs flip when the owner of `discs` fills the last empty cell.
#[inline(always)]
pub fn count_last_flips(discs: u64, cell: u8) -> i32 {
    let cell = usize::from(cell % 64);
    let row = cell / 8;
    let column = cell % 8;
    let [falling, rising] = DIAGONALS[cell];
    let count = |place: usize, line: u8| PLACES[place].last_flips[usize::from(line)];
    i32::from(
        count(column, (discs >> (8 * row)) as u8)
            + count(row, gather_column(discs, column))
            + count(column, gather_diagonal(discs, falling))
            + count(column, gather_diagonal(discs, rising)),
    )
}

/// The board that the opponent sees after our move.
#[inline(always)]
pub fn after(board: Board, cell: u8) -> Board {
    board.after_flipping(cell, flips(board, cell))
}

/// The moves on two boards, found side by side in one vector.
#[inline(always)]
pub fn moves_on_both([first, second]: [Board; 2]) -> [u64; 2] {
    let ours = u64x2::new([first.ours, second.ours]);
    let theirs = u64x2::new([first.theirs, second.theirs]);
    let inner = theirs & u64x2::splat(INNER_COLUMNS);
    let straight = landings::<1>(ours, inner) | landings::<8>(ours, theirs);
    ((straight | landings::<7>(ours, inner) | landings::<9>(ours, inner)) & !(ours | theirs))
        .to_array()
}

/// The cells just past a run of `through` that begins at one of `seeds`.
#[inline(always)]
fn landings<const STEP: u32>(seeds: u64x2, through: u64x2) -> u64x2 {
    let mut forwards = through & seeds << STEP;
    let mut back = through & seeds >> STEP;
    forwards |= through & forwards << STEP;
    back |= through & back >> STEP;
    let pairs = through & through << STEP;
    for _ in 0..2 {
        forwards |= pairs & forwards << (2 * STEP);
        back |= pairs >> STEP & back >> (2 * STEP);
    }
    forwards << STEP | back >> STEP
}
