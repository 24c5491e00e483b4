//! One edition of a document as the files of each format, in memory.

use super::{Printed, Setup};
use crate::content::{Document, Inline};
use crate::error::{Error, Result};
use crate::lang::message;
use crate::render::csv::CsvWriter;
use crate::render::markdown::Flavour;
use crate::render::{CsvDialect, Format, RecordWriter, Surroundings, Theme, html, json, latex, markdown, text, xlsx};

/// One edition of a document, ready for any format.
pub struct Pages<'a> {
    pub setup: &'a Setup<'a>,
    pub document: &'a Document,
    pub theme: &'a Theme,
    pub surroundings: &'a Surroundings,
    pub csv_dialect: CsvDialect,
}

impl Pages<'_> {
    pub fn print(&self, format: Format, name: &str, printed: &mut Printed) -> Result<()> {
        let document = self.document;
        let files = &mut printed.files;
        let content = match format {
            Format::Text => text::document(document).into_bytes(),
            Format::Json => json::document(document).into_bytes(),
            Format::Html => html::document(document, self.theme, self.surroundings)?.into_bytes(),
            Format::Md => {
                files.extend(self.images().chain(self.figures()));
                markdown::document(document, Flavour::GitHub, self.surroundings).into_bytes()
            }
            Format::Tex => {
                // Nothing is added before the whole document is known to be possible.
                let whole = latex::document(document, self.theme)?;
                for (id, table) in document.tables() {
                    files.insert(
                        self.surroundings.table_path(id, format),
                        latex::table(table, document.lang)?.into_bytes(),
                    );
                }
                for figure in document.figures() {
                    files.insert(
                        self.surroundings.figure_path(&figure.id, "tex"),
                        latex::drawing(&figure.drawing)?.into_bytes(),
                    );
                }
                files.extend(self.images());
                whole.into_bytes()
            }
            Format::Csv => return self.csv(printed),
            Format::Xlsx if document.tables().next().is_none() => {
                printed.warnings.push(message!("warning-no-workbook", name = name));
                return Ok(());
            }
            Format::Xlsx => xlsx::document(document)?,
            Format::Pdf => {
                let (made, fault) = self.programs(format)?.pdf(document, self.theme)?;
                printed.warn_of_browser(name, fault);
                made
            }
            Format::Docx if document.has_in_footnotes(|inline| matches!(inline, Inline::Footnote(_))) => {
                return Err(Error::new(message!("error-word-nested-footnote")).hint(message!("fix-unnest-footnote")));
            }
            Format::Docx => self.programs(format)?.docx(document, self.surroundings)?,
            Format::Notice => return Err(needs_a_program(format)),
        };
        printed.files.insert(format.file_name(name), content);
        Ok(())
    }

    fn images(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.document.images.iter().map(|image| (image.path.clone(), image.bytes.to_vec()))
    }

    fn figures(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.document.figures().map(|figure| {
            (self.surroundings.figure_path(&figure.id, "svg"), html::svg_file(&figure.drawing).into_bytes())
        })
    }

    fn csv(&self, printed: &mut Printed) -> Result<()> {
        for (id, table) in self.document.tables() {
            let path = self.surroundings.table_path(id, Format::Csv);
            let mut content = Vec::new();
            let mut writer = Box::new(CsvWriter::new(&mut content, &table.data.busy_columns(), self.csv_dialect)?);
            table.data.busy_records().try_for_each(|record| writer.write(&record))?;
            printed.warnings.extend(
                writer.finish()?.iter().map(|warning| message!("part-in-context", context = path, message = warning)),
            );
            printed.files.insert(path, content);
        }
        Ok(())
    }

    fn programs(&self, format: Format) -> Result<&dyn super::Programs> {
        self.setup.programs.ok_or_else(|| needs_a_program(format))
    }
}

fn needs_a_program(format: Format) -> Error {
    Error::new(message!("error-format-needs-program", format = format)).hint(message!("fix-build-or-print"))
}
