//! `--set`: new values for a source's parameters, and batches of them.

use std::str::FromStr;

use serde_json::{Map, Value};

use super::front_matter::{FrontMatter, SETTABLE};
use crate::error::{Error, Result, shortened};
use crate::game::{Game, braces, join};
use crate::lang::message;
use crate::{input, limits};

/// The keys whose values are always free text, and those whose values never are.
const FREE_TEXT: [&str; 4] = ["title", "subtitle", "author", "problem"];
const NOTATION: [&str; 6] = ["game", "family", "losing", "invariant", "start", "item"];

/// One `--set KEY=VALUE`, whose value may enumerate several.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: String,
    text: String,
}

/// One document of a batch.
#[derive(Clone, Debug)]
pub struct Variant {
    /// `-m-3`, for the enumerated settings.
    pub suffix: String,
    /// The keys that were set, each with its value unless it is enumerated.
    pub settings: Vec<(String, Option<String>)>,
    /// With the values of this document.
    pub front: FrontMatter,
}

impl Setting {
    /// Reads `texts`, each of which must set another parameter that one of `sources` has.
    pub fn all<'s>(texts: &[String], sources: impl Iterator<Item = &'s super::Source> + Clone) -> Result<Vec<Self>> {
        let settings: Vec<Self> = texts.iter().map(|setting| setting.parse()).collect::<Result<_>>()?;
        let mut known: Vec<&str> = sources.clone().flat_map(|source| settable(&source.front)).collect();
        known.sort();
        known.dedup();
        for (index, Self { key, .. }) in settings.iter().enumerate() {
            if !known.contains(&key.as_str()) {
                let error = Error::unknown("parameter", key, &known);
                return Err(if sources.clone().all(|source| source.front.params.is_empty()) {
                    error.hint(message!("fix-give-default"))
                } else {
                    error
                });
            }
            if settings[..index].iter().any(|earlier| earlier.key == *key) {
                return Err(Error::new(message!("error-parameter-set-twice", name = key))
                    .hint(message!("fix-quote-batch", name = key)));
            }
        }
        Ok(settings)
    }

    /// One value for each document. Braces in free text are part of it, and make no batch.
    fn values(&self, default: Option<&Value>) -> Result<Vec<String>> {
        let key = self.key.as_str();
        let enumerated = || braces::expand(&self.text, limits::DOCUMENTS);
        let is_game = |text: &str| text.parse::<Game>().is_ok();
        let is_free_text = match default {
            None | Some(Value::String(_)) if FREE_TEXT.contains(&key) => true,
            Some(Value::String(default)) if !NOTATION.contains(&key) && !is_game(default) => {
                (has_several_words(default) || has_several_words(&self.text))
                    && !enumerated().is_ok_and(|values| values.iter().all(|value| is_game(value)))
            }
            _ => false,
        };
        if is_free_text { Ok(vec![self.text.clone()]) } else { enumerated() }
    }
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (key, value) = text.split_once('=').ok_or_else(|| {
            Error::new(message!("error-setting-without-value", setting = shortened(text)))
                .hint(message!("fix-write-setting"))
        })?;
        Ok(Self { key: key.trim().into(), text: input::printable(value)? })
    }
}

/// Whether `text` has a space outside its braces.
fn has_several_words(text: &str) -> bool {
    let mut depth = 0;
    text.trim().chars().any(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth <= 0 && c.is_whitespace()
    })
}

/// The names that `--set` knows in a source with this front matter.
fn settable(front: &FrontMatter) -> impl Iterator<Item = &str> {
    front.params.keys().map(String::as_str).chain(SETTABLE)
}

/// Every combination of the settings that apply to a source with this front matter.
pub fn variants(front: &FrontMatter, settings: &[Setting]) -> Result<Vec<Variant>> {
    let mut variants = vec![Variant { suffix: String::new(), settings: Vec::new(), front: front.clone() }];
    for setting in settings.iter().filter(|setting| settable(front).any(|key| key == setting.key)) {
        let default = front.params.get(&setting.key);
        let values = setting.values(default)?;
        let is_batch = values != [setting.text.as_str()];
        let count = (variants.len() * values.len()) as u64;
        limits::at_most(count, limits::DOCUMENTS as u64, "documents-in-one-build", message!("fix-split-batch"))?;
        let with = |variant: &Variant, text: &String| {
            let mut variant = variant.clone();
            match default {
                Some(default) => {
                    drop(variant.front.params.insert(setting.key.clone(), typed(&setting.key, text, default)?))
                }
                None => variant.front.set_from_text(&setting.key, text)?,
            }
            variant.settings.push((setting.key.clone(), (!is_batch).then(|| text.clone())));
            if is_batch {
                let words = text
                    .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.')
                    .map(|word| word.trim_matches('.'));
                variant.suffix += &format!("-{}-{}", setting.key, join(words.filter(|word| !word.is_empty()), "-"));
            }
            Ok(variant)
        };
        variants =
            variants.iter().flat_map(|variant| values.iter().map(|text| with(variant, text))).collect::<Result<_>>()?;
    }
    Ok(variants)
}

/// Reads `text` as a value of the same sort as `default`. A number may become a list of numbers.
fn typed(key: &str, text: &str, default: &Value) -> Result<Value> {
    let number = |text: &str| text.trim().parse::<i64>().ok().map(Value::from);
    let entries = || text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']).split(',');
    let numbers = || entries().map(number).collect::<Option<Value>>();
    let (value, sort) = match default {
        Value::Bool(_) => (text.trim().parse::<bool>().ok().map(Value::from), message!("part-needs-truth-value")),
        Value::Number(default) if default.is_f64() => {
            (text.trim().parse::<f64>().ok().filter(|x| x.is_finite()).map(Value::from), message!("part-needs-decimal"))
        }
        Value::Number(_) => (number(text).or_else(numbers), message!("part-needs-integer")),
        Value::Array(defaults) if defaults.iter().all(Value::is_i64) => (numbers(), message!("part-needs-integers")),
        Value::Array(_) => return Ok(entries().map(str::trim).collect()),
        Value::String(_) => return Ok(text.into()),
        Value::Null | Value::Object(_) => (None, message!("part-needs-table")),
    };
    value.ok_or_else(|| {
        Error::new(message!("error-parameter-needs", name = key, wanted = sort, value = shortened(text)))
            .hint(message!("fix-default-is", default = default))
    })
}

/// Refuses a title in which `{{ name }}` is no parameter.
pub fn check_names(title: &str, parameters: &Map<String, Value>) -> Result<()> {
    let mut names = title.split("{{").skip(1).filter_map(|piece| Some(piece.split_once("}}")?.0.trim()));
    let unknown = names.find(|name| !parameters.is_empty() && !parameters.contains_key(*name));
    unknown.map_or(Ok(()), |name| Err(Error::unknown("parameter", name, &parameters.keys().collect::<Vec<_>>())))
}

/// A title with each `{{ name }}` of a parameter replaced. All else in it stays text.
pub fn fill(text: &str, parameters: &Map<String, Value>) -> String {
    fn shown(value: &Value) -> String {
        match value {
            Value::String(text) => text.replace(char::is_control, " "),
            Value::Array(values) => join(values.iter().map(shown), ", "),
            other => other.to_string(),
        }
    }
    let mut pieces = text.split("{{");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |filled, piece| {
        match piece.split_once("}}").and_then(|(name, rest)| Some((parameters.get(name.trim())?, rest))) {
            Some((value, rest)) => filled + &shown(value) + rest,
            None => filled + "{{" + piece,
        }
    })
}
