//! Cuts text into lines of cells.

use compact_str::CompactString;

use super::Role;
use super::values::is_numeric;
use crate::error::Result;
use crate::lang::message;
use crate::limits;

/// A line that is not empty, with trimmed cells and none that is empty at its end.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: u32,
    pub cells: Vec<CompactString>,
    /// Whether it began with `#`, which the cells no longer have.
    pub is_comment: bool,
}

impl Line {
    pub fn text(&self) -> String {
        self.cells.join(" ")
    }
}

pub type Lines<'a> = Box<dyn Iterator<Item = Line> + 'a>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// As in CSV, with quotes.
    Delimiter(u8),
    /// The bars of a Markdown table.
    Bars,
    /// Two or more spaces, so that a cell may hold single ones.
    Gaps,
    Spaces,
}

impl Separator {
    pub fn is_space(self) -> bool {
        matches!(self, Self::Gaps | Self::Spaces)
    }
}

fn declared_separator(line: &str) -> Option<u8> {
    let line = line.trim_matches('"');
    line.get(..4)?.eq_ignore_ascii_case("sep=").then(|| line.as_bytes().get(4).copied().filter(u8::is_ascii))?
}

/// Refuses a line of so many cells that they would fill the memory.
pub fn admit_lines(text: &str) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.len() as u64 > limits::CHECKED_ROWS) {
        let counts = "\t;,|&:".chars().map(|sign| line.matches(sign).count()).chain([line.split_whitespace().count()]);
        limits::at_most(
            counts.max().unwrap_or(0) as u64,
            limits::CHECKED_ROWS,
            "cells-in-a-line",
            message!("fix-split-table"),
        )
        .map_err(|error| error.context(message!("part-line", line = number)))?;
    }
    Ok(())
}

/// The separators to try. One that cannot be a decimal mark comes before the comma.
pub fn separators(text: &str) -> Vec<Separator> {
    if let Some(declared) = text.lines().next().and_then(declared_separator) {
        return vec![Separator::Delimiter(declared)];
    }
    let is_markdown = text.lines().any(|line| line.contains('|') && line.contains('-') && is_rule(line));
    let delimiters = [b'\t', b';', b',', b'|', b'&']
        .into_iter()
        .filter(|byte| text.as_bytes().contains(byte))
        .map(Separator::Delimiter);
    is_markdown
        .then_some(Separator::Bars)
        .into_iter()
        .chain(delimiters)
        .chain([Separator::Gaps, Separator::Spaces, Separator::Delimiter(b':')])
        .collect()
}

/// A line that is drawn, such as `|---|:-:|`.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "-=+|:_`~".contains(c) || ('─'..='╿').contains(&c))
}

/// Without the end of a row and the rules of a LaTeX table.
fn without_latex(mut cell: &str) -> &str {
    const RULES: [&str; 5] = [r"\hline", r"\toprule", r"\midrule", r"\bottomrule", r"\\"];
    while let Some(rest) = RULES.iter().find_map(|rule| cell.strip_suffix(rule).or_else(|| cell.strip_prefix(rule))) {
        cell = rest.trim();
    }
    cell
}

pub fn line<S: AsRef<str>>(number: u32, cells: impl IntoIterator<Item = S>) -> Option<Line> {
    let trimmed = |cell: S| {
        without_latex(cell.as_ref().trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')))
            .into()
    };
    let mut cells: Vec<CompactString> = cells.into_iter().map(trimmed).collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
    // In `n: 1, 2, 3`, the label and the first value share a cell.
    if let Some((label, first)) = cells[0]
        .split_once(": ")
        .filter(|(label, first)| cells.len() > 2 && Role::of(label).is_some() && is_numeric(first))
    {
        let parts = [label.trim().into(), first.trim().into()];
        cells.splice(..1, parts);
    }
    let is_spreadsheet_error =
        !cells[0].contains(' ') && cells[0].ends_with(['!', '?']) || ["#N/A", "#NV"].contains(&&*cells[0]);
    let is_comment = cells[0].starts_with('#') && !is_spreadsheet_error;
    if is_comment {
        cells[0] = cells[0].trim_start_matches(['#', ' ']).into();
    }
    let is_declaration = declared_separator(&cells[0]).is_some()
        || cells[0] == "sep="
        || [r"\begin{", r"\end{"].iter().any(|frame| {
            cells[0].starts_with(frame) && !cells.iter().any(|cell| is_numeric(cell) || cell.contains('&'))
        });
    (!is_declaration && !cells.iter().all(|cell| is_rule(cell))).then_some(Line { number, cells, is_comment })
}

pub fn cut(text: &str, separator: Separator) -> Lines<'_> {
    let numbered = (1..).zip(text.lines());
    match separator {
        Separator::Delimiter(delimiter) => delimited(text, delimiter),
        Separator::Spaces => Box::new(numbered.filter_map(|(number, text)| line(number, text.split_whitespace()))),
        Separator::Gaps => Box::new(
            numbered.filter_map(|(number, text)| line(number, text.split("  ").filter(|cell| !cell.trim().is_empty()))),
        ),
        Separator::Bars => Box::new(numbered.filter_map(|(number, text)| {
            let unescaped = text.trim().replace("\\|", "\0");
            line(
                number,
                unescaped.strip_prefix('|').unwrap_or(&unescaped).split('|').map(|cell| cell.replace('\0', "|")),
            )
        })),
    }
}

fn delimited(text: &str, delimiter: u8) -> Lines<'_> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    Box::new(reader.into_records().map_while(std::result::Result::ok).filter_map(move |record| {
        // The reader counts a record from the empty lines before it.
        let position = record.position()?;
        let empty_lines = text.as_bytes()[position.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        // A quote that is never closed swallows the rows after it. They must not vanish in a remark.
        let swallows_rows = record.iter().any(|cell| {
            cell.lines()
                .skip(1)
                .any(|inner| inner.as_bytes().contains(&delimiter) && inner.starts_with(|c: char| c.is_ascii_digit()))
        });
        let number = position.line() as u32 + empty_lines as u32;
        if swallows_rows {
            line(number, vec![super::values::UNCLOSED_QUOTE; record.len() + 1])
        } else {
            line(number, &record)
        }
    }))
}
