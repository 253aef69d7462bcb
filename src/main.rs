//! The `boardlet` command.

fn main() -> std::process::ExitCode {
    boardlet::cli::run()
}
