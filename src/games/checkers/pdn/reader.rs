//! Gathers tokens into games. With no tags and no move numbers, each line is a game of its own.

use super::settle::settle;
use super::tokens::{Found, Token, Tokens};
use crate::contracts::text::{MOST_MOVES, printable, quote};
use crate::contracts::{Error, Label, Message, Result, Transcript, Transcripts, message, refuse};
use crate::games::checkers::rules::{Checkers, OPENING};

/// The tags that are used. Any others are passed over.
const TAGS: [&str; 6] = ["Event", "Black", "White", "Result", "FEN", "GameType"];
const FEN_TAG: usize = 4;
const ENGLISH_DRAUGHTS: &str = "21";

pub fn read_games(text: &str) -> Transcripts<'_> {
    let mut tokens = Tokens::new(text).peekable();
    Box::new(std::iter::from_fn(move || {
        let line = tokens.peek()?.line;
        let mut game = Game::default();
        game.add(tokens.next()?);
        while let Some(found) = tokens.next_if(|found| game.goes_on_with(found)) {
            game.add(found);
        }
        Some((line, game.finish()))
    }))
}

/// A game as far as it has been read.
#[derive(Default)]
struct Game<'a> {
    /// The value of each of [`TAGS`].
    tags: [Option<&'a str>; TAGS.len()],
    has_tags: bool,
    position: Option<&'a str>,
    moves: Vec<String>,
    /// The number that each move stands under in the file.
    numbers: Vec<Option<&'a str>>,
    number: Option<&'a str>,
    result: Option<&'a str>,
    fault: Option<Error>,
    last_line: usize,
}

impl<'a> Game<'a> {
    fn goes_on_with(&self, found: &Found) -> bool {
        match found.token {
            _ if self.result.is_some() || self.position.is_some() => false,
            Token::Tag => {
                let is_repeated =
                    read_tag(found.text).is_some_and(|(tag, _)| self.tags[tag].is_some());
                self.moves.is_empty() && !is_repeated
            }
            _ if found.line == self.last_line => true,
            Token::Fen => false,
            Token::Number if found.text == "1." && !self.has_tags => false,
            _ => self.has_tags || self.number.is_some(),
        }
    }

    fn add(&mut self, Found { token, text, line }: Found<'a>) {
        let is_first = std::mem::replace(&mut self.last_line, line) == 0;
        match token {
            Token::Tag => {
                self.has_tags = true;
                if let Some((tag, value)) = read_tag(text) {
                    self.tags[tag] = Some(value);
                }
            }
            Token::Fen if is_first => self.position = Some(text),
            Token::Move if is_first && text.eq_ignore_ascii_case("start") => {
                self.tags[FEN_TAG] = Some(OPENING);
            }
            Token::Number => self.number = text.split('.').next(),
            Token::Result => self.result = Some(text),
            Token::Fault(reason) => self.fail(line, reason),
            _ if self.moves.len() == MOST_MOVES => {
                self.fail(line, Label("checkers-pdn-too-long"));
            }
            Token::Move | Token::Fen => {
                self.moves.push(text.to_owned());
                self.numbers.push(self.number);
            }
        }
    }

    fn fail(&mut self, line: usize, reason: Label) {
        self.fault.get_or_insert_with(|| {
            Error::Invalid(reason.into()).at(message!("checkers-pdn-line", line))
        });
    }

    fn finish(mut self) -> Result<Transcript> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let known = |value: &&str| !matches!(*value, "" | "?" | "*");
        let [event, black, white, result, fen, kind] = self.tags.map(|value| value.filter(known));
        if let Some(kind) = kind.filter(|kind| kind.split(',').next() != Some(ENGLISH_DRAUGHTS)) {
            refuse!("checkers-pdn-other-game", given = quote(kind));
        }

        let start = self.position.or(fen).or(self.has_tags.then_some(OPENING));
        let position = Checkers::from_fen(start.unwrap_or(OPENING))?;
        // A bare list may be meant for another start, so only its replay can condemn it.
        if let Err((index, error)) = settle(&position, &mut self.moves)
            && start.is_some()
        {
            let number = self.numbers[index];
            return Err(error.at(message!(
                "checkers-pdn-move",
                count = index + 1,
                is_numbered = number.is_some(),
                number = number.unwrap_or_default(),
                given = quote(&self.moves[index])
            )));
        }
        let shown = |value| printable(&unescape(value));
        let players = |(black, white)| {
            message!("checkers-pdn-players", black = shown(black), white = shown(white))
        };
        Ok(Transcript {
            title: event.map(unescape),
            players: black.zip(white).map(players),
            start: start.map(str::to_owned),
            moves: self.moves,
            recorded_result: result.or(self.result.filter(known)).map(shown).map(Message::verbatim),
        })
    }
}

/// A tag's place in [`TAGS`], and its value.
fn read_tag(tag: &str) -> Option<(usize, &str)> {
    let inside = tag.strip_prefix('[')?.strip_suffix(']')?.trim_ascii();
    let (name, value) =
        inside.split_at(inside.bytes().position(|byte| !byte.is_ascii_alphabetic())?);
    let value = value.trim_ascii();
    let unquoted = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
    let index = TAGS.iter().position(|known| known.eq_ignore_ascii_case(name))?;
    Some((index, unquoted.unwrap_or(value).trim_ascii()))
}

/// A tag's value without its escapes.
fn unescape(value: &str) -> String {
    let mut kept = String::new();
    let mut is_escape = false;
    for character in value.chars() {
        is_escape = character == '\\' && !is_escape;
        if !is_escape {
            kept.push(character);
        }
    }
    kept
}
