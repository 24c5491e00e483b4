//! Someone's formula or table against the solver.
//!
//! A table is read in steps: `sheet` cuts a file into cells, `layout` finds its header and rows,
//! `values` reads single cells, and `compare` asks the solver.

mod claim;
mod compare;
mod layout;
mod sheet;
mod values;
mod vocabulary;

use std::path::Path;

pub use claim::claim;
pub use compare::Findings;
pub use vocabulary::Role;

use crate::error::{Error, Result};
use crate::game::{Game, Parity};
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
    pub decimal_mark: Option<char>,
}

pub fn file(path: &Path, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    table(&input::read_bytes(path, limits::CHECKED_BYTES)?, hints, solvers)
        .map_err(|error| error.context(path.display()))
}

/// Checks a file with this content.
pub fn table(bytes: &[u8], hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let mut findings = Findings::default();
    if sheet::is_workbook(bytes) {
        for (name, lines) in sheet::workbook(bytes)? {
            match layout::find(lines, false, hints).transpose() {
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
    if findings.agreeing == 0 && findings.wrong.is_empty() {
        return Err(Error::new("no value to check was found").hint(
            "a table needs a heading such as `n`, and one such as `rank` or `outcome`; or say what the columns are with `--columns n,grundy`",
        ));
    }
    Ok(findings)
}

/// Tries each way of cutting lines into cells. Only the right one shows a header or rows of numbers.
fn text(text: &str, hints: &Hints, solvers: &Solvers) -> Result<Findings> {
    let mut first_fault = None;
    for separator in sheet::separators(text) {
        match layout::find(sheet::cut(text, separator), separator.is_space(), hints) {
            Ok(Some(table)) => match compare::compare(&table, hints, solvers) {
                // Aligned text can be cut in two ways, and both may show the header.
                Err(fault) if separator.is_space() => drop(first_fault.get_or_insert(fault)),
                result => return result,
            },
            Ok(None) => {}
            Err(fault) => drop(first_fault.get_or_insert(fault)),
        }
    }
    match (first_fault, layout::bracketed_positions(text)) {
        (_, Some(table)) => compare::compare(&table, hints, solvers),
        (Some(fault), None) => Err(fault),
        (None, None) => Ok(Findings::default()),
    }
}
