//! The element's contents while it is in a document. Dropping it removes every trace.

use web_sys::HtmlElement;

use super::action::{Action, Dispatch};
use super::app::App;
use super::canvas::Canvas;
use super::dom::{self, Dom, Listener};
use super::events;
use super::grid::Grid;
use super::host::Host;
use super::panels::Panels;
use super::sound::Speaker;
use crate::game::{GameInfo, Ink, Side, SideInfo};
use crate::play::{Table, score_line};

const DARK: &str = "(prefers-color-scheme: dark)";

pub struct Screen {
    pub host: Host,
    pub canvas: Canvas,
    pub grid: Grid,
    pub panels: Panels,
    pub speaker: Speaker,
    /// The revision for which the computer's move has been requested.
    pub asked_about: Option<u32>,
    root: HtmlElement,
    card: HtmlElement,
    dispatch: Dispatch,
    shown_game: Option<&'static str>,
    /// Fires when the pixel ratio stops being what it is now.
    pixel_ratio: Option<Listener>,
    _listeners: Vec<Listener>,
}

impl Screen {
    pub fn new(root: &HtmlElement, host: Host, dispatch: &Dispatch) -> Self {
        let card = root.find(".card");
        card.set_inner_html(include_str!("board.html"));

        let mut listeners = events::listen(&card, dispatch);
        listeners.extend(on_change(DARK, dispatch));
        let mut screen = Self {
            host,
            canvas: Canvas::new(&card.find("canvas")),
            grid: Grid::new(card.find(".cells")),
            panels: Panels::new(&card),
            speaker: Speaker::default(),
            asked_about: None,
            root: root.clone(),
            card,
            dispatch: dispatch.clone(),
            shown_game: None,
            pixel_ratio: None,
            _listeners: listeners,
        };
        screen.restyle();
        screen
    }

    pub fn restyle(&mut self) {
        let ratio = dom::decimal(dom::window().device_pixel_ratio());
        self.pixel_ratio = on_change(&format!("(resolution: {ratio}dppx)"), &self.dispatch);
    }

    pub fn render(&mut self, app: &App, animate: bool) {
        let (table, attributes) = (&app.table, &app.attributes);
        let info = table.session().game().info;
        let dark = attributes
            .dark
            .unwrap_or_else(|| dom::media(DARK).is_some_and(|query| query.matches()));
        let scene = table.scene(attributes.orientation);

        self.root.set("data-scheme", if dark { "dark" } else { "light" });
        self.root.set("data-controls", attributes.controls);
        self.root.set("data-open", app.panel.map_or("none", |panel| panel.name()));
        self.root.set_style("--ratio", &dom::decimal((scene.width / scene.height).into()));
        if self.shown_game.replace(info.id) != Some(info.id) {
            self.introduce(info);
        }
        for (side, side_info) in Side::BOTH.into_iter().zip(info.sides) {
            self.render_seat(table, side, side_info, dark);
        }
        self.grid.render(&scene);
        self.render_status(table);
        self.render_toolbar(table, attributes.hints);
        self.panels.render(app, &self.host);
        self.canvas.show(scene, dark, table.revision(), animate);
    }

    /// Fills in what stays the same throughout a game.
    fn introduce(&self, info: &GameInfo) {
        self.card.set("aria-label", info.title);
        self.card.find(".cells").set("aria-label", &format!("{} board", info.title));
        let give_up = self.card.find("[data-action=give-up]");
        let (word, label) =
            if info.early_end.is_some() { ("End", "End early") } else { ("Resign", "Resign") };
        give_up.find("span").set_text(word);
        give_up.set("aria-label", label);

        for (side, side_info) in Side::BOTH.into_iter().zip(info.sides) {
            let seat = self.seat(side);
            seat.set_inner_html(include_str!("seat.html"));
            seat.find("path").set("d", side_info.mark);
            seat.find("svg").set("aria-label", side_info.name);
        }
    }

    fn seat(&self, side: Side) -> HtmlElement {
        self.card.find(&format!("[data-side={}]", side.id()))
    }

    fn render_seat(&self, table: &Table, side: Side, info: &SideInfo, dark: bool) {
        let (seat, session) = (self.seat(side), table.session());
        let has_turn = session.to_move() == Some(side);
        let has_won = session.outcome().and_then(|outcome| outcome.verdict.winner()) == Some(side);
        let role = match () {
            () if has_won => "Winner",
            () if has_turn && table.computer_to_move() => "Thinking",
            () if has_turn => "To move",
            () => "",
        };
        let colour = |ink: &Ink| format!("var(--boardlet-{}, {})", ink.name, ink.colour(dark));
        seat.set_style("--ink", &colour(info.ink));
        seat.set_style("--fill", &info.fill.map_or("none".into(), colour));
        seat.flag("data-active", has_turn || has_won);
        seat.find(".name").set_text(&table.seat_name(side));
        seat.find(".role").set_text(role);
        let score = session.position().score().map(|score| score[side.index()].to_string());
        seat.find(".score").set_text(&score.unwrap_or_default());
    }

    fn render_status(&self, table: &Table) {
        let session = table.session();
        self.card.find(".said").set_text(&table.status());
        // The eye has the score above the board; the ear gets it with each move.
        let is_news = session.to_move().is_some() && table.notice().is_none();
        let score = score_line(session).filter(|_| is_news);
        self.card
            .find(".status .unseen")
            .set_text(&score.map(|score| format!(" {score}.")).unwrap_or_default());

        let again = self.card.find(".again");
        if session.to_move().is_some() && again.holds_focus() {
            self.grid.focus();
        }
        again.flag("hidden", session.to_move().is_some());
    }

    fn render_toolbar(&self, table: &Table, hints: bool) {
        let (can_step_back, can_move) = (table.can_step_back(), table.person_to_move());
        let abilities = [
            ("undo", table.can_undo()),
            ("redo", table.can_redo()),
            ("hint", can_move),
            ("give-up", can_move),
            ("first", can_step_back),
            ("back", can_step_back),
            ("forward", table.can_redo()),
            ("last", table.can_redo()),
        ];
        for (action, is_enabled) in abilities {
            // A button that is really disabled would drop the keyboard's focus.
            let button = self.card.find(&format!("[data-action={action}]"));
            button.set("aria-disabled", if is_enabled { "false" } else { "true" });
        }
        self.card.find("[data-action=hint]").flag("hidden", !hints);
    }
}

fn on_change(query: &str, dispatch: &Dispatch) -> Option<Listener> {
    let dispatch = dispatch.clone();
    let query = dom::media(query)?;
    Some(Listener::new(&query, "change", Box::new(move |_| dispatch(Action::Restyle))))
}
