//! The groups of cells that the evaluation looks at, and where their weights lie in its table.
//!
//! A group is read as a number in base three, with the digits 1 for our disc, -1 for theirs and 0
//! for an empty cell. Changing sides then only changes the sign.

struct Shape {
    cells: &'static [u8],
    /// How many times it lies on the board: under that many of the symmetries in [`image`].
    copies: usize,
}

/// Cells are in octal: the row, then the column.
#[rustfmt::skip]
const SHAPES: [Shape; 11] = [
    // An edge with the two cells that open its corners, and two blocks in a corner.
    Shape { cells: &[0o11, 0o00, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07, 0o16], copies: 4 },
    Shape { cells: &[0o00, 0o01, 0o02, 0o03, 0o04, 0o10, 0o11, 0o12, 0o13, 0o14], copies: 8 },
    Shape { cells: &[0o00, 0o01, 0o02, 0o10, 0o11, 0o12, 0o20, 0o21, 0o22], copies: 4 },
    // The inner rows.
    Shape { cells: &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17], copies: 4 },
    Shape { cells: &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27], copies: 4 },
    Shape { cells: &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37], copies: 4 },
    // The diagonals.
    Shape { cells: &[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77], copies: 2 },
    Shape { cells: &[0o01, 0o12, 0o23, 0o34, 0o45, 0o56, 0o67], copies: 4 },
    Shape { cells: &[0o02, 0o13, 0o24, 0o35, 0o46, 0o57], copies: 4 },
    Shape { cells: &[0o03, 0o14, 0o25, 0o36, 0o47], copies: 4 },
    Shape { cells: &[0o04, 0o15, 0o26, 0o37], copies: 4 },
];

pub const GROUPS: usize = 46;
/// The groups, padded to whole vectors.
pub const LANES: usize = GROUPS.next_multiple_of(8);

/// After the shapes, the table has entries for three counts: our moves, theirs and empty cells.
pub const COUNTS: [usize; 3] = [LAYOUT.end, LAYOUT.end + 65, LAYOUT.end + 2 * 65];
pub const ENTRIES: usize = LAYOUT.end + 3 * 65;

pub struct Layout {
    /// What our disc on each cell adds to each group's number.
    pub digits: [[i16; LANES]; 64],
    /// Each group's entry when its number is 0. Copies of a shape share their entries.
    pub centres: [usize; GROUPS],
    end: usize,
}

pub const LAYOUT: Layout = {
    let mut layout = Layout { digits: [[0; LANES]; 64], centres: [0; GROUPS], end: 0 };
    let mut shape = 0;
    let mut group = 0;
    while shape < SHAPES.len() {
        let Shape { cells, copies } = SHAPES[shape];
        let entries = 3_usize.pow(cells.len() as u32);
        let mut index = 0;
        while index < copies * cells.len() {
            let copy = index / cells.len();
            let digit = index % cells.len();
            layout.digits[image(cells[digit], copy) as usize][group + copy] =
                3_i16.pow(digit as u32);
            layout.centres[group + copy] = layout.end + entries / 2;
            index += 1;
        }
        shape += 1;
        group += copies;
        layout.end += entries;
    }
    assert!(group == GROUPS);
    layout
};

/// Where a symmetry takes a cell: 0 to 3 are quarter turns, and 4 to 7 the same after a mirror.
pub const fn image(cell: u8, symmetry: usize) -> u8 {
    let (row, column) = if symmetry < 4 { (cell / 8, cell % 8) } else { (cell % 8, cell / 8) };
    match symmetry % 4 {
        0 => 8 * row + column,
        1 => 8 * column + 7 - row,
        2 => 63 - 8 * row - column,
        _ => 8 * (7 - column) + row,
    }
}

impl Shape {
    /// For each of its entries, the one with the mirror image of its discs: itself, if the shape
    /// is lopsided.
    fn twins(&self) -> Vec<u32> {
        let digit_of = |cell| self.cells.iter().position(|&own| own == cell);
        let digits_under = |symmetry| -> Option<Vec<usize>> {
            self.cells.iter().map(|&cell| digit_of(image(cell, symmetry))).collect()
        };
        let mirrored = (0..8).filter_map(digits_under).max().expect("symmetry 0 moves nothing");
        mirrored.into_iter().fold(vec![0], |lower, digit| {
            let unit = 3_u32.pow(digit as u32);
            (0..3).flat_map(|disc| lower.iter().map(move |twin| twin + disc * unit)).collect()
        })
    }
}

/// Which weight each entry holds, and how many weights there are. Mirror images share one.
pub fn weight_of_each_entry() -> (Vec<u32>, usize) {
    let mut weights = Vec::with_capacity(ENTRIES);
    let mut count = 0;
    for twins in SHAPES.iter().map(Shape::twins) {
        let first = weights.len();
        for twin in twins {
            let shared = weights.get(first + twin as usize).copied();
            weights.push(shared.unwrap_or(count));
            count += u32::from(shared.is_none());
        }
    }
    let total = count + (ENTRIES - LAYOUT.end) as u32;
    weights.extend(count..total);
    (weights, total as usize)
}
