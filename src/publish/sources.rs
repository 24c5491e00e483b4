//! Finds the sources that the arguments of a build name, and the columns to which they belong.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Build, record};
use crate::column::{self, Column, Timing, identity};
use crate::content::column::BOOK;
use crate::disk::{self, Disk, folder_of};
use crate::document::{REPORTS, Report, Source};
use crate::error::{Error, Result, closest, shortened};
use crate::lang::{Lang, message};
use crate::limits;
use crate::render::Format;

pub struct Found {
    pub source: Source,
    pub column: Option<Arc<Column>>,
    /// Whether an argument names it by itself, and not by its folder.
    pub is_named: bool,
}

#[derive(Default)]
pub struct Sources {
    pub found: Vec<Found>,
    /// The column that the build is of as a whole.
    pub column: Option<Arc<Column>>,
    /// Those to which single sources belong, by their real paths.
    columns: HashMap<PathBuf, Arc<Column>>,
}

impl Sources {
    pub fn of(build: &Build) -> Result<Self> {
        let mut sources = Self::default();
        if build.inputs.is_empty() {
            for report in Report::ARTICLES.into_iter().filter_map(Report::named) {
                for lang in build.lang.map_or_else(|| report.languages(), |lang| vec![lang]) {
                    sources.add_report(report, lang)?;
                }
            }
        }
        for input in &build.inputs {
            // A report's name wins over a folder of that name, which is likely its output. `./name` is the folder.
            if let Some(report) = input.to_str().and_then(Report::named) {
                sources.add_report(report, build.lang.unwrap_or_default())?;
            } else if input.is_dir() {
                sources.add_folder(input, build.inputs.len() == 1)?;
            } else if input.is_file() && input.ends_with(column::FILE_NAME) {
                sources.add_folder(folder_of(input), build.inputs.len() == 1)?;
            } else if input.exists() {
                sources.add_file(input, true)?;
            } else {
                return Err(not_found(&input.to_string_lossy()));
            }
        }
        for Found { source, column, is_named } in &sources.found {
            Timing::admit(source, !is_named || column.is_some())?;
        }
        Ok(sources)
    }

    fn add_report(&mut self, report: &Report, lang: Lang) -> Result<()> {
        self.found.push(Found { source: report.source(lang)?, column: None, is_named: true });
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path, is_alone: bool) -> Result<()> {
        if !Column::is_at(folder)? {
            let files = files_in(folder)?;
            if files.is_empty() {
                return Err(Error::new(message!("error-folder-without-source", folder = folder.display()))
                    .hint(message!("fix-source-ending")));
            }
            return files.iter().try_for_each(|file| self.add_file(file, false));
        }
        if !is_alone {
            return Err(Error::new(message!("error-column-not-alone", folder = folder.display()))
                .hint(message!("fix-build-column-alone")));
        }
        let column = Arc::new(read_column(folder)?);
        let found =
            |source: &Source| Found { source: source.clone(), column: Some(Arc::clone(&column)), is_named: false };
        self.found.extend(column.sources.iter().map(found));
        self.column = Some(column);
        Ok(())
    }

    /// A source keeps the name and the settings that it has in its column, however it is built.
    fn add_file(&mut self, file: &Path, is_named: bool) -> Result<()> {
        let mut source = Source::read(Arc::new(Disk), file)?;
        let column = self.column_around(folder_of(file))?;
        if let Some(column) = &column {
            let own = identity(file);
            let is_same = |other: &&Source| {
                other.path.as_deref().is_some_and(|path| path.file_name() == file.file_name() && identity(path) == own)
            };
            source.name = column.sources.iter().find(is_same).map_or(source.name, |known| known.name.clone());
            source = column.adopted(source);
        }
        self.found.push(Found { source, column, is_named });
        Ok(())
    }

    /// The column in `folder`, or else the nearest above it.
    pub fn column_around(&mut self, folder: &Path) -> Result<Option<Arc<Column>>> {
        let Some(real) = folder.ancestors().chain([Path::new(".")]).find_map(|known| known.canonicalize().ok()) else {
            return Ok(None);
        };
        let Some(root) = real.ancestors().find(|above| above.join(column::FILE_NAME).is_file()) else {
            return Ok(None);
        };
        if !self.columns.contains_key(root) {
            let column = read_column(disk::from_here(root).as_deref().unwrap_or(root))?;
            self.columns.insert(root.to_owned(), Arc::new(column));
        }
        Ok(self.columns.get(root).cloned())
    }
}

fn read_column(folder: &Path) -> Result<Column> {
    let sources = files_in(folder)?.iter().map(|file| Source::read(Arc::new(Disk), file)).collect::<Result<_>>()?;
    Column::read(folder, sources)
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
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_left_out = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_book = || {
            name == Format::Md.file_name(BOOK)
                && record::Record::read(folder_of(path)).is_ok_and(|record| record.files.contains_key(&*name))
        };
        let is_output = name.parse::<Lang>().is_ok() && path.with_file_name(record::FILE_NAME).exists() || is_book();
        is_output || name.starts_with(['.', '_', '~'])
    };
    let is_source = |path: &PathBuf| {
        disk::has_source_ending(path) && !path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("readme.md"))
    };
    let files: Vec<PathBuf> = disk::files_below(folder, is_left_out)?.into_iter().filter(is_source).collect();
    limits::at_most(files.len() as u64, limits::PAGES, "sources-in-one-build", message!("fix-split-sources"))?;
    Ok(files)
}
