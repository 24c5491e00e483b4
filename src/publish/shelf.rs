//! The sources in the studio's folder. Nothing outside it is read or written, and no link is followed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::write_whole;
use crate::disk::Disk;
use crate::document::check_name;
use crate::error::{Error, Result, shortened};
use crate::input::{self, Assets};
use crate::lang::message;
use crate::limits;
use crate::studio::decoded;

const IMAGES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
/// Layouts and patterns are read with a source, and never written.
const OTHER_ASSETS: [&str; 4] = ["css", "html", "tex", "toml"];

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Errand {
    List,
    Open {
        name: String,
    },
    /// `version` is that which the author last saw. With `force`, the author has agreed to overwrite.
    Save {
        name: String,
        source: String,
        assets: BTreeMap<String, String>,
        version: Option<String>,
        #[serde(default)]
        force: bool,
    },
}

pub struct Shelf(pub PathBuf);

fn version(content: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(content))
}

fn ends_in(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

impl Shelf {
    pub fn run(&self, errand: Errand) -> Result<Value> {
        match errand {
            Errand::List => {
                let names = self.files(1).filter_map(|name| Some(name.strip_suffix(".md")?.to_owned()));
                Ok(json!({ "names": names.collect::<Vec<_>>() }))
            }
            Errand::Open { name } => self.open(&name),
            Errand::Save { name, source, assets, version, force } => {
                self.save(&name, &source, &decoded(&assets)?, version.as_deref(), force)
            }
        }
    }

    /// The plain files that are not hidden, down to `depth`, with `/` between the parts of their names.
    fn files(&self, depth: usize) -> impl Iterator<Item = String> {
        let entries = WalkDir::new(&self.0).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
        let seen = entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let files = seen.take(20_000).flatten().filter(|entry| entry.file_type().is_file());
        files.filter_map(|entry| Some(entry.path().strip_prefix(&self.0).ok()?.to_str()?.replace('\\', "/")))
    }

    /// The path of `name` in the folder, which passes through no link.
    fn path(&self, name: &str) -> Result<PathBuf> {
        let mut path = self.0.clone();
        for part in name.split('/') {
            check_name(part)?;
            path.push(part);
            let is_plain = matches!(Path::new(part).components().collect::<Vec<_>>()[..], [Component::Normal(_)]);
            if !is_plain || path.is_symlink() || path.exists() && !path.is_file() && !path.is_dir() {
                return Err(Error::new(message!("error-not-in-studio-folder", name = shortened(name)))
                    .hint(message!("fix-other-file-name")));
            }
        }
        Ok(path)
    }

    fn source_path(&self, name: &str) -> Result<PathBuf> {
        check_name(name)?;
        self.path(&format!("{name}.md"))
    }

    /// The source, and the files in the folder that it names.
    fn open(&self, name: &str) -> Result<Value> {
        let bytes = Disk.bytes(&self.source_path(name)?, limits::SOURCE_BYTES)?;
        let source = input::decode(&bytes)?;
        let names = format!("{source}{}", percent_decode_str(&source).decode_utf8_lossy()).replace('\\', "/");
        let is_named = |file: &String| {
            (ends_in(file, &IMAGES) || ends_in(file, &OTHER_ASSETS)) && names.contains(&input::composed(file))
        };
        let content = |file: String| {
            let content = BASE64_STANDARD.encode(Disk.bytes(&self.path(&file)?, limits::IMAGE_BYTES)?);
            Ok((file, content))
        };
        let assets: BTreeMap<String, String> = self.files(3).filter(is_named).map(content).collect::<Result<_>>()?;
        Ok(json!({ "source": source, "assets": assets, "version": version(&bytes) }))
    }

    /// Writes nothing if a file is in the way that the author has not seen, and names it instead.
    fn save(&self, name: &str, source: &str, assets: &input::Files, seen: Option<&str>, force: bool) -> Result<Value> {
        let images = assets.iter().filter(|(name, _)| ends_in(name, &IMAGES));
        let mut writes: Vec<(String, PathBuf, &[u8])> =
            images.map(|(name, content)| Ok((name.clone(), self.path(name)?, &content[..]))).collect::<Result<_>>()?;
        writes.push((format!("{name}.md"), self.source_path(name)?, source.as_bytes()));
        writes.retain(|(_, path, content)| fs::read(path).ok().as_deref() != Some(content));
        let is_unseen = |path: &Path| {
            path.exists() && (seen.is_none() || fs::read(path).ok().map(|old| version(&old)).as_deref() != seen)
        };
        let in_the_way: Vec<&String> =
            writes.iter().filter(|(_, path, _)| is_unseen(path)).map(|(name, ..)| name).collect();
        if !force && !in_the_way.is_empty() {
            return Ok(json!({ "in_the_way": in_the_way }));
        }
        writes.iter().try_for_each(|(_, path, content)| write_whole(path, &mut &**content))?;
        Ok(json!({ "version": version(source.as_bytes()) }))
    }
}
