//! What is one press away from the board. One panel is open at a time.

mod moves;
mod settings;
mod share;

use web_sys::HtmlElement;

pub use share::copy;

use super::app::App;
use super::dom::Dom;
use super::host::Host;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Moves,
    Share,
    Rules,
    Settings,
    Analysis,
    Review,
    Search,
    Online,
}

impl Panel {
    const ALL: [Self; 8] = [
        Self::Moves,
        Self::Share,
        Self::Rules,
        Self::Settings,
        Self::Analysis,
        Self::Review,
        Self::Search,
        Self::Online,
    ];
    pub const NAMES: [&str; 8] =
        ["moves", "share", "rules", "settings", "analysis", "review", "search", "online"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|panel| panel.name() == name)
    }

    /// Whether `www/analysis` fills it.
    pub fn is_taught(self) -> bool {
        matches!(self, Self::Analysis | Self::Review | Self::Search)
    }

    /// The panel whose button in the toolbar leads to this one.
    pub fn button(self) -> Self {
        if self.is_taught() { Self::Moves } else { self }
    }

    fn title(self, game: &str) -> String {
        match self {
            Self::Moves => "Moves".into(),
            Self::Share => "Share or open".into(),
            Self::Rules => format!("How to play {game}"),
            Self::Settings => "Settings".into(),
            Self::Analysis => "Analysis".into(),
            Self::Online => "Online".into(),
            Self::Review => "Review".into(),
            Self::Search => "Search explorer".into(),
        }
    }
}

pub struct Panels {
    card: HtmlElement,
    open: Option<Panel>,
    rules_of: &'static str,
    moves: moves::Moves,
    share: share::Share,
    pub settings: settings::Settings,
}

impl Panels {
    pub fn new(card: &HtmlElement) -> Self {
        Self {
            card: card.clone(),
            open: None,
            rules_of: "",
            moves: moves::Moves::new(page(card, Panel::Moves)),
            share: share::Share::new(page(card, Panel::Share)),
            settings: settings::Settings::new(page(card, Panel::Settings)),
        }
    }

    pub fn render(&mut self, app: &App, host: &Host) {
        let info = app.table.session().game().info;
        let open = app.open_panel();
        let has_tabs =
            open.map(Panel::button) == Some(Panel::Moves) && app.check_teaching().is_ok();
        self.card.find(".panel").flag("data-tabs", has_tabs);
        self.switch_to(open);
        self.card
            .find(".title")
            .set_text(&open.map(|panel| panel.title(info.title)).unwrap_or_default());
        // New games take their options from the settings, so those are kept up even when closed.
        self.settings.render(app);
        match open {
            Some(Panel::Moves | Panel::Review) => self.moves.render(app.table.session()),
            Some(Panel::Share) => self.share.render(app, host),
            Some(Panel::Rules) if std::mem::replace(&mut self.rules_of, info.id) != info.id => {
                let list = self.card.find(".rules");
                list.clear();
                for rule in info.rules {
                    list.add_text("li", "", rule);
                }
            }
            _ => {}
        }
    }

    /// The focus follows only if it was already on the card: a page's own is never taken.
    fn switch_to(&mut self, wanted: Option<Panel>) {
        let (frame, former) = (self.card.find(".panel"), std::mem::replace(&mut self.open, wanted));
        let (was_in_card, was_in_panel) = (self.card.holds_focus(), frame.holds_focus());
        frame.flag("hidden", wanted.is_none());
        for panel in Panel::ALL {
            let lists_moves = panel == Panel::Moves && wanted == Some(Panel::Review);
            page(&self.card, panel).flag("hidden", wanted != Some(panel) && !lists_moves);
            let is_expanded = wanted.map(Panel::button) == Some(panel.button());
            self.button(panel).set_truth("aria-expanded", is_expanded);
            if panel.button() == Panel::Moves {
                let tab = frame.find(&format!(".tabs [data-tab={}]", panel.name()));
                tab.set_truth("aria-pressed", wanted == Some(panel));
            }
        }
        // As a strip, the moves have no row of tabs.
        let stays_on_tab = wanted != Some(Panel::Moves) && frame.find(".tabs").holds_focus();
        match (former, wanted) {
            (_, Some(_)) if was_in_card && former != wanted && !stays_on_tab => frame.take_focus(),
            (Some(closed), None) if was_in_panel => {
                // On a narrow board, sharing is reached through the moves.
                self.button(Panel::Moves).take_focus();
                self.button(closed).take_focus();
            }
            _ => {}
        }
    }

    fn button(&self, panel: Panel) -> HtmlElement {
        self.card.find(&format!(".toolbar [data-panel={}]", panel.button().name()))
    }
}

fn page(card: &HtmlElement, panel: Panel) -> HtmlElement {
    card.find(&format!("[data-page={}]", panel.name()))
}
