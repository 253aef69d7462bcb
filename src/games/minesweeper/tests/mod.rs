mod dealing;
mod playing;
mod solving;

use super::rules::Minesweeper;
use crate::game::{Options, Rules};

/// Reads options written as `columns=5 mines=3`.
fn options(given: &str) -> Options {
    let pairs: Vec<_> = given.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    crate::games::find("minesweeper").unwrap().read_options(&pairs).unwrap()
}

fn play(start: &str, moves: &str) -> Minesweeper {
    let game = Minesweeper::begin(&Options::default(), start).unwrap();
    moves.split_whitespace().fold(game, |game, text| game.after(game.read_move(text).unwrap()))
}
