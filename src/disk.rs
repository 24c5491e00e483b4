//! Reads the user's files and folders.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::input::{Assets, too_large};

#[derive(Debug)]
pub struct Disk;

impl Assets for Disk {
    fn has(&self, path: &Path) -> bool {
        path.exists()
    }

    fn bytes(&self, path: &Path, limit: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::file("read", path, &error))?;
        if bytes.len() as u64 > limit {
            return Err(too_large(path, limit));
        }
        Ok(bytes)
    }
}

/// `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The way from the working folder to the canonical path `real`, as a user would type it.
pub fn from_here(real: &Path) -> Option<PathBuf> {
    let way = pathdiff::diff_paths(real, Path::new(".").canonicalize().ok()?)?;
    Some(if way.as_os_str().is_empty() { ".".into() } else { way })
}

pub fn has_source_ending(path: &Path) -> bool {
    path.extension().is_some_and(|own| ["md", "markdown"].iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// The files in and below `folder` in the order of their names, without the files and folders that `is_left_out`.
pub fn files_below(folder: &Path, is_left_out: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| !is_left_out(entry.path());
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted);
    let paths =
        entries.map(|entry| entry.map(DirEntry::into_path).map_err(|error| Error::file("read", folder, &error.into())));
    paths.filter(|path| !path.as_ref().is_ok_and(|path| path.is_dir())).collect()
}
