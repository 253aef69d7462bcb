//! Events on the buttons and in the panels, and games that are pasted or dropped.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, HtmlInputElement};

use super::cells::plain_key;
use super::is_in;
use crate::contracts::Side;
use crate::web::action::Action;
use crate::web::dom::{Dom, closest};
use crate::web::panels::{Panel, copy};

pub fn click(event: &Event) -> Option<Action> {
    if closest(event, "aria-disabled").is_some_and(|(_, is_disabled)| is_disabled == "true") {
        return None;
    }
    if let Some((_, panel)) = closest(event, "data-panel") {
        return Panel::named(&panel).map(Action::Toggle);
    }
    if let Some((_, panel)) = closest(event, "data-tab") {
        return Panel::named(&panel).map(Action::Open);
    }
    if let Some((_, count)) = closest(event, "data-seek") {
        return count.parse().ok().map(Action::Seek);
    }
    if let Some((_, tool)) = closest(event, "data-tool") {
        return Some(Action::Tool(tool));
    }
    let (button, action) = closest(event, "data-action")?;
    let in_page = |selector| Some(button.closest(".page").ok()??.find(selector));
    Some(match action.as_str() {
        "undo" => Action::Undo,
        "redo" => Action::Redo,
        "hint" => Action::Hint,
        "apply" => Action::ApplyHint,
        "later" => Action::CloseHint,
        "give-up" => Action::GiveUp,
        "pause" => Action::PauseOrPlay,
        "step" => Action::StepOnce,
        "speed" => Action::NextPace,
        "try-again" => Action::TryAgain,
        "new" => Action::NewGame,
        "restore" => Action::Restore,
        "close" => Action::ClosePanel,
        "first" => Action::Seek(0),
        "back" => Action::Step { forwards: false },
        "forward" => Action::Step { forwards: true },
        "last" => Action::Seek(usize::MAX),
        "load" => Action::Load(in_page(".pasted")?.value()),
        "pick" => {
            in_page("[type=file]")?.click();
            return None;
        }
        "copy" => {
            copy(&button);
            return None;
        }
        _ => return None,
    })
}

pub fn key(event: &Event) -> Option<Action> {
    let is_in = |selector| is_in(event, selector);
    let action = match plain_key(event)?.as_str() {
        "Escape" if is_in(".panel, [aria-expanded=true]") => Action::ClosePanel,
        "Escape" if is_in("[data-lesson] .message") => Action::CloseHint,
        _ if !is_in(".moves") => return None,
        "ArrowLeft" | "ArrowUp" => Action::Step { forwards: false },
        "ArrowRight" | "ArrowDown" => Action::Step { forwards: true },
        "Home" => Action::Seek(0),
        "End" => Action::Seek(usize::MAX),
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}

pub fn change(event: &Event) -> Option<Action> {
    let (field, name) = closest(event, "data-field")?;
    let input: &HtmlInputElement = field.unchecked_ref();
    Some(match name.as_str() {
        "sound" => Action::Sound(input.checked()),
        "option" => Action::ChangeOptions,
        "game" => Action::ChooseGame(field.value().parse().ok()?),
        "file" => {
            let file = input.files()?.get(0)?;
            // Emptied, it reports the same file again once that has been corrected.
            field.set_value("");
            Action::OpenFile(file)
        }
        side => Action::Seat(Side::named(side)?, field.value()),
    })
}

/// Whether the page has left the person the controls for bringing in a game.
fn allows_loading(event: &Event) -> Option<()> {
    closest(event, "data-controls").filter(|(_, controls)| controls == "full").map(|_| ())
}

pub fn paste(event: &Event) -> Option<Action> {
    allows_loading(event)?;
    let target: Element = event.target()?.dyn_into().ok()?;
    if target.matches("input, textarea") == Ok(true) {
        return None;
    }
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    event.prevent_default();
    transferred(&pasted)
}

pub fn drag_over(event: &Event) -> Option<Action> {
    allows_loading(event)?;
    event.prevent_default();
    None
}

pub fn drop(event: &Event) -> Option<Action> {
    allows_loading(event)?;
    event.prevent_default();
    transferred(&event.unchecked_ref::<DragEvent>().data_transfer()?)
}

fn transferred(data: &web_sys::DataTransfer) -> Option<Action> {
    match data.files().and_then(|files| files.get(0)) {
        Some(file) => Some(Action::OpenFile(file)),
        None => data.get_data("text/plain").ok().map(Action::Load),
    }
}
