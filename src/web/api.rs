//! All that the wasm exports. `www/element/engine.ts` has the matching types.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::app::{App, chance};
use super::attributes::Attributes;
use super::host::{Host, PostedReply, PostedRequest, to_js};
use super::screen::Screen;
use super::shared::Shared;
use crate::game::{refuse, text};
use crate::play;

type JsResult<T> = Result<T, JsError>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Answers a request within about `millis`. This is all that a worker calls.
#[wasm_bindgen]
pub fn think(request: &PostedRequest, millis: f64) -> JsResult<JsValue> {
    let deadline = js_sys::Date::now() + millis;
    Ok(to_js(&play::think(&request.into(), &|| js_sys::Date::now() >= deadline)?))
}

/// Refuses a file that is too long, before it is read.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> JsResult<()> {
    Ok(text::check_length(bytes as u64, super::attributes::MOST_MEGABYTES)?)
}

/// The game behind one element. Unmounted, it holds nothing of the page and is collected with it.
#[wasm_bindgen]
pub struct Board(Shared);

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(element: &HtmlElement) -> JsResult<Board> {
        Ok(Self(Shared::new(App::new(Attributes::of(element)?)?)))
    }

    /// Applies the element's attributes. If one is bad, nothing changes.
    pub fn configure(&self, element: &HtmlElement) -> JsResult<()> {
        let attributes = Attributes::of(element)?;
        Ok(self.0.update(|app| app.configure(attributes))?)
    }

    pub fn mount(&self, root: &HtmlElement, host: Host) {
        self.unmount();
        let screen = Screen::new(root, host, &self.0.dispatcher());
        self.0.update(|app| app.mount(screen));
    }

    pub fn unmount(&self) {
        self.0.update(|app| app.screen = None);
    }

    pub fn state(&self) -> JsValue {
        self.0.read(|app| to_js(&app.table.session().state()))
    }

    pub fn record(&self) -> String {
        self.0.read(|app| app.table.session().record())
    }

    pub fn link(&self, host: &Host) -> Option<String> {
        self.0.read(|app| app.link(host))
    }

    pub fn play(&self, text: &str) -> JsResult<()> {
        check_length(text.len() as f64)?;
        Ok(self.0.update(|app| app.table.play(text))?)
    }

    pub fn undo(&self) {
        self.0.update(|app| app.table.undo());
    }

    pub fn redo(&self) {
        self.0.update(|app| app.table.redo());
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self) -> JsResult<()> {
        Ok(self
            .0
            .update(|app| app.table.new_game(app.table.session().options().clone(), chance()))?)
    }

    pub fn load(&self, text: &str) -> JsResult<()> {
        Ok(self.0.update(|app| app.load(text))?)
    }

    #[wasm_bindgen(js_name = hintRequest)]
    pub fn hint_request(&self) -> JsResult<JsValue> {
        Ok(to_js(&self.0.update(|app| {
            if !app.attributes.hints {
                refuse!("Hints are off for this board.");
            }
            app.table.ask_for_hint()
        })?))
    }

    #[wasm_bindgen(js_name = acceptHint)]
    pub fn accept_hint(&self, reply: &PostedReply) {
        self.0.update(|app| app.table.accept_hint(reply.into()));
    }

    #[wasm_bindgen(js_name = acceptMove)]
    pub fn accept_move(&self, reply: &PostedReply) -> JsResult<()> {
        Ok(self.0.update(|app| app.table.accept_move(&reply.into()))?)
    }
}
