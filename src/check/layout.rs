//! Finds the table among lines of cells: its start, its form, and the entries of its columns.

use compact_str::CompactString;

use super::sheet::{Line, Lines};
use super::values::{is_numeric, is_outcome};
use super::{Hints, Role, bands};
use crate::error::{Error, Result, shortened};
use crate::limits;

/// A header further down than this is not looked for.
const MOST_TITLE_LINES: usize = 200;

pub struct Field {
    pub role: Role,
    pub line: u32,
    /// Short text lies inline, which halves the memory for a million rows.
    pub text: CompactString,
}

/// The fields about one position.
pub type Entry = Vec<Field>;

#[derive(Default)]
pub struct Table {
    pub entries: Vec<Entry>,
    /// What was left unread, for the user to see.
    pub notes: Vec<String>,
}

impl Table {
    pub fn push(&mut self, entry: Entry) -> Result<()> {
        self.entries.push(entry);
        limits::at_most(self.entries.len() as u64, limits::CHECKED_ROWS, "or more rows", "split the table")
    }
}

pub fn at_line(line: &Line, message: &str, hint: &str) -> Error {
    Error::new(format!("line {}: {message}", line.number)).hint(hint)
}

pub fn skipped(line: &Line) -> String {
    format!("line {} is no row of the table: {}", line.number, shortened(&line.cells.join(" ")))
}

/// Whether the first two words are a number and a value.
fn is_data<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    words.next().is_some_and(is_numeric) && words.next().is_some_and(|second| is_numeric(second) || is_outcome(second))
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
    Columns(Vec<Role>, Vec<Box<str>>),
    /// Columns without a header, whose first row is this.
    Headless(Line),
    Bands,
}

