//! One game in progress: its history, its record, its players, and a person's place at it.

mod bookmark;
mod import;
#[cfg(feature = "views")]
mod live;
mod player;
mod preparation;
mod record;
mod session;
mod setup;
mod state;
#[cfg(test)]
mod tests;
mod think;

pub use bookmark::Bookmark;
pub use import::{Imported, import};
#[cfg(feature = "views")]
pub use live::{GameEvent, LiveGame, score_line, verdict};
pub use player::Player;
pub use session::{Session, Step};
pub use setup::Setup;
pub use state::State;
pub use think::{Needs, Reply, Request, Task, advise, think};
