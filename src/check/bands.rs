//! Tables in labelled rows, which may wrap into bands.

use compact_str::CompactString;

use super::entries::{Field, Table};
use super::layout::{at_line, resolved};
use super::sheet::{Line, Lines};
use super::unread::{Unread, skipped};
use super::values::{is_nothing, is_numeric, is_outcome};
use super::{Hints, Role};
use crate::error::{Result, shortened};
use crate::game::join;
use crate::lang::message;

/// The cells without leading empty ones, and without those that only decorate.
fn filled(line: &Line) -> Vec<CompactString> {
    let is_filler = |cell: &str| ["...", "…", ":", "=", "|"].contains(&cell) && line.cells.len() > 2;
    line.cells.iter().skip_while(|cell| cell.is_empty()).filter(|cell| !is_filler(cell)).cloned().collect()
}

/// The role that the first words name, and the cells after them.
fn labelled<'a>(cells: &'a [CompactString], hints: &Hints) -> Option<(Role, &'a [CompactString])> {
    (1..=cells.len().min(3)).rev().find_map(|words| {
        let is_value = |cell: &str| cell.is_empty() || is_numeric(cell) || is_outcome(cell) && cell != "n";
        let is_label = !cells[1..words].iter().any(|cell| is_value(cell));
        let label = cells[..words].join(" ");
        Some((hints.own_role(&label).or_else(|| Role::of(&label)).filter(|_| is_label)?, &cells[words..]))
    })
}

/// Whether `line` is a row of heaps with its label.
pub fn begins_with(line: &Line, hints: &Hints) -> bool {
    labelled(&filled(line), hints).is_some_and(|(role, cells)| {
        role.is_key() && role != Role::G && !cells.is_empty() && cells.iter().all(|cell| is_numeric(cell))
    })
}

/// A band ends where a label comes again; later bands may leave the labels out.
pub fn read(title: &[Line], lines: Lines<'_>, by_spaces: bool, hints: &Hints) -> Result<Table> {
    let mut table = Table::default();
    let mut band: Vec<(Role, Line)> = Vec::new();
    let mut pattern: Vec<Role> = Vec::new();
    let all = |cells: &[CompactString], test: fn(&str) -> bool| {
        !cells.is_empty() && cells.iter().all(|cell| test(cell) || is_nothing(cell))
    };
    let is_values = |cells: &[CompactString]| all(cells, is_numeric) || all(cells, is_outcome);
    // The row of values may stand above that of the heaps.
    let is_row = |line: &&Line| labelled(&filled(line), hints).is_some_and(|(_, cells)| is_values(cells));
    let above = title.iter().filter(is_row);
    let mut lines = lines.peekable();
    if let Some((line, heaps)) = title.last().filter(|line| !is_row(line) && !by_spaces).zip(lines.peek()) {
        dismiss(line, filled(heaps).len() - 1)?;
    }
    for line in above.cloned().chain(lines) {
        let cells = filled(&line);
        let found = match labelled(&cells, hints) {
            _ if line.is_comment || cells.is_empty() => None,
            _ if is_values(&cells) && pattern.len() > 1 => Some((pattern[band.len() % pattern.len()], &cells[..])),
            Some((role, values))
                if role != Role::Game
                    && (is_values(values)
                        || role.is_value()
                        || matches!(role, Role::Holds | Role::Last | Role::Mover)) =>
            {
                Some((role, values))
            }
            _ if is_values(&cells[1..]) || cells.iter().filter(|cell| is_numeric(cell)).count() * 2 > cells.len() => {
                return Err(unclear(&line));
            }
            _ => None,
        };
        let Some((role, values)) = found else {
            dismiss(&line, band.first().map_or(0, |(_, first)| first.cells.len()))?;
            table.note(skipped(&line)?);
            continue;
        };
        if band.iter().any(|(known, _)| *known == role) {
            close(&std::mem::take(&mut band), &pattern, by_spaces, &mut table)?;
        }
        pattern.extend((!pattern.contains(&role)).then_some(role));
        band.push((role, Line { cells: values.to_vec(), ..line }));
    }
    close(&band, &pattern, by_spaces, &mut table)?;
    table.reading = Some(message!("part-read-rows", rows = join(resolved(pattern), ",")));
    Ok(table)
}

/// Refuses a line that is not read, if it may have a verdict for each of `length` positions.
fn dismiss(line: &Line, length: usize) -> Result<()> {
    let cells = filled(line);
    let label_length = cells.len().saturating_sub(length);
    // A note in words is longer, or ends as a sentence does.
    if line.is_comment || length == 0 || !(1..=3).contains(&label_length) || line.text().ends_with('.') {
        return Ok(());
    }
    let (label, values) = cells.split_at(label_length);
    let mut row = Unread::new(&label.join(" "));
    values.iter().for_each(|cell| row.see(line.number, cell));
    row.dismiss(false, false).map(drop).map_err(|_| unclear(line))
}

fn unclear(line: &Line) -> crate::error::Error {
    let message = message!("error-unclear-row", label = shortened(&line.text()));
    at_line(line, message, message!("fix-label-row"))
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
        let message = message!("error-uneven-rows");
        return Err(at_line(line, message, message!("fix-add-missing-value")));
    }
    let counts_up = |line: &Line| {
        line.cells
            .iter()
            .map(|cell| cell.parse::<u64>().ok())
            .is_sorted_by(|a, b| a.zip(*b).is_some_and(|(a, b)| a < b))
    };
    if let Some((_, (_, line))) =
        roles.iter().zip(band).find(|(role, (_, line))| **role == Role::Serial && !counts_up(line))
    {
        return Err(unclear(line));
    }
    (0..length).try_for_each(|column| {
        let fields = roles.iter().zip(band).filter(|(role, _)| role.is_read()).map(|(&role, (_, line))| Field {
            role,
            line: line.number,
            text: line.cells.get(column).map_or("", |cell| cell),
        });
        table.push(&fields.collect::<Vec<_>>())
    })
}
