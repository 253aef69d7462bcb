//! The move list. Each move is a button that shows the game as it stood then.

use web_sys::HtmlElement;

use crate::contracts::Side;
use crate::play::Session;
use crate::web::dom::Dom;

pub struct Moves {
    page: HtmlElement,
    list: HtmlElement,
    shown: Vec<(String, HtmlElement)>,
    /// The button that Tab stops at, with the number of moves played when it was chosen.
    current: Option<(usize, HtmlElement)>,
}

impl Moves {
    pub fn new(page: HtmlElement) -> Self {
        Self { list: page.find(".moves"), page, shown: Vec::new(), current: None }
    }

    pub fn render(&mut self, session: &Session) {
        let had_focus = self.list.holds_focus();
        self.list_line(session);
        self.page.find(".quiet").flag("hidden", !self.shown.is_empty());
        self.list.flag("hidden", self.shown.is_empty());

        let played = session.steps().len();
        let current =
            self.shown.get(played.saturating_sub(1)).map(|(_, item)| (played, item.find("button")));
        if current == self.current {
            return;
        }
        if let Some((_, former)) = std::mem::replace(&mut self.current, current) {
            former.set("tabindex", "-1");
            former.set("aria-current", "false");
        }
        if let Some((_, button)) = &self.current {
            button.set("tabindex", "0");
            button.set("aria-current", if played > 0 { "step" } else { "false" });
            self.scroll_to(button);
            if had_focus {
                button.take_focus();
            }
        }
    }

    fn list_line(&mut self, session: &Session) {
        let (line, info) = (session.line(), session.game().info);
        let label = |index: usize| {
            format!("{}. {} {}", index + 1, info.side_name(line[index].side), line[index].text)
        };
        let kept = (0..self.shown.len().min(line.len()))
            .take_while(|&index| self.shown[index].0 == label(index))
            .count();
        self.shown.drain(kept..).for_each(|(_, item)| item.remove());

        for (index, step) in line.iter().enumerate().skip(kept) {
            let item = self.list.add("li", if step.side == Side::Second { "second" } else { "" });
            let button = item.add("button", "");
            button.add_text("span", "number", &format!("{}.", index + 1));
            let side = if info.is_puzzle() { "" } else { info.side_name(step.side) };
            button.add_text("span", "unseen", &format!(" {side} "));
            button.add_text("span", "", &step.text);
            button.set("data-seek", &(index + 1).to_string());
            button.set("tabindex", "-1");
            self.shown.push((label(index), item));
        }
    }

    /// `scrollIntoView` would scroll the page too.
    fn scroll_to(&self, button: &HtmlElement) {
        let across = button.offset_left() + (button.offset_width() - self.list.client_width()) / 2;
        let down = button.offset_top() + (button.offset_height() - self.list.client_height()) / 2;
        self.list.scroll_to_with_x_and_y(across.into(), down.into());
    }
}
