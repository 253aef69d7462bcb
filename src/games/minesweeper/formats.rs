//! Starts as people write them: on one line, or as a grid on several.

use super::layout::Layout;
use crate::contracts::text::{split_joining, values};
use crate::contracts::{Error, RESIGN, Result, Transcript, Transcripts, message, refuse};

/// A longer run of words is one mistake, and is not searched again for each of its lines.
const MOST_TITLE_LINES: usize = 20;

/// Reads a start whose lines have been joined by spaces, so that a title may come first.
pub fn read_start(text: &str) -> Result<Layout> {
    let mut start = text;
    let has_mines = text.contains('*');
    while let Some((word, rest)) = start.split_once(' ')
        && !word.contains('*')
        && !is_drawing(word)
        && has_mines
    {
        start = rest;
    }
    let (rows, opening) = split_off_moves(start);
    if rows.contains('/') {
        return Layout::read(rows, opening);
    }
    let mut joined = String::new();
    for row in values(rows) {
        if row.len() == 1 && row != rows.trim_ascii() {
            refuse!("mines-rows-unclear");
        }
        joined = joined + row + "/";
    }
    Layout::read(&joined, opening)
}

/// `r3 c4 !` is one move, despite its spaces.
pub fn split_moves(line: &str) -> Vec<String> {
    split_joining(line, |_, word| {
        matches!(word.as_bytes(), [b'!', ..] | [b'c' | b'C', b'0'..=b'9', ..])
    })
}

/// A grid may have a title above it. After it may come its opening cell, and then moves.
pub fn read_games(text: &str) -> Transcripts<'_> {
    let mut lines = Lines { rest: text, number: 1 };
    Box::new(std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let word = first.split(' ').next().unwrap_or_default();
        if is_move(first) || word.eq_ignore_ascii_case("start") {
            return Some((number, Ok(Transcript::from_moves(split_moves(first)))));
        } else if is_board(first) {
            return Some((number, Ok(read_board(first, &mut lines))));
        }
        // Only a grid has a title. Above a board on one line, words are a bad line of a batch.
        let mut ahead = lines;
        while ahead.next_if(&|_, line| !is_board(line) && !is_move(line)).is_some() {}
        let row = ahead.next_if(&|_, line| is_board(line) && !is_whole(line));
        if row.is_some() || ahead.number > lines.number + MOST_TITLE_LINES {
            lines = ahead;
        }
        Some(match row {
            Some((number, row)) => (
                number,
                Ok(Transcript { title: Some(first.into()), ..read_board(row, &mut lines) }),
            ),
            None => (number, Err(Error::Invalid(message!("mines-not-a-board")))),
        })
    }))
}

fn read_board<'a>(first: &'a str, lines: &mut Lines<'a>) -> Transcript {
    if first.contains('#') {
        return Transcript::from_start(first);
    }
    let mut board = Block::read(first, lines);
    let mut ahead = *lines;
    let is_grid = !is_whole(first);
    while board.moves.is_empty()
        && is_grid
        && let Some((_, line)) = ahead.next_if(&|_, line| continues_grid(line))
        && board.join(Block::read(line, &mut ahead))
    {
        *lines = ahead;
    }
    let mut start = board.rows;
    let mut moves = split_moves(board.moves);
    if moves
        .first()
        .is_some_and(|first| !first.ends_with('!') && !first.eq_ignore_ascii_case(RESIGN))
    {
        start = start + " " + &moves.remove(0);
    }
    Transcript { start: Some(start), moves, ..Transcript::default() }
}

/// Rows with no blank line between them, joined by `/`, and the moves that end them.
struct Block<'a> {
    rows: String,
    width: usize,
    height: usize,
    moves: &'a str,
}

impl<'a> Block<'a> {
    fn line(line: &'a str) -> Self {
        let (row, moves) = split_off_moves(line);
        let rows = bare(row);
        Self { width: rows.len(), height: usize::from(!rows.is_empty()), rows, moves }
    }

    fn read(first: &'a str, lines: &mut Lines<'a>) -> Self {
        let mut block = Self::line(first);
        let is_grid = !is_whole(first);
        while block.moves.is_empty() && is_grid {
            let next = lines.number;
            match lines.next_if(&|number, line| number == next && continues_grid(line)) {
                Some((_, line)) => block.append(Self::line(line)),
                None => break,
            }
        }
        block
    }

    /// A blank line parts two boards of different widths, or of just the same size. Any other is
    /// a stray one within a board.
    fn join(&mut self, next: Self) -> bool {
        let is_twin = next.height == self.height && next.height > 1;
        let belongs = next.height == 0 || next.width == self.width && !is_twin;
        if belongs {
            self.append(next);
        }
        belongs
    }

    fn append(&mut self, next: Self) {
        if next.height > 0 {
            self.rows.push('/');
            self.rows += &next.rows;
        }
        self.height += next.height;
        self.moves = next.moves;
    }
}

fn continues_grid(line: &str) -> bool {
    is_move(line) || is_board(line) && !is_whole(line)
}

/// Splits a line where its first move begins.
fn split_off_moves(line: &str) -> (&str, &str) {
    let first = line.char_indices().find(|&(place, _)| is_move(&line[place..]));
    line.split_at(first.map_or(line.len(), |(place, _)| place))
}

fn is_move(text: &str) -> bool {
    matches!(text.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..]) || text.eq_ignore_ascii_case(RESIGN)
}

/// Whether a line is a board or a row of one. One with a typo in it counts, and is refused later.
fn is_board(line: &str) -> bool {
    let (rows, _) = split_off_moves(line);
    is_drawing(rows) || is_whole(rows) && rows.contains('#')
}

fn is_whole(line: &str) -> bool {
    line.trim_end_matches('/').contains('/')
}

/// Whether at least half of a text is the cells of a layout.
fn is_drawing(text: &str) -> bool {
    let symbols = bare(text);
    let cells = symbols.bytes().filter(|symbol| b"*.-_/".contains(symbol)).count();
    cells > 0 && 2 * cells >= symbols.len()
}

/// A row without what a spreadsheet or a typist puts between its cells.
fn bare(row: &str) -> String {
    row.trim_end_matches('/').replace([' ', ',', ';', '|', '"'], "")
}

/// The lines that have something on them, trimmed and numbered.
#[derive(Clone, Copy)]
struct Lines<'a> {
    rest: &'a str,
    /// The number of the first line of `rest`.
    number: usize,
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Option<(usize, &'a str)> {
        while !self.rest.is_empty() {
            let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            self.rest = rest;
            self.number += 1;
            if !bare(line).is_empty() {
                return Some((self.number - 1, line.trim()));
            }
        }
        None
    }

    fn next_if(&mut self, is_wanted: &dyn Fn(usize, &str) -> bool) -> Option<(usize, &'a str)> {
        let mut ahead = *self;
        let next = ahead.next().filter(|&(number, line)| is_wanted(number, line))?;
        *self = ahead;
        Some(next)
    }
}
