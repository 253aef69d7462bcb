//! Small conveniences over web-sys. Text is only ever set as text, never as markup.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement, HtmlInputElement, MediaQueryList, Window};

pub fn window() -> Window {
    web_sys::window().expect_throw("boards live in a window")
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

/// A number as CSS reads it. JavaScript formats it, which keeps Rust's formatter out of the wasm.
pub fn decimal(number: f64) -> String {
    js_sys::JSON::stringify(&number.into()).map(String::from).unwrap_or_default()
}

/// The calls here can fail only on a misspelt name, which any test would show.
pub trait Dom {
    fn find(&self, selector: &str) -> HtmlElement;
    fn add(&self, tag: &str, class: &str) -> HtmlElement;
    fn add_text(&self, tag: &str, class: &str, text: &str) -> HtmlElement;
    fn clear(&self);
    /// Exactly `count` children: those that are there, and more made by `add`.
    fn fill(&self, count: usize, add: &dyn Fn(&Element)) -> Vec<HtmlElement>;
    fn set_truth(&self, attribute: &str, is_true: bool);
    fn set(&self, attribute: &str, value: &str);
    fn flag(&self, attribute: &str, is_on: bool);
    fn set_text(&self, text: &str);
    fn set_style(&self, property: &str, value: &str);
    /// The value of an input, a select or a text area.
    fn value(&self) -> String;
    fn set_value(&self, value: &str);
    fn holds_focus(&self) -> bool;
    fn take_focus(&self);
}

impl Dom for Element {
    fn find(&self, selector: &str) -> HtmlElement {
        self.query_selector(selector).unwrap_throw().expect_throw(selector).unchecked_into()
    }

    fn add(&self, tag: &str, class: &str) -> HtmlElement {
        let child = self.owner_document().unwrap_throw().create_element(tag).unwrap_throw();
        if !class.is_empty() {
            child.set_class_name(class);
        }
        self.append_child(&child).unwrap_throw().unchecked_into()
    }

    fn add_text(&self, tag: &str, class: &str, text: &str) -> HtmlElement {
        let child = self.add(tag, class);
        child.set_text(text);
        child
    }

    fn clear(&self) {
        self.set_text_content(None);
    }

    fn fill(&self, count: usize, add: &dyn Fn(&Element)) -> Vec<HtmlElement> {
        let (children, count) = (self.children(), count as u32);
        while let Some(extra) = children.item(count) {
            extra.remove();
        }
        (children.length()..count).for_each(|_| add(self));
        (0..count).filter_map(|index| children.item(index)).map(Element::unchecked_into).collect()
    }

    fn set_truth(&self, attribute: &str, is_true: bool) {
        self.set(attribute, if is_true { "true" } else { "false" });
    }

    // Writing what is already there would make a screen reader say it again.
    fn set(&self, attribute: &str, value: &str) {
        if self.get_attribute(attribute).as_deref() != Some(value) {
            self.set_attribute(attribute, value).unwrap_throw();
        }
    }

    fn flag(&self, attribute: &str, is_on: bool) {
        self.toggle_attribute_with_force(attribute, is_on).unwrap_throw();
    }

    fn set_text(&self, text: &str) {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
    }

    fn set_style(&self, property: &str, value: &str) {
        self.unchecked_ref::<HtmlElement>().style().set_property(property, value).unwrap_throw();
    }

    fn value(&self) -> String {
        self.unchecked_ref::<HtmlInputElement>().value()
    }

    fn set_value(&self, value: &str) {
        self.unchecked_ref::<HtmlInputElement>().set_value(value);
    }

    fn holds_focus(&self) -> bool {
        self.matches(":focus-within").unwrap_throw()
    }

    fn take_focus(&self) {
        self.unchecked_ref::<HtmlElement>().focus().unwrap_throw();
    }
}

/// The nearest element, from the event's target outwards, that has `attribute`; and its value.
pub fn closest(event: &Event, attribute: &str) -> Option<(Element, String)> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let found = target.closest(&format!("[{attribute}]")).ok()??;
    let value = found.get_attribute(attribute)?;
    Some((found, value))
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
    pub fn once(millis: i32, call: Box<dyn Fn()>) -> Self {
        Self::start(Window::set_timeout_with_callback_and_timeout_and_arguments_0, millis, call)
    }

    pub fn every(millis: i32, call: Box<dyn Fn()>) -> Self {
        Self::start(Window::set_interval_with_callback_and_timeout_and_arguments_0, millis, call)
    }

    fn start(
        set: fn(&Window, &js_sys::Function, i32) -> Result<i32, JsValue>,
        millis: i32,
        call: Box<dyn Fn()>,
    ) -> Self {
        let callback = Closure::wrap(call);
        Self {
            id: set(&window(), callback.as_ref().unchecked_ref(), millis).unwrap_throw(),
            _callback: callback,
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        // Timeouts and intervals share their ids.
        window().clear_timeout_with_handle(self.id);
    }
}
