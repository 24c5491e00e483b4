//! Finds the table among lines of cells: its start, its form, and what its columns are.

use compact_str::CompactString;

use super::entries::Table;
use super::sheet::{Line, Lines};
use super::unread::{is_data, looks_like_a_row, refuse_title_of_wins};
use super::values::{is_numeric, progression};
use super::{Hints, Role, bands, columns, grid};
use crate::error::{Error, Result};
use crate::game::sweep::is_varying_name;
use crate::lang::{Message, message};
use crate::limits;

/// A header further down than this is not looked for.
const MOST_TITLE_LINES: usize = 200;

pub fn at_line(line: &Line, message: Message, hint: Message) -> Error {
    Error::new(message!("part-at-line", line = line.number, message = message)).hint(hint)
}

/// Where a table begins.
pub struct Start<'a> {
    pub line_number: u32,
    form: Form,
    title: Vec<Line>,
    lines: Lines<'a>,
}

enum Form {
    /// Columns with these roles, and their headings if they have any.
    Columns(Vec<Role>, Vec<CompactString>),
    /// Columns without a header, whose first row is this.
    Headless(Line),
    Bands,
    Grid,
}

/// The start of the table, or `None` if the lines show none.
pub fn find<'a>(mut lines: Lines<'a>, hints: &Hints) -> Option<Start<'a>> {
    let mut title = Vec::new();
    let mut title_cells = 0;
    loop {
        let line = lines.next().filter(|_| title.len() < MOST_TITLE_LINES && title_cells <= limits::CHECKED_ROWS)?;
        let next = lines.next();
        let form = form(&line, next.as_ref(), hints);
        lines = Box::new(next.into_iter().chain(lines));
        let Some(form) = form else {
            title_cells += line.cells.len() as u64;
            title.push(line);
            continue;
        };
        let line_number = line.number;
        if !matches!(&form, Form::Columns(_, headings) if !headings.is_empty()) {
            lines = Box::new([line].into_iter().chain(lines));
        }
        return Some(Start { line_number, form, title, lines });
    }
}

/// The form of the table that begins with `line`, if one does.
fn form(line: &Line, next: Option<&Line>, hints: &Hints) -> Option<Form> {
    if grid::begins_with(line, next, hints) && hints.columns.iter().all(|role| matches!(role, Role::A | Role::B)) {
        return Some(Form::Grid);
    }
    if !hints.columns.is_empty() {
        let key = line.cells.get(hints.columns.iter().position(|role| role.is_key())?)?;
        let is_row = !line.is_comment
            && (is_numeric(key) || progression(key).is_some_and(|(period, _)| period > 1))
            && line.cells.len() >= hints.columns.len().min(2);
        return is_row.then(|| Form::Columns(hints.columns.clone(), Vec::new()));
    }
    if !line.cells.iter().any(|cell| is_numeric(cell)) {
        let next_width = next.map_or(0, |next| next.cells.len());
        // The `#` of a commented header may have been a cell of its own.
        let surplus = usize::from(line.is_comment && line.cells[0].is_empty() && line.cells.len() > next_width);
        let headings = &line.cells[surplus..];
        // A comment in words may mention heaps and ranks. It is a header only if it fits the rows.
        let fits = |roles: &Vec<Role>| roles.len() == next_width && roles.iter().any(|role| role.is_value());
        let roles = header(headings, hints).filter(|roles| !line.is_comment || fits(roles))?;
        let heads_a_list =
            next_width == 1 && next.is_some_and(|next| next.cells[0].contains(|c: char| c.is_ascii_digit()));
        // Of two lines that both read as headers, the first is a title.
        let is_title = next.is_some_and(|next| {
            header(&next.cells, hints).is_some() && !next.cells.iter().any(|cell| is_numeric(cell))
        });
        return (!is_title && (headings.len() > 1 || heads_a_list)).then(|| Form::Columns(roles, headings.to_vec()));
    }
    match line.is_comment {
        true => None,
        false if bands::begins_with(line, hints) => Some(Form::Bands),
        false => is_data(line.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty()))
            .then(|| Form::Headless(line.clone())),
    }
}

