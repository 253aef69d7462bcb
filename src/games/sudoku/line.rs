//! Reads the cells on one line of text, which may be a row or a whole puzzle.

use super::grid::{BLANK, Digit, Grid};
use crate::contracts::text::quote;
use crate::contracts::{Result, refuse};

/// More cells than this are an attempt at a whole puzzle, not at a row.
pub const LONGEST_ROW: usize = 27;
/// A run of more cells than this is the puzzle, whatever else its line holds.
pub const NEARLY_WHOLE: usize = 72;

/// How a line writes its blanks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blanks {
    /// As `.`, `0`, `X`, `*` or `_`. Any dash is then part of a rule.
    Signs,
    Dashes,
    /// As nothing between two separators, the way of spreadsheets.
    Gaps,
}

/// How many characters of each kind a line has.
#[derive(Default)]
pub struct LineStats {
    /// Digits, 0 among them.
    pub digits: usize,
    /// Digits and signs for a blank, dashes aside.
    pub signs: usize,
    pub dashes: usize,
    /// Characters that belong in no grid, and the first of them.
    pub strays: usize,
    first_stray: Option<char>,
    /// Whether it has a character that only rules have.
    pub is_ruled: bool,
    /// Whether it has `+`, or a sign for a blank, either of which makes its dashes a rule.
    forbids_dashes: bool,
    /// The first comma, semicolon or bar, which is taken to separate its cells.
    separator: Option<u8>,
}

impl LineStats {
    pub fn of(line: &str) -> Self {
        let mut stats = Self::default();
        for character in line.chars() {
            stats.forbids_dashes |= matches!(character, '+' | '0' | '.' | 'x' | 'X' | '*' | '_');
            stats.is_ruled |= matches!(character, '|' | '=' | '\u{2500}'..='\u{257f}');
            match character {
                '-' => stats.dashes += 1,
                '0'..='9' => {
                    stats.digits += 1;
                    stats.signs += 1;
                }
                '.' | 'x' | 'X' | '*' | '_' => stats.signs += 1,
                ',' | ';' | '|' => _ = stats.separator.get_or_insert(character as u8),
                // Unicode's box drawing characters lie in one range.
                '\u{2500}'..='\u{257f}' | ' ' | '+' | '=' | ':' | '!' | '/' => {}
                '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}' => {}
                _ => {
                    stats.strays += 1;
                    stats.first_stray.get_or_insert(character);
                }
            }
        }
        stats
    }
}

/// The digit that a character stands for, 0 for a blank.
fn cell(byte: u8) -> Option<Digit> {
    match byte {
        b'0'..=b'9' => Some(byte - b'0'),
        b'.' | b'x' | b'X' | b'*' | b'_' | b'-' => Some(0),
        _ => None,
    }
}

/// Reads exactly as many cells as there is room for.
pub fn read(line: &str, cells: &mut [Digit]) -> Result<Blanks> {
    let stats = LineStats::of(line);
    if let Some(stray) = stats.first_stray {
        refuse!("sudoku-bad-cell", given = quote(stray.encode_utf8(&mut [0; 4])));
    }
    let is_unbroken = stats.signs + stats.dashes == line.len();
    let with_dashes = stats.signs != cells.len() && (is_unbroken || !stats.forbids_dashes);
    let found = stats.signs + if with_dashes { stats.dashes } else { 0 };
    let fields = read_fields(line.as_bytes(), stats.separator.unwrap_or(b' '), cells);
    if let Some(filled) = fields.filter(|&filled| filled < cells.len() || found != cells.len()) {
        Ok(if filled < cells.len() { Blanks::Gaps } else { Blanks::Signs })
    } else if found == cells.len() {
        let written = line.bytes().filter(|&byte| with_dashes || byte != b'-').filter_map(cell);
        cells.iter_mut().zip(written).for_each(|(cell, digit)| *cell = digit);
        Ok(if with_dashes { Blanks::Dashes } else { Blanks::Signs })
    } else {
        refuse!("sudoku-bad-length", wanted = cells.len(), found)
    }
}

/// Reads cells between separators, and counts the fields that are not empty. Tabs have become
/// spaces by now, so there every space counts.
fn read_fields(line: &[u8], separator: u8, cells: &mut [Digit]) -> Option<usize> {
    let mut rest = match line {
        [b'|', framed @ .., b'|'] => framed,
        _ => line,
    };
    cells.fill(0);
    let mut field = 0;
    let mut filled = 0;
    let mut is_filled = false;
    while let [byte, after @ ..] = rest {
        rest = after;
        if *byte == separator {
            field += 1;
            is_filled = false;
        } else if let Some(digit) = cell(*byte) {
            if is_filled {
                return None;
            }
            *cells.get_mut(field)? = digit;
            filled += 1;
            is_filled = true;
            // Tables with gaps in them often write 7 as 7.0.
            if let ([b'.', b'0', after @ ..], true) = (rest, byte.is_ascii_digit()) {
                rest = after;
            }
        }
    }
    // A spreadsheet may add empty columns, but spare spaces could be anywhere.
    (field + 1 == cells.len() || field >= cells.len() && separator != b' ').then_some(filled)
}

/// The first long run of cells. Collections put names, ratings and solutions around it.
pub fn long_run(line: &str) -> Option<&str> {
    let mut runs = line.as_bytes().split(|&byte| cell(byte).is_none());
    str::from_utf8(runs.find(|run| run.len() > LONGEST_ROW)?).ok()
}

pub fn read_puzzle(line: &str) -> Result<Grid> {
    let mut grid = BLANK;
    // A run that is nearly whole must not be completed by the column after it.
    read(long_run(line).filter(|run| run.len() > NEARLY_WHOLE).unwrap_or(line), &mut grid)?;
    Ok(grid)
}
