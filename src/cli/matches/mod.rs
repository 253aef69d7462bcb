//! `boardlet match`: two players, in pairs of games with sides swapped.

mod openings;
mod tally;

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;
use openings::Openings;
use tally::{Forfeit, Tally};

use super::arguments::Match;
use super::bot::Fault;
use super::{Failure, Outcome, chance, warn};
use crate::contracts::{Error, FORFEIT, RESIGN, Random, Side};
use crate::play::{Session, Setup};

pub fn run(arguments: &Match) -> Outcome {
    let setup = arguments.game.two_player_setup("match")?;
    let seed = setup.seed.unwrap_or_else(chance);
    let mut openings = Openings::new(&setup, arguments, seed)?;
    let mut saved: Box<dyn Write> = match &arguments.save {
        Some(path) => Box::new(create(path)?),
        None => Box::new(io::sink()),
    };

    let mut random = Random::new(seed);
    let mut tally = Tally::default();
    let mut records = HashSet::new();
    let progress = ProgressBar::new(arguments.games.into());
    for _ in 0..arguments.games / 2 {
        let opening = openings.next()?;
        for side in Side::BOTH {
            let mut session = opening.clone();
            if let Some((loser, fault)) = play_out(&mut session, arguments, side, &mut random)? {
                let (player, name) = match loser == side {
                    true => (Side::First, &arguments.first),
                    false => (Side::Second, &arguments.second),
                };
                let game = tally.games() + 1;
                progress.suspend(|| warn(&format_args!("Game {game}: {name} forfeits. {fault}")));
                tally.forfeits.push(Forfeit { game, player, reason: fault.to_string() });
            }
            tally.add(&session, side);
            writeln!(saved, "{}", session.record())?;
            records.insert((side.index(), session.record()));
            progress.inc(1);
        }
    }
    progress.finish_and_clear();

    if 2 * records.len() <= tally.games() as usize && tally.forfeits.is_empty() {
        warn(&format_args!(
            "Only {} of the games differ, so the interval is too narrow. Try --opening-moves 4.",
            records.len()
        ));
    }
    let line = match arguments.json {
        true => tally.json(),
        false => format!("{} against {}: {tally}", arguments.first, arguments.second),
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Earlier games in the file are kept.
fn create(path: &Path) -> Result<File, Error> {
    let opened = File::options().create(true).append(true).open(path);
    opened.map_err(|error| Error::untranslated(format!("Cannot write {}: {error}", path.display())))
}

/// Plays one game, with the `--first` player on `side`. Returns who forfeited it, if anyone.
fn play_out(
    session: &mut Session,
    arguments: &Match,
    side: Side,
    random: &mut Random,
) -> Result<Option<(Side, Fault)>, Failure> {
    // An opening that is a record has options of its own.
    let setup = Setup::usual(session.game(), session.options().clone());
    let mut first = arguments.first.seat("--first", &setup, &arguments.clock)?;
    let mut second = arguments.second.seat("--second", &setup, &arguments.clock)?;
    while let Some(mover) = session.to_move() {
        let seat = if mover == side { &mut first } else { &mut second };
        match seat.choose(session.position(), random)? {
            Ok(choice) if session.would_end_early(&choice) => session.play(RESIGN)?,
            Ok(choice) => session.play(&choice)?,
            Err(fault) => {
                session.play(FORFEIT)?;
                return Ok(Some((mover, fault)));
            }
        }
    }
    Ok(None)
}
