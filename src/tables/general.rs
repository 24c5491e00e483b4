//! `general`: the block for any m, from a pattern that is checked against every game of a sweep.

use std::collections::BTreeMap;

use super::advice::{AdviceColumns, Entry};
use super::builder::{Builder, Visit};
use super::exceptions::{Departure, annotate};
use super::linear::{self, Linear};
use super::pattern::{Part, Pattern, PatternRow};
use super::{Request, block};
use crate::content::{Align, Arrangement, Cell, Layout, Note, Record, Text, number_list, say};
use crate::error::{Error, Result};
use crate::game::{Game, Parity, join};
use crate::solve::{Block, Outcome, Solver};

pub struct General<'a> {
    request: &'a Request,
    pattern: Pattern,
    /// The m of each game.
    parameters: Vec<u64>,
}

/// One game's block, which agrees with the pattern.
pub struct Instance {
    block: Block,
    /// For each row of the block, the place of its row in the pattern and its case there.
    places: Vec<(usize, usize)>,
}

/// A line of the printed table; `None` is an ellipsis.
type Line = Option<(Linear, u64, Vec<(Entry, Departure)>)>;

impl<'a> General<'a> {
    pub fn new(request: &'a Request) -> Result<Self> {
        request.require(|game| game.dimension() == 1, "a position of one heap")?;
        let sweeps = "sweep odd and even m apart: `odd:{3..39..2}` or `odd:{4..40..2}`";
        let parameters = crate::game::parameters(&request.games)
            .ok_or_else(|| Error::new("the games of a `general` table must differ in one number, m").hint(sweeps))?;
        let pattern = match &request.pattern {
            Some(source) => Pattern::parse(source.clone())?,
            None => {
                let is_odd_wins = |game: &Game| game.goal() == Some(Parity::Odd) && game.mover.is_none();
                request.require(is_odd_wins, "a pattern").map_err(|error| {
                    error.hint("patterns are bundled for `odd:M`; try the kind `summary` or `block`, or give your own as `pattern`")
                })?;
                if parameters.iter().any(|m| m % 2 != parameters[0] % 2) {
                    return Err(Error::new("odd and even m follow different patterns").hint(sweeps));
                }
                Pattern::bundled(Parity::of(parameters[0]))?
            }
        };
        if let Some(m) = parameters.iter().find(|&&m| m < pattern.least_m) {
            return Err(Error::new(format!(
                "the pattern begins at m = {}, but the sweep has m = {m}",
                pattern.least_m
            ))
            .hint("begin the sweep later, and show the smaller m with the kind `block`"));
        }
        Ok(Self { request, pattern, parameters })
    }

    /// Compares the pattern for this m with the solver's block, cell by cell.
    fn compare(&self, m: u64, block: Block) -> Result<Instance> {
        let wrong = |what: String| {
            Error::refuted(format!("the pattern is wrong for m = {m}: {what}")).hint("correct the pattern")
        };
        let period = self.pattern.period.at(m, 0);
        if !block.periodicity.is_proved() {
            return Err(Error::new("a `general` table needs a proved period").hint("use the kind `block`"));
        }
        if period != block.cycle.period as i64 {
            return Err(wrong(format!("the period is {}, not {period}", block.cycle.period)));
        }
        let mut places = Vec::new();
        for (place, row, i) in self.pattern.instances(m) {
            let residue = row.residue.at(m, i);
            let blame = |what: String| self.pattern.source.blame(wrong(what), row.span.clone());
            if row.cases.is_empty() {
                return Err(blame("this row names no takes".into()));
            }
            for (case, (holds, takes)) in row.cases.iter().enumerate() {
                let Some(solved) = block
                    .rows
                    .get(places.len())
                    .filter(|solved| (solved.residue as i64, solved.holds) == (residue, *holds))
                else {
                    return Err(blame(format!("the row j = {residue} is out of place, or lacks a case")));
                };
                let claimed: Vec<i64> = takes.iter().map(|take| take.at(m, i)).collect();
                let is_equal = claimed.iter().copied().eq(solved.advice.takes.iter().map(|&take| take as i64));
                if !is_equal || solved.advice.outcome != Outcome::win_if(!claimed.is_empty()) {
                    let holding = holds.map(|holds| format!(", holding an {holds} number")).unwrap_or_default();
                    let (truth, claimed) = (join(&solved.advice.takes, ", "), join(claimed, ", "));
                    return Err(blame(format!(
                        "at j = {residue}{holding}, the winning takes are [{truth}], not [{claimed}]"
                    )));
                }
                places.push((place, case));
            }
        }
        let overshoots = |part: &Part| {
            part.run.is_some_and(|run| {
                run.to.at(m, 0) < run.from.at(m, 0) || (run.to.at(m, 0) - run.from.at(m, 0)) % i64::from(run.step) != 0
            })
        };
        match block.rows.get(places.len()) {
            Some(missing) => Err(wrong(format!("it has no row for j = {}", missing.residue))),
            None if self.pattern.parts.iter().any(overshoots) => Err(wrong("a run does not end at its `to`".into())),
            None => Ok(Instance { block, places }),
        }
    }

