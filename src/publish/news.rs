//! The last lines of a build that has to do with dates: what has changed, and what is due next.

use super::Publication;
use super::batch::{Job, Plan};
use super::record::{Entry, Record};
use crate::content::column::Hold;
use crate::document::Edition;
use crate::lang::{Argument, Message, message};

/// A line names at most this many pages.
const MOST_NAMES: usize = 6;

/// `None` if there are no `names`.
fn listed(names: &[&str]) -> Option<Argument> {
    let more = names.len().checked_sub(MOST_NAMES).filter(|more| *more > 1);
    let shown = &names[..names.len() - more.unwrap_or(0)];
    let list = Argument::list(shown, ", ");
    let list = more
        .map_or(list.clone(), |count| Argument::Message(message!("part-and-more-pages", names = list, count = count)));
    (!names.is_empty()).then_some(list)
}

fn name(folder: &str) -> &str {
    folder.rsplit('/').next().unwrap_or_default()
}

/// What lies between the records `old` and `new`. `rewritten` counts the files that were written or removed.
pub fn changes(old: &Record, new: &Record, publications: &[Publication], rewritten: usize) -> Vec<Message> {
    let kind = |publication: &Publication| {
        let before = old.documents.get(&publication.folder).filter(|_| old.has_files(&publication.folder));
        let is_solved = publication.choice.edition() == Edition::Solution;
        match before {
            None if is_solved && !publication.hidden.headings.is_empty() => Some("solved"),
            None if is_solved => Some("page"),
            None => Some("problem"),
            Some(before) if before.edition == Some(Edition::Solution) && !is_solved => Some("withdrawn"),
            Some(before) if before.edition.is_some_and(|edition| edition != Edition::Solution) && is_solved => {
                Some("solution")
            }
            Some(before) => (before.source_hash != publication.entry.source_hash).then_some("changed"),
        }
    };
    let removed = old.documents.keys().filter(|folder| old.has_files(folder) && !new.has_files(folder));
    let changed = publications.iter().filter_map(|publication| Some((kind(publication)?, &publication.folder)));
    let all: Vec<(&str, &String)> = changed.chain(removed.map(|folder| ("removed", folder))).collect();
    let line = |kind: &str| {
        let names: Vec<&str> = all.iter().filter(|(own, _)| *own == kind).map(|(_, folder)| name(folder)).collect();
        Some(message!("notice-news", kind = kind, names = listed(&names)?))
    };
    let kinds = ["page", "solved", "problem", "solution", "changed", "withdrawn", "removed"];
    let lines: Vec<Message> = kinds.into_iter().filter_map(line).collect();
    if lines.is_empty() { vec![message!("notice-files-renewed", count = rewritten)] } else { lines }
}

/// Warns of two slips that look like ordinary changes: a renamed source, and a date in the wrong year.
pub fn doubts(old: &Record, new: &Record, publications: &[Publication]) -> Vec<Message> {
    let of_column = || old.documents.iter().filter(|(folder, entry)| entry.is_of_column && old.has_files(folder));
    let newest = of_column().filter_map(|(_, entry)| entry.date.as_ref()).max();
    let gone: Vec<_> = of_column().filter(|(folder, _)| !new.has_files(folder)).collect();
    let doubt = |Publication { folder, entry, hidden, .. }: &Publication| {
        let is_same = |other: &Entry| {
            other.source_hash == entry.source_hash || (&other.title, &other.date) == (&entry.title, &entry.date)
        };
        if let Some((before, _)) = gone.iter().find(|(_, other)| is_same(other)) {
            return Some(message!("warning-address-changed", before = before, now = folder));
        }
        let is_solved = entry.edition == Some(Edition::Solution) && !hidden.headings.is_empty();
        let date = entry.date.as_ref().filter(|date| is_solved && newest.is_some_and(|newest| *date < newest))?;
        Some(message!("warning-solved-at-once", name = name(folder), date = date))
    };
    publications.iter().filter(|own| own.entry.is_of_column && !old.has_files(&own.folder)).filter_map(doubt).collect()
}

/// The drafts, and the next day on which the site changes.
pub fn outlook(plan: &Plan, publications: &[Publication]) -> Vec<Message> {
    let drafts = plan.held_back.iter().filter(|job| job.timing.hold == Some(Hold::Draft));
    let drafts = listed(&drafts.map(|job| job.name.as_str()).collect::<Vec<_>>());
    let is_open = |job: &Job| {
        let folder = job.folder();
        publications
            .iter()
            .any(|publication| publication.folder == folder && publication.choice.edition() != Edition::Solution)
    };
    let events = plan.all().filter_map(|job| match job.timing.hold {
        Some(Hold::Draft) => None,
        Some(Hold::Until(date)) => Some((date, false, job.name.as_str())),
        None => job
            .timing
            .solution_date
            .filter(|_| job.timing.is_pending && is_open(job))
            .map(|date| (date, true, job.name.as_str())),
    });
    let events: Vec<_> = events.collect();
    let next = events.iter().map(|(date, ..)| *date).min().map(|next| {
        let names = |is_solution: bool| {
            let due = events.iter().filter(|event| (event.0, event.1) == (next, is_solution));
            listed(&due.map(|(.., name)| *name).collect::<Vec<_>>())
        };
        let pages = names(false).map(|names| message!("part-due-page", names = names));
        let solutions = names(true).map(|names| message!("part-due-solution", names = names));
        message!("notice-due-next", date = next, events = Argument::list(pages.into_iter().chain(solutions), "; "))
    });
    let drafts = drafts.map(|names| message!("notice-drafts-left-out", names = names));
    drafts.into_iter().chain([next.unwrap_or(message!("notice-nothing-due"))]).collect()
}
