//! Keeps a game beyond the page's life: in `localStorage`, and in links.

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::app::{App, Message, chance};
use super::dom::window;
use super::host::Host;
use crate::contracts::Side;
use crate::play::Bookmark;

const MUTED_KEY: &str = "boardlet-muted";
const NO_STORAGE: &str = "This browser's storage is blocked or full";

#[derive(Default)]
pub struct Keeping {
    /// The table's revision when it was last saved, or when the save was spared.
    revision: u32,
    /// What this board stored last, which needs no reading to be known as ours.
    last_saved: String,
    has_warned: bool,
    followed_link: Option<String>,
}

/// Merely asking for it throws in a sandboxed frame.
pub fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

impl App {
    fn save_key(&self) -> Option<String> {
        self.attributes.save.as_ref().map(|name| format!("boardlet:{name}"))
    }

    /// Takes up the saved game, if there is one and it began from the same attributes.
    pub fn resume(&mut self) {
        if let Some(key) = self.save_key() {
            match storage().map(|storage| storage.get_item(&key).ok().flatten()) {
                None => self.warn_unsaved(NO_STORAGE),
                Some(None) => {}
                Some(Some(saved)) => self.open_save(&saved),
            }
            self.sound &= storage().and_then(|storage| storage.get_item(MUTED_KEY).ok()?).is_none();
        }
        self.spare_save();
    }

    fn open_save(&mut self, saved: &str) {
        match Bookmark::read(saved) {
            Ok(bookmark) if bookmark.origin == self.attributes.origin() => self.open(bookmark),
            Ok(_) => {}
            Err(error) => self
                .messages
                .push(Message::Error(format!("The saved game could not be opened. {error}"))),
        }
    }

    fn open(&mut self, bookmark: Bookmark) {
        self.chosen_players = bookmark.players;
        for side in Side::BOTH {
            self.reseat(side);
        }
        self.opening_seconds = bookmark.seconds;
        self.table.open(bookmark.session, chance());
    }

    fn bookmark(&self) -> String {
        let (origin, session) = (self.attributes.origin(), self.table.session().clone());
        Bookmark {
            origin,
            players: self.chosen_players,
            seconds: self.stopwatch.seconds(),
            session,
        }
        .write()
    }

    /// Leaves the save as it is until play goes on, so that a look at another game costs nothing.
    pub fn spare_save(&mut self) {
        self.keeping.revision = self.table.revision();
    }

    /// Saves the game if it has changed.
    pub fn keep(&mut self) {
        let revision = self.table.revision();
        if std::mem::replace(&mut self.keeping.revision, revision) != revision {
            self.save();
        }
    }

    /// Saves the time since the last move, as the page is hidden or left.
    pub fn keep_running_time(&mut self) {
        if self.stopwatch.is_running() && self.linked_text().is_none() {
            self.save();
        }
    }

    pub fn save(&mut self) {
        // A room or a link keeps an online game, and the save keeps the one that was here before.
        if self.online.is_some() {
            return;
        }
        let Some(key) = self.save_key() else { return };
        // Checked at every save, since a later release in another tab may have written meanwhile.
        let stored = storage().and_then(|storage| storage.get_item(&key).ok()?).unwrap_or_default();
        if stored != self.keeping.last_saved && Bookmark::is_from_later_release(&stored) {
            return self.warn_unsaved("A later version of Boardlet keeps a game under this name");
        }
        self.keeping.last_saved = self.bookmark();
        match storage().and_then(|storage| storage.set_item(&key, &self.keeping.last_saved).ok()) {
            Some(()) => self.leave_link(),
            None => self.warn_unsaved(NO_STORAGE),
        }
    }

    fn warn_unsaved(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.keeping.has_warned, true) {
            self.messages
                .push(Message::Notice(format!("{cause}, so this game will not be saved.")));
        }
    }

    pub fn choose_sound(&mut self, is_on: bool) {
        self.sound = is_on;
        if let Some(storage) = storage().filter(|_| self.attributes.save.is_some()) {
            // Without storage the choice lasts as long as the page, which is no great loss.
            let _ = if is_on {
                storage.remove_item(MUTED_KEY)
            } else {
                storage.set_item(MUTED_KEY, "on")
            };
        }
    }

    /// This page's address, with the game in its fragment, where no server sees it.
    pub fn link(&self, host: &Host) -> Option<String> {
        Some(page_address()? + &link_prefix(host) + &self.bookmark())
    }

    fn linked_text(&self) -> Option<String> {
        let prefix = link_prefix(&self.screen.as_ref()?.host);
        Some(window().location().hash().ok()?.strip_prefix(&prefix)?.to_owned())
    }

    /// Opens the game in the page's address, once.
    pub fn follow_link(&mut self) {
        let linked = self.linked_text();
        let is_new = std::mem::replace(&mut self.keeping.followed_link, linked.clone()) != linked;
        let Some(text) = linked.filter(|_| is_new) else { return };
        match self.check_loadable(&text).and_then(|()| Bookmark::read(&text)) {
            Ok(bookmark) => self.open(bookmark),
            Err(error) => self
                .messages
                .push(Message::Error(format!("This link could not be opened. {error}"))),
        }
        self.spare_save();
    }

    /// The Back button can restore both a link and the attributes that it was made with.
    pub fn return_to_link(&mut self) {
        let linked = self.linked_text().and_then(|text| Bookmark::read(&text).ok());
        if linked.is_some_and(|bookmark| bookmark.origin == self.attributes.origin()) {
            self.keeping.followed_link = None;
            self.follow_link();
        }
    }

    /// Once play has gone on from a link and been saved, a reload must not go back to the link.
    fn leave_link(&mut self) {
        if self.linked_text().is_some()
            && let Ok(history) = window().history()
        {
            let state = history.state().unwrap_or(JsValue::NULL);
            if history.replace_state_with_url(&state, "", page_address().as_deref()).is_ok() {
                self.keeping.followed_link = None;
            }
        }
    }
}

fn link_prefix(host: &Host) -> String {
    format!("#{}=", host.link_name())
}

fn page_address() -> Option<String> {
    window().location().href().ok()?.split('#').next().map(str::to_owned)
}
