//! `summary`: the period and the lost starts of a sweep, as formulas in m where some fit.

use num_integer::Integer;

use super::builder::{Builder, Visit};
use super::linear::{self, Linear};
use super::{Request, advice, block};
use crate::content::{Align, Arrangement, Cell, Datum, Group, Layout, Note, Record, Text, number_list, say};
use crate::error::Result;
use crate::game::{Game, Heaps, Parity, Shape, join, parameters};
use crate::solve::{Cycle, Outcome, Periodicity, Solver};

/// More formulas than this in one cell would help no reader.
const MOST_FITTED: u64 = 1_000;

pub struct Summary<'a>(&'a Request);

pub struct Row {
    periodicity: Periodicity,
    starts: Option<Starts>,
}

/// Which start positions are lost, in the periodic part.
struct Starts {
    period: u64,
    /// One bit for each residue, since a sweep may have thousands of long periods.
    is_lost: Vec<u64>,
    lost_count: u64,
    valid_residues: u64,
    /// The first heap from which the residues decide every start.
    from: u64,
}

impl Starts {
    fn lost_residues(&self) -> impl Iterator<Item = u64> {
        (0..self.period).filter(|residue| self.is_lost[(residue / 64) as usize] >> (residue % 64) & 1 == 1)
    }
}

/// Formulas that hold for each game of a class.
struct Fit {
    period: Linear,
    lost_residues: Vec<Linear>,
}

impl<'a> Summary<'a> {
    pub fn new(request: &'a Request) -> Result<Self> {
        request.require(|game| game.dimension() == 1, "a position of one heap")?;
        Ok(Self(request))
    }

    fn is_parity(&self) -> bool {
        self.0.games.iter().any(|game| game.shape() == Shape::Parity)
    }

    /// One line of formulas for all m, or else one for odd and one for even m.
    fn fitted_lines(&self, rows: &[&Row]) -> Option<Vec<Vec<Cell>>> {
        let parameters = parameters(&self.0.games)?;
        let line = |class: Option<Parity>| {
            let members =
                parameters.iter().zip(rows).filter(|(m, _)| class.is_none_or(|class| Parity::of(**m) == class));
            let members: Vec<(u64, &Row)> = members.map(|(&m, &row)| (m, row)).collect();
            let (fit, values) = (fit(&members)?, members.iter().map(|(m, _)| *m).collect::<Vec<_>>());
            let name = match linear::class(&values) {
                Some(class) => say!(self.0.lang, &format!("summary.{class}")),
                None => number_list(self.0.lang, "word.and", &values, usize::MAX),
            };
            let starts = fit.lost_residues.iter().map(|residue| match *residue == Linear::default() {
                true => Text::math(format!("{}k", fit.period.bracketed())),
                false => Text::math(format!("{}k + {}", fit.period.bracketed(), residue.bracketed())),
            });
            let chances = self.chances(fit.lost_residues.len() as i64, fit.period);
            Some(
                [name, Text::math(fit.period.to_string()), Text::join(starts, ", ")]
                    .into_iter()
                    .chain(chances)
                    .map(Cell::from)
                    .collect(),
            )
        };
        line(None).map(|all| vec![all]).or_else(|| Some(vec![line(Some(Parity::Odd))?, line(Some(Parity::Even))?]))
    }

    /// The share of `lost` residues among the valid ones and, in a parity game, among all.
    fn chances(&self, lost: i64, period: Linear) -> Vec<Text> {
        let fraction = |numerator: i64| {
            let divisor = numerator.gcd(&period.per_m).gcd(&period.constant);
            let denominator = Linear { per_m: period.per_m / divisor, per_i: 0, constant: period.constant / divisor };
            match denominator.bracketed().as_str() {
                _ if numerator == 0 => Text::math("0"),
                "1" => Text::math((numerator / divisor).to_string()),
                denominator => Text::math(format!("{}/{denominator}", numerator / divisor)),
            }
        };
        if self.is_parity() { vec![fraction(2 * lost), fraction(lost)] } else { vec![fraction(lost)] }
    }

    fn game_line(&self, game: &Game, row: &Row, width: usize) -> Vec<Cell> {
        let lang = self.0.lang;
        let mut texts = vec![Text::code(game)];
        if let Some(starts) = &row.starts {
            let lost = advice::abridged(
                starts.lost_residues().map(|residue| block::progression(starts.period, residue)),
                ", ",
            );
            let lost = if lost.is_empty() { "–".into() } else { lost };
            let lost = if starts.from == 0 { lost } else { say!(lang, "summary.from", lost = lost, n = starts.from) };
            texts.extend([starts.period.into(), lost]);
            let mut chances =
                self.chances(starts.lost_count as i64, Linear { constant: starts.period as i64, ..Linear::default() });
            if self.is_parity() && game.shape() != Shape::Parity {
                chances[0] = chances[1].clone();
            }
            texts.extend(chances);
        }
        texts.resize(width - 1, "–".into());
        texts.push(super::periods::status(lang, row.periodicity, true));
        texts.into_iter().map(Cell::from).collect()
    }
}

