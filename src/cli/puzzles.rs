//! The batch commands for puzzles, which read starts in any of a puzzle's formats.

use std::path::Path;

use super::arguments::{Generate, Source};
use super::batch::Report;
use super::input::Lines;
use super::{Failure, Outcome, chance};
use crate::game::text::quote;
use crate::game::{Random, Result};
use crate::games::PuzzleCommands;
use crate::play::Setup;

fn commands(setup: &Setup, command: &str) -> std::result::Result<&'static PuzzleCommands, Failure> {
    let refusal = || {
        Failure::Usage(format!(
            "{command} takes puzzles, and {} is not one.",
            setup.game.info.title
        ))
    };
    setup.game.puzzle.as_ref().ok_or_else(refusal)
}

pub fn generate(arguments: &Generate) -> Outcome {
    let setup = arguments.game.setup_for("generate")?;
    let generate = commands(&setup, "generate")?.generate;
    let random = &mut Random::new(setup.seed.unwrap_or_else(chance));
    let mut report = Report::default();
    for _ in 0..arguments.count {
        report.add(Ok(generate(&setup.options, random)?))?;
    }
    report.finish()
}

pub fn explain(arguments: &Source) -> Outcome {
    let setup = arguments.game.setup_for("explain")?;
    let explain = commands(&setup, "explain")?.explain;
    each_start(&setup, arguments.file.as_deref(), &|start| {
        Ok(serde_json::to_string(&explain(start)?).expect("an explanation is plain data"))
    })
}

pub fn each_start(
    setup: &Setup,
    file: Option<&Path>,
    answer: &dyn Fn(&str) -> Result<String>,
) -> Outcome {
    let text = Lines::open(file)?.read_all()?;
    let lines: Vec<_> = text.lines().collect();
    let mut report = Report::default();
    for (number, transcript) in (setup.game.read_games)(&text) {
        let excerpt = || quote(lines.get(number - 1).map_or("", |line| line.trim()));
        let result =
            transcript.and_then(|read| answer(&read.start.unwrap_or(read.moves.join(" "))));
        report
            .add(result.map_err(|error| error.at(format_args!("Line {number}, {}", excerpt()))))?;
    }
    report.finish()
}
