//! The settings at the top of a source: TOML between two lines of `+++`, or YAML between two of `---`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::str::FromStr;

use serde_json::{Map, Value};
use tiny_sort::stable::sort_by_key;
use toml::Spanned;

use super::{Edition, parameters, yaml};
use crate::content::Date;
use crate::error::{Error, Result, closest};
use crate::explain::{Items, Story};
use crate::input;
use crate::lang::{Lang, Message, foreign, message};
use crate::render::CsvDialect;
use crate::template::{SourceMap, SourceText, bare_backslashes};

const FENCE: &str = "+++";
/// The keys that `--set` can give in every source.
pub const SETTABLE: [&str; 7] = ["story", "item", "players", "author", "date", "problem", "losing"];
const KEYS: [&str; 21] = [
    "story",
    "problem",
    "losing",
    "title",
    "subtitle",
    "author",
    "date",
    "solution_date",
    "draft",
    "tags",
    "lang",
    "item",
    "players",
    "edition",
    "contents",
    "csv_dialect",
    "css",
    "html_layout",
    "tex_layout",
    "body_only",
    "params",
];

#[derive(Clone, Debug, Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub date: Option<Date>,
    pub solution_date: Option<Date>,
    pub is_draft: bool,
    pub tags: Vec<String>,
    pub lang: Option<Lang>,
    pub story: Option<Story>,
    /// As it was written, since its forms depend on the language.
    pub item: Option<String>,
    /// The author's own wording of the problem.
    pub problem: Option<String>,
    /// The author's own formula.
    pub losing: Option<String>,
    pub players: Option<[String; 2]>,
    pub edition: Option<Edition>,
    pub contents: Option<bool>,
    pub csv_dialect: Option<CsvDialect>,
    pub css: Option<String>,
    pub html_layout: Option<String>,
    pub tex_layout: Option<String>,
    pub body_only: bool,
    pub params: Map<String, Value>,
    pub warnings: Vec<Message>,
}

impl FrontMatter {
    /// The front matter of `source`, if any, and the offset at which the body begins.
    pub fn read(source: &SourceText) -> Result<(Self, usize)> {
        let mut offset = 0;
        let mut lines = source.text.split_inclusive('\n').map(|line| {
            offset += line.len();
            (offset - line.len()..offset, line.trim())
        });
        let Some((opening, fence @ (FENCE | "---"))) = lines.find(|(_, line)| !line.is_empty()) else {
            return Ok((Self::default(), 0));
        };
        let is_yaml = fence != FENCE;
        let closing = lines.find(|(_, line)| *line == fence || is_yaml && *line == "...").map(|(closing, _)| closing);
        let text = &source.text[opening.end..closing.as_ref().map_or(source.text.len(), |closing| closing.start)];
        // A rule at the top of a page is written as YAML's fence is.
        let is_key = |key: &str| {
            KEYS.contains(&key.to_lowercase().as_str()) || yaml::FOREIGN_KEYS.split(' ').any(|known| known == key)
        };
        if is_yaml
            && !text
                .lines()
                .take_while(|line| closing.is_some() || !line.is_empty())
                .take(30)
                .filter_map(yaml::key_of)
                .any(is_key)
        {
            return Ok((Self::default(), 0));
        }
        let Some(closing) = closing else {
            let error = Error::new(message!("error-unclosed-front-matter"))
                .hint(message!("fix-close-front-matter", fence = fence));
            return Err(source.blame(error, opening));
        };
        let (text, map) =
            SourceMap::of_edits(&source.text[..closing.start], opening.end, &doubled_backslashes(text, opening.end));
        let blame = |error: Error, span: Range<usize>| source.blame(error, map.source_span(span));
        let mut entries =
            if is_yaml { yaml::entries(&text) } else { toml_entries(&text, "error-invalid-front-matter") }
                .map_err(|(error, span)| blame(error, span))?;
        // The language comes first, since the hint for an item depends on it.
        sort_by_key(&mut entries, |(key, ..)| key != "lang");
        let mut front = Self::default();
        for (key, value, span) in &entries {
            let is_foreign = yaml::FOREIGN_KEYS.split(' ').any(|known| known == key)
                || closest(&key.replace('-', "_"), &KEYS).is_none();
            if is_yaml && is_foreign && !["game", "start"].contains(&key.as_str()) {
                yaml::admit_ignored(key, value).map_err(|error| blame(error, span.clone()))?;
                let line = source.line_of(map.source_offset(span.start));
                front.warnings.push(message!("warning-ignored-key", key = key).in_file_at(&source.name, line));
            } else {
                front.set(key, value.clone()).map_err(|error| blame(error, span.clone()))?;
            }
        }
        for (_, title, span) in entries.iter().filter(|(key, ..)| ["title", "subtitle"].contains(&key.as_str())) {
            parameters::check_names(title.as_str().unwrap_or_default(), &front.params)
                .map_err(|error| blame(error, span.clone()))?;
        }
        if let Some((date, solution_date)) =
            front.date.zip(front.solution_date).filter(|(first, second)| second < first)
        {
            let place = entries.iter().find(|(key, ..)| key.replace('-', "_") == "solution_date");
            let error = Error::new(message!("error-solution-before-problem", solution = solution_date, date = date));
            return Err(blame(error.hint(message!("fix-check-year")), place.map_or(0..0, |(.., span)| span.clone())));
        }
        Ok((front, closing.end))
    }

