//! What a position is worth, in hundredths of a man.

use super::board::Board;
use super::moves::Move;
use super::squares::{self, FAR_ROWS, ahead, around, set, turned};
use crate::contracts::Side;
use crate::games::bits;

const MAN: i32 = 100;
const KING: i32 = 135;

/// Times the leader's share of the surplus, which grows with every exchange.
const DOMINANCE: i32 = 400;

/// With this many pieces or fewer, kings hunt.
const ENDING: i32 = 10;

/// Offsets what the hunter is charged for work still to do, so that it never shuns the ending.
const PURSUIT: i32 = 80;

// These sets are Black's. White is judged on a board that has been turned round.
const BRIDGE: u64 = set(&[1, 3]);
const HOME_GUARD: u64 = set(&[1, 2, 3]);
const STRONG_POSTS: u64 = set(&[6, 7, 10, 11, 14, 15, 19]);
const CENTRE: u64 = set(&[10, 11, 14, 15, 18, 19, 22, 23]);
const EDGE: u64 = FAR_ROWS[0] | FAR_ROWS[1] | set(&[5, 12, 13, 20, 21, 28]);
const DOUBLE_CORNERS: u64 = set(&[1, 5, 28, 32]);

/// The squares whose row, counted from home, has a 1, a 2 and a 4 in its binary digits.
const ROW_DIGITS: [u64; 3] =
    [0xf0 | 0xf0 << 9 | 0xf0 << 18 | 0xf0 << 27, 0xff << 9 | 0xff << 27, 0xff << 18 | 0xff << 27];

fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// For the side to move, in an unfinished game.
pub fn estimate(board: &Board) -> i32 {
    let [black, white] = board.pieces;
    let black = Army { ours: black, theirs: white, kings: board.kings };
    let white = black.opposite();
    let pieces = count(black.ours | black.theirs);

    let blacks = black.material();
    let whites = white.material();
    let lead = blacks - whites;
    let mut value = lead + DOMINANCE * lead / (blacks + whites);
    value += black.placement(pieces) - white.placement(pieces);
    if pieces <= ENDING && lead.abs() > KING - MAN {
        value += if lead > 0 { black.pursuit() } else { -white.pursuit() };
    }
    if board.to_move == Side::First { value } else { -value }
}

/// How good a move looks before it is searched.
pub fn priority(board: &Board, legal: Move) -> i32 {
    let centrality = |square| {
        i32::from(bits::contains(CENTRE, square)) - i32::from(bits::contains(EDGE, square))
    };
    let home = FAR_ROWS[board.to_move.opponent().index()];
    MAN * count(legal.captured)
        + (KING - MAN) * i32::from(board.crowns(legal))
        + 2 * centrality(legal.end())
        - centrality(legal.start())
        - 6 * i32::from(bits::contains(home, legal.start()))
        - 20 * i32::from(board.after(legal).jumpers() != 0)
}

/// One side's pieces, seen as if it were Black.
struct Army {
    ours: u64,
    theirs: u64,
    kings: u64,
}

impl Army {
    fn opposite(&self) -> Self {
        Self { ours: turned(self.theirs), theirs: turned(self.ours), kings: turned(self.kings) }
    }

    fn material(&self) -> i32 {
        MAN * count(self.ours) + (KING - MAN) * count(self.ours & self.kings)
    }

    fn placement(&self, pieces: i32) -> i32 {
        let men = self.ours & !self.kings;
        let kings = self.ours & self.kings;
        let safe = self.safe_squares();
        let mut value = 3 * count(men & STRONG_POSTS)
            + 3 * count((ahead(men, Side::First) | around(kings)) & safe)
            + self.runaway(safe);

        // The home row keeps men from being crowned, and so matters while the enemy has some.
        let raiders = count(self.theirs & !self.kings).min(4);
        value += raiders * (2 * count(men & HOME_GUARD) + 2 * i32::from(men & BRIDGE == BRIDGE));

        // Early on, men that hang back are moves in reserve. Later they should run for a crown.
        let rows = ROW_DIGITS.iter().rev().fold(0, |rows, digit| 2 * rows + count(men & digit));
        value += rows * (17 - pieces) / 6;

        if kings != 0 {
            let trapped = kings & EDGE & !around(safe);
            value += 6 * count(kings & CENTRE) - 4 * count(kings & EDGE) - 14 * count(trapped);
        }
        value
    }

    /// The empty squares on which a piece that came from behind could not be jumped.
    fn safe_squares(&self) -> u64 {
        let empty = squares::ALL & !(self.ours | self.theirs);
        let exposed = squares::STEPS.into_iter().fold(0, |exposed, step| {
            let attackers = if step < 0 { self.theirs } else { self.theirs & self.kings };
            exposed | squares::shifted(attackers, step) & squares::shifted(empty, -step)
        });
        empty & !exposed
    }

    /// Part of a crown's value, if a man has a clear run of three steps or fewer to one.
    fn runaway(&self, safe: u64) -> i32 {
        let clear = safe & !ahead(self.theirs, Side::Second);
        let mut route = FAR_ROWS[0] & safe;
        for value in [24, 18, 12] {
            route = ahead(route, Side::Second);
            if route & self.ours & !self.kings != 0 {
                return value;
            }
            route &= clear;
        }
        0
    }

    /// What wins a won ending: closing in, taking the enemy's room away, and driving it out of
    /// the double corners.
    fn pursuit(&self) -> i32 {
        let mut value = PURSUIT - 12 * count(self.theirs & self.kings & DOUBLE_CORNERS);
        let out_of_reach = squares::ALL & !(self.ours | around(self.ours & self.kings));
        let mut room = self.theirs & self.kings;
        let mut near = self.theirs | around(self.theirs);
        for _ in 0..5 {
            near |= around(near);
            value -= 8 * count(self.ours & self.kings & !near);
            room |= around(room) & out_of_reach;
        }
        value - 2 * count(room)
    }
}
