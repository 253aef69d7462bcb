//! What stands above the board: both players, or a puzzle's gauges and timer.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::contracts::{GameInfo, Gauge, Ink, Side, SideInfo};
use crate::web::app::App;
use crate::web::dom::{Dom, Timer};
use crate::web::timing::{Stopwatch, minutes};

const TICK_MILLIS: i32 = 250;

pub struct Header {
    element: HtmlElement,
    /// The timer rewrites its own text, so that a running clock paints nothing.
    ticker: Option<(Stopwatch, Timer)>,
}

impl Header {
    pub fn new(element: HtmlElement) -> Self {
        Self { element, ticker: None }
    }

    pub fn introduce(&mut self, info: &GameInfo) {
        self.element.clear();
        self.ticker = None;
        for (side, side_info) in
            Side::BOTH.into_iter().zip(info.sides).filter(|_| !info.is_puzzle())
        {
            let seat = self.element.add("div", "seat");
            seat.set("part", &format!("player {}", side.id()));
            seat.set_inner_html(include_str!("seat.html"));
            seat.find("path").set("d", side_info.mark);
            seat.find("svg").set("aria-label", side_info.name);
        }
    }

    pub fn render(&mut self, app: &App, gauges: &[Gauge], dark: bool) {
        let info = app.table.session().game().info;
        if info.is_puzzle() {
            return self.render_gauges(app, gauges);
        }
        for (side, side_info) in Side::BOTH.into_iter().zip(info.sides) {
            let seat = self.element.children().item(side.index() as u32).unwrap_throw();
            render_seat(seat.unchecked_ref(), app, side, side_info, dark);
        }
    }

    fn render_gauges(&mut self, app: &App, own: &[Gauge]) {
        let mut gauges = own.to_vec();
        let is_timed = app.table.session().game().info.is_timed;
        if is_timed {
            gauges
                .push(Gauge { label: "Best", value: app.best_time.map_or("–".into(), minutes) });
            gauges.push(Gauge { label: "Time", value: minutes(app.stopwatch.seconds()) });
        }
        let elements = self.element.fill(gauges.len(), &|header| {
            let gauge = header.add("div", "gauge");
            gauge.set("part", "gauge");
            gauge.add("span", "label");
            gauge.add("span", "value");
        });
        for (element, gauge) in elements.iter().zip(&gauges) {
            element.find(".label").set_text(&format!("{} ", gauge.label));
            element.find(".value").set_text(&gauge.value);
        }

        let running = Some(app.stopwatch).filter(|stopwatch| is_timed && stopwatch.is_running());
        if running != self.ticker.as_ref().map(|(stopwatch, _)| *stopwatch) {
            let header = self.element.clone();
            self.ticker = running.map(|stopwatch| {
                let tick = move || {
                    header.find(".gauge:last-child .value").set_text(&minutes(stopwatch.seconds()))
                };
                (stopwatch, Timer::every(TICK_MILLIS, Box::new(tick)))
            });
        }
    }
}

fn render_seat(seat: &HtmlElement, app: &App, side: Side, info: &SideInfo, dark: bool) {
    let (table, session) = (&app.table, app.table.session());
    let has_turn = session.to_move() == Some(side);
    let has_won = session.outcome().and_then(|outcome| outcome.verdict.winner()) == Some(side);
    let role = match (has_won, has_turn) {
        (true, _) => "Winner",
        (_, true) if table.computer_to_move() => "Thinking",
        (_, true) => "To move",
        _ => "",
    };
    let name = app.online.as_ref().and_then(|online| online.names.get(side.index()));
    let colour = |ink: &Ink| ink.css(dark);
    seat.set_style("--ink", &colour(info.ink));
    seat.set_style("--fill", &info.fill.map_or("none".into(), colour));
    seat.flag("data-filled", info.fill.is_some());
    seat.flag("data-active", has_turn || has_won);
    seat.find(".name").set_text(&name.cloned().unwrap_or_else(|| table.seat_name(side)));
    seat.find(".role").set_text(role);
    let score = session.position().score().map(|score| score[side.index()].to_string());
    seat.find(".score").set_text(&score.unwrap_or_default());
}
