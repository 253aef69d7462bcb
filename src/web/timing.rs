//! A puzzle's timer and its best times.

use super::app::App;
use super::dom::window;
use super::keeping::storage;
use crate::contracts::Verdict;
use crate::play::GameEvent;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stopwatch {
    banked_millis: f64,
    running_since: Option<f64>,
}

impl Stopwatch {
    pub fn at(seconds: u32) -> Self {
        Self { banked_millis: f64::from(seconds) * 1000.0, running_since: None }
    }

    fn millis(self) -> f64 {
        self.banked_millis + self.running_since.map_or(0.0, |since| js_sys::Date::now() - since)
    }

    pub fn seconds(self) -> u32 {
        (self.millis() / 1000.0) as u32
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    fn run(&mut self, should_run: bool) {
        if should_run != self.is_running() {
            *self = Self {
                banked_millis: self.millis(),
                running_since: should_run.then(js_sys::Date::now),
            };
        }
    }
}

/// `1:05`.
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl App {
    /// The timer runs from the first move to the last, while the board can be seen.
    pub fn keep_time(&mut self, events: &[GameEvent]) {
        let session = self.table.session();
        let is_seen =
            self.screen.is_some() && window().document().is_some_and(|document| !document.hidden());
        let is_under_way = session.to_move().is_some() && !session.line().is_empty();
        let key = self.best_time_key();
        self.stopwatch.run(key.is_some() && is_seen && is_under_way);

        let Some(key) = key.filter(|_| events.contains(&GameEvent::Changed)) else { return };
        self.best_time = storage().and_then(|storage| storage.get_item(&key).ok()??.parse().ok());
        let is_solved = session.outcome().is_some_and(|outcome| outcome.verdict == Verdict::Solved)
            && events.iter().any(|event| matches!(event, GameEvent::Moved(_)));
        let seconds = self.stopwatch.seconds();
        if is_solved && self.table.is_unaided() && self.best_time.is_none_or(|best| seconds < best)
        {
            self.best_time = Some(seconds);
            // Without storage a best time lasts until the next game, which needs no warning.
            let _ = storage().map(|storage| storage.set_item(&key, &seconds.to_string()));
            self.table.tell(format!("{} A best time: {}.", self.table.status(), minutes(seconds)));
        }
    }

    /// Each set of options has a best time of its own.
    fn best_time_key(&self) -> Option<String> {
        let (info, options) = (self.table.session().game().info, self.table.session().options());
        let values = info.options.iter().map(|spec| options.get(spec.name).unwrap_or(spec.default));
        info.is_timed.then(|| {
            values.fold(format!("boardlet-best:{}", info.id), |key, value| key + ":" + value)
        })
    }
}
