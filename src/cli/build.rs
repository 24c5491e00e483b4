//! `nimpress build`.

use std::path::PathBuf;
use std::time::Duration;

use super::{choice, tell, warn};
use crate::document::{Edition, Report};
use crate::error::Result;
use crate::lang::Lang;
use crate::limits::{self, Limits};
use crate::publish::{Build, PdfEngine};
use crate::render::{CsvDialect, Format};

/// Build documents from bundled reports or your own sources
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimpress build
  nimpress build odd-wins --lang de --set m=5 --set start=21
  nimpress build solution --set game=sub:1,4 --set start=2024 --format html,pdf
  nimpress build handout --set game=kayles --set 'seed={1..30}'
  nimpress build may.md --edition problem --out site")]
pub struct Arguments {
    #[command(flatten)]
    pub options: Options,
    /// The output folder
    #[arg(long, value_name = "DIR", default_value_os_t = Build::default().out)]
    out: PathBuf,
}

/// The arguments that `serve` shares.
#[derive(clap::Args)]
pub struct Options {
    /// Reports, source files or folders [default: odd-wins and nim-games, in both languages]
    #[arg(value_name = "REPORT|FILE|DIR")]
    inputs: Vec<PathBuf>,
    /// The language [default: the document's, or en]
    #[arg(long, value_name = "L", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Option<Lang>,
    /// Change a parameter; braces in quotes make a batch
    #[arg(long = "set", value_name = "K=V")]
    settings: Vec<String>,
    /// The formats to write; a page also keeps those that it has
    #[arg(long = "format", value_name = "F,…", value_delimiter = ',', default_value = "md,html,tex,csv", ignore_case = true, value_parser = choice!(Format))]
    formats: Vec<Format>,
    /// What to publish [default: a problem stays one; else the document's, or solution]
    #[arg(long, value_name = "E", ignore_case = true, value_parser = choice!(Edition))]
    edition: Option<Edition>,
    /// The name of the document's folder and files [default: the source's]
    #[arg(long)]
    name: Option<String>,
    /// Overwrite files that nimpress did not write, that were edited since, or that come from another source
    #[arg(long)]
    force: bool,
    /// Remove other formats, and the pages that a renamed source, a new language or a smaller batch has left behind
    #[arg(long)]
    pub prune: bool,
    /// How to write CSV [default: the document's, or standard]
    #[arg(long, value_name = "D", ignore_case = true, value_parser = choice!(CsvDialect))]
    csv_dialect: Option<CsvDialect>,
    /// Give workbooks and CSV the headings and words of the language
    #[arg(long)]
    translate: bool,
    /// Your own style sheet
    #[arg(long, value_name = "FILE")]
    css: Option<PathBuf>,
    /// Your own frame for HTML
    #[arg(long, value_name = "FILE")]
    html_layout: Option<PathBuf>,
    /// Your own frame for LaTeX
    #[arg(long, value_name = "FILE")]
    tex_layout: Option<PathBuf>,
    /// Write the HTML body alone, to paste into a content management system
    #[arg(long)]
    body_only: bool,
    /// What makes the PDF [default: TeX, and a browser where TeX is missing or fails]
    #[arg(long, value_name = "E", ignore_case = true, value_parser = choice!(PdfEngine))]
    pdf_engine: Option<PdfEngine>,
    /// How long TeX, a browser or pandoc may run
    #[arg(long, value_name = "SECONDS", default_value_t = limits::PROGRAM_SECONDS)]
    timeout: u64,
}

impl Arguments {
    pub fn run(self, limits: Limits) -> Result<()> {
        self.options.build(self.out, limits)
    }
}

impl Options {
    /// The files and folders that the arguments name.
    pub fn paths(&self) -> Vec<PathBuf> {
        let inputs = self.inputs.iter().filter(|input| input.to_str().and_then(Report::named).is_none());
        inputs.chain(&self.css).chain(&self.html_layout).chain(&self.tex_layout).cloned().collect()
    }

    pub fn build(self, out: PathBuf, limits: Limits) -> Result<()> {
        let build = Build {
            inputs: self.inputs,
            lang: self.lang,
            settings: self.settings,
            formats: self.formats,
            edition: self.edition,
            name: self.name,
            out,
            force: self.force,
            prune: self.prune,
            csv_dialect: self.csv_dialect,
            translate: self.translate,
            css: self.css,
            html_layout: self.html_layout,
            tex_layout: self.tex_layout,
            body_only: self.body_only,
            pdf_engine: self.pdf_engine,
            timeout: Duration::from_secs(self.timeout),
            limits,
        };
        let built = build.run()?;
        built.warnings.iter().for_each(|warning| warn(warning));
        built.notes.iter().for_each(|note| tell(&format!("note: {note}")));
        let index = build.out.join("index.html");
        tell(&match built.documents.len() {
            1 => format!("Built 1 document. Open {}", index.display()),
            count => format!("Built {count} documents. Open {}", index.display()),
        });
        Ok(())
    }
}
