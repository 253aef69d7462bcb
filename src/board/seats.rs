use super::attributes::Attributes;
use super::mode::Mode;
use crate::contracts::Side;
use crate::play::Player;

/// Who takes the place of the players that the attributes name.
#[derive(Default)]
pub struct Seats {
    /// Picked in the settings, or brought by a link or a save.
    pub chosen: [Option<Player>; 2],
    has_bot: [bool; 2],
}

impl Seats {
    pub fn player(&self, side: Side, attributes: &Attributes, mode: &Mode) -> Player {
        let index = side.index();
        match mode.online() {
            Some(online) if online.side == Some(side) => Player::Human,
            Some(_) => Player::Remote,
            None if self.has_bot[index] => Player::Bot,
            None => self.chosen[index].unwrap_or(attributes.players[index]),
        }
    }

    pub fn choose(&mut self, side: Side, player: Player) {
        self.chosen[side.index()] = Some(player);
        self.set_bot(side, false);
    }

    pub fn set_bot(&mut self, side: Side, has_bot: bool) {
        self.has_bot[side.index()] = has_bot;
    }

    /// The page takes a seat back by naming another player for it, or by setting another task.
    pub fn follow(&mut self, former: &Attributes, now: &Attributes, restarts: bool) {
        for index in 0..2 {
            let is_renamed = now.players[index] != former.players[index];
            if restarts || is_renamed || now.graded && !former.graded {
                self.chosen[index] = None;
            }
            if is_renamed || !now.hints {
                self.has_bot[index] = false;
            }
        }
    }
}
