//! What leaves the output folder because it is not due, or is no longer part of its column.

use std::collections::HashSet;
use std::path::Path;

use super::batch::Plan;
use super::record::{Entry, Record};
use super::{Build, Delivery, origin};
use crate::column;
use crate::content::column::{BOOK, FEED, FRONT_PAGE};
use crate::document::Edition;
use crate::error::{Error, Result};
use crate::lang::{Lang, Message, message};

/// Whether `path` belongs to no page.
fn is_shared(path: &str) -> bool {
    path.split('/').next().is_some_and(|first| first.parse::<Lang>().is_err())
}

fn is_of_book(path: &str) -> bool {
    is_shared(path) && ![FRONT_PAGE, FEED].contains(&path) && !path.starts_with("files/")
}

/// Enters the column that `plan` is of in `new`, and takes out the pages that must go. Returns their folders.
pub fn clear(build: &Build, plan: &Plan, new: &mut Record) -> Result<Vec<String>> {
    let out = build.out.as_path();
    let resident = new.column.take().filter(|folder| out.join(folder).join(column::FILE_NAME).is_file());
    new.column = plan.column.as_ref().and_then(|column| origin::relative_path(&column.folder, out));
    match (&resident, &new.column) {
        (Some(first), Some(second)) if !build.force && !origin::is_same(out, first, second) => {
            let error =
                message!("error-folder-has-other-column", folder = out.display(), column = origin::shown(out, first));
            return Err(Error::new(error).hint(message!("fix-other-out-or-force")));
        }
        (Some(_), None) => new.column = resident,
        (None, None) => new.files.retain(|path, _| path != FEED),
        (_, Some(_)) => new.files.retain(|path, _| !is_shared(path)),
    }
    let not_due: HashSet<String> = plan.held_back.iter().filter_map(|job| job.origin.recorded(out)).collect();
    let built: HashSet<String> = plan.jobs.iter().map(|job| job.folder()).collect();
    let is_held_back = |entry: &Entry| entry.source.as_ref().is_some_and(|source| not_due.contains(source));
    let must_go = |(folder, entry): &(&String, &Entry)| {
        !built.contains(*folder) && (is_held_back(entry) || plan.column.is_some() && entry.is_of_column)
    };
    let gone: Vec<String> = new.documents.iter().filter(must_go).map(|(folder, _)| folder.clone()).collect();
    for folder in &gone {
        let files: Vec<String> = new.files_in(folder).cloned().collect();
        files.iter().for_each(|path| drop(new.files.remove(path)));
        // Without a date for its solution, only the record knows that the page must come back as a problem.
        let is_unscheduled = |entry: &Entry| {
            let mut jobs = plan.held_back.iter().filter(|job| job.timing.edition(None).is_none());
            entry.edition != Some(Edition::Solution) && jobs.any(|job| job.origin.recorded(out) == entry.source)
        };
        if let Some(entry) = new.documents.remove(folder).filter(is_unscheduled) {
            new.documents.insert(folder.clone(), Entry { title: String::new(), date: None, ..entry });
        }
    }
    Ok(gone)
}

/// Takes the book out of `new` if this build makes another, is to prune it, or takes back something that it may hold.
/// Returns the files of a book that is not replaced.
pub fn clear_book(build: &Build, delivery: &Delivery, is_taken_back: bool, new: &mut Record) -> Vec<String> {
    if !(build.book || is_taken_back || build.prune && new.column.is_none()) {
        return Vec::new();
    }
    let gone = new.files.extract_if(.., |path, _| is_of_book(path) && !delivery.files.contains_key(path));
    gone.map(|(path, _)| path).filter(|path| Path::new(path).file_stem().is_some_and(|stem| stem == BOOK)).collect()
}

/// A page of a column that is built by itself is on no front page, and has no neighbours.
pub fn note_on_column(build: &Build, plan: &Plan, new: &Record) -> Option<Message> {
    let column = new.column.as_ref().filter(|_| plan.column.is_none())?;
    Some(message!("notice-front-page-stays", folder = build.out.display(), column = origin::shown(&build.out, column)))
}
