//! The board's side of a game against someone elsewhere. `www/online` does the talking.

use super::Controller;
use crate::board::action::Following;
use crate::board::effect::{Effect, OnlineRequest};
use crate::board::mode::{Mode, Online};
use crate::contracts::{Result, Side, refuse};
use crate::play::{Bookmark, Session};

impl Controller {
    /// The side that whoever invites would keep.
    pub fn inviters_side(&self) -> Result<Side> {
        self.mode.check_shareable()?;
        check_seats(self.session())?;
        let Some(mover) = self.session().to_move() else { refuse!("invite-after-end") };
        Ok(self.game.only_person().unwrap_or(mover))
    }

    pub(super) fn ask(&mut self, request: OnlineRequest) {
        self.effects.push(Effect::Online { request });
    }

    pub(super) fn sync(&self) -> Option<Effect> {
        Some(Effect::Sync { unsent: self.mode.online()?.unsent_move(self.session()) })
    }

    pub(super) fn go_online(&mut self, side: Option<Side>, names: Vec<String>) -> Result<()> {
        self.mode.check_shareable()?;
        let agreed_moves = self.mode.online().and_then(|online| online.agreed_moves);
        if self.mode.online().is_none() {
            self.game.settle_here();
        }
        self.mode = Mode::Online(Online { side, names, agreed_moves });
        Ok(())
    }

    pub(super) fn go_offline(&mut self) {
        if self.mode.online().is_some() {
            self.mode = Mode::offline(self.attributes.graded);
            self.reseat();
            self.spare_save();
        }
    }

    /// Goes offline of the board's own accord, and tells the other end.
    pub(super) fn leave_online(&mut self) {
        if self.mode.online().is_some() {
            self.ask(OnlineRequest::Leave);
            self.go_offline();
        }
    }

    pub(super) fn follow(&mut self, text: &str, following: Following) -> Result<()> {
        let theirs = if text.starts_with("boardlet") {
            Session::from_record(text)?
        } else {
            Bookmark::read(text)?.session
        };
        check_seats(&theirs)?;
        // News may still arrive from a game that the board has just left.
        let Mode::Online(online) = &mut self.mode else { return Ok(()) };
        online.agreed_moves = Some(theirs.steps().len());

        let revision = self.game.revision();
        if following != Following::Jump && theirs.continues(self.session()) {
            self.game.catch_up(&theirs)?;
        } else if following != Following::KeepLead || !self.session().continues(&theirs) {
            self.open(theirs, 0);
        }
        // A change is synced in any case. Without one, a move may still be waiting its turn.
        if self.game.revision() == revision {
            self.effects.extend(self.sync());
        }
        Ok(())
    }
}

fn check_seats(session: &Session) -> Result<()> {
    if session.game().info.is_puzzle() {
        refuse!("puzzle-has-no-opponent");
    }
    Ok(())
}
