//! Finds the puzzles in a file: lines of 81, grids of nine rows, and OpenSudoku's XML.

mod rows;

use super::Sudoku;
use super::grid::{self, Grid};
use super::line::{self, Blanks, LONGEST_ROW, LineStats};
use crate::contracts::{Error, RESIGN, Result, Rules, Transcript, message};
use rows::{blanks_of_row, read_rows, without_padding};

/// Lines of words are kept in case a grid follows and they are its title, but only so many.
const MOST_TITLE_LINES: usize = 1_000;
/// A run of rows is kept until it ends and can be divided into grids, so its length is limited.
const MOST_ROWS: usize = 9 * 100_000;

/// A line, with its number.
type Line<'a> = (usize, &'a str);
type Found = (usize, Result<Transcript>);

/// Reads one puzzle. Any line breaks that it had have become spaces.
pub fn read_start(start: &str) -> Result<Grid> {
    line::read_puzzle(start).or_else(|error| {
        // A title, or rules that look like blanks, can be told apart a word at a time.
        let mut found = read_lines(start, ' ');
        match (found.next(), found.next()) {
            (Some((_, Ok(Transcript { start: Some(start), .. }))), None) => {
                line::read_puzzle(&start)
            }
            _ => Err(error),
        }
    })
}

pub fn read_file(text: &str) -> impl Iterator<Item = Found> {
    read_lines(text, '\n')
}

/// Reads no further than the puzzle that is asked for, so a vast file costs little memory.
fn read_lines(text: &str, line_break: char) -> impl Iterator<Item = Found> {
    let mut reader = Reader { text, line_break, ..Reader::default() };
    let mut lines = (1..).zip(text.split(line_break));
    let batches = std::iter::from_fn(move || {
        while reader.found.is_empty() {
            if !reader.tags.1.is_empty() {
                reader.read_tag();
            } else if let Some(line) = lines.next() {
                reader.read(line);
            } else {
                reader.finish_grids();
                reader.reject_words();
                break;
            }
        }
        Some(std::mem::take(&mut reader.found)).filter(|batch| !batch.is_empty())
    });
    batches.flatten()
}

enum Kind {
    /// It may part two grids, or only two rows.
    Gap,
    /// A rule or a comment.
    Ignored,
    Tags,
    Moves,
    /// A title, if a grid follows.
    Words,
    Row,
    Puzzle,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    line_break: char,
    found: Vec<Found>,
    /// What is left of a line of XML, which may hold a whole collection.
    tags: Line<'a>,
    words: Vec<Line<'a>>,
    rows: Vec<Line<'a>>,
    /// How many of `rows` came before the last gap.
    before_gap: usize,
    /// For each kind of [`Blanks`], whether the file's rows use it, once that has been asked.
    uses: [Option<bool>; 3],
}

impl<'a> Reader<'a> {
    fn read(&mut self, (number, text): Line<'a>) {
        let kind = self.classify(text);
        if !matches!(kind, Kind::Gap | Kind::Ignored | Kind::Row) {
            self.finish_grids();
        }
        match kind {
            Kind::Gap => self.close_block(),
            Kind::Ignored => {}
            Kind::Row if self.rows.len() > MOST_ROWS + self.before_gap => {}
            Kind::Row => self.rows.push((number, text)),
            Kind::Words => {
                if self.words.len() == MOST_TITLE_LINES {
                    self.reject_words();
                }
                self.words.push((number, text));
            }
            Kind::Tags => self.tags = (number, text),
            Kind::Moves => {
                self.reject_words();
                self.found.push((number, Ok(Transcript::from_moves(Sudoku::split_moves(text)))));
            }
            Kind::Puzzle => {
                // Only a grid has a title. Above a line of 81, words are a bad line of a batch,
                // unless they head the columns of a table.
                let heads_table = |words: &str| words.contains(',') && text.contains(',');
                self.words.retain(|&(number, words)| number > 1 || !heads_table(words));
                self.reject_words();
                self.add(number, line::read_puzzle(text));
                self.add_moves_after(text);
            }
        }
    }

    fn read_tag(&mut self) {
        let (number, tags) = self.tags;
        let (tag, rest) = tags.split_once('<').unwrap_or((tags, ""));
        self.tags = (number, rest);
        if opens_with(tag, "game ") {
            self.add(number, line::read_puzzle(line::long_run(tag).unwrap_or_default()));
        }
    }

