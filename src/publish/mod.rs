//! From sources to files: batches, formats, and an output folder that loses nothing.

mod batch;
mod clearance;
mod docx;
mod docx_math;
mod export;
mod folder;
mod http;
pub mod interrupt;
mod news;
mod notes;
mod origin;
mod printer;
mod printout;
mod programs;
mod published;
mod record;
mod release;
pub mod serve;
mod shelf;
mod shelf_column;
mod single;
mod site;
mod sources;
pub mod studio_server;
mod withdrawal;
mod workshop;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use export::admit_export;
pub use programs::{Installed, PdfEngine};
pub use single::{create_new, write_whole};

use crate::column::{self, Column};
use crate::disk::{self, Disk};
use crate::document::{Edition, Hidden, read_text};
use crate::error::Result;
use crate::input::Files;
use crate::lang::{Lang, Message};
use crate::limits::{self, Limits};
use crate::press::{Options, Setup};
use crate::render::{CsvDialect, Format, Theme};
use crate::solve::in_parallel;
use batch::Plan;
use printer::Printer;
use record::Entry;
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

/// All that a build writes.
#[derive(Default)]
struct Delivery {
    publications: Vec<Publication>,
    /// Those that belong to no page, below the output folder.
    files: Files,
    /// The author's files that went into those.
    inputs: Vec<PathBuf>,
    warnings: Vec<Message>,
}

impl Delivery {
    /// `path` is below the output folder.
    fn has(&self, path: &str) -> bool {
        let has = |publication: &Publication| {
            path.strip_prefix(&publication.folder)
                .and_then(|rest| rest.strip_prefix('/'))
                .is_some_and(|own| publication.files.contains_key(own))
        };
        self.files.contains_key(path) || self.publications.iter().any(has)
    }
}

/// The column to which the source at `file` belongs, or would belong.
pub fn column_of(file: &Path) -> Result<Option<Arc<Column>>> {
    sources::Sources::default().column_around(disk::folder_of(file))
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
    /// The day as of which to build, such as `2027-05-01`. Without it, `SOURCE_DATE_EPOCH` or else the clock names it.
    pub today: Option<String>,
    /// Whether a folder's drafts and future pages are built too, each marked as such.
    pub drafts: bool,
    /// Whether all pages are also written as one document, `book.*`.
    pub book: bool,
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
    /// What has changed and what is due next, for a column and for pages whose dates decide.
    pub news: Vec<String>,
}

/// [`Built`] before it is put into words.
pub struct Account {
    pub documents: Vec<PathBuf>,
    pub warnings: Vec<Message>,
    pub notes: Vec<Message>,
    pub news: Vec<Message>,
}

impl Default for Build {
    fn default() -> Self {
        Self {
            inputs: Vec::new(),
            lang: None,
            settings: Vec::new(),
            formats: Options::default().formats,
            edition: None,
            today: None,
            drafts: false,
            book: false,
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
        let Account { documents, warnings, notes, news } = self.carry_out()?;
        let english = |messages: Vec<Message>| messages.iter().map(|message| message.worded(Lang::En)).collect();
        Ok(Built { documents, warnings: english(warnings), notes: english(notes), news: english(news) })
    }

    pub(crate) fn carry_out(&self) -> Result<Account> {
        let plan = batch::plan(self, column::today(self.today.as_deref())?)?;
        let options = Options {
            formats: self.formats_of_pages(&plan),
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
        let programs = Installed { timeout: self.timeout, pdf_engine: self.pdf_engine, date: Some(plan.last_event()) };
        let setup = Setup { options: &options, theme, programs: Some(&programs), limits: self.limits };
        let record = folder::current_record(&self.out)?;
        let printer = Printer { build: self, setup: &setup, programs: &programs, record: &record };
        let delivery = if plan.column.is_some() || self.book {
            site::deliver(&printer, &plan)?
        } else {
            let links = plan.links();
            let publications = in_parallel(&plan.jobs, "documents", |job| printer.print_alone(job, &links))?;
            Delivery { publications, ..Delivery::default() }
        };
        let publications = &delivery.publications;
        let warnings = publications.iter().flat_map(|publication| &publication.warnings).chain(&delivery.warnings);
        let mut built = Account {
            documents: publications.iter().map(|publication| self.out.join(&publication.folder)).collect(),
            warnings: warnings.cloned().collect(),
            notes: notes::all(self, &plan, &delivery, &record),
            news: Vec::new(),
        };
        folder::commit(self, &plan, &delivery, &mut built)?;
        let has_dates =
            |job: &batch::Job| !job.is_named && (job.timing.hold.is_some() || job.timing.solution_date.is_some());
        if plan.column.is_some() || plan.all().any(has_dates) {
            built.news.extend(news::outlook(&plan, publications));
        } else {
            built.news.clear();
        }
        for messages in [&mut built.warnings, &mut built.notes] {
            let mut seen = std::collections::HashSet::new();
            messages.retain(|message| seen.insert(message.clone()));
        }
        Ok(built)
    }

    /// A column is a site, and so always has HTML. The notice is a document of its own.
    fn formats_of_pages(&self, plan: &Plan) -> Vec<Format> {
        let lacks_html = plan.column.is_some() && !self.formats.contains(&Format::Html);
        let asked = self.formats.iter().copied().filter(|format| *format != Format::Notice);
        asked.chain(lacks_html.then_some(Format::Html)).collect()
    }
}
