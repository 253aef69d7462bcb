//! What the first wasm exports to the page. `www/element/engine.ts` has the matching types.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::app::{App, chance};
use super::attributes::Attributes;
use super::host::{Host, PostedReply};
use super::online::Online;
use super::panels::Panel;
use super::screen::Screen;
use super::update_cycle::SharedApp;
use crate::contracts::{Side, text};
use crate::worker::{JsResult, PostedRequest, to_js};

#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    to_js(&super::catalogue::catalogue())
}

/// Refuses a file that is too long, before it is read.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> JsResult<()> {
    Ok(text::check_length(bytes as u64, super::attributes::MOST_MEGABYTES)?)
}

/// The game behind one element. Unmounted, it holds nothing of the page and is collected with it.
#[wasm_bindgen]
pub struct Board(SharedApp);

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(element: &HtmlElement) -> JsResult<Board> {
        Ok(Self(SharedApp::new(App::new(Attributes::of(element)?)?)))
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

    #[wasm_bindgen(js_name = isPuzzle)]
    pub fn is_puzzle(&self) -> bool {
        self.0.read(|app| app.table.session().game().info.is_puzzle())
    }

    /// A script does not wait for a puzzle's deal, so that is done on the spot if it is still out.
    fn prepared(&self) -> JsResult<&SharedApp> {
        if self.0.read(|app| app.table.is_preparing()) {
            self.0.update(|app| app.table.prepare_now())?;
        }
        Ok(&self.0)
    }

    pub fn state(&self) -> JsResult<JsValue> {
        Ok(self.prepared()?.read(|app| to_js(&app.table.session().state())))
    }

    pub fn record(&self) -> JsResult<String> {
        Ok(self.prepared()?.read(|app| app.table.session().record()))
    }

    pub fn link(&self, host: &Host) -> JsResult<Option<String>> {
        Ok(self.prepared()?.read(|app| app.link(host)))
    }

    pub fn play(&self, text: &str) -> JsResult<()> {
        check_length(text.len() as f64)?;
        Ok(self.prepared()?.update(|app| app.table.play(text))?)
    }

    pub fn undo(&self) {
        self.0.update(|app| app.undo());
    }

    pub fn redo(&self) {
        self.0.update(|app| app.table.redo());
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self) -> JsResult<()> {
        Ok(self.0.update(|app| match app.ask_online("rematch") {
            true => Ok(()),
            false => app.table.new_game(app.table.session().options().clone(), chance()),
        })?)
    }

    pub fn load(&self, text: &str) -> JsResult<()> {
        Ok(self.0.update(|app| app.load(text))?)
    }

    #[wasm_bindgen(js_name = hintRequest)]
    pub fn hint_request(&self) -> JsResult<JsValue> {
        Ok(to_js(&self.prepared()?.update(|app| app.table.ask_for_hint())?))
    }

    pub fn accept(&self, request: &PostedRequest, reply: &PostedReply) -> JsResult<()> {
        Ok(self.0.update(|app| app.table.accept(request.read().task, reply.read()))?)
    }

    #[wasm_bindgen(js_name = seatBot)]
    pub fn seat_bot(&self, side: &str, has_bot: bool) -> JsResult<()> {
        Ok(self.0.update(|app| app.seat_bot(side, has_bot))?)
    }

    pub fn line(&self) -> JsResult<JsValue> {
        Ok(self.0.read(|app| app.line().map(|line| to_js(&line)))?)
    }

    pub fn seek(&self, count: usize) {
        self.0.update(|app| app.table.seek(count));
    }

    pub fn sketch(
        &self,
        canvas: &HtmlCanvasElement,
        moves: Vec<String>,
        dark: bool,
    ) -> JsResult<()> {
        Ok(self.0.read(|app| app.sketch(canvas, &moves, dark))?)
    }

    #[wasm_bindgen(js_name = checkUngraded)]
    pub fn check_ungraded(&self) -> JsResult<()> {
        Ok(self.0.read(App::check_ungraded)?)
    }

    #[wasm_bindgen(js_name = hostsSide)]
    pub fn hosts_side(&self) -> JsResult<String> {
        Ok(self.0.read(App::hosts_side)?.id().into())
    }

    #[wasm_bindgen(js_name = goOnline)]
    pub fn go_online(&self, side: Option<String>, names: Vec<String>) {
        let side = side.and_then(|side| Side::named(&side));
        self.0.update(|app| app.set_online(Some(Online { side, names })));
    }

    #[wasm_bindgen(js_name = goOffline)]
    pub fn go_offline(&self) {
        self.0.update(|app| app.set_online(None));
    }

    #[wasm_bindgen(js_name = showOnline)]
    pub fn show_online(&self) {
        self.0.update(|app| app.panel = Some(Panel::Online));
    }

    pub fn follow(&self, text: &str, keeps_lead: bool, plays_on: bool) -> JsResult<usize> {
        Ok(self.0.update(|app| app.follow(text, keeps_lead, plays_on))?)
    }

    /// A worker could not answer, so the board stops saying that it is waiting. After a bot's
    /// failure it pauses, until someone has it try again.
    pub fn abandon(&self, pauses: bool) {
        self.0.update(|app| if pauses { app.table.pause() } else { app.table.abandon_request() });
    }
}
