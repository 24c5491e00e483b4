//! Front matter in YAML, as pandoc, Quarto and Obsidian have it.

use std::ops::Range;

use serde_json::Value;

use crate::error::Error;
use crate::lang::message;

/// Keys of other programs, which say nothing that nimpress could follow.
pub const FOREIGN_KEYS: &str = "tag aliases cssclasses categories keywords description abstract layout permalink slug format output \
    geometry fontsize documentclass papersize header-includes mainfont linestretch colorlinks number-sections numbersections editor \
    created modified updated publish institute";

/// A key, its value and its place.
pub type Entry = (String, toml::Value, Range<usize>);

/// The key with which `line` begins.
pub fn key_of(line: &str) -> Option<&str> {
    line.split_once(':').map(|(key, _)| key.trim_end().trim_matches(['"', '\'']))
}

/// Refuses a key of another program that holds words for readers, or keeps a page or its solution back.
pub fn admit_ignored(key: &str, value: &toml::Value) -> Result<(), Error> {
    let is_set_to = |keys: &str, flag: bool| keys.split(' ').any(|own| own == key) && value.as_bool() == Some(flag);
    if is_set_to("entwurf hidden private unlisted", true) || is_set_to("publish published", false) {
        return Err(Error::new(message!("error-key-hides-no-page", key = key)).hint(message!("fix-remove-draft-key")));
    }
    if super::lead_in::names_a_solution(key) || key.starts_with("lösung") || key.starts_with("loesung") {
        return Err(
            Error::new(message!("error-key-hides-no-solution", key = key)).hint(message!("fix-write-edition-key"))
        );
    }
    if ["abstract", "institute", "thanks"].contains(&key) {
        return Err(Error::new(message!("error-key-not-printed", key = key)).hint(message!("fix-move-words-into-text")));
    }
    Ok(())
}

/// The value as TOML would have it, where YAML has more ways to say it.
fn converted(key: &str, value: Value) -> Option<toml::Value> {
    let name = |value: &Value| value.get("name").unwrap_or(value).as_str().map(str::to_owned);
    Some(match (key, value) {
        ("author", Value::Array(authors)) => authors.iter().filter_map(name).collect::<Vec<_>>().join(", ").into(),
        ("author", author @ Value::Object(_)) => name(&author)?.into(),
        ("players", Value::String(names)) => names.split(',').map(str::trim).collect::<Vec<_>>().into(),
        ("title" | "subtitle", Value::Number(number)) => number.to_string().into(),
        (_, value) => toml::Value::try_from(value).ok()?,
    })
}

/// As `title: Problem #3` does.
fn loses_a_number(line: &str) -> bool {
    let value = line.split_once(':').filter(|(key, _)| !key.contains('#')).map_or("", |(_, value)| value);
    let is_number = |(_, comment): (&str, &str)| comment.starts_with(|c: char| c.is_ascii_digit());
    !value.trim_start().starts_with(['"', '\'']) && value.split_once(" #").is_some_and(is_number)
}

pub fn entries(text: &str) -> Result<Vec<Entry>, (Error, Range<usize>)> {
    let line_span = |index: usize| {
        let start: usize = text.split_inclusive('\n').take(index).map(str::len).sum();
        start..start + text[start..].lines().next().map_or(0, str::len)
    };
    let map: serde_json::Map<String, Value> = serde_saphyr::from_str(text).map_err(|fault| {
        let error = Error::new(message!("error-invalid-yaml")).hint(message!("fix-write-yaml"));
        (error, line_span(fault.location().map_or(0, |location| (location.line() as usize).saturating_sub(1))))
    })?;
    if let Some(index) = text.lines().position(loses_a_number) {
        let error = Error::new(message!("error-yaml-comment")).hint(message!("fix-quote-value"));
        return Err((error, line_span(index)));
    }
    let entry = |(key, value): (String, Value)| {
        let span = line_span(text.lines().position(|line| key_of(line) == Some(&key)).unwrap_or(0));
        let key = if key == "toc" { "contents".to_owned() } else { key.to_lowercase() };
        Some((key.clone(), converted(&key, value)?, span))
    };
    Ok(map.into_iter().filter_map(entry).collect())
}
