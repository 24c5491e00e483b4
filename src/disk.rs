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

/// The files in and below `folder` in the order of their names, without the files and folders that `is_left_out`.
pub fn files_below(folder: &Path, is_left_out: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| !is_left_out(entry.path());
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted);
    let paths =
        entries.map(|entry| entry.map(DirEntry::into_path).map_err(|error| Error::file("read", folder, &error.into())));
    paths.filter(|path| !path.as_ref().is_ok_and(|path| path.is_dir())).collect()
}
