//! A table as data: one header row, and one typed fact in each cell.

use super::{BlankTable, Variant, say};
use crate::lang::Lang;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// The column does not apply.
    Empty,
    Integer(i64),
    Decimal(f64),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub cells: Vec<Datum>,
    /// Whether the row is about a lost position.
    pub is_lost: bool,
    /// Whether its answers are left for the reader to fill in.
    pub is_blank: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    pub columns: Vec<String>,
    pub records: Vec<Record>,
    /// The columns that say nothing about these games, and that a spreadsheet does without.
    pub idle: Vec<String>,
    /// Cells that a CSV file has to the right of its headings.
    pub margin: Vec<String>,
    /// What a workbook has in place of the records, where pupils are to fill them in.
    pub blank: Option<Box<BlankTable>>,
}

impl From<u64> for Datum {
    fn from(number: u64) -> Self {
        i64::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Integer)
    }
}

impl From<i64> for Datum {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<String> for Datum {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }
}

impl From<&str> for Datum {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: Into<Datum>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl Datum {
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Empty => serde_json::Value::Null,
            Self::Integer(number) => (*number).into(),
            Self::Decimal(number) => (*number).into(),
            Self::Text(text) => text.as_str().into(),
        }
    }
}

impl Record {
    /// How many rows this counts for in a document: one, and one more for each 200 bytes of text.
    pub fn size(&self) -> u64 {
        let bytes = self.cells.iter().map(|cell| if let Datum::Text(text) = cell { text.len() as u64 } else { 0 });
        1 + bytes.sum::<u64>() / 200
    }

    /// An object with a field for each column.
    pub fn to_json(&self, columns: &[String]) -> serde_json::Value {
        columns.iter().cloned().zip(self.cells.iter().map(Datum::to_json)).collect()
    }
}

/// The columns that nimpress names itself, and so can translate.
pub const OWN_COLUMNS: [&str; 22] = [
    "game",
    "heap",
    "holds",
    "mover",
    "grundy",
    "outcome",
    "winning_moves",
    "moves_to",
    "binary",
    "period",
    "residue",
    "from_n",
    "status",
    "checked_to",
    "losing_residues",
    "chance",
    "chance_all_residues",
    "preperiod",
    "outcome_status",
    "outcome_preperiod",
    "outcome_period",
    "max_grundy",
];

/// The heading of a column for readers of `lang`. A column that an author has named keeps its name.
pub fn translated_column(name: &str, lang: Lang) -> String {
    match OWN_COLUMNS.into_iter().find(|own| *own == name) {
        Some(column) => say!(lang, "column-heading", column = Variant(column)).plain(),
        None => name.to_owned(),
    }
}

impl Record {
    /// With the words of `lang` in those of `columns` that hold one of a few words.
    pub fn translated(&self, columns: &[String], lang: Lang) -> Self {
        let cell = |(datum, column): (&Datum, &String)| {
            let Datum::Text(word) = datum else { return datum.clone() };
            let among = |known: &[&'static str]| known.iter().copied().find(|own| own == word).map(Variant);
            let translated = match column.as_str() {
                "outcome" => among(&["win", "loss"]).map(|outcome| say!(lang, "word-outcome", outcome = outcome)),
                "holds" => among(&["even", "odd"]).map(|parity| say!(lang, "figure-holding", parity = parity)),
                "status" | "outcome_status" => {
                    among(&["proved", "observed", "none"]).map(|status| say!(lang, "status-word", status = status))
                }
                _ => None,
            };
            translated.map_or_else(|| datum.clone(), |text| text.plain().into())
        };
        Self { cells: self.cells.iter().zip(columns).map(cell).collect(), ..*self }
    }
}

impl Data {
    /// The cells of `table`, which a workbook shows as it is.
    pub fn of_blank(table: BlankTable) -> Self {
        let mut lines = table.lines().into_iter();
        let heading = |datum: Datum| if let Datum::Text(text) = datum { text } else { datum.to_json().to_string() };
        let columns = lines.next().unwrap_or_default().into_iter().map(heading).collect();
        let record = |cells: Vec<Datum>| Record { is_blank: cells.contains(&Datum::Empty), cells, is_lost: false };
        let margin = vec![String::new(), table.assignment.record(), table.name_label.clone()];
        Self { columns, records: lines.map(record).collect(), idle: Vec::new(), margin, blank: Some(table.into()) }
    }

    /// For readers of `lang`.
    pub fn translated(&self, lang: Lang) -> Self {
        let headings = |names: &[String]| names.iter().map(|name| translated_column(name, lang)).collect();
        Self {
            columns: headings(&self.columns),
            records: self.records.iter().map(|record| record.translated(&self.columns, lang)).collect(),
            idle: headings(&self.idle),
            margin: self.margin.clone(),
            blank: self.blank.clone(),
        }
    }

    /// The columns of a spreadsheet.
    pub fn busy_columns(&self) -> Vec<String> {
        self.columns.iter().filter(|name| !self.idle.contains(name)).chain(&self.margin).cloned().collect()
    }

    /// `record` with only these.
    pub fn busy_part(&self, mut record: Record) -> Record {
        let mut names = self.columns.iter();
        record.cells.retain(|_| names.next().is_none_or(|name| !self.idle.contains(name)));
        record.cells.extend(self.margin.iter().map(|_| Datum::Empty));
        record
    }

    pub fn busy_records(&self) -> impl Iterator<Item = Record> {
        self.records.iter().map(|record| self.busy_part(record.clone()))
    }
}
