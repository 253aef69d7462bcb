//! How the position on the board came about, since the person last had a choice.

use crate::contracts::text::count;
use crate::play::{LiveGame, Session};

/// More moves than this, played or taken back at once, are only counted.
const MOST_MOVES_NAMED: usize = 4;

#[derive(Clone)]
pub struct Sentence {
    pub text: String,
    /// If not, it tells the ear what the board shows the eye.
    pub is_seen: bool,
}

pub fn add(sentences: &mut Vec<Sentence>, text: Option<String>, is_seen: bool) {
    sentences.extend(text.filter(|text| !text.is_empty()).map(|text| Sentence { text, is_seen }));
}

#[derive(Default)]
pub struct Story {
    pub sentences: Vec<Sentence>,
    /// Whether the person is waiting for the other side.
    pub awaits_reply: bool,
    revision: Option<u32>,
    moves: Vec<String>,
}

impl Story {
    /// Catches up with the table. If that is news, returns how many sentences are old.
    /// `opening` is what to say first if another game has been put on the board.
    pub fn follow(&mut self, table: &LiveGame, opening: Option<&str>) -> Option<usize> {
        if self.revision.replace(table.revision()) == Some(table.revision()) {
            return None;
        }
        let former = std::mem::replace(&mut self.moves, table.session().moves());
        let is_waiting =
            table.is_preparing() || table.only_person().is_some() && !table.person_to_move();
        let was_waiting = std::mem::replace(&mut self.awaits_reply, is_waiting);
        let narration = table.narration();
        let is_told = |text: &String| self.sentences.iter().any(|told| told.text == *text);
        if opening.is_none()
            && former == self.moves
            && narration.as_ref().is_none_or(|narration| is_told(&narration.text))
        {
            return None;
        }

        if was_waiting && opening.is_none() && self.moves.starts_with(&former) {
            // A reply may come before the person's own move has been spoken, so that stays.
            self.sentences.iter_mut().for_each(|sentence| sentence.is_seen = false);
        } else {
            self.sentences.clear();
        }
        let old = self.sentences.len();
        let prelude = opening.map(String::from).or_else(|| self.leap(&former, table.session()));
        add(&mut self.sentences, prelude, false);
        if let Some(narration) = narration {
            add(&mut self.sentences, Some(narration.text), true);
            add(&mut self.sentences, Some(narration.detail), false);
        }
        Some(old)
    }

    /// The moves since `former` that a narration leaves out: undone, or played before the last.
    fn leap(&self, former: &[String], session: &Session) -> Option<String> {
        let line = session.line().iter().map(|step| &step.text);
        if !line.take(former.len()).eq(former) {
            return None;
        }
        if let Some(undone @ [_, ..]) = former.get(self.moves.len()..) {
            let sequel = if self.moves.is_empty() { "" } else { " Before that:" };
            return Some(format!("Took back {}.{sequel}", name(undone)));
        }
        let last_chosen = session.steps().iter().rposition(|step| !step.forced)?;
        let untold = self.moves.get(former.len()..last_chosen).filter(|moves| !moves.is_empty())?;
        Some(format!("Played {}. Then:", name(untold)))
    }
}

fn name(moves: &[String]) -> String {
    match moves.len() {
        ..=MOST_MOVES_NAMED => moves.join("; "),
        many => count(many as u32, "move"),
    }
}
