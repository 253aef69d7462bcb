mod dealing;
mod guessing;
mod playing;
mod solving;

use super::field::{Cell, Field};
use super::rules::Minesweeper;
use crate::contracts::{Options, Rules};

/// Reads options written as `columns=5 mines=3`.
fn options(given: &str) -> Options {
    let pairs: Vec<_> = given.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    crate::games::find("minesweeper").unwrap().read_options(&pairs).unwrap()
}

fn play(start: &str, moves: &str) -> Minesweeper {
    let game = Minesweeper::begin(&Options::default(), start).unwrap();
    moves.split_whitespace().fold(game, |game, text| game.after(game.read_move(text).unwrap()))
}

/// Tries every set of unopened cells as the mines.
fn layouts_by_brute_force(field: &Field) -> Vec<u32> {
    let sets =
        (0u32..1 << field.grid.size()).filter(|set| set.count_ones() as usize == field.mines);
    let fits = |set: &u32| {
        field.grid.cells().all(|cell| {
            let Cell::Open(number) = field.cells[cell] else { return true };
            let around = field.grid.around(cell).only(&|other| set >> other & 1 == 1);
            set >> cell & 1 == 0 && around.len() == usize::from(number)
        })
    };
    sets.filter(fits).collect()
}
