//! Runs the built command, as a user would.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub struct Run {
    pub output: String,
    pub errors: String,
    pub status: i32,
}

pub fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardlet"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may stop reading early, as it does at a limit.
    let writer = std::thread::spawn(move || pipe.write_all(&input).is_ok());
    let finished = child.wait_with_output().unwrap();
    writer.join().unwrap();
    Run {
        output: String::from_utf8(finished.stdout).unwrap(),
        errors: String::from_utf8(finished.stderr).unwrap(),
        status: finished.status.code().unwrap(),
    }
}

/// The output of a run that must succeed.
#[track_caller]
pub fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, input);
    assert_eq!(run.status, 0, "{arguments:?}: {}", run.errors);
    run.output
}

/// The state that `replay --json` gives for each game in `input`.
#[track_caller]
pub fn states(game: &str, input: impl AsRef<[u8]>) -> Vec<serde_json::Value> {
    let lines = output(&["replay", game, "--json"], input);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
