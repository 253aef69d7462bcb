//! Servers and NATS nodes that die.

use boardlet::Session;

use crate::harness::{Storage, eventually};
use crate::playing::race;
use crate::visitor::{GUEST, HOST, Visitor};

crate::on_both_stores!(no_acknowledged_move_is_lost_when_the_server_is_killed);

/// Plays the first legal move, and sends it again for as long as the store is away.
fn play_on(players: &mut [Visitor; 2], session: &mut Session) {
    let state = session.state();
    let (turn, choice) = (state.moves.len(), &state.legal_moves.unwrap()[0]);
    let outcome = eventually(|| {
        Some(players[turn % 2].play(turn as u64, choice)).filter(|code| code != "unavailable")
    });
    assert_eq!(outcome, "ack");
    session.play(choice).unwrap();
}

fn no_acknowledged_move_is_lost_when_the_server_is_killed(storage: Storage) {
    let room = Visitor::create(&storage.serve(&[]), "adjacency").id().clone();
    let mut session = Session::new("adjacency", &[]).unwrap();
    for _ in 0..4 {
        let server = storage.serve(&[]);
        let mut players = [HOST, GUEST].map(|token| Visitor::join(&server, &room, token));
        assert_eq!(players[1].room["record"], session.record());
        for _ in 0..3 {
            play_on(&mut players, &mut session);
        }
        drop(server);
    }
}

#[test]
fn with_three_replicas_exactly_one_racing_move_is_taken() {
    race(&Storage::nats(3), 40);
}

/// Which node leads the stream, asked in NATS's own protocol.
fn leader(storage: &Storage) -> usize {
    use std::io::{BufRead, BufReader, Write};
    let mut node = std::net::TcpStream::connect(("127.0.0.1", storage.nodes[0].0)).unwrap();
    node.write_all(
        b"CONNECT {}\r\nSUB answer 1\r\nPUB $JS.API.STREAM.INFO.BOARDLET answer 0\r\n\r\n",
    )
    .unwrap();
    let info = BufReader::new(node).lines().map(Result::unwrap).find(|line| line.starts_with('{'));
    let info: serde_json::Value = serde_json::from_str(&info.unwrap()).unwrap();
    assert_eq!(info["config"]["num_replicas"], 3);
    info["cluster"]["leader"].as_str().unwrap().strip_prefix("node").unwrap().parse().unwrap()
}

#[test]
fn play_goes_on_across_two_servers_when_the_leading_node_is_killed() {
    let mut storage = Storage::nats(3);
    let servers = [storage.serve(&[]), storage.serve(&[])];
    let host = Visitor::create(&servers[0], "adjacency");
    let guest = Visitor::join(&servers[1], host.id(), GUEST);
    let (mut players, mut session) = ([host, guest], Session::new("adjacency", &[]).unwrap());
    for player in &mut players {
        player.sees(|room| [0, 1].iter().all(|&side| room["players"][side]["present"] == true));
    }

    for turn in 1..=12 {
        play_on(&mut players, &mut session);
        if turn == 5 {
            let leader = leader(&storage);
            storage.nodes[leader].1 = None;
        }
        assert_eq!(players[turn as usize % 2].session_at(turn).record(), session.record());
    }
}

#[test]
fn with_its_store_gone_the_server_acknowledges_nothing_and_says_so() {
    let mut storage = Storage::nats(1);
    let server = storage.serve(&[]);
    let mut host = Visitor::create(&server, "othello");
    storage.nodes[0].1 = None;
    assert_eq!((host.play(0, "f5"), host.moves_at(0)), ("unavailable".into(), "".into()));
    assert!(server.get("/health").starts_with("HTTP/1.1 503"));
}
