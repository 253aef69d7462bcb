//! The warm-up from Adjacency's lab.

use std::num::IntErrorKind;

use super::Outcome;
use super::console::Terminal;
use crate::contracts::text::quote;
use crate::contracts::{Console, Error, Message};

const WANTED: usize = 10;

pub fn run() -> Outcome {
    let mut terminal = Terminal::new(&[])?;
    terminal.print_line(format!("Enter {WANTED} unique integers."));

    let mut integers: Vec<i64> = Vec::new();
    while integers.len() < WANTED {
        let prompt = Message::verbatim(format!("Integer {}: ", integers.len() + 1));
        let Ok(answer) = terminal.ask_values(prompt, 1) else {
            break;
        };
        match answer.parse() {
            Ok(integer) if integers.contains(&integer) => terminal.print_line("Duplicate value."),
            Ok(integer) => integers.push(integer),
            Err(error) => {
                let is_huge =
                    matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow);
                let reason = if is_huge { "does not fit in 64 bits" } else { "is not an integer" };
                terminal.reject(Message::verbatim(format!("{} {reason}.", quote(&answer))));
            }
        }
    }

    terminal.print_line(integers.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
    terminal.check()?;
    if integers.len() < WANTED {
        let message = format!("Input ended after {} of the {WANTED} integers.", integers.len());
        return Err(Error::untranslated(message).into());
    }
    Ok(())
}
