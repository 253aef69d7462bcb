//! Who plays each side, and holding back the computer.

use super::Table;
use crate::game::Side;
use crate::play::Player;

/// Whether the computer may move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hold {
    None,
    /// Until any move is made, or someone lets it go on.
    Paused,
    /// It makes one move, and is then paused.
    Stepping,
}

impl Table {
    pub fn player(&self, side: Side) -> Player {
        if self.session.game().info.is_puzzle() {
            Player::Human
        } else {
            self.players[side.index()].or_stand_in(self.session.game())
        }
    }

    pub fn seat(&mut self, side: Side, player: Player) {
        if std::mem::replace(&mut self.players[side.index()], player) == player {
            return;
        }
        if self.session.to_move() == Some(side) && player != Player::Human {
            self.session.drop_future();
            self.hold = Hold::None;
        }
        self.changed();
    }

    pub fn person_to_move(&self) -> bool {
        let is_person = |side| self.player(side) == Player::Human;
        self.session.to_move().is_some_and(is_person) && !self.is_preparing()
    }

    /// The computer waits while someone looks at an earlier position.
    pub fn computer_to_move(&self) -> bool {
        let is_computer = |side| self.player(side) != Player::Human;
        self.session.to_move().is_some_and(is_computer) && !self.can_redo()
    }

    pub fn bot_to_move(&self) -> bool {
        self.session.to_move().is_some_and(|side| self.player(side) == Player::Bot)
    }

    /// Whether no person plays.
    pub fn is_watched(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.player(side) != Player::Human)
    }

    pub fn pause(&mut self) {
        self.hold = Hold::Paused;
        self.changed();
    }

    /// Lets the computer play on from the end of the game.
    pub fn go_on(&mut self) {
        self.hold = Hold::None;
        self.session.seek(usize::MAX);
        self.changed();
    }

    /// Shows the next move of the game, or has the computer make one.
    pub fn step_once(&mut self) {
        if self.session.steps().len() < self.session.line().len() {
            self.hold = Hold::Paused;
            self.step(true);
        } else if std::mem::replace(&mut self.hold, Hold::Stepping) == Hold::Paused {
            self.changed();
        }
    }
}
