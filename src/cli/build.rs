//! `nimpress build`.

use std::path::PathBuf;
use std::time::Duration;

use super::{choice, tell, warn};
use crate::document::{Edition, Report};
use crate::error::Result;
use crate::lang::{Lang, message};
use crate::limits::{self, Limits};
use crate::publish::{Build, PdfEngine};
use crate::render::{CsvDialect, Format};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    pub options: Options,
    #[arg(long, value_name = "DIR", default_value_os_t = Build::default().out)]
    out: PathBuf,
}

/// The arguments that `serve` shares.
#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "REPORT|FILE|DIR")]
    inputs: Vec<PathBuf>,
    #[arg(long, value_name = "L", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Option<Lang>,
    #[arg(long = "set", value_name = "K=V")]
    settings: Vec<String>,
    #[arg(long = "format", value_name = "F,…", value_delimiter = ',', default_value = "md,html,tex,csv", ignore_case = true, value_parser = choice!(Format))]
    formats: Vec<Format>,
    #[arg(long, value_name = "E", ignore_case = true, value_parser = choice!(Edition))]
    edition: Option<Edition>,
    #[arg(long, value_name = "DATE")]
    today: Option<String>,
    #[arg(long)]
    drafts: bool,
    #[arg(long)]
    book: bool,
    #[arg(long)]
    name: Option<String>,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    pub prune: bool,
    #[arg(long, value_name = "D", ignore_case = true, value_parser = choice!(CsvDialect))]
    csv_dialect: Option<CsvDialect>,
    #[arg(long)]
    translate: bool,
    #[arg(long, value_name = "FILE")]
    css: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html_layout: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    tex_layout: Option<PathBuf>,
    #[arg(long)]
    body_only: bool,
    #[arg(long, value_name = "E", ignore_case = true, value_parser = choice!(PdfEngine))]
    pdf_engine: Option<PdfEngine>,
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
            today: self.today,
            drafts: self.drafts,
            book: self.book,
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
        let built = build.carry_out()?;
        built.warnings.iter().for_each(warn);
        built.notes.iter().for_each(|note| tell(message!("notice-labelled", note = note)));
        let index = build.out.join("index.html");
        tell(message!("notice-built", count = built.documents.len(), index = index.display()));
        built.news.into_iter().for_each(tell);
        Ok(())
    }
}
