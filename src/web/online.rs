//! The board's side of a game against someone elsewhere. `www/online` does the talking.

use super::app::{App, Message, chance};
use super::panels::Panel;
use crate::contracts::{Result, Side, refuse};
use crate::play::{Bookmark, Session};

pub struct Online {
    /// `None` for someone who watches.
    pub side: Option<Side>,
    pub names: Vec<String>,
}

impl App {
    /// Whether the game is not this visitor's to replace or rearrange.
    pub fn is_locked(&self) -> bool {
        self.attributes.graded || self.online.is_some()
    }

    /// While an online game runs there are no hints, and nothing is taken back without consent.
    pub fn is_contested(&self) -> bool {
        let session = self.table.session();
        let is_at_end = session.steps().len() == session.line().len();
        self.online.is_some() && is_at_end && session.to_move().is_some()
    }

    pub fn allows_hints(&self) -> bool {
        self.attributes.hints && !self.is_contested()
    }

    pub fn restrict(&mut self) {
        self.table.restrict(self.allows_hints(), self.attributes.graded || self.is_contested());
    }

    pub fn check_ungraded(&self) -> Result<()> {
        if self.attributes.graded {
            refuse!("This game is graded, so it cannot be played online.");
        }
        Ok(())
    }

    /// The side that whoever invites would keep.
    pub fn hosts_side(&self) -> Result<Side> {
        self.check_ungraded()?;
        if self.table.session().game().info.is_puzzle() {
            refuse!("A puzzle has no seat for an opponent.");
        }
        let Some(mover) = self.table.session().to_move() else {
            refuse!("This game is over. Start a new one, and then invite.");
        };
        Ok(self.table.only_person().unwrap_or(mover))
    }

    pub fn set_online(&mut self, online: Option<Online>) {
        match (&self.online, &online) {
            (None, None) => return,
            (None, Some(_)) => {
                self.table.settle_here();
                self.set_aside = None;
            }
            (Some(_), _) => {}
        }
        self.online = online;
        for side in Side::BOTH {
            self.reseat(side);
        }
        self.spare_save();
    }

    /// Passes a wish on to the opponent's end. False if there is none.
    pub fn ask_online(&mut self, wish: &'static str) -> bool {
        self.messages.extend(self.online.as_ref().map(|_| Message::Online(wish)));
        self.online.is_some()
    }

    pub fn leave_online(&mut self) {
        self.ask_online("leave");
        self.set_online(None);
    }

    pub fn toggle_online(&mut self) {
        let is_open = self.open_panel() == Some(Panel::Online);
        self.panel = Some(Panel::Online).filter(|_| !is_open);
        if self.online.is_none() {
            self.messages.push(Message::Online("invite"));
        }
    }

    /// Brings the board to a record or a link's bookmark, and returns how many moves that has.
    /// With `keeps_lead`, moves that were made here and go beyond it stay. With `plays_on`, moves
    /// that the board lacks are played, with their sounds and events.
    pub fn follow(&mut self, text: &str, keeps_lead: bool, plays_on: bool) -> Result<usize> {
        let wanted = match text.starts_with("boardlet") {
            true => Session::from_record(text)?,
            false => Bookmark::read(text)?.session,
        };
        let count = wanted.steps().len();
        if wanted.game().info.is_puzzle() {
            refuse!("A puzzle has no seat for an opponent.");
        } else if plays_on && self.online.is_some() && wanted.continues(self.table.session()) {
            self.table.catch_up(&wanted)?;
        } else if !(keeps_lead && self.table.session().continues(&wanted)) {
            self.table.open(wanted, chance());
        }
        Ok(count)
    }
}
