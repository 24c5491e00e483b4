//! Reads the settings of a source, and changes them without touching the rest of its text.

use indexmap::IndexMap;
use serde_json::Value;
use toml_edit::{DocumentMut, Item, Table};

use crate::document::{Source, as_strict_toml};
use crate::error::{Error, Result};
use crate::game::join;
use crate::input::{self, Files};
use crate::lang::message;
use crate::limits;

/// By their keys, as `--set` takes them. Empty text is the default.
pub type Settings = IndexMap<String, String>;

/// That of a source whose file is not known.
pub const NAME: &str = "page";
/// The settings of a class set, with their defaults.
pub const CLASS: [(&str, &str); 3] = [("copies", "28"), ("level", "2"), ("seed", "1")];
/// The settings that stand below `[params]` in any source.
const PARAMETERS: [&str; 9] = ["game", "start", "family", "ask", "winner", "invariant", "copies", "level", "seed"];
const FENCE: &str = "+++";

/// Refuses a source that could be stored, but never be read again.
pub fn admit_size(name: &str, source: &str) -> Result<()> {
    let is_too_large = source.len() as u64 > limits::SOURCE_BYTES;
    if is_too_large { Err(input::too_large(name.as_ref(), limits::SOURCE_BYTES)) } else { Ok(()) }
}

pub fn parsed(source: &str) -> Result<Source> {
    Source::in_memory(NAME, source, Files::new())
}

pub fn of(source: &Source) -> Settings {
    let front = &source.front;
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let parameter = |key: &str| {
        front
            .params
            .get(key)
            .map(|value| value.as_array().map_or_else(|| text(value), |all| join(all.iter().map(text), ",")))
    };
    let keys = [
        ("lang", Some(front.lang.unwrap_or_default().to_string())),
        ("title", front.title.clone()),
        ("item", front.item.clone()),
        ("story", front.story.map(|story| story.to_string())),
        ("players", front.players.as_ref().map(|names| names.join(","))),
        ("author", front.author.clone()),
        ("problem", front.problem.clone()),
    ];
    let setting = |(key, own): (&str, Option<String>)| {
        (key.to_owned(), parameter(key).filter(|text| !text.is_empty()).or(own).unwrap_or_default())
    };
    PARAMETERS.map(|key| (key, None)).into_iter().chain(keys).map(setting).collect()
}

/// The settings of `source` that are among `keys` and not empty, and its language. It must have a game.
pub fn among(source: &Source, keys: &str) -> Result<Settings> {
    let mut all = of(source);
    if all["game"].trim().is_empty() {
        return Err(Error::new(message!("error-source-without-game")).hint(message!("fix-choose-game-first")));
    }
    all.retain(|key, text| !text.is_empty() && (key == "lang" || keys.split(' ').any(|known| known == key)));
    Ok(all)
}

fn by_hand() -> Error {
    Error::new(message!("error-form-cannot-change-front-matter")).hint(message!("fix-change-in-source"))
}

/// `source` with these `settings` in its front matter.
pub fn patched(source: &str, settings: &Settings) -> Result<String> {
    if settings.is_empty() {
        return Ok(source.into());
    }

    let (front, body) = match source.trim_start().strip_prefix(FENCE) {
        Some(rest) => rest.split_once(&format!("\n{FENCE}")).ok_or_else(by_hand)?,
        None if parsed(source)?.body_start > 0 => return in_yaml(source, settings),
        None => ("", source),
    };
    let mut document: DocumentMut =
        format!("{}\n", as_strict_toml(front).trim_start_matches('\n')).parse().map_err(|_| by_hand())?;
    for (key, text) in settings {
        let is_parameter = document.get("params").is_some_and(|params| params.get(key).is_some());
        if !is_parameter && !PARAMETERS.contains(&key.as_str()) {
            set(document.as_table_mut(), key, text, false);
            continue;
        }
        let params = document.entry("params").or_insert_with(toml_edit::table);
        set(params.as_table_mut().ok_or_else(by_hand)?, key, text, is_parameter);
    }
    let gap = if body.starts_with('\n') { "" } else { "\n" };
    Ok(format!("{FENCE}\n{}\n{FENCE}{gap}{body}", document.to_string().trim()))
}

/// A number stays a number.
fn typed(key: &str, text: &str, was_a_number: bool) -> toml_edit::Value {
    let value = match key {
        "players" => Some(text.split(',').map(str::trim).collect()),
        "date" | "solution_date" | "draft" | "winner" | "copies" | "level" | "seed" => text.parse().ok(),
        _ => text.parse::<i64>().ok().filter(|_| was_a_number).map(Into::into),
    };
    value.unwrap_or_else(|| text.into())
}

/// A comment stays where it is.
fn set(table: &mut Table, key: &str, text: &str, keeps_empty: bool) {
    if text.is_empty() && !keeps_empty {
        table.remove(key);
        return;
    }
    let old = table.get(key).and_then(Item::as_value);
    let mut value = typed(key, text, old.is_some_and(toml_edit::Value::is_integer));
    *value.decor_mut() = old.map(|old| old.decor().clone()).unwrap_or_default();
    table[key] = Item::Value(value);
}

/// Changes YAML line by line, and reads it again to see that this has worked.
fn in_yaml(source: &str, settings: &Settings) -> Result<String> {
    let before = parsed(source)?;
    let (front, body) = source.split_at(before.body_start);
    let mut lines: Vec<String> = front.trim_start().lines().map(str::to_owned).collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    for (key, text) in settings {
        let is_parameter = PARAMETERS.contains(&key.as_str()) || before.front.params.contains_key(key);
        let value = match typed(key, text, before.front.params.get(key).is_some_and(Value::is_number)) {
            toml_edit::Value::String(_) => Value::from(text.as_str()).to_string(),
            other => other.to_string(),
        };
        if is_parameter && !lines.iter().any(|line| line.trim_end() == "params:") {
            lines.insert(lines.len() - 1, "params:".into());
        }
        let is_own =
            |line: &String| line.trim_start().starts_with(&format!("{key}:")) && (indent(line) > 0) == is_parameter;
        let heading = lines.iter().position(|line| line.trim_end() == "params:").filter(|_| is_parameter);
        let old = lines.iter().position(is_own);
        let place = old.unwrap_or(heading.unwrap_or(0) + 1);
        let depth = if is_parameter { Some(indent(&lines[place])).filter(|&depth| depth > 0).unwrap_or(2) } else { 0 };
        let is_continued = |line: &&String| indent(line) > depth || line.trim_start().starts_with("- ");
        let count = old.map_or(0, |_| 1 + lines[place + 1..].iter().take_while(is_continued).count());
        let line = (!text.is_empty() || is_parameter).then(|| format!("{}{key}: {value}", " ".repeat(depth)));
        lines.splice(place..place + count, line);
    }
    let changed = format!("{}\n{body}", lines.join("\n"));
    let after = of(&parsed(&changed).map_err(|_| by_hand())?);
    let has_worked = of(&before).iter().all(|(key, old)| after[key] == *settings.get(key).unwrap_or(old));
    if has_worked { Ok(changed) } else { Err(by_hand()) }
}
