//! Prompts and answers. Piped answers are echoed, so that a transcript reads as if typed.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use super::input::Lines;
use super::{Failure, Outcome};
use crate::contracts::{Console, Interrupted, Message, text};

pub struct Terminal {
    lines: Lines,
    /// The last line read, and how many of its bytes have been used.
    line: String,
    used: usize,
    is_typed: bool,
    /// Words that interrupt a prompt instead of answering it.
    commands: &'static [&'static str],
    command: Option<&'static str>,
    failure: Option<Failure>,
}

impl Terminal {
    pub fn new(commands: &'static [&'static str]) -> Result<Self, Failure> {
        let is_typed = io::stdin().is_terminal();
        Ok(Self {
            lines: Lines::open(None)?,
            line: String::new(),
            used: 0,
            is_typed,
            commands,
            command: None,
            failure: None,
        })
    }

    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    /// What interrupted the last prompt; `None` if input ended.
    pub fn take_command(&mut self) -> Option<&'static str> {
        self.command.take()
    }

    /// Reports a failure to read or write, if there has been one.
    pub fn check(&mut self) -> Outcome {
        self.failure.take().map_or(Ok(()), Err)
    }

    pub fn print(&mut self, text: &str) {
        let mut output = io::stdout().lock();
        if let Err(error) = output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
            self.failure = Some(error.into());
        }
    }

    pub fn print_line(&mut self, line: impl Display) {
        self.print(&format!("{line}\n"));
    }

    fn unread(&self) -> impl Iterator<Item = &str> {
        text::values(&self.line[self.used..])
    }

    fn is_used_up(&self) -> bool {
        self.unread().next().is_none()
    }

    /// Uses up to `count` values, and joins them with spaces.
    fn take_values(&mut self, count: usize) -> String {
        let mut values = String::new();
        for _ in 0..count {
            let Some(value) = self.unread().next() else { break };
            let gap = self.line[self.used..].find(value).expect("it came from there");
            if !values.is_empty() {
                values.push(' ');
            }
            values += value;
            self.used += gap + value.len();
        }
        values
    }

    /// Prompts for `count` values, or for a whole line as it was written.
    fn ask(&mut self, prompt: &str, count: Option<usize>) -> Result<String, Interrupted> {
        self.print(prompt);
        let is_left_over = !self.is_used_up();
        while self.is_used_up() {
            self.read_line()?;
            if self.is_typed && self.is_used_up() {
                self.print(prompt);
            }
        }

        let first = self.unread().next().unwrap_or_default();
        self.command = self.commands.iter().copied().find(|word| word.eq_ignore_ascii_case(first));
        let count = if self.command.is_some() { Some(1) } else { count };
        let values = self.take_values(count.unwrap_or(usize::MAX));
        let answer = if count.is_none() && !is_left_over { text::tidy(&self.line) } else { values };
        if is_left_over || !self.is_typed {
            self.print_line(answer.replace(char::is_control, "\u{fffd}"));
        }
        if self.command.is_some() { Err(Interrupted) } else { Ok(answer) }
    }

    fn read_line(&mut self) -> Result<(), Interrupted> {
        let line = if self.failure.is_none() { self.lines.next() } else { None };
        match line {
            Some(Ok(line)) => {
                self.line = line;
                self.used = 0;
                return Ok(());
            }
            Some(Err(error)) => self.failure = Some(error.into()),
            None => {}
        }
        self.print("\n");
        Err(Interrupted)
    }
}

impl Console for Terminal {
    fn ask_line(&mut self, prompt: Message) -> Result<String, Interrupted> {
        self.ask(&prompt.to_string(), None)
    }

    fn ask_values(&mut self, prompt: Message, count: usize) -> Result<String, Interrupted> {
        self.ask(&prompt.to_string(), Some(count))
    }

    fn say(&mut self, line: Message) {
        self.print_line(line);
    }

    fn reject(&mut self, reason: Message) {
        self.used = self.line.len();
        self.say(reason);
    }
}
