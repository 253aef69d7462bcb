//! The site, the flags, the log, and stored data that is not this release's.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::Storage;
use crate::visitor::{GUEST, HOST, Visitor};

fn refusal(flags: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardlet"));
    let ended = command.args(["serve", "--port", "0"]).args(flags).output().unwrap();
    assert!(!ended.status.success());
    String::from_utf8(ended.stderr).unwrap()
}

#[test]
#[cfg(unix)]
fn the_site_is_served_and_nothing_outside_its_folder() {
    let storage = Storage::sqlite();
    let (site, secret) = (storage.folder.join("site"), storage.folder.join("secret.txt"));
    fs::create_dir_all(site.join("linked")).unwrap();
    fs::write(site.join("index.html"), "the home page").unwrap();
    fs::write(&secret, "the answers").unwrap();
    for link in ["link.txt", "linked/index.html"] {
        std::os::unix::fs::symlink(&secret, site.join(link)).unwrap();
    }

    let server = storage.serve(&["--site", site.to_str().unwrap()]);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/?game=othello").ends_with("the home page"));
    let absolute = format!("/{}", secret.display());
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/link.txt",
        "/linked/",
        "/%00",
        &absolute,
    ] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.1 404") && !response.contains("answers"), "{path}");
    }
}

#[test]
#[cfg(unix)]
fn it_reports_its_health_logs_in_json_and_stops_gracefully() {
    let storage = Storage::sqlite();
    let mut server = storage.serve(&["--site", "."]);
    assert!(
        server.get("/health").ends_with(r#"{"protocol":1,"service":"boardlet","status":"ok"}"#)
    );
    let mut host = Visitor::create(&server, "othello");
    Command::new("sh").args(["-c", &format!("kill {}", server.process.0.id())]).status().unwrap();
    assert_eq!(host.close_code(), 1012);
    assert!(server.process.0.wait().unwrap().success());

    let log = fs::read_to_string(&server.log).unwrap();
    let said: Vec<_> = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["message"].clone())
        .collect();
    assert_eq!(said, ["listening", "created", "stopping"]);
    assert!(!log.contains(HOST) && !log.contains(host.id().as_str().unwrap()));
}

#[test]
fn a_file_that_is_not_this_releases_is_refused_and_left_as_it_is() {
    for (setup, reason) in [
        ("CREATE TABLE marks (grade)", "another program's database"),
        (
            "PRAGMA application_id = 1113877620; PRAGMA user_version = 2; CREATE TABLE x (y)",
            "later version",
        ),
    ] {
        let file = Storage::sqlite().file();
        rusqlite::Connection::open(&file).unwrap().execute_batch(setup).unwrap();
        let before = fs::read(&file).unwrap();
        assert!(refusal(&["--data", &file]).contains(reason));
        assert_eq!(fs::read(&file).unwrap(), before);
    }
}

#[test]
fn a_room_of_version_1_opens_and_a_later_one_is_refused() {
    let storage = Storage::sqlite();
    let server = storage.serve(&[]);
    let room = |version: u32| {
        json!({
            "version": version, "opening_moves": 0, "turn": 1, "round": 1, "host_side": "first", "offer": null,
            "record": "boardlet 1; game=tic-tac-toe; start=___/___/___ X; moves=2,2; end",
            "seats": [{"token_hash": "CGB8boCNtuxtVKGbe_Xz0lJEZcY23PkoYKwy0Mx0MdY", "name": "Ada", "last_move": [0, "2,2"]}, null],
        })
    };
    let file = rusqlite::Connection::open(storage.file()).unwrap();
    for (id, version) in [("AAAAAAAAAAAAAAAA", 1), ("BBBBBBBBBBBBBBBB", 2)] {
        let insert = "INSERT INTO rooms VALUES (?1, 2, ?2, unixepoch() * 1000)";
        file.execute(insert, (id, room(version).to_string().into_bytes())).unwrap();
    }

    let [mut host, mut guest] =
        [HOST, GUEST].map(|token| Visitor::join(&server, &json!("AAAAAAAAAAAAAAAA"), token));
    assert_eq!([host.play(0, "2,2"), guest.play(1, "1,1")], ["ack"; 2]);
    assert_eq!(
        (host.moves_at(2), &host.room["players"][0]["name"]),
        ("2,2 1,1".into(), &json!("Ada"))
    );
    let later = Visitor::greet(&server, json!({"type": "join", "room": "BBBBBBBBBBBBBBBB"}));
    assert_eq!(later.err().unwrap()["code"], "version");
}

#[test]
fn a_bad_flag_is_named() {
    assert!(refusal(&["--site", "no-such-folder"]).contains("no-such-folder is not there"));
    assert!(refusal(&["--expire", "soon"]).contains("a whole number and a unit"));
    assert!(
        refusal(&["--data", "no-such-folder/rooms.db"])
            .contains("Cannot keep rooms in no-such-folder")
    );
}
