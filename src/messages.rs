//! Errors, warnings and their remedies in the user's language.
//!
//! The code writes each message once, in English. `templates/lang/messages.de.txt` pairs its wording with the German,
//! as a catalogue of gettext does, and a test finds every message that it lacks.

use std::sync::LazyLock;

use crate::error::Error;
use crate::lang::Lang;

/// A message is taken apart no deeper than this.
const DEEPEST: u32 = 6;
/// A longer one quotes a program's output, and stays as it is.
const LONGEST: usize = 3_000;

/// The parts of an English message between its values, and the German, in which `{1}` is the first value.
type Entry = (Vec<&'static str>, &'static str);

static GERMAN: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let lines = include_str!("../templates/lang/messages.de.txt").lines().filter(|line| !line.starts_with("# "));
    let mut entries: Vec<Entry> = lines
        .filter_map(|line| line.split_once(" ⇒ "))
        .map(|(english, german)| (english.split("{}").collect(), german))
        .collect();
    // The most particular wording wins.
    entries.sort_by_key(|(parts, _)| std::cmp::Reverse(parts.concat().len()));
    entries
});

/// The values with which `parts` make up `text`.
fn values<'a>(parts: &[&str], text: &'a str) -> Option<Vec<&'a str>> {
    let (first, others) = parts.split_first()?;
    let Some((last, inner)) = others.split_last() else { return (text == *first).then(Vec::new) };
    let (mut rest, mut found) = (text.strip_prefix(first)?.strip_suffix(last)?, Vec::new());
    for part in inner {
        let value;
        (value, rest) = rest.split_once(part)?;
        found.push(value);
    }
    found.push(rest);
    // A value before the first words cannot hold what is put in front of a message, such as a file's name.
    let has_a_prefix = match *first {
        "" => found[0].split('`').step_by(2).any(|words| words.contains(": ")) && !parts[1].starts_with(':'),
        "`" => found[0].contains("`: "),
        _ => false,
    };
    (!has_a_prefix).then_some(found)
}

fn german(text: &str, depth: u32) -> String {
    let entry = GERMAN
        .iter()
        .filter(|_| depth < DEEPEST && text.len() <= LONGEST)
        .find_map(|(parts, german)| Some((parts, values(parts, text)?, *german)));
    let Some((parts, values, wording)) = entry else { return text.to_owned() };
    let mut pieces = wording.split('{');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| {
        let index = piece.split_once('}').and_then(|(number, rest)| {
            Some((number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < values.len())?, rest))
        });
        match index {
            // What stands in backticks is the user's own text.
            Some((index, rest)) if parts[..=index].concat().matches('`').count() % 2 == 1 => {
                done + values[index] + rest
            }
            Some((index, rest)) => done + &german(values[index], depth + 1) + rest,
            None => done + "{" + piece,
        }
    })
}

pub fn translated(text: &str, lang: Lang) -> String {
    match lang {
        Lang::En => text.to_owned(),
        Lang::De if text.contains('\n') && !text.contains(":\n") => {
            text.split('\n').map(|line| german(line, 0)).collect::<Vec<_>>().join("\n")
        }
        Lang::De => german(text, 0),
    }
}

impl Error {
    pub(crate) fn in_language(&self, lang: Lang) -> String {
        self.rendered(|text| translated(text, lang))
    }
}
