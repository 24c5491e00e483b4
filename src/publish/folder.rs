//! Changes the output folder so that nothing of the author's is lost, whenever the process dies.
//!
//! Under a lock, it first checks every path and writes every new file to a staging folder. Then
//! the record announces the new hashes, the files are renamed into place, and the record is settled.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::record::{self, Entry, Record, hash};
use super::withdrawal::{self, Withdrawal};
use super::{Account, Build, Delivery, Publication, batch, clearance, interrupt, news, origin, release};
use crate::content::column::FRONT_PAGE;
use crate::document::Edition;
use crate::error::{Error, Result};
use crate::lang::{Argument, Message, message};
use crate::render::html;

const STAGING: &str = ".nimpress-staging";

/// What stands at a path.
enum Found {
    Nothing,
    /// A plain file with this hash.
    File(String),
    /// A link in place of the file, which a rename replaces without following it.
    Link,
    /// A folder in place of the file, or a link or a file in place of one of its folders.
    Obstacle(PathBuf),
}

struct Plan<'a> {
    writes: Vec<(String, &'a [u8])>,
    removals: Vec<String>,
    /// The files that would be removed, had they not been edited.
    edited: Vec<String>,
}

/// The record of the folder `out` as it stands.
pub fn current_record(out: &Path) -> Result<Record> {
    Folder { out, inputs: HashSet::new() }.settled(Record::read(out)?)
}

/// Writes `delivery` and the index into the output folder, and adds to `built` what the author should know.
pub fn commit(build: &Build, schedule: &batch::Plan, delivery: &Delivery, built: &mut Account) -> Result<()> {
    let publications = &delivery.publications[..];
    let out = build.out.as_path();
    let force = build.force;
    fs::create_dir_all(out).map_err(|error| Error::file("create-the-folder", out, &error))?;
    let _lock = lock(out).map_err(|error| Error::file("lock", out, &error))?;
    let folder = Folder {
        out,
        inputs: publications
            .iter()
            .flat_map(|publication| &publication.inputs)
            .chain(&delivery.inputs)
            .filter_map(|path| path.canonicalize().ok())
            .collect(),
    };
    let stored = Record::read(out)?;
    let old = folder.settled(stored.clone())?;
    let mut new = old.clone();
    let cleared = clearance::clear(build, schedule, &mut new)?;
    let mut contents: BTreeMap<String, &[u8]> =
        delivery.files.iter().map(|(path, content)| (path.clone(), &content[..])).collect();
    for publication in publications {
        replace_page(build, &old, &mut new, publication)?;
        let files = publication.files.iter();
        contents.extend(files.map(|(path, content)| (format!("{}/{path}", publication.folder), content.as_slice())));
    }
    new.files.extend(contents.iter().map(|(path, content)| (path.clone(), hash(content))));
    let fresh: Vec<&str> = publications.iter().map(|publication| publication.folder.as_str()).collect();
    let mut withdrawal = Withdrawal::new(out, &old, publications);
    built.notes.extend(withdrawal.remove_solutions(&mut new, &fresh));
    built.warnings.extend(prune(build, &mut new, &fresh));
    withdrawal.refuse_copies(&new, |path| folder.is_input(path))?;
    let mut secret_pages: Vec<String> =
        withdrawal.folders().chain(cleared).filter(|page| old.has_files(page)).collect();
    let book = clearance::clear_book(build, delivery, !secret_pages.is_empty(), &mut new);
    if !build.book {
        built.notes.extend(book.iter().map(|path| message!("notice-book-removed", path = out.join(path).display())));
    }
    secret_pages.extend(secret_folders(publications).chain(book));
    built.notes.extend(clearance::note_on_column(build, schedule, &new));
    let index = new.column.is_none().then(|| html::index(new.listings())).transpose()?;
    new.files.extend(index.iter().map(|index| (FRONT_PAGE.into(), hash(index.as_bytes()))));
    contents.extend(index.iter().map(|index| (FRONT_PAGE.into(), index.as_bytes())));

    let plan = folder.plan(&old, &new, contents, force)?;
    let has_leftovers = |page: &str| match old.has_files(page) {
        true => plan.edited.iter().any(|path| Path::new(path).starts_with(page)),
        false => old.documents.contains_key(page) && out.join(page).is_dir(),
    };
    forget_empty_pages(out, &mut new, publications, has_leftovers);
    if !force {
        withdrawal.refuse_doubtful_pages(&new, &fresh)?;
    }
    for path in &plan.edited {
        if secret_pages.iter().any(|page| Path::new(path).starts_with(page)) {
            return Err(withdrawal::left_behind(&out.join(path)));
        }
        let shown = out.join(path);
        built.warnings.push(message!("warning-edited-file-stays", path = shown.display()));
    }
    if build.prune {
        built.notes.extend(fresh.iter().filter_map(|page| pruned_formats(out, &old, &new, page)));
    }
    built.warnings.extend(news::doubts(&old, &new, publications));
    built.news = news::changes(&old, &new, publications, plan.writes.len() + plan.removals.len());
    let _uninterrupted = interrupt::defer();
    let staging = out.join(STAGING);
    remove_staging(&staging);
    let is_unchanged = plan.writes.is_empty() && plan.removals.is_empty() && new == stored;
    let applied = if is_unchanged { Ok(()) } else { folder.apply(&plan, old, &new, &staging) };
    remove_staging(&staging);
    applied
}

