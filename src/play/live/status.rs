//! The sentences that say how a game stands.

use super::LiveGame;
use crate::contracts::{Narration, Pending, Reason, Side, Sound, Verdict};
use crate::play::{Player, Session};

/// Who won and by how much; `None` while the game runs.
pub fn verdict(session: &Session) -> Option<String> {
    let (outcome, info) = (session.outcome()?, session.game().info);
    let score = session.position().score();
    Some(match (outcome.verdict.winner(), score) {
        (Some(winner), _) if outcome.reason.is_concession() => {
            format!(
                "{} {}. {} wins.",
                info.side_name(winner.opponent()),
                if outcome.reason == Reason::Forfeit { "forfeits" } else { "resigned" },
                info.side_name(winner)
            )
        }
        (Some(winner), Some(score)) => {
            let (won, lost) = (score[winner.index()], score[winner.opponent().index()]);
            format!("{} wins by {}, {won} to {lost}.", info.side_name(winner), won.abs_diff(lost))
        }
        (Some(winner), None) => format!("{} wins.", info.side_name(winner)),
        (None, Some([each, _])) => format!("It's a tie, {each} each."),
        (None, None) if outcome.verdict == Verdict::Solved => "Solved!".into(),
        (None, None) if outcome.verdict == Verdict::Failed => "Not solved.".into(),
        (None, None) => "It's a draw.".into(),
    })
}

/// `Score: X 6, O 4`, where a game has a score.
pub fn score_line(session: &Session) -> Option<String> {
    let (info, score) = (session.game().info, session.position().score()?);
    let [first, second] =
        Side::BOTH.map(|side| format!("{} {}", info.side_name(side), score[side.index()]));
    Some(format!("Score: {first}, {second}"))
}

impl LiveGame {
    /// The status line: what just happened, and what comes next.
    pub fn status(&self) -> String {
        if let Some(notice) = self.notice() {
            return notice.into();
        }
        let sentences = [
            self.narration().map(|narration| narration.text),
            Some(self.standing()).filter(|text| !text.is_empty()),
            self.remark(),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn narration(&self) -> Option<Narration> {
        self.session().position().narration().filter(|_| !self.is_conceded())
    }

    pub fn remark(&self) -> Option<String> {
        let remark = self.session().position().remark(self.ui());
        remark.filter(|_| !self.is_conceded() && !self.is_preparing())
    }

    fn is_conceded(&self) -> bool {
        self.session().outcome().is_some_and(|outcome| outcome.reason.is_concession())
    }

    /// Whose turn it is, or who won.
    pub fn standing(&self) -> String {
        let Some(side) = self.session().to_move() else {
            return verdict(self.session()).unwrap_or_default();
        };
        let name = self.session().game().info.side_name(side);
        if self.is_preparing() {
            let is_guess = self.session().pending() == Some(Pending::ComputersMove);
            if is_guess { "Thinking…" } else { "Making a puzzle…" }.into()
        } else if self.session().game().info.is_puzzle() {
            String::new()
        } else if self.computer_to_move() {
            format!("{name} is thinking…")
        } else if self.player(side) == Player::Remote {
            format!("Waiting for {name}.")
        } else if self.is_watched() {
            format!("Paused. {name} is next.")
        } else if self.player(side) != Player::Human {
            format!("{name} is next. Redo goes on.")
        } else if self.only_person() == Some(side) {
            format!("Your turn, {name}.")
        } else {
            format!("{name} to move.")
        }
    }

    /// Who sits at a side, in a word or two.
    pub fn seat_name(&self, side: Side) -> String {
        match self.player(side) {
            Player::Human if self.only_person() == Some(side) => "You".into(),
            Player::Human => format!("Player {}", side.index() + 1),
            player => player.short_title(),
        }
    }

    /// The sound of the last move.
    pub(super) fn sound(&self) -> Sound {
        let Some(outcome) = self.session().outcome() else {
            return self
                .session()
                .position()
                .narration()
                .map_or(Sound::Move, |narration| narration.sound);
        };
        match (outcome.verdict, self.only_person()) {
            (Verdict::Draw, _) => Sound::Draw,
            (Verdict::Failed, _) => Sound::Loss,
            (verdict, Some(person)) if verdict.winner() == Some(person.opponent()) => Sound::Loss,
            _ => Sound::Win,
        }
    }
}
