//! Finds the best strategy for the standard game, and lists where the planner falls short of it.

mod search;
mod symmetry;

use std::io;

use search::{Search, Stage, TOO_LATE};
use symmetry::Symmetry;

use super::Job;
use crate::contracts::{Budget, Options};
use crate::games::mastermind::{Board, Clue, Code, ENOUGH_GUESSES, STANDARD, planned_guess};

pub fn train(job: &Job) -> io::Result<()> {
    let symmetries = Symmetry::all(STANDARD);
    let start = Stage {
        secrets: STANDARD.sample(&[], usize::MAX),
        guesses_left: ENOUGH_GUESSES,
        symmetries: symmetries.iter().collect(),
    };
    let search = &mut Search::new(STANDARD, ENOUGH_GUESSES);

    let openings = search.guesses(&start);
    let mut least = TOO_LATE;
    for (_, opening) in job.progress("Openings", openings.len()).wrap_iter(openings.iter()) {
        let saved = job.step(&opening.to_string(), || {
            search.cost_of(*opening, &start, least).to_le_bytes().into()
        })?;
        let cost = saved.try_into().map_err(|_| io::Error::other("a saved cost is damaged"))?;
        least = least.min(u32::from_le_bytes(cost));
    }
    eprintln!("The best strategy takes {least} guesses.");

    let board = Board::new(&Options::default(), "").map_err(io::Error::other)?;
    job.finish(corrections(&board, &start, least, search).as_bytes())
}

/// The lines of the book from a stage on, whose best `cost` is known.
fn corrections(board: &Board, stage: &Stage, cost: u32, search: &mut Search) -> String {
    let planned = planned_guess(board, &mut Budget::unlimited());
    let others = search.guesses(stage).into_iter().map(|(_, guess)| guess);
    let is_best = |&guess: &Code| search.cost_of(guess, stage, cost + 1) == cost;
    let guess = [planned].into_iter().chain(others).find(is_best).expect("some guess has the cost");

    let mut lines =
        if guess == planned { String::new() } else { format!("{}:{guess}\n", board.write()) };
    for next in stage.after(guess) {
        let mut board = board.clone();
        board.clues.push(Clue { guess, marks: guess.marks(next.secrets[0]) });
        lines += &corrections(&board, &next, search.cost(&next, TOO_LATE), search);
    }
    lines
}
