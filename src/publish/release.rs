//! Which edition a page gets: a problem stays a problem until its author says otherwise.

use std::path::Path;

use super::batch::Job;
use super::published::Published;
use super::record::{Entry, Record};
use super::{Build, origin};
use crate::document::{Edition, Hidden};
use crate::lang::{Message, message};

/// A page that is about to be built.
pub struct Page<'a> {
    /// `<lang>/<name>`.
    pub folder: &'a str,
    pub entry: &'a Entry,
    pub hidden: &'a Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// By the flag, by a change in the front matter, or for a page that nothing holds back.
    Asked(Edition),
    /// By the dates of the page, whatever was published before.
    Scheduled(Edition),
    /// The front matter asks for it, as it did the last time.
    Repeated(Edition),
    /// The page would show more, had it not been published like this before.
    Kept(Edition),
    /// A problem, since its edition was not recorded and cannot be told.
    Presumed,
}

impl Choice {
    pub fn edition(self) -> Edition {
        match self {
            Self::Asked(edition) | Self::Scheduled(edition) | Self::Repeated(edition) | Self::Kept(edition) => edition,
            Self::Presumed => Edition::Problem,
        }
    }

    /// Whether the author, by a flag or a date, has said that the page is to have `edition` now.
    pub fn orders(self, edition: Edition) -> bool {
        self == Self::Asked(edition) || self == Self::Scheduled(edition)
    }

    /// What the author must be told about the page in the folder `page`.
    pub fn note(self, page: &Path) -> Option<Message> {
        let page = page.display();
        match self {
            Self::Kept(Edition::Problem) => Some(message!("notice-stays-problem", page = page)),
            Self::Kept(Edition::Both) => Some(message!("notice-solution-stays-apart", page = page)),
            Self::Presumed => Some(message!("notice-presumed-problem", page = page)),
            Self::Kept(Edition::Solution) | Self::Asked(_) | Self::Scheduled(_) | Self::Repeated(_) => None,
        }
    }
}

/// Higher for the edition that shows less.
pub fn secrecy(edition: Edition) -> u8 {
    match edition {
        Edition::Solution => 0,
        Edition::Both => 1,
        Edition::Problem => 2,
    }
}

/// `None` if the page has no dates that decide.
///
/// A flag that is meant for last month's page must not release this month's. So in a folder it yields to a date that is
/// still to come, unless the build is a preview.
pub fn scheduled(build: &Build, job: &Job) -> Option<Choice> {
    let due = job.timing.edition(job.source.front.edition)?;
    let is_early =
        |edition: &Edition| job.timing.is_pending && *edition != Edition::Problem && !job.is_named && !build.drafts;
    Some(build.edition.filter(|edition| !is_early(edition)).map_or(Choice::Scheduled(due), Choice::Asked))
}

pub fn choose(build: &Build, record: &Record, page: &Page<'_>) -> Choice {
    if let Some(edition) = build.edition {
        return Choice::Asked(edition);
    }
    let out = build.out.as_path();
    let stated = page.entry.stated_edition;
    let forerunners = forerunners(out, record, page);
    let is_news = |(_, old): &(&String, &Entry)| old.edition.is_some() && old.stated_edition != stated;
    if let Some(edition) = stated.filter(|_| forerunners.iter().all(is_news)) {
        return Choice::Asked(edition);
    }
    let editions: Vec<Option<Edition>> =
        forerunners.iter().map(|(folder, _)| Published { out, record, folder }.edition(page.hidden)).collect();
    let usual = stated.unwrap_or_default();
    match editions.iter().flatten().copied().max_by_key(|&edition| secrecy(edition)) {
        known if editions.contains(&None) && known != Some(Edition::Problem) => match usual {
            Edition::Problem => Choice::Repeated(usual),
            _ => Choice::Presumed,
        },
        Some(before) if secrecy(before) > secrecy(usual) => Choice::Kept(before),
        Some(before) if before == usual => Choice::Repeated(usual),
        _ => Choice::Asked(usual),
    }
}

/// The recorded pages whose edition passes to `page`: its own last build, or else those of the same problem.
fn forerunners<'r>(out: &Path, record: &'r Record, page: &Page<'_>) -> Vec<(&'r String, &'r Entry)> {
    let Page { folder, entry, hidden } = *page;
    let is_own = |name: &str| name.to_lowercase() == folder.to_lowercase();
    let own = record.documents.iter().find(|(name, _)| is_own(name) && record.has_files(name)).map(|(_, old)| old);
    let has_moved = |old: &Entry| origin::is_orphan(out, old) && (&old.title, &old.date) == (&entry.title, &entry.date);
    let is_continued =
        own.is_some_and(|old| old.source.is_none() || origin::has_same_source(out, old, entry) || has_moved(old));
    let is_new_source = !is_continued
        && !record.documents.values().any(|old| origin::is_of_one_source(out, old, entry) && old.source.is_some());
    // A source that was renamed and changed at once leaves nothing by which to know it, so any lost one may be it.
    let may_be_renamed = |name: &str, old: &Entry| match &old.source {
        _ if !is_new_source || hidden.is_empty() || origin::is_report(entry) => false,
        None => old.title == entry.title || origin::stem(name, old) == origin::stem(folder, entry),
        // A copy that was edited.
        Some(_) if (&old.title, &old.date) == (&entry.title, &entry.date) => true,
        Some(_) => {
            origin::is_orphan(out, old)
                && old.edition != Some(Edition::Both)
                && (old.title == entry.title || record.has_files(name))
        }
    };
    let passes_on = |(name, old): &(&String, &Entry)| match is_continued {
        _ if is_own(name) => true,
        // The file has taken the name of another.
        true => own.is_some_and(|own| own.source_hash != entry.source_hash) && origin::was_moved(out, old, entry),
        // Other parameters may leave the solution of an author's file as it is.
        false if !origin::is_report(entry) && origin::is_of_one_source(out, old, entry) => true,
        false => origin::is_same_problem(out, (name, old), (folder, entry)) || may_be_renamed(name, old),
    };
    record.documents.iter().filter(passes_on).collect()
}

/// An entry without files for the problem `old`, if another takes its `folder`. Its source may come back under a new name.
pub fn displaced(folder: &str, old: &Entry, new: &Entry) -> Option<(String, Entry)> {
    let hash = old.source_hash.as_ref().filter(|_| old.source_hash != new.source_hash)?;
    let is_withheld = old.edition.is_some_and(|edition| edition != Edition::Solution);
    (is_withheld && (&old.title, &old.date) != (&new.title, &new.date))
        .then(|| (format!("{folder}/{hash}"), Entry { source: None, ..old.clone() }))
}
