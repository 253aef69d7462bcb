use super::text::{list, quote, tidy};
use super::{Result, refuse};

/// One option of a game. Its attribute, flag, settings field and check all come from here.
#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: OptionKind,
    /// What the option amounts to when left out: a value, or words such as `Full board`.
    pub default: &'static str,
}

#[derive(Debug)]
pub enum OptionKind {
    Number {
        min: u32,
        max: u32,
    },
    /// Each value, with the words that the settings show for it.
    Choice(&'static [(&'static str, &'static str)]),
    /// Kept as `true` or `false`.
    Switch,
}

impl OptionSpec {
    /// The value in its one true spelling.
    fn read(&self, text: &str) -> Result<String> {
        match self.kind {
            OptionKind::Number { min, max } => match tidy(text).parse::<u32>() {
                Ok(number) if (min..=max).contains(&number) => Ok(number.to_string()),
                _ => refuse!("{} must be {}, not {}.", self.name, self.accepts(), quote(text)),
            },
            OptionKind::Choice(choices) => {
                let values: Vec<_> = choices.iter().map(|&(value, _)| value).collect();
                read_choice(self.name, text, &values).map(str::to_owned)
            }
            OptionKind::Switch => Ok(read_switch(self.name, text)?.to_string()),
        }
    }

    /// Each value with its words, unless there are so many that one is better typed.
    pub fn choices(&self) -> Option<Vec<(String, String)>> {
        const MOST_NUMBERS_LISTED: u32 = 12;
        let listed = match self.kind {
            OptionKind::Number { min, max } => {
                let numbers = (min..=max).map(|number| (number.to_string(), number.to_string()));
                return (max - min < MOST_NUMBERS_LISTED).then(|| numbers.collect());
            }
            OptionKind::Choice(choices) => choices,
            OptionKind::Switch => &[("true", "Yes"), ("false", "No")],
        };
        Some(listed.iter().map(|&(value, words)| (value.into(), words.into())).collect())
    }

    pub fn accepts(&self) -> String {
        match self.kind {
            OptionKind::Number { min, max } => format!("a whole number from {min} to {max}"),
            OptionKind::Choice(choices) => list(choices.iter().map(|&(value, _)| value), "or"),
            OptionKind::Switch => "true or false".into(),
        }
    }
}

/// The options that were given, checked. Those left out stay out, so that a start can imply them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(&'static str, String)>);

impl Options {
    /// Looks up each of a game's options by name and checks its value.
    pub fn read(specs: &[OptionSpec], lookup: &dyn Fn(&str) -> Option<String>) -> Result<Self> {
        let mut given = Vec::new();
        for spec in specs {
            if let Some(text) = lookup(spec.name) {
                given.push((spec.name, spec.read(&text)?));
            }
        }
        Ok(Self(given))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(given, _)| given == name).map(|(_, value)| value)
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.parse().ok()
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        Some(self.get(name)? == "true")
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }
}

/// The one of `choices` that `text` spells, in either case.
pub fn read_choice(name: &str, text: &str, choices: &[&'static str]) -> Result<&'static str> {
    let wanted = tidy(text);
    match choices.iter().find(|choice| choice.eq_ignore_ascii_case(&wanted)) {
        Some(choice) => Ok(choice),
        None => {
            let accepted = list(choices.iter().copied(), "or");
            refuse!("{name} must be {accepted}, not {}.", quote(text))
        }
    }
}

/// A switch is on when bare.
pub fn read_switch(name: &str, text: &str) -> Result<bool> {
    if tidy(text).is_empty() {
        return Ok(true);
    }
    let choice = read_choice(name, text, &["on", "off", "true", "false"])?;
    Ok(matches!(choice, "on" | "true"))
}
