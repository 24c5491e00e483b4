//! `general`: the block for any m. Its pattern is found or given, compared with the solver, and proved where it can be.

use std::sync::OnceLock;

use super::advice::{AdviceColumns, Entry};
use super::builder::{Builder, Visit};
use super::classes::{Members, PatternClass};
use super::confirm::are_proved;
use super::exceptions::{Departure, annotate};
use super::fit::Detail;
use super::linear::{self, Linear};
use super::pattern::{Pattern, PatternRow, Run};
use super::{Request, block};
use crate::content::{Align, Arrangement, Layout, Note, Record, TableCell, Text, Variant, number_list, say};
use crate::error::{Error, Result};
use crate::game::{Family, Game};
use crate::lang::{Lang, message};
use crate::limits::Limits;
use crate::memo::Memo;
use crate::prove::family::Class;
use crate::solve::{Block, Solver};

pub struct General<'a> {
    request: &'a Request,
    family: Option<Family>,
    given: Option<Pattern>,
    /// The m of each game.
    parameters: Vec<u64>,
    /// Worked out when the table is, with whether all are proved.
    classes: OnceLock<Result<(Vec<PatternClass>, bool)>>,
}

/// A line of the printed table; `None` is an ellipsis.
type Line = Option<(Text, u64, Vec<(Entry, Departure)>)>;

/// The first two values of the index, and the last.
fn indices(key: &str, run: Run, lang: Lang) -> Text {
    let [first, second, last] =
        [run.from, run.from.plus(run.step.into(), Linear::ONE), run.to].map(|form| form.to_string());
    say!(lang, key, first = first, second = second, last = last)
}

impl<'a> General<'a> {
    pub fn new(request: &'a Request) -> Result<Self> {
        request.require(|game| game.dimension() == 1, message!("part-table-needs-one-heap"))?;
        let parameters = request.parameters().ok_or_else(|| {
            Error::new(message!("error-general-needs-one-letter")).hint(message!("fix-sweep-or-family"))
        })?;
        let given = request.pattern.clone().map(Pattern::parse).transpose()?;
        if let Some((m, least)) = given
            .iter()
            .find_map(|pattern| parameters.iter().find(|&&m| m < pattern.least_m).zip(Some(pattern.least_m)))
        {
            return Err(Error::new(message!("error-sweep-before-pattern", least = least, member = m))
                .hint(message!("fix-begin-sweep-later")));
        }
        Ok(Self { request, family: request.family(), given, parameters, classes: OnceLock::new() })
    }

    /// The classes, and whether all are proved. No language plays a part in that.
    fn work_out(&self, limits: Limits) -> Result<(Vec<PatternClass>, bool)> {
        type Key = (Limits, Option<Family>, Vec<Game>);
        static FITTED: Memo<Key, Result<(Vec<PatternClass>, bool)>> = Memo::new(16);
        if self.given.is_some() {
            return self.fit_and_prove(limits);
        }
        FITTED.get((limits, self.family.clone(), self.request.games.clone()), || self.fit_and_prove(limits))
    }

    fn fit_and_prove(&self, limits: Limits) -> Result<(Vec<PatternClass>, bool)> {
        let given = self.parameters.iter().copied().zip(&self.request.games).collect();
        let mut members = Members::new(self.family.as_ref(), given, Detail::Takes, limits);
        let classes = match &self.given {
            Some(pattern) => {
                let least = self.parameters.iter().copied().min().unwrap_or(0);
                vec![members.class(Class { least, modulus: 1, residues: vec![0] }, pattern.clone())?]
            }
            None => members.classes()?,
        };
        let is_proved = are_proved(self.family.as_ref(), &classes, Detail::Takes, limits);
        Ok((classes, is_proved))
    }

    fn classes(&self) -> (&[PatternClass], bool) {
        self.classes
            .get()
            .and_then(|found| found.as_ref().ok())
            .map_or((&[], false), |(classes, is_proved)| (classes, *is_proved))
    }
}

/// A run shows its first rows, its rows for any i, and its last rows. Unless a note does so, it `names_indices`.
fn lines(PatternClass { class, pattern, departures }: &PatternClass, names_indices: bool, lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut first_place = 0;
    let m = class.least;
    for part in &pattern.parts {
        let sample_i = part.run.map_or(0, |run| run.from.at(m, 0));
        let shown = part.run.map_or(vec![None], |run| vec![Some(run.from), None, Some(run.to)]);
        for (count, index) in shown.into_iter().enumerate() {
            let form = |form: Linear| index.map_or(form, |index| form.with_index(index));
            let takes = |run: &[Linear; 2]| match run.map(form) {
                [low, high] if low == high => symbol(low),
                [low, high] => say!(lang, "word-from-to", low = symbol(low), high = symbol(high)),
            };
            let line = |(place, row): (usize, &PatternRow)| {
                let entries = row.cases.iter().enumerate().map(|(number, case)| {
                    let entry = Entry {
                        holds: case.holds,
                        outcome: case.outcome,
                        takes: case.takes.iter().map(takes).collect(),
                        mark: None,
                        is_strong: false,
                    };
                    (
                        entry,
                        departures
                            .as_ref()
                            .and_then(|all| all.get(&(first_place + place, number)))
                            .cloned()
                            .unwrap_or(Departure::None),
                    )
                });
                let range = part
                    .run
                    .filter(|_| names_indices && count == 1 && place == 0)
                    .map(|run| indices("note-indices", run, lang));
                Some((
                    Text::join([Text::math(form(row.residue).to_string())].into_iter().chain(range), " "),
                    row.residue.at(m, sample_i) as u64,
                    entries.collect(),
                ))
            };
            lines.extend((count > 0).then_some(None));
            lines.extend(part.rows.iter().enumerate().map(line));
        }
        first_place += part.rows.len();
    }
    lines
}

