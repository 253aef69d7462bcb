use crate::contracts::text::{self, quote};
use crate::contracts::{GameInfo, Options, Outcome, Random, Result, Rules, Side, Verdict, refuse};

pub const LONGEST_ROW: u8 = 5;

#[derive(Clone, Copy)]
pub struct Nim {
    /// How many stones each row has left.
    pub(super) rows: [u8; 3],
    mover: Side,
}

/// A stone, counted from 0. As a move, it is taken with all those to its right.
#[derive(Clone, Copy, PartialEq)]
pub struct Stone {
    pub row: u8,
    pub place: u8,
}

impl Nim {
    pub(super) fn has(&self, stone: Stone) -> bool {
        stone.place < self.rows[usize::from(stone.row)]
    }

    pub(super) fn mover_name(&self) -> &'static str {
        Self::INFO.side_name(self.mover)
    }
}

impl Rules for Nim {
    type Move = Stone;

    const INFO: &'static GameInfo = &super::INFO;

    fn opening(_: &Options, _: &mut Random) -> Result<String> {
        Ok("3/4/5 Red".into())
    }

    fn begin(_: &Options, start: &str) -> Result<Self> {
        let (rows, name) = start.split_once(' ').unwrap_or((start, ""));
        let length = |row: &str| row.parse().ok().filter(|&length| length <= LONGEST_ROW);
        let rows = rows.split('/').map(length).collect::<Option<Vec<_>>>();
        let is_named = |&side: &Side| Self::INFO.side_name(side).eq_ignore_ascii_case(name);
        match (rows.and_then(|rows| rows.try_into().ok()), Side::BOTH.into_iter().find(is_named)) {
            (Some(rows), Some(mover)) => Ok(Self { rows, mover }),
            _ => refuse!("A position is three rows of 0 to 5 stones and a side, as in 3/4/5 Red."),
        }
    }

    fn notation(&self) -> String {
        let [top, middle, bottom] = self.rows;
        format!("{top}/{middle}/{bottom} {}", self.mover_name())
    }

    fn to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.rows == [0; 3]).then(|| Outcome::by_rules(Verdict::win_for(self.mover.opponent())))
    }

    fn read_move(&self, text: &str) -> Result<Stone> {
        let Some((row @ 1..=3, place @ 1..=5)) = text::number_pair(text) else {
            refuse!("{} is not a move. Give a row and a stone, from 1,1 to 3,5.", quote(text));
        };
        match (Stone { row: row as u8 - 1, place: place as u8 - 1 }) {
            stone if self.has(stone) => Ok(stone),
            _ => refuse!("Row {row} has no stone {place}."),
        }
    }

    fn write_move(&self, stone: Stone) -> String {
        format!("{},{}", stone.row + 1, stone.place + 1)
    }

    fn after(&self, stone: Stone) -> Self {
        let mut rows = self.rows;
        rows[usize::from(stone.row)] = stone.place;
        Self { rows, mover: self.mover.opponent() }
    }

    fn split_moves(line: &str) -> Vec<String> {
        text::split_pairs(line)
    }
}
