//! Renders a document into the files of its formats, in memory.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::batch::Job;
use super::origin::Origin;
use super::{Build, programs};
use crate::content::{Block, Date, Document, Table};
use crate::document::{self, Edition, Source, read_text};
use crate::error::{Error, Result};
use crate::lang::Lang;
use crate::render::csv::CsvWriter;
use crate::render::json::JsonWriter;
use crate::render::markdown::Flavour;
use crate::render::xlsx::XlsxWriter;
use crate::render::{
    CsvDialect, Format, RecordWriter, Surroundings, Theme, html, json, latex, markdown, text, word, xlsx,
};
use crate::solve::Solvers;

/// Follows the name of the solution when both editions are written.
pub const SOLUTION_SUFFIX: &str = "-solution";

/// Contents by their paths, with `/` between the parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// All that one job writes.
pub struct Publication {
    /// `<lang>/<name>`.
    pub folder: String,
    pub origin: Origin,
    pub title: String,
    pub date: Option<Date>,
    /// Below `folder`.
    pub files: Files,
    /// The author's files that went into it, and that must survive it.
    pub inputs: Vec<PathBuf>,
    pub warnings: Vec<String>,
}

pub fn publication(build: &Build, job: &Job, solvers: &Arc<Solvers>) -> Result<Publication> {
    let (front, source) = (&job.front, Source { front: job.front.clone(), ..(*job.source).clone() });
    let folder = format!("{}/{}", job.lang, job.name);
    let mut publication = Publication {
        folder,
        origin: job.origin.clone(),
        title: String::new(),
        date: front.date,
        files: Files::new(),
        inputs: Vec::new(),
        warnings: Vec::new(),
    };
    publication.inputs.extend(job.source.path.clone());
    let theme = theme(build, &job.source, &mut publication.inputs)?;
    let mut expanded = document::expand(&source, job.lang, solvers)?;
    let editions: &[(bool, &str)] = match build.edition.or(front.edition).unwrap_or_default() {
        Edition::Problem => &[(true, "")],
        Edition::Solution => &[(false, "")],
        Edition::Both => &[(false, SOLUTION_SUFFIX), (true, "")],
    };
    let table_formats: Vec<Format> =
        [Format::Csv, Format::Tex].into_iter().filter(|format| build.formats.contains(format)).collect();
    for &(is_problem, suffix) in editions {
        let mut document = expanded.document(is_problem)?;
        publication.title = document.title.plain();
        publication.inputs.extend(document.images.iter().map(|image| image.source.clone()));
        if suffix == SOLUTION_SUFFIX {
            document.title.append(format!(" – {}", job.lang.word("page.solution")));
        }
        let translated = build.translate.then(|| document.with_translated_data());
        let surroundings = Surroundings { suffix, table_formats: table_formats.clone() };
        let press = Press {
            build,
            document: &document,
            theme: &theme,
            surroundings,
            csv_dialect: build.csv_dialect.or(front.csv_dialect).unwrap_or_default(),
        };
        for &format in &build.formats {
            let data = translated.as_ref().filter(|_| matches!(format, Format::Csv | Format::Xlsx));
            let press =
                Press { document: data.unwrap_or(&document), surroundings: press.surroundings.clone(), ..press };
            press
                .print(format, &format!("{}{suffix}", job.name), &mut publication)
                .map_err(|error| located(error, &job.source))?;
        }
    }
    publication.warnings.append(&mut expanded.warnings);
    Ok(publication)
}

fn theme(build: &Build, source: &Source, inputs: &mut Vec<PathBuf>) -> Result<Theme> {
    let mut read = |flag: &Option<PathBuf>, key: &Option<String>| {
        let path = flag.clone().map(Ok).or_else(|| key.as_deref().map(|name| source.neighbour(name))).transpose()?;
        inputs.extend(path.clone());
        path.as_deref().map(read_text).transpose()
    };
    Ok(Theme {
        html_layout: read(&build.html_layout, &source.front.html_layout)?,
        tex_layout: read(&build.tex_layout, &source.front.tex_layout)?,
        css: read(&build.css, &source.front.css)?.map(|css| css.text),
        is_body_only: build.body_only || source.front.body_only,
    })
}

/// A writer knows no source. If its error is caused by a character or a file that the source has, point there.
fn located(error: Error, source: &Source) -> Error {
    let span =
        error.culprit().and_then(|culprit| source.text.text.find(culprit).map(|start| start..start + culprit.len()));
    match span {
        Some(span) => source.text.blame(error, span),
        None => error,
    }
}

/// One edition of a document, ready for any format.
struct Press<'a> {
    build: &'a Build,
    document: &'a Document,
    theme: &'a Theme,
    surroundings: Surroundings,
    csv_dialect: CsvDialect,
}

