//! From sources to files: batches, formats, and an output folder that loses nothing.

mod batch;
mod docx;
mod docx_math;
mod export;
mod folder;
mod http;
pub mod interrupt;
mod origin;
mod programs;
mod published;
mod record;
mod release;
pub mod serve;
mod shelf;
mod single;
pub mod studio_server;
mod withdrawal;
mod workshop;

use std::path::PathBuf;
use std::time::Duration;

pub use export::admit_export;
pub use programs::{Installed, PdfEngine};
pub use single::{create_new, write_whole};

use crate::disk::Disk;
use crate::document::{Edition, Hidden, Source, read_text};
use crate::error::Result;
use crate::input::Files;
use crate::lang::{Lang, Message, message};
use crate::limits::{self, Limits};
use crate::press::{Options, Printed, SOLUTION_SUFFIX, Setup};
use crate::render::{CsvDialect, Format, Theme};
use crate::solve::in_parallel;
use batch::Job;
use record::{Entry, Record};
use release::{Choice, Page};

/// All that one document of a build writes.
struct Publication {
    /// `<lang>/<name>`.
    folder: String,
    entry: Entry,
    choice: Choice,
    hidden: Hidden,
    /// Below `folder`.
    files: Files,
    /// The author's files that went into it, and that must survive it.
    inputs: Vec<PathBuf>,
    warnings: Vec<Message>,
}

impl Publication {
    fn page(&self) -> Page<'_> {
        Page { folder: &self.folder, entry: &self.entry, hidden: &self.hidden }
    }
}

/// What `nimpress build` is asked to do. The fields are its arguments and flags.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let mut build = nimpress::Build::default();
/// build.inputs = vec!["solution".into()];
/// build.settings = vec!["game=sub:1,4".into(), "start=2024".into()];
/// build.out = folder.path().into();
/// let built = build.run()?;
/// assert!(built.documents[0].join("solution.html").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Build {
    /// Bundled reports, source files and folders of them. None means both articles.
    pub inputs: Vec<PathBuf>,
    /// The language, in place of each document's own.
    pub lang: Option<Lang>,
    /// Parameters as `KEY=VALUE`. Braces in a value make a batch.
    pub settings: Vec<String>,
    /// The formats to write. A page also keeps those that it has in the output folder, unless `prune`.
    pub formats: Vec<Format>,
    /// The edition. Without it, a page that was published as a problem stays one, and any other has its source's.
    pub edition: Option<Edition>,
    /// The name of the document, in place of its source's.
    pub name: Option<String>,
    /// The output folder.
    pub out: PathBuf,
    /// Whether to overwrite files that nimpress did not write, or that were edited since.
    pub force: bool,
    /// Whether to remove other formats, and the pages that a renamed source, a new language or a smaller batch has left behind.
    pub prune: bool,
    /// The dialect of CSV, in place of each document's own.
    pub csv_dialect: Option<CsvDialect>,
    /// Whether workbooks and CSV have the headings and words of the document's language.
    pub translate: bool,
    /// A style sheet in place of the bundled one.
    pub css: Option<PathBuf>,
    /// A frame for HTML in place of the bundled one.
    pub html_layout: Option<PathBuf>,
    /// A frame for LaTeX in place of the bundled one.
    pub tex_layout: Option<PathBuf>,
    /// Whether HTML is the body alone.
    pub body_only: bool,
    /// What makes the PDF, in place of the first that can.
    pub pdf_engine: Option<PdfEngine>,
    /// How long TeX, a browser or pandoc may run.
    pub timeout: Duration,
    pub(crate) limits: Limits,
}

/// What a build did, in English.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Built {
    /// The folder of each document.
    pub documents: Vec<PathBuf>,
    /// What the author should know, although the build succeeded.
    pub warnings: Vec<String>,
    /// What was done to keep solutions back.
    pub notes: Vec<String>,
}

/// [`Built`] before it is put into words.
pub struct Account {
    pub documents: Vec<PathBuf>,
    pub warnings: Vec<Message>,
    pub notes: Vec<Message>,
}

impl Default for Build {
    fn default() -> Self {
        Self {
            inputs: Vec::new(),
            lang: None,
            settings: Vec::new(),
            formats: Options::default().formats,
            edition: None,
            name: None,
            out: "output".into(),
            force: false,
            prune: false,
            csv_dialect: None,
            translate: false,
            css: None,
            html_layout: None,
            tex_layout: None,
            body_only: false,
            pdf_engine: None,
            timeout: Duration::from_secs(limits::PROGRAM_SECONDS),
            limits: Limits::default(),
        }
    }
}

