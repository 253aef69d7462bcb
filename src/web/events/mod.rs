//! Turns DOM events into actions. Keys and gestures that the board has no use for are left alone.

mod cells;
mod controls;
mod drag;
mod long_press;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlElement};

use super::action::{Action, Dispatch};
use super::dom::{self, Dom, Listener};

type Reader = fn(&Event) -> Option<Action>;

pub fn listen(card: &HtmlElement, dispatch: &Dispatch) -> Vec<Listener> {
    let (cells, window) = (card.find(".cells"), dom::window());
    // These listen first, so that they can stop the click that ends a drag or a hold.
    let mut listeners = drag::listen(&cells, dispatch);
    listeners.extend(long_press::listen(&cells, dispatch));
    let document = window.document().expect("a window has a document");
    let readers: [(&EventTarget, &str, Reader); 19] = [
        (card, "pointerdown", gesture),
        (card, "keydown", gesture),
        (&cells, "click", cells::press),
        (&cells, "keydown", cells::aim),
        (&cells, "keydown", cells::key),
        (&cells, "pointerover", cells::hover),
        (&cells, "pointerleave", |_| Some(Action::PointAt(None))),
        (&cells, "focusin", cells::focus),
        (&cells, "focusout", |_| Some(Action::PointAt(None))),
        (card, "click", controls::click),
        (card, "keydown", controls::key),
        (card, "keydown", cells::games_key),
        (card, "change", controls::change),
        (card, "paste", controls::paste),
        (card, "dragover", controls::drag_over),
        (card, "drop", controls::drop),
        (&document, "visibilitychange", |_| Some(Action::Refresh)),
        (&window, "pagehide", |_| Some(Action::Refresh)),
        (&window, "hashchange", |_| Some(Action::FollowLink)),
    ];
    for (target, kind, read) in readers {
        let dispatch = dispatch.clone();
        let handle = move |event: Event| read(&event).into_iter().for_each(&*dispatch);
        listeners.push(Listener::new(target, kind, Box::new(handle)));
    }
    listeners
}

fn is_in(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

fn gesture(event: &Event) -> Option<Action> {
    event.is_trusted().then_some(Action::Gesture)
}
