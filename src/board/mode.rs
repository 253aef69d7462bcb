//! What a board is being used for, and so what it allows.

use crate::contracts::{Result, Side, refuse};
use crate::play::{Permissions, Session};

pub enum Mode {
    Free(Free),
    /// The result counts, so the game is played as it was set, with no help.
    Graded,
    Online(Online),
}

#[derive(Default)]
pub struct Free {
    /// An unfinished game that a new one replaced. It is offered until the next move.
    pub set_aside: Option<SetAside>,
}

pub struct SetAside {
    pub session: Session,
    pub seconds: u32,
}

pub struct Online {
    /// `None` for someone who watches.
    pub side: Option<Side>,
    pub names: Vec<String>,
    /// How many of the moves the other end has, once it has said.
    pub agreed_moves: Option<usize>,
}

impl Online {
    /// Whether the game is still being fought. Once it is over, its players may look back on it.
    fn is_contested(session: &Session) -> bool {
        session.to_move().is_some() && session.steps().len() == session.line().len()
    }

    pub fn unsent_move(&self, session: &Session) -> Option<String> {
        Some(session.steps().get(self.agreed_moves?)?.text.clone())
    }
}

impl Mode {
    pub fn offline(is_graded: bool) -> Self {
        if is_graded { Self::Graded } else { Self::Free(Free::default()) }
    }

    pub fn online(&self) -> Option<&Online> {
        match self {
            Self::Online(online) => Some(online),
            _ => None,
        }
    }

    /// Whether this is an online game that has yet to end.
    pub fn is_contested(&self, session: &Session) -> bool {
        self.online().is_some() && Online::is_contested(session)
    }

    /// What the person may do in this game. `hints` is what the page would allow.
    pub fn permissions(&self, session: &Session, hints: bool) -> Permissions {
        match self {
            Self::Graded => Permissions {
                // A Sudoku's entries are pencil marks until it is finished.
                take_back: session.game().info.allows_graded_undo && session.to_move().is_some(),
                ..Permissions::NONE
            },
            Self::Online(_) if Online::is_contested(session) => Permissions::NONE,
            Self::Online(_) | Self::Free(_) => Permissions { hints, ..Permissions::ALL },
        }
    }

    /// Whether the New button works. Online, it asks for a rematch.
    pub fn allows_new_game(&self, session: &Session) -> bool {
        match self {
            Self::Free(_) => true,
            Self::Graded => session.to_move().is_none(),
            Self::Online(online) => online.side.is_some() && !Online::is_contested(session),
        }
    }

    /// Refuses unless the person may choose another game, other options or other players.
    pub fn check_free(&self) -> Result<()> {
        match self {
            Self::Free(_) => Ok(()),
            Self::Graded => refuse!("graded-loads-nothing"),
            Self::Online(_) => refuse!("online-loads-nothing"),
        }
    }

    /// Refuses unless the game may be shared with someone, by an invitation or a link.
    pub fn check_shareable(&self) -> Result<()> {
        match self {
            Self::Free(_) | Self::Online(_) => Ok(()),
            Self::Graded => refuse!("graded-stays-offline"),
        }
    }

    pub fn has_game_set_aside(&self) -> bool {
        matches!(self, Self::Free(Free { set_aside: Some(_) }))
    }

    pub fn take_game_set_aside(&mut self) -> Option<SetAside> {
        match self {
            Self::Free(free) => free.set_aside.take(),
            _ => None,
        }
    }
}
