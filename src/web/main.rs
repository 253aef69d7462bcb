//! The wasm. It is a binary because Cargo optimises across crates only for one, which saves 8 KB.

// Links in what the library exports to JavaScript.
use boardlet as _;

/// A fifth of the size of the usual allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    console_error_panic_hook::set_once();
}
