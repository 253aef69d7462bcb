//! What a worker calls. Both wasms export [`think`]; `www/element/engine.ts` lists the functions.

mod from_js;
#[cfg(feature = "strong")]
mod strong;

pub use from_js::from_js;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::contracts::Error;
use crate::play;

pub type JsResult<T> = Result<T, JsValue>;

/// A worker has no catalogue, so it throws the message itself, for the page to word.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error.message())
    }
}

/// Answers a [`Request`](play::Request) within about `millis`.
#[wasm_bindgen]
pub fn think(request: JsValue, millis: f64) -> JsResult<JsValue> {
    Ok(to_js(&play::think(&from_js(request), &deadline(millis))?))
}

fn deadline(millis: f64) -> impl Fn() -> bool {
    let end = js_sys::Date::now() + millis;
    move || js_sys::Date::now() >= end
}

/// Plain objects, with `null` for `None`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}