fn fit(members: &[(u64, &Row)]) -> Option<Fit> {
    let mut points: Vec<(u64, &Starts)> = members
        .iter()
        .map(|(m, row)| {
            row.starts
                .as_ref()
                .filter(|starts| row.periodicity.is_proved() && starts.from == 0)
                .map(|starts| (*m, starts))
        })
        .collect::<Option<_>>()?;
    points.sort_by_key(|(m, _)| *m);
    points.dedup_by_key(|(m, _)| *m);
    let count = points.first()?.1.lost_count;
    if count > MOST_FITTED || points.iter().any(|(_, starts)| starts.lost_count != count) {
        return None;
    }
    let through = |values: Vec<u64>| Linear::fit(&points.iter().map(|(m, _)| *m).zip(values).collect::<Vec<_>>());
    let mut residues: Vec<_> = points.iter().map(|(_, starts)| starts.lost_residues()).collect();
    let lost_residues =
        (0..count).map(|_| through(residues.iter_mut().filter_map(Iterator::next).collect())).collect::<Option<_>>()?;
    Some(Fit { period: through(points.iter().map(|(_, starts)| starts.period).collect())?, lost_residues })
}

fn starts(solver: &mut Solver, cycle: Cycle) -> Result<Starts> {
    let game = solver.game.clone();
    let mut outcome = |heap: u64| {
        solver.budget.grant_row();
        game.starts(Heaps { first: heap, last: heap }, 1).next().map(|start| solver.outcome(&start)).transpose()
    };
    let mut starts = Starts {
        period: cycle.period,
        is_lost: vec![0; cycle.period.div_ceil(64) as usize],
        lost_count: 0,
        valid_residues: 0,
        from: 0,
    };
    for residue in 0..cycle.period {
        let periodic = outcome(cycle.first_with(residue))?;
        starts.valid_residues += u64::from(periodic.is_some());
        let is_lost = u64::from(periodic == Some(Outcome::Loss));
        starts.is_lost[(residue / 64) as usize] |= is_lost << (residue % 64);
        starts.lost_count += is_lost;
        for heap in (residue..cycle.preperiod).step_by(cycle.period as usize) {
            if outcome(heap)? != periodic {
                starts.from = starts.from.max(heap + 1);
            }
        }
    }
    Ok(starts)
}

impl Builder for Summary<'_> {
    type Row = Row;

    fn columns(&self) -> Vec<&'static str> {
        vec!["period", "losing_residues", "chance", "chance_all_residues", "from_n", "status", "checked_to"]
    }

    fn solve(&self, solver: &mut Solver, visit: &mut Visit<'_, Row>) -> Result<()> {
        let periodicity = solver.periods(self.0.limit)?.outcomes;
        visit(Row { periodicity, starts: periodicity.cycle().map(|cycle| starts(solver, cycle)).transpose()? })
    }

    /// A row counts once more for each 512 bytes that it holds.
    fn weight(&self, row: &Row) -> u64 {
        1 + row.starts.as_ref().map_or(0, |starts| starts.is_lost.len() as u64 / 64)
    }

    fn records(&self, row: &Row) -> Vec<Record> {
        let mut cells = row.starts.as_ref().map_or(vec![Datum::Empty; 5], |starts| {
            let share = |among: u64| Datum::Decimal(starts.lost_count as f64 / among.max(1) as f64);
            let residues = join(starts.lost_residues(), "|").into();
            vec![starts.period.into(), residues, share(starts.valid_residues), share(starts.period), starts.from.into()]
        });
        cells.extend([row.periodicity.status().into(), row.periodicity.checked_to().into()]);
        vec![Record { cells, is_lost: false }]
    }

    fn layout(&self, rows: &[Vec<Row>]) -> Result<Layout> {
        let (request, lang) = (self.0, self.0.lang);
        let rows: Vec<&Row> = rows.iter().flatten().collect();
        let fitted = self.fitted_lines(&rows);
        let first = if fitted.is_some() { Text::math("m").into() } else { request.heading("table.game") };
        let chances: &[&str] =
            if self.is_parity() { &["summary.odd_draw", "summary.any_draw"] } else { &["summary.chance"] };
        let keys =
            ["summary.period", "summary.lost"].iter().chain(chances).chain(fitted.is_none().then_some(&"table.status"));
        let header: Vec<Cell> = [first].into_iter().chain(keys.map(|key| request.heading(key))).collect();
        let aligns = (0..header.len()).map(|column| if column < 3 { Align::Left } else { Align::Center }).collect();
        let groups = [
            (Text::default(), 3),
            (say!(lang, "summary.chance"), 2),
            (Text::default(), header.len().saturating_sub(5)),
        ];
        let groups = groups
            .into_iter()
            .filter(|(_, span)| self.is_parity() && *span > 0)
            .map(|(title, span)| Group { title, span });

        let mut notes = vec![say!(lang, if self.is_parity() { "summary.parity_note" } else { "summary.note" })];
        match (&fitted, parameters(&request.games)) {
            (Some(_), Some(values)) => {
                notes.push(say!(lang, "summary.fitted", values = number_list(lang, "word.and", &values, usize::MAX)))
            }
            _ if rows.len() > 1 => notes.push(say!(lang, "summary.no_fit")),
            _ => {}
        }
        let lines = fitted.unwrap_or_else(|| {
            request.games.iter().zip(&rows).map(|(game, row)| self.game_line(game, row, header.len())).collect()
        });
        let arrangement = Arrangement::List { groups: groups.collect(), header, aligns, sections: vec![lines] };
        Ok(Layout { arrangement, notes: notes.into_iter().map(Note::general).collect() })
    }

    fn subject(&self) -> Text {
        say!(self.0.lang, "subject.summary")
    }
}
