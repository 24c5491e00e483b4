//! Tables in columns.

use compact_str::CompactString;

use super::entries::{Field, Table};
use super::layout::at_line;
use super::sheet::Lines;
use super::unread::{Unread, skipped};
use super::values::{is_numeric, is_outcome, is_verdict_in_words};
use super::{Hints, Role};
use crate::error::{Error, Result};
use crate::game::sweep::is_varying_name;
use crate::game::{Shape, join};
use crate::lang::message;

/// How many columns belong to one position. A textbook may set them several times side by side.
fn width(roles: &[Role]) -> Result<usize> {
    let repeats = |width: &usize| {
        (*width..roles.len()).all(|column| roles[column] == roles[column - width])
            && roles[*width..].contains(&roles[0])
    };
    let width = (2..roles.len().min(40)).find(|width| roles[0].is_key() && repeats(width)).unwrap_or(roles.len());
    let read: Vec<Role> = roles[..width].iter().copied().filter(|role| role.is_read()).collect();
    match (0..read.len()).find(|&column| read[..column].contains(&read[column])) {
        Some(twice) => Err(Error::new(message!("error-two-columns-for-role", role = read[twice]))
            .hint(message!("fix-name-doubled-columns"))),
        None => Ok(width),
    }
}

/// `headings` is empty if the user has named the columns, or if they have no header.
pub fn read(
    roles: &[Role],
    headings: &[CompactString],
    lines: Lines<'_>,
    by_spaces: bool,
    hints: &Hints,
) -> Result<Table> {
    let width = width(roles)?;
    let is_list = !roles.iter().any(|role| role.is_value());
    let is_remark =
        |column: usize| headings.get(column).is_some_and(|heading| Role::of(heading) == Some(Role::Ignored));
    // The game of each row says the same.
    let is_of_the_sweep = |column: usize| roles[0] == Role::Game && is_varying_name(&headings[column]);
    let mut unread: Vec<(usize, Unread)> = (0..headings.len())
        .filter(|&column| !roles[column].is_read() && !is_remark(column) && !is_of_the_sweep(column))
        .map(|column| (column, Unread::new(&headings[column])))
        .collect();
    let remarks: Vec<usize> = (0..headings.len()).filter(|&column| is_remark(column)).collect();
    let mut surplus = Unread::new("");
    let needed = roles
        .iter()
        .rposition(|role| role.is_key() || matches!(role, Role::Rank | Role::Outcome | Role::Score))
        .map_or(0, |last| last + 1);
    let read: Vec<usize> = (0..roles.len()).filter(|&column| roles[column].is_read()).collect();
    let mut table = Table::read_as(message!("part-read-columns", columns = join(&roles[..width.min(20)], ",")));
    for line in lines.filter(|line| line.cells != headings) {
        let cell = |column: usize| line.cells.get(column).map_or("", |cell| &**cell);
        let is_readable = |&column: &usize| match roles[column] {
            role if role.is_key() => {
                cell(column).starts_with(|c: char| c.is_ascii_digit() || c == '(') || is_numeric(cell(column))
            }
            role => {
                role.is_value()
                    && (is_numeric(cell(column)) || (cell(column).len() > 1 || !by_spaces) && is_outcome(cell(column)))
            }
        };
        let is_uncut_row =
            line.cells.len() == 1 && roles[0] == Role::Game && cell(0).contains(|c: char| c.is_ascii_digit());
        if line.is_comment || !(is_uncut_row || read.iter().any(is_readable)) {
            if is_list && !line.is_comment {
                super::unread::refuse_title_of_wins(&line)?;
            }
            table.note(skipped(&line)?);
            continue;
        }
        let ends_in_words = by_spaces && roles.last() == Some(&Role::Ignored);
        let has_surplus = line.cells.len() > roles.len() && !ends_in_words;
        if (has_surplus && (headings.is_empty() || is_numeric(cell(roles.len()))))
            || (by_spaces && line.cells.len() < needed.min(width))
        {
            let message = message!("error-row-length", cells = line.cells.len(), columns = roles.len());
            let hint = message!("fix-correct-row");
            return Err(at_line(&line, message, hint));
        }
        let in_line = unread.partition_point(|(column, _)| *column < line.cells.len());
        unread[..in_line].iter_mut().for_each(|(column, seen)| seen.see(line.number, cell(*column)));
        if has_surplus {
            line.cells[roles.len()..].iter().for_each(|cell| surplus.see(line.number, cell));
        }
        for group in read.chunk_by(|a, b| a / width == b / width).take_while(|group| group[0] < line.cells.len()) {
            let field = |role: Role, column: usize| Field { role, line: line.number, text: cell(column) };
            let mut entry: Vec<Field<'_>> = group.iter().map(|&column| field(roles[column], column)).collect();
            // A remark that is just a verdict is one.
            let verdicts = remarks.iter().take_while(|&&column| column < line.cells.len());
            let verdicts =
                verdicts.filter(|&&column| column / width == group[0] / width && is_verdict_in_words(cell(column)));
            entry.extend(verdicts.map(|&column| field(Role::Outcome, column)));
            if entry.iter().any(|field| !field.text.is_empty()) {
                table.push(&entry)?;
            }
        }
    }
    let keys = roles.iter().zip(headings).take(width).filter(|(role, _)| role.is_key());
    table.key_headings = keys.map(|(&role, heading)| (role, heading.to_string())).collect();
    let is_position_whole =
        hints.game.as_ref().is_some_and(|game| game.shape() == Shape::Tuple(table.key_headings.len()));
    for column in unread.iter().map(|(_, column)| column).chain([&surplus]) {
        if let Some(note) = column.dismiss(is_list, is_position_whole)? {
            table.note(note);
        }
    }
    Ok(table)
}
