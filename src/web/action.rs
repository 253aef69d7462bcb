//! Everything that a person or the page can do to a board, and what comes of it.

use std::rc::Rc;

use super::app::{App, Message, chance};
use super::panels::Panel;
use crate::contracts::{Input, Options, Point, Result, Side};
use crate::play::Setup;
use crate::worker::to_js;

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
    /// Returns to the game that the new one replaced.
    Restore,
    Seek(usize),
    /// One move forwards or back, whoever made it.
    Step {
        forwards: bool,
    },
    PauseOrPlay,
    StepOnce,
    NextPace,
    TryAgain,
    Toggle(Panel),
    Open(Panel),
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

/// On a larger board, drawing it all again for each hover or focus would cost more than a preview is worth.
const MOST_CELLS_PREVIEWED: usize = 1000;

impl App {
    /// Takes in an action after which nothing needs drawing. False for any other.
    pub fn absorb(&mut self, action: &Action) -> bool {
        let Some(screen) = &mut self.screen else { return true };
        let is_huge = screen.grid.size() > MOST_CELLS_PREVIEWED;
        match action {
            Action::Gesture => {
                self.heard_gesture = true;
                if self.sound {
                    screen.speaker.wake();
                }
            }
            Action::PointAt(_) if is_huge => {}
            Action::Focus(target) if is_huge => {
                screen.grid.remember(target);
                self.table.move_cursor(target);
            }
            _ => return false,
        }
        true
    }

    fn input(&mut self, input: Input) {
        let revision = self.table.revision();
        self.table.input(input);
        if self.table.revision() != revision {
            self.set_aside = None;
            self.messages.push(Message::ClearReport);
        }
    }

    /// Starts a new game. One press must not lose an unfinished one, so that is set aside.
    fn replace_game(&mut self, options: Options) -> Result<()> {
        let (former, seconds) = (self.table.session().clone(), self.stopwatch.seconds());
        let is_worth_keeping = self.table.can_step_back() || self.loaded.chosen.is_some();
        self.table.new_game(options, chance())?;
        self.loaded.chosen = None;
        if former.to_move().is_some() && is_worth_keeping {
            self.set_aside = Some((former, seconds));
        }
        Ok(())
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
            Action::Press(target) => self.input(Input::Press(&target)),
            Action::Alternate(target) => self.input(Input::Alternate(&target)),
            Action::Key(key) => self.input(Input::Key(&key)),
            Action::Tool(tool) => self.input(Input::Tool(&tool)),
            Action::Lift(from) => self.input(Input::Drag { from: &from, to: &from }),
            Action::Carry(from, distance) => screen.canvas.carry(Some((from, distance))),
            Action::Release { from, to } => {
                screen.canvas.carry(None);
                self.input(Input::Drag { from: &from, to: to.as_ref().unwrap_or(&from) });
            }
            Action::Cancel => self.table.cancel_draft(),

            Action::Undo => self.undo(),
            Action::Redo => self.table.redo(),
            Action::Hint => {
                self.table.prepare_now()?;
                self.messages.push(Message::Hint(to_js(&self.table.ask_for_hint()?)));
            }
            Action::ApplyHint => self.table.apply_hint()?,
            Action::CloseHint => self.table.drop_notice(),
            Action::GiveUp => self.table.give_up()?,
            Action::NewGame => {
                let options = screen.panels.settings.options(self.table.session())?;
                if !self.ask_online("rematch") {
                    self.replace_game(options)?;
                }
            }
            Action::Restore => {
                if let Some((session, seconds)) = self.set_aside.take() {
                    self.opening_seconds = seconds;
                    self.table.open(session, chance());
                }
            }
            Action::Seek(count) => self.table.seek(count),
            Action::Step { forwards } => self.table.step(forwards),
            Action::PauseOrPlay if self.table.computer_to_move() => self.table.pause(),
            Action::PauseOrPlay => self.table.go_on(),
            Action::StepOnce => self.table.step_once(),
            Action::NextPace => self.pace_presses += 1,
            Action::TryAgain => {
                screen.wants_focus = true;
                self.try_again();
            }
            Action::Toggle(Panel::Online) => self.toggle_online(),
            Action::Toggle(panel) => {
                let is_open = self.open_panel().map(Panel::button) == Some(panel);
                self.panel = Some(panel).filter(|_| !is_open);
            }
            Action::Open(panel) => self.panel = Some(panel),
            Action::ClosePanel => self.panel = None,

            Action::Seat(side, player) => self.choose_player(side, player.parse()?),
            Action::ChangeOptions => {
                let options = screen.panels.settings.options(self.table.session())?;
                Setup::usual(self.table.session().game(), options.clone()).begin(0)?;
                // A game under way is never thrown away by a slip in the settings.
                if !self.table.can_step_back() && !self.table.can_redo() {
                    self.replace_game(options)?;
                }
            }
            Action::Sound(is_on) => self.choose_sound(is_on),
            Action::Load(text) => self.load(&text)?,
            Action::OpenFile(file) => screen.host.open_file(&file),
            Action::ChooseGame(index) => self.choose_game(index)?,
            Action::FollowLink => self.follow_link(),
            Action::Refresh => {
                screen.watch_pixel_ratio();
                self.keep_running_time();
            }
        }
        Ok(())
    }
}
