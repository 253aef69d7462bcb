//! Cuts PDN into its parts, and passes over comments, variations and annotation marks.

use crate::contracts::Label;
use crate::games::checkers::fen;
use crate::games::checkers::notation::{is_joiner, is_mark};

const DEEPEST_VARIATION: usize = 100;
const RESULTS: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "2-0", "0-2", "1-1", "0-0", "*"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// `[Name "value"]`.
    Tag,
    /// A position on a line of its own.
    Fen,
    /// `12.` or `12...`.
    Number,
    /// A move, or a word that is in the place of one.
    Move,
    Result,
    /// Why the text makes no sense.
    Fault(Label),
}

#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub token: Token,
    pub text: &'a str,
    pub line: usize,
}

pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    has_met_tag: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Found<'a>;

    fn next(&mut self) -> Option<Found<'a>> {
        loop {
            let before = self.rest;
            let line = self.line;
            if let Some(token) = self.advance(before.bytes().next()?) {
                let text = &before[..before.len() - self.rest.len()];
                return Some(Found { token, text: text.trim_ascii_end(), line });
            }
        }
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, has_met_tag: false }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    fn take_while(&mut self, wanted: fn(u8) -> bool) -> &'a str {
        self.take(span(self.rest, wanted))
    }

    fn take_line(&mut self) -> &'a str {
        self.take_while(|byte| byte != b'\n')
    }

    /// Passes over one part of the text. `None` if that part says nothing about the main line.
    fn advance(&mut self, first: u8) -> Option<Token> {
        match first {
            b'[' => return Some(self.tag()),
            b'{' => return self.skip_comment().err(),
            b'(' => return self.skip_variation().err(),
            b')' | b'}' | b']' => {
                self.take(1);
                return Some(Token::Fault(Label("checkers-pdn-stray-bracket")));
            }
            b'$' => {
                self.take(1);
                self.take_while(is_digit)
            }
            _ if self.is_at_line_comment() => self.take_line(),
            b' ' | b'\n' | b',' | b';' | b'.' => self.take(1),
            _ if fen::opens(self.rest) => {
                self.take_line();
                return Some(Token::Fen);
            }
            _ => return self.word(),
        };
        None
    }

    /// In a bare list, people also put semicolons between moves.
    fn is_at_line_comment(&self) -> bool {
        let is_move = |rest: &str| begins(past_spaces(rest), is_digit);
        let semicolon = self.rest.strip_prefix(';');
        self.rest.starts_with('%')
            || semicolon.is_some_and(|rest| self.has_met_tag || !is_move(rest))
    }

    fn word(&mut self) -> Option<Token> {
        let before = self.rest;
        let mut word = self.take_while(is_in_word);
        if word.bytes().all(is_digit) && self.rest.starts_with('.') {
            self.take_while(|byte| byte == b'.');
            return Some(Token::Number);
        }
        // `11 - 15` is one move.
        while begins(word, is_digit) {
            let next = past_spaces(self.rest);
            let is_joined = match word.bytes().next_back() {
                Some(last) if is_joiner(last) => begins(next, is_digit),
                _ => begins(next, is_joiner),
            };
            if !is_joined {
                break;
            }
            self.rest = next;
            self.take_while(is_in_word);
            word = &before[..before.len() - self.rest.len()];
        }

        if RESULTS.iter().any(|result| result.bytes().eq(word.bytes().filter(|&byte| byte != b' ')))
        {
            Some(Token::Result)
        } else {
            (!word.bytes().all(is_mark)).then_some(Token::Move)
        }
    }

    fn tag(&mut self) -> Token {
        self.has_met_tag = true;
        let mut is_quoted = false;
        let mut is_escaped = false;
        let end = self.rest.bytes().position(|byte| {
            is_quoted ^= byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            byte == b'\n' || byte == b']' && !is_quoted
        });
        // A stray quotation mark in the value is forgiven if the line ends with the bracket.
        match self.take(end.map_or(self.rest.len(), |end| end + 1)).trim_ascii_end().ends_with(']')
        {
            true => Token::Tag,
            false => Token::Fault(Label("checkers-pdn-open-tag")),
        }
    }

    /// A comment that is never closed ends at the next game's tags, so that game is not lost.
    fn skip_comment(&mut self) -> Result<(), Token> {
        loop {
            self.take(1);
            let length = span(self.rest, |byte| byte != b'{' && byte != b'}');
            let (inside, after) = self.rest.split_at(length);
            if after.starts_with('}') {
                self.take(length + 1);
                return Ok(());
            }
            let next_game = (0..length).find(|&index| {
                inside.as_bytes()[index] == b'\n' && opens_tag(&inside[index + 1..])
            });
            self.take(next_game.unwrap_or(length));
            if !self.rest.starts_with('{') {
                return Err(Token::Fault(Label("checkers-pdn-open-comment")));
            }
        }
    }

    /// The same goes for a variation.
    fn skip_variation(&mut self) -> Result<(), Token> {
        let mut depth = 0;
        let mut deepest = 0;
        while !opens_tag(self.rest)
            && let Some(character) = self.rest.chars().next()
        {
            if character == '{' {
                self.skip_comment()?;
                continue;
            }
            if self.has_met_tag && self.is_at_line_comment() {
                self.take_line();
                continue;
            }
            self.take(character.len_utf8());
            depth = depth + usize::from(character == '(') - usize::from(character == ')');
            deepest = deepest.max(depth);
            if depth == 0 {
                break;
            }
        }
        match depth {
            _ if deepest > DEEPEST_VARIATION => {
                Err(Token::Fault(Label("checkers-pdn-deep-variation")))
            }
            0 => Ok(()),
            _ => Err(Token::Fault(Label("checkers-pdn-open-variation"))),
        }
    }
}

/// How many bytes at the front of `text` are `wanted`, which must treat all beyond ASCII alike.
fn span(text: &str, wanted: fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| wanted(byte)).count()
}

fn begins(text: &str, wanted: fn(u8) -> bool) -> bool {
    text.bytes().next().is_some_and(wanted)
}

fn past_spaces(text: &str) -> &str {
    &text[span(text, |byte| byte == b' ')..]
}

fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

fn is_in_word(byte: u8) -> bool {
    !b" \n,;.(){}[]$".contains(&byte)
}

fn opens_tag(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|rest| {
        rest[span(rest, |byte| byte.is_ascii_alphabetic())..].starts_with(" \"")
    })
}