/// The note on the formats that `--prune` takes from the page in `folder`.
fn pruned_formats(out: &Path, old: &Record, new: &Record, folder: &str) -> Option<Message> {
    let kept = new.formats_of(folder);
    let gone: Vec<&str> =
        old.formats_of(folder).iter().filter(|format| !kept.contains(format)).map(|format| format.name()).collect();
    (!gone.is_empty())
        .then(|| message!("notice-pruned-formats", page = out.join(folder).display(), formats = gone.join(", ")))
}

fn secret_folders(publications: &[Publication]) -> impl Iterator<Item = String> {
    let secret = publications.iter().filter(|publication| publication.choice.edition() != Edition::Solution);
    secret.map(|publication| publication.folder.clone())
}

/// Enters `publication` in `new`, and takes out the files of the page that it replaces.
fn replace_page(build: &Build, old: &Record, new: &mut Record, publication: &Publication) -> Result<()> {
    let is_scheduled = matches!(publication.choice, release::Choice::Scheduled(_));
    let due = || release::choose(build, old, &publication.page()).edition();
    if !is_scheduled && release::secrecy(due()) > release::secrecy(publication.choice.edition()) {
        let page = build.out.join(&publication.folder);
        return Err(
            Error::new(message!("error-just-made-problem", page = page.display())).hint(message!("fix-build-again"))
        );
    }
    // On many systems, names that differ only in case are one folder.
    let lower = publication.folder.to_lowercase();
    for (name, replaced) in old.documents.iter().filter(|(name, _)| name.to_lowercase() == lower) {
        // A column answers for its own pages, and its dates say all that the record would remember.
        let is_own = replaced.is_of_column && publication.entry.is_of_column;
        if !build.force && !is_own && old.has_files(name) {
            origin::admit(&build.out, name, replaced, &publication.entry)?;
        }
        old.files_in(name).for_each(|path| drop(new.files.remove(path)));
        new.documents.remove(name);
        new.documents.extend(release::displaced(name, replaced, &publication.entry).filter(|_| !is_own));
    }
    old.files_in(&publication.folder).for_each(|path| drop(new.files.remove(path)));
    new.documents.insert(publication.folder.clone(), publication.entry.clone());
    Ok(())
}

/// Takes the pages that the `fresh` ones have left behind out of `record`, or else returns a warning for each.
fn prune(build: &Build, record: &mut Record, fresh: &[&str]) -> Vec<Message> {
    let mut warnings = Vec::new();
    for (name, reason) in origin::stale(&build.out, record, fresh) {
        if build.prune {
            record.files.retain(|path, _| !Path::new(path).starts_with(&name));
        } else if record.has_files(&name) {
            warnings.push(message!("warning-still-published", page = build.out.join(name).display(), reason = reason));
        }
    }
    warnings
}

