//! The reader of xls makes a full grid up to the furthest cell, so that is looked at first.

use std::io::{Cursor, Read};

use crate::error::{Error, Result};
use crate::lang::message;
use crate::limits;

pub const SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// The kinds of record that begin a sheet, and those that begin with the row and the column of a value.
const SHEET: u16 = 0x809;
const CELLS: [u16; 8] = [0x006, 0x0bd, 0x0d6, 0x0fd, 0x203, 0x204, 0x205, 0x27e];

fn records(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let mut stream = ["/Workbook", "/Book"].into_iter().find_map(|name| file.open_stream(name).ok())?;
    let mut records = Vec::new();
    (&mut stream).take(limits::CHECKED_BYTES).read_to_end(&mut records).ok().map(|_| records)
}

/// Refuses an xls file whose grids would fill the memory. Any other file passes.
pub fn admit(bytes: &[u8]) -> Result<()> {
    let records = records(bytes).unwrap_or_default();
    let number = |at: usize| records.get(at..at + 2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    let (mut at, mut earlier, mut rows, mut columns) = (0, 0, 0, 0);
    while let (Some(kind), Some(length)) = (number(at), number(at + 2)) {
        if kind == SHEET {
            (earlier, rows, columns) = (earlier + rows * columns, 0, 0);
        } else if let (true, Some(row), Some(column)) = (CELLS.contains(&kind), number(at + 4), number(at + 6)) {
            (rows, columns) = (rows.max(u64::from(row) + 1), columns.max(u64::from(column) + 1));
        }
        if earlier + rows * columns > limits::XLS_CELLS {
            return Err(Error::past_limit(message!("error-xls-too-far", row = rows, column = columns))
                .hint(message!("fix-delete-far-cells")));
        }
        at += 4 + usize::from(length);
    }
    Ok(())
}