impl Press<'_> {
    fn print(&self, format: Format, name: &str, publication: &mut Publication) -> Result<()> {
        let (document, files) = (self.document, &mut publication.files);
        let content = match format {
            Format::Text => text::document(document).into_bytes(),
            Format::Json => json::document(document).into_bytes(),
            Format::Html => html::document(document, self.theme, &self.surroundings)?.into_bytes(),
            Format::Md => {
                files.extend(self.images().chain(self.figures()));
                markdown::document(document, Flavour::GitHub, &self.surroundings).into_bytes()
            }
            Format::Tex => {
                files.extend(self.images());
                for (id, table) in document.tables() {
                    files.insert(
                        self.surroundings.table_path(id, format),
                        latex::table(table, document.lang)?.into_bytes(),
                    );
                }
                latex::document(document, self.theme)?.into_bytes()
            }
            Format::Csv => return self.csv(publication),
            Format::Xlsx if document.tables().next().is_none() => {
                publication.warnings.push(format!("`{name}` has no table, so it gets no workbook"));
                return Ok(());
            }
            Format::Xlsx => xlsx::document(document)?,
            Format::Pdf => self.pdf()?,
            Format::Docx if document.has_nested_footnotes() => {
                return Err(Error::new("Word cannot hold a footnote inside a footnote")
                    .hint("move it into the text, or leave `docx` out"));
            }
            Format::Docx => {
                let source = markdown::document(document, Flavour::Pandoc, &self.surroundings);
                let figures = document
                    .figures()
                    .map(|figure| Ok((word::figure_path(&figure.id), word::bitmap(&figure.drawing)?)));
                let files = self.images().map(Ok).chain(figures).collect::<Result<_>>()?;
                let (made, warnings) = programs::docx(source, files, self.build.timeout)?;
                publication.warnings.extend(warnings);
                word::dressed(&made)?
            }
        };
        files.insert(format!("{name}.{}", format.extension()), content);
        Ok(())
    }

    fn images(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.document.images.iter().map(|image| (image.path.clone(), image.bytes.to_vec()))
    }

    fn figures(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.document
            .figures()
            .map(|figure| (self.surroundings.figure_path(&figure.id), html::svg_file(&figure.drawing).into_bytes()))
    }

    fn csv(&self, publication: &mut Publication) -> Result<()> {
        for (id, table) in self.document.tables() {
            let (path, mut content) = (self.surroundings.table_path(id, Format::Csv), Vec::new());
            let mut writer = Box::new(CsvWriter::new(&mut content, &table.data.columns, self.csv_dialect)?);
            table.data.records.iter().try_for_each(|record| writer.write(record))?;
            // Every build writes CSV, so only one that is meant for a spreadsheet is warned about it.
            let warnings = writer.finish()?.into_iter().filter(|_| self.csv_dialect != CsvDialect::Standard);
            publication.warnings.extend(warnings.map(|warning| format!("{path}: {warning}")));
            publication.files.insert(path, content);
        }
        Ok(())
    }

    fn pdf(&self) -> Result<Vec<u8>> {
        match programs::printer()? {
            programs::Printer::Tex(engine) => programs::typeset(
                &engine,
                latex::document(self.document, self.theme)?,
                self.images().collect(),
                self.build.timeout,
            ),
            programs::Printer::Browser(browser) => {
                let page = html::document(
                    self.document,
                    &Theme { is_body_only: false, ..self.theme.clone() },
                    &Surroundings::default(),
                )?;
                programs::print(&browser, page, self.build.timeout)
            }
        }
    }
}

/// The writer of a data format, or `None` if `format` is one for readers.
pub fn record_writer<'a>(
    format: Format,
    out: &'a mut (dyn Write + Send),
    name: &str,
    columns: &[String],
    dialect: CsvDialect,
) -> Result<Option<Box<dyn RecordWriter + 'a>>> {
    Ok(Some(match format {
        Format::Csv => Box::new(CsvWriter::new(out, columns, dialect)?),
        Format::Json => Box::new(JsonWriter::new(out, columns)),
        Format::Xlsx => Box::new(XlsxWriter::new(out, name, columns)?),
        Format::Text | Format::Md | Format::Html | Format::Tex | Format::Pdf | Format::Docx => return Ok(None),
    }))
}

/// One table for readers: a fragment, or with `is_whole` a document that has the caption as its title.
pub fn standalone(mut table: Table, format: Format, lang: Lang, is_whole: bool) -> Result<String> {
    if !is_whole {
        return match format {
            Format::Md => Ok(markdown::table(&table, lang)),
            Format::Html => html::table(&table, lang),
            Format::Tex => latex::table(&table, lang),
            _ => Ok(text::table(&table, lang)),
        };
    }
    let title = std::mem::take(&mut table.caption);
    let document = Document { lang, title, blocks: vec![Block::Table(Box::new(table))], ..Document::default() };
    match format {
        Format::Md => Ok(markdown::document(&document, Flavour::GitHub, &Surroundings::default())),
        Format::Html => html::document(&document, &Theme::default(), &Surroundings::default()),
        Format::Tex => latex::document(&document, &Theme::default()),
        _ => Ok(text::document(&document)),
    }
}
