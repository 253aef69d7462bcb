//! `./dev train GAME`.

fn main() -> std::process::ExitCode {
    boardlet::run_trainer()
}
