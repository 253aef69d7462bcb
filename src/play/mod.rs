//! One game in progress: its history, its record, its players, and a person's place at it.

mod bookmark;
mod import;
mod player;
mod record;
mod session;
mod setup;
mod state;
mod status;
mod table;
#[cfg(test)]
mod tests;
mod think;

pub use bookmark::Bookmark;
pub use import::{Imported, import};
pub use player::Player;
pub use session::Session;
pub use setup::Setup;
pub use state::State;
pub use status::{score_line, verdict};
pub use table::{Happening, Table};
pub use think::{Reply, Request, advise, think};
