//! Servers and stores that each test starts for itself, and that end with it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

/// Killed when dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn new_folder() -> PathBuf {
    static MADE: AtomicU32 = AtomicU32::new(0);
    let name = format!("rooms-{}", MADE.fetch_add(1, Ordering::Relaxed));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Tries for a minute or so.
#[track_caller]
pub fn eventually<Found>(mut attempt: impl FnMut() -> Option<Found>) -> Found {
    for _ in 0..600 {
        match attempt() {
            Some(found) => return found,
            None => std::thread::sleep(Duration::from_millis(100)),
        }
    }
    panic!("it never happened");
}

pub struct Storage {
    pub folder: PathBuf,
    /// Each NATS node with its port.
    pub nodes: Vec<(u16, Option<Running>)>,
}

impl Storage {
    pub fn sqlite() -> Self {
        Self { folder: new_folder(), nodes: Vec::new() }
    }

    pub fn nats(count: usize) -> Self {
        let folder = new_folder();
        let free: Vec<_> =
            (0..2 * count).map(|_| TcpListener::bind("127.0.0.1:0").unwrap()).collect();
        let ports: Vec<_> =
            free.into_iter().map(|held| held.local_addr().unwrap().port()).collect();
        let (clients, routes) = ports.split_at(count);
        let all_routes = addresses(routes.iter().copied());
        let node = |(index, (&port, &route)): (usize, (&u16, &u16))| {
            let mut command = Command::new("nats-server");
            command.args([
                "-js",
                "-a",
                "127.0.0.1",
                "-p",
                &port.to_string(),
                "-n",
                &format!("node{index}"),
            ]);
            command.arg("-sd").arg(folder.join(format!("node{index}"))).stderr(Stdio::null());
            if count > 1 {
                command.args([
                    "--cluster_name",
                    "test",
                    "--cluster",
                    &addresses([route]),
                    "--routes",
                    &all_routes,
                ]);
            }
            (port, Some(Running(command.spawn().expect("nats-server is on PATH"))))
        };
        let nodes = clients.iter().zip(routes).enumerate().map(node).collect();
        for &port in clients {
            eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());
        }
        Self { folder, nodes }
    }

    pub fn file(&self) -> String {
        self.folder.join("rooms.db").display().to_string()
    }

    pub fn urls(&self) -> String {
        addresses(self.nodes.iter().map(|&(port, _)| port))
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        let store = match self.nodes.len() {
            0 => ["--data".into(), self.file()],
            _ => ["--nats".into(), self.urls()],
        };
        let log = new_folder().join("log");
        let mut command = Command::new(env!("CARGO_BIN_EXE_boardlet"));
        command.args(["serve", "--port", "0"]).args(store).args(flags).current_dir(&self.folder);
        let mut process = Running(
            command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn().unwrap(),
        );
        let mut said = String::new();
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut said).unwrap();
        let Some((_, address)) = said.trim().split_once("http://") else {
            panic!("the server did not start: {}", fs::read_to_string(log).unwrap());
        };
        Server { address: address.into(), process, log }
    }
}

/// Why the server does not start with these flags.
pub fn refusal(flags: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardlet"));
    let ended = command.args(["serve", "--port", "0"]).args(flags).output().unwrap();
    assert!(!ended.status.success());
    String::from_utf8(ended.stderr).unwrap()
}

fn addresses(ports: impl IntoIterator<Item = u16>) -> String {
    ports.into_iter().map(|port| format!("nats://127.0.0.1:{port}")).collect::<Vec<_>>().join(",")
}

pub struct Server {
    pub address: String,
    pub process: Running,
    pub log: PathBuf,
}

impl Server {
    /// The whole response, to a path that no client has tidied.
    pub fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}
