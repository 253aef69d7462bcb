//! The wasm. It is a binary because Cargo optimises across crates only for one, which saves 8 KB.

// Links in what the library exports to JavaScript.
use boardlet as _;

fn main() {
    console_error_panic_hook::set_once();
}
