//! What a worker calls. Both wasms export [`think`]; `www/element/engine.ts` has the matching types.

#[cfg(feature = "strong")]
mod strong;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::play::{self, Needs, Request, Task};

pub type JsResult<T> = Result<T, JsError>;

/// Answers a request within about `millis`.
#[wasm_bindgen]
pub fn think(request: &PostedRequest, millis: f64) -> JsResult<JsValue> {
    Ok(to_js(&play::think(&request.read(), &deadline(millis))?))
}

fn deadline(millis: f64) -> impl Fn() -> bool {
    let end = js_sys::Date::now() + millis;
    move || js_sys::Date::now() >= end
}

/// Plain objects, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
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
            needs: Needs::default(),
        }
    }
}
