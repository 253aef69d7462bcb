//! Words a message in English, for the command line and the library. A page does its own wording,
//! so nothing in either wasm may call this: it would bring in Fluent and the whole catalogue.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Label, Message, Value};

const CATALOGUE: &str = include_str!("../../locales/en.ftl");

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let catalogue = FluentResource::try_new(CATALOGUE.into());
    let catalogue = catalogue.unwrap_or_else(|(_, errors)| panic!("bad Fluent: {errors:?}"));
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
    // The marks that isolate right-to-left text would only be noise in a terminal.
    bundle.set_use_isolating(false);
    bundle.add_resource(catalogue).expect("no id is used twice");
    bundle
});

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut arguments = FluentArgs::new();
        for (name, value) in self.arguments() {
            match value {
                Value::Number(number) => arguments.set(name, number),
                Value::Text(text) => arguments.set(name, text),
                Value::Message(inner) => arguments.set(name, inner.to_string()),
            }
        }
        let pattern = ENGLISH.get_message(self.id()).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("{} is not in the catalogue", self.id()));
        let mut errors = Vec::new();
        ENGLISH.write_pattern(formatter, pattern, Some(&arguments), &mut errors)?;
        debug_assert!(errors.is_empty(), "{self:?}: {errors:?}");
        Ok(())
    }
}

impl Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Message::from(*self).fmt(formatter)
    }
}

/// Lets a test compare a message with its English.
#[cfg(test)]
impl PartialEq<&str> for Message {
    fn eq(&self, english: &&str) -> bool {
        self.to_string().as_str() == *english
    }
}

/// For `#[serde(serialize_with)]`, where the command line prints a message in its JSON.
pub fn in_english<S: serde::Serializer>(words: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(words)
}

#[cfg(test)]
mod tests {
    use crate::contracts::{Message, message};
    use crate::portable_test;

    #[portable_test]
    fn a_list_of_any_length_is_worded() {
        let lists = [&[][..], &[1], &[1, 2], &[1, 2, 3000]].map(Message::or);
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3000"]);
    }

    #[portable_test]
    fn a_users_text_is_never_read_as_fluent() {
        assert_eq!(message!("verbatim", text = "{ $text } { -x }"), "{ $text } { -x }");
    }
}
