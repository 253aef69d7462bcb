//! The warm-up from Adjacency's lab.

use std::num::IntErrorKind;

use super::Outcome;
use super::console::Terminal;
use crate::contracts::text::quote;
use crate::contracts::{Console, Error};

const WANTED: usize = 10;

pub fn run() -> Outcome {
    let mut terminal = Terminal::new(&[])?;
    terminal.say(&format!("Enter {WANTED} unique integers."));

    let mut integers: Vec<i64> = Vec::new();
    while integers.len() < WANTED {
        let Ok(answer) = terminal.ask_values(&format!("Integer {}: ", integers.len() + 1), 1)
        else {
            break;
        };
        match answer.parse() {
            Ok(integer) if integers.contains(&integer) => terminal.say("Duplicate value."),
            Ok(integer) => integers.push(integer),
            Err(error) => {
                let is_huge =
                    matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow);
                let reason = if is_huge { "does not fit in 64 bits" } else { "is not an integer" };
                terminal.reject(&format!("{} {reason}.", quote(&answer)));
            }
        }
    }

    terminal.say(&integers.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
    terminal.check()?;
    if integers.len() < WANTED {
        let message = format!("Input ended after {} of the {WANTED} integers.", integers.len());
        return Err(Error::Invalid(message).into());
    }
    Ok(())
}
