//! Someone's formula or table against the solver.
//!
//! A table is read in steps: `sheet` cuts a file into cells, `layout` finds the table, `columns`, `bands`
//! or `brackets` read its `entries`, `unread` refuses what they must not skip, `values` reads single
//! cells, and `compare` asks the solver.

mod bands;
mod brackets;
mod claim;
mod columns;
mod compare;
mod entries;
mod layout;
mod sheet;
mod unread;
mod values;
mod vocabulary;

use std::path::Path;

pub use claim::{claim, refutation_in, refutation_in_family};
pub use compare::Findings;
pub use vocabulary::Role;

use crate::error::{Error, Result};
use crate::game::{Game, Mover, Parity};
use crate::solve::Solvers;
use crate::{input, limits};

/// What the user says about a table, where the file leaves it open.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub game: Option<Game>,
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

pub fn file(path: &Path, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    table(&input::read_bytes(path, limits::CHECKED_BYTES)?, hints, solvers)
        .map_err(|error| error.context(path.display()))
}

/// Checks a file with this content.
pub fn table(bytes: &[u8], hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let mut findings = Findings::default();
    if sheet::is_workbook(bytes) {
        let sheets = sheet::workbook(bytes)?.into_iter().map(|(name, lines)| (name, layout::find(lines, hints)));
        let sheets: Vec<_> = sheets.collect();
        // Where sheets name their own games, one that names none is about something else.
        let needs_own_game = hints.game.is_none()
            && sheets.iter().any(|(_, start)| start.as_ref().is_some_and(|start| start.names_its_game()));
        for (name, start) in sheets {
            let start = start.filter(|start| start.names_its_game() || !needs_own_game);
            match start.map(|start| start.read(false, hints)) {
                Some(table) => {
                    let found = table.and_then(|table| compare::compare(&table, hints, solvers));
                    findings.absorb(found.map_err(|error| error.context(format!("sheet `{name}`")))?, &name);
                }
                None => findings.notes.push(format!("the sheet `{name}` has no table that can be checked")),
            }
        }
    } else {
        findings = text(&input::decode(bytes)?, hints, solvers)?;
    }
    if findings.is_empty() {
        return Err(Error::new("no value to check was found").hint(
            "a table needs a heading such as `n`, and one such as `rank` or `outcome`; or say what the columns are with `--columns n,grundy`",
        ));
    }
    Ok(findings)
}

/// Tries each way of cutting lines into cells, beginning with the one whose table starts first.
fn text(text: &str, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    sheet::admit_lines(text)?;
    let starts = sheet::separators(text)
        .into_iter()
        .filter_map(|separator| Some((layout::find(sheet::cut(text, separator), hints)?, separator.is_space())));
    let mut starts: Vec<_> = starts.collect();
    starts.sort_by_key(|(start, _)| start.line_number);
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
