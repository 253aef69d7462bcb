//! A row of pegs, packed so that marking a guess takes two bit counts.

pub const FEWEST_PEGS: u8 = 2;
pub const MOST_PEGS: u8 = 6;
pub const MOST_COLOURS: u8 = 9;

/// A secret, a guess, or the beginning of one. Colours count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Code {
    /// Nine bits for each place, of which its colour's is set.
    places: u64,
    /// Six bits for each colour, of which as many are set as there are pegs of it.
    tally: u64,
}

impl Code {
    /// This code with a peg in an empty place.
    pub fn with(self, place: u8, colour: u8) -> Self {
        let lowest = Self::first_of(colour);
        let so_far = self.tally & (lowest * ((1 << MOST_PEGS) - 1));
        Self {
            places: self.places | 1 << (place * MOST_COLOURS + colour - 1),
            tally: self.tally | (so_far + lowest),
        }
    }

    fn first_of(colour: u8) -> u64 {
        1 << ((colour - 1) * MOST_PEGS)
    }

    pub fn has(self, colour: u8) -> bool {
        self.tally & Self::first_of(colour) != 0
    }

    /// Of the peg in a place, counted from 0 at the left.
    pub fn colour(self, place: usize) -> u8 {
        (self.places >> (place * usize::from(MOST_COLOURS))).trailing_zeros() as u8 + 1
    }

    pub fn pegs(self) -> usize {
        self.places.count_ones() as usize
    }

    /// What either code earns as a guess at the other. A tally has a bit for each peg of a colour,
    /// so the bits that two tallies share count the pegs of a right colour, each only once.
    pub fn marks(self, other: Self) -> Marks {
        let exact = (self.places & other.places).count_ones() as u8;
        Marks { exact, misplaced: (self.tally & other.tally).count_ones() as u8 - exact }
    }
}

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub exact: u8,
    pub misplaced: u8,
}

impl Marks {
    /// One more than the largest [`index`](Self::index).
    pub const KINDS: usize = (MOST_PEGS as usize + 1).pow(2);

    pub fn index(self) -> usize {
        usize::from(self.exact * (MOST_PEGS + 1) + self.misplaced)
    }

    /// How many pegs have a right colour, in place or not.
    pub fn total(self) -> u8 {
        self.exact + self.misplaced
    }
}

/// A guess that has been answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Code,
    pub marks: Marks,
}
