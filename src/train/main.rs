//! `./dev train GAME`.

fn main() -> std::process::ExitCode {
    boardlet::train::run()
}
