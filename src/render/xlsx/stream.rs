//! Writes a table of any length as a workbook, row by row.

use std::cell::Cell;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use rust_xlsxwriter::Workbook;

use super::{Sheet, failure, new_workbook, no_temporary_file};
use crate::content::Record;
use crate::error::Result;
use crate::lang::Message;
use crate::render::RecordWriter;

/// A workbook of one sheet, whose rows go to a temporary file as they come.
pub struct XlsxWriter<W: Write + Send> {
    out: W,
    workbook: Workbook,
    sheet: Sheet,
}

impl<W: Write + Send> XlsxWriter<W> {
    pub fn new(out: W, name: &str, columns: &[String]) -> Result<Self> {
        let mut workbook = new_workbook()?;
        workbook.set_tempdir(std::env::temp_dir()).map_err(failure)?;
        let sheet = Sheet::begin(workbook.add_worksheet_with_constant_memory().map_err(failure)?, name, columns)?;
        Ok(Self { out, workbook, sheet })
    }
}

/// The library panics if it cannot write its temporary file. This makes that an error.
fn with_temporary_file<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    thread_local!(static IS_EXPECTED: Cell<bool> = const { Cell::new(false) });
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |fault| {
            if !IS_EXPECTED.get() {
                usual(fault);
            }
        }));
    });
    IS_EXPECTED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_EXPECTED.set(false);
    result.unwrap_or_else(|_| Err(no_temporary_file()))
}

impl<W: Write + Send> RecordWriter for XlsxWriter<W> {
    fn write(&mut self, record: &Record) -> Result<()> {
        with_temporary_file(|| self.sheet.write(self.workbook.worksheet_from_index(0).map_err(failure)?, record))
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<Message>> {
        self.sheet.end(self.workbook.worksheet_from_index(0).map_err(failure)?)?;
        self.out.write_all(&with_temporary_file(|| self.workbook.save_to_buffer().map_err(failure))?)?;
        self.out.flush()?;
        Ok(Vec::new())
    }
}
