//! Finds the table among lines of cells: in columns, or in labelled rows that may wrap.

use super::sheet::{Line, Lines};
use super::values::{is_nothing, is_numeric, is_outcome};
use super::{Hints, Role};
use crate::error::{Error, Result, shortened};

/// A header further down than this is not looked for.
const MOST_TITLE_LINES: usize = 200;

pub struct Field {
    pub role: Role,
    pub line: usize,
    pub text: Box<str>,
}

/// The fields about one position.
pub type Entry = Vec<Field>;

#[derive(Default)]
pub struct Table {
    pub entries: Vec<Entry>,
    /// What was left unread, for the user to see.
    pub notes: Vec<String>,
}

fn at_line(line: &Line, message: &str, hint: &str) -> Error {
    Error::new(format!("line {}: {message}", line.number)).hint(hint)
}

fn skipped(line: &Line) -> String {
    format!("line {} is no row of the table: {}", line.number, shortened(&line.cells.join(" ")))
}

fn looks_like_data(line: &Line) -> bool {
    let mut filled = line.cells.iter().filter(|cell| !cell.is_empty());
    filled.next().is_some_and(|first| is_numeric(first))
        && filled.next().is_some_and(|second| is_numeric(second) || is_outcome(second))
}

/// The table, or `None` if the lines show none. `by_spaces` says that no cell can be empty.
pub fn find(mut lines: Lines<'_>, by_spaces: bool, hints: &Hints) -> Result<Option<Table>> {
    let mut title: Vec<Line> = Vec::new();
    while let Some(line) = lines.next().filter(|_| title.len() < MOST_TITLE_LINES) {
        let has_numbers = line.cells.iter().any(|cell| is_numeric(cell));
        if !hints.columns.is_empty() {
            let key = hints.columns.iter().position(|role| role.is_key()).and_then(|key| line.cells.get(key));
            if key.is_some_and(|cell| is_numeric(cell)) && line.cells.len() >= hints.columns.len().min(2) {
                return columns(&hints.columns, &[], Box::new([line].into_iter().chain(lines)), by_spaces).map(Some);
            }
        } else if labelled(&line).is_some_and(|(role, cells)| {
            role.is_key() && !cells.is_empty() && cells.iter().all(|cell| is_numeric(cell))
        }) {
            return bands(Box::new(
                title.into_iter().filter(|line| labelled(line).is_some()).chain([line]).chain(lines),
            ))
            .map(Some);
        } else if let Some(roles) = header(&line).filter(|_| !has_numbers) {
            let next = lines.next();
            let is_title = line.cells.len() == 1
                && next
                    .as_ref()
                    .is_some_and(|next| next.cells.len() > 1 || !next.cells[0].contains(|c: char| c.is_ascii_digit()));
            lines = Box::new(next.into_iter().chain(lines));
            if !is_title {
                return columns(&roles, &line.cells, lines, by_spaces).map(Some);
            }
        } else if looks_like_data(&line) {
            return headless(line, &title, lines, by_spaces, hints).map(Some);
        }
        title.push(line);
    }
    Ok(None)
}

/// The role of each cell, if the line is a header. An unknown heading is ignored.
fn header(line: &Line) -> Option<Vec<Role>> {
    let known: Vec<Option<Role>> = line.cells.iter().map(|cell| Role::of(cell)).collect();
    let count = |test: fn(Role) -> bool| known.iter().flatten().filter(|role| test(**role)).count();
    let filled = line.cells.iter().filter(|cell| !cell.is_empty()).count();
    // A title may mention a heap. It is a header if it also names a value, or is mostly headings.
    let is_header = count(Role::is_key) > 0 && (count(Role::is_value) > 0 || 2 * count(|_| true) >= filled);
    is_header.then(|| resolved(known.into_iter().map(|role| role.unwrap_or(Role::Ignored)).collect()))
}

/// Settles the headings whose meaning depends on the others.
fn resolved(roles: Vec<Role>) -> Vec<Role> {
    let has = |role: Role| roles.contains(&role);
    let settle = |role: &Role| match *role {
        Role::Position if has(Role::Heap) || has(Role::A) => Role::Outcome,
        Role::Position => Role::Heap,
        Role::Heap if has(Role::B) && !has(Role::A) => Role::A,
        // In a list of pairs, n counts them.
        Role::Heap if has(Role::B) => Role::Ignored,
        role => role,
    };
    roles.iter().map(settle).collect()
}

