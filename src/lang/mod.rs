//! Every word that reaches a reader, from `templates/lang`.

mod catalogue;
pub mod foreign;
mod message;

use std::collections::HashMap;
use std::sync::LazyLock;

pub(crate) use message::message;
pub use message::{Argument, Message, ToArgument};

crate::named::named_enum! {
    /// The language of a document or a table.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Lang as "language" {
        /// German.
        De = "de",
        /// English.
        #[default]
        En = "en",
    }
}

crate::named::named_enum! {
    /// What the heaps of a document are made of.
    pub enum Item as "item" {
        Stones = "stones",
        Matches = "matches",
        Coins = "coins",
        Beans = "beans",
        Counters = "counters",
        Pins = "pins",
    }
}

/// Phrases by their dotted key.
type Phrases = HashMap<String, String>;

impl Lang {
    fn phrases(self) -> &'static Phrases {
        static DE: LazyLock<Phrases> = LazyLock::new(|| load(include_str!("../../templates/lang/de.toml")));
        static EN: LazyLock<Phrases> = LazyLock::new(|| load(include_str!("../../templates/lang/en.toml")));
        match self {
            Self::De => &DE,
            Self::En => &EN,
        }
    }

    /// The phrase for `key`, if this language file has one.
    pub(crate) fn find(self, key: &str) -> Option<&'static str> {
        self.phrases().get(key).map(String::as_str)
    }

    /// The keys of one section.
    pub(crate) fn keys_in(self, section: &str) -> impl Iterator<Item = &'static str> {
        self.phrases()
            .keys()
            .map(String::as_str)
            .filter(move |key| key.rsplit_once('.').is_some_and(|(own, _)| own == section))
    }

    /// The phrase for a key that the code names. A test checks that each of those exists.
    pub(crate) fn word(self, key: &str) -> &'static str {
        let phrase = self.find(key);
        debug_assert!(phrase.is_some(), "templates/lang/{self}.toml lacks `{key}`");
        phrase.unwrap_or_default()
    }

    pub(crate) fn decimal(self, number: f64) -> String {
        number.to_string().replace('.', self.word("format.decimal_mark"))
    }
}

fn load(source: &str) -> Phrases {
    fn flatten(prefix: &str, table: toml::Table, phrases: &mut Phrases) {
        for (key, value) in table {
            match value {
                toml::Value::Table(inner) => flatten(&format!("{prefix}{key}."), inner, phrases),
                toml::Value::String(phrase) => drop(phrases.insert(format!("{prefix}{key}"), phrase)),
                _ => {}
            }
        }
    }
    let mut phrases = Phrases::new();
    flatten("", source.parse().expect("the language files are embedded and tested"), &mut phrases);
    phrases
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::Lang;

    /// Grammatical forms of the item and capitals differ between languages; the rest must not.
    fn placeholders(phrase: &str) -> BTreeSet<String> {
        let names =
            phrase.split('{').skip(1).filter_map(|rest| rest.split_once('}')).map(|(name, _)| name.to_lowercase());
        names.filter(|name| !name.contains("item")).collect()
    }

    #[test]
    fn every_language_has_the_same_phrases_with_the_same_placeholders() {
        for &lang in Lang::ALL {
            assert_eq!(lang.phrases().len(), Lang::En.phrases().len(), "{lang}");
            for (key, english) in Lang::En.phrases() {
                let phrase = lang.find(key).unwrap_or_else(|| panic!("{lang} lacks {key}"));
                assert_eq!(placeholders(phrase), placeholders(english), "{lang}: {key}");
            }
        }
    }

    fn source_code(folder: &Path) -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| if path.is_dir() { source_code(&path) } else { std::fs::read_to_string(path).unwrap() })
            .collect()
    }

    #[test]
    fn every_key_that_the_code_names_exists() {
        let sections: BTreeSet<&str> = Lang::En.phrases().keys().filter_map(|key| key.split('.').next()).collect();
        let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let is_key = |text: &&str| {
            text.chars().all(|c| c.is_ascii_lowercase() || c == '_' || c == '.')
                && text.split_once('.').is_some_and(|(section, name)| {
                    sections.contains(section) && !["", "html", "tex", "md", "js", "css", "pdf", "log"].contains(&name)
                })
        };
        let keys: Vec<&str> = code.split('"').filter(is_key).collect();
        assert!(keys.len() > 100);
        for key in keys {
            assert!(Lang::En.find(key).is_some(), "missing: {key}");
        }
    }
}
