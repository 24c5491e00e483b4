//! Which source a page comes from: no other source replaces it unasked, and it does not outlive its own unnoticed.

use std::path::{Path, PathBuf};

use super::record::{Entry, Record};
use crate::error::{Error, Result};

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
}

impl Origin {
    /// The source as the record names it. A relative path survives a move of the whole project.
    pub fn recorded(&self, out: &Path) -> Option<String> {
        match &self.source {
            Ok(file) => {
                let relative = pathdiff::diff_paths(file.canonicalize().ok()?, out.canonicalize().ok()?)?;
                Some(relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
            }
            Err(report) => Some(format!("{REPORT}{report}")),
        }
    }
}

fn exists(out: &Path, source: &str) -> bool {
    source.starts_with(REPORT) || out.join(source).is_file()
}

fn is_same(out: &Path, a: &str, b: &str) -> bool {
    a == b || out.join(a).canonicalize().is_ok_and(|real| out.join(b).canonicalize().is_ok_and(|other| real == other))
}

fn shown(out: &Path, source: &str) -> String {
    match source.strip_prefix(REPORT) {
        Some(report) => format!("the report `{report}`"),
        None => {
            let real = out.join(source).canonicalize().ok().zip(std::env::current_dir().ok());
            let near = real.and_then(|(real, here)| pathdiff::diff_paths(real, here));
            format!("`{}`", near.unwrap_or_else(|| out.join(source)).display())
        }
    }
}

/// Refuses to put `new` in place of another source's page. Returns a warning where the record cannot tell.
pub fn admit(out: &Path, folder: &str, old: &Entry, new: &Entry, force: bool) -> Result<Option<String>> {
    let page = out.join(folder);
    match (&old.source, &new.source) {
        _ if force => Ok(None),
        (Some(first), Some(second)) if !is_same(out, first, second) && exists(out, first) => {
            let (page, first, second) = (page.display(), shown(out, first), shown(out, second));
            Err(Error::new(format!("`{page}` was built from {first}, and {second} would replace it"))
                .hint("nothing was changed; choose another --name or --out, or replace the page with --force"))
        }
        (None, _) if old.title != new.title => Ok(Some(format!(
            "`{}` held the page \"{}\", whose source was not recorded, and now holds \"{}\"",
            page.display(),
            old.title,
            new.title
        ))),
        _ => Ok(None),
    }
}

/// The pages of `record` that the `built` ones have left behind, each with the reason.
pub fn stale(out: &Path, record: &Record, built: &[&str]) -> Vec<(String, &'static str)> {
    let reason = |folder: &str, old: &Entry| {
        let (lang, name) = folder.split_once('/')?;
        let mut fresh =
            built.iter().filter_map(|folder| Some((folder.split_once('/')?, record.documents.get(*folder)?)));
        let Some(source) = &old.source else {
            let is_twin = fresh.any(|(_, new)| new.title == old.title && new.batch.is_none() && !new.lang_by_flag);
            return is_twin.then_some("a page of this build has the same title");
        };
        if !exists(out, source) {
            return Some("its source is gone");
        }
        fresh.filter(|(_, new)| new.source == old.source).find_map(|((new_lang, new_name), new)| {
            if old.batch.as_deref().unwrap_or(name) != new.batch.as_deref().unwrap_or(new_name) {
                None
            } else if lang == new_lang {
                old.batch.is_some().then_some("it is not part of this batch")
            } else {
                (!old.lang_by_flag && !new.lang_by_flag && !source.starts_with(REPORT))
                    .then_some("its source has another language now")
            }
        })
    };
    let others = record.documents.iter().filter(|(folder, _)| !built.contains(&folder.as_str()));
    others.filter_map(|(folder, old)| Some((folder.clone(), reason(folder, old)?))).collect()
}