/// Two bare columns, as in a b-file: a heap and its rank or outcome, or a lost pair.
fn headless(first: Line, title: &[Line], rest: Lines<'_>, by_spaces: bool, hints: &Hints) -> Result<Table> {
    let has_unknown_header = !by_spaces && title.last().is_some_and(|above| above.cells.len() == first.cells.len());
    let roles = match (first.cells.as_slice(), &hints.game) {
        ([_, second], Some(game)) if !has_unknown_header => match (is_numeric(second), game.dimension()) {
            (false, 1) => Some([Role::Heap, Role::Outcome]),
            (true, 1) if game.has_ranks() => Some([Role::Heap, Role::Rank]),
            (true, 2) => Some([Role::A, Role::B]),
            _ => None,
        },
        _ => None,
    };
    let hint = "name the game, and say what the columns are, as in `--columns n,grundy` or `--columns n,-,outcome`";
    let roles = roles.ok_or_else(|| at_line(&first, "no heading above this row says what its numbers are", hint))?;
    columns(&roles, &[], Box::new([first].into_iter().chain(rest)), by_spaces)
}

fn columns(roles: &[Role], headings: &[Box<str>], lines: Lines<'_>, by_spaces: bool) -> Result<Table> {
    // A textbook may set the same columns several times side by side.
    let repeats = |width: &usize| {
        (*width..roles.len()).all(|column| roles[column] == roles[column - width])
            && roles[*width..].contains(&roles[0])
    };
    let width = (2..roles.len()).find(|width| roles[0].is_key() && repeats(width)).unwrap_or(roles.len());
    if let Some(twice) =
        (0..width).find(|&column| roles[column] != Role::Ignored && roles[..column].contains(&roles[column]))
    {
        return Err(Error::new(format!("two columns could be `{}`", roles[twice]))
            .hint("say what each column is, with `-` for one to leave out, as in `--columns n,-,grundy`"));
    }
    let is_list = !roles.iter().any(|role| role.is_value());
    let unknown: Vec<usize> = (0..headings.len()).filter(|&column| Role::of(&headings[column]).is_none()).collect();
    let needed = roles
        .iter()
        .rposition(|role| role.is_key() || matches!(role, Role::Rank | Role::Outcome))
        .map_or(0, |last| last + 1);
    let mut table = Table::default();
    for line in lines.filter(|line| line.cells != headings) {
        let cell = |column: usize| line.cells.get(column).map_or("", |cell| &**cell);
        let is_readable = |column: usize| match roles[column] {
            role if role.is_key() => {
                cell(column).starts_with(|c: char| c.is_ascii_digit() || c == '(') || is_numeric(cell(column))
            }
            role => {
                role.is_value()
                    && (is_numeric(cell(column)) || (cell(column).len() > 1 || !by_spaces) && is_outcome(cell(column)))
            }
        };
        if !(0..roles.len()).any(is_readable)
            && !(line.cells.len() == 1 && roles[0] == Role::Game && cell(0).contains(|c: char| c.is_ascii_digit()))
        {
            table.notes.push(skipped(&line));
            continue;
        }
        let has_surplus = line.cells.len() > roles.len() && !(by_spaces && roles.last() == Some(&Role::Ignored));
        if (has_surplus && (headings.is_empty() || is_numeric(cell(roles.len()))))
            || (by_spaces && line.cells.len() < needed.min(width))
        {
            let message = format!("this row has {} cells, but the table has {} columns", line.cells.len(), roles.len());
            return Err(at_line(
                &line,
                &message,
                "correct the row, put a cell with a separator in quotes, or name every column with --columns",
            ));
        }
        if let Some(&column) =
            unknown.iter().find(|&&column| is_list && (is_numeric(cell(column)) || is_outcome(cell(column))))
        {
            let message = format!("it is not clear what the column `{}` holds", shortened(&headings[column]));
            return Err(at_line(
                &line,
                &message,
                "say what each column is, as in `--columns n,grundy`, with `-` for one to leave out",
            ));
        }
        for start in (0..roles.len()).step_by(width) {
            let wanted = (start..roles.len().min(start + width)).filter(|&column| roles[column] != Role::Ignored);
            let entry: Entry = wanted
                .map(|column| Field { role: roles[column], line: line.number, text: cell(column).into() })
                .collect();
            table.entries.extend(entry.iter().any(|field| !field.text.is_empty()).then_some(entry));
        }
    }
    let named = unknown.iter().filter(|&&column| !headings[column].is_empty());
    table.notes.extend(named.map(|&column| format!("the column `{}` is not checked", shortened(&headings[column]))));
    Ok(table)
}