    /// Gives one of the [`SETTABLE`] keys the value of a `--set`.
    pub fn set_from_text(&mut self, key: &str, text: &str) -> Result<()> {
        let names = || text.split([',', ';']).map(|name| name.trim().trim_matches(['[', ']', '"']).into()).collect();
        let value = if key == "players" { toml::Value::Array(names()) } else { text.into() };
        self.set(key, value).map_err(|error| match key {
            "players" => error.hint(message!("fix-write", example = "--set players=Anna,Ben")),
            _ => error,
        })
    }

    pub fn set(&mut self, key: &str, value: toml::Value) -> Result<()> {
        let needs = |what: Message, example: &str| {
            Error::new(message!("error-key-needs", key = key, wanted = what))
                .hint(message!("fix-write", example = format!("{key} = {example}")))
        };
        let text =
            || input::printable(value.as_str().ok_or_else(|| needs(message!("part-needs-text"), "\"…\""))?).map(Some);
        let filled = || text().map(|text| text.filter(|text| !text.trim().is_empty()));
        let flag = || value.as_bool().ok_or_else(|| needs(message!("part-needs-truth-value"), "true"));
        match key.replace('-', "_").as_str() {
            "title" => self.title = text()?,
            "subtitle" => self.subtitle = text()?,
            "author" => self.author = text()?,
            "css" => self.css = text()?,
            "html_layout" => self.html_layout = text()?,
            "tex_layout" => self.tex_layout = text()?,
            "lang" => self.lang = parsed(text()?.and_then(|tag| tag.split(['-', '_']).next().map(str::to_owned)))?,
            "story" => self.story = parsed(filled()?)?,
            "problem" => self.problem = filled()?,
            "losing" => self.losing = filled()?,
            "item" => {
                self.item = filled()?;
                let is_valid = |item: &String| Lang::ALL.iter().any(|&lang| Items::parse(item, lang).is_ok());
                if let Some(item) = self.item.as_ref().filter(|item| !is_valid(item)) {
                    Items::parse(item, self.lang.unwrap_or_default())?;
                }
            }
            "edition" => self.edition = parsed(text()?)?,
            "csv_dialect" => self.csv_dialect = parsed(text()?)?,
            "date" => self.date = Some(date(&value)?),
            "solution_date" => self.solution_date = Some(date(&value)?),
            "draft" => self.is_draft = flag()?,
            "tags" => self.tags = tags(&value).ok_or_else(|| needs(message!("part-needs-words"), "[\"Parity\"]"))?,
            "contents" => self.contents = Some(flag()?),
            "body_only" => self.body_only = flag()?,
            "players" => {
                let names = value.try_into::<Vec<String>>().ok().and_then(|names| <[String; 2]>::try_from(names).ok());
                let names = names.filter(|[first, second]| first != second && !first.is_empty() && !second.is_empty());
                let [first, second] =
                    names.ok_or_else(|| needs(message!("part-needs-two-names"), "[\"Red\", \"Blue\"]"))?;
                self.players = Some([input::printable(&first)?, input::printable(&second)?]);
            }
            "params" => {
                let toml::Value::Table(table) = value else {
                    return Err(Error::new(message!("error-params-is-section"))
                        .hint(message!("fix-write", example = "[params]")));
                };
                self.params = table
                    .into_iter()
                    .map(|(name, value)| Ok((parameter_name(name)?, to_json(value))))
                    .collect::<Result<_>>()?;
            }
            _ => return Err(Error::unknown("front-matter-key", key, &KEYS)),
        }
        Ok(())
    }
}

