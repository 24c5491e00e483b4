//! Changes the output folder so that nothing of the author's is lost, whenever the process dies.
//!
//! Under a lock, it first checks every path and writes every new file to a staging folder. Then
//! the record announces the new hashes, the files are renamed into place, and the record is settled.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Publication;
use super::record::{self, Entry, Record, hash};
use super::{Build, interrupt, origin};
use crate::error::{Error, Result};
use crate::render::html;

const STAGING: &str = ".nimpress-staging";
const INDEX: &str = "index.html";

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
    warnings: Vec<String>,
}

/// Writes the publications and the index into the output folder, and returns warnings.
pub fn commit(build: &Build, publications: &[Publication]) -> Result<Vec<String>> {
    let (out, force) = (build.out.as_path(), build.force);
    fs::create_dir_all(out).map_err(|error| Error::file("create the folder", out, &error))?;
    let _lock = lock(out).map_err(|error| Error::file("lock", out, &error))?;
    let folder = Folder {
        out,
        inputs: publications
            .iter()
            .flat_map(|publication| &publication.inputs)
            .filter_map(|path| path.canonicalize().ok())
            .collect(),
    };
    let stored = Record::read(out)?;
    let old = folder.settled(stored.clone())?;
    let (mut new, mut contents) = (old.clone(), BTreeMap::new());
    let mut warnings = Vec::new();
    let is_published = |name: &str| old.files_in(name).next().is_some();
    for publication in publications {
        let entry = Entry {
            title: publication.title.clone(),
            date: publication.date.map(|date| date.to_string()),
            source: publication.origin.recorded(out),
            batch: publication.origin.batch.clone(),
            lang_by_flag: publication.origin.lang_by_flag,
        };
        // On many systems, names that differ only in case are one folder.
        let lower = publication.folder.to_lowercase();
        for (name, replaced) in
            old.documents.iter().filter(|(name, _)| name.to_lowercase() == lower && is_published(name))
        {
            warnings.extend(origin::admit(out, name, replaced, &entry, force)?);
            old.files_in(name).for_each(|path| drop(new.files.remove(path)));
        }
        old.files_in(&publication.folder).for_each(|path| drop(new.files.remove(path)));
        new.documents.insert(publication.folder.clone(), entry);
        contents.extend(
            publication
                .files
                .iter()
                .map(|(path, content)| (format!("{}/{path}", publication.folder), content.as_slice())),
        );
    }
    new.files.extend(contents.iter().map(|(path, content)| (path.clone(), hash(content))));
    let built: Vec<&str> = publications.iter().map(|publication| publication.folder.as_str()).collect();
    for (name, reason) in origin::stale(out, &new, &built) {
        if build.prune {
            old.files_in(&name).for_each(|path| drop(new.files.remove(path)));
        } else if new.files_in(&name).next().is_some() {
            let page = out.join(name);
            warnings.push(format!(
                "`{}` is still published, but {reason}; to remove it, add --prune or delete that folder",
                page.display()
            ));
        }
    }
    let emptied: Vec<String> =
        new.documents.keys().filter(|name| new.files_in(name).next().is_none()).cloned().collect();
    emptied.iter().for_each(|name| drop(new.documents.remove(name)));
    let index = html::index(new.listings())?;
    new.files.insert(INDEX.into(), hash(index.as_bytes()));
    contents.insert(INDEX.into(), index.as_bytes());

    let plan = folder.plan(&old, &new, contents, force)?;
    let _uninterrupted = interrupt::defer();
    let staging = out.join(STAGING);
    remove_staging(&staging);
    let is_unchanged = plan.writes.is_empty() && plan.removals.is_empty() && new == stored;
    let applied = if is_unchanged { Ok(()) } else { folder.apply(&plan, old, &new, &staging) };
    remove_staging(&staging);
    applied.map(|()| [warnings, plan.warnings].concat())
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
        let (mut current, mut parts) = (self.out.to_owned(), path.split('/').peekable());
        while let Some(part) = parts.next() {
            current.push(part);
            let kind = match current.symlink_metadata() {
                Ok(metadata) => metadata.file_type(),
                Err(error) if error.kind() == io::ErrorKind::NotFound => break,
                Err(error) => return Err(Error::file("look at", &current, &error)),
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

    fn is_input(&self, path: &str) -> bool {
        !self.inputs.is_empty() && self.out.join(path).canonicalize().is_ok_and(|real| self.inputs.contains(&real))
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
        let mut plan = Plan { writes: Vec::new(), removals: Vec::new(), warnings: Vec::new() };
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
                    return Err(Error::new(format!("`{}` is in the way of `{shown}`", obstacle.display())).hint(
                        "move it away, or choose another --out; nimpress follows no link inside the output folder",
                    ));
                }
                Found::File(found) if Some(&found) == new.files.get(&path) && twin.is_none() => continue,
                _ if self.is_input(&path) => {
                    return Err(Error::new(format!(
                        "`{shown}` is a source of this build, and would be overwritten by its output"
                    ))
                    .hint("move the source, or choose another --out or --name"));
                }
                Found::Nothing => {}
                Found::File(found) if [old.files.get(&path), new.files.get(&path), twin].contains(&Some(&found)) => {}
                Found::File(_) | Found::Link if force => {}
                Found::File(_) | Found::Link if old.files.contains_key(&path) => {
                    blocked.push(format!("`{shown}` was edited since nimpress wrote it"))
                }
                Found::File(_) | Found::Link => blocked.push(format!("`{shown}` was not written by nimpress")),
            }
            plan.writes.push((path, content));
        }
        if !blocked.is_empty() {
            let more = blocked.len().checked_sub(10).filter(|&more| more > 0).map(|more| format!("and {more} more"));
            let list: Vec<String> = blocked.into_iter().take(10).chain(more).collect();
            return Err(Error::new(list.join("\n"))
                .hint("nothing was changed; move your version away, or overwrite it with --force"));
        }
        for (path, recorded) in stale() {
            match self.look(path)? {
                Found::File(found) if found == *recorded && !self.is_input(path) => plan.removals.push(path.clone()),
                Found::Nothing => {}
                _ => plan.warnings.push(format!(
                    "`{}` is no longer part of the document, but was edited, so it stays; check that it gives no answer away",
                    self.out.join(path).display()
                )),
            }
        }
        Ok(plan)
    }

    fn apply(&self, plan: &Plan<'_>, old: Record, new: &Record, staging: &Path) -> Result<()> {
        let mut announcement = old;
        announcement.pending = plan.writes.iter().map(|(path, _)| (path.clone(), new.files[path].clone())).collect();
        announcement.documents.extend(new.documents.clone());
        let (first, last) = (announcement.to_bytes(), new.to_bytes());
        let writes = plan.writes.iter().map(|(path, content)| (path.as_str(), *content));
        let steps: Vec<(&str, &[u8])> = [(record::FILE_NAME, first.as_slice())]
            .into_iter()
            .chain(writes)
            .chain([(record::FILE_NAME, last.as_slice())])
            .collect();

        fs::create_dir(staging).map_err(|error| Error::file("write to", self.out, &error))?;
        for (step, (path, content)) in steps.iter().enumerate() {
            fs::write(staging.join(step.to_string()), content)
                .map_err(|error| Error::file("write", &self.out.join(path), &error))?;
        }
        for folder in
            steps.iter().filter_map(|(path, _)| Some(self.out.join(path.rsplit_once('/')?.0))).collect::<HashSet<_>>()
        {
            fs::create_dir_all(&folder).map_err(|error| Error::file("create the folder", &folder, &error))?;
        }
        let half_done = |action: &str, path: &str, error: io::Error| {
            Error::file(action, &self.out.join(path), &error)
                .context("the output folder now holds old and new files side by side")
                .hint("close any program that holds this file, and build again; that completes the folder")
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