impl Build {
    /// Builds every document in memory, and only then changes the output folder.
    pub fn run(&self) -> Result<Built> {
        let Account { documents, warnings, notes } = self.carry_out()?;
        let english = |messages: Vec<Message>| messages.iter().map(|message| message.worded(Lang::En)).collect();
        Ok(Built { documents, warnings: english(warnings), notes: english(notes) })
    }

    pub(crate) fn carry_out(&self) -> Result<Account> {
        let jobs = batch::plan(self)?;
        let options = Options {
            formats: self.formats.clone(),
            csv_dialect: self.csv_dialect,
            translate: self.translate,
            ..Options::default()
        };
        let read = |path: &Option<PathBuf>| path.as_deref().map(|path| read_text(&Disk, path)).transpose();
        let theme = Theme {
            html_layout: read(&self.html_layout)?,
            tex_layout: read(&self.tex_layout)?,
            css: read(&self.css)?.map(|css| css.text),
            is_body_only: self.body_only,
        };
        let programs = Installed { timeout: self.timeout, pdf_engine: self.pdf_engine };
        let setup = Setup { options: &options, theme, programs: Some(&programs), limits: self.limits };
        let record = folder::current_record(&self.out)?;
        let publications = in_parallel(&jobs, "documents", |job| self.publication(job, &setup, &record))?;
        let mut built = Account {
            documents: publications.iter().map(|publication| self.out.join(&publication.folder)).collect(),
            warnings: publications.iter().flat_map(|publication| publication.warnings.clone()).collect(),
            notes: self.notes(&publications, &record),
        };
        folder::commit(self, &publications, &mut built)?;
        let mut seen = std::collections::HashSet::new();
        built.warnings.retain(|warning| seen.insert(warning.clone()));
        Ok(built)
    }

    fn publication(&self, job: &Job, setup: &Setup<'_>, record: &Record) -> Result<Publication> {
        let source = Source { front: job.front.clone(), ..(*job.source).clone() };
        let folder = format!("{}/{}", job.lang, job.name);
        let mut expanded = setup.expand(&source, job.lang)?;
        let (title, hidden) = expanded.survey()?;
        let mut entry = Entry {
            title,
            date: job.front.date.map(|date| date.to_string()),
            source: job.origin.recorded(&self.out),
            batch: job.origin.batch.clone(),
            lang_by_flag: job.origin.lang_by_flag,
            edition: None,
            stated_edition: job.front.edition,
            source_hash: job.origin.source_hash.clone(),
            settings: job.origin.settings.clone(),
        };
        let choice = release::choose(self, record, &Page { folder: &folder, entry: &entry, hidden: &hidden });
        let kept_formats = if self.prune { Vec::new() } else { record.formats_of(&folder) };
        let printed = setup.print_as(&mut expanded, &job.name, choice.edition(), &kept_formats);
        let Printed { files, mut inputs, warnings, .. } = printed.map_err(|error| match choice {
            Choice::Kept(_) | Choice::Presumed if error.is_a_leak() => {
                error.context(message!("part-stays-problem", page = self.out.join(&folder).display()))
            }
            _ => error,
        })?;
        entry.edition = Some(choice.edition());
        inputs.extend([&self.css, &self.html_layout, &self.tex_layout].into_iter().flatten().cloned());
        Ok(Publication { folder, entry, choice, hidden, files, inputs, warnings })
    }

    /// Which pages were held back, and where the first separate solution is.
    fn notes(&self, publications: &[Publication], record: &Record) -> Vec<Message> {
        let key = publications.iter().filter(|publication| publication.choice.edition() == Edition::Both).find_map(
            |publication| {
                let stem = format!("{}{SOLUTION_SUFFIX}", publication.folder.rsplit('/').next()?);
                let mut names = record::LISTED.iter().map(|format| format!("{stem}.{}", format.extension()));
                Some(self.out.join(&publication.folder).join(names.find(|name| publication.files.contains_key(name))?))
            },
        );
        let key = key.map(|path| message!("notice-solution-is-in", path = path.display()));
        let held_back =
            publications.iter().filter_map(|publication| publication.choice.note(&self.out.join(&publication.folder)));
        let is_taken_back = |publication: &&Publication| {
            let before = record.documents.get(&publication.folder).and_then(|entry| entry.edition);
            self.edition.is_none()
                && before == Some(Edition::Solution)
                && publication.choice == Choice::Asked(Edition::Problem)
        };
        let taken_back = publications
            .iter()
            .filter(is_taken_back)
            .map(|publication| message!("notice-problem-again", page = self.out.join(&publication.folder).display()));
        held_back.chain(taken_back).chain(key).collect()
    }
}
