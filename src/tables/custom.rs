//! A table of values that a document has computed itself.

use crate::content::{Align, Arrangement, Data, Datum, Layout, Note, Record, Table, TableCell, Text};
use crate::error::{Error, Result};
use crate::game::HeapRange;
use crate::lang::message;

pub struct Custom {
    pub caption: Text,
    pub header: Vec<Text>,
    /// The names of the data columns, if they differ from the header.
    pub columns: Option<Vec<String>>,
    /// Each value as readers see it and as data.
    pub rows: Vec<Vec<(Text, Datum)>>,
    pub note: Option<Text>,
    /// Whether the columns become lines that wrap, as in a row of ranks.
    pub is_across: bool,
}

impl Custom {
    /// The rows `blank`, counted from 1, keep only their first value.
    pub fn build(&self, blank: Option<HeapRange>) -> Result<Table> {
        let columns = self.columns.clone().unwrap_or_else(|| self.header.iter().map(Text::plain).collect());
        let width = self.header.len();
        if width == 0 || columns.len() != width {
            return Err(Error::new(message!("error-header-and-columns")).hint(message!("fix-name-each-column")));
        }
        if let Some(index) = self.rows.iter().position(|row| row.len() != width) {
            let message =
                message!("error-custom-row-length", row = index + 1, values = self.rows[index].len(), columns = width);
            return Err(Error::new(message).hint(message!("fix-value-for-each-column")));
        }
        let is_blank = |row: usize, column: usize| {
            column > 0 && blank.is_some_and(|blank| blank.sizes().contains(&(row as u64 + 1)))
        };
        if let Some(blank) = blank.filter(|_| width == 1 || !(0..self.rows.len()).any(|row| is_blank(row, 1))) {
            return Err(super::nothing_blank(blank).hint(message!("fix-count-blank-rows")));
        }
        let cell = |row: usize, column: usize| {
            if is_blank(row, column) { TableCell::blank() } else { self.rows[row][column].0.clone().into() }
        };
        let datum = |row: usize, column: usize| {
            if is_blank(row, column) { Datum::Empty } else { self.rows[row][column].1.clone() }
        };
        let header = self.header.iter().cloned().map(TableCell::from);
        let rows = || 0..self.rows.len();
        let arrangement = if self.is_across {
            let line = |(column, label): (usize, TableCell)| {
                [label].into_iter().chain(rows().map(|row| cell(row, column))).collect()
            };
            Arrangement::Bands(header.enumerate().map(line).collect())
        } else {
            let has_text = |column: usize| self.rows.iter().any(|row| matches!(row[column].1, Datum::Text(_)));
            Arrangement::List {
                groups: Vec::new(),
                header: header.collect(),
                aligns: (0..width).map(|column| if has_text(column) { Align::Left } else { Align::Right }).collect(),
                sections: vec![rows().map(|row| (0..width).map(|column| cell(row, column)).collect()).collect()],
            }
        };
        let record = |row: usize| Record {
            cells: (0..width).map(|column| datum(row, column)).collect(),
            is_lost: false,
            is_blank: is_blank(row, 1),
        };
        Ok(Table {
            label: None,
            caption: self.caption.clone(),
            layout: Layout { arrangement, notes: self.note.iter().cloned().map(Note::general).collect() },
            data: Data { columns, records: rows().map(record).collect(), ..Data::default() }.into(),
        })
    }
}