impl Start<'_> {
    pub fn names_its_game(&self) -> bool {
        matches!(&self.form, Form::Columns(roles, _) if roles.contains(&Role::Game))
    }

    /// `by_spaces` says that no cell can be empty.
    pub fn read(self, by_spaces: bool, hints: &Hints) -> Result<Table> {
        let title: Vec<Line> = self.title.into_iter().filter(|line| !line.is_comment).collect();
        // Rows with another separator must not pass for a title.
        if let Some(row) = title.iter().find(|line| looks_like_a_row(line)) {
            return Err(at_line(row, message!("error-row-above-table"), message!("fix-same-separator")));
        }
        let table = match &self.form {
            Form::Columns(roles, headings) => columns::read(roles, headings, self.lines, by_spaces, hints)?,
            Form::Headless(first) => {
                let roles = bare_roles(first, title.last().filter(|_| !by_spaces), hints)?;
                columns::read(&roles, &[], self.lines, by_spaces, hints)?
            }
            Form::Grid => grid::read(self.lines, by_spaces, hints)?,
            Form::Bands => bands::read(&title, self.lines, by_spaces, hints)?,
        };
        if table.is_list() && hints.columns.is_empty() {
            title.iter().try_for_each(refuse_title_of_wins)?;
        }
        Ok(table)
    }
}

/// The role of each cell, if the line is a header. An unknown heading gets none.
fn header(cells: &[CompactString], hints: &Hints) -> Option<Vec<Role>> {
    let mut known: Vec<Option<Role>> = cells.iter().map(|cell| Role::of(cell)).collect();
    let has_sweep = known.first() == Some(&Some(Role::Game))
        && cells.get(1).is_some_and(|cell| is_varying_name(cell))
        && known.contains(&Some(Role::Heap));
    if !Role::is_export(known.iter().flatten().copied()) && !has_sweep {
        known.iter_mut().zip(cells).for_each(|(role, cell)| *role = hints.own_role(cell).or(*role));
    }
    let count = |test: fn(Role) -> bool| known.iter().flatten().filter(|role| test(**role)).count();
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_mostly_known = 2 * count(|_| true) >= filled;
    // "Player A and B move in turn." has the words of a header too.
    let is_sentence =
        cells.last()?.ends_with(['.', '!', ':']) && filled > 3 && cells.iter().all(|cell| !cell.contains(' '));
    // A title may mention a heap. It is a header if it also names a value, or is mostly headings.
    let is_header = count(Role::is_key) > 0
        && (count(|role| role.is_value() || role == Role::G) > 0 && !is_sentence || is_mostly_known);
    is_header.then(|| resolved(known.into_iter().map(|role| role.unwrap_or(Role::Ignored)).collect()))
}

/// Settles the headings whose meaning depends on the others.
pub fn resolved(roles: Vec<Role>) -> Vec<Role> {
    let present: std::collections::HashSet<Role> = roles.iter().copied().collect();
    let has = |role: Role| present.contains(&role);
    let settle = |role: &Role| match *role {
        Role::Position if has(Role::Heap) || has(Role::A) => Role::Outcome,
        Role::Position => Role::Heap,
        // The OEIS calls any sequence a(n).
        Role::A if has(Role::Heap) && !has(Role::B) => Role::Rank,
        Role::Heap if has(Role::B) && !has(Role::A) => Role::A,
        // In a list of pairs, n counts them.
        Role::Heap if has(Role::B) => Role::Serial,
        Role::G if !has(Role::F) => Role::Rank,
        role => role,
    };
    roles.iter().map(settle).collect()
}

/// Two bare columns, as in a b-file: a heap and its rank or outcome, or a lost pair.
fn bare_roles(first: &Line, above: Option<&Line>, hints: &Hints) -> Result<[Role; 2]> {
    let has_unknown_header = above.is_some_and(|above| above.cells.len() == first.cells.len());
    let roles = match (first.cells.as_slice(), &hints.game) {
        ([_, second], Some(game)) if !has_unknown_header => match (is_numeric(second), game.dimension()) {
            (false, 1) => Some([Role::Heap, Role::Outcome]),
            (true, 1) if game.has_ranks() => Some([Role::Heap, Role::Rank]),
            (true, 2) => Some([Role::A, Role::B]),
            _ => None,
        },
        _ => None,
    };
    let hint = message!("fix-name-game-and-columns");
    roles.ok_or_else(|| at_line(first, message!("error-no-heading-above-row"), hint))
}
