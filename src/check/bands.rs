//! Tables in labelled rows, which may wrap into bands.

use super::Role;
use super::layout::{Field, Table, at_line, resolved, skipped};
use super::sheet::{Line, Lines};
use super::values::{is_nothing, is_numeric, is_outcome};
use crate::error::{Result, shortened};

/// The cells without leading empty ones, and without those that only decorate.
fn filled(line: &Line) -> Vec<Box<str>> {
    let is_filler = |cell: &str| ["...", "…", ":", "=", "|"].contains(&cell) && line.cells.len() > 2;
    line.cells.iter().skip_while(|cell| cell.is_empty()).filter(|cell| !is_filler(cell)).cloned().collect()
}

/// The role that the first words name, and the cells after them.
fn labelled(cells: &[Box<str>]) -> Option<(Role, &[Box<str>])> {
    (1..=cells.len().min(3)).rev().find_map(|words| {
        let is_value = |cell: &str| cell.is_empty() || is_numeric(cell) || is_outcome(cell) && cell != "n";
        let is_label = !cells[1..words].iter().any(|cell| is_value(cell));
        Some((Role::of(&cells[..words].join(" ")).filter(|_| is_label)?, &cells[words..]))
    })
}

/// Whether `line` is a row of heaps with its label.
pub fn begins_with(line: &Line) -> bool {
    labelled(&filled(line))
        .is_some_and(|(role, cells)| role.is_key() && !cells.is_empty() && cells.iter().all(|cell| is_numeric(cell)))
}

/// A band ends where a label comes again; later bands may leave the labels out.
pub fn read(title: &[Line], lines: Lines<'_>, by_spaces: bool) -> Result<Table> {
    let mut table = Table::default();
    let mut band: Vec<(Role, Line)> = Vec::new();
    let mut pattern: Vec<Role> = Vec::new();
    let all = |cells: &[Box<str>], test: fn(&str) -> bool| {
        !cells.is_empty() && cells.iter().all(|cell| test(cell) || is_nothing(cell))
    };
    let is_values = |cells: &[Box<str>]| all(cells, is_numeric) || all(cells, is_outcome);
    // The row of values may stand above that of the heaps.
    let above = title.iter().filter(|line| labelled(&filled(line)).is_some_and(|(_, cells)| is_values(cells)));
    for line in above.cloned().chain(lines) {
        let cells = filled(&line);
        let found = match labelled(&cells) {
            _ if line.is_comment || cells.is_empty() => None,
            _ if is_values(&cells) && pattern.len() > 1 => Some((pattern[band.len() % pattern.len()], &cells[..])),
            Some((role, values))
                if role != Role::Game && (is_values(values) || role.is_value() || role == Role::Holds) =>
            {
                Some((role, values))
            }
            _ if is_values(&cells[1..]) || cells.iter().filter(|cell| is_numeric(cell)).count() * 2 > cells.len() => {
                let message = format!("it is not clear what the row `{}` holds", shortened(&cells.join(" ")));
                return Err(at_line(
                    &line,
                    &message,
                    "label it `n`, `rank`, `outcome` or `take`, and check each of its values",
                ));
            }
            _ => None,
        };
        let Some((role, values)) = found else {
            table.notes.push(skipped(&line));
            continue;
        };
        if band.iter().any(|(known, _)| *known == role) {
            close(&std::mem::take(&mut band), &pattern, by_spaces, &mut table)?;
        }
        pattern.extend((!pattern.contains(&role)).then_some(role));
        band.push((role, Line { cells: values.to_vec(), ..line }));
    }
    close(&band, &pattern, by_spaces, &mut table)?;
    Ok(table)
}

fn close(band: &[(Role, Line)], pattern: &[Role], by_spaces: bool, table: &mut Table) -> Result<()> {
    let roles = resolved(band.iter().map(|(role, _)| *role).collect());
    let Some((_, first)) = band.first() else { return Ok(()) };
    let length = first.cells.len();
    // Between spaces, an empty cell would shift those after it.
    let may_be_short =
        |role: Role| role == Role::Ignored || (!by_spaces && matches!(role, Role::AllTakes | Role::SomeTakes));
    let uneven = band
        .iter()
        .find(|(role, line)| line.cells.len() > length || (line.cells.len() < length && !may_be_short(*role)));
    let is_incomplete = band.len() < pattern.len() || !roles.iter().any(|role| role.is_key());
    if let Some(line) = uneven.map(|(_, line)| line).or(is_incomplete.then_some(first)) {
        let message = "this row and those that belong to it do not have the same number of values";
        return Err(at_line(line, message, "add the missing value or row; write `-` for an empty cell"));
    }
    (0..length).try_for_each(|column| {
        let fields = roles.iter().zip(band).filter(|(role, _)| **role != Role::Ignored);
        let text = |line: &Line| line.cells.get(column).map_or("", |cell| cell).into();
        table.push(fields.map(|(&role, (_, line))| Field { role, line: line.number, text: text(line) }).collect())
    })
}
