//! Reads ods cell by cell. calamine would make a full grid up to the furthest cell, and knows no merged ones there.

use std::collections::HashSet;
use std::io::{BufReader, Cursor};

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::cells::{Cells, DATE};
use super::{Sheet, unreadable};
use crate::error::Result;
use crate::lang::message;
use crate::limits;

/// `None` unless `bytes` are an OpenDocument file.
pub fn read(bytes: &[u8]) -> Option<Result<Vec<Sheet>>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let content = archive.by_name("content.xml").ok()?;
    let mut xml = Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let mut document = Document::default();
    xml.config_mut().expand_empty_elements = true;
    loop {
        let step = match xml.read_event_into(&mut buffer) {
            Ok(Event::Eof) => return Some(Ok(document.sheets)),
            Ok(event) => document.take_in(&event),
            Err(fault) => Err(unreadable(fault)),
        };
        if let Err(error) = step {
            return Some(Err(error));
        }
        buffer.clear();
    }
}

#[derive(Default)]
struct Document {
    sheets: Vec<Sheet>,
    /// The style that is being defined, and those that hide a sheet.
    style: String,
    hiding_styles: HashSet<String>,
    /// The bytes in all cells so far.
    size: usize,
    sheet: OpenSheet,
    cell: Option<OpenCell>,
    /// How deep within a comment or a drawing, whose words are not those of its cell.
    aside: usize,
}

#[derive(Default)]
struct OpenSheet {
    name: String,
    is_hidden: bool,
    cells: Cells,
    row: u32,
    row_repeats: u32,
    column: u32,
    /// The filled cells of this row, each with its first column and its number of repeats.
    filled: Vec<(u32, u32, String)>,
}

struct OpenCell {
    repeats: u32,
    /// That of a number, a truth value or a date, which is shown otherwise.
    value: Option<String>,
    shown: String,
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.try_get_attribute(name).ok()??;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
}

fn count(element: &BytesStart<'_>, name: &str) -> u32 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

impl Document {
    fn take_in(&mut self, event: &Event<'_>) -> Result<()> {
        match event {
            Event::Start(_) if self.aside > 0 => self.aside += 1,
            Event::End(_) if self.aside > 0 => self.aside -= 1,
            _ if self.aside > 0 => {}
            Event::Start(element) => self.open(element),
            Event::End(element) => return self.close(element.name().as_ref()),
            Event::Text(text) => return self.show(text),
            Event::GeneralRef(entity) => {
                return self.show(&quick_xml::escape::unescape(&format!("&{};", &**entity)).unwrap_or_default());
            }
            _ => {}
        }
        Ok(())
    }

    fn show(&mut self, text: &str) -> Result<()> {
        let Some(cell) = &mut self.cell else { return Ok(()) };
        cell.shown += text;
        limits::at_most(
            (self.size + cell.shown.len()) as u64,
            limits::WORKBOOK_BYTES,
            "bytes-in-the-cells-of-a-workbook",
            message!("fix-split-workbook"),
        )
    }

    fn open(&mut self, element: &BytesStart<'_>) {
        let sheet = &mut self.sheet;
        let has = |name: &str| attribute(element, name);
        match element.name().as_ref() {
            "style:style" => self.style = has("style:name").unwrap_or_default(),
            "style:table-properties" if has("table:display").as_deref() == Some("false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "table:table" => {
                let is_hidden = has("table:style-name").is_some_and(|style| self.hiding_styles.contains(&style));
                *sheet = OpenSheet { name: has("table:name").unwrap_or_default(), is_hidden, ..OpenSheet::default() };
            }
            "table:table-row" => (sheet.row_repeats, sheet.column) = (count(element, "table:number-rows-repeated"), 0),
            "table:table-cell" | "table:covered-table-cell" => {
                let [rows, columns] =
                    ["table:number-rows-spanned", "table:number-columns-spanned"].map(|name| count(element, name) - 1);
                if rows > 0 || columns > 0 {
                    let end = (sheet.row.saturating_add(rows), sheet.column.saturating_add(columns));
                    sheet.cells.merged.push(Dimensions { start: (sheet.row, sheet.column), end });
                }
                let number =
                    has("office:value").map(|value| value.parse::<f64>().map_or(value, |number| number.to_string()));
                let date = has("office:date-value").or(has("office:time-value")).map(|_| DATE.to_owned());
                let value = number.or(date).or(has("office:boolean-value"));
                self.cell = Some(OpenCell {
                    repeats: count(element, "table:number-columns-repeated"),
                    value,
                    shown: String::new(),
                });
            }
            "text:p" | "text:s" | "text:tab" | "text:line-break" => {
                self.cell.iter_mut().for_each(|cell| cell.shown.push(' '))
            }
            name if name == "office:annotation" || name.starts_with("draw:") => self.aside = 1,
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<()> {
        let sheet = &mut self.sheet;
        match name {
            "table:table-cell" | "table:covered-table-cell" => {
                let Some(OpenCell { repeats, value, shown }) = self.cell.take() else { return Ok(()) };
                let text = value.unwrap_or_else(|| shown.trim().to_owned());
                sheet.filled.extend((!text.is_empty()).then_some((sheet.column, repeats, text)));
                sheet.column = sheet.column.saturating_add(repeats);
                limits::at_most(
                    sheet.filled.len() as u64,
                    limits::CHECKED_ROWS,
                    "cells-in-a-line",
                    message!("fix-split-table"),
                )?;
            }
            "table:table-row" => {
                let filled = std::mem::take(&mut sheet.filled);
                let next = sheet.row.saturating_add(sheet.row_repeats);
                for row in (sheet.row..next).take_while(|_| !filled.is_empty()) {
                    for (first, repeats, text) in &filled {
                        let mut columns = *first..first.saturating_add(*repeats);
                        columns.try_for_each(|column| sheet.cells.push((row, column), text, &mut self.size))?;
                    }
                }
                sheet.row = next;
            }
            "table:table" => {
                let OpenSheet { name, is_hidden, cells, .. } = std::mem::take(sheet);
                self.sheets.push(Sheet { name, lines: (!is_hidden).then(|| cells.lines()) });
            }
            _ => {}
        }
        Ok(())
    }
}
