//! Tables in HTML.

use super::{Writer, escape};
use crate::content::{Align, Grid, Table, TableCell, Tone};
use crate::error::Result;
use crate::render::{Format, path_url};

/// In characters. A band of this width fits a phone.
const BAND_WIDTH: usize = 50;
const PRINTED_BAND_WIDTH: usize = 68;

impl Writer<'_> {
    pub(super) fn table(&mut self, table: &Table) -> Result<String> {
        let grid = table.layout.arrangement.fit_page(if self.is_for_print { PRINTED_BAND_WIDTH } else { BAND_WIDTH });
        let (id, caption) = self.caption(table.label.as_ref(), &table.caption)?;
        let name = table
            .label
            .as_ref()
            .map_or_else(|| self.lang.word("page-table").to_owned(), |label| label.title(self.lang));
        let class = if grid.is_tight {
            " class=\"square\""
        } else if grid.is_banded() {
            " class=\"bands\""
        } else {
            ""
        };
        let mut out = format!(
            "<div class=\"table\"{id}>\n<div class=\"scroll\" role=\"group\" aria-label=\"{name}\" tabindex=\"0\">\n<table{class}>\n"
        );
        if !caption.is_empty() {
            out += &format!("<caption>{caption}</caption>\n");
        }
        if !grid.is_banded() {
            out +=
                &format!("<thead>\n{}{}</thead>\n", self.groups(&grid)?, self.row(&grid, &grid.header, true, false)?);
        }
        // The first cell of a plain Markdown table need not name its row.
        let has_row_names = !table.data.columns.is_empty();
        for section in &grid.sections {
            out += "<tbody>\n";
            for (index, row) in section.iter().enumerate() {
                out += &self.row(&grid, row, grid.is_banded() && index == 0, has_row_names)?;
            }
            out += "</tbody>\n";
        }
        out += "</table>\n</div>\n";
        for note in &table.layout.notes {
            out += &format!("<p class=\"note\">{}</p>\n", self.text(&note.marked_text())?);
        }
        Ok(out + &self.downloads(table) + "</div>\n")
    }

    fn groups(&mut self, grid: &Grid<'_>) -> Result<String> {
        let cells = grid.groups.iter().map(|group| match group.title.is_empty() {
            true => Ok(format!("<td colspan=\"{}\"></td>", group.span)),
            false => Ok(format!("<th scope=\"colgroup\" colspan=\"{}\">{}</th>", group.span, self.text(&group.title)?)),
        });
        let cells = cells.collect::<Result<String>>()?;
        Ok(if cells.is_empty() { cells } else { format!("<tr class=\"groups\">{cells}</tr>\n") })
    }

    fn row(&mut self, grid: &Grid<'_>, cells: &[&TableCell], is_header: bool, has_name: bool) -> Result<String> {
        const WRAPPING_WIDTH: usize = 24;
        let is_lost = !grid.is_banded() && cells.iter().any(|cell| cell.tone == Tone::Lost);
        let mut out = String::from(if is_lost { "<tr class=\"lost\">" } else { "<tr>" });
        for (column, (cell, align)) in cells.iter().zip(&grid.aligns).enumerate() {
            let content = match cell.tone {
                Tone::Blank => format!("<span>{}</span>", self.lang.word("page-blank")),
                Tone::Plain | Tone::Lost => self.text(&cell.text())?,
            };
            let (tag, scope) = match (content.is_empty(), column == 0 && has_name, is_header) {
                (false, true, _) => ("th", " scope=\"row\""),
                (false, _, true) => ("th", " scope=\"col\""),
                _ => ("td", ""),
            };
            // Some screen readers take a header that is one formula for an empty one.
            let content = match content.strip_prefix("<math>").filter(|_| tag == "th" && cell.text().0.len() == 1) {
                Some(rest) => format!("<math aria-label=\"{}\">{rest}", escape(&cell.text().plain())),
                None => content,
            };
            let classes = [
                (!grid.is_banded() && *align == Align::Right, "right"),
                (!grid.is_banded() && *align == Align::Center, "center"),
                (grid.is_banded() && cell.tone == Tone::Lost, "lost"),
                (cell.tone == Tone::Blank, "blank"),
                (cell.width() > WRAPPING_WIDTH, "wraps"),
            ];
            let classes: Vec<&str> = classes.iter().filter(|(applies, _)| *applies).map(|(_, class)| *class).collect();
            let class = if classes.is_empty() { String::new() } else { format!(" class=\"{}\"", classes.join(" ")) };
            out += &format!("<{tag}{scope}{class}>{content}</{tag}>");
        }
        Ok(out + "</tr>\n")
    }

    fn downloads(&self, table: &Table) -> String {
        let Some(label) = table.label.as_ref().filter(|_| !self.surroundings.table_formats.is_empty()) else {
            return String::new();
        };
        let link = |&format: &Format| {
            format!(
                "<a href=\"{}\">{}</a>",
                escape(&path_url(&self.surroundings.table_path(&label.id, format))),
                format.title(self.lang)
            )
        };
        let links: Vec<String> = self.surroundings.table_formats.iter().map(link).collect();
        format!("<p class=\"downloads\">{} {}</p>\n", self.lang.word("page-download"), links.join(" · "))
    }
}
