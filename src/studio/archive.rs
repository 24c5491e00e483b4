//! The files that the studio hands out, and those that it opens again.

use std::io::{Cursor, Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{encoded, settings};
use crate::error::{Error, Result, shortened};
use crate::input::{self, Files};
use crate::lang::{Message, message};
use crate::limits;

/// Those of files that were made from a source.
const FINISHED: [&str; 7] = ["html", "htm", "tex", "docx", "pdf", "xlsx", "csv"];

fn ending(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase()
}

/// The text of a source, in which to look for the names of files.
pub struct Mentions(String);

impl Mentions {
    pub fn of(source: &str) -> Self {
        Self(input::composed(
            &format!("{source}\n{}", percent_decode_str(source).decode_utf8_lossy()).replace('\\', "/"),
        ))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&input::composed(name))
    }

    pub fn keep_named(&self, files: &mut Files) {
        files.retain(|name, _| self.has(name));
    }
}

/// The one file, or an archive of them all. `name` is without an ending.
pub fn download(name: &str, format: &str, files: Files) -> Result<Value> {
    let archive = || -> zip::result::ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, content) in &files {
            writer.start_file(path, SimpleFileOptions::DEFAULT)?;
            writer.write_all(content)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    let (name, content) = match files.first_key_value() {
        None => return Err(Error::new(message!("error-page-without-table")).hint(message!("fix-switch-to-table"))),
        Some((path, content)) if files.len() == 1 => (format!("{name}.{}", ending(path)), content.clone()),
        Some(_) => (format!("{name}{format}.zip"), archive().map_err(|error| Error::new(Message::verbatim(error)))?),
    };
    Ok(json!({ "name": name, "content": BASE64_STANDARD.encode(content) }))
}

/// The files of an archive, without those that systems add.
fn unpacked(name: &str, bytes: &[u8]) -> Result<Files> {
    let damaged =
        || Error::new(message!("error-damaged-archive", name = shortened(name))).hint(message!("fix-download-source"));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let (mut files, mut left) = (Files::new(), limits::DOCUMENT_IMAGE_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| damaged())?;
        let path = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        if entry.is_dir() || path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX") {
            continue;
        }
        let mut content = Vec::new();
        entry.take(left + 1).read_to_end(&mut content).map_err(|_| damaged())?;
        left = left
            .checked_sub(content.len() as u64)
            .ok_or_else(|| input::too_large(name.as_ref(), limits::DOCUMENT_IMAGE_BYTES))?;
        files.insert(path, content);
    }
    Ok(files)
}

/// The source in the file `name`, which may be an archive with its images.
pub fn open(name: &str, bytes: Vec<u8>) -> Result<Value> {
    let is_archive = ending(name) == "zip";
    let mut files = if is_archive { unpacked(name, &bytes)? } else { Files::from([(name.to_owned(), bytes)]) };
    let is_source = |path: &&String| match is_archive {
        true => ["md", "markdown"].contains(&&*ending(path)) && !files.contains_key(&path.replace(".md", ".html")),
        false => !FINISHED.contains(&&*ending(path)),
    };
    let [path] = &files.keys().filter(is_source).cloned().collect::<Vec<_>>()[..] else {
        return Err(
            Error::new(message!("error-is-no-source", name = shortened(name))).hint(message!("fix-download-source"))
        );
    };
    let bytes = files.remove(path).unwrap_or_default();
    let source = input::decode(&bytes).map_err(|error| error.context(name))?;
    settings::admit_size(name, &source)?;
    let (folder, file) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let beside = |(path, content): (String, Vec<u8>)| Some((path.strip_prefix(folder)?.to_owned(), content));
    let mut assets: Files = files.into_iter().filter_map(beside).collect();
    Mentions::of(&source).keep_named(&mut assets);
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    Ok(json!({ "source": source, "name": stem, "assets": encoded(&assets) }))
}
