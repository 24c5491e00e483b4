//! Which source a page comes from: no other source replaces it unasked, and it does not outlive its own unnoticed.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::record::{Entry, Record};
use crate::disk;
use crate::error::{Error, Result};
use crate::lang::{Message, message};

/// Stands in the record for the value of a setting that makes a batch.
pub const ANY_VALUE: &str = "*";
/// The settings that change how a problem is told, and leave it the same problem.
const WORDING: [&str; 9] = ["title", "subtitle", "author", "date", "story", "item", "players", "problem", "losing"];
/// Stands before the name of a bundled report. No relative path begins so on Windows, or in practice elsewhere.
const REPORT: &str = "report:";

#[derive(Clone, Debug)]
pub struct Origin {
    /// The author's file, or else the name of the report.
    pub source: std::result::Result<PathBuf, String>,
    /// The document's name without the values of a batch, if it has any.
    pub batch: Option<String>,
    /// Whether the source's own language was overridden.
    pub lang_by_flag: bool,
    /// That of the author's file.
    pub source_hash: Option<String>,
    /// See [`Entry::settings`].
    pub settings: BTreeMap<String, String>,
}

impl Origin {
    /// The source as the record names it. A relative path survives a move of the whole project.
    pub fn recorded(&self, out: &Path) -> Option<String> {
        match &self.source {
            Ok(file) => relative_path(file, out),
            Err(report) => Some(format!("{REPORT}{report}")),
        }
    }
}

/// The way from `out` to `path`, with `/` between its parts.
pub fn relative_path(path: &Path, out: &Path) -> Option<String> {
    let relative = pathdiff::diff_paths(path.canonicalize().ok()?, real_path(out)?)?;
    Some(relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}

/// The real path of a folder that need not exist yet.
fn real_path(folder: &Path) -> Option<PathBuf> {
    let absolute = std::path::absolute(folder).ok()?;
    let (known, mut real) = absolute.ancestors().find_map(|known| Some((known, known.canonicalize().ok()?)))?;
    for part in absolute.strip_prefix(known).ok()?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
    }
    Some(real)
}

pub fn is_report(entry: &Entry) -> bool {
    entry.source.as_ref().is_some_and(|source| source.starts_with(REPORT))
}

/// Whether the recorded source is gone.
pub fn is_orphan(out: &Path, entry: &Entry) -> bool {
    entry.source.as_ref().is_some_and(|source| !exists(out, source))
}

pub fn has_same_source(out: &Path, a: &Entry, b: &Entry) -> bool {
    a.source.as_ref().zip(b.source.as_ref()).is_some_and(|(a, b)| is_same(out, a, b))
}

/// Whether the sources are one file, or have the same text.
pub fn is_of_one_source(out: &Path, a: &Entry, b: &Entry) -> bool {
    has_same_text(a, b) || has_same_source(out, a, b)
}

fn has_same_text(a: &Entry, b: &Entry) -> bool {
    a.source_hash.is_some() && a.source_hash == b.source_hash
}

/// Whether the source of `old` is gone, and that of `new` has the same text.
pub fn was_moved(out: &Path, old: &Entry, new: &Entry) -> bool {
    has_same_text(old, new) && is_orphan(out, old)
}

/// The name of the page in `folder`, without the values of a batch.
pub fn stem<'a>(folder: &'a str, entry: &'a Entry) -> &'a str {
    entry.batch.as_deref().unwrap_or(folder.split_once('/').map_or(folder, |(_, name)| name))
}

/// Whether two pages, each with its folder, set one problem. One source sets several under several names,
/// if its settings or its text differ.
pub fn is_same_problem(out: &Path, (old_folder, old): (&str, &Entry), (folder, new): (&str, &Entry)) -> bool {
    let is_same_value = |key: &String| {
        let values = [old, new].map(|entry| entry.settings.get(key).map(String::as_str));
        values[0] == values[1] || values.contains(&Some(ANY_VALUE)) || WORDING.contains(&key.as_str())
    };
    // The first releases recorded no settings, and a report is mostly built with some.
    let are_settings_known = old.edition.is_some() || !is_report(old);
    // An author may write each month's problem into the same file.
    let is_unchanged = is_report(old) || has_same_text(old, new);
    is_of_one_source(out, old, new)
        && (stem(old_folder, old) == stem(folder, new)
            || is_unchanged && are_settings_known && old.settings.keys().chain(new.settings.keys()).all(is_same_value))
}

fn exists(out: &Path, source: &str) -> bool {
    source.starts_with(REPORT) || out.join(source).is_file()
}

pub fn is_same(out: &Path, a: &str, b: &str) -> bool {
    a == b || out.join(a).canonicalize().is_ok_and(|real| out.join(b).canonicalize().is_ok_and(|other| real == other))
}

pub fn shown(out: &Path, source: &str) -> Message {
    match source.strip_prefix(REPORT) {
        Some(report) => message!("part-source-report", report = report),
        None => {
            let near = out.join(source).canonicalize().ok().and_then(|real| disk::from_here(&real));
            Message::quoted(near.unwrap_or_else(|| out.join(source)).display())
        }
    }
}

/// Refuses to put `new` in place of another source's page.
pub fn admit(out: &Path, folder: &str, old: &Entry, new: &Entry) -> Result<()> {
    let page = out.join(folder);
    let message = match (&old.source, &new.source) {
        (Some(first), Some(second)) if !is_same(out, first, second) && exists(out, first) => {
            let page = page.display();
            let first = shown(out, first);
            let second = shown(out, second);
            message!("error-page-has-other-source", page = page, old_source = first, new_source = second)
        }
        // The first release recorded no source. A report's own title may have changed since.
        (None, _) if old.title != new.title && (old.date.is_none() || old.date != new.date) && !is_report(new) => {
            message!("error-page-has-other-title", page = page.display(), old_title = old.title, new_title = new.title)
        }
        _ => return Ok(()),
    };
    Err(Error::new(message).hint(message!("fix-other-name-out-or-force")))
}

/// The pages of `record` that the `built` ones have left behind, each with the reason.
pub fn stale(out: &Path, record: &Record, built: &[&str]) -> Vec<(String, Message)> {
    let reason = |folder: &str, old: &Entry| {
        let (lang, name) = folder.split_once('/')?;
        let mut fresh =
            built.iter().filter_map(|folder| Some((folder.split_once('/')?, record.documents.get(*folder)?)));
        let Some(source) = &old.source else {
            let is_twin = fresh.any(|(_, new)| new.title == old.title && new.batch.is_none() && !new.lang_by_flag);
            return is_twin.then_some(message!("part-stale-same-title"));
        };
        if !exists(out, source) {
            return Some(message!("part-stale-source-gone"));
        }
        fresh.filter(|(_, new)| new.source == old.source).find_map(|((new_lang, new_name), new)| {
            if old.batch.as_deref().unwrap_or(name) != new.batch.as_deref().unwrap_or(new_name) {
                None
            } else if lang == new_lang {
                old.batch.is_some().then_some(message!("part-stale-not-in-batch"))
            } else {
                (!old.lang_by_flag && !new.lang_by_flag && !source.starts_with(REPORT))
                    .then_some(message!("part-stale-other-language"))
            }
        })
    };
    let others = record.documents.iter().filter(|(folder, _)| !built.contains(&folder.as_str()));
    others.filter_map(|(folder, old)| Some((folder.clone(), reason(folder, old)?))).collect()
}
