//! Someone's formula or table against the solver.
//!
//! A table is read in steps: `sheet`, `workbook` or `markup` cuts a file into cells, `layout` finds the table, `columns`,
//! `bands`, `grid`, `running`, `printout` or `brackets` read its `entries`, `unread` refuses what they must not skip, `values`
//! reads single cells, and `compare` asks the solver. `own` makes one of nimpress's tables again, and compares that.
//! `blank` reads a blank table by its record of what was asked, and `class` gathers the verdicts on many files.

mod bands;
mod blank;
mod brackets;
mod claim;
mod class;
mod columns;
mod compare;
mod entries;
mod findings;
mod grid;
mod layout;
mod markup;
mod moves;
mod own;
mod printout;
mod running;
mod sheet;
mod unread;
mod values;
mod vocabulary;
mod workbook;

use std::path::Path;

pub use claim::{claim, refutation_in, refutation_in_family};
#[cfg(feature = "cli")]
pub use class::commonest_faults;
pub use class::{Mark, results};
pub use findings::Findings;
use sheet::{Line, Lines, Separator};
use tiny_sort::stable::sort_by_key;
pub use vocabulary::Role;

use crate::content::{Assignment, say};
use crate::error::{Error, Result};
use crate::game::{Family, Game, Mover, Parity};
use crate::input::Assets;
use crate::lang::{Lang, message};
use crate::render::Format;
use crate::solve::Solvers;
use crate::{input, limits};

/// What the user says about a table, where the file leaves it open.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// The one game that the user has named.
    pub game: Option<Game>,
    /// Whether a blank table of another game is marked by its own.
    pub is_game_a_guess: bool,
    /// All that the user has named, which may be a sweep or the first of a `family`.
    pub games: Vec<Game>,
    pub family: Option<Family>,
    /// The heap at which a bare sequence begins.
    pub first: Option<u64>,
    /// What each column holds, from the left.
    pub columns: Vec<Role>,
    /// Marks that mean a win, or a loss, for the player to move.
    pub win_marks: Vec<String>,
    pub loss_marks: Vec<String>,
    pub holds: Option<Parity>,
    pub mover: Option<Mover>,
    pub decimal_mark: Option<char>,
}

impl Hints {
    /// With the mover that nimpress's own caption above `lines` names, unless the user has named one.
    fn with_turn_of(&self, lines: &[Line]) -> Self {
        let caption = lines.iter().take(3).map(Line::text).collect::<Vec<_>>().join(" ");
        let is_seconds = Lang::ALL
            .iter()
            .any(|lang| caption.contains(&say!(lang, "table-mover", mover = Mover::Second.number()).plain()));
        Self { mover: self.mover.or(is_seconds.then_some(Mover::Second)), ..self.clone() }
    }

    /// The number of the position that the game's rules call `heading`.
    fn own_role(&self, heading: &str) -> Option<Role> {
        own_role(self.game.as_ref()?, heading)
    }
}

fn own_role(game: &Game, heading: &str) -> Option<Role> {
    let names = game.own_names()?;
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(heading.trim_matches(['$', '*', '`', ':'])))?;
    Some(if names.len() == 1 { Role::Heap } else { Role::COORDINATES[place] })
}

pub fn file(assets: &dyn Assets, path: &Path, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    table(&assets.bytes(path, limits::CHECKED_BYTES)?, hints, solvers)
}

