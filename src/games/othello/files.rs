//! Finds the games in a file, and writes ours for other programs. One file may mix the formats:
//!
//! ```text
//! f5d6c3                             a transcript
//! 1. f5 d6 2. c3                     the same; numbered moves may go on over several lines
//! --XXXXX--OOO…OOOOO-- X; G8:+18;    an OBF line; its cells may also stand in eight rows
//! --XXXXX--OOO…OOOOO-- X g8h7        a position, and moves from there
//! (;GM[Othello]…B[f5]W[d6];)         a GGF game
//! ```

use super::ggf;
use super::notation::{self, digits, is_cell, is_spacing};
use super::rules::Othello;
use crate::contracts::text::{MOST_MOVES_READ, printable};
use crate::contracts::{Export, Message, Outcome, Result, Rules, Transcript, Transcripts, refuse};

pub fn read_games(text: &str) -> Transcripts<'_> {
    let mut reader = Reader { rest: text, line: 1 };
    Box::new(std::iter::from_fn(move || {
        reader.skip_to_content();
        (!reader.rest.is_empty()).then(|| (reader.line, reader.titled_game()))
    }))
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    rest: &'a str,
    /// The number of the line on which `rest` begins.
    line: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// Takes what is left of this line, and moves on to the next that has something to say.
    fn take_line(&mut self) -> &'a str {
        let line = self.take(self.line_length());
        self.skip_to_content();
        line.trim_ascii()
    }

    fn line_length(&self) -> usize {
        self.rest.bytes().take_while(|&byte| byte != b'\n').count()
    }

    fn peek_line(&self) -> &'a str {
        &self.rest[..self.line_length()]
    }

    /// Passes over blank lines and comments.
    fn skip_to_content(&mut self) {
        loop {
            self.take(self.rest.len() - self.rest.trim_ascii_start().len());
            if !matches!(self.rest.as_bytes(), [b'%' | b'#', ..]) {
                return;
            }
            self.take(self.line_length());
        }
    }

    fn is_at_grid(&self) -> bool {
        count_cells(self.peek_line()) == Some(8)
    }

    /// Words are a title above a grid, or at the head of a GGF file. Elsewhere they are a bad game.
    fn titled_game(&mut self) -> Result<Transcript> {
        let mut title = None;
        if ggf::opening(self.rest).is_none() && is_prose(self.peek_line()) {
            let mut below = *self;
            let words = below.take_line();
            if below.is_at_grid() || self.line == 1 && ggf::opening(below.rest).is_some() {
                title = Some(words.into());
                *self = below;
            }
        }
        let mut game = self.game()?;
        if game.players.is_none() {
            game.title = title;
        }
        Ok(game)
    }

    fn game(&mut self) -> Result<Transcript> {
        if let Some(length) = ggf::opening(self.rest) {
            self.take(length);
            ggf::read(self.take(ggf::length(self.rest)))
        } else if self.is_at_grid() {
            Ok(self.grid())
        } else {
            self.transcript()
        }
    }

    /// Eight rows, with the side to move after the last or below it.
    fn grid(&mut self) -> Transcript {
        let mut start = String::new();
        let mut count = 0;
        while count < 65
            && let Some(cells @ 1..=9) = count_cells(self.peek_line())
            && (count < 64 || cells == 1)
        {
            start += self.take_line();
            count += cells;
        }
        Transcript::from_start(&start)
    }

    fn transcript(&mut self) -> Result<Transcript> {
        let (start, line) = split_start(self.take_line());
        let mut game = Transcript { start: start.map(str::to_owned), ..Transcript::default() };
        add_moves(&mut game, line);
        let is_numbered = move_number(line) == Some(1);
        // In a numbered list of whole games, the moves soon outrun the numbers.
        while is_numbered
            && move_number(self.rest).is_some_and(|next| next > 1 && next > game.moves.len() / 2)
        {
            add_moves(&mut game, self.take_line());
        }
        if game.moves.is_empty() && start.is_none() {
            refuse!("othello-empty-game");
        }
        Ok(game)
    }
}

/// How many cells a line has, if it has nothing else.
fn count_cells(line: &str) -> Option<usize> {
    let mut symbols =
        line.strip_suffix(';').unwrap_or(line).chars().filter(|&symbol| !is_spacing(symbol));
    symbols.try_fold(0, |count, symbol| is_cell(symbol).then_some(count + 1))
}

fn is_prose(line: &str) -> bool {
    let first_word = notation::split_moves(line).next();
    !line.contains('[')
        && count_cells(line).is_none()
        && split_start(line).0.is_none()
        && first_word.is_some_and(|word| notation::read_move(word).is_err())
}

/// The start that a line begins with, if any, and the moves that follow it.
fn split_start(line: &str) -> (Option<&str>, &str) {
    if let Some(moves) = notation::strip_word(line, "start") {
        return (Some("start"), moves);
    }
    let before_values = line.split(';').next().unwrap_or_default();
    let symbols = line.bytes().map(char::from);
    let length = symbols.take_while(|&symbol| is_cell(symbol) || is_spacing(symbol)).count();
    let (position, moves) = before_values.split_at(length);
    match count_cells(position) {
        Some(65) => (Some(position), moves),
        // A damaged position, which is refused as one.
        Some(4..) => (Some(before_values), ""),
        _ => (None, line),
    }
}

fn move_number(text: &str) -> Option<usize> {
    text[..digits(text)].parse::<u32>().ok().map(|number| number as usize)
}

/// A line of moves may close with the score, as in `28` or `28-36`.
fn add_moves(game: &mut Transcript, mut line: &str) {
    let is_gap = |symbol| matches!(symbol, ' ' | ',' | ';');
    if let Some((moves, score)) = line.rsplit_once(is_gap)
        && digits(score) > 0
        && score.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
    {
        line = moves;
        game.recorded_result = Some(Message::verbatim(printable(score)));
    }
    let room = MOST_MOVES_READ - game.moves.len();
    game.moves.extend(notation::split_moves(line).take(room).map(str::to_owned));
}

pub fn exports(start: &Othello, moves: &[String], outcome: Option<Outcome>) -> Vec<Export> {
    let mut position = *start;
    let mut turns = Vec::new();
    let mut placed = String::new();
    for text in moves {
        let Ok(legal) = position.read_move(text) else { break };
        if legal.cell().is_some() {
            placed += text;
        }
        turns.push((position.to_move, legal));
        position = position.after(legal);
    }
    let transcript = match (*start == Othello::OPENING, placed.is_empty()) {
        (true, false) => placed,
        (false, false) => format!("{} {placed}", start.notation()),
        (_, true) => start.notation(),
    };
    vec![
        Export { format: "transcript", text: transcript },
        Export { format: "OBF", text: position.notation() + ";" },
        Export { format: "GGF", text: ggf::write(start, &turns, &position, outcome) },
    ]
}
