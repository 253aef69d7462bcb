//! The element's attributes, checked. An error names the attribute and what it accepts.

use web_sys::Element;

use super::panels::Panel;
use crate::game::text::{check_length, tidy};
use crate::game::{Result, Side, read_choice, read_switch};
use crate::play::{Player, Setup};

pub const MOST_MEGABYTES: u64 = 1;

pub struct Attributes {
    pub setup: Setup,
    pub players: [Player; 2],
    pub controls: &'static str,
    pub panel: Option<Panel>,
    pub orientation: Option<Side>,
    pub hints: bool,
    /// `None` follows the system.
    pub dark: Option<bool>,
    pub sound: bool,
    pub save: Option<String>,
}

impl Attributes {
    pub fn of(element: &Element) -> Result<Self> {
        for name in element.get_attribute_names().iter().filter_map(|name| name.as_string()) {
            let length = element.get_attribute(&name).map_or(0, |text| text.len());
            check_length(length as u64, MOST_MEGABYTES).map_err(|error| error.at(name))?;
        }

        let lookup = |name: &str| element.get_attribute(name);
        let given = |name| lookup(name).filter(|text| !tidy(text).is_empty());
        let choice =
            |name, choices| given(name).map(|text| read_choice(name, &text, choices)).transpose();
        let switch = |name| lookup(name).map_or(Ok(true), |text| read_switch(name, &text));
        let player = |name| given(name).map_or(Ok(Player::Human), |text| Player::read(name, &text));
        Ok(Self {
            setup: Setup::read(&lookup)?,
            players: [player("first")?, player("second")?],
            controls: choice("controls", &["full", "minimal", "none"])?.unwrap_or("full"),
            panel: choice("panel", &Panel::NAMES)?.and_then(Panel::named),
            orientation: choice("orientation", &["first", "second"])?.and_then(Side::named),
            hints: switch("hints")?,
            dark: choice("theme", &["auto", "light", "dark"])?
                .filter(|&theme| theme != "auto")
                .map(|theme| theme == "dark"),
            sound: switch("sound")?,
            save: given("save"),
        })
    }
}
