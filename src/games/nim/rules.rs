use crate::contracts::text::{self, quote};
use crate::contracts::{GameInfo, Options, Outcome, Random, Result, Rules, Side, Verdict, refuse};

pub const LONGEST_ROW: u8 = 5;

/// The sides as a position spells them, whatever the language of the page.
const SIDES: [&str; 2] = ["Red", "Blue"];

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
        let is_named = |&side: &Side| SIDES[side.index()].eq_ignore_ascii_case(name);
        match (rows.and_then(|rows| rows.try_into().ok()), Side::BOTH.into_iter().find(is_named)) {
            (Some(rows), Some(mover)) => Ok(Self { rows, mover }),
            _ => refuse!("nim-bad-position"),
        }
    }

    fn notation(&self) -> String {
        let [top, middle, bottom] = self.rows;
        format!("{top}/{middle}/{bottom} {}", SIDES[self.mover.index()])
    }

    fn to_move(&self) -> Side {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.rows == [0; 3]).then(|| Outcome::by_rules(Verdict::win_for(self.mover.opponent())))
    }

    fn read_move(&self, text: &str) -> Result<Stone> {
        let Some((row @ 1..=3, place @ 1..=5)) = text::number_pair(text) else {
            refuse!("nim-bad-move", given = quote(text));
        };
        match (Stone { row: row as u8 - 1, place: place as u8 - 1 }) {
            stone if self.has(stone) => Ok(stone),
            _ => refuse!("nim-no-stone", row, place),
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