    fn classify(&mut self, text: &str) -> Kind {
        let trimmed = text.trim_ascii();
        let stats = LineStats::of(text);
        let cells = stats.signs + stats.dashes;
        if opens_with(trimmed, "#") || opens_with(trimmed, "//") {
            Kind::Ignored
        } else if opens_with(trimmed, "<") {
            Kind::Tags
        } else if opens_with_move(trimmed) {
            Kind::Moves
        } else if stats.digits > 0 && line::long_run(text).is_some() {
            Kind::Puzzle
        } else if 2 * stats.strays > cells {
            Kind::Words
        } else if stats.digits == 0 && self.is_empty_row(text) {
            Kind::Row
        } else if cells == 0 && !stats.is_ruled {
            Kind::Gap
        } else if stats.digits == 0 && (stats.signs == 0 || stats.dashes > 0) {
            Kind::Ignored
        } else if cells > LONGEST_ROW {
            Kind::Puzzle
        } else {
            Kind::Row
        }
    }

    /// Nine dashes, or eight commas, are a row only where other rows write blanks so.
    fn is_empty_row(&mut self, text: &str) -> bool {
        let Some(blanks) = blanks_of_row(text) else { return false };
        let shows_it = |row| LineStats::of(row).digits > 0 && blanks_of_row(row) == Some(blanks);
        let is_used = || self.text.split(self.line_break).any(shows_it);
        blanks == Blanks::Signs || *self.uses[blanks as usize].get_or_insert_with(is_used)
    }

    /// The rows since the last gap go on from those before it, unless that makes too many.
    fn close_block(&mut self) {
        if self.rows.len() > 9 && self.before_gap > 0 {
            self.take_grids(self.before_gap);
        }
        if self.rows.len() >= 9 {
            self.take_grids(self.rows.len());
        }
        self.before_gap = self.rows.len();
    }

    fn finish_grids(&mut self) {
        self.close_block();
        self.take_grids(self.rows.len());
        self.before_gap = 0;
    }

    /// Makes puzzles of the first `count` rows.
    fn take_grids(&mut self, count: usize) {
        let all = std::mem::take(&mut self.rows);
        let (mut rows, rest) = all.split_at(count);
        for &row in rest {
            self.rows.push(row);
        }
        if count > MOST_ROWS {
            return self.add(rows[0].0, Err(Error::Invalid(message!("sudoku-too-many-grids"))));
        }
        // A number or a date above a grid is its title.
        if count % 9 == 1 && all.len() > 9 && blanks_of_row(rows[0].1).is_none() {
            self.words.push(rows[0]);
            rows = &rows[1..];
        }
        if let Some(grid) = without_padding(rows) {
            return self.add(grid[0].0, read_rows(&grid));
        }
        // With a row missing, there is no telling where one grid ends and the next begins.
        for rows in rows.chunks(if rows.len() % 9 == 0 { 9 } else { count }) {
            self.add(rows[0].0, read_rows(rows));
        }
    }

    fn add(&mut self, number: usize, grid: Result<Grid>) {
        let title = self.words.last().map(|(_, title)| title.trim_ascii().into());
        self.words.clear();
        let start = grid.map(|grid| Some(grid::write(&grid)));
        self.found.push((number, start.map(|start| Transcript { title, start, ..<_>::default() })));
    }

    fn add_moves_after(&mut self, puzzle: &str) {
        let mut rests = puzzle.match_indices(' ').map(|(space, _)| &puzzle[space + 1..]);
        if let (Some(moves), Some((_, Ok(game)))) =
            (rests.find(|rest| opens_with_move(rest)), self.found.last_mut())
        {
            game.moves = Sudoku::split_moves(moves);
        }
    }

    fn reject_words(&mut self) {
        for (number, _) in std::mem::take(&mut self.words) {
            self.found.push((number, Err(Error::Invalid(message!("sudoku-not-a-grid")))));
        }
    }
}

fn opens_with(text: &str, opening: &str) -> bool {
    text.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
}

fn opens_with_move(text: &str) -> bool {
    let names_cell = |text: &str| text.as_bytes().get(..4).and_then(grid::named).is_some();
    let text = if opens_with(text, "start ") { text[6..].trim_ascii_start() } else { text };
    let is_word = |word: &str| text.eq_ignore_ascii_case(word);
    names_cell(text)
        || is_word(RESIGN)
        || is_word("fill")
        || is_word("start")
        || opens_with(text, "fill ") && names_cell(text[5..].trim_ascii_start())
}
