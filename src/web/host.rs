//! What the element does for the engine: whatever waits, and whatever concerns the page.

use wasm_bindgen::prelude::*;

use crate::play::Reply;

#[wasm_bindgen]
extern "C" {
    /// `Host` in `www/element/engine.ts`.
    #[derive(Clone)]
    pub type Host;

    /// Each ends the last of its kind. The reply goes to `accept`.
    #[wasm_bindgen(method, js_name = runErrand)]
    pub fn run_errand(this: &Host, request: JsValue, least_millis: u32);
    #[wasm_bindgen(method, js_name = runStudy)]
    pub fn run_study(this: &Host, request: JsValue);

    /// The next errand ends it.
    #[wasm_bindgen(method, js_name = runHint)]
    pub fn run_hint(this: &Host, request: JsValue);

    /// Has `www/analysis` fill this panel, or stop work if there is none.
    #[wasm_bindgen(method)]
    pub fn teach(this: &Host, panel: Option<&str>);

    #[wasm_bindgen(method, js_name = askOnline)]
    pub fn ask_online(this: &Host, wish: &str);

    /// Reads a file, and gives its text to `load`.
    #[wasm_bindgen(method, js_name = openFile)]
    pub fn open_file(this: &Host, file: &web_sys::File);

    #[wasm_bindgen(method)]
    pub fn emit(this: &Host, kind: &str, detail: JsValue);

    /// Shows a message above the board. An error also becomes a `boardlet-error` event.
    #[wasm_bindgen(method)]
    pub fn report(this: &Host, message: &str, is_error: bool);

    #[wasm_bindgen(method, js_name = clearReport)]
    pub fn clear_report(this: &Host);

    /// The name by which a link tells this board from others on the page.
    #[wasm_bindgen(method, js_name = linkName)]
    pub fn link_name(this: &Host) -> String;
}

#[wasm_bindgen]
extern "C" {
    pub type PostedReply;
    #[wasm_bindgen(method, getter)]
    fn revision(this: &PostedReply) -> u32;
    #[wasm_bindgen(method, getter, js_name = "move")]
    fn choice(this: &PostedReply) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn text(this: &PostedReply) -> String;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &PostedReply) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn marks(this: &PostedReply) -> String;
}

impl PostedReply {
    pub fn read(&self) -> Reply {
        Reply {
            revision: self.revision(),
            choice: self.choice(),
            text: self.text(),
            moves: self.moves(),
            marks: self.marks(),
        }
    }
}
