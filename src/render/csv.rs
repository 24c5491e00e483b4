//! CSV that a spreadsheet reads as it was meant.

use std::collections::BTreeMap;
use std::io::Write;

use super::RecordWriter;
use crate::content::{Datum, Record};
use crate::error::{Error, Result};
use crate::lang::{Message, message};

crate::named::named_enum! {
    /// How CSV is written.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum CsvDialect as "csv-dialect" {
        /// Commas and UTF-8, as in RFC 4180.
        #[default]
        Standard = "standard",
        /// With the byte order mark by which Excel recognises UTF-8.
        Excel = "excel",
        /// For a spreadsheet with German settings: semicolons and decimal commas too.
        ExcelDe = "excel-de",
    }
}

/// Spreadsheets keep this many digits of a number.
const EXACT_DIGITS: u32 = 15;

pub struct CsvWriter<W: Write> {
    writer: csv::Writer<W>,
    dialect: CsvDialect,
    columns: Vec<String>,
    /// By their columns, the first numbers that programs read exactly and a spreadsheet would round.
    long_numbers: BTreeMap<usize, i64>,
}

impl<W: Write> CsvWriter<W> {
    pub fn new(mut out: W, columns: &[String], dialect: CsvDialect) -> Result<Self> {
        if dialect != CsvDialect::Standard {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if dialect == CsvDialect::ExcelDe { b';' } else { b',' })
            .terminator(if dialect == CsvDialect::Standard {
                csv::Terminator::Any(b'\n')
            } else {
                csv::Terminator::CRLF
            })
            .from_writer(out);
        writer.write_record(columns.iter().map(|name| inert(name))).map_err(failure)?;
        Ok(Self { writer, dialect, columns: columns.to_vec(), long_numbers: BTreeMap::new() })
    }
}

fn failure(error: csv::Error) -> Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        other => Error::new(message!("error-cannot-write-csv", reason = format!("{other:?}"))),
    }
}

/// Whether a spreadsheet would round `number`.
pub fn is_too_long(number: i64) -> bool {
    number.unsigned_abs() >= 10_u64.pow(EXACT_DIGITS)
}

/// An apostrophe keeps text from running as a formula, and from becoming a number or a date.
fn inert(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) || is_at_risk(text) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// Whether a spreadsheet would take the text for a number, a date or a time, and so change it.
fn is_at_risk(text: &str) -> bool {
    let inner = text.trim().trim_start_matches('(').trim_end_matches([')', '%']);
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.len() > EXACT_DIGITS as usize || (text.len() > 1 && text.starts_with('0'));
    }
    inner.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',')
        && inner.contains(|c: char| c.is_ascii_digit())
        && inner.chars().all(|c| c.is_ascii_digit() || ".,-/:eE ".contains(c))
}

impl<W: Write> RecordWriter for CsvWriter<W> {
    fn write(&mut self, record: &Record) -> Result<()> {
        for (column, datum) in record.cells.iter().enumerate() {
            let field = match datum {
                Datum::Empty => String::new(),
                Datum::Integer(number) if self.dialect != CsvDialect::Standard && is_too_long(*number) => {
                    format!("'{number}")
                }
                Datum::Integer(number) => {
                    if is_too_long(*number) {
                        self.long_numbers.entry(column).or_insert(*number);
                    }
                    number.to_string()
                }
                Datum::Decimal(number) if self.dialect == CsvDialect::ExcelDe => number.to_string().replace('.', ","),
                Datum::Decimal(number) => number.to_string(),
                Datum::Text(text) => inert(text),
            };
            self.writer.write_field(&field).map_err(failure)?;
        }
        self.writer.write_record(None::<&[u8]>).map_err(failure)
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<Message>> {
        self.writer.flush()?;
        let warning = |(column, value): (&usize, &i64)| {
            let name = &self.columns[*column];
            message!("warning-spreadsheet-rounds", number = value, column = name)
        };
        Ok(self.long_numbers.iter().map(warning).collect())
    }
}