/// The start of the table, or `None` if the lines show none.
pub fn find<'a>(mut lines: Lines<'a>, hints: &Hints) -> Option<Start<'a>> {
    let mut title: Vec<Line> = Vec::new();
    loop {
        let line = lines.next().filter(|_| title.len() < MOST_TITLE_LINES)?;
        let next = lines.next();
        let form = form(&line, next.as_ref(), hints);
        lines = Box::new(next.into_iter().chain(lines));
        let Some(form) = form else {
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
    if !hints.columns.is_empty() {
        let key = line.cells.get(hints.columns.iter().position(|role| role.is_key())?)?;
        let is_row = !line.is_comment && is_numeric(key) && line.cells.len() >= hints.columns.len().min(2);
        return is_row.then(|| Form::Columns(hints.columns.clone(), Vec::new()));
    }
    if !line.cells.iter().any(|cell| is_numeric(cell)) {
        let next_width = next.map_or(0, |next| next.cells.len());
        // The `#` of a commented header may have been a cell of its own.
        let surplus = usize::from(line.is_comment && line.cells[0].is_empty() && line.cells.len() > next_width);
        let headings = &line.cells[surplus..];
        // A comment in words may mention heaps and ranks. It is a header only if it fits the rows.
        let fits = |roles: &Vec<Role>| roles.len() == next_width && roles.iter().any(|role| role.is_value());
        let roles = header(headings).filter(|roles| !line.is_comment || fits(roles))?;
        let heads_a_list =
            next_width == 1 && next.is_some_and(|next| next.cells[0].contains(|c: char| c.is_ascii_digit()));
        // Of two lines that both read as headers, the first is a title.
        let is_title =
            next.is_some_and(|next| header(&next.cells).is_some() && !next.cells.iter().any(|cell| is_numeric(cell)));
        return (!is_title && (headings.len() > 1 || heads_a_list)).then(|| Form::Columns(roles, headings.to_vec()));
    }
    match line.is_comment {
        true => None,
        false if bands::begins_with(line) => Some(Form::Bands),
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
        let words = |line: &Line| line.cells.join(" ").replace([',', ';', '|'], " ");
        if let Some(row) = title.iter().find(|line| is_data(words(line).split_whitespace())) {
            return Err(at_line(
                row,
                "this looks like a row, but stands above the table",
                "use the same separator in every line",
            ));
        }
        let table = match &self.form {
            Form::Columns(roles, headings) => columns(roles, headings, self.lines, by_spaces)?,
            Form::Headless(first) => {
                columns(&bare_roles(first, title.last().filter(|_| !by_spaces), hints)?, &[], self.lines, by_spaces)?
            }
            Form::Bands => bands::read(&title, self.lines, by_spaces)?,
        };
        let is_list = !table.entries.iter().flatten().any(|field| field.role.is_value());
        title.iter().filter(|_| is_list && hints.columns.is_empty()).try_for_each(refuse_list_of_wins)?;
        Ok(table)
    }
}

/// Bare positions are checked as lost ones, so the words above them must not say otherwise.
fn refuse_list_of_wins(line: &Line) -> Result<()> {
    let text = line.cells.join(" ").to_lowercase();
    let mentions = |stems: [&str; 4]| {
        text.split(|c: char| !c.is_alphabetic()).any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    };
    if mentions(["win", "won", "gewinn", "gewonnen"]) && !mentions(["los", "verlust", "verlor", "verlier"]) {
        let hint =
            "add a column `outcome`; or if these positions are lost, say so with `--columns n` or `--columns a,b`";
        return Err(at_line(line, "this speaks of wins, but positions alone are read as lost ones", hint));
    }
    Ok(())
}

/// The role of each cell, if the line is a header. An unknown heading is ignored.
fn header(cells: &[Box<str>]) -> Option<Vec<Role>> {
    let known: Vec<Option<Role>> = cells.iter().map(|cell| Role::of(cell)).collect();
    let count = |test: fn(Role) -> bool| known.iter().flatten().filter(|role| test(**role)).count();
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    // A title may mention a heap. It is a header if it also names a value, or is mostly headings.
    let is_header = count(Role::is_key) > 0 && (count(Role::is_value) > 0 || 2 * count(|_| true) >= filled);
    is_header.then(|| resolved(known.into_iter().map(|role| role.unwrap_or(Role::Ignored)).collect()))
}

/// Settles the headings whose meaning depends on the others.
pub fn resolved(roles: Vec<Role>) -> Vec<Role> {
    let has = |role: Role| roles.contains(&role);
    let settle = |role: &Role| match *role {
        Role::Position if has(Role::Heap) || has(Role::A) => Role::Outcome,
        Role::Position => Role::Heap,
        // The OEIS calls any sequence a(n).
        Role::A if has(Role::Heap) && !has(Role::B) => Role::Rank,
        Role::Heap if has(Role::B) && !has(Role::A) => Role::A,
        // In a list of pairs, n counts them.
        Role::Heap if has(Role::B) => Role::Ignored,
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
    let hint = "name the game, and say what the columns are, as in `--columns n,grundy` or `--columns n,-,outcome`";
    roles.ok_or_else(|| at_line(first, "no heading above this row says what its numbers are", hint))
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
        let is_uncut_row =
            line.cells.len() == 1 && roles[0] == Role::Game && cell(0).contains(|c: char| c.is_ascii_digit());
        if line.is_comment || !(is_uncut_row || (0..roles.len()).any(is_readable)) {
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
        if let Some(&column) = unknown.iter().find(|&&column| is_list && cell(column).split_whitespace().count() == 1) {
            let message = format!("it is not clear what the column `{}` holds", shortened(&headings[column]));
            return Err(at_line(
                &line,
                &message,
                "say what each column is, as in `--columns n,grundy`, with `-` for one to leave out",
            ));
        }
        for start in (0..roles.len()).step_by(width) {
            let wanted = (start..roles.len().min(start + width)).filter(|&column| roles[column] != Role::Ignored);
            let mut entry = Entry::with_capacity(wanted.clone().count());
            entry.extend(wanted.map(|column| Field {
                role: roles[column],
                line: line.number,
                text: cell(column).into(),
            }));
            if entry.iter().any(|field| !field.text.is_empty()) {
                table.push(entry)?;
            }
        }
    }
    let named = unknown.iter().filter(|&&column| !headings[column].is_empty());
    table.notes.extend(named.map(|&column| format!("the column `{}` is not checked", shortened(&headings[column]))));
    Ok(table)
}

/// Lost positions in running text, as in `(1,2) (3,5) and (4|7) …`.
pub fn bracketed_positions(text: &str) -> Result<Table> {
    let (mut table, mut words) = (Table::default(), Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let (mut positions, mut outside) = (Vec::new(), String::new());
        for piece in line.split_inclusive(')') {
            let is_position = |inside: &str| {
                inside.contains([',', ';', '|']) && inside.chars().all(|c| c.is_ascii_digit() || " ,;|)".contains(c))
            };
            let (before, position) =
                piece.rsplit_once('(').filter(|(_, inside)| is_position(inside)).unwrap_or((piece, ""));
            outside += before;
            positions.extend((!position.is_empty()).then(|| format!("({}", position.replace('|', ","))));
        }
        let rest = Line { number, cells: vec![outside.trim().into()], is_comment: false };
        if positions.is_empty() {
            table.notes.push(skipped(&rest));
        } else if outside.contains(|c: char| c.is_ascii_digit()) {
            return Err(at_line(
                &rest,
                "some numbers here are in no pair",
                "write each position as `(3,5)`, or give the table a header",
            ));
        }
        positions
            .into_iter()
            .try_for_each(|text| table.push(vec![Field { role: Role::Heap, line: number, text: text.into() }]))?;
        words.push(rest);
    }
    words.iter().filter(|_| !table.entries.is_empty()).try_for_each(refuse_list_of_wins)?;
    Ok(table)
}
