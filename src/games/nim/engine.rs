use super::rules::{Nim, Stone};
use crate::contracts::{Level, Rules, TwoPlayer, WIN};
use crate::search::analysis::{Analysis, Scale};

const fn level(depth: u8) -> Level {
    Level { depth, nodes: 1_000_000, noise: 0, endgame: 0 }
}

impl TwoPlayer for Nim {
    /// No game is longer than 15 moves, so level 6 is perfect.
    const LEVELS: [Level; 6] = [level(1), level(2), level(3), level(5), level(7), level(15)];

    fn list_moves(&self, moves: &mut Vec<Stone>) {
        for (row, length) in (0..).zip(self.rows) {
            moves.extend((0..length).map(|place| Stone { row, place }));
        }
    }

    /// It knows nothing but who has won. The search does the rest.
    fn evaluate(&self) -> i32 {
        if self.outcome().is_some() { -WIN } else { 0 }
    }

    /// Both sides have the same moves, so whose turn it is makes no difference to a value.
    fn key(&self) -> u64 {
        self.rows.iter().fold(0, |key, &length| key << 8 | u64::from(length))
    }
}

impl Analysis for Nim {
    const SCALE: Scale = Scale::Result { clear_lead: 100 };
}
