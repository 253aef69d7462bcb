//! A cell's other action: a right click, or a finger held still. iOS sends no `contextmenu`, so
//! the hold is timed here.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

use crate::web::action::{Action, Dispatch};
use crate::web::dom::{Listener, Timer, closest};

const HOLD_MILLIS: i32 = 380;

#[derive(Default)]
struct Hold {
    timer: Option<Timer>,
    is_touch: bool,
    has_fired: bool,
}

type Handler = fn(&Rc<RefCell<Hold>>, &Event, &Dispatch);

pub fn listen(cells: &HtmlElement, dispatch: &Dispatch) -> Vec<Listener> {
    let hold = Rc::new(RefCell::new(Hold::default()));
    let cancel: Handler = |hold, _, _| hold.borrow_mut().timer = None;
    // A finger that starts to scroll cancels its pointer, and one that strays leaves its cell.
    let handlers: [(_, Handler); 6] = [
        ("pointerdown", press),
        ("pointerup", cancel),
        ("pointercancel", cancel),
        ("pointerout", cancel),
        ("contextmenu", right_click),
        ("click", stop_click),
    ];
    let listener = |(kind, handler): (_, Handler)| {
        let (hold, dispatch) = (hold.clone(), dispatch.clone());
        Listener::new(cells, kind, Box::new(move |event| handler(&hold, &event, &dispatch)))
    };
    handlers.into_iter().map(listener).collect()
}

fn cell(event: &Event) -> Option<String> {
    closest(event, "data-alternate").and(closest(event, "data-cell")).map(|(_, name)| name)
}

fn press(hold: &Rc<RefCell<Hold>>, event: &Event, dispatch: &Dispatch) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let is_touch = pointer.pointer_type() != "mouse" && pointer.button() == 0;
    let timer = cell(event).filter(|_| is_touch && pointer.is_primary()).map(|name| {
        let (hold, dispatch) = (Rc::downgrade(hold), dispatch.clone());
        let fire = move || {
            hold.upgrade().inspect(|hold| hold.borrow_mut().has_fired = true);
            dispatch(Action::Alternate(name.clone()));
        };
        Timer::once(HOLD_MILLIS, Box::new(fire))
    });
    hold.replace(Hold { timer, is_touch, has_fired: false });
}

fn right_click(hold: &Rc<RefCell<Hold>>, event: &Event, dispatch: &Dispatch) {
    let Some(name) = cell(event) else { return };
    event.prevent_default();
    // Android sends this for a hold as well, before or after the timer.
    let Hold { is_touch, has_fired, .. } = hold.take();
    hold.replace(Hold { timer: None, is_touch, has_fired: is_touch });
    if !has_fired {
        dispatch(Action::Alternate(name));
    }
}

fn stop_click(hold: &Rc<RefCell<Hold>>, event: &Event, _: &Dispatch) {
    let is_from_pointer = event.unchecked_ref::<PointerEvent>().detail() > 0;
    if hold.take().has_fired && is_from_pointer {
        event.stop_immediate_propagation();
    }
}
