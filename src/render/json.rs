//! JSON: an array with an object for each row, whose fields are the CSV's columns.

use std::io::Write;

use serde_json::{Value, json};

use super::RecordWriter;
use crate::content::{Data, Document, Record};
use crate::error::Result;
use crate::lang::Message;

pub struct JsonWriter<W: Write> {
    out: W,
    columns: Vec<String>,
    is_empty: bool,
}

impl<W: Write> JsonWriter<W> {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn new(out: W, columns: &[String]) -> Self {
        Self { out, columns: columns.to_vec(), is_empty: true }
    }
}

impl<W: Write> RecordWriter for JsonWriter<W> {
    fn write(&mut self, record: &Record) -> Result<()> {
        let before = if std::mem::take(&mut self.is_empty) { "[" } else { "," };
        Ok(write!(self.out, "{before}\n{}", record.to_json(&self.columns))?)
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<Message>> {
        self.out.write_all(if self.is_empty { b"[]\n" } else { b"\n]\n" })?;
        self.out.flush()?;
        Ok(Vec::new())
    }
}

/// A document's title and the data of its tables.
pub fn document(document: &Document) -> String {
    let rows = |data: &Data| -> Value { data.records.iter().map(|record| record.to_json(&data.columns)).collect() };
    let tables: Value = document
        .tables()
        .map(|(id, table)| json!({ "id": id, "caption": table.caption.plain(), "rows": rows(&table.data) }))
        .collect();
    let date = document.date.map(|date| date.to_string());
    format!(
        "{:#}\n",
        json!({ "title": document.title.plain(), "lang": document.lang.name(), "date": date, "tables": tables })
    )
}
