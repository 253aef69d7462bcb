//! The update cycle: change the app, redraw, and only then call the page, which may call back.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::action::Dispatch;
use super::app::{App, Message};
use super::host::Host;
use super::panels::Panel;

pub struct SharedApp(Rc<Inner>);

struct Inner {
    app: RefCell<App>,
    /// Messages on their way out. A listener that plays a move adds to the end, so order is kept.
    outbox: RefCell<Option<VecDeque<Message>>>,
}

impl SharedApp {
    pub fn new(app: App) -> Self {
        Self(Rc::new(Inner { app: RefCell::new(app), outbox: RefCell::new(None) }))
    }

    pub fn read<T>(&self, look: impl FnOnce(&App) -> T) -> T {
        look(&self.0.app.borrow())
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut App) -> T) -> T {
        let result = change(&mut self.0.app.borrow_mut());
        let settled = self.0.app.borrow_mut().settle();
        if let Some((host, messages)) = settled {
            self.deliver(&host, messages);
        }
        result
    }

    fn deliver(&self, host: &Host, messages: Vec<Message>) {
        let outbox = &self.0.outbox;
        if let Some(waiting) = outbox.borrow_mut().as_mut() {
            return waiting.extend(messages);
        }
        outbox.replace(Some(messages.into()));
        let next = || outbox.borrow_mut().as_mut()?.pop_front();
        while let Some(message) = next() {
            // A listener may have changed or removed the board since this message was sent.
            let (is_removed, panel) = self.read(|app| (app.screen.is_none(), app.teaching_panel()));
            match message {
                Message::Errand(..) | Message::Study(_) | Message::Hint(_) if is_removed => {}
                Message::Event(kind, detail) => host.emit(kind, detail),
                Message::Error(text) => host.report(&text, true),
                Message::Notice(text) => host.report(&text, false),
                Message::Errand(request, least_millis) => host.run_errand(request, least_millis),
                Message::Teach => host.teach(panel.map(Panel::name)),
                Message::Study(request) => host.run_study(request),
                Message::Hint(request) => host.run_hint(request),
                Message::Online(wish) => host.ask_online(wish),
                Message::ClearReport => host.clear_report(),
            }
        }
        outbox.take();
    }

    pub fn dispatcher(&self) -> Dispatch {
        let weak = Rc::downgrade(&self.0);
        Rc::new(move |action| {
            // Rendering can move the focus, and the events of that are not the person's doing.
            let Some(inner) = weak.upgrade().filter(|inner| inner.app.try_borrow_mut().is_ok())
            else {
                return;
            };
            if inner.app.borrow_mut().absorb(&action) {
                return;
            }
            Self(inner).update(|app| {
                if let Err(error) = app.act(action) {
                    app.messages.push(Message::Error(error.to_string()));
                }
            });
        })
    }
}
