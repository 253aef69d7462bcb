//! Board games for any web page and the terminal.
//!
//! A [`Session`] is one game in progress. Moves and positions are text, in the same notation as
//! the element and the command line use.
//!
//! ```
//! let mut session = boardlet::Session::new("adjacency", &[("size", "4")])?;
//! while session.state().result.is_none() {
//!     let choice = session.choose("computer:6".parse()?, 1)?;
//!     session.play(&choice)?;
//! }
//! assert_eq!(session.state().score, Some([5, 11]));
//! # Ok::<(), boardlet::Error>(())
//! ```

// Each front end uses part of the core, so only the build with both can tell what is unused.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod game;
mod games;
mod play;
#[cfg(feature = "rooms")]
mod rooms;
mod search;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
#[cfg(feature = "web")]
mod web;
#[cfg(feature = "worker")]
mod worker;

pub use game::{Error, Reason, Side, Verdict};
pub use play::{Player, Session, State};

// One attribute makes a test run both natively and in the browser.
#[cfg(all(test, not(target_arch = "wasm32")))]
use core::prelude::v1::test as portable_test;
#[cfg(all(test, target_arch = "wasm32"))]
use wasm_bindgen_test::wasm_bindgen_test as portable_test;
#[cfg(all(test, target_arch = "wasm32"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
