use super::{Argument, Message, Value, message};

/// Why something was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Error {
    /// Text that cannot be read, a move against the rules, or a size past a limit.
    Invalid(Message),
    /// Stored data from a later release. It may be sound, so it must not be overwritten.
    LaterVersion(u32),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// The command line's and the server's own complaints, which are never translated.
    #[cfg(feature = "cli")]
    pub fn untranslated(english: impl ToString) -> Self {
        Self::Invalid(Message::verbatim(english.to_string()))
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Invalid(message) => message.clone(),
            Self::LaterVersion(format) => message!("later-version", format),
        }
    }

    /// Says where the trouble is, as in `Move 3: …`.
    pub fn at(self, place: impl Argument) -> Self {
        Self::Invalid(message!("error-at", place, problem = self))
    }

    /// Blames an attribute or a flag. Any message that does so calls that argument `setting`,
    /// which is how a page knows what to mend.
    pub fn in_setting(self, setting: &str) -> Self {
        Self::Invalid(message!("error-in-setting", setting, problem = self))
    }
}

impl Argument for Error {
    fn value(&self) -> Value {
        Value::Message(self.message())
    }
}

/// Returns an [`Error::Invalid`]. It takes what [`message!`] takes.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::contracts::Error::Invalid($crate::contracts::message!($($message)+)))
    };
}
pub(crate) use refuse;
