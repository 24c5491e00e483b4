//! The sources in the studio's folder. Nothing outside it is read or written, and no link is followed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::sources::files_in;
use super::write_whole;
use crate::disk::{Disk, has_source_ending};
use crate::document::check_name;
use crate::error::{Error, Result, shortened};
use crate::input::{self, Assets, Files};
use crate::lang::{Lang, message};
use crate::limits;
use crate::studio::archive::Mentions;
use crate::studio::{decoded, encoded, settings};

const IMAGES: [&str; 8] = ["png", "jpg", "jpeg", "jfif", "jpe", "gif", "webp", "svg"];
const LAYOUTS_AND_PATTERNS: [&str; 4] = ["css", "html", "tex", "toml"];

/// A `name` is the path of a source in the folder, with or without `.md`.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Errand {
    List,
    Open {
        name: String,
    },
    /// `version` is that of the file which the author has agreed to replace. A copy was another file before.
    Save {
        name: String,
        source: String,
        assets: BTreeMap<String, String>,
        version: Option<String>,
        #[serde(default)]
        is_copy: bool,
    },
    Column,
    Found {
        title: String,
    },
    /// Changes one key of a source's schedule, and of the `drafts` of that source.
    Schedule {
        name: String,
        key: String,
        value: String,
        #[serde(default)]
        drafts: Vec<String>,
    },
    Build,
}

pub struct Shelf(pub PathBuf);

pub fn version(content: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(content))
}

fn ends_in(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

fn is_asset(name: &str) -> bool {
    (ends_in(name, &IMAGES) || ends_in(name, &LAYOUTS_AND_PATTERNS)) && !name.ends_with(crate::column::FILE_NAME)
}

/// The folder of a source with its `/`, and its stem.
fn parts(name: &str) -> (&str, &str) {
    let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
    (folder, file.rsplit_once('.').filter(|_| has_source_ending(file.as_ref())).map_or(file, |(stem, _)| stem))
}

fn with_ending(name: &str) -> String {
    if has_source_ending(name.as_ref()) { name.into() } else { format!("{name}.md") }
}

/// `source` with `new` wherever it names the file `old`, also as an address spells it.
fn renamed(source: &str, old: &str, new: &str) -> String {
    let is_of_a_name = |sign: char| sign.is_alphanumeric() || "-_/".contains(sign);
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b'/');
    let encoded = utf8_percent_encode(old, ESCAPED).to_string();
    [old.to_owned(), old.replace(' ', "%20"), encoded, old.replace('/', "\\")].iter().fold(
        source.to_owned(),
        |text, old| {
            let (mut changed, mut done) = (String::new(), 0);
            for (start, _) in text.match_indices(old) {
                let (before, end) = (text[..start].trim_end_matches("./"), start + old.len());
                if !before.ends_with(is_of_a_name) && !text[end..].starts_with(is_of_a_name) {
                    changed.extend([&text[done..start], new]);
                    done = end;
                }
            }
            changed + &text[done..]
        },
    )
}

impl Shelf {
    pub fn run(&self, errand: Errand, lang: Lang) -> Result<Value> {
        match errand {
            Errand::List => Ok(json!({ "names": self.sources()? })),
            Errand::Open { name } => self.open(&with_ending(&name)),
            Errand::Save { name, source, assets, version, is_copy } => {
                let name = with_ending(&name);
                let (source, date) = self.scheduled(&name, source, is_copy)?;
                let mut answer = self.save(&name, source, decoded(&assets)?, version.as_deref())?;
                answer["date"] = date.map(|date| date.in_words(lang)).into();
                Ok(answer)
            }
            Errand::Column => self.schedule(lang),
            Errand::Found { title } => self.found(&title, lang),
            Errand::Schedule { name, key, value, drafts } => self.reschedule(&name, &key, &value, &drafts),
            Errand::Build => self.build(lang),
        }
    }

    /// Those that a build of a column would read. Any other folder may be a whole disk, and is not searched below.
    pub(super) fn sources(&self) -> Result<Vec<String>> {
        let name = |path: &PathBuf| Some(path.strip_prefix(&self.0).ok()?.to_str()?.replace('\\', "/"));
        let beside = || {
            let entries = WalkDir::new(&self.0).max_depth(1).sort_by_file_name().into_iter().flatten();
            entries
                .filter(|own| own.file_type().is_file() && has_source_ending(own.path()))
                .map(|own| own.into_path())
                .collect()
        };
        let paths: Vec<PathBuf> =
            if self.0.join(crate::column::FILE_NAME).is_file() { files_in(&self.0)? } else { beside() };
        Ok(paths.iter().filter_map(name).filter(|name| self.path(name).is_ok()).collect())
    }

