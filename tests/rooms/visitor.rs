//! A client that speaks the protocol as `docs/online.md` has it.

use std::net::TcpStream;
use std::time::Duration;

use boardlet::Session;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::harness::{Server, eventually};

pub const HOST: &str = "the-host-0123456789abcdef";
pub const GUEST: &str = "the-guest-0123456789abcdef";

pub struct Visitor {
    pub socket: WebSocket<TcpStream>,
    pub welcome: Value,
    /// The room as last seen.
    pub room: Value,
}

impl Visitor {
    pub fn connect(server: &Server) -> Self {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(90))).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) =
            tungstenite::client(format!("ws://{}/rooms", server.address), stream).unwrap();
        Self { socket, welcome: Value::Null, room: Value::Null }
    }

    /// The visitor in its room, or the refusal.
    pub fn greet(server: &Server, mut greeting: Value) -> Result<Self, Value> {
        greeting.as_object_mut().unwrap().entry("version").or_insert(1.into());
        let mut visitor = Self::connect(server);
        visitor.welcome = visitor.ask(greeting);
        if visitor.welcome["type"] != "welcome" {
            return Err(visitor.welcome);
        }
        visitor.sees(|room| !room.is_null());
        Ok(visitor)
    }

    pub fn create(server: &Server, game: &str) -> Self {
        let record = Session::new(game, &[]).unwrap().record();
        Self::greet(
            server,
            json!({"type": "create", "record": record, "side": "first", "token": HOST}),
        )
        .unwrap()
    }

    /// Waits out an outage of the store.
    pub fn join(server: &Server, room: &Value, token: &str) -> Self {
        let greeting = json!({"type": "join", "room": room, "token": token, "claim": true});
        eventually(|| match Self::greet(server, greeting.clone()) {
            Err(refusal) if refusal["code"] == "unavailable" => None,
            entered => Some(entered.unwrap()),
        })
    }

    /// A host and a guest, who has yet to see anything but the start.
    pub fn pair(server: &Server, game: &str) -> [Self; 2] {
        let host = Self::create(server, game);
        let guest = Self::join(server, host.id(), GUEST);
        [host, guest]
    }

    pub fn id(&self) -> &Value {
        &self.welcome["room"]
    }

    pub fn post(&mut self, message: impl ToString) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    fn hear(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                let news: Value = serde_json::from_str(&text).unwrap();
                if news["type"] == "room" {
                    self.room = news.clone();
                }
                return news;
            }
        }
    }

    /// The next message that is not the room's state.
    pub fn answer(&mut self) -> Value {
        std::iter::repeat_with(|| self.hear()).find(|news| news["type"] != "room").unwrap()
    }

    pub fn ask(&mut self, message: impl ToString) -> Value {
        self.post(message);
        self.answer()
    }

    /// `ack`, or the code of the refusal.
    pub fn outcome(&mut self, message: impl ToString) -> String {
        let answer = self.ask(message);
        assert!(
            answer["type"] == "ack" || answer["message"].as_str().unwrap().ends_with('.'),
            "{answer}"
        );
        answer["code"].as_str().unwrap_or("ack").into()
    }

    pub fn play(&mut self, turn: u64, choice: &str) -> String {
        self.outcome(json!({"type": "move", "turn": turn, "move": choice}))
    }

    pub fn offer(&mut self, turn: u64, offer: &str) -> String {
        self.outcome(json!({"type": "offer", "turn": turn, "offer": offer}))
    }

    pub fn sees(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.room) {
            assert_eq!(self.hear()["type"], "room");
        }
    }

    pub fn session_at(&mut self, turn: u64) -> Session {
        self.sees(|room| room["turn"].as_u64().unwrap() >= turn);
        Session::from_record(self.room["record"].as_str().unwrap()).unwrap()
    }

    pub fn moves_at(&mut self, turn: u64) -> String {
        self.session_at(turn).state().moves.join(" ")
    }

    pub fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.socket.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}
