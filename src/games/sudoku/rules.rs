use super::exact::{self, Solutions};
use super::grid::{self, BLANK, Cells, Grid};
use super::logic::{self, Difficulty};
use super::sheet::{Move, Sheet};
use super::words::{cell_names, house_name};
use super::{INFO, formats};
use crate::contracts::text::{quote, split_joining, values};
use crate::contracts::{
    Export, GameInfo, Message, Options, Outcome, Random, Result, Rules, Side, Transcripts, Verdict,
    refuse,
};

#[derive(Clone)]
pub struct Sudoku {
    pub(super) sheet: Sheet,
    /// For checking and revealing. Hints are given the sheet alone.
    pub(super) solutions: Solutions,
    /// `None` unless there is exactly one solution.
    pub(super) difficulty: Option<Difficulty>,
}

/// The start of a game whose puzzle is still being made.
const UNDEALT: &str = "?";

impl Rules for Sudoku {
    type Move = Move;

    const INFO: &'static GameInfo = &INFO;

    fn opening(_: &Options, _: &mut Random) -> Result<String> {
        Ok(UNDEALT.into())
    }

    fn begin(_: &Options, start: &str) -> Result<Self> {
        let clues = if start == UNDEALT { BLANK } else { read_clues(start)? };
        if clues == BLANK && start != UNDEALT {
            refuse!("sudoku-no-clue");
        }
        let solutions = exact::solve(&clues)?;
        let difficulty = matches!(solutions, Solutions::One(_)).then(|| logic::grade(&clues));
        Ok(Self { sheet: Sheet::new(clues), solutions, difficulty })
    }

    fn notation(&self) -> String {
        grid::write(&self.sheet.grid)
    }

    fn secret_start(&self) -> Option<String> {
        (!self.sheet.is_dealt()).then(|| UNDEALT.into())
    }

    fn to_move(&self) -> Side {
        Side::First
    }

    fn outcome(&self) -> Option<Outcome> {
        self.sheet.is_solved().then(|| Outcome::by_rules(Verdict::Solved))
    }

    fn read_move(&self, text: &str) -> Result<Move> {
        match spelt_move(text) {
            Some(wanted) => self.allow(wanted),
            None => refuse!("sudoku-bad-move", given = quote(text)),
        }
    }

    fn write_move(&self, legal: Move) -> String {
        legal.text()
    }

    fn after(&self, legal: Move) -> Self {
        let mut next = self.clone();
        next.sheet.play(legal);
        next
    }

    /// `r1c3 = 4` is one move, despite its spaces.
    fn split_moves(line: &str) -> Vec<String> {
        const SIGNS: [char; 2] = ['=', '~'];
        split_joining(line, |last, word| last.ends_with(SIGNS) || word.starts_with(SIGNS))
    }

    fn read_games(text: &str) -> Transcripts<'_> {
        Box::new(formats::read_file(text))
    }

    fn exports(&self, _: &[String], _: Option<Outcome>) -> Vec<Export> {
        vec![Export { format: "line", text: grid::write(&self.sheet.clues) }]
    }
}

impl Sudoku {
    /// The move, if the rules allow it here.
    pub(super) fn allow(&self, wanted: Move) -> Result<Move> {
        match wanted {
            Move::Put(cell, _) | Move::Clear(cell) | Move::Note(cell, _)
                if self.sheet.is_clue(cell) =>
            {
                refuse!("sudoku-is-clue", cell = grid::name(cell))
            }
            Move::Note(cell, _) if self.sheet.grid[cell] != 0 => {
                refuse!("sudoku-note-on-digit", cell = grid::name(cell))
            }
            _ => Ok(wanted),
        }
    }

    /// The cells whose digit is not the solution's; none if there is no one solution.
    pub(super) fn mistakes(&self) -> Cells {
        let Solutions::One(solution) = &self.solutions else { return 0 };
        grid::cells_where(&|cell| {
            self.sheet.grid[cell] != 0 && self.sheet.grid[cell] != solution[cell]
        })
    }
}

/// Reads a grid in which no two digits conflict.
pub fn read_clues(start: &str) -> Result<Grid> {
    let clues = formats::read_start(start)?;
    let mut seen = [0; 27];
    for (cell, &digit) in clues.iter().enumerate().filter(|(_, digit)| **digit != 0) {
        for &house in &grid::houses_of(cell) {
            if seen[house] & grid::bit(digit) != 0 {
                let cells = grid::holding(&clues, digit) & grid::HOUSES[house];
                let cells = Message::and(cell_names(cells));
                refuse!("sudoku-clues-conflict", house = house_name(house), digit, cells);
            }
            seen[house] |= grid::bit(digit);
        }
    }
    Ok(clues)
}

/// Also takes `1 3 4`, as row, column and digit, which is quicker to type in a terminal.
fn spelt_move(text: &str) -> Option<Move> {
    let joined: String = values(text).collect();
    let (cell, sign, digit) = match *joined.as_bytes() {
        _ if joined.eq_ignore_ascii_case("fill") => return Some(Move::Fill),
        [row, column, digit] if values(text).count() == 3 => {
            ([b'r', row, b'c', column], b'=', digit)
        }
        [r, row, c, column, sign, digit] => ([r, row, c, column], sign, digit),
        _ => return None,
    };
    let cell = grid::named(&cell)?;
    match (sign, digit) {
        (b'=', b'0' | b'.' | b'-' | b'_') => Some(Move::Clear(cell)),
        (b'=', b'1'..=b'9') => Some(Move::Put(cell, digit - b'0')),
        (b'~', b'1'..=b'9') => Some(Move::Note(cell, digit - b'0')),
        _ => None,
    }
}
