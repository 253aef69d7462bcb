//! The games, one folder each, and the registry that the rest of Boardlet knows them by.

pub(crate) mod adjacency;
pub(crate) mod checkers;
pub(crate) mod connect_four;
pub(crate) mod mastermind;
mod minesweeper;
#[cfg(test)]
mod nim;
pub(crate) mod othello;
mod sudoku;
pub(crate) mod tic_tac_toe;

// What several games use.
pub(crate) mod bits;
mod marks;

// What joins any game to the rest of Boardlet, and checks it.
mod analyst;
#[cfg(test)]
mod conformance;
mod engine;
mod entry;
mod position;
mod puzzle_engine;

pub use analyst::{Analyst, PROVING_SHARE, TreeNode};
pub use engine::{Engine, Strategy};
pub use entry::Game;
pub use position::Position;
#[cfg(feature = "cli")]
pub use puzzle_engine::PuzzleCommands;
pub use puzzle_engine::PuzzleEngine;

use crate::contracts::{Result, read_choice};

/// Every game. The first is the default. Puzzles are left out of the wasm that only plays the
/// two-player games at full strength, which is built with `worker` and without `web`.
#[rustfmt::skip]
pub static GAMES: &[Game] = &[
    Game::two_player::<adjacency::Adjacency>(),
    Game::two_player::<tic_tac_toe::TicTacToe>(),
    Game::two_player::<connect_four::ConnectFour>(),
    Game::two_player::<othello::Othello>(),
    Game::two_player::<checkers::Checkers>(),
    #[cfg(any(feature = "web", not(feature = "worker")))]
    Game::puzzle::<sudoku::Sudoku>(),
    #[cfg(any(feature = "web", not(feature = "worker")))]
    Game::puzzle::<minesweeper::Minesweeper>(),
    #[cfg(any(feature = "web", not(feature = "worker")))]
    Game::puzzle::<mastermind::Mastermind>(),
    #[cfg(test)]
    Game::two_player::<nim::Nim>(),
];

pub fn find(id: &str) -> Result<&'static Game> {
    let ids: Vec<_> = GAMES.iter().map(|game| game.info.id).collect();
    let id = read_choice("game", id, &ids)?;
    Ok(GAMES.iter().find(|game| game.info.id == id).expect("the id came from the registry"))
}
