//! Games brought in by `load`, a paste, a drop or the file picker.

use super::app::{App, Message, chance};
use super::attributes::MOST_MEGABYTES;
use super::panels::Panel;
use crate::contracts::text::{check_length, count, plain};
use crate::contracts::{Error, Result, refuse};
use crate::play::{Imported, Setup, import};

/// More would make a list that nobody can use, and take seconds to show.
const MOST_GAMES: usize = 5000;
const MOST_ERRORS_SHOWN: usize = 3;

/// The games of the text that was last loaded.
#[derive(Default)]
pub struct LoadedGames {
    pub games: Vec<Imported>,
    /// Which of them is on the board.
    pub chosen: Option<usize>,
    /// Tells one load from the next.
    pub edition: u32,
}

impl App {
    pub fn check_loadable(&self, text: &str) -> Result<()> {
        if self.attributes.graded {
            refuse!("This game is graded, so no other can be loaded.");
        } else if self.online.is_some() {
            refuse!("Leave the online game before loading another.");
        }
        check_length(text.len() as u64, MOST_MEGABYTES)
    }

    /// Opens the text's first game and offers the others. If any is bad, the board is left alone.
    pub fn load(&mut self, text: &str) -> Result<()> {
        self.check_loadable(text)?;
        let (text, session) = (plain(text), self.table.session());
        let mut setup = Setup::usual(session.game(), session.options().clone());
        if setup.game.info.is_puzzle() {
            // Moves alone are played on the puzzle that is there.
            setup.start = session.position().recorded_start();
        }
        let games: Vec<_> = import(&setup, &text).take(MOST_GAMES + 1).collect();
        if games.is_empty() {
            refuse!("There is no game in that text.");
        } else if games.len() > MOST_GAMES {
            refuse!("That text has more games than the limit of {MOST_GAMES}.");
        }

        let errors: Vec<_> = games.iter().filter_map(|game| game.session.as_ref().err()).collect();
        let trouble = summarise(&errors);
        if errors.len() == games.len() {
            refuse!("{trouble}");
        }
        if games.len() > 1 {
            self.panel = Some(Panel::Share);
        }
        self.loaded = LoadedGames { games, chosen: None, edition: self.loaded.edition + 1 };
        if trouble.is_empty() {
            return self.choose_game(0);
        }
        self.messages.push(Message::Error(trouble + " The other games are ready to choose from."));
        Ok(())
    }

    pub fn choose_game(&mut self, index: usize) -> Result<()> {
        self.check_loadable("")?;
        let Some(game) = self.loaded.games.get(index) else { return Ok(()) };
        self.table.open(game.session.clone()?, chance());
        self.loaded.chosen = Some(index);
        if game.recorded_result.is_some() || self.loaded.games.len() > 1 {
            self.table.pause();
        }
        if let Some(result) = &game.recorded_result {
            self.table.tell(format!("Recorded result: {result}. {}", self.table.standing()));
        }
        Ok(())
    }
}

fn summarise(errors: &[&Error]) -> String {
    let mut sentences: Vec<_> =
        errors.iter().take(MOST_ERRORS_SHOWN).map(ToString::to_string).collect();
    if errors.len() > MOST_ERRORS_SHOWN {
        let others = count((errors.len() - MOST_ERRORS_SHOWN) as u32, "more game");
        sentences.push(format!("{others} could not be read."));
    }
    sentences.join(" ")
}
