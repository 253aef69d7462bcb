//! Rebuilds the books and weights in `data`, from nothing but the engines themselves.

mod checkers;
mod connect_four;
mod job;
mod mastermind;
mod othello;

use std::io;
use std::process::ExitCode;

use job::Job;

type Trainer = fn(&Job) -> io::Result<()>;

#[rustfmt::skip]
const TRAINERS: &[(&str, Trainer)] = &[
    ("othello", othello::train),
    ("connect-four", connect_four::train),
    ("checkers", checkers::train),
    ("mastermind", mastermind::train),
];

/// Runs the trainer of the game that the process's argument names.
pub fn run() -> ExitCode {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let Some((game, train)) = TRAINERS.iter().find(|(game, _)| *game == wanted) else {
        let games: Vec<_> = TRAINERS.iter().map(|(game, _)| *game).collect();
        eprintln!("usage: ./dev train {}", games.join("|"));
        return ExitCode::from(2);
    };
    match Job::open(game).and_then(|job| train(&job)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Training {game} stopped: {error}");
            ExitCode::FAILURE
        }
    }
}
