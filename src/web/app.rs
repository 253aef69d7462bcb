//! One element's whole state.

use wasm_bindgen::JsValue;

use super::attributes::Attributes;
use super::host::Host;
use super::keeping::Keeping;
use super::loading::LoadedGames;
use super::online::Online;
use super::panels::Panel;
use super::screen::Screen;
use super::timing::Stopwatch;
use crate::contracts::{Result, Side};
use crate::play::{GameEvent, LiveGame, Player, Session};
use crate::worker::to_js;

pub struct App {
    pub table: LiveGame,
    pub attributes: Attributes,
    /// Players picked in the settings or by a link, in place of the page's.
    pub chosen_players: [Option<Player>; 2],
    pub has_bot: [bool; 2],
    pub online: Option<Online>,
    pub pace_presses: usize,
    /// The one that is wanted, which [`open_panel`](Self::open_panel) may not allow.
    pub panel: Option<Panel>,
    pub sound: bool,
    pub heard_gesture: bool,
    pub stopwatch: Stopwatch,
    /// Where the stopwatch stands when the game that is being opened is on the board.
    pub opening_seconds: u32,
    pub best_time: Option<u32>,
    pub keeping: Keeping,
    pub loaded: LoadedGames,
    /// An unfinished game that a new one replaced, with its seconds. It is offered until the next move.
    pub set_aside: Option<(Session, u32)>,
    /// `None` while the element is out of the document.
    pub screen: Option<Screen>,
    pub messages: Vec<Message>,
}

/// A call to the page. It may call back, so it waits until the app is no longer borrowed.
pub enum Message {
    Event(&'static str, JsValue),
    Error(String),
    Notice(String),
    /// Play has gone on, so the last error or notice has been read.
    ClearReport,
    /// A request for a worker. The next one ends it, even if that is null.
    Errand(JsValue, u32),
    /// The panel that `www/analysis` should show has changed.
    Teach,
    Study(JsValue),
    Hint(JsValue),
    /// One of the wishes in `www/online/venue.ts`.
    Online(&'static str),
}

/// What stands in for a seed when the page gives none.
pub fn chance() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

impl App {
    pub fn new(attributes: Attributes) -> Result<Self> {
        let mut app = Self {
            table: LiveGame::new(attributes.setup.clone(), attributes.players, chance())?,
            chosen_players: [None; 2],
            has_bot: [false; 2],
            online: None,
            pace_presses: 0,
            panel: attributes.panel,
            sound: attributes.sound,
            heard_gesture: false,
            stopwatch: Stopwatch::default(),
            opening_seconds: 0,
            best_time: None,
            keeping: Keeping::default(),
            loaded: LoadedGames::default(),
            set_aside: None,
            screen: None,
            messages: Vec::new(),
            attributes,
        };
        app.restrict();
        app.resume();
        Ok(app)
    }

    /// Applies only what has changed, so that the rest keeps what the person has chosen.
    pub fn configure(&mut self, attributes: Attributes) -> Result<()> {
        let restarts = attributes.setup.fingerprint() != self.attributes.setup.fingerprint();
        if restarts {
            self.table.restart(attributes.setup.clone(), chance())?;
            (self.loaded, self.set_aside) = (LoadedGames::default(), None);
        }
        let former = std::mem::replace(&mut self.attributes, attributes);
        if restarts || self.attributes.graded {
            self.leave_online();
        }
        self.restrict();
        for side in Side::BOTH {
            let is_renamed = self.attributes.players[side.index()] != former.players[side.index()];
            if restarts || is_renamed || self.attributes.graded && !former.graded {
                self.chosen_players[side.index()] = None;
            }
            self.has_bot[side.index()] &= self.attributes.hints && !is_renamed;
            self.reseat(side);
        }
        if self.attributes.panel != former.panel {
            self.panel = self.attributes.panel;
        }
        if self.attributes.sound != former.sound {
            self.sound = self.attributes.sound;
        }
        if restarts || self.attributes.save != former.save && self.table.session().line().is_empty()
        {
            self.resume();
            self.return_to_link();
        } else if self.attributes.save != former.save {
            self.save();
        }
        Ok(())
    }

    pub fn open_panel(&self) -> Option<Panel> {
        self.panel.filter(|panel| match panel {
            Panel::Online => self.online.is_some(),
            _ => !panel.is_taught() || self.check_teaching().is_ok(),
        })
    }

    /// The panel that `www/analysis` should be filling.
    pub fn teaching_panel(&self) -> Option<Panel> {
        self.screen.as_ref()?.taught.map(|(panel, ..)| panel)
    }

    pub fn undo(&mut self) {
        if !(self.is_contested() && self.ask_online("takeback")) {
            self.table.undo();
        }
    }

    pub fn mount(&mut self, screen: Screen) {
        self.screen = Some(screen);
        self.follow_link();
        // How the game came to be as it is was before this screen's time.
        self.note_events();
    }

    /// Brings the timer and the save up to date with what has happened.
    fn note_events(&mut self) -> Vec<GameEvent> {
        let events = self.table.take_events();
        if events.contains(&GameEvent::Opened) {
            self.stopwatch = Stopwatch::at(std::mem::take(&mut self.opening_seconds));
        }
        self.keep_time(&events);
        self.keep();
        events
    }

    /// Draws and sounds what has happened, and returns what the page must be told.
    pub fn settle(&mut self) -> Option<(Host, Vec<Message>)> {
        self.restrict();
        let events = self.note_events();
        let mut screen = self.screen.take()?;
        let wants_study = screen.render(self, events.contains(&GameEvent::Animate));

        let revision = Some(self.table.revision());
        if std::mem::replace(&mut screen.errand_sent, revision) != revision {
            self.messages.insert(
                0,
                Message::Errand(to_js(&self.table.pending_request()), self.pace().least_millis),
            );
        }
        if wants_study && std::mem::replace(&mut screen.study_sent, revision) != revision {
            self.messages.push(Message::Study(to_js(&self.table.study_request())));
        }
        let teaching = self.open_panel().filter(|panel| panel.is_taught());
        let taught = teaching.map(|panel| (panel, self.table.revision(), screen.is_dark));
        if std::mem::replace(&mut screen.taught, taught) != taught {
            self.messages.push(Message::Teach);
        }
        let changed = events.contains(&GameEvent::Changed);
        for event in events {
            match event {
                GameEvent::Moved(count) => {
                    let state = self.table.session().state_after(count);
                    self.messages.push(Message::Event("boardlet-move", to_js(&state)));
                    if state.result.is_some() {
                        self.messages.push(Message::Event("boardlet-end", to_js(&state)));
                    }
                }
                GameEvent::Sound(sound) if self.sound && self.heard_gesture => {
                    screen.speaker.play(sound)
                }
                _ => {}
            }
        }
        if changed {
            self.messages
                .insert(0, Message::Event("boardlet-change", to_js(&self.table.session().state())));
        }
        let host = screen.host.clone();
        self.screen = Some(screen);
        Some((host, std::mem::take(&mut self.messages)))
    }
}
