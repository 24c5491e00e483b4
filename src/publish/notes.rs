//! What a build tells the author about solutions that it has kept back, and about where to find what is to be printed.

use std::collections::HashMap;

use super::batch::{Job, Plan};
use super::record::{self, Record};
use super::release::Choice;
use super::site::BOOK_FORMATS;
use super::{Build, Delivery, Publication};
use crate::content::column::BOOK;
use crate::document::Edition;
use crate::lang::{Message, message};
use crate::press::SOLUTION_SUFFIX;
use crate::render::Format;

/// `record` is that before the build.
pub fn all(build: &Build, plan: &Plan, delivery: &Delivery, record: &Record) -> Vec<Message> {
    let publications = &delivery.publications;
    [on_editions(build, publications, record), on_schedule(build, plan, publications), to_print(build, delivery)]
        .concat()
}

fn on_schedule(build: &Build, plan: &Plan, publications: &[Publication]) -> Vec<Message> {
    let by_folder: HashMap<&str, &Publication> = publications.iter().map(|own| (own.folder.as_str(), own)).collect();
    let notes = plan.jobs.iter().filter_map(|job| on_page(build, job, by_folder.get(job.folder().as_str())?));
    let is_early =
        |job: &Job| job.mark().is_some() || !job.is_named && job.timing.is_pending && build.edition.is_some();
    let preview = (build.drafts && plan.jobs.iter().any(is_early)).then_some(message!("notice-preview-only"));
    notes.chain(preview).collect()
}

/// Which pages were held back, and where the first separate solution is.
fn on_editions(build: &Build, publications: &[Publication], record: &Record) -> Vec<Message> {
    let key = publications.iter().filter(|publication| publication.choice.edition() == Edition::Both).find_map(
        |publication| {
            let stem = format!("{}{SOLUTION_SUFFIX}", publication.folder.rsplit('/').next()?);
            let mut names = record::LISTED.iter().map(|format| format!("{stem}.{}", format.extension()));
            Some(build.out.join(&publication.folder).join(names.find(|name| publication.files.contains_key(name))?))
        },
    );
    let key = key.map(|path| message!("notice-solution-is-in", path = path.display()));
    let held_back =
        publications.iter().filter_map(|publication| publication.choice.note(&build.out.join(&publication.folder)));
    let is_taken_back = |publication: &&Publication| {
        let before = record.documents.get(&publication.folder).and_then(|entry| entry.edition);
        build.edition.is_none()
            && before == Some(Edition::Solution)
            && publication.choice == Choice::Asked(Edition::Problem)
    };
    let taken_back = publications
        .iter()
        .filter(is_taken_back)
        .map(|publication| message!("notice-problem-again", page = build.out.join(&publication.folder).display()));
    held_back.chain(taken_back).chain(key).collect()
}

/// What the author must be told about the edition that the calendar has given `job`.
fn on_page(build: &Build, job: &Job, publication: &Publication) -> Option<Message> {
    let name = &job.source.text.name;
    let stated = job.source.front.edition;
    match (publication.choice, job.timing.solution_date) {
        _ if job.is_named && job.column.is_some() && job.timing.hold.is_some() => {
            Some(message!("notice-named-is-not-due", source = name))
        }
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

/// Where to find the book and the newest notice, if they were asked for.
fn to_print(build: &Build, delivery: &Delivery) -> Vec<Message> {
    let book = BOOK_FORMATS.iter().map(|format| format.file_name(BOOK)).find(|name| build.book && delivery.has(name));
    let notices = delivery.publications.iter().filter(|_| build.formats.contains(&Format::Notice));
    let notice = notices.rev().find_map(|publication| {
        let file = Format::Notice.file_name(publication.folder.rsplit('/').next()?);
        publication.files.contains_key(&file).then(|| build.out.join(&publication.folder).join(file))
    });
    let book = book.map(|name| message!("notice-book-is-in", path = build.out.join(name).display()));
    book.into_iter().chain(notice.map(|path| message!("notice-notice-is-in", path = path.display()))).collect()
}
