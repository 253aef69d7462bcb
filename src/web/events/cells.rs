//! Events on the board itself.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::is_in;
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
        "Enter" if own_key(event).is_some() => None,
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
fn own_key(event: &Event) -> Option<String> {
    let (key, (_, keys)) = (plain_key(event)?.to_ascii_lowercase(), closest(event, "data-keys")?);
    // Enter presses whichever button has the focus, unless that is a digit of the keypad.
    let is_for_button = key == "enter" && is_in(event, "button:not([data-tool]), [data-word]");
    let is_own = keys.split_ascii_whitespace().any(|own| own == key);
    (is_own && !is_for_button && !is_in(event, ".panel")).then_some(key)
}

/// Such a key concerns the focused cell, though the focus may have been put there unasked.
pub fn aim(event: &Event) -> Option<Action> {
    own_key(event).and(focus(event))
}

pub fn games_key(event: &Event) -> Option<Action> {
    // A press that the board has taken may just have made Enter one of the game's keys.
    let key = own_key(event).filter(|_| !event.default_prevented())?;
    event.prevent_default();
    Some(Action::Key(key))
}
