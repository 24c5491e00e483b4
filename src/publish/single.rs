//! Writes one file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use tempfile::NamedTempFile;

use super::interrupt;
use crate::error::{Error, Result};

/// A temporary file with `content` beside `path`, with the permissions of any new file.
fn staged(path: &Path, content: &mut dyn Read) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(".nimpress-").make_in(folder, |path| File::create_new(path))?;
    io::copy(content, file.as_file_mut())?;
    Ok(file)
}

/// Replaces the file at `path`, or the one that it links to.
pub fn write_whole(path: &Path, content: &mut dyn Read) -> Result<()> {
    let written = if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        // A device or a pipe cannot be replaced, only written to.
        File::create(path).and_then(|mut device| io::copy(content, &mut device)).map(drop)
    } else {
        let _uninterrupted = interrupt::defer();
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        staged(&target, content).and_then(|file| file.persist(&target).map(drop).map_err(|fault| fault.error))
    };
    written.map_err(|error| Error::file("write", path, &error))
}

/// Writes a file where none is.
pub fn create_new(path: &Path, content: &str) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(Error::new(format!("`{}` exists already", path.display()))
            .hint("choose another name; `new` never overwrites a file"));
    }
    let _uninterrupted = interrupt::defer();
    let written = staged(path, &mut content.as_bytes())
        .and_then(|file| file.persist_noclobber(path).map(drop).map_err(|fault| fault.error));
    written.map_err(|error| Error::file("write", path, &error))
}
