//! Who sits at each side: the page's bot, else whoever was chosen, else whoever the attributes name.

use super::app::App;
use crate::contracts::{Result, Side, refuse};
use crate::play::Player;

impl App {
    pub fn reseat(&mut self, side: Side) {
        let index = side.index();
        let named = self.chosen_players[index].unwrap_or(self.attributes.players[index]);
        let player = match &self.online {
            Some(online) if online.side == Some(side) => Player::Human,
            Some(_) => Player::Remote,
            None if self.has_bot[index] => Player::Bot,
            None => named,
        };
        self.table.seat(side, player);
    }

    pub fn choose_player(&mut self, side: Side, player: Player) {
        (self.chosen_players[side.index()], self.has_bot[side.index()]) = (Some(player), false);
        self.reseat(side);
    }

    /// A bot that takes another's seat is asked afresh.
    pub fn seat_bot(&mut self, side: &str, has_bot: bool) -> Result<()> {
        let Some(side) = Side::named(side) else { refuse!("The side must be first or second.") };
        self.check_teaching()?;
        self.table.seat(side, Player::Human);
        self.has_bot[side.index()] = has_bot;
        self.reseat(side);
        Ok(())
    }

    /// Analysis, review, the explorer and bots all go with the hints.
    pub fn check_teaching(&self) -> Result<()> {
        let info = self.table.session().game().info;
        if !self.allows_hints() {
            refuse!("Hints are off for this board.");
        } else if info.is_puzzle() {
            refuse!("That is for games of two players, and {} is a puzzle.", info.title);
        }
        Ok(())
    }

    /// Gives the person the side to move. If the computer had it, they change places.
    pub fn try_again(&mut self) {
        self.leave_online();
        let Some(side) = self.table.session().to_move() else { return };
        let [mover, other] = [side, side.opponent()].map(|side| self.table.player(side));
        if mover != Player::Human {
            self.choose_player(side, Player::Human);
            if other == Player::Human && mover != Player::Bot {
                self.choose_player(side.opponent(), mover);
            }
        }
        self.panel = None;
    }
}
