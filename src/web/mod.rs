//! The browser front end. It names no game: all that it shows comes from scenes and game info.
//!
//! Events become [`action::Action`]s, actions change the [`app::App`], and the
//! [`screen::Screen`] is then brought up to date.

mod action;
mod api;
mod app;
mod attributes;
mod canvas;
mod catalogue;
mod dom;
mod events;
mod grid;
mod host;
mod keeping;
mod loading;
mod online;
mod pace;
mod painter;
mod panels;
mod screen;
mod seating;
mod sound;
mod teaching;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod timing;
mod update_cycle;