/// The role that the first words of a line name, and the cells after them.
fn labelled(line: &Line) -> Option<(Role, &[Box<str>])> {
    let cells = &line.cells[line.cells.iter().position(|cell| !cell.is_empty())?..];
    let (role, rest) = (1..=cells.len().min(3)).rev().find_map(|words| {
        let is_label = !cells[1..words]
            .iter()
            .any(|cell| cell.is_empty() || is_numeric(cell) || is_outcome(cell) && &**cell != "n");
        Some((Role::of(&cells[..words].join(" ")).filter(|_| is_label)?, &cells[words..]))
    })?;
    let is_filler = |cell: &&Box<str>| ["...", "…", ":", "=", "|"].contains(&&***cell);
    let (start, end) = (rest.iter().take_while(is_filler).count(), rest.iter().rev().take_while(is_filler).count());
    Some((role, rest.get(start..rest.len() - end).unwrap_or_default()))
}

/// Labelled rows. A band ends where a label comes again; later bands may leave the labels out.
fn bands(lines: Lines<'_>) -> Result<Table> {
    let mut table = Table::default();
    let mut band: Vec<(Role, Line)> = Vec::new();
    let mut pattern: Vec<Role> = Vec::new();
    for line in lines {
        let filled: Vec<Box<str>> = line.cells.iter().skip_while(|cell| cell.is_empty()).cloned().collect();
        let is_bare = filled.iter().all(|cell| is_numeric(cell) || is_outcome(cell) || is_nothing(cell));
        let is_values = |cells: &[Box<str>]| {
            cells.iter().any(|cell| is_numeric(cell)) || cells.iter().all(|cell| cell.len() < 16 && is_outcome(cell))
        };
        let (role, cells) = match labelled(&line) {
            Some((role, cells))
                if !(is_bare && !role.is_key())
                    && (role != Role::Game && is_values(cells) || role.is_value() || role == Role::Holds) =>
            {
                (role, cells.to_vec())
            }
            _ if is_bare && pattern.len() > 1 => (pattern[band.len() % pattern.len()], filled),
            _ if filled.len() > 1 && filled[1..].iter().all(|cell| is_numeric(cell) || is_outcome(cell)) => {
                let message = format!("it is not clear what the row `{}` holds", shortened(&filled[0]));
                return Err(at_line(&line, &message, "label it `n`, `rank`, `outcome` or `take`, or remove it"));
            }
            _ => {
                table.notes.push(skipped(&line));
                continue;
            }
        };
        if band.iter().any(|(known, _)| *known == role) {
            close_band(std::mem::take(&mut band), &pattern, &mut table)?;
        }
        pattern.extend((!pattern.contains(&role)).then_some(role));
        band.push((role, Line { number: line.number, cells }));
    }
    close_band(band, &pattern, &mut table)?;
    Ok(table)
}

fn close_band(band: Vec<(Role, Line)>, pattern: &[Role], table: &mut Table) -> Result<()> {
    let roles = resolved(band.iter().map(|(role, _)| *role).collect());
    let Some((_, first)) = band.first() else { return Ok(()) };
    let length = first.cells.len();
    let may_be_short = |role: Role, line: &Line| {
        matches!(role, Role::AllTakes | Role::SomeTakes | Role::Ignored) && line.cells.len() < length
    };
    let uneven =
        band.iter().find(|(role, line)| line.cells.len() != length && !may_be_short(*role, line)).map(|(_, line)| line);
    if let Some(line) =
        uneven.or((band.len() < pattern.len() || !roles.iter().any(|role| role.is_key())).then_some(first))
    {
        return Err(at_line(
            line,
            "this row and those that belong to it do not have the same number of values",
            "add the missing value or row",
        ));
    }
    table.entries.extend((0..length).map(|column| {
        let fields = roles.iter().zip(&band).filter(|(role, _)| **role != Role::Ignored);
        fields
            .map(|(&role, (_, line))| Field {
                role,
                line: line.number,
                text: line.cells.get(column).cloned().unwrap_or_default(),
            })
            .collect()
    }));
    Ok(())
}

/// Lost positions in running text, as in `(1,2) (3,5) (4,7) …`.
pub fn bracketed_positions(text: &str) -> Option<Table> {
    let mut table = Table::default();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        if !line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "(),;.…".contains(c)) {
            table.notes.push(skipped(&Line { number, cells: vec![line.into()] }));
            continue;
        }
        for piece in line.split_inclusive(')').filter(|piece| piece.contains(|c: char| c.is_ascii_digit())) {
            let position = piece.trim_start_matches([' ', ',', ';', '\t']);
            position.strip_prefix('(')?.strip_suffix(')')?;
            table.entries.push(vec![Field { role: Role::Heap, line: number, text: position.into() }]);
        }
    }
    (!table.entries.is_empty()).then_some(table)
}
