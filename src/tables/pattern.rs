//! A block for any m, written once as data. The printed table and the check both read it.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::linear::Linear;
use crate::error::{Error, Result};
use crate::game::Parity;
use crate::game::expr::{Parser, Variable};
use crate::template::SourceText;

const BUNDLED: [(&str, &str); 2] = [
    ("odd-wins-odd-m.toml", include_str!("../../templates/patterns/odd-wins-odd-m.toml")),
    ("odd-wins-even-m.toml", include_str!("../../templates/patterns/odd-wins-even-m.toml")),
];

#[derive(Clone, Debug)]
pub struct Pattern {
    pub source: SourceText,
    /// Below this m the first and the last row of a run would be out of order.
    pub least_m: u64,
    pub period: Linear,
    pub parts: Vec<Part>,
}

/// Rows that stand once, or once for each i of a run.
#[derive(Clone, Debug)]
pub struct Part {
    pub run: Option<Run>,
    pub rows: Vec<PatternRow>,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub from: Linear,
    pub to: Linear,
    pub step: u8,
}

#[derive(Clone, Debug)]
pub struct PatternRow {
    pub residue: Linear,
    /// The winning takes for each holding, or for the one case of other games. None means a loss.
    pub cases: Vec<(Option<Parity>, Vec<Linear>)>,
    pub span: Range<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPattern {
    least_m: u64,
    period: Spanned<String>,
    part: Vec<RawPart>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPart {
    i: Option<RawRun>,
    rows: Vec<Spanned<RawRow>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawRun {
    from: Spanned<String>,
    to: Spanned<String>,
    step: std::num::NonZeroU8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawRow {
    j: Spanned<String>,
    even: Option<Vec<Spanned<String>>>,
    odd: Option<Vec<Spanned<String>>>,
    takes: Option<Vec<Spanned<String>>>,
}

impl Pattern {
    /// The pattern of `odd:M` for every M of this parity.
    pub fn bundled(m: Parity) -> Result<Self> {
        let (name, text) = BUNDLED[usize::from(m == Parity::Even)];
        Self::parse(SourceText { name: name.into(), text: text.into() })
    }

    pub fn parse(source: SourceText) -> Result<Self> {
        let raw: RawPattern = toml::from_str(&source.text).map_err(|fault| {
            let error = Error::new(fault.message()).hint("docs/tables.md shows how a pattern is written");
            source.blame(error, fault.span().unwrap_or_default())
        })?;
        let form = |text: &Spanned<String>, names: &[&str]| {
            linear(text.get_ref(), names).map_err(|error| source.blame(error, text.span()))
        };
        let mut parts = Vec::new();
        for part in &raw.part {
            let run = part.i.as_ref().map(|run| -> Result<Run> {
                Ok(Run { from: form(&run.from, &["m"])?, to: form(&run.to, &["m"])?, step: run.step.get() })
            });
            let names: &[&str] = if run.is_some() { &["m", "i"] } else { &["m"] };
            let mut rows = Vec::new();
            for spanned in &part.rows {
                let row = spanned.get_ref();
                let mut cases = Vec::new();
                for (holds, takes) in
                    [(Some(Parity::Even), &row.even), (Some(Parity::Odd), &row.odd), (None, &row.takes)]
                {
                    if let Some(takes) = takes {
                        cases.push((holds, takes.iter().map(|take| form(take, names)).collect::<Result<_>>()?));
                    }
                }
                rows.push(PatternRow { residue: form(&row.j, names)?, cases, span: spanned.span() });
            }
            parts.push(Part { run: run.transpose()?, rows });
        }
        Ok(Self { least_m: raw.least_m, period: form(&raw.period, &["m"])?, parts, source })
    }

    /// Each row for this m with its value of i, and its place among all the rows of the pattern.
    pub fn instances(&self, m: u64) -> impl Iterator<Item = (usize, &PatternRow, i64)> {
        let mut next_place = 0;
        self.parts.iter().flat_map(move |part| {
            let first_place = next_place;
            next_place += part.rows.len();
            let indices = match part.run {
                Some(run) => (run.from.at(m, 0)..=run.to.at(m, 0)).step_by(run.step.into()),
                None => (0..=0).step_by(1),
            };
            indices
                .flat_map(move |i| part.rows.iter().enumerate().map(move |(place, row)| (first_place + place, row, i)))
        })
    }
}

/// Reads the factors off three values, and checks them on others.
fn linear(text: &str, names: &[&str]) -> Result<Linear> {
    let mut parser = Parser::new(text, 0, names.iter().map(|name| Variable::number(name)).collect())?;
    let term = parser.term()?;
    parser.finish()?;
    let value = |m: i64, i: i64| term.value(&[m, i]).ok()?.as_whole().filter(|value| value.unsigned_abs() < 1_000_000);
    let read = || {
        let constant = value(0, 0)?;
        let form = Linear { per_m: value(1, 0)? - constant, per_i: value(0, 1)? - constant, constant };
        [(2, 3), (7, 5), (30, 11)].iter().all(|&(m, i)| value(m, i) == Some(form.at(m as u64, i))).then_some(form)
    };
    read().ok_or_else(|| Error::new(format!("`{text}` is not linear")).hint("write a sum such as `2*m + i - 1`"))
}
