//! Writes one file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::interrupt;
use crate::disk;
use crate::error::{Error, Result};
use crate::lang::message;

/// On Linux the file has no name until it is whole, so even a kill leaves nothing behind.
fn write_atomically(path: &Path, content: &mut dyn Read) -> io::Result<()> {
    let _uninterrupted = interrupt::defer();
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    io::copy(content, &mut file)?;
    file.commit()
}

/// Replaces the file at `path`, or the one that it links to.
pub fn write_whole(path: &Path, content: &mut dyn Read) -> Result<()> {
    let written = if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        // A device or a pipe cannot be replaced, only written to.
        File::create(path).and_then(|mut device| io::copy(content, &mut device)).map(drop)
    } else {
        write_atomically(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), content)
    };
    written.map_err(|error| Error::file("write", path, &error))
}

/// Writes a file where none is.
pub fn create_new(path: &Path, content: &str) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(
            Error::new(message!("error-file-exists", path = path.display())).hint(message!("fix-new-never-overwrites"))
        );
    }
    write_if_absent(path, content).map_err(|error| Error::file("write", path, &error))
}

/// Unlike [`write_atomically`], this fails if another program has made the file in the meantime.
fn write_if_absent(path: &Path, content: &str) -> io::Result<()> {
    let _uninterrupted = interrupt::defer();
    let folder = disk::folder_of(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(".nimpress-").make_in(folder, |path| File::create_new(path))?;
    file.write_all(content.as_bytes())?;
    file.persist_noclobber(path).map(drop).map_err(|fault| fault.error)
}
