//! The second wasm: the two-player engines at full strength and the puzzles' hints, built for speed.

// Links in what the library exports to JavaScript.
use boardlet as _;

fn main() {
    console_error_panic_hook::set_once();
}
