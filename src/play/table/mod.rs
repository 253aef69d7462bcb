//! A game as a person meets it: seats, a half-entered move, a hint, a refusal. No browser needed.

mod errands;
mod seats;
mod status;

use seats::Hold;
pub use status::{score_line, verdict};

use super::{Player, Session, Setup};
use crate::game::{
    Attention, CONCEDE, Cue, Hint, Input, Options, RESIGN, Reason, Result, Scene, Side, refuse,
};

/// Something that the front end should show, sound or announce.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A move was played, which brought their number to this.
    Moved(usize),
    /// The position or the players changed, by a move or otherwise.
    Changed,
    /// Another game was put on the board.
    Opened,
    /// The last move should be animated.
    Animate,
    Sound(Cue),
}

pub struct Table {
    /// What the page asked for.
    setup: Setup,
    session: Session,
    players: [Player; 2],
    is_graded: bool,
    hold: Hold,
    /// Counts changes, so that late answers from the worker can be told from current ones.
    revision: u32,
    attention: Attention,
    /// A move that waits for its puzzle to be dealt.
    waiting_move: Option<String>,
    hint: Option<Hint>,
    /// How many hints this position has had.
    hints_given: u32,
    study: Option<String>,
    notice: Option<String>,
    happenings: Vec<Happening>,
}

impl Table {
    pub fn new(setup: Setup, players: [Player; 2], chance: u64) -> Result<Self> {
        Ok(Self {
            session: setup.begin(chance)?,
            attention: Attention {
                may_help: true,
                was_helped: !setup.is_fresh(),
                ..Attention::default()
            },
            setup,
            players,
            is_graded: false,
            hold: Hold::None,
            revision: 0,

            waiting_move: None,
            hint: None,
            hints_given: 0,
            study: None,
            notice: None,
            happenings: vec![Happening::Changed],
        })
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn attention(&self) -> &Attention {
        &self.attention
    }

    pub fn restrict(&mut self, may_help: bool, is_graded: bool) {
        (self.attention.may_help, self.is_graded) = (may_help, is_graded);
        if !may_help && self.hint.is_some() {
            self.cancel_draft();
        }
    }

    /// A graded game takes nothing back, but for pencil marks in a puzzle that is still open.
    pub fn may_take_back(&self) -> bool {
        !self.is_graded || self.session.game().info.is_erasable && self.session.to_move().is_some()
    }

    /// The move that stops the game and lets the score stand. Whoever leads could win by it, so
    /// in a graded game it resigns instead.
    pub fn early_end(&self) -> Option<&'static str> {
        self.session.game().info.early_end.filter(|_| !self.is_graded)
    }

