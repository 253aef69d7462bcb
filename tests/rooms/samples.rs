//! Rooms that another release stored.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::{Storage, refusal};
use crate::visitor::{GUEST, HOST, Visitor};

fn format_1() -> (Storage, Vec<Value>) {
    let storage = Storage::sqlite();
    fs::write(storage.file(), include_bytes!("../samples/format-1/rooms.db")).unwrap();
    // Or they would have expired long ago.
    let touch = "UPDATE rooms SET changed = unixepoch() * 1000";
    Connection::open(storage.file()).unwrap().execute_batch(touch).unwrap();
    (storage, serde_json::from_str(include_str!("../samples/format-1/rooms.json")).unwrap())
}

#[test]
fn every_room_of_format_1_opens_whole_and_plays_on() {
    let (storage, rooms) = format_1();
    let server = storage.serve(&[]);
    for sample in &rooms {
        let host = Visitor::join(&server, &sample["id"], HOST);
        for (name, value) in sample["seen"].as_object().unwrap() {
            assert_eq!(&host.room[name], value, "{name} of {sample}");
        }
        assert_eq!(json!([0, 1].map(|side| &host.room["players"][side]["name"])), sample["names"]);
    }

    let [mut host, mut guest] =
        [HOST, GUEST].map(|token| Visitor::join(&server, &rooms[1]["id"], token));
    let outcomes = [guest.play(1, "d6"), host.offer(2, "takeback"), guest.play(3, "f6")];
    assert_eq!((outcomes, host.moves_at(4)), (["ack"; 3].map(String::from), "f5 f6".into()));
}

#[test]
fn a_room_from_a_later_release_is_refused_and_left_as_it_is() {
    let (storage, rooms) = format_1();
    let (file, id) = (Connection::open(storage.file()).unwrap(), rooms[0]["id"].as_str().unwrap());
    let later = br#"{"version": 2, "something": "new"}"#;
    file.execute("UPDATE rooms SET room = ?2 WHERE id = ?1", (id, later)).unwrap();

    let greeting = json!({"type": "join", "room": id, "token": GUEST, "claim": true});
    let refused = Visitor::greet(&storage.serve(&[]), greeting).err().unwrap();
    assert_eq!(refused["code"], "version");
    let kept = file.query_row("SELECT room FROM rooms WHERE id = ?1", [id], |row| row.get(0));
    assert_eq!(kept, Ok(later.to_vec()));
}

#[test]
fn a_file_that_is_not_this_releases_is_refused_and_left_as_it_is() {
    for (change, reason) in [
        ("PRAGMA application_id = 1", "another program's database"),
        ("PRAGMA user_version = 2", "later version"),
    ] {
        let file = format_1().0.file();
        Connection::open(&file).unwrap().execute_batch(change).unwrap();
        let before = fs::read(&file).unwrap();
        assert!(refusal(&["--data", &file]).contains(reason));
        assert_eq!(fs::read(&file).unwrap(), before);
    }
}
