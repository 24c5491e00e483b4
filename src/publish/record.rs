//! The record of generated files, by which nimpress tells its own files from the author's.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::disk::Disk;
use crate::document::Edition;
use crate::error::{Error, Result};
use crate::input::Assets;
use crate::lang::{Message, foreign, message};
use crate::press::SOLUTION_SUFFIX;
use crate::render::Format;
use crate::render::html::Listing;

pub const FILE_NAME: &str = ".nimpress.json";
const VERSION: u64 = 1;

/// The formats that the index links to, best for reading first.
pub const LISTED: [Format; 9] = [
    Format::Html,
    Format::Pdf,
    Format::Docx,
    Format::Md,
    Format::Tex,
    Format::Xlsx,
    Format::Json,
    Format::Text,
    Format::Notice,
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    version: u64,
    /// The path from the output folder to the column whose site it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub column: Option<String>,
    /// By `<lang>/<name>`.
    #[serde(default)]
    pub documents: BTreeMap<String, Entry>,
    /// The SHA-256 of each file, by its path below the output folder.
    pub files: BTreeMap<String, String>,
    /// What a build is about to write. If it is killed, each of these files has its old or its new hash.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pending: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// The path from the output folder to the source, or `report:NAME`. Older records have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The name that the documents of a batch share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub batch: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lang_by_flag: bool,
    /// The edition that is published. Older records have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<Edition>,
    /// The one that the front matter names. A change there is the author's word, as the flag is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stated_edition: Option<Edition>,
    /// By this a source is known again under another name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source_hash: Option<String>,
    /// For each `--set`, a hash of its value, since the record is uploaded with the pages and a value may be an answer.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub settings: BTreeMap<String, String>,
    /// Whether a build of the column wrote it. The next one removes it, unless it is still due.
    #[serde(default, rename = "of_column", skip_serializing_if = "std::ops::Not::not")]
    pub is_of_column: bool,
}

pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Whether `path` stays below the folder that it is joined to, on every system.
fn is_inside(path: &str) -> bool {
    path.split('/').all(|part| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':', '\0']))
}

impl Record {
    /// The record of the folder `out`; an empty one if it has none.
    pub fn read(out: &Path) -> Result<Self> {
        let path = out.join(FILE_NAME);
        let damaged = |reason: Message| {
            Error::new(message!("error-damaged-record", path = path.display(), reason = reason))
                .hint(message!("fix-restore-record"))
        };
        match path.symlink_metadata() {
            Err(_) => {
                return Ok(Self {
                    version: VERSION,
                    column: None,
                    documents: BTreeMap::new(),
                    files: BTreeMap::new(),
                    pending: BTreeMap::new(),
                });
            }
            Ok(metadata) if !metadata.is_file() => return Err(damaged(message!("part-record-not-plain"))),
            Ok(_) => {}
        }
        let text = Disk.text(&path, crate::limits::CHECKED_BYTES).map_err(|error| damaged(error.reason().clone()))?;
        let value: serde_json::Value =
            serde_json::from_str(&text).map_err(|fault| damaged(foreign::of_data(&fault.to_string())))?;
        match value["version"].as_u64() {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                return Err(Error::new(message!("error-newer-record", path = path.display(), version = newer))
                    .hint(message!("fix-update-nimpress")));
            }
            _ => return Err(damaged(message!("part-record-without-version"))),
        }
        let record: Self =
            serde_json::from_value(value).map_err(|fault| damaged(foreign::of_data(&fault.to_string())))?;
        match record
            .files
            .keys()
            .chain(record.pending.keys())
            .chain(record.documents.keys())
            .find(|path| !is_inside(path))
        {
            Some(path) => Err(damaged(message!("part-record-path-outside", path = path))),
            None => Ok(record),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        (serde_json::to_string_pretty(self).unwrap_or_default() + "\n").into_bytes()
    }

    /// The paths of the files in the document folder `folder`.
    pub fn files_in(&self, folder: &str) -> impl Iterator<Item = &String> {
        let prefix = format!("{folder}/");
        self.files.range(prefix.clone()..).map(|(path, _)| path).take_while(move |path| path.starts_with(&prefix))
    }

    pub fn has_files(&self, folder: &str) -> bool {
        self.files_in(folder).next().is_some()
    }

    /// Whether the page in `folder` has a separate solution.
    pub fn has_key(&self, folder: &str) -> bool {
        let tables = format!("{folder}/tables{SOLUTION_SUFFIX}/");
        !self.page_files(folder, true).is_empty() || self.files_in(folder).any(|path| path.starts_with(&tables))
    }

    /// The whole page in `folder` in each format that it has, or with `is_key` its separate solution.
    pub fn page_files(&self, folder: &str, is_key: bool) -> Vec<(Format, &str)> {
        let name = folder.rsplit('/').next().unwrap_or_default();
        let suffix = if is_key { SOLUTION_SUFFIX } else { "" };
        let file = |format: Format| {
            let (path, _) = self.files.get_key_value(&format.file_name(&format!("{folder}/{name}{suffix}")))?;
            Some((format, path.as_str()))
        };
        LISTED.into_iter().filter_map(file).collect()
    }

    /// The formats in which the page in `folder` is published.
    pub fn formats_of(&self, folder: &str) -> Vec<Format> {
        let csv = self
            .files_in(folder)
            .any(|path| path.ends_with(".csv") && !path.contains("/files/"))
            .then_some(Format::Csv);
        self.page_files(folder, false).into_iter().map(|(format, _)| format).chain(csv).collect()
    }

    /// What the index shows. Pupils read it, so it leads to no separate solution.
    pub fn listings(&self) -> Vec<Listing> {
        let listing = |(folder, entry): (&String, &Entry)| {
            let (lang, name) = folder.split_once('/')?;
            Some(Listing {
                name: name.into(),
                lang: lang.parse().ok()?,
                title: entry.title.clone(),
                date: entry.date.as_ref().and_then(|date| date.parse().ok()),
                files: self.page_files(folder, false).into_iter().map(|(format, path)| (format, path.into())).collect(),
            })
        };
        self.documents.iter().filter(|(folder, _)| self.has_files(folder)).filter_map(listing).collect()
    }
}