/// Checks a file with this content.
pub fn table(bytes: &[u8], hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let findings = if workbook::is_workbook(bytes) {
        let (shown, hidden): (Vec<_>, Vec<_>) =
            workbook::read(bytes)?.into_iter().partition(|sheet| sheet.lines.is_some());
        let shown = shown.into_iter().filter_map(|sheet| Some((sheet.name, sheet.lines?)));
        let mut findings = sheets(shown.collect(), Format::Csv, hints, solvers)?;
        findings.notes.extend(hidden.iter().map(|sheet| message!("notice-hidden-sheet", sheet = sheet.name)));
        findings
    } else {
        let content = input::decode(bytes)?;
        sheet::admit_lines(&content)?;
        match markup::tables(&content) {
            Some((format, tables)) => {
                let is_alone = tables.len() == 1;
                let named = |(number, lines): (u64, Vec<Line>)| {
                    (
                        if is_alone { String::new() } else { number.to_string() },
                        Box::new(lines.into_iter()) as Lines<'_>,
                    )
                };
                sheets(
                    (1..).zip(tables).map(named).collect(),
                    if format == Format::Json { Format::Csv } else { format },
                    hints,
                    solvers,
                )?
            }
            None => text(&content, hints, solvers)?,
        }
    };
    if findings.is_empty() {
        return Err(Error::new(message!("error-no-value-found")).hint(message!("fix-add-headings")));
    }
    Ok(findings)
}

/// The first lines, if they are all. The forms that must be seen as a whole are never longer.
fn all_if_few(lines: &mut Lines<'_>) -> Option<Vec<Line>> {
    let mut cells = 0;
    let mut first = Vec::new();
    for line in lines.by_ref() {
        cells += line.cells.len();
        first.push(line);
        if cells > limits::COMPARED_CELLS {
            let rest = std::mem::replace(lines, Box::new(std::iter::empty()));
            *lines = Box::new(first.into_iter().chain(rest));
            return None;
        }
    }
    *lines = Box::new(first.clone().into_iter());
    Some(first)
}

/// `None` unless `lines` are a blank table that a pupil has filled in.
fn by_record(lines: &[Line], hints: &Hints, solvers: &Solvers) -> Option<Result<Findings>> {
    Some(blank::assignment(lines)?.and_then(|assignment| blank::mark(lines, &assignment, hints, solvers)))
}

/// What `by_cells` finds, unless `whole` is of a form that has no columns. `None` if there is no table.
fn by_form(
    whole: &[Line],
    format: Format,
    hints: &Hints,
    solvers: &Solvers,
    by_cells: impl FnOnce(&Hints) -> Option<Result<Findings>>,
) -> Option<Result<Findings>> {
    if let Some(found) = by_record(whole, hints, solvers) {
        return Some(found);
    }
    let hints = &hints.with_turn_of(whole);
    if let Some(findings) = own::read(whole, format, false, hints, solvers) {
        return Some(Ok(findings));
    }
    if let Some(table) = printout::read(whole, hints).or_else(|| running::read(whole, hints)) {
        return Some(table.and_then(|table| compare::compare(&table, hints, solvers)));
    }
    match by_cells(hints) {
        Some(Ok(findings)) if !findings.is_empty() => Some(Ok(findings)),
        Some(Err(fault)) if fault.is_past_limit() => Some(Err(fault)),
        other => own::read(whole, format, true, hints, solvers).map(Ok).or(other),
    }
}

