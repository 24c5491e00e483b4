//! Where one table goes, and in which format: what `table` and `period` share.

use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::PathBuf;

use super::{choice, warn};
use crate::content::{Block, Data, Document, Record, Table, Text, translated_column};
use crate::document;
use crate::error::{Error, Result};
use crate::explain::{Story, Voice};
use crate::lang::{Lang, message};
use crate::lesson::Blank;
use crate::limits::{self, Limits};
use crate::publish;
use crate::render::csv::CsvWriter;
use crate::render::json::JsonWriter;
use crate::render::markdown::Flavour;
use crate::render::xlsx::XlsxWriter;
use crate::render::{CsvDialect, Format, RecordWriter, Surroundings, Theme, html, latex, markdown, text, xlsx};
use crate::solve::Solvers;
use crate::tables::{Request, Sink};

/// Output beyond this many bytes waits in a temporary file, so that an error leaves no half table.
const KEPT_IN_MEMORY: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Output {
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
    #[arg(long, value_name = "F", ignore_case = true, value_parser = choice!(Format))]
    format: Option<Format>,
    #[arg(long, value_name = "D", default_value = "standard", ignore_case = true, value_parser = choice!(CsvDialect))]
    csv_dialect: CsvDialect,
    #[arg(long)]
    translate: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    #[arg(long)]
    standalone: bool,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
}

impl Output {
    fn format(&self) -> Result<Format> {
        let by_ending = |path: &PathBuf| {
            let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let found = Format::ALL
                .iter()
                .find(|format| format.extension() == ending || (**format, ending.as_str()) == (Format::Html, "htm"));
            found.copied().ok_or_else(|| {
                Error::new(message!("error-name-implies-no-format", path = path.display()))
                    .hint(message!("fix-add-ending-or-format"))
            })
        };
        match self.format.map(Ok).or_else(|| self.output.as_ref().map(by_ending)).transpose()?.unwrap_or(Format::Text) {
            format @ (Format::Pdf | Format::Docx | Format::Notice) => {
                Err(Error::new(message!("error-format-needs-build", format = format))
                    .hint(message!("fix-standalone-or-source")))
            }
            Format::Xlsx if self.output.is_none() && io::stdout().is_terminal() => {
                Err(Error::new(message!("error-workbook-on-terminal")).hint(message!("fix-add-output-file")))
            }
            format => Ok(format),
        }
    }

    /// The format and the caption, once it is clear that the file may be written.
    fn prepared(&self) -> Result<(Format, Option<Text>)> {
        let format = self.format()?;
        if let (Some(path), false) = (&self.output, self.force) {
            publish::admit_export(path)?;
        }
        Ok((format, self.caption.as_deref().map(document::caption).transpose()?))
    }

    fn deliver(&self, content: &mut impl io::Read) -> Result<()> {
        match &self.output {
            Some(path) => publish::write_whole(path, content),
            None => Ok(io::copy(content, &mut io::stdout().lock()).and_then(|_| io::stdout().flush())?),
        }
    }

    /// Writes a table that is small enough to `build` in one piece, given its caption.
    pub fn write_whole(self, build: impl FnOnce(Option<Text>) -> Result<Table>) -> Result<()> {
        let (format, caption) = self.prepared()?;
        let mut content = Vec::new();
        self.write_table(build(caption)?, format, &mut content)?;
        self.deliver(&mut content.as_slice())
    }

    pub fn write(self, mut request: Request, blank: Option<Blank>, limits: Limits) -> Result<()> {
        let (format, caption) = self.prepared()?;
        request.caption = caption;
        let solvers = Solvers::new(limits);
        let is_data = matches!(format, Format::Csv | Format::Json | Format::Xlsx);
        let plain = blank.map_or(Some(request.clone()), |blank| blank.applied(&request));
        let is_for_pupils =
            format == Format::Xlsx && request.row_count().is_ok_and(|rows| rows <= 2 * limits::BLANK_CELLS);
        let mut buffer = BufWriter::new(tempfile::spooled_tempfile(KEPT_IN_MEMORY));
        match (blank, plain) {
            (Some(blank), plain) if plain.is_none() || is_for_pupils => {
                let game = &request.games[0];
                let voice = Voice::in_story(game, self.lang, Story::usual(game, false), None);
                let [_, table] = blank.tables(&request, &voice, &solvers)?;
                self.write_table(table, format, &mut buffer)?;
            }
            (_, Some(request)) if is_data => {
                if format == Format::Xlsx {
                    xlsx::admit_rows(request.row_count()?)?;
                }
                let (data, is_streamed) = request.data(&solvers)?;
                let more = |sink: &mut Sink<'_>| if is_streamed { request.stream(&solvers, sink) } else { Ok(()) };
                self.write_data(request.kind().name(), &data, &more, format, &mut buffer)?;
            }
            (_, plain) => self.write_table(plain.unwrap_or(request).build(&solvers, false)?, format, &mut buffer)?,
        }
        let mut content = buffer.into_inner().map_err(io::IntoInnerError::into_error)?;
        content.rewind()?;
        self.deliver(&mut content)
    }

    fn write_table(&self, table: Table, format: Format, out: &mut (dyn Write + Send)) -> Result<()> {
        let name = self.lang.word("page-table");
        let content = match format {
            Format::Xlsx if table.data.blank.is_some() => xlsx::workbook([(name, &*table.data)])?,
            Format::Csv | Format::Json | Format::Xlsx => {
                return self.write_data(name, &table.data, &|_| Ok(()), format, out);
            }
            _ => standalone(table, format, self.lang, self.standalone)?.into_bytes(),
        };
        Ok(out.write_all(&content)?)
    }

    /// Writes the rows of `data`, and then those that `more` streams.
    fn write_data(
        &self,
        name: &str,
        data: &Data,
        more: &dyn Fn(&mut Sink<'_>) -> Result<()>,
        format: Format,
        out: &mut (dyn Write + Send),
    ) -> Result<()> {
        // Programs read JSON, and it has every field.
        let is_for_programs = format == Format::Json;
        let lang = Some(self.lang).filter(|_| self.translate && !is_for_programs);
        let columns = if is_for_programs { data.columns.clone() } else { data.busy_columns() };
        let headings: Vec<String> =
            columns.iter().map(|name| lang.map_or(name.clone(), |lang| translated_column(name, lang))).collect();
        let mut writer: Box<dyn RecordWriter + '_> = match format {
            Format::Json => Box::new(JsonWriter::new(out, &headings)),
            Format::Xlsx => Box::new(XlsxWriter::new(out, name, &headings)?),
            _ => Box::new(CsvWriter::new(out, &headings, self.csv_dialect)?),
        };
        let mut sink = |record: Record| {
            let record = if is_for_programs { record } else { data.busy_part(record) };
            writer.write(&match lang {
                Some(lang) => record.translated(&columns, lang),
                None => record,
            })
        };
        data.records.iter().cloned().try_for_each(&mut sink)?;
        more(&mut sink)?;
        writer.finish()?.iter().for_each(warn);
        Ok(())
    }
}

/// One table for readers: a fragment, or with `is_whole` a document that has the caption as its title.
fn standalone(mut table: Table, format: Format, lang: Lang, is_whole: bool) -> Result<String> {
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
