//! The cells of one sheet.

use calamine::Dimensions;
use tiny_sort::stable::sort_by_key;

use crate::check::sheet::{Lines, line};
use crate::check::values::{is_numeric, is_outcome, yes_or_no};
use crate::error::Result;
use crate::lang::message;
use crate::limits;

/// Stands for a cell that a spreadsheet has made a date.
pub const DATE: &str = "(a date)";
const CELL_MARK: char = '\u{1f}';

/// One text with a mark before each cell takes a tenth of the memory of as many strings.
#[derive(Default)]
pub struct Cells {
    text: String,
    /// The index of each row, and where it begins.
    rows: Vec<(u32, usize)>,
    filled: usize,
    pub merged: Vec<Dimensions>,
}

impl Cells {
    /// `size` counts the bytes of all sheets.
    pub fn push(&mut self, (row, column): (u32, u32), text: &str, size: &mut usize) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|(index, _)| *index != row) {
            self.rows.push((row, self.text.len()));
            self.filled = 0;
        }
        let marks = (column as usize + 1).saturating_sub(self.filled).max(1);
        self.filled += marks;
        *size += text.len() + marks;
        limits::at_most(
            *size as u64,
            limits::WORKBOOK_BYTES,
            "bytes-in-the-cells-of-a-workbook",
            message!("fix-split-workbook"),
        )?;
        limits::at_most(self.filled as u64, limits::CHECKED_ROWS, "cells-in-a-line", message!("fix-split-table"))?;
        limits::at_most(self.rows.len() as u64, limits::CHECKED_ROWS, "or-more-rows", message!("fix-split-table"))?;
        self.text.extend(std::iter::repeat_n(CELL_MARK, marks));
        self.text.extend(text.chars().filter(|&c| c != CELL_MARK));
        Ok(())
    }

    pub fn lines(mut self) -> Lines<'static> {
        sort_by_key(&mut self.merged, |area| std::cmp::Reverse(area.start));
        let mut spread = Spread { waiting: std::mem::take(&mut self.merged), ..Spread::default() };
        Box::new((0..self.rows.len()).filter_map(move |index| {
            let (row, start) = self.rows[index];
            let end = self.rows.get(index + 1).map_or(self.text.len(), |(_, start)| *start);
            let cells = self.text[start..end].split(CELL_MARK).skip(1);
            match spread.waiting.is_empty() && spread.open.is_empty() {
                true => line(row.saturating_add(1), cells),
                false => line(row.saturating_add(1), spread.row(row, cells.map(str::to_owned).collect())),
            }
        }))
    }
}

/// Copies the value of each merged cell to the others that it covers.
#[derive(Default)]
struct Spread {
    /// The areas further down, the last one first.
    waiting: Vec<Dimensions>,
    open: Vec<(Dimensions, String)>,
    /// For each column, whether an earlier row has a number in it.
    has_numbers: Vec<bool>,
}

impl Spread {
    fn row(&mut self, row: u32, mut cells: Vec<String>) -> Vec<String> {
        self.open.retain(|(area, _)| area.end.0 >= row);
        while let Some(mut area) = self.waiting.pop_if(|area| area.start.0 <= row) {
            let value = cells.get(area.start.1 as usize).filter(|value| area.start.0 == row && !value.is_empty());
            let Some(value) = value else { continue };
            // A title or a heading spans columns too, but is no value below a row of heaps.
            let is_value = is_numeric(value) || is_outcome(value) || yes_or_no(value).is_some();
            let below_numbers =
                (area.start.1..=area.end.1).take_while(|&column| self.has_numbers.get(column as usize) == Some(&true));
            area.end.1 = below_numbers.last().filter(|_| is_value).unwrap_or(area.start.1);
            self.open.push((area, value.clone()));
        }
        for (area, value) in &self.open {
            cells.resize(cells.len().max(area.end.1 as usize + 1), String::new());
            cells[area.start.1 as usize..=area.end.1 as usize].fill(value.clone());
        }
        self.has_numbers.resize(self.has_numbers.len().max(cells.len()), false);
        self.has_numbers.iter_mut().zip(&cells).for_each(|(has_number, cell)| *has_number |= is_numeric(cell));
        cells
    }
}
