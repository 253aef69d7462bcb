use std::fmt::{self, Display};
use std::str::FromStr;

use crate::game::text::{quote, tidy};
use crate::game::{Error, refuse};

/// Who plays a side. Written `human`, `random`, or `computer:1` to `computer:6`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    #[default]
    Human,
    /// Any legal move, each as likely as another.
    Random,
    /// The engine. Made by parsing, which checks the level.
    #[non_exhaustive]
    Computer {
        /// From 1, for a child to beat, to 6, full strength.
        level: u8,
    },
}

impl Player {
    pub(crate) const STRONGEST: Self = Self::Computer { level: 6 };

    /// Every player, in the order that the settings list them.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let computers = (1..=6).map(|level| Self::Computer { level });
        [Self::Human].into_iter().chain(computers).chain([Self::Random])
    }

    pub(crate) fn title(self) -> String {
        const LEVELS: [&str; 6] = ["gentle", "easy", "casual", "sharp", "strong", "best"];
        match self {
            Self::Human => "Person".into(),
            Self::Random => "Random moves".into(),
            Self::Computer { level } => {
                format!("Computer {level}, {}", LEVELS[usize::from(level) - 1])
            }
        }
    }

    /// Reads the value of the attribute or flag called `name`.
    pub(crate) fn read(name: &str, text: &str) -> Result<Self, Error> {
        let spelling = match tidy(text).to_ascii_lowercase().replace(' ', "") {
            bare if bare == "computer" => "computer:3".into(),
            spelling => spelling,
        };
        match Self::all().find(|player| player.to_string() == spelling) {
            Some(player) => Ok(player),
            None => refuse!(
                "{name} must be human, random, computer, or computer:1 to computer:6, not {}.",
                quote(text)
            ),
        }
    }
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read("A player", text)
    }
}

impl Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Human => formatter.write_str("human"),
            Self::Random => formatter.write_str("random"),
            Self::Computer { level } => write!(formatter, "computer:{level}"),
        }
    }
}
