//! The last lines of a build that has to do with dates: what has changed, and what is due next.

use super::batch::{Job, Plan};
use super::record::Record;
use super::release::Choice;
use super::site::BOOK_FORMATS;
use super::{Build, Delivery, Publication};
use crate::content::column::{BOOK, Hold};
use crate::document::Edition;
use crate::lang::{Argument, Message, message};
use crate::render::Format;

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

/// Where to find the book and the newest notice, if they were asked for.
pub fn to_print(build: &Build, delivery: &Delivery) -> Vec<Message> {
    let book = BOOK_FORMATS.iter().map(|format| format.file_name(BOOK)).find(|name| build.book && delivery.has(name));
    let notices = delivery.publications.iter().filter(|_| build.formats.contains(&Format::Notice));
    let notice = notices.rev().find_map(|publication| {
        let file = Format::Notice.file_name(name(&publication.folder));
        publication.files.contains_key(&file).then(|| build.out.join(&publication.folder).join(file))
    });
    let book = book.map(|name| message!("notice-book-is-in", path = build.out.join(name).display()));
    book.into_iter().chain(notice.map(|path| message!("notice-notice-is-in", path = path.display()))).collect()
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

/// What the author must be told about the edition that the calendar has given `job`.
pub fn note_on_schedule(build: &Build, job: &Job, publication: &Publication) -> Option<Message> {
    let name = &job.source.text.name;
    let stated = job.source.front.edition;
    match (publication.choice, job.timing.solution_date) {
        (Choice::Scheduled(Edition::Problem), Some(date)) if job.timing.is_pending => match build.edition {
            Some(_) => Some(message!("notice-edition-is-early", source = name, date = date)),
            None => (job.is_named || job.mark().is_some())
                .then(|| message!("notice-problem-until", source = name, date = date)),
        },
        (Choice::Scheduled(Edition::Problem), None) if stated == Some(Edition::Problem) => {
            Some(message!("notice-stated-problem", source = name))
        }
        (Choice::Scheduled(Edition::Problem), None) => Some(message!("notice-undated-problem", source = name)),
        (Choice::Asked(Edition::Problem), Some(_)) if !job.timing.is_pending => {
            Some(message!("notice-solution-is-due"))
        }
        _ => None,
    }
}
