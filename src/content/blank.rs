//! A table that pupils fill in with a spreadsheet program. It carries its own record of what it asks.

use serde::{Deserialize, Serialize};

use super::Datum;

/// How the cell with the record begins.
const SIGNATURE: &str = "nimpress-blank-table-1 ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Asked {
    Outcome,
    Rank,
    Score,
}

/// What a column adds to the numbers of a row, to make a position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AnswerColumn {
    pub heading: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mover: Option<u64>,
}

/// What was asked. It has no answers, since pupils can read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub game: String,
    pub asked: Asked,
    /// The heading of the first column.
    pub corner: String,
    pub columns: Vec<AnswerColumn>,
    /// The heading of a last column, in which a winning move may be given.
    pub moves: Option<String>,
    /// Whether such a move is given by what it takes, rather than by where it leads.
    pub moves_are_takes: bool,
    /// The name of each row, and for each column an `x` if its cell is asked.
    pub rows: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlankTable {
    pub title: String,
    /// What stands before the field for the name.
    pub name_label: String,
    /// The rules, and what to enter.
    pub instructions: Vec<String>,
    /// What a cell offers to choose from.
    pub choices: Vec<String>,
    pub assignment: Assignment,
    /// For each row, the entries that stand there: its examples, or in a key all.
    pub examples: Vec<Vec<Datum>>,
}

impl Assignment {
    pub fn record(&self) -> String {
        SIGNATURE.to_owned() + &serde_json::to_string(self).unwrap_or_default()
    }

    /// `None` if `cell` is no record, and an error if it is a damaged one.
    pub fn of_record(cell: &str) -> Option<serde_json::Result<Self>> {
        cell.strip_prefix(SIGNATURE).map(serde_json::from_str)
    }

    pub fn is_in(text: &str) -> bool {
        text.contains(SIGNATURE)
    }

    pub fn is_asked(&self, row: usize, column: usize) -> bool {
        self.rows[row].1.as_bytes().get(column) == Some(&b'x')
    }
}

impl BlankTable {
    /// The header, and then each row with its name and its examples.
    pub fn lines(&self) -> Vec<Vec<Datum>> {
        let typed = |text: &String| text.parse::<u64>().map_or_else(|_| text.as_str().into(), Datum::from);
        let Assignment { corner, columns, moves, rows, .. } = &self.assignment;
        let header = [corner].into_iter().chain(columns.iter().map(|column| &column.heading)).chain(moves).map(typed);
        let row = |((name, _), examples): (&(String, String), &Vec<Datum>)| {
            [typed(name)]
                .into_iter()
                .chain(examples.iter().cloned())
                .chain(moves.iter().map(|_| Datum::Empty))
                .collect()
        };
        [header.collect()].into_iter().chain(rows.iter().zip(&self.examples).map(row)).collect()
    }
}