/// Drops the entries without files. That of a problem stays until it is released, so that it comes back as a problem.
/// So does one whose folder `has_leftovers` of the author's, which may hold its solution.
fn forget_empty_pages(
    out: &Path,
    record: &mut Record,
    publications: &[Publication],
    has_leftovers: impl Fn(&str) -> bool,
) {
    let is_released = |page: (&str, &Entry)| {
        let mut released = publications.iter().filter(|own| own.choice.orders(Edition::Solution));
        released.any(|own| origin::is_same_problem(out, page, (&own.folder, &own.entry)))
    };
    let is_needed = |name: &str, entry: &Entry| {
        record.has_files(name)
            || has_leftovers(name)
            || entry.edition.is_some_and(|edition| edition != Edition::Solution) && !is_released((name, entry))
    };
    let needed = record.documents.iter().filter(|(name, entry)| is_needed(name, entry));
    record.documents = needed.map(|(name, entry)| (name.clone(), entry.clone())).collect();
}

/// Waits until no other build holds the folder. The system lifts the lock when a process dies.
fn lock(out: &Path) -> io::Result<File> {
    let file = if cfg!(unix) {
        File::open(out)?
    } else {
        // Windows cannot lock a folder, and a lock file in it would be published.
        File::create(
            std::env::temp_dir()
                .join(format!("nimpress-{}.lock", hash(out.canonicalize()?.as_os_str().as_encoded_bytes()))),
        )?
    };
    match file.lock() {
        // Some network drives have no locks, which must not make them unusable.
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

/// Neither call follows a link. What cannot be removed now is removed by the next build.
fn remove_staging(staging: &Path) {
    let _left_for_later = fs::remove_dir_all(staging).or_else(|_| fs::remove_file(staging));
}

struct Folder<'a> {
    out: &'a Path,
    /// The real paths of the files that this build has read.
    inputs: HashSet<PathBuf>,
}

impl Folder<'_> {
    fn look(&self, path: &str) -> Result<Found> {
        let mut current = self.out.to_owned();
        let mut parts = path.split('/').peekable();
        while let Some(part) = parts.next() {
            current.push(part);
            let kind = match current.symlink_metadata() {
                Ok(metadata) => metadata.file_type(),
                Err(error) if error.kind() == io::ErrorKind::NotFound => break,
                Err(error) => return Err(Error::file("look-at", &current, &error)),
            };
            return Ok(match parts.peek() {
                Some(_) if kind.is_dir() => continue,
                None if kind.is_file() => {
                    Found::File(hash(&fs::read(&current).map_err(|error| Error::file("read", &current, &error))?))
                }
                None if kind.is_symlink() => Found::Link,
                _ => Found::Obstacle(current),
            });
        }
        Ok(Found::Nothing)
    }

    fn is_input(&self, path: &Path) -> bool {
        !self.inputs.is_empty() && path.canonicalize().is_ok_and(|real| self.inputs.contains(&real))
    }

    /// The record with what a killed build has already written, and without what the author has deleted.
    fn settled(&self, mut record: Record) -> Result<Record> {
        for (path, announced) in std::mem::take(&mut record.pending) {
            if matches!(self.look(&path)?, Found::File(found) if found == announced) {
                record.files.insert(path, announced);
            }
        }
        record.files.retain(|path, _| self.out.join(path).symlink_metadata().is_ok());
        Ok(record)
    }

    fn plan<'c>(
        &self,
        old: &Record,
        new: &Record,
        contents: BTreeMap<String, &'c [u8]>,
        force: bool,
    ) -> Result<Plan<'c>> {
        let mut plan = Plan { writes: Vec::new(), removals: Vec::new(), edited: Vec::new() };
        let mut blocked = Vec::new();
        let stale = || old.files.iter().filter(|(path, _)| !new.files.contains_key(*path));
        // Where case is ignored, removing such a twin removes the new file, which must then be written again.
        let twins: BTreeMap<String, &String> =
            stale().map(|(path, recorded)| (path.to_lowercase(), recorded)).collect();
        for (path, content) in contents {
            let twin = twins.get(&path.to_lowercase()).copied();
            let shown = self.out.join(&path).display().to_string();
            match self.look(&path)? {
                Found::Obstacle(obstacle) => {
                    return Err(Error::new(message!("error-in-the-way", obstacle = obstacle.display(), path = shown))
                        .hint(message!("fix-move-obstacle")));
                }
                Found::File(found) if Some(&found) == new.files.get(&path) && twin.is_none() => continue,
                _ if self.is_input(&self.out.join(&path)) => {
                    return Err(Error::new(message!("error-source-would-be-overwritten", path = shown))
                        .hint(message!("fix-move-source")));
                }
                Found::Nothing => {}
                Found::File(found) if [old.files.get(&path), new.files.get(&path), twin].contains(&Some(&found)) => {}
                Found::File(_) | Found::Link if force => {}
                Found::File(_) | Found::Link if old.files.contains_key(&path) => {
                    blocked.push(message!("error-file-was-edited", path = shown))
                }
                Found::File(_) | Found::Link => blocked.push(message!("error-file-is-foreign", path = shown)),
            }
            plan.writes.push((path, content));
        }
        if !blocked.is_empty() {
            let more = blocked
                .len()
                .checked_sub(10)
                .filter(|&more| more > 0)
                .map(|more| message!("part-more-files", count = more));
            let list = Argument::list(blocked.into_iter().take(10).chain(more), "\n");
            return Err(Error::new(Message::verbatim(list)).hint(message!("fix-move-or-force")));
        }
        for (path, recorded) in stale() {
            match self.look(path)? {
                Found::File(found) if found == *recorded && !self.is_input(&self.out.join(path)) => {
                    plan.removals.push(path.clone())
                }
                Found::Nothing => {}
                _ => plan.edited.push(path.clone()),
            }
        }
        Ok(plan)
    }

    fn apply(&self, plan: &Plan<'_>, old: Record, new: &Record, staging: &Path) -> Result<()> {
        let mut announcement = old;
        announcement.pending = plan.writes.iter().map(|(path, _)| (path.clone(), new.files[path].clone())).collect();
        // A page that is to go keeps its entry, which says what its files hold, until they are gone.
        let staying = new.documents.iter().filter(|(name, _)| new.has_files(name));
        announcement.documents.extend(staying.map(|(name, entry)| (name.clone(), entry.clone())));
        let first = announcement.to_bytes();
        let last = new.to_bytes();
        let writes = plan.writes.iter().map(|(path, content)| (path.as_str(), *content));
        let steps: Vec<(&str, &[u8])> = [(record::FILE_NAME, first.as_slice())]
            .into_iter()
            .chain(writes)
            .chain([(record::FILE_NAME, last.as_slice())])
            .collect();

        fs::create_dir(staging).map_err(|error| Error::file("write-to", self.out, &error))?;
        for (step, (path, content)) in steps.iter().enumerate() {
            fs::write(staging.join(step.to_string()), content)
                .map_err(|error| Error::file("write", &self.out.join(path), &error))?;
        }
        for folder in
            steps.iter().filter_map(|(path, _)| Some(self.out.join(path.rsplit_once('/')?.0))).collect::<HashSet<_>>()
        {
            fs::create_dir_all(&folder).map_err(|error| Error::file("create-the-folder", &folder, &error))?;
        }
        let half_done = |action: &str, path: &str, error: io::Error| {
            Error::file(action, &self.out.join(path), &error)
                .context(message!("part-folder-half-changed"))
                .hint(message!("fix-close-program-and-build"))
        };
        // Stale files go first: they may hold a solution that the new pages keep secret.
        for path in &plan.removals {
            fs::remove_file(self.out.join(path)).map_err(|error| half_done("remove", path, error))?;
        }
        for (step, (path, _)) in steps.iter().enumerate() {
            fs::rename(staging.join(step.to_string()), self.out.join(path))
                .map_err(|error| half_done("write", path, error))?;
        }
        for path in &plan.removals {
            for (end, _) in path.rmatch_indices('/') {
                let _kept_unless_empty = fs::remove_dir(self.out.join(&path[..end]));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_rename_says_that_the_folder_is_half_done_and_the_record_knows_the_new_files() {
        let out = tempfile::tempdir().unwrap();
        let folder = Folder { out: out.path(), inputs: HashSet::new() };
        let old = Record::read(out.path()).unwrap();
        let mut new = old.clone();
        new.files.extend(["a", "b"].map(|path| (path.to_owned(), hash(b"new"))));
        let plan =
            folder.plan(&old, &new, ["a", "b"].map(|path| (path.to_owned(), &b"new"[..])).into(), false).unwrap();
        fs::create_dir_all(out.path().join("b/in the way")).unwrap();
        let error = folder.apply(&plan, old, &new, &out.path().join(STAGING)).unwrap_err();
        assert!(error.message().contains("old and new files side by side"), "{error}");
        let mended = folder.settled(Record::read(out.path()).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(mended.files.keys()), ["a"]);
    }
}