/// `text` with the backslashes of its formulas doubled, as TOML needs them.
pub fn as_strict_toml(text: &str) -> String {
    SourceMap::of_edits(text, 0, &doubled_backslashes(text, 0)).0
}

/// The edits that keep a formula in double quotes as it was typed. `text` begins at the byte `start` of its source.
fn doubled_backslashes(text: &str, start: usize) -> Vec<(Range<usize>, String)> {
    let mut edits = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let line = text[at..].split_inclusive('\n').next().unwrap_or_default();
        let value = line.split_once(['=', ':']).map_or("", |(_, value)| value.trim_start_matches([' ', '[']));
        let value_start = at + line.len() - value.len();
        let length = match ["\"\"\"", "'''"].into_iter().find(|quotes| value.starts_with(quotes)) {
            Some(quotes) => {
                text[value_start + quotes.len()..].find(quotes).map_or(value.len(), |end| end + 2 * quotes.len())
            }
            None => value.len(),
        };
        if value.starts_with('"') {
            let offsets =
                bare_backslashes(&text[value_start..value_start + length]).map(|offset| start + value_start + offset);
            edits.extend(offsets.map(|offset| (offset..offset, "\\".to_owned())));
        }
        at = value_start + length;
    }
    edits
}

/// `fault_id` is the message for text that is no TOML.
pub fn toml_entries(
    text: &str,
    fault_id: &'static str,
) -> std::result::Result<Vec<yaml::Entry>, (Error, Range<usize>)> {
    let entries: BTreeMap<Spanned<String>, toml::Value> = toml::from_str(text).map_err(|fault| {
        let error = Error::new(Message::new(fault_id, &[("reason", &foreign::of_data(fault.message().trim()))]));
        (error.hint(message!("fix-write-toml")), fault.span().unwrap_or_default())
    })?;
    Ok(entries.into_iter().map(|(key, value)| (key.get_ref().clone(), value, key.span())).collect())
}

/// It may stand in quotes.
pub fn date(value: &toml::Value) -> Result<Date> {
    match value {
        toml::Value::String(text) => text.parse(),
        toml::Value::Datetime(moment) => moment.to_string().parse(),
        other => other.to_string().parse(),
    }
}

/// From a list, or from one text with commas.
fn tags(value: &toml::Value) -> Option<Vec<String>> {
    let word = |value: &toml::Value| match value {
        toml::Value::String(word) => input::printable(word).ok(),
        toml::Value::Array(_) | toml::Value::Table(_) => None,
        number => Some(number.to_string()),
    };
    let words: Vec<String> = match value {
        toml::Value::Array(values) => values.iter().map(word).collect::<Option<_>>()?,
        single => word(single)?.split(',').map(str::to_owned).collect(),
    };
    let tidy = words.iter().map(|word| word.split_whitespace().collect::<Vec<_>>().join(" "));
    Some(tidy.filter(|word| !word.is_empty()).collect())
}

fn parsed<T: FromStr<Err = Error>>(text: Option<String>) -> Result<Option<T>> {
    text.map(|text| text.parse()).transpose()
}

fn parameter_name(name: String) -> Result<String> {
    // Below `[params]` such a key would be ignored, and a problem could go out with its solution.
    if ["edition", "lang", "players", "csv_dialect"].contains(&name.as_str()) {
        return Err(Error::new(message!("error-key-below-params", key = name)).hint(message!("fix-move-above-params")));
    }
    let is_plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_plain {
        Ok(name)
    } else {
        Err(Error::new(message!("error-parameter-name", name = name)).hint(message!("fix-parameter-name-letters")))
    }
}

fn to_json(value: toml::Value) -> Value {
    match value {
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(number) => number.into(),
        toml::Value::Float(number) => number.into(),
        toml::Value::Boolean(flag) => flag.into(),
        toml::Value::Datetime(moment) => moment.to_string().into(),
        toml::Value::Array(values) => values.into_iter().map(to_json).collect(),
        toml::Value::Table(table) => table.into_iter().map(|(key, value)| (key, to_json(value))).collect(),
    }
}