/// Checks each table of a file. Only one that is alone has an empty name.
fn sheets(sheets: Vec<(String, Lines<'_>)>, format: Format, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let mut findings = Findings::default();
    let count = sheets.len();
    let mut without_a_game = None;
    let mut rest = sheets.into_iter().map(|(name, mut lines)| (name, all_if_few(&mut lines), lines));
    // Copies are looked for among as many sheets as take little memory together. The others are read one by one.
    let (mut sheets, mut held) = (Vec::new(), 0);
    while held < limits::COMPARED_CELLS
        && let Some((name, whole, lines)) = rest.next()
    {
        held += whole.as_ref().map_or(limits::COMPARED_CELLS, |whole| whole.iter().map(|line| line.cells.len()).sum());
        sheets.push((name, whole.unwrap_or_default(), lines));
    }
    while let Some(assignment) = sheets.iter().find_map(|(_, whole, _)| blank::assignment(whole)).transpose()? {
        let copies = sheets.extract_if(.., |(_, whole, _)| blank::is_copy(whole, &assignment));
        let copies: Vec<(String, Vec<Line>)> = copies.map(|(name, whole, _)| (name, whole)).collect();
        let (name, found) = blank::mark_fullest(&copies, &assignment, hints, solvers)?;
        match findings.is_assigned {
            true => findings.absorb(found, name),
            false => findings = found,
        }
    }
    let rest = rest.map(|(name, whole, lines)| (name, whole.unwrap_or_default(), lines));
    for (name, whole, lines) in sheets.into_iter().chain(rest) {
        // Beside a blank table, only nimpress's own tables are asked for, and not a pupil's rough work.
        let corner = whole.first().and_then(|line| line.cells.first());
        if findings.is_assigned && corner.is_some_and(|corner| Role::of(corner) != Some(Role::Game)) {
            findings.notes.push(message!("notice-sheet-not-asked", sheet = name));
            continue;
        }
        let by_cells = |hints: &Hints| {
            let start = layout::find(lines, hints)?;
            // Where sheets name their own games, one that names none is about something else.
            if count > 1 && hints.games.is_empty() && !start.names_its_game() {
                without_a_game.get_or_insert_with(compare::no_game);
                return None;
            }
            Some(start.read(false, hints).and_then(|table| compare::compare(&table, hints, solvers)))
        };
        match by_form(&whole, format, hints, solvers, by_cells) {
            Some(found) if name.is_empty() => return found,
            Some(found) => {
                findings.absorb(found.map_err(|error| error.context(message!("part-sheet", sheet = name)))?, &name)
            }
            None => findings.notes.push(message!("notice-sheet-without-table", sheet = name)),
        }
    }
    without_a_game.filter(|_| findings.is_empty()).map_or(Ok(findings), Err)
}

fn text(text: &str, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let separators = sheet::separators(text);
    if Assignment::is_in(text) {
        let cuts = separators.iter().filter(|separator| matches!(separator, Separator::Delimiter(_)));
        let tries =
            cuts.filter_map(|&separator| by_record(&all_if_few(&mut sheet::cut(text, separator))?, hints, solvers));
        if let Some(found) = tries.min_by_key(Result::is_err) {
            return found;
        }
    }
    let data = separators.iter().filter_map(|&separator| {
        let is_export = sheet::cut(text, separator)
            .next()
            .is_some_and(|first| first.cells.len() > 3 && Role::of(&first.cells[0]) == Some(Role::Game));
        is_export.then(|| all_if_few(&mut sheet::cut(text, separator)).unwrap_or_default())
    });
    if let Some(findings) = data.take(1).find_map(|lines| own::read(&lines, Format::Csv, false, hints, solvers)) {
        return Ok(findings);
    }
    let format = if separators.contains(&Separator::Bars) { Format::Md } else { Format::Text };
    let whole = all_if_few(&mut sheet::cut(text, Separator::Spaces)).unwrap_or_default();
    by_form(&whole, format, hints, solvers, |hints| Some(by_separator(text, &separators, hints, solvers)))
        .unwrap_or_else(|| Ok(Findings::default()))
}

/// Tries each way of cutting lines into cells, beginning with the one whose table starts first.
fn by_separator(text: &str, separators: &[Separator], hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let starts = separators
        .iter()
        .filter_map(|&separator| Some((layout::find(sheet::cut(text, separator), hints)?, separator.is_space())));
    let mut starts: Vec<_> = starts.collect();
    sort_by_key(&mut starts, |(start, _)| start.line_number);
    let mut first_fault = None;
    for (start, by_spaces) in starts {
        match start.read(by_spaces, hints).and_then(|table| compare::compare(&table, hints, solvers)) {
            Ok(findings) if findings.is_empty() => {}
            Ok(findings) => return Ok(findings),
            Err(fault) if fault.is_past_limit() => return Err(fault),
            Err(fault) => drop(first_fault.get_or_insert(fault)),
        }
    }
    first_fault.map_or_else(|| compare::compare(&brackets::read(text)?, hints, solvers), Err)
}
