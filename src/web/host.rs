//! What the element does for the engine: whatever waits, and whatever concerns the page.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::play::{Reply, Request};

#[wasm_bindgen]
extern "C" {
    /// `Host` in `www/element/engine.ts`.
    #[derive(Clone)]
    pub type Host;

    /// Drops any earlier request. The reply to this one, unless it is null, goes to `acceptMove`.
    #[wasm_bindgen(method, js_name = requestMove)]
    pub fn request_move(this: &Host, request: JsValue);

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
    fn player(this: &PostedRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &PostedRequest) -> u32;

    pub type PostedReply;
    #[wasm_bindgen(method, getter)]
    fn revision(this: &PostedReply) -> u32;
    #[wasm_bindgen(method, getter, js_name = "move")]
    fn choice(this: &PostedReply) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &PostedReply) -> String;
}

impl From<&PostedRequest> for Request {
    fn from(posted: &PostedRequest) -> Self {
        Self {
            revision: posted.revision(),
            record: posted.record(),
            player: posted.player(),
            seed: posted.seed(),
        }
    }
}

impl From<&PostedReply> for Reply {
    fn from(posted: &PostedReply) -> Self {
        Self { revision: posted.revision(), choice: posted.choice(), text: posted.text() }
    }
}

/// Plain objects, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}
