//! Players, the game's options, and sound. The fields are made from the game's own description.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use crate::contracts::{OptionSpec, Options, Result, Side};
use crate::games::Game;
use crate::play::{Player, Session};
use crate::web::app::App;
use crate::web::dom::Dom;

pub struct Settings {
    page: HtmlElement,
    /// The game and options that the fields were last filled from.
    filled_from: Option<(&'static str, Options)>,
    had_hints: bool,
}

impl Settings {
    pub fn new(page: HtmlElement) -> Self {
        Self { page, filled_from: None, had_hints: true }
    }

    /// The options as the fields have them. One that was left out and is untouched stays out.
    pub fn options(&self, session: &Session) -> Result<Options> {
        let specs = session.game().info.options;
        Options::read(specs, &|name| {
            let typed = self.field(name).value();
            let is_default = specs.iter().any(|spec| spec.name == name && spec.default == typed);
            let is_left_out =
                typed.trim().is_empty() || is_default && session.options().get(name).is_none();
            (!is_left_out).then_some(typed)
        })
    }

    fn field(&self, name: &str) -> HtmlElement {
        self.page.find(&format!("[name={name}]"))
    }

    pub fn render(&mut self, app: &App) {
        let session = app.table.session();
        let (info, options) = (session.game().info, session.options());
        if std::mem::replace(&mut self.had_hints, app.attributes.hints) != app.attributes.hints {
            self.filled_from = None;
        }
        if self.filled_from.as_ref().is_none_or(|(game, _)| *game != info.id) {
            self.build(session.game());
        }
        let wanted = Some((info.id, options.clone()));
        if std::mem::replace(&mut self.filled_from, wanted.clone()) != wanted {
            for spec in info.options {
                let field = self.field(spec.name);
                let left_out = if field.has_attribute("placeholder") { "" } else { spec.default };
                field.set_value(options.get(spec.name).unwrap_or(left_out));
            }
        }

        for side in Side::BOTH.into_iter().filter(|_| !info.is_puzzle()) {
            let (field, player) = (self.field(side.id()), app.table.player(side));
            let name = player.to_string();
            if field.value() != name {
                field.set_value(&name);
            }
            // The page may have named one that is not on offer.
            if field.value() != name {
                add_choice(&field, &name, &player.title())
                    .flag("disabled", matches!(player, Player::Bot | Player::Remote));
                field.set_value(&name);
            }
        }
        let (pending, is_current) =
            (self.page.find(".pending"), self.options(session).as_ref() == Ok(options));
        if is_current && pending.holds_focus() {
            self.page.find("[name]").take_focus();
        }
        pending.flag("hidden", is_current);
        self.page.find(".fields").flag("hidden", app.is_locked());
        self.page
            .find("[data-field=sound]")
            .unchecked_ref::<HtmlInputElement>()
            .set_checked(app.sound);
    }

    fn build(&self, game: &Game) {
        let info = game.info;
        let fields = self.page.find(".fields");
        fields.clear();
        for (side, side_info) in
            Side::BOTH.into_iter().zip(info.sides).filter(|_| !info.is_puzzle())
        {
            let select = add_field(
                &fields,
                &format!("{} is played by", side_info.name),
                "select",
                side.id(),
            );
            select.set("data-field", side.id());
            for player in Player::offered(game, self.had_hints) {
                add_choice(&select, &player.to_string(), &player.title());
            }
        }
        for spec in info.options {
            add_option(&fields, spec).set("data-field", "option");
        }
    }
}

fn add_field(fields: &Element, label: &str, tag: &str, name: &str) -> HtmlElement {
    let row = fields.add("div", "field");
    row.add_text("label", "", label).set("for", name);
    let field = row.add(tag, "");
    field.set("id", name);
    field.set("name", name);
    field
}

fn add_choice(select: &Element, value: &str, words: &str) -> HtmlElement {
    let choice = select.add_text("option", "", words);
    choice.set("value", value);
    choice
}

fn add_option(fields: &Element, spec: &OptionSpec) -> HtmlElement {
    let Some(choices) = spec.choices() else {
        let input = add_field(fields, spec.label, "input", spec.name);
        input.set("inputmode", "numeric");
        input.set("placeholder", spec.default);
        return input;
    };
    let select = add_field(fields, spec.label, "select", spec.name);
    for (value, words) in choices {
        add_choice(&select, &value, &words);
    }
    select
}
