//! The games and their options, for pages that build a form or check a parameter.

use serde::Serialize;

use crate::contracts::OptionSpec;
use crate::games::{GAMES, Game};
use crate::play::Player;

#[derive(Serialize)]
pub struct Entry {
    id: &'static str,
    title: &'static str,
    sides: Vec<&'static str>,
    /// Empty for a puzzle.
    players: Vec<Choice>,
    options: Vec<OptionEntry>,
}

#[derive(Serialize)]
struct OptionEntry {
    name: &'static str,
    label: &'static str,
    default: &'static str,
    /// `None` where the value is typed.
    choices: Option<Vec<Choice>>,
}

/// A value, and the words shown for it.
type Choice = (String, String);

pub fn catalogue() -> Vec<Entry> {
    let option = |spec: &OptionSpec| OptionEntry {
        name: spec.name,
        label: spec.label,
        default: spec.default,
        choices: spec.choices(),
    };
    let entries = GAMES.iter().map(|game @ Game { info, .. }| Entry {
        id: info.id,
        title: info.title,
        sides: info.sides.iter().map(|side| side.name).collect(),
        players: Player::offered(game, true)
            .into_iter()
            .filter(|_| !info.is_puzzle())
            .map(|player| (player.to_string(), player.title()))
            .collect(),
        options: info.options.iter().map(option).collect(),
    });
    entries.collect()
}
