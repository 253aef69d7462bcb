//! How fast the computer plays.

use super::app::App;

pub struct Pace {
    pub name: &'static str,
    pub icon: &'static str,
    /// The computer never answers sooner, so that its move reads as a move of its own.
    pub least_millis: u32,
}

/// In the order that the button goes through them.
static PACES: [Pace; 3] = [
    Pace { name: "Normal", icon: "M5 19a9 9 0 1 1 14 0M12 14V8", least_millis: 380 },
    Pace { name: "Fast", icon: "M5 19a9 9 0 1 1 14 0M12 14l5-3", least_millis: 30 },
    Pace { name: "Slow", icon: "M5 19a9 9 0 1 1 14 0M12 14l-5-3", least_millis: 1500 },
];

impl App {
    pub fn pace(&self) -> &'static Pace {
        &PACES[if self.table.is_watched() { self.pace_presses % PACES.len() } else { 0 }]
    }
}
