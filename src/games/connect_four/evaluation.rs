//! How good a position looks, where the search cannot see to the end.

use super::board::{self, Board, CELL_COUNT, CELLS, ODD_ROWS, STEPS};
use crate::contracts::WIN;

/// What a win gains for each move sooner that it comes. It is more than any level's noise.
pub const EARLY_WIN: i32 = 2000;

/// A four that the opponent has not blocked, once it has a disc and again once it has two.
const STARTED_FOUR: i32 = 5;
const HALF_FOUR: i32 = 8;

const THREAT: i32 = 30;
/// As the board fills, Red is handed the odd rows and Yellow the even, so a threat there decides.
const THREAT_ON_OWN_ROW: i32 = 80;
/// One threat on top of another: blocking the first gives up the second.
const STACKED_THREATS: i32 = 200;
/// Far short of [`WIN`], so that level 1 can overlook it.
const WIN_IN_HAND: i32 = 600;

pub fn evaluate(board: Board) -> i32 {
    if board.is_lost() {
        return -WIN - EARLY_WIN * i32::from(CELL_COUNT - board.discs);
    }
    let empty = board.empty();
    let our_threats = board::threats(board.ours, empty);
    let their_threats = board::threats(board.theirs, empty);
    let our_rows = if board.reds_turn() { ODD_ROWS } else { !ODD_ROWS };
    // A threat that can be played now will simply be blocked, and one just above the other
    // side's comes too late.
    let lasting = |threats: u64, others: u64| threats & !board.landings() & !(others << 1);

    let in_hand = if our_threats & board.landings() == 0 { 0 } else { WIN_IN_HAND };
    let ours = open_fours(board.ours, board.theirs)
        + threat_value(lasting(our_threats, their_threats), our_rows);
    let theirs = open_fours(board.theirs, board.ours)
        + threat_value(lasting(their_threats, our_threats), !our_rows);
    in_hand + ours - theirs
}

fn open_fours(discs: u64, blockers: u64) -> i32 {
    let along = |step: u8| {
        let open = board::fours(CELLS & !blockers, step);
        let either = discs | discs >> step;
        let both = discs & discs >> step;
        let one_or_more = either | either >> (2 * step);
        let two_or_more = both | both >> (2 * step) | either & either >> (2 * step);
        STARTED_FOUR * count(open & one_or_more) + HALF_FOUR * count(open & two_or_more)
    };
    // Upright fours are left out, because one disc blocks them in good time.
    STEPS[1..].iter().map(|&step| along(step)).sum()
}

fn threat_value(threats: u64, own_rows: u64) -> i32 {
    if threats == 0 {
        return 0;
    }
    THREAT * count(threats)
        + THREAT_ON_OWN_ROW * count(threats & own_rows)
        + STACKED_THREATS * count(threats & threats >> 1)
}

fn count(set: u64) -> i32 {
    set.count_ones() as i32
}
