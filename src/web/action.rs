//! Everything that a person or the page can do to a board, and what comes of it.

use std::rc::Rc;

use super::app::{App, chance};
use super::panels::Panel;
use crate::game::{Input, Point, Result, Side};

pub type Dispatch = Rc<dyn Fn(Action)>;

pub enum Action {
    /// The first gesture allows sound.
    Gesture,
    PointAt(Option<String>),
    Focus(String),
    Press(String),
    Alternate(String),
    Key(String),
    Tool(String),
    Lift(String),
    /// The lifted piece has come this far, in widths and heights of the board.
    Carry(String, Point),
    Release {
        from: String,
        to: Option<String>,
    },
    Cancel,

    Undo,
    Redo,
    Hint,
    ApplyHint,
    CloseHint,
    GiveUp,
    NewGame,
    Seek(usize),
    /// One move forwards or back, whoever made it.
    Step {
        forwards: bool,
    },
    Toggle(Panel),
    ClosePanel,

    Seat(Side, String),
    ChangeOptions,
    Sound(bool),
    Load(String),
    OpenFile(web_sys::File),
    ChooseGame(usize),
    FollowLink,
    /// The theme, the pixel ratio or the page's visibility has changed.
    Refresh,
}

/// On a larger board, drawing it all again for each hover would cost more than a preview is worth.
const MOST_CELLS_PREVIEWED: usize = 1000;

impl App {
    /// Takes in an action after which nothing needs drawing. False for any other.
    pub fn absorb(&mut self, action: &Action) -> bool {
        let is_huge =
            self.screen.as_ref().is_some_and(|screen| screen.grid.size() > MOST_CELLS_PREVIEWED);
        self.heard_gesture |= matches!(action, Action::Gesture);
        matches!(action, Action::Gesture) || is_huge && matches!(action, Action::PointAt(_))
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        match action {
            Action::Gesture => {}
            Action::PointAt(target) => self.table.point_at(target),
            Action::Focus(target) => {
                screen.grid.remember(&target);
                self.table.move_cursor(&target);
                self.table.point_at(screen.grid.shows_focus().then_some(target));
            }
            Action::Press(target) => self.table.input(Input::Press(&target)),
            Action::Alternate(target) => self.table.input(Input::Alternate(&target)),
            Action::Key(key) => self.table.input(Input::Key(&key)),
            Action::Tool(tool) => self.table.input(Input::Tool(&tool)),
            Action::Lift(from) => self.table.input(Input::Drag { from: &from, to: &from }),
            Action::Carry(from, distance) => screen.canvas.carry(Some((from, distance))),
            Action::Release { from, to } => {
                screen.canvas.carry(None);
                self.table.input(Input::Drag { from: &from, to: to.as_ref().unwrap_or(&from) });
            }
            Action::Cancel => self.table.cancel_draft(),

            Action::Undo => self.table.undo(),
            Action::Redo => self.table.redo(),
            Action::Hint => self.wants_hint = true,
            Action::ApplyHint => self.table.apply_hint()?,
            Action::CloseHint => self.table.drop_notice(),
            Action::GiveUp => self.table.give_up()?,
            Action::NewGame => {
                let options = screen.panels.settings.options(self.table.session())?;
                self.table.new_game(options, chance())?;
            }
            Action::Seek(count) => self.table.seek(count),
            Action::Step { forwards } => self.table.step(forwards),
            Action::Toggle(panel) => self.panel = Some(panel).filter(|_| self.panel != Some(panel)),
            Action::ClosePanel => self.panel = None,

            Action::Seat(side, player) => {
                let player = player.parse()?;
                self.chosen_players[side.index()] = Some(player);
                self.table.seat(side, player);
            }
            Action::ChangeOptions => {
                let options = screen.panels.settings.options(self.table.session())?;
                // A game under way is never thrown away by a slip in the settings.
                if !self.table.can_step_back() && !self.table.can_redo() {
                    self.table.new_game(options, chance())?;
                }
            }
            Action::Sound(is_on) => self.choose_sound(is_on),
            Action::Load(text) => self.load(&text)?,
            Action::OpenFile(file) => screen.host.open_file(&file),
            Action::ChooseGame(index) => self.choose_game(index)?,
            Action::FollowLink => self.follow_link(),
            Action::Refresh => screen.watch_pixel_ratio(),
        }
        Ok(())
    }
}
