//! When a page becomes a problem, no earlier file in the output folder keeps its solution.

use std::path::{Path, PathBuf};

use super::published::{self, Published, Share};
use super::record::Record;
use super::release::Page;
use super::{Publication, origin};
use crate::disk;
use crate::document::Edition;
use crate::error::{Error, Result};
use crate::lang::{Message, message};
use crate::render::Format;

/// The publications that their author has just turned into problems.
pub struct Withdrawal<'a> {
    out: &'a Path,
    old: &'a Record,
    problems: Vec<Page<'a>>,
    /// The folders that held a solution of one of those, each with its index.
    cleared: Vec<(String, usize)>,
}

impl<'a> Withdrawal<'a> {
    pub fn new(out: &'a Path, old: &'a Record, publications: &'a [Publication]) -> Self {
        let is_turned = |publication: &&Publication| publication.choice.orders(Edition::Problem);
        let problems: Vec<Page<'_>> = publications.iter().filter(is_turned).map(Publication::page).collect();
        let was_problem = |page: &Page<'_>| {
            Published { out, record: old, folder: page.folder }.edition(page.hidden) == Some(Edition::Problem)
        };
        let own = problems.iter().enumerate().filter(|(_, page)| !was_problem(page));
        let cleared = own.map(|(index, page)| (page.folder.to_owned(), index)).collect();
        Self { out, old, problems, cleared }
    }

    /// The recorded pages that this build leaves as they are, and that may show the solution of `page`.
    fn solved_pages(&self, new: &Record, built: &[&str], page: &Page<'_>) -> Vec<&'a String> {
        let is_solved = |folder: &&String| {
            !built.contains(&folder.as_str())
                && new.documents.contains_key(*folder)
                && self.out.join(folder).is_dir()
                && self.published(folder).edition(page.hidden) != Some(Edition::Problem)
        };
        self.old.documents.keys().filter(is_solved).collect()
    }

    /// The folders that held a solution of one of the problems.
    pub fn folders(&self) -> impl Iterator<Item = String> {
        self.cleared.iter().map(|(folder, _)| folder.clone())
    }

    fn published(&self, folder: &'a str) -> Published<'a> {
        Published { out: self.out, record: self.old, folder }
    }

    /// Takes the solutions that the same problems have under other names or in other languages out of `new`. Returns notes.
    pub fn remove_solutions(&mut self, new: &mut Record, built: &[&str]) -> Vec<Message> {
        let mut notes = Vec::new();
        for (index, page) in self.problems.iter().enumerate() {
            for folder in self.solved_pages(new, built, page) {
                if !origin::is_same_problem(self.out, (folder, &self.old.documents[folder]), (page.folder, page.entry))
                {
                    continue;
                }
                self.old.files_in(folder).for_each(|path| drop(new.files.remove(path)));
                new.documents.entry(folder.clone()).and_modify(|entry| entry.edition = Some(Edition::Problem));
                if self.old.has_files(folder) {
                    notes.push(message!("notice-solution-removed", path = self.out.join(folder).display()));
                }
                self.cleared.push((folder.clone(), index));
            }
        }
        notes
    }

    /// Refuses a page that seems to hold one of the solutions, although the record cannot tell that it is the same problem.
    pub fn refuse_doubtful_pages(&self, new: &Record, built: &[&str]) -> Result<()> {
        for page in &self.problems {
            for folder in self.solved_pages(new, built, page) {
                let old = &new.documents[folder];
                let repeats = |least: Share| {
                    let share = self.published(folder).share_of_solution(page.hidden);
                    share.map_or(old.title == page.entry.title, |share| share >= least)
                };
                let is_suspect = if old.source.is_none() || origin::is_orphan(self.out, old) {
                    origin::stem(folder, old) == origin::stem(page.folder, page.entry) || repeats(Share::Most)
                } else {
                    let is_reworded = !origin::is_report(old)
                        && (&old.title, &old.settings) == (&page.entry.title, &page.entry.settings);
                    origin::is_of_one_source(self.out, old, page.entry)
                        && repeats(if is_reworded { Share::Most } else { Share::All })
                };
                if is_suspect && old.edition != Some(Edition::Problem) {
                    let [other, own] = [folder.as_str(), page.folder].map(|folder| self.out.join(folder));
                    return Err(Error::new(message!(
                        "error-folder-holds-solution",
                        folder = other.display(),
                        page = own.display()
                    ))
                    .hint(message!("fix-delete-solution-folder")));
                }
            }
        }
        Ok(())
    }

    /// Refuses the author's own files beside a withdrawn solution, if they are named like its files or have its words.
    pub fn refuse_copies(&self, new: &Record, is_input: impl Fn(&Path) -> bool) -> Result<()> {
        for (folder, index) in &self.cleared {
            let place = self.out.join(folder);
            let name = folder.rsplit('/').next().unwrap_or_default();
            if !place.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
                continue;
            }
            let recorded: Vec<PathBuf> =
                self.old.files_in(folder).chain(new.files_in(folder)).map(|path| self.out.join(path)).collect();
            let is_copy = |path: &PathBuf| {
                !recorded.contains(path)
                    && !is_input(path)
                    && (has_generated_name(path.strip_prefix(&place).unwrap_or(path), name)
                        || published::share_of_solution(path, self.problems[*index].hidden) >= Some(Share::Most))
            };
            if let Some(copy) = disk::files_below(&place, |_| false)?.into_iter().find(is_copy) {
                return Err(left_behind(&copy));
            }
        }
        Ok(())
    }
}

/// The error for a file that only its author may remove.
pub fn left_behind(path: &Path) -> Error {
    Error::new(message!("error-file-may-hold-solution", path = path.display())).hint(message!("fix-move-file-out"))
}

/// Whether a build of the page `name` could have written `path` into its folder.
fn has_generated_name(path: &Path, name: &str) -> bool {
    let text = path.to_string_lossy();
    let has_ending = |ending: &str| path.extension().is_some_and(|own| own == ending);
    match path.components().count() {
        1 => text.starts_with(name) && Format::ALL.iter().any(|format| has_ending(format.extension())),
        _ => {
            ["tables", "figures"].iter().any(|folder| text.starts_with(folder))
                && ["csv", "tex", "svg"].into_iter().any(has_ending)
        }
    }
}
