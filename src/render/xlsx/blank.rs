//! A sheet for a pupil to fill in: the name, what to do, and the table with its open cells.

use rust_xlsxwriter::{Color, DataValidation, Format, FormatAlign, FormatBorder, Worksheet, XlsxError};

use crate::content::{BlankTable, Datum};
use crate::render::csv::is_too_long;

/// In characters: the width of the text above the table, and of a column that holds one letter or number.
const TEXT_WIDTH: usize = 90;
const NARROW: usize = 6;
const LINE_HEIGHT: f64 = 15.5;

/// Sets the widths of the table's columns, and says how many columns the text above it spans.
fn set_widths(sheet: &mut Worksheet, lines: &[Vec<Datum>]) -> Result<u16, XlsxError> {
    let length = |datum: &Datum| if let Datum::Text(text) = datum { text.chars().count() + 3 } else { 0 };
    let (mut column, mut total) = (0, 0);
    while column < lines[0].len() || total < TEXT_WIDTH {
        let cells = lines.iter().filter_map(|line| line.get(column));
        let width = cells.map(length).max().unwrap_or(0).max(if column == 0 { 9 } else { NARROW });
        sheet.set_column_width(column as u16, width as f64)?;
        (column, total) = (column + 1, total + width);
    }
    Ok(column as u16)
}

pub fn write(sheet: &mut Worksheet, table: &BlankTable) -> Result<(), XlsxError> {
    let lines = table.lines();
    let last = set_widths(sheet, &lines)? - 1;
    let cell = Format::new().set_border(FormatBorder::Thin).set_align(FormatAlign::Center);
    let given = cell.clone().set_background_color(Color::RGB(0xE8_E8_E8));
    let heading = given.clone().set_bold();
    // As text, "1,3" stays a list of moves.
    let open = cell.clone().set_num_format("@").set_background_color(Color::RGB(0xFF_FB_E0));
    let text = Format::new().set_text_wrap().set_align(FormatAlign::Top);

    sheet.set_screen_gridlines(false).set_paper_size(super::A4).set_print_fit_to_pages(1, 0);
    sheet.write_string_with_format(0, 0, &table.title, &Format::new().set_bold().set_font_size(14))?;
    sheet.write_string_with_format(1, 0, &table.name_label, &Format::new().set_bold())?;
    sheet.merge_range(1, 1, 1, last, "", &open.clone().set_align(FormatAlign::Left))?.set_selection(1, 1, 1, 1)?;
    let mut row = 3;
    for paragraph in &table.instructions {
        let height = LINE_HEIGHT * paragraph.chars().count().div_ceil(TEXT_WIDTH) as f64 + 6.0;
        sheet.merge_range(row, 0, row, last, paragraph, &text)?.set_row_height(row, height.min(400.0))?;
        row += 1;
    }

    // Beside the headings, the record survives the deletion of rows, and being saved as CSV or in another program.
    sheet.write_string(row, last + 1, table.assignment.record())?.set_column_hidden(last + 1)?;

    let answers = table.assignment.columns.len();
    for (index, line) in lines.iter().enumerate() {
        let is_asked =
            |column: usize| table.assignment.is_asked(index - 1, if column > answers { 0 } else { column - 1 });
        for (column, datum) in line.iter().enumerate() {
            let format = match datum {
                _ if index == 0 || column == 0 => &heading,
                _ if is_asked(column) => &open,
                _ => &given,
            };
            let (row, column) = (row + index as u32, column as u16);
            match datum {
                Datum::Integer(number) if !is_too_long(*number) => {
                    sheet.write_number_with_format(row, column, *number as f64, &format.clone().set_num_format("0"))?
                }
                Datum::Integer(number) => sheet.write_string_with_format(row, column, number.to_string(), format)?,
                Datum::Text(text) => sheet.write_string_with_format(row, column, text, format)?,
                Datum::Empty | Datum::Decimal(_) => sheet.write_blank(row, column, format)?,
            };
        }
    }
    if !table.choices.is_empty() {
        let choices = DataValidation::new().allow_list_strings(&table.choices)?.show_error_message(false);
        sheet.add_data_validation(row + 1, 1, row + lines.len() as u32 - 1, answers as u16, &choices)?;
    }
    Ok(())
}
