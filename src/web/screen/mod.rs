//! The element's contents while it is in a document. Dropping it removes every trace.

mod header;
mod status;
mod story;
mod toolbar;
mod tools;

use header::Header;
use status::Status;
use tools::Tools;
use web_sys::HtmlElement;

use crate::contracts::{GameInfo, Scene};
use crate::play::LiveGame;
use crate::web::action::{Action, Dispatch};
use crate::web::app::App;
use crate::web::canvas::Canvas;
use crate::web::dom::{self, Dom, Listener};
use crate::web::events;
use crate::web::grid::Grid;
use crate::web::host::Host;
use crate::web::panels::{Panel, Panels};
use crate::web::sound::Speaker;

const DARK: &str = "(prefers-color-scheme: dark)";
const FORCED: &str = "(forced-colors: active)";

/// As many tools as fit one above another, beside the board in an applet's slot.
const TOOLS_IN_A_COLUMN: usize = 8;

pub struct Screen {
    pub host: Host,
    pub canvas: Canvas,
    pub grid: Grid,
    pub panels: Panels,
    pub speaker: Speaker,
    /// The revisions for which the errand and the study have been requested.
    pub errand_sent: Option<u32>,
    pub study_sent: Option<u32>,
    /// The panel, revision and theme that `www/analysis` was last told of.
    pub taught: Option<(Panel, u32, bool)>,
    pub is_dark: bool,
    /// Whether the board takes the focus when it is next drawn.
    pub wants_focus: bool,
    header: Header,
    status: Status,
    tools: Tools,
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

        let status = Status::new(card.find(".status"));
        let mut listeners = events::listen(&card, &status.overhear(dispatch));
        listeners.extend([DARK, FORCED].into_iter().filter_map(|query| on_change(query, dispatch)));
        let mut screen = Self {
            host,
            canvas: Canvas::new(&card.find("canvas"), card.find(".scroller")),
            grid: Grid::new(card.find(".cells")),
            panels: Panels::new(&card),
            speaker: Speaker::default(),
            errand_sent: None,
            study_sent: None,
            taught: None,
            is_dark: false,
            wants_focus: false,
            header: Header::new(card.find(".players")),
            status,
            tools: Tools::new(card.find(".tools")),
            root: root.clone(),
            card,
            dispatch: dispatch.clone(),
            shown_game: None,
            pixel_ratio: None,
            _listeners: listeners,
        };
        screen.watch_pixel_ratio();
        screen
    }

    pub fn watch_pixel_ratio(&mut self) {
        let ratio = dom::decimal(dom::window().device_pixel_ratio());
        self.pixel_ratio = on_change(&format!("(resolution: {ratio}dppx)"), &self.dispatch);
    }

    /// Returns whether the scene would show a study of the puzzle.
    pub fn render(&mut self, app: &App, animate: bool) -> bool {
        let (table, attributes) = (&app.table, &app.attributes);
        let info = table.session().game().info;
        // A palette that the person forces on the page outranks the page's theme.
        let dark = attributes.dark.filter(|_| !holds(FORCED)).unwrap_or_else(|| holds(DARK));
        let scene = table.scene(attributes.orientation);

        let had_focus = self.shows_focused();
        self.root.set("data-scheme", if dark { "dark" } else { "light" });
        self.root.set("data-controls", attributes.controls);
        self.root.set("data-open", app.open_panel().map_or("none", |panel| panel.name()));
        self.lay_out(&scene);
        if self.shown_game.replace(info.id) != Some(info.id) {
            self.introduce(info);
        }
        self.header.render(app, &scene.gauges, dark);
        self.tools.render(&scene.tools, dark);
        self.grid.render(&scene);
        let is_onlooker = app.online.as_ref().is_some_and(|online| online.side.is_none());
        self.status.render(table, &scene.tools);
        self.render_answers(table, app.set_aside.is_some() && !attributes.graded, !is_onlooker);
        toolbar::render(&self.card, app);
        self.panels.render(app, &self.host);
        self.status.offer_scrolling();
        if std::mem::take(&mut self.wants_focus) || had_focus && !self.shows_focused() {
            self.focus_board();
        }
        self.is_dark = dark;
        let wants_study = scene.wants_study;
        self.canvas.show(scene, dark, table.revision(), animate);
        wants_study
    }

    /// Whether the focus is on something that is still there to be seen.
    fn shows_focused(&self) -> bool {
        let Ok(Some(focused)) = self.card.query_selector(":focus") else { return false };
        let styles = dom::window().get_computed_style(&focused).ok().flatten();
        let visibility = styles.and_then(|styles| styles.get_property_value("visibility").ok());
        focused.client_width() > 0 && visibility.as_deref() == Some("visible")
    }

    /// A panel that covers the board takes the focus in its place.
    fn focus_board(&self) {
        self.grid.focus();
        if !self.shows_focused() {
            self.card.find(".panel").take_focus();
        }
    }

    /// Fills in what stays the same throughout a game.
    fn introduce(&mut self, info: &GameInfo) {
        self.card.set("aria-label", info.title);
        self.card.find(".cells").set("aria-label", &format!("{} board", info.title));
        self.header.introduce(info);
    }

    /// Tells the style sheet how much room the scene needs.
    fn lay_out(&self, scene: &Scene) {
        let tool_rows = Tools::rows(&scene.tools).len() as f32;
        let least_units = if scene.pans { scene.width } else { 0.0 };
        let numbers = [
            ("--ratio", scene.width / scene.height),
            ("--tool-rows", tool_rows),
            ("--tool-columns", scene.tools.len().div_ceil(TOOLS_IN_A_COLUMN) as f32),
            ("--least-units", least_units),
        ];
        for (property, number) in numbers {
            self.root.set_style(property, &dom::decimal(number.into()));
        }
        self.root.flag("data-tools", tool_rows > 0.0);
        self.root.flag("data-pans", scene.pans);
        self.card.set("data-keys", scene.keys);
    }

    /// The buttons beside the status line.
    fn render_answers(&self, table: &LiveGame, can_restore: bool, can_replay: bool) {
        let session = table.session();
        // A puzzle's hint is a lesson, too long for the line, so it spreads over what is below.
        let lesson = table.hint().filter(|_| session.game().info.is_puzzle());
        let can_apply = lesson.is_some_and(|hint| !hint.moves.is_empty());
        let was_asked_here = self.card.find("[data-action=hint]").holds_focus();
        let is_new_lesson = lesson.is_some() && !self.card.has_attribute("data-lesson");
        self.card.flag("data-lesson", lesson.is_some());
        for (selector, is_shown) in [
            (".again", can_replay && session.to_move().is_none()),
            (".restore", can_restore && lesson.is_none() && !table.can_step_back()),
            (".apply", can_apply),
            (".later", lesson.is_some()),
        ] {
            self.card.find(selector).flag("hidden", !is_shown);
        }
        if is_new_lesson && was_asked_here {
            self.card.find(if can_apply { ".apply" } else { ".later" }).take_focus();
        }
    }
}

fn holds(query: &str) -> bool {
    dom::media(query).is_some_and(|query| query.matches())
}

fn on_change(query: &str, dispatch: &Dispatch) -> Option<Listener> {
    let dispatch = dispatch.clone();
    let query = dom::media(query)?;
    Some(Listener::new(&query, "change", Box::new(move |_| dispatch(Action::Refresh))))
}