    /// The path of `name` in the folder, which passes through no link.
    pub(super) fn path(&self, name: &str) -> Result<PathBuf> {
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

    /// The text of the source `name`, and its version.
    pub(super) fn read(&self, name: &str) -> Result<(String, String)> {
        let bytes = Disk.bytes(&self.path(name)?, limits::SOURCE_BYTES)?;
        Ok((input::decode(&bytes)?, version(&bytes)))
    }

    /// The source, and the files beside it that it names.
    fn open(&self, name: &str) -> Result<Value> {
        let ((source, version), (folder, _)) = (self.read(name)?, parts(name));
        let (root, mentions) = (self.0.join(folder), Mentions::of(&source));
        let entries = WalkDir::new(&root).min_depth(1).max_depth(3).into_iter();
        let seen = entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let files = seen.take(20_000).flatten().filter(|entry| entry.file_type().is_file());
        let files = files.filter_map(|entry| Some(entry.path().strip_prefix(&root).ok()?.to_str()?.replace('\\', "/")));
        let is_named = |file: &String| is_asset(file) && mentions.has(file);
        let content = |file: String| {
            Ok((file.clone(), Disk.bytes(&self.path(&format!("{folder}{file}"))?, limits::IMAGE_BYTES)?))
        };
        let assets: Files = files.filter(is_named).map(content).collect::<Result<_>>()?;
        Ok(json!({ "source": source, "assets": encoded(&assets), "version": version, "inherited": self.inherited() }))
    }

    /// The name under which `content` can lie beside the source `name`, where no other file is replaced.
    fn free_name(&self, name: &str, asset: &str, content: &[u8], taken: &Files) -> Result<String> {
        let (folder, stem) = parts(name);
        let (own, ending) = parts(asset).1.rsplit_once('.').unwrap_or((asset, ""));
        let ending = match imagesize::image_type(content) {
            _ if is_asset(asset) => ending,
            Ok(imagesize::ImageType::Jpeg) => "jpg",
            Ok(_) => "png",
            Err(_) => {
                let error = Error::new(message!("error-not-in-studio-folder", name = shortened(asset)));
                return Err(error.hint(message!("fix-other-file-name")));
            }
        };
        let plain: String = format!("{stem}-{own}")
            .chars()
            .map(|sign| if sign.is_alphanumeric() { sign } else { '-' })
            .take(80)
            .collect();
        let others = (1..)
            .map(|number| if number == 1 { format!("{plain}.{ending}") } else { format!("{plain}-{number}.{ending}") });
        for candidate in is_asset(asset).then(|| asset.to_owned()).into_iter().chain(others) {
            let path = self.path(&format!("{folder}{candidate}"))?;
            let is_anothers = taken.iter().any(|(name, own)| name.eq_ignore_ascii_case(&candidate) && own != content);
            if !is_anothers && (!path.exists() || fs::read(&path).is_ok_and(|old| old == content)) {
                return Ok(candidate);
            }
        }
        unreachable!("the numbers never end")
    }

    /// Writes nothing if another file than the version `agreed` is in the way, and answers with its version instead.
    fn save(&self, name: &str, mut source: String, mut assets: Files, agreed: Option<&str>) -> Result<Value> {
        let path = self.path(name)?;
        check_name(parts(name).1)?;
        settings::admit_size(name, &source)?;
        Mentions::of(&source).keep_named(&mut assets);
        let mut stored = Files::new();
        for (asset, content) in assets {
            let free = self.free_name(name, &asset, &content, &stored)?;
            if free != asset {
                source = renamed(&source, &asset, &free);
            }
            stored.insert(free, content);
        }
        let old = fs::read(&path).ok().filter(|old| old != source.as_bytes()).map(|old| version(&old));
        if old.is_some() && old.as_deref() != agreed {
            return Ok(json!({ "in_the_way": old, "name": name }));
        }
        for (asset, content) in &stored {
            let path = self.path(&format!("{}{asset}", parts(name).0))?;
            if !path.exists() {
                write_whole(&path, &mut &content[..])?;
            }
        }
        write_whole(&path, &mut source.as_bytes())?;
        Ok(json!({ "name": name, "version": version(source.as_bytes()), "source": source, "assets": encoded(&stored) }))
    }
}
