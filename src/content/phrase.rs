//! Fills the phrases of the language files.
//!
//! In a phrase, `{name}` is a value and `{Name}` the same with a capital. `$…$` is a formula,
//! and `~` outside one is a space that does not break.

use super::{Inline, Text};
use crate::lang::Lang;

/// `say!(speaker, "section.key", name = value, …)` is that phrase as [`Text`].
macro_rules! say {
    ($speaker:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        use crate::content::Speaker as _;
        $speaker.phrase($key)$(.with(stringify!($name), $value))*.text()
    }};
}

pub(crate) use say;

/// A source of phrases, which may have filled in some values already.
pub trait Speaker {
    fn phrase(&self, key: &str) -> Phrase;
}

impl Speaker for Lang {
    fn phrase(&self, key: &str) -> Phrase {
        Phrase { template: self.word(key), values: Vec::new() }
    }
}

pub struct Phrase {
    template: &'static str,
    values: Vec<(&'static str, Text)>,
}

impl Phrase {
    pub fn with(mut self, name: &'static str, value: impl Into<Text>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    pub fn text(&self) -> Text {
        let mut text = Text::default();
        for (index, part) in self.template.split('$').enumerate() {
            if index % 2 == 0 {
                debug_assert!(
                    part.split('{')
                        .skip(1)
                        .all(|rest| self.value(rest.split('}').next().unwrap_or_default()).is_some()),
                    "{part}"
                );
                text.append(self.fill(&part.replace('~', "\u{a0}")));
                continue;
            }
            let pieces = self.fill(part).0.into_iter().map(|inline| match inline {
                Inline::Math(formula) => formula.tex().to_owned(),
                other => Text::from(other).plain(),
            });
            text.append(Text::math(pieces.collect::<String>()));
        }
        text
    }

    /// Braces around anything but a value's name stay, since formulas need them.
    fn fill(&self, part: &str) -> Text {
        let mut pieces = part.split('{');
        let mut text = Text::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            text.append(
                match piece.split_once('}').and_then(|(name, rest)| Some(continued(self.value(name)?, rest))) {
                    Some(filled) => filled,
                    None => format!("{{{piece}").into(),
                },
            );
        }
        text
    }

    fn value(&self, name: &str) -> Option<Text> {
        let mut value = self.values.iter().rfind(|(known, _)| known.eq_ignore_ascii_case(name))?.1.clone();
        if name.starts_with(char::is_uppercase)
            && let Some(Inline::Plain(plain)) = value.0.first_mut()
        {
            let mut letters = plain.chars();
            *plain = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        }
        Some(value)
    }
}

/// A sentence that ends in "…" needs no full stop.
fn continued(value: Text, rest: &str) -> Text {
    let is_open = matches!(value.0.last(), Some(Inline::Plain(plain)) if plain.ends_with('…'));
    value + rest.strip_prefix('.').filter(|_| is_open).unwrap_or(rest)
}

/// "a, b and c", with the conjunction of the phrase `key`.
pub fn enumeration<T: Into<Text>>(lang: Lang, key: &str, parts: impl IntoIterator<Item = T>) -> Text {
    let mut parts: Vec<Text> = parts.into_iter().map(Into::into).collect();
    let last = parts.pop().unwrap_or_default();
    Text::join([Text::join(parts, ", "), last], &format!(" {} ", lang.word(key)))
}
