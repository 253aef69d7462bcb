//! `boardlet match`: two players, in pairs of games with sides swapped.

use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::Match;
use super::batch::of_this_game;
use super::input::Lines;
use super::{Outcome, chance, deadline};
use crate::game::{Random, Result, Side, refuse};
use crate::play::{Session, Setup, advise, import};

/// All for the `--first` player.
#[derive(Default, Serialize)]
struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<i64>,
}

pub fn run(arguments: &Match) -> Outcome {
    let setup = arguments.game.two_player_setup("match")?;
    let openings = match &arguments.openings {
        Some(file) => read_openings(&setup, file)?,
        None => vec![unfinished(setup.begin(0)?, "The start")?],
    };

    let mut random = Random::new(setup.seed.unwrap_or_else(chance));
    let mut tally = Tally::default();
    let progress = ProgressBar::new(arguments.games.into());
    for opening in openings.iter().cycle().take(arguments.games as usize / 2) {
        for side in Side::BOTH {
            tally.add(&play_out(opening.clone(), arguments, side, &mut random)?, side);
            progress.inc(1);
        }
    }
    progress.finish_and_clear();

    let line = match arguments.json {
        true => serde_json::to_string(&tally).expect("a tally is plain data"),
        false => format!("{} against {}: {tally}", arguments.first, arguments.second),
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn read_openings(setup: &Setup, file: &Path) -> Result<Vec<Session>> {
    let text = Lines::open(Some(file))?.read_all()?;
    let mut openings = Vec::new();
    for (number, imported) in (1..).zip(import(setup, &text)) {
        let opening = of_this_game(setup, imported.session?, number)?;
        openings.push(unfinished(opening, &format!("Opening {number}"))?);
    }
    if openings.is_empty() {
        refuse!("{} holds no opening.", file.display());
    }
    Ok(openings)
}

fn unfinished(opening: Session, name: &str) -> Result<Session> {
    match opening.to_move() {
        Some(_) => Ok(opening),
        None => refuse!("{name} is a finished game, so there is nothing to play."),
    }
}

/// Plays one game, with the `--first` player on `side`.
fn play_out(
    mut session: Session,
    arguments: &Match,
    side: Side,
    random: &mut Random,
) -> Result<Session> {
    while let Some(mover) = session.to_move() {
        let player = if mover == side { arguments.first } else { arguments.second };
        let advice = advise(session.position(), player, random, &deadline(arguments.clock.millis))?;
        session.play(&advice.choice)?;
    }
    Ok(session)
}

impl Tally {
    fn add(&mut self, finished: &Session, side: Side) {
        match finished.outcome().and_then(|outcome| outcome.verdict.winner()) {
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
        if let Some(score) = finished.position().score() {
            let margin = i64::from(score[side.index()]) - i64::from(score[side.opponent().index()]);
            *self.margin.get_or_insert(0) += margin;
        }
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} won, {} drawn, {} lost", self.wins, self.draws, self.losses)?;
        self.margin.map_or(Ok(()), |margin| write!(formatter, ", margin {margin:+}"))
    }
}