    /// Whether this puzzle was dealt afresh and has been played with no help and no undo.
    pub fn is_unaided(&self) -> bool {
        !self.attention.was_helped
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    /// The side at the bottom of the board: the one that is wanted, or else a person's.
    pub fn bottom(&self, wanted: Option<Side>) -> Side {
        let person = Side::BOTH.into_iter().find(|&side| self.player(side) == Player::Human);
        wanted.or(person).unwrap_or_default()
    }

    pub fn scene(&self, bottom: Option<Side>) -> Scene {
        let attention = Attention {
            inviting: self.person_to_move(),
            may_reveal: self.session.to_move().is_none() && self.attention.may_help,
            bottom: self.bottom(bottom),
            ..self.attention.clone()
        };
        self.session.position().scene(&attention, self.hint.as_ref(), self.study.as_deref())
    }

    pub fn point_at(&mut self, target: Option<String>) {
        self.attention.pointed = target;
    }

    pub fn move_cursor(&mut self, target: &str) {
        self.attention.cursor = Some(target.into());
    }

    /// Takes a person's input. A refusal goes to the status line.
    pub fn input(&mut self, input: Input) {
        if let Err(refusal) = self.try_input(input) {
            self.tell(refusal.to_string());
            self.happenings.push(Happening::Sound(Cue::Refusal));
        }
        if matches!(input, Input::Drag { .. }) {
            // The person has already carried the piece there.
            self.happenings.retain(|happening| *happening != Happening::Animate);
        }
    }

    fn try_input(&mut self, input: Input) -> Result<()> {
        self.notice = None;
        if let Input::Press(target) | Input::Alternate(target) = input {
            self.move_cursor(target);
        }
        if !self.person_to_move() {
            let reason =
                if self.session.to_move().is_some() { "Not your turn" } else { "The game is over" };
            refuse!("{reason}. {}", self.standing());
        }
        match self.session.position().respond(&mut self.attention, input)? {
            Some(chosen) if self.session.must_prepare_for(&chosen) => {
                self.changed();
                self.waiting_move = Some(chosen);
                Ok(())
            }
            Some(chosen) => self.play(&chosen),
            None => Ok(()),
        }
    }

    pub fn cancel_draft(&mut self) {
        self.attention.draft.clear();
        (self.notice, self.hint) = (None, None);
    }

    /// Puts a sentence in the status line until something else happens.
    pub fn tell(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    pub fn drop_notice(&mut self) {
        self.notice = None;
    }

    pub fn play(&mut self, text: &str) -> Result<()> {
        self.check_mover(text)?;
        let text = if self.is_graded && self.session.would_end_early(text) { RESIGN } else { text };
        self.session.play(text)?;
        self.moved();
        Ok(())
    }

    fn moved(&mut self) {
        self.hold = if self.hold == Hold::Stepping { Hold::Paused } else { Hold::None };
        self.changed();
        self.happenings
            .extend([Happening::Moved(self.session.steps().len()), Happening::Sound(self.cue())]);
        if self.session.outcome().is_none_or(|outcome| outcome.reason == Reason::Rules) {
            self.happenings.push(Happening::Animate);
        }
    }

    /// Ends the game early where the rules allow it, and otherwise resigns.
    pub fn give_up(&mut self) -> Result<()> {
        match self.session.to_move().map(|side| self.player(side)) {
            Some(Player::Remote) => self.play(CONCEDE),
            _ => self.play(self.early_end().unwrap_or(RESIGN)),
        }
    }

    /// Undo and redo stop at a person's turns, or at every turn if only computers play.
    fn stops_at(&self, side: Side) -> bool {
        self.player(side) == Player::Human || self.player(side.opponent()) != Player::Human
    }

    pub fn can_undo(&self) -> bool {
        self.may_take_back() && self.session.previous_turn(&|side| self.stops_at(side)).is_some()
    }

    pub fn can_step_back(&self) -> bool {
        self.may_take_back() && self.session.previous_turn(&|_| true).is_some()
    }

    pub fn can_redo(&self) -> bool {
        let holds_computer = self.hold == Hold::Paused
            && self.session.to_move().is_some_and(|side| self.player(side) != Player::Human);
        holds_computer || self.session.steps().len() < self.session.line().len()
    }

    pub fn undo(&mut self) {
        if let Some(count) = self.session.previous_turn(&|side| self.stops_at(side)) {
            self.seek(count);
        }
    }

    pub fn redo(&mut self) {
        if let Some(count) = self.session.next_turn(&|side| self.stops_at(side)) {
            self.seek(count);
        } else if self.hold == Hold::Paused {
            self.go_on();
        }
    }

    /// Goes one move forwards or back, whoever made it.
    pub fn step(&mut self, forwards: bool) {
        let turn = if forwards { Session::next_turn } else { Session::previous_turn };
        if let Some(count) = turn(&self.session, &|_| true) {
            self.seek(count);
        }
    }

    /// Shows the game after `count` moves.
    pub fn seek(&mut self, count: usize) {
        if count < self.session.steps().len() && !self.may_take_back() {
            return;
        }
        if count > self.session.steps().len() {
            self.happenings.push(Happening::Animate);
        }
        self.session.seek(count);
        self.attention.was_helped = true;
        self.changed();
    }

    /// Begins again from what the page now asks for.
    pub fn restart(&mut self, setup: Setup, chance: u64) -> Result<()> {
        let session = setup.begin(chance)?;
        self.setup = setup;
        self.open(session, chance);
        self.attention.was_helped = !self.setup.is_fresh();
        Ok(())
    }

    /// Another game like the one on the board, with `options`. It begins from the page's own
    /// position if that belongs with them and leaves something to play.
    pub fn new_game(&mut self, options: Options, chance: u64) -> Result<()> {
        let game = self.session.game();
        let is_as_set_up = match game.info.id == self.setup.game.info.id {
            true => options == self.setup.options,
            // A record of another game was only a visitor.
            false => options == *self.session.options(),
        };
        let session = match is_as_set_up.then(|| self.setup.begin(chance)).transpose()? {
            Some(session) if session.to_move().is_some() => session,
            _ => Setup { seed: self.setup.seed, ..Setup::usual(game, options) }.begin(chance)?,
        };
        self.open(session, chance);
        self.attention.was_helped =
            self.setup.seed.is_some() || is_as_set_up && !self.setup.is_fresh();
        Ok(())
    }

    /// Puts another game on the board.
    pub fn open(&mut self, session: Session, chance: u64) {
        if session.game().info.id != self.session.game().info.id {
            (self.attention.modes, self.attention.cursor) = (Vec::new(), None);
        }
        (self.session, self.hold) = (session, Hold::None);
        self.session.seed = self.setup.seed.unwrap_or(chance);
        self.attention.was_helped = true;
        self.happenings.push(Happening::Opened);
        self.changed();
    }

    fn changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        (self.waiting_move, self.hints_given, self.study) = (None, 0, None);
        self.cancel_draft();
        self.happenings.push(Happening::Changed);
    }
}
