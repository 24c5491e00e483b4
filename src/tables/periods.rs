//! `periods`: for each game, its periods and how they are known.

use super::Request;
use super::builder::{Builder, Visit};
use crate::content::{Align, Arrangement, Datum, Group, Layout, Note, Record, TableCell, Text, Variant, say};
use crate::error::Result;
use crate::lang::Lang;
use crate::solve::{Periodicity, Periods, Solver};

pub struct PeriodRows<'a>(pub &'a Request);

/// "proved", "observed" or "none found"; `with_range` adds how far an unproved one was checked.
pub fn status(lang: Lang, periodicity: Periodicity, with_range: bool) -> Text {
    let word = say!(lang, "status-word", status = Variant(periodicity.status()));
    match with_range && !periodicity.is_proved() {
        true => say!(lang, "status-up-to", status = word, last = periodicity.checked_to()),
        false => word,
    }
}

impl Builder for PeriodRows<'_> {
    type Row = Periods;

    fn columns(&self) -> Vec<&'static str> {
        vec![
            "status",
            "preperiod",
            "period",
            "outcome_status",
            "outcome_preperiod",
            "outcome_period",
            "checked_to",
            "max_grundy",
        ]
    }

    fn solve(&self, solver: &mut Solver, visit: &mut Visit<'_, Periods>) -> Result<()> {
        visit(solver.periods(self.0.limit)?)
    }

    fn records(&self, periods: &Periods) -> Vec<Record> {
        let three = |found: Periodicity| -> [Datum; 3] {
            [
                found.status().into(),
                found.cycle().map(|cycle| cycle.preperiod).into(),
                found.cycle().map(|cycle| cycle.period).into(),
            ]
        };
        let mut cells = [three(periods.main()), three(periods.outcomes)].concat();
        cells.extend([periods.main().checked_to().into(), periods.max_rank.map(|rank| rank.0).into()]);
        vec![Record { cells, is_lost: false, is_blank: false }]
    }

    fn layout(&self, rows: &[Vec<Periods>]) -> Result<Layout> {
        let request = self.0;
        let lang = self.0.lang;
        let number = |value: Option<u64>| value.map_or("–".into(), TableCell::from);
        let three = |found: Option<Periodicity>| {
            let cycle = found.and_then(Periodicity::cycle);
            let status = found.map_or("–".into(), |found| status(lang, found, false).into());
            [status, number(cycle.map(|cycle| cycle.period)), number(cycle.map(|cycle| cycle.preperiod))]
        };
        let lines = request.games.iter().zip(rows.iter().flatten()).map(|(game, periods)| {
            let largest = [number(periods.max_rank.map(|rank| rank.0))];
            let parts: [&[TableCell]; 5] = [
                &[Text::code(game).into()],
                &three(periods.ranks),
                &largest,
                &three(Some(periods.outcomes)),
                &[periods.main().checked_to().into()],
            ];
            parts.concat()
        });
        let cycle = ["table-status", "table-period", "table-preperiod"];
        let keys = [&["table-game"][..], &cycle, &["table-largest"], &cycle, &["table-checked-to"]].concat();
        let group = |title: Text, span: usize| Group { title, span };
        let arrangement = Arrangement::List {
            groups: vec![
                group(Text::default(), 1),
                group(say!(lang, "table-ranks"), 4),
                group(say!(lang, "table-outcomes"), 3),
                group(Text::default(), 1),
            ],
            aligns: keys
                .iter()
                .map(|key| if matches!(*key, "table-game" | "table-status") { Align::Left } else { Align::Right })
                .collect(),
            header: keys.iter().map(|key| request.heading(key)).collect(),
            sections: vec![lines.collect()],
        };
        let is_open = |periods: &Periods| !periods.main().is_proved();
        let notes = rows.iter().flatten().any(is_open).then(|| Note::general(say!(lang, "note-unproved")));
        Ok(Layout { arrangement, notes: notes.into_iter().collect() })
    }

    fn subject(&self) -> Text {
        say!(self.0.lang, "subject-periods")
    }
}
