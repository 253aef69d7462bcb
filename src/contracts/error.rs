use std::fmt::Display;

/// Why something was refused, in a sentence fit to show to a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text that cannot be read, a move against the rules, or a size past a limit.
    #[error("{0}")]
    Invalid(String),
    /// Stored data from a later release. It may be sound, so it must not be overwritten.
    #[error("It was made by a later version of Boardlet (format {0}). Update Boardlet to open it.")]
    LaterVersion(u32),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Says where the trouble is, as in `Move 3: …`.
    pub(crate) fn at(self, place: impl Display) -> Self {
        Self::Invalid(format!("{place}: {self}"))
    }
}

/// Returns an [`Error::Invalid`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::contracts::Error::Invalid(format!($($message)+)))
    };
}
pub(crate) use refuse;
