//! From sources to files: batches, formats, and an output folder that loses nothing.

mod batch;
mod docx;
mod folder;
mod http;
pub mod interrupt;
mod origin;
mod programs;
mod record;
pub mod serve;
mod shelf;
mod single;
pub mod studio_server;

use std::path::PathBuf;

use std::time::Duration;

pub use programs::Installed;
pub use single::{create_new, write_whole};

use crate::content::Date;
use crate::disk::Disk;
use crate::document::{Edition, Source, read_text};
use crate::error::Result;
use crate::input::Files;
use crate::lang::Lang;
use crate::limits::{self, Limits};
use crate::press::{Options, Printed, Setup};
use crate::render::{CsvDialect, Format, Theme};
use crate::solve::in_parallel;

/// All that one document of a build writes.
struct Publication {
    /// `<lang>/<name>`.
    folder: String,
    origin: origin::Origin,
    title: String,
    date: Option<Date>,
    /// Below `folder`.
    files: Files,
    /// The author's files that went into it, and that must survive it.
    inputs: Vec<PathBuf>,
    warnings: Vec<String>,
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
    /// The formats to write.
    pub formats: Vec<Format>,
    /// The edition, in place of each document's own.
    pub edition: Option<Edition>,
    /// The name of the document, in place of its source's.
    pub name: Option<String>,
    /// The output folder.
    pub out: PathBuf,
    /// Whether to overwrite files that nimpress did not write, or that were edited since.
    pub force: bool,
    /// Whether to remove the pages that a renamed source, a new language or a smaller batch has left behind.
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
    /// How long TeX, a browser or pandoc may run.
    pub timeout: Duration,
    pub(crate) limits: Limits,
}

/// What a build did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Built {
    /// The folder of each document.
    pub documents: Vec<PathBuf>,
    /// What the author should know, although the build succeeded.
    pub warnings: Vec<String>,
}

impl Default for Build {
    fn default() -> Self {
        Self {
            inputs: Vec::new(),
            lang: None,
            settings: Vec::new(),
            formats: vec![Format::Md, Format::Html, Format::Tex, Format::Csv],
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
            timeout: Duration::from_secs(limits::PROGRAM_SECONDS),
            limits: Limits::default(),
        }
    }
}

impl Build {
    /// Builds every document in memory, and only then changes the output folder.
    pub fn run(&self) -> Result<Built> {
        let jobs = batch::plan(self)?;
        let options = Options {
            formats: self.formats.clone(),
            edition: self.edition,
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
        let programs = Installed { timeout: self.timeout };
        let setup = Setup { options: &options, theme, programs: Some(&programs), limits: self.limits };
        let publications = in_parallel(&jobs, "documents", |job| {
            let source = Source { front: job.front.clone(), ..(*job.source).clone() };
            let Printed { title, files, mut inputs, warnings } = setup.print(&source, job.lang, &job.name)?;
            inputs.extend([&self.css, &self.html_layout, &self.tex_layout].into_iter().flatten().cloned());
            let folder = format!("{}/{}", job.lang, job.name);
            Ok(Publication { folder, origin: job.origin.clone(), title, date: job.front.date, files, inputs, warnings })
        })?;
        let mut warnings: Vec<String> =
            publications.iter().flat_map(|publication| publication.warnings.clone()).collect();
        warnings.extend(folder::commit(self, &publications)?);
        let mut seen = std::collections::HashSet::new();
        warnings.retain(|warning| seen.insert(warning.clone()));
        Ok(Built {
            documents: publications.iter().map(|publication| self.out.join(&publication.folder)).collect(),
            warnings,
        })
    }
}
