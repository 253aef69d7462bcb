//! Events on the board itself.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use crate::web::action::Action;
use crate::web::dom::{Dom, closest};
use crate::web::grid::neighbour;

fn name(event: &Event) -> Option<String> {
    closest(event, "data-cell").map(|(_, name)| name)
}

pub fn press(event: &Event) -> Option<Action> {
    name(event).map(Action::Press)
}

pub fn focus(event: &Event) -> Option<Action> {
    name(event).map(Action::Focus)
}

/// A finger does not hover: its preview would linger after it has gone.
pub fn hover(event: &Event) -> Option<Action> {
    let is_touch = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
    (!is_touch).then(|| Action::PointAt(name(event)))
}

/// The key, unless it is part of one of the browser's shortcuts.
pub fn plain_key(event: &Event) -> Option<String> {
    let event: &KeyboardEvent = event.dyn_ref()?;
    (!event.ctrl_key() && !event.alt_key() && !event.meta_key()).then(|| event.key())
}

pub fn key(event: &Event) -> Option<Action> {
    let (cell, name) = closest(event, "data-cell")?;
    match plain_key(event)?.as_str() {
        "Enter" | " " => {
            event.prevent_default();
            let is_held = event.unchecked_ref::<KeyboardEvent>().repeat();
            (!is_held).then_some(Action::Press(name))
        }
        "Escape" => Some(Action::Cancel),
        key => {
            neighbour(&cell, key)?.take_focus();
            event.prevent_default();
            None
        }
    }
}

/// A key of the game's own, such as a digit. It works anywhere on the card but in a panel.
pub fn games_key(event: &Event) -> Option<Action> {
    let (key, (_, keys)) = (plain_key(event)?.to_ascii_lowercase(), closest(event, "data-keys")?);
    let is_in_panel = closest(event, "data-page").is_some();
    // Enter presses whichever button has the focus, unless that is one of the game's own.
    let is_for_button =
        key == "enter" && closest(event, "data-cell").or(closest(event, "data-tool")).is_none();
    if is_in_panel || is_for_button || !keys.split_ascii_whitespace().any(|own| own == key) {
        return None;
    }
    event.prevent_default();
    Some(Action::Key(key))
}
