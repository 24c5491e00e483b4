//! Workbooks with typed cells. A sheet holds exactly the CSV's header and rows, from A1, unless pupils fill it in.

mod blank;
#[cfg(feature = "cli")]
mod stream;

#[cfg(feature = "cli")]
pub use stream::XlsxWriter;

use rust_xlsxwriter::{
    Color, DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use super::csv::is_too_long;
use crate::content::{Data, Datum, Document, Record};
use crate::error::{Error, Result};
use crate::lang::message;
use crate::limits;

/// The file format allows no longer name for a sheet.
const NAME_LENGTH: usize = 31;
/// The format's number for this paper, and the characters that fit across it.
const A4: u8 = 9;
const UPRIGHT_PAGE: usize = 80;

/// Every workbook is dated to the first day of this year.
pub const YEAR: u16 = 2000;

fn failure(error: XlsxError) -> Error {
    match error {
        XlsxError::IoError(error) => error.into(),
        XlsxError::TempFileError(..) => no_temporary_file(),
        other => Error::new(message!("error-cannot-write-workbook", reason = other)).hint(message!("fix-use-csv")),
    }
}

pub fn admit_rows(rows: u64) -> Result<()> {
    limits::at_most(rows, limits::SHEET_ROWS, "rows-in-one-worksheet", message!("fix-use-csv-without-limit"))
}

/// A workbook whose bytes do not depend on the clock.
fn new_workbook() -> Result<Workbook> {
    let mut workbook = Workbook::new();
    workbook.set_properties(
        &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(YEAR, 1, 1).map_err(failure)?),
    );
    Ok(workbook)
}

/// The state of a sheet that is filled row by row.
struct Sheet {
    rows: u32,
    headings: Vec<String>,
    widths: Vec<usize>,
    /// For other rows and for lost positions: that of numbers, and that of text.
    formats: [[Format; 2]; 2],
}

impl Sheet {
    fn begin(sheet: &mut Worksheet, name: &str, columns: &[String]) -> Result<Self> {
        sheet.set_name(name).and_then(|sheet| sheet.set_freeze_panes(1, 0)).map_err(failure)?;
        let lost = Format::new().set_bold().set_background_color(Color::RGB(0xF6_DE_D9));
        // "0" keeps a long integer from showing with an exponent, and "@" keeps text as text when edited.
        let formats = [Format::new(), lost].map(|base| {
            [base.clone().set_num_format("0").set_align(FormatAlign::Right).set_indent(2), base.set_num_format("@")]
        });
        // The button of the filter needs room too.
        let widths = columns.iter().map(|name| name.chars().count() + 3).collect();
        Ok(Self { rows: 0, headings: columns.to_vec(), widths, formats })
    }

    /// A heading above a number of the `first` row stands on the right too, clear of the filter's button.
    fn write_headings(&self, sheet: &mut Worksheet, first: &[Datum]) -> Result<()> {
        let left = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
        let right = left.clone().set_align(FormatAlign::Right).set_indent(2);
        for (column, heading) in (0..).zip(&self.headings) {
            let is_numeric = matches!(first.get(usize::from(column)), Some(Datum::Integer(_) | Datum::Decimal(_)));
            sheet.write_with_format(0, column, heading, if is_numeric { &right } else { &left }).map_err(failure)?;
        }
        Ok(())
    }

    fn write(&mut self, sheet: &mut Worksheet, record: &Record) -> Result<()> {
        if self.rows == 0 {
            self.write_headings(sheet, &record.cells)?;
        }
        self.rows += 1;
        admit_rows(self.rows.into())?;
        let row = self.rows;
        let [integer, text] = &self.formats[usize::from(record.is_lost)];
        for ((column, datum), width) in (0..).zip(&record.cells).zip(&mut self.widths) {
            let shown = match datum {
                Datum::Empty => String::new(),
                Datum::Integer(number) => number.to_string(),
                Datum::Decimal(_) => "0.000000000".into(),
                Datum::Text(value) => value.clone(),
            };
            limits::at_most(
                shown.len() as u64,
                limits::SHEET_CELL as u64,
                "characters-in-one-cell",
                message!("fix-use-csv"),
            )?;
            *width = (*width).max(shown.chars().count());
            match datum {
                Datum::Empty if record.is_lost => sheet.write_blank(row, column, text),
                Datum::Empty => continue,
                Datum::Integer(number) if !is_too_long(*number) => {
                    sheet.write_number_with_format(row, column, *number as f64, integer)
                }
                Datum::Decimal(number) => sheet.write_number(row, column, *number),
                Datum::Integer(_) | Datum::Text(_) => sheet.write_string_with_format(row, column, shown, text),
            }
            .map_err(failure)?;
        }
        Ok(())
    }

    fn end(&self, sheet: &mut Worksheet) -> Result<()> {
        if self.rows == 0 {
            self.write_headings(sheet, &[])?;
        }
        for (column, width) in (0..).zip(&self.widths) {
            sheet.set_column_width(column, (*width).min(60) as f64 + 2.0).map_err(failure)?;
        }
        let is_wide = self.widths.iter().sum::<usize>() > UPRIGHT_PAGE;
        if is_wide {
            sheet.set_landscape();
        }
        sheet.set_paper_size(A4).set_print_fit_to_pages(1, 0);
        sheet.autofilter(0, 0, self.rows, self.widths.len() as u16 - 1).map(drop).map_err(failure)
    }
}

fn no_temporary_file() -> Error {
    Error::new(message!("error-workbook-temporary-file", folder = std::env::temp_dir().display()))
        .hint(message!("fix-free-temporary-folder"))
}

/// A sheet for each table, named by its id.
pub fn document(document: &Document) -> Result<Vec<u8>> {
    workbook(document.tables().map(|(id, table)| (id, &*table.data)))
}

pub fn workbook<'a>(sheets: impl IntoIterator<Item = (&'a str, &'a Data)>) -> Result<Vec<u8>> {
    let mut workbook = new_workbook()?;
    for (number, (id, data)) in (1..).zip(sheets) {
        // An id has no space, so a shortened name cannot meet another. Excel reserves "History".
        let is_usable = id.chars().count() <= NAME_LENGTH && !id.eq_ignore_ascii_case("history");
        let name = if is_usable {
            id.to_owned()
        } else {
            format!("{} {number}", id.chars().take(NAME_LENGTH - 7).collect::<String>())
        };
        let worksheet = workbook.add_worksheet();
        if let Some(table) = &data.blank {
            worksheet.set_name(name).and_then(|sheet| blank::write(sheet, table)).map_err(failure)?;
            continue;
        }
        let mut sheet = Sheet::begin(worksheet, &name, &data.busy_columns())?;
        data.busy_records().try_for_each(|record| sheet.write(worksheet, &record))?;
        sheet.end(worksheet)?;
    }
    workbook.save_to_buffer().map_err(failure)
}
