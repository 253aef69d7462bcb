//! What the element does for the engine: whatever waits, and whatever concerns the page.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::play::{Reply, Request, Task};

#[wasm_bindgen]
extern "C" {
    /// `Host` in `www/element/engine.ts`.
    #[derive(Clone)]
    pub type Host;

    /// Each ends the last of its kind. The reply goes to `accept`.
    #[wasm_bindgen(method, js_name = runErrand)]
    pub fn run_errand(this: &Host, request: JsValue);
    #[wasm_bindgen(method, js_name = runStudy)]
    pub fn run_study(this: &Host, request: JsValue);

    #[wasm_bindgen(method, js_name = requestHint)]
    pub fn request_hint(this: &Host);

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

// Read field by field: serde's reader would put a formatter for floats in the wasm, 12 KB of it.
#[wasm_bindgen]
extern "C" {
    pub type PostedRequest;
    #[wasm_bindgen(method, getter)]
    fn revision(this: &PostedRequest) -> u32;
    #[wasm_bindgen(method, getter)]
    fn record(this: &PostedRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn task(this: &PostedRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn argument(this: &PostedRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &PostedRequest) -> String;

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

impl PostedRequest {
    pub fn read(&self) -> Request {
        let task = match self.task().as_str() {
            "move" => Task::Move,
            "hint" => Task::Hint,
            "prepare" => Task::Prepare,
            _ => Task::Study,
        };
        Request {
            revision: self.revision(),
            task,
            argument: self.argument(),
            record: self.record(),
            seed: self.seed(),
        }
    }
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

/// Plain objects, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}
