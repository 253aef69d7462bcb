//! One game in progress: its history, its record, its players, and a person's place at it.

mod bookmark;
mod import;
mod player;
mod preparation;
mod record;
mod session;
mod setup;
mod state;
#[cfg(feature = "views")]
mod table;
#[cfg(test)]
mod tests;
mod think;

pub use bookmark::Bookmark;
pub use import::{Imported, import};
pub use player::Player;
pub use session::{Session, Step};
pub use setup::Setup;
pub use state::State;
#[cfg(feature = "views")]
pub use table::{Happening, Table, score_line, verdict};
pub use think::{Needs, Reply, Request, Task, advise, think};
