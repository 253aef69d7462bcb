//! Small conveniences over web-sys. What they unwrap can fail only on a misspelt name.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn find(within: &Element, selector: &str) -> HtmlElement {
    within.query_selector(selector).unwrap_throw().expect_throw(selector).unchecked_into()
}

pub fn add(parent: &Element, tag: &str) -> HtmlElement {
    let child = parent.owner_document().unwrap_throw().create_element(tag).unwrap_throw();
    parent.append_child(&child).unwrap_throw().unchecked_into()
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    element.set_attribute(attribute, value).unwrap_throw();
}

pub fn toggle(element: &Element, attribute: &str, is_on: bool) {
    element.toggle_attribute_with_force(attribute, is_on).unwrap_throw();
}

pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_throw()
}

pub fn focus(element: &Element) {
    element.unchecked_ref::<HtmlElement>().focus().unwrap_throw();
}

/// The nearest element that matches, from the event's target outwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens until it is dropped.
pub struct Listener {
    target: EventTarget,
    kind: &'static str,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &EventTarget, kind: &'static str, handle: Box<dyn Fn(Event)>) -> Self {
        let callback = Closure::wrap(handle);
        target
            .add_event_listener_with_callback(kind, callback.as_ref().unchecked_ref())
            .unwrap_throw();
        Self { target: target.clone(), kind, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let callback = self.callback.as_ref().unchecked_ref();
        self.target.remove_event_listener_with_callback(self.kind, callback).unwrap_throw();
    }
}

/// Calls back after a time, unless it has been dropped.
pub struct Timer {
    id: i32,
    _callback: Closure<dyn Fn()>,
}

impl Timer {
    pub fn new(millis: i32, call: Box<dyn Fn()>) -> Self {
        let callback = Closure::wrap(call);
        let function = callback.as_ref().unchecked_ref();
        let id = window().set_timeout_with_callback_and_timeout_and_arguments_0(function, millis);
        Self { id: id.unwrap_throw(), _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        window().clear_timeout_with_handle(self.id);
    }
}
