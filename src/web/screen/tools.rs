//! A game's own buttons, such as a keypad.

use web_sys::HtmlElement;

use crate::contracts::Tool;
use crate::web::dom::Dom;

pub struct Tools {
    element: HtmlElement,
    shown: Option<(Vec<Tool>, bool)>,
}

impl Tools {
    pub fn new(element: HtmlElement) -> Self {
        Self { element, shown: None }
    }

    pub fn rows(tools: &[Tool]) -> Vec<&[Tool]> {
        tools.chunk_by(|tool, next| tool.row == next.row).collect()
    }

    /// Buttons are refilled rather than replaced, so that the one in use keeps the focus.
    pub fn render(&mut self, tools: &[Tool], dark: bool) {
        if self.shown.as_ref().is_some_and(|shown| shown.0 == tools && shown.1 == dark) {
            return;
        }
        self.shown = Some((tools.to_vec(), dark));
        self.element.flag("hidden", tools.is_empty());
        let rows = Self::rows(tools);
        let elements = self.element.fill(rows.len(), &|tools| _ = tools.add("div", "tool-row"));
        for (element, row) in elements.iter().zip(rows) {
            let buttons = element.fill(row.len(), &|row| {
                let button = row.add("button", "tool");
                button.set("part", "button tool");
                button.set_inner_html(
                    r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path/></svg><span></span>"#,
                );
            });
            buttons.iter().zip(row).for_each(|(button, tool)| describe(button, tool, dark));
        }
    }
}

fn describe(button: &HtmlElement, tool: &Tool, dark: bool) {
    button.set("data-tool", &tool.name);
    button.set("aria-label", &tool.label);
    button.set("title", &tool.label);
    button.set_truth("aria-disabled", !tool.is_enabled);
    match tool.is_on {
        Some(is_on) => button.set_truth("aria-pressed", is_on),
        None => button.flag("aria-pressed", false),
    }
    button.flag("data-icon", tool.icon.is_some());
    button.flag("data-peg", tool.inks.is_some());
    button.flag("data-word", tool.text.chars().count() > 2);
    button.find("path").set("d", tool.icon.unwrap_or_default());
    button.find("span").set_text(&tool.text);
    for (property, ink) in ["--face", "--on-face"].into_iter().zip(tool.inks.into_iter().flatten())
    {
        button.set_style(property, &ink.css(dark));
    }
}
