//! Prompts and answers. Piped answers are echoed, so that a transcript reads as if typed.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};

use super::input::Lines;
use super::{Failure, Outcome};
use crate::game::{Console, Interrupted, text};

pub struct Terminal {
    lines: Lines,
    /// The last line read, and those of its values that have not been used.
    line: String,
    unread: VecDeque<String>,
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
            unread: VecDeque::new(),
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

    /// Prompts for `count` values, or for a whole line as it was written.
    fn ask(&mut self, prompt: &str, count: Option<usize>) -> Result<String, Interrupted> {
        self.print(prompt);
        let is_left_over = !self.unread.is_empty();
        while self.unread.is_empty() {
            self.read_line()?;
            if self.is_typed && self.unread.is_empty() {
                self.print(prompt);
            }
        }

        self.command =
            self.commands.iter().copied().find(|word| word.eq_ignore_ascii_case(&self.unread[0]));
        let count = if self.command.is_some() { Some(1) } else { count };
        let taken = count.unwrap_or(usize::MAX).min(self.unread.len());
        let values = self.unread.drain(..taken).collect::<Vec<_>>().join(" ");
        let answer = if count.is_none() && !is_left_over { text::tidy(&self.line) } else { values };
        if is_left_over || !self.is_typed {
            self.say(&answer.replace(char::is_control, "\u{fffd}"));
        }
        if self.command.is_some() { Err(Interrupted) } else { Ok(answer) }
    }

    fn read_line(&mut self) -> Result<(), Interrupted> {
        let line = if self.failure.is_none() { self.lines.next() } else { None };
        match line {
            Some(Ok(line)) => {
                self.unread = text::values(&line).map(str::to_owned).collect();
                self.line = line;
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
    fn ask_line(&mut self, prompt: &str) -> Result<String, Interrupted> {
        self.ask(prompt, None)
    }

    fn ask_values(&mut self, prompt: &str, count: usize) -> Result<String, Interrupted> {
        self.ask(prompt, Some(count))
    }

    fn say(&mut self, line: &str) {
        self.print(&format!("{line}\n"));
    }

    fn reject(&mut self, reason: &str) {
        self.unread.clear();
        self.say(reason);
    }
}
