//! A board's place in the browser's storage.

use super::{Environment, NoStorage};
use crate::contracts::{Message, message};
use crate::play::Bookmark;

#[derive(Default)]
pub struct Save {
    /// What this board stored last, which is known to be ours without being decoded.
    last_written: String,
    has_warned: bool,
}

/// Why a game is not being saved.
pub enum Unsaved {
    NoStorage,
    LaterRelease,
}

impl From<NoStorage> for Unsaved {
    fn from(_: NoStorage) -> Self {
        Self::NoStorage
    }
}

fn key(name: &str) -> String {
    format!("boardlet:{name}")
}

impl Save {
    pub fn read(name: &str, environment: &dyn Environment) -> Result<Option<String>, Unsaved> {
        Ok(environment.stored(&key(name))?)
    }

    pub fn write(
        &mut self,
        name: &str,
        bookmark: String,
        environment: &dyn Environment,
    ) -> Result<(), Unsaved> {
        // Checked every time, since a later release in another tab may have written meanwhile.
        let stored = Self::read(name, environment)?.unwrap_or_default();
        if stored != self.last_written && Bookmark::is_from_later_release(&stored) {
            return Err(Unsaved::LaterRelease);
        }
        self.last_written = bookmark;
        Ok(environment.store(&key(name), Some(&self.last_written))?)
    }

    /// What to tell the person, the first time only.
    pub fn warning(&mut self, cause: Unsaved) -> Option<Message> {
        if std::mem::replace(&mut self.has_warned, true) {
            return None;
        }
        Some(match cause {
            Unsaved::NoStorage => message!("unsaved-no-storage"),
            Unsaved::LaterRelease => message!("unsaved-later-release"),
        })
    }
}
