//! Carrying a piece with the mouse or a finger.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, PointerEvent, ShadowRoot};

use crate::contracts::Point;
use crate::web::action::{Action, Dispatch};
use crate::web::dom::{Listener, closest};

/// A press may wander this many pixels and still be a click.
const SLACK: f32 = 6.0;

struct Drag {
    cells: HtmlElement,
    held: Option<Held>,
    has_just_ended: bool,
}

struct Held {
    name: String,
    pointer: i32,
    origin: Point,
    is_lifted: bool,
}

type Handler = fn(&mut Drag, &PointerEvent) -> Option<Action>;

pub fn listen(cells: &HtmlElement, dispatch: &Dispatch) -> Vec<Listener> {
    let drag =
        Rc::new(RefCell::new(Drag { cells: cells.clone(), held: None, has_just_ended: false }));
    let handlers: [(_, Handler); 5] = [
        ("pointerdown", Drag::grasp),
        ("pointermove", Drag::carry),
        ("pointerup", Drag::release),
        ("pointercancel", Drag::release),
        ("click", Drag::stop_click),
    ];
    let listener = |(kind, handler): (_, Handler)| {
        let (drag, dispatch) = (drag.clone(), dispatch.clone());
        let handle = move |event: Event| {
            let action = handler(&mut drag.borrow_mut(), event.unchecked_ref());
            action.into_iter().for_each(&*dispatch);
        };
        Listener::new(cells, kind, Box::new(handle))
    };
    handlers.into_iter().map(listener).collect()
}

fn place(event: &PointerEvent) -> Point {
    Point::new(event.client_x() as f32, event.client_y() as f32)
}

impl Drag {
    fn grasp(&mut self, event: &PointerEvent) -> Option<Action> {
        self.has_just_ended = false;
        let (cell, name) = closest(event, "data-cell")?;
        if cell.has_attribute("data-draggable") && event.is_primary() && event.button() == 0 {
            cell.set_pointer_capture(event.pointer_id()).ok()?;
            self.held = Some(Held {
                name,
                pointer: event.pointer_id(),
                origin: place(event),
                is_lifted: false,
            });
        }
        None
    }

    fn carry(&mut self, event: &PointerEvent) -> Option<Action> {
        let held = self.held.as_mut().filter(|held| held.pointer == event.pointer_id())?;
        let (now, board) = (place(event), self.cells.get_bounding_client_rect());
        if !held.is_lifted {
            held.is_lifted = now.distance(held.origin) > SLACK;
            return held.is_lifted.then(|| Action::Lift(held.name.clone()));
        }
        let (across, down) = (now.x - held.origin.x, now.y - held.origin.y);
        let share = Point::new(across / board.width() as f32, down / board.height() as f32);
        Some(Action::Carry(held.name.clone(), share))
    }

    fn release(&mut self, event: &PointerEvent) -> Option<Action> {
        let held = self
            .held
            .take_if(|held| held.pointer == event.pointer_id())
            .filter(|held| held.is_lifted)?;
        self.has_just_ended = true;
        let under = self.cell_at(place(event)).filter(|_| event.type_() == "pointerup");
        Some(Action::Release {
            from: held.name,
            to: under.and_then(|cell| cell.get_attribute("data-cell")),
        })
    }

    fn cell_at(&self, place: Point) -> Option<Element> {
        self.cells
            .get_root_node()
            .dyn_into::<ShadowRoot>()
            .ok()?
            .element_from_point(place.x, place.y)
    }

    fn stop_click(&mut self, event: &PointerEvent) -> Option<Action> {
        // A screen reader's click has no pointer behind it, and a count of zero.
        if std::mem::take(&mut self.has_just_ended) && event.detail() > 0 {
            event.stop_immediate_propagation();
        }
        None
    }
}
