//! The contracts that a game fulfils, and the plain data they speak in.
//!
//! Every game has [`Rules`], a [`View`] and a [`Dialogue`]. It adds [`TwoPlayer`] or [`Puzzle`].

mod budget;
mod data;
mod dialogue;
mod error;
mod info;
mod motion;
mod options;
mod outcome;
mod puzzle;
mod random;
mod rules;
mod scene;
pub mod secret;
pub mod text;
mod tools;
mod transcript;
mod two_player;
mod view;

pub use budget::Budget;
pub use data::Data;
pub(crate) use data::data;
pub use dialogue::{Console, Dialogue, Interrupted, Summary};
pub(crate) use error::refuse;
pub use error::{Error, Result};
pub use info::{GameInfo, SideInfo};
pub use motion::{Effect, Motion, Pose};
pub use options::{OptionKind, OptionSpec, Options, read_choice, read_switch};
pub use outcome::{Outcome, Reason, Side, Verdict};
pub use puzzle::{ExplainedStep, Explanation, Hint, LoneLine, Pending, Puzzle};
pub use random::{Random, stable_hash};
pub use rules::{CONCEDE, FORFEIT, RESIGN, Rules};
pub use scene::{Area, Figure, Ink, Point, Scene, Shape, Target};
pub use tools::{Gauge, Tool};
pub use transcript::{Export, Transcript, Transcripts};
pub use two_player::{Advice, Level, OwnPlayer, Solution, TwoPlayer, WIN};
pub use view::{Draft, Input, Narration, SceneContext, Sound, UiState, View};