/// A sum is bracketed, or its minus would run into the dash after it.
fn symbol(form: Linear) -> Text {
    if form.per_m == 0 && form.per_i == 0 { form.to_string().into() } else { Text::math(form.bracketed()) }
}

impl Builder for General<'_> {
    type Row = Block;

    fn columns(&self) -> Vec<&'static str> {
        block::COLUMNS.into()
    }

    fn solve(&self, solver: &mut Solver, visit: &mut Visit<'_, Block>) -> Result<()> {
        visit(solver.block(None)?)
    }

    fn prepare(&self, limits: Limits) -> Result<()> {
        self.classes.get_or_init(|| self.work_out(limits)).as_ref().map(drop).map_err(Error::clone)
    }

    fn weight(&self, block: &Block) -> u64 {
        block.rows.len() as u64
    }

    fn records(&self, block: &Block) -> Vec<Record> {
        block::records(self.request, block)
    }

    fn layout(&self, _: &[Vec<Block>]) -> Result<Layout> {
        let lang = self.request.lang;
        let columns = AdviceColumns::new(self.request);
        let (classes, _) = self.classes();
        let all_runs = classes.iter().flat_map(|class| &class.pattern.parts).filter_map(|part| part.run);
        let mut runs: Vec<Text> = all_runs.map(|run| indices("note-run", run, lang)).collect();
        runs.dedup();
        let mut sections: Vec<Vec<Line>> = classes.iter().map(|class| lines(class, runs.len() > 1, lang)).collect();
        let entries = sections.iter_mut().flatten().flatten().flat_map(|(_, _, entries)| entries);
        let mut notes = annotate(lang, entries.map(|(entry, departure)| (entry, departure.clone())).collect());
        let mut general = vec![match classes {
            [only] => say!(lang, "note-general", period = only.pattern.period.bracketed()),
            _ => say!(lang, "note-general", period = "p"),
        }];
        general.extend(classes.iter().any(|class| class.departures.is_none()).then(|| say!(lang, "note-large-takes")));
        general.extend(runs.pop().filter(|_| runs.is_empty()));
        notes.extend(general.into_iter().chain(self.request.letter_note()).map(Note::general).chain(columns.legend()));

        let labels = if classes.len() > 1 { ["m", "p", "j"].as_slice() } else { &["j"] };
        let (header, aligns): (Vec<TableCell>, _) =
            labels.iter().map(|&name| (Text::math(name).into(), Align::Left)).chain(columns.header()).unzip();
        let section = |(class, lines): (&PatternClass, Vec<Line>)| {
            let names = [
                self.request.class_label(self.family.as_ref(), &class.class),
                Text::math(class.pattern.period.to_string()),
            ];
            let row = |(place, line): (usize, Line)| {
                let front = names
                    .iter()
                    .take(labels.len() - 1)
                    .map(|name| if place == 0 { name.clone() } else { Text::default() })
                    .map(TableCell::from);
                let rest: Vec<TableCell> = match line {
                    Some((residue, sample, entries)) => {
                        let entries: Vec<Entry> = entries.into_iter().map(|(entry, _)| entry).collect();
                        [residue.into()].into_iter().chain(columns.cells(sample, &entries)).collect()
                    }
                    None => vec![Text::math(r"\vdots").into(); header.len() + 1 - labels.len()],
                };
                front.chain(rest).collect()
            };
            lines.into_iter().enumerate().map(row).collect()
        };
        let sections = classes.iter().zip(sections).map(section).collect();
        Ok(Layout { arrangement: Arrangement::List { groups: Vec::new(), header, aligns, sections }, notes })
    }

    fn subject(&self) -> Text {
        say!(self.request.lang, "subject-general", class = Variant(linear::class(&self.parameters).unwrap_or("some")))
    }

    fn scope(&self) -> Text {
        let lang = self.request.lang;
        match self.classes() {
            ([only], true) => {
                say!(lang, "table-proved-for", class = self.request.class_label(self.family.as_ref(), &only.class))
            }
            (_, true) => say!(lang, "table-each-proved"),
            (_, false) => {
                say!(lang, "table-checked-for", values = number_list(lang, "word-and", &self.parameters, usize::MAX))
            }
        }
    }
}