    /// How each cell of the pattern departs for k = 0. All its instances must agree.
    fn departures(&self, instances: &[Vec<Instance>]) -> Result<BTreeMap<(usize, usize), Departure>> {
        let mut departures = BTreeMap::new();
        for instance in instances.iter().flatten() {
            for (row, place) in instance.block.rows.iter().zip(&instance.places) {
                let departure = Departure::of(row, self.request.lang);
                if matches!(departure, Departure::Other(_))
                    || *departures.entry(*place).or_insert_with(|| departure.clone()) != departure
                {
                    return Err(Error::new(format!(
                        "the first heaps depart from the pattern unevenly at j = {}",
                        row.residue
                    ))
                    .hint("no note could be true for every m; use the kind `block`"));
                }
            }
        }
        Ok(departures)
    }

    /// A run shows its first rows, its rows for any i, and its last rows.
    fn lines(&self, departures: &BTreeMap<(usize, usize), Departure>) -> Vec<Line> {
        let m = self.parameters[0];
        let (mut lines, mut first_place) = (Vec::new(), 0);
        for part in &self.pattern.parts {
            let sample_i = part.run.map_or(0, |run| run.from.at(m, 0));
            let indices = part.run.map_or(vec![None], |run| vec![Some(run.from), None, Some(run.to)]);
            for (count, index) in indices.into_iter().enumerate() {
                let form = |form: Linear| index.map_or(form, |index| form.with_index(index));
                let line = |(place, row): (usize, &PatternRow)| {
                    let entries = row.cases.iter().enumerate().map(|(case, (holds, takes))| {
                        let takes: Vec<Text> = takes.iter().map(|&take| symbol(form(take))).collect();
                        let entry = Entry {
                            holds: *holds,
                            outcome: Outcome::win_if(!takes.is_empty()),
                            takes,
                            mark: None,
                            is_strong: false,
                        };
                        (entry, departures.get(&(first_place + place, case)).cloned().unwrap_or(Departure::None))
                    });
                    Some((form(row.residue), row.residue.at(m, sample_i) as u64, entries.collect()))
                };
                lines.extend((count > 0).then_some(None));
                lines.extend(part.rows.iter().enumerate().map(line));
            }
            first_place += part.rows.len();
        }
        lines
    }

    fn run_notes(&self) -> Vec<Note> {
        let runs = self.pattern.parts.iter().filter_map(|part| part.run);
        let mut notes: Vec<Note> = runs
            .map(|run| {
                let second = Linear { constant: run.from.constant + i64::from(run.step), ..run.from };
                let (first, second, last) = (run.from.to_string(), second.to_string(), run.to.to_string());
                Note::general(say!(self.request.lang, "note.run", first = first, second = second, last = last))
            })
            .collect();
        notes.dedup();
        notes
    }
}

/// A sum is bracketed, or its minus would run into the dash after it.
fn symbol(form: Linear) -> Text {
    if form.per_m == 0 && form.per_i == 0 { form.to_string().into() } else { Text::math(form.bracketed()) }
}

impl Builder for General<'_> {
    type Row = Instance;

    fn columns(&self) -> Vec<&'static str> {
        block::COLUMNS.into()
    }

    fn solve(&self, solver: &mut Solver, visit: &mut Visit<'_, Instance>) -> Result<()> {
        let place = self.request.games.iter().position(|game| *game == solver.game).unwrap_or(0);
        visit(self.compare(self.parameters[place], solver.block(None)?)?)
    }

    fn weight(&self, instance: &Instance) -> u64 {
        instance.block.rows.len() as u64
    }

    fn records(&self, instance: &Instance) -> Vec<Record> {
        block::records(self.request, &instance.block)
    }

    fn layout(&self, instances: &[Vec<Instance>]) -> Result<Layout> {
        let (lang, columns) = (self.request.lang, AdviceColumns::new(self.request));
        let mut lines = self.lines(&self.departures(instances)?);
        let entries = lines.iter_mut().flatten().flat_map(|(_, _, entries)| entries);
        let mut notes = annotate(lang, entries.map(|(entry, departure)| (entry, departure.clone())).collect());
        notes.push(Note::general(say!(lang, "note.general", period = self.pattern.period.bracketed())));
        notes.extend(self.run_notes().into_iter().chain(columns.legend()));

        let (header, aligns): (Vec<Cell>, _) =
            [(Text::math("j").into(), Align::Left)].into_iter().chain(columns.header()).unzip();
        let rows = lines.into_iter().map(|line| match line {
            Some((residue, sample, entries)) => {
                let entries: Vec<Entry> = entries.into_iter().map(|(entry, _)| entry).collect();
                [Text::math(residue.to_string()).into()].into_iter().chain(columns.cells(sample, &entries)).collect()
            }
            None => vec![Text::math(r"\vdots").into(); header.len()],
        });
        let sections = vec![rows.collect()];
        Ok(Layout { arrangement: Arrangement::List { groups: Vec::new(), header, aligns, sections }, notes })
    }

    fn subject(&self) -> Text {
        say!(self.request.lang, &format!("subject.general_{}", linear::class(&self.parameters).unwrap_or("some")))
    }

    fn scope(&self) -> Text {
        say!(
            self.request.lang,
            "table.checked_for",
            values = number_list(self.request.lang, "word.and", &self.parameters, usize::MAX)
        )
    }
}
