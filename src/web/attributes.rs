//! The element's attributes, checked. An error names the attribute and what it accepts.

use web_sys::Element;

use super::panels::Panel;
use crate::contracts::text::{check_length, tidy};
use crate::contracts::{Result, Side, read_choice, read_switch};
use crate::play::{Player, Setup};

pub const MOST_MEGABYTES: u64 = 1;

pub struct Attributes {
    pub setup: Setup,
    pub players: [Player; 2],
    pub controls: &'static str,
    pub panel: Option<Panel>,
    pub orientation: Option<Side>,
    pub hints: bool,
    pub graded: bool,
    /// `None` follows the system.
    pub dark: Option<bool>,
    pub sound: bool,
    pub save: Option<String>,
}

impl Attributes {
    /// Equal for attributes that may share a save. A practice game is never resumed as graded.
    pub fn origin(&self) -> u64 {
        self.setup.fingerprint() ^ u64::from(self.graded)
    }

    pub fn of(element: &Element) -> Result<Self> {
        for name in element.get_attribute_names().iter().filter_map(|name| name.as_string()) {
            let length = element.get_attribute(&name).map_or(0, |text| text.len());
            check_length(length as u64, MOST_MEGABYTES).map_err(|error| error.at(name))?;
        }

        let lookup = |name: &str| element.get_attribute(name);
        let given = |name| lookup(name).filter(|text| !tidy(text).is_empty());
        let choice =
            |name, choices| given(name).map(|text| read_choice(name, &text, choices)).transpose();
        let switch = |name, usual| lookup(name).map_or(Ok(usual), |text| read_switch(name, &text));
        let setup = Setup::read(&lookup)?;
        let player = |name| {
            let read = |text: String| Player::read(name, &text)?.for_game(name, setup.game);
            given(name).map_or(Ok(Player::Human), read)
        };
        let graded = switch("graded", false)?;
        Ok(Self {
            players: [player("first")?, player("second")?],
            setup,
            controls: choice("controls", &["full", "minimal", "none"])?.unwrap_or("full"),
            panel: choice("panel", &Panel::NAMES[..Panel::Online as usize])?.and_then(Panel::named),
            orientation: choice("orientation", &["first", "second"])?.and_then(Side::named),
            hints: switch("hints", true)? && !graded,
            graded,
            dark: choice("theme", &["auto", "light", "dark"])?
                .filter(|&theme| theme != "auto")
                .map(|theme| theme == "dark"),
            sound: switch("sound", true)?,
            save: given("save"),
        })
    }
}
