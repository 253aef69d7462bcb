//! The status line, as the eye and the ear each need it.
//!
//! Each sentence is an element, and a screen reader speaks those that are added. So what stays is
//! not repeated, and what is put there afresh is spoken even if the words are the same.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::HtmlElement;

use super::story::{Sentence, Story, add};
use crate::contracts::Tool;
use crate::play::{LiveGame, score_line};
use crate::web::action::{Action, Dispatch};
use crate::web::dom::Dom;

/// What the person has just done, where the table alone would not tell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deed {
    Press,
    Key,
    NewGame,
    OpenGame,
}

pub struct Status {
    element: HtmlElement,
    said: HtmlElement,
    shown: Vec<(String, HtmlElement)>,
    story: Story,
    deed: Rc<Cell<Option<Deed>>>,
    /// Whether each tool was on when last shown.
    switches: Vec<Option<bool>>,
    /// Some screen readers skip words that they have just spoken, unless a space sets them apart.
    is_padded: bool,
}

impl Status {
    pub fn new(element: HtmlElement) -> Self {
        Self {
            said: element.find(".said"),
            element,
            shown: Vec::new(),
            story: Story::default(),
            deed: Rc::default(),
            switches: Vec::new(),
            is_padded: false,
        }
    }

    /// Passes actions on to `dispatch`, and notes those that must not go unanswered.
    pub fn overhear(&self, dispatch: &Dispatch) -> Dispatch {
        let (deed, dispatch) = (self.deed.clone(), dispatch.clone());
        Rc::new(move |action| {
            deed.set(match action {
                Action::Press(_) | Action::Alternate(_) | Action::Tool(_) => Some(Deed::Press),
                Action::Key(_) => Some(Deed::Key),
                Action::NewGame => Some(Deed::NewGame),
                Action::Restore | Action::Load(_) | Action::ChooseGame(_) => Some(Deed::OpenGame),
                _ => None,
            });
            dispatch(action);
        })
    }

    pub fn render(&mut self, table: &LiveGame, tools: &[Tool]) {
        let deed = self.deed.take();
        let opening = match deed {
            Some(Deed::NewGame) => Some("New game."),
            Some(Deed::OpenGame) => Some("Game opened."),
            _ => None,
        };
        if let Some(old) = self.story.follow(table, opening) {
            self.keep_first(old);
        }
        // A refusal is spoken for each press that earns it.
        if deed.is_some() && table.notice().is_some() {
            self.keep_first(0);
            self.is_padded ^= true;
        }

        let mut sentences = self.sentences(table);
        // A switch that is pressed speaks for itself, but not one that is turned by its key.
        for (tool, &before) in tools.iter().zip(&self.switches) {
            if deed == Some(Deed::Key) && tool.is_on != before {
                let state = if tool.is_on == Some(true) { "on" } else { "off" };
                add(&mut sentences, Some(format!("{} {state}.", tool.label)), false);
            }
        }
        self.switches = tools.iter().map(|tool| tool.is_on).collect();
        let verdict = table.session().outcome().map(|_| table.standing());
        self.show(&sentences, verdict.as_ref());
    }

    /// Words that have to be scrolled get a stop for Tab. Call it once all is laid out.
    pub fn offer_scrolling(&self) {
        if self.element.scroll_height() > self.element.client_height() + 1 {
            self.element.set("tabindex", "0");
        } else if !self.element.holds_focus() {
            self.element.flag("tabindex", false);
        }
    }

    fn sentences(&self, table: &LiveGame) -> Vec<Sentence> {
        if let Some(notice) = table.notice() {
            let padding = if self.is_padded { "\u{a0}" } else { "" };
            return vec![Sentence { text: format!("{notice}{padding}"), is_seen: true }];
        }
        let (session, mut sentences) = (table.session(), self.story.sentences.clone());
        // Beside Play again there is room for the result alone. The board marks the last move.
        if session.outcome().is_some() && !session.game().info.is_puzzle() {
            sentences.iter_mut().for_each(|sentence| sentence.is_seen = false);
        }
        let score =
            score_line(session).filter(|_| session.to_move().is_some() && !self.story.awaits_reply);
        add(&mut sentences, Some(table.standing()), true);
        add(&mut sentences, score.map(|score| score + "."), false);
        add(&mut sentences, table.remark(), true);
        sentences
    }

    fn keep_first(&mut self, count: usize) {
        self.shown.drain(count.min(self.shown.len())..).for_each(|(_, element)| element.remove());
    }

    fn show(&mut self, sentences: &[Sentence], verdict: Option<&String>) {
        let pairs = self.shown.iter().zip(sentences);
        self.keep_first(pairs.take_while(|((text, _), wanted)| *text == wanted.text).count());
        for (index, Sentence { text, is_seen }) in sentences.iter().enumerate() {
            if index == self.shown.len() {
                let element = self.said.add_text("span", "", &format!("{text} "));
                self.shown.push((text.clone(), element));
            }
            let seen = if verdict == Some(text) { "verdict" } else { "" };
            self.shown[index].1.set("class", if *is_seen { seen } else { "unseen" });
        }
    }
}
