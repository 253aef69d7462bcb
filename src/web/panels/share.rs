//! The game as a link and as text to copy, and the list of games in a loaded file.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDocument, HtmlElement, HtmlInputElement};

use crate::contracts::Export;
use crate::contracts::text::count;
use crate::play::Imported;
use crate::web::app::App;
use crate::web::dom::Dom;
use crate::web::host::Host;
use crate::web::loading::LoadedGames;

pub struct Share {
    page: HtmlElement,
    shown_revision: Option<u32>,
    shown_edition: Option<u32>,
}

impl Share {
    pub fn new(page: HtmlElement) -> Self {
        Self { page, shown_revision: None, shown_edition: None }
    }

    pub fn render(&mut self, app: &App, host: &Host) {
        if self.shown_revision.replace(app.table.revision()) != Some(app.table.revision()) {
            let link = app
                .link(host)
                .filter(|_| !app.attributes.graded)
                .map(|text| Export { format: "link", text });
            self.render_exports(
                &link.into_iter().chain(app.table.session().exports()).collect::<Vec<_>>(),
            );
        }
        self.render_loaded_games(&app.loaded);
        self.page.find(".opening").flag("hidden", app.is_locked());
    }

    /// Rows are refilled rather than replaced, so that the computer's move takes nobody's focus.
    fn render_exports(&self, exports: &[Export]) {
        let rows = self.page.find(".exports").fill(exports.len(), &add_row);
        for (row, export) in rows.iter().zip(exports) {
            row.find("label").set_text(export.format);
            row.find("textarea").set_value(&export.text);
            row.find(".verb").set_text("Copy");
            row.find(".unseen").set_text(&format!(" {}", export.format));
        }
    }

    fn render_loaded_games(&mut self, loaded: &LoadedGames) {
        self.page.find(".library").flag("hidden", loaded.games.len() < 2);
        let select = self.page.find(".library select");
        if self.shown_edition.replace(loaded.edition) != Some(loaded.edition) {
            select.clear();
            let prompt = select.add_text("option", "", "Choose a game");
            prompt.set("value", "");
            for (index, game) in loaded.games.iter().enumerate() {
                select
                    .add_text("option", "", &describe(index + 1, game))
                    .set("value", &index.to_string());
            }
        }
        let chosen = loaded.chosen.map(|index| index.to_string()).unwrap_or_default();
        if select.value() != chosen {
            select.set_value(&chosen);
        }
    }
}

fn add_row(list: &Element) {
    let index = list.child_element_count();
    let (row, id) = (list.add("div", "export"), format!("export-{index}"));
    row.add("label", "").set("for", &id);
    let text = row.add("textarea", "");
    text.set("id", &id);
    text.set("rows", "1");
    text.flag("readonly", true);
    let button = row.add("button", "plain");
    button.set("data-action", "copy");
    button.add("span", "verb").set("aria-live", "polite");
    button.add("span", "unseen");
}

fn describe(number: usize, game: &Imported) -> String {
    let summary = match &game.session {
        Ok(session) => count(session.steps().len() as u32, "move"),
        Err(_) => "cannot be read".into(),
    };
    let parts = [game.title.as_deref(), game.recorded_result.as_deref(), Some(&summary)];
    format!("{number}. {}", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

/// Copies the text beside `button`. `navigator.clipboard` is missing on plain http and refused in
/// most frames, which is where course pages live; `execCommand` works in both.
pub fn copy(button: &Element) {
    let (Some(row), Some(document)) = (button.parent_element(), button.owner_document()) else {
        return;
    };
    let text = row.find("textarea");
    text.take_focus();
    text.unchecked_ref::<HtmlInputElement>().select();
    let is_copied = document.unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true);
    row.find(".verb").set_text(if is_copied { "Copied" } else { "Selected" });
    if is_copied {
        button.take_focus();
    }
}
