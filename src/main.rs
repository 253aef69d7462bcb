//! The `boardlet` command.

fn main() -> std::process::ExitCode {
    boardlet::run_command()
}
