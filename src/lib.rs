#![doc = include_str!("../docs/library.md")]
// Each front end uses part of the core, so only the build with both can tell what is unused.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod contracts;
mod games;
mod play;
mod public;
#[cfg(feature = "rooms")]
mod rooms;
mod search;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "train")]
mod train;
#[cfg(feature = "web")]
mod web;
#[cfg(feature = "worker")]
mod worker;

pub use contracts::{Error, Reason, Side, Verdict};
pub use play::State;
pub use public::Session;

// For the crate's own binaries, and no promise to anyone else.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use train::run as run_trainer;

// One attribute makes a test run both natively and in the browser.
#[cfg(all(test, not(target_arch = "wasm32")))]
use core::prelude::v1::test as portable_test;
#[cfg(all(test, target_arch = "wasm32"))]
use wasm_bindgen_test::wasm_bindgen_test as portable_test;
#[cfg(all(test, target_arch = "wasm32"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
