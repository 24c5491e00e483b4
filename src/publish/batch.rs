//! Which documents a build consists of, and their names.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::origin::{ANY_VALUE, Origin};
use super::{Build, record};
use crate::disk::{self, Disk};
use crate::document::{FrontMatter, REPORTS, Report, Setting, Source, check_name, variants};
use crate::error::{Error, Result, closest, shortened};
use crate::input;
use crate::lang::{Lang, message};
use crate::limits;

/// One document to build.
pub struct Job {
    pub source: Arc<Source>,
    /// That of the source, with the settings.
    pub front: FrontMatter,
    pub lang: Lang,
    pub name: String,
    pub origin: Origin,
}

pub fn plan(build: &Build) -> Result<Vec<Job>> {
    let sources = sources(build)?;
    let settings = Setting::all(&build.settings, &sources)?;
    let mut jobs = Vec::new();
    let mut folders = HashSet::new();
    for source in sources.into_iter().map(Arc::new) {
        let lang = build.lang.or(source.front.lang).unwrap_or_default();
        for variant in variants(&source.front, &settings)? {
            let stem = input::composed(build.name.as_ref().unwrap_or(&source.name));
            let name = stem.clone() + &variant.suffix;
            check_name(&name)?;
            if !folders.insert((lang, name.to_lowercase())) {
                return Err(Error::new(message!("error-documents-collide", folder = lang, name = name))
                    .hint(message!("fix-rename-one-source")));
            }
            let origin = Origin {
                source: source.path.clone().ok_or_else(|| source.name.clone()),
                batch: (stem != name).then_some(stem),
                lang_by_flag: source.path.is_some() && lang != source.front.lang.unwrap_or_default(),
                source_hash: source.path.as_ref().map(|_| record::hash(source.text.text.as_bytes())),
                settings: variant.settings.iter().map(recorded).collect(),
            };
            jobs.push(Job { source: Arc::clone(&source), front: variant.front, lang, name, origin });
        }
        limits::at_most(
            jobs.len() as u64,
            limits::DOCUMENTS as u64,
            "documents-in-one-build",
            message!("fix-split-sources"),
        )?;
    }
    Ok(jobs)
}

/// A setting as the record has it.
fn recorded((key, value): &(String, Option<String>)) -> (String, String) {
    const DIGITS: usize = 8;
    let hash = value.as_ref().map(|value| record::hash(value.as_bytes())[..DIGITS].to_owned());
    (key.clone(), hash.unwrap_or_else(|| ANY_VALUE.into()))
}

fn sources(build: &Build) -> Result<Vec<Source>> {
    if build.inputs.is_empty() {
        let languages = |report: &Report| build.lang.map_or_else(|| report.languages(), |lang| vec![lang]);
        let articles = Report::ARTICLES.into_iter().filter_map(Report::named);
        return articles.flat_map(|report| languages(report).into_iter().map(|lang| report.source(lang))).collect();
    }
    let mut sources = Vec::new();
    for input in &build.inputs {
        // A report's name wins over a folder of that name, which is likely its output. `./name` is the folder.
        if let Some(report) = input.to_str().and_then(Report::named) {
            sources.push(report.source(build.lang.unwrap_or_default())?);
        } else if input.is_dir() {
            let files = files_in(input)?;
            if files.is_empty() {
                return Err(Error::new(message!("error-folder-without-source", folder = input.display()))
                    .hint(message!("fix-source-ending")));
            }
            sources.extend(files.iter().map(|file| Source::read(Arc::new(Disk), file)).collect::<Result<Vec<_>>>()?);
        } else if input.exists() {
            sources.push(Source::read(Arc::new(Disk), input)?);
        } else {
            return Err(not_found(&input.to_string_lossy()));
        }
    }
    Ok(sources)
}

fn not_found(input: &str) -> Error {
    let names: Vec<&str> = REPORTS.iter().map(|report| report.name).collect();
    let hint = match (input.split_once('='), closest(input, &names)) {
        (Some((key, _)), _) => {
            message!("fix-own-set-for-each", name = shortened(key))
        }
        (_, Some(name)) => message!("fix-did-you-mean", guess = name),
        _ => message!("fix-name-source-or-report", reports = names.join(", ")),
    };
    Error::new(message!("error-no-file-or-report", name = shortened(input))).hint(hint)
}

/// The sources in and below `folder`, without hidden ones, READMEs and output folders.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_left_out = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_output = name.parse::<Lang>().is_ok() && path.with_file_name(record::FILE_NAME).exists();
        is_output || name.starts_with(['.', '_', '~'])
    };
    let is_source = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        (name.ends_with(".md") || name.ends_with(".markdown")) && name != "readme.md"
    };
    let files: Vec<PathBuf> = disk::files_below(folder, is_left_out)?.into_iter().filter(is_source).collect();
    limits::at_most(
        files.len() as u64,
        limits::DOCUMENTS as u64,
        "sources-in-one-build",
        message!("fix-split-sources"),
    )?;
    Ok(files)
}
