//! A shell command that does not outlive its game, and nor does anything that it starts.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

/// A program that has closed its output is given some moments to exit, and its last words to show.
const MOMENT: Duration = Duration::from_millis(50);
const MOMENTS_TO_EXIT: u32 = 20;
/// What a shell reports of a command that was interrupted.
const INTERRUPTED: i32 = 130;

pub struct Process(Child);

impl Process {
    pub fn start(
        command: &str,
        environment: impl IntoIterator<Item = (&'static str, String)>,
    ) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        end_all_when_interrupted();
        let mut running = running();
        let mut shell = shell(command);
        shell.envs(environment).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = shell.spawn()?;
        running.push(child.id());
        match (child.stdin.take(), child.stdout.take(), child.stderr.take()) {
            (Some(input), Some(output), Some(errors)) => Ok((Self(child), input, output, errors)),
            _ => unreachable!("all three were piped"),
        }
    }

    /// How it ended, once its output has closed.
    pub fn ending(&mut self) -> String {
        let status = (0..MOMENTS_TO_EXIT).find_map(|_| {
            thread::sleep(MOMENT);
            self.0.try_wait().ok().flatten()
        });
        status.map_or("it closed its output".into(), |status| status.to_string())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut running = running();
        running.retain(|&id| id != self.0.id());
        end_family(self.0.id());
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn running() -> MutexGuard<'static, Vec<u32>> {
    static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each program has a process group of its own, which Ctrl-C in the terminal does not reach.
fn end_all_when_interrupted() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            let running = running();
            running.iter().copied().for_each(end_family);
            std::process::exit(INTERRUPTED);
        });
    });
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(unix)]
fn end_family(leader: u32) {
    use nix::sys::signal::{Signal, killpg};
    // It is no matter if they have all ended already.
    let _ = killpg(nix::unistd::Pid::from_raw(leader.cast_signed()), Signal::SIGKILL);
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command);
    shell
}

#[cfg(windows)]
fn end_family(leader: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}
