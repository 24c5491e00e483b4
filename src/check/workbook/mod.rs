//! Cuts the sheets of a workbook into lines of cells, as its user sees them: merged cells hold for all that they cover.

mod cells;
mod ods;
mod xls;

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetVisible, Sheets, XlsxError};

use super::sheet::Lines;
use crate::error::{Error, Result};
use crate::lang::{foreign, message};
use cells::Cells;
pub(super) use cells::DATE;

pub struct Sheet {
    pub name: String,
    /// `None` if the sheet is hidden.
    pub lines: Option<Lines<'static>>,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(xls::SIGNATURE)
}

fn unreadable(fault: impl std::fmt::Display) -> Error {
    Error::new(message!("error-unreadable-workbook", reason = foreign::of_system(&fault)))
        .hint(message!("fix-save-workbook-again"))
}

fn text(value: &Data) -> String {
    match value {
        Data::DateTime(_) | Data::DateTimeIso(_) => DATE.to_owned(),
        value => value.to_string(),
    }
}

/// Except in xls, cells are read one by one, so a far-off one costs nothing.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>> {
    if let Some(sheets) = ods::read(bytes) {
        return sheets;
    }
    xls::admit(bytes)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    let mut size = 0;
    for calamine::Sheet { name, visible, .. } in workbook.sheets_metadata().to_vec() {
        if visible != SheetVisible::Visible {
            sheets.push(Sheet { name, lines: None });
            continue;
        }
        let mut cells = Cells::default();
        let mut push =
            |place: (u32, u32), value: &DataRef<'_>| cells.push(place, &text(&value.clone().into()), &mut size);
        let merged = match &mut workbook {
            Sheets::Xlsx(workbook) => {
                let mut reader = match workbook.worksheet_cells_reader(&name) {
                    Err(XlsxError::NotAWorksheet(_)) => continue,
                    reader => reader.map_err(unreadable)?,
                };
                while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                    push(cell.get_position(), cell.get_value())?;
                }
                drop(reader);
                workbook.merge_cells_by_sheet_name(&name).map_err(unreadable)?
            }
            Sheets::Xlsb(workbook) => {
                let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
                while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                    push(cell.get_position(), cell.get_value())?;
                }
                drop(reader);
                workbook.merge_cells_by_sheet_name(&name).map_err(unreadable)?
            }
            Sheets::Xls(workbook) => {
                let range = workbook.worksheet_range(&name).map_err(unreadable)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, value) in range.used_cells() {
                    cells.push((top + row as u32, left + column as u32), &text(value), &mut size)?;
                }
                workbook.merge_cells_by_sheet_name(&name).unwrap_or_default()
            }
            Sheets::Ods(_) => return Err(unreadable("mimetype")),
        };
        cells.merged = merged;
        sheets.push(Sheet { name, lines: Some(cells.lines()) });
    }
    Ok(sheets)
}
