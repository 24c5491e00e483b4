//! The table that pupils fill in and hand back, for `check` to mark.

use std::sync::Arc;

use super::chart::{Case, Chart, Form};
use super::charting::{in_turns, is_position, solved};
use super::material::Material;
use super::table::{is_among, laid_out};
use super::{Lesson, Level, Stakes};
use crate::content::{AnswerColumn, Asked, Assignment, BlankTable, Data, Datum, Table, Text, say};
use crate::error::{Error, Result};
use crate::explain::{self, Voice};
use crate::game::{Game, HeapRange, Mover};
use crate::lang::message;
use crate::limits;
use crate::solve::{Outcome, Query, Solvers};
use crate::tables::{Kind, Request};

/// Which cells of a table the reader fills in.
#[derive(Clone, Copy)]
pub enum Blank {
    /// All but the first few. Without a kind, it is a table of who wins, at a size for one lesson.
    Usual,
    Rows(HeapRange),
}

impl Blank {
    /// `request` with these blanks, unless no kind of table has them, and the lesson's own is needed.
    pub fn applied(self, request: &Request) -> Option<Request> {
        let is_open = request.kind.is_none()
            && request.games.len() == 1
            && request.family.is_none()
            && request.position.is_none();
        let heaps = request.heaps.unwrap_or(HeapRange::DEFAULT);
        let blank = match self {
            Self::Rows(rows) => Some(rows).filter(|_| !is_open || request.games[0].dimension() <= 2),
            Self::Usual if is_open => None,
            Self::Usual if matches!(request.kind(), Kind::Block | Kind::Nimsum) => {
                Some(HeapRange { first: 0, last: limits::HEAP_SIZE })
            }
            Self::Usual => Some(HeapRange { first: heaps.first.saturating_add(2).min(heaps.last), ..heaps }),
        };
        blank.map(|blank| Request { blank: Some(blank), ..request.clone() })
    }

    /// The table of `request` filled in, and with its blanks.
    pub fn tables(self, request: &Request, voice: &Voice, solvers: &Solvers) -> Result<[Table; 2]> {
        let game = &request.games[0];
        let lesson = Lesson::new(game.clone(), Level::Second, voice, Query::default(), solvers);
        let Some(with_blanks) = self.applied(request) else {
            let rows = if let Self::Rows(rows) = self { Some(rows) } else { None };
            let tables = lesson.usual_blank(game, request.heaps, rows)?;
            return Ok(tables.map(|table| Table { caption: request.caption.clone().unwrap_or(table.caption), ..table }));
        };
        let mut problem = with_blanks.build(solvers, true)?;
        let for_pupils = lesson
            .blank_of(&with_blanks)
            .or_else(|error| if error.is_of_the_game() { Ok(None) } else { Err(error) })?;
        Arc::make_mut(&mut problem.data).blank = for_pupils.map(Box::new);
        Ok([request.build(solvers, true)?, problem])
    }
}

impl Lesson<'_> {
    /// All positions whose numbers lie in `heaps`.
    fn chart_within(&self, heaps: HeapRange, form: Form) -> Result<Chart> {
        let game = &self.game;
        let dimension = if form == Form::List { game.dimension() } else { 1 + usize::from(form == Form::Square) };
        let count = heaps.count().saturating_pow(dimension as u32);
        limits::at_most(count, limits::BLANK_CELLS, "cells-to-fill-in", message!("fix-smaller-blank-table"))?;
        if form == Form::Square {
            let row = |a: u64| heaps.sizes().map(|b| is_position(game, &[a, b]).then(|| game.start(&[a, b]))).collect();
            let rows = heaps.sizes().map(|a| (a.into(), row(a))).collect();
            return solved(self, form, false, heaps.sizes().map(Text::from).collect(), rows);
        }
        let numbers: Vec<Vec<u64>> = match form {
            Form::Line => heaps.sizes().filter(|&heap| game.admits(&[heap])).map(|heap| vec![heap]).collect(),
            _ => game
                .starts(heaps, dimension)
                .filter(|start| self.plain(start) == *start)
                .map(|start| start.heaps)
                .collect(),
        };
        in_turns(self, form, false, &numbers)
    }

    /// A pupil's answer for `case`, if it has one.
    fn datum(&self, asked: Asked, case: &Case) -> Result<Datum> {
        Ok(match asked {
            Asked::Rank => self.ask(|solver| solver.rank(&case.position))?.map(|rank| rank.0).into(),
            Asked::Score => case.value.score().into(),
            Asked::Outcome => self.entry(case.value).plain().into(),
        })
    }

    fn blank_table(&self, game: &Game, chart: &Chart, task: &Task<'_>) -> Result<BlankTable> {
        let lang = self.voice.lang;
        let plain = |text: &Text| text.plain().replace('\u{a0}', " ");
        let usual = match task.asked {
            Asked::Rank => self.say("task-rank"),
            Asked::Score => self.say("task-outcome"),
            Asked::Outcome => self.say("blank-outcome"),
        };
        // A square keeps its shape. The other charts run down the page.
        let lines: Vec<(String, Vec<Option<&Case>>)> = match chart.form {
            Form::Square => {
                chart.rows.iter().map(|(name, row)| (plain(name), row.iter().map(Option::as_ref).collect())).collect()
            }
            Form::Line | Form::List => {
                let cases = |column: usize| chart.rows.iter().map(|(_, row)| row[column].as_ref()).collect::<Vec<_>>();
                let name =
                    |cases: &[Option<&Case>]| cases[0].map(|case| self.name(&case.position).replace('\u{a0}', " "));
                (0..chart.columns.len()).map(cases).map(|cases| (name(&cases).unwrap_or_default(), cases)).collect()
            }
        };
        let column = |(label, row): &(Text, Vec<Option<Case>>)| {
            let position = row.iter().flatten().next().map(|case| case.position.clone()).unwrap_or_default();
            AnswerColumn {
                heading: plain(if label.is_empty() { &usual } else { label }),
                second: None,
                holds: position.holds.map(|holds| holds.name().to_owned()),
                mover: position.mover.filter(|_| game.mover.is_some()).map(Mover::number),
            }
        };
        let second = |heading: &Text| AnswerColumn {
            heading: plain(heading),
            second: heading.plain().parse().ok(),
            mover: game.mover.map(Mover::number),
            ..AnswerColumn::default()
        };
        let columns: Vec<AnswerColumn> = match chart.form {
            Form::Square => chart.columns.iter().map(second).collect(),
            Form::Line | Form::List => chart.rows.iter().map(column).collect(),
        };
        let is_asked = |case: &Option<&Case>| case.is_some_and(task.is_asked);
        let example = |case: &Option<&Case>| {
            case.filter(|_| task.is_solved || !is_asked(case))
                .map_or(Ok(Datum::Empty), |case| self.datum(task.asked, case))
        };
        let has_moves = task.has_moves
            && (game.has_takes() || !game.splits())
            && columns.len() == 1
            && task.asked == Asked::Outcome;
        let moves_are_takes = game.has_takes() && self.voice.items.is_some();
        let how = if task.asked == Asked::Rank { "blank-ranks" } else { "task-table" };
        let note = if chart.form == Form::Square { self.say("task-note-square") } else { chart.note(self) };
        let moves = has_moves.then(|| say!(self, "blank-moves-note", takes = moves_are_takes));
        let letters = [Outcome::Win, Outcome::Loss]
            .into_iter()
            .chain((self.stakes == Stakes::WinOrDraw).then_some(Outcome::Draw));
        let (title, rules) = self.solvers.ask(game, |solver| {
            Ok((
                explain::title(solver, None, &self.voice),
                explain::rules(solver, None, &self.voice.with_turn_of(game.mover))?,
            ))
        })?;
        Ok(BlankTable {
            title: plain(&title),
            name_label: format!("{}:", lang.word("page-name")),
            instructions: vec![plain(&rules), plain(&Text::join([self.say(how), note].into_iter().chain(moves), " "))],
            choices: letters
                .filter(|_| task.asked == Asked::Outcome)
                .map(|outcome| plain(&say!(self, "word-outcome-letter", outcome = outcome)))
                .collect(),
            examples: lines.iter().map(|(_, cases)| cases.iter().map(example).collect()).collect::<Result<_>>()?,
            assignment: Assignment {
                game: game.to_string(),
                asked: task.asked,
                corner: if chart.form == Form::Square { "a \\ b".into() } else { plain(&chart.corner(self)) },
                columns,
                moves: has_moves.then(|| plain(&self.say("blank-moves"))),
                moves_are_takes,
                rows: lines
                    .iter()
                    .map(|(name, cases)| {
                        (name.clone(), cases.iter().map(|case| if is_asked(case) { 'x' } else { '-' }).collect())
                    })
                    .collect(),
            },
        })
    }

    fn usually_asked(&self) -> Asked {
        if self.stakes == Stakes::Score { Asked::Score } else { Asked::Outcome }
    }

    /// The table of `request`, with its blank rows, for a spreadsheet. `None` unless it lists the positions of one game.
    fn blank_of(&self, request: &Request) -> Result<Option<BlankTable>> {
        let (Some(blank), [game]) = (request.blank, &request.games[..]) else { return Ok(None) };
        let (form, asked) = match request.kind() {
            Kind::Ranks => (Form::Line, Asked::Rank),
            Kind::Strategy => (Form::Line, self.usually_asked()),
            Kind::Grid if request.shows_ranks && game.has_ranks() && self.stakes == Stakes::Win => {
                (Form::Square, Asked::Rank)
            }
            Kind::Grid => (Form::Square, self.usually_asked()),
            _ => return Ok(None),
        };
        let heaps = request.heaps.unwrap_or(HeapRange::DEFAULT);
        if heaps.count().saturating_pow(1 + u32::from(form == Form::Square)) > limits::BLANK_CELLS {
            return Ok(None);
        }
        let is_asked = |case: &Case| blank.sizes().contains(&case.position.heaps[0]);
        let task = Task { asked, has_moves: request.kind() == Kind::Strategy, is_solved: false, is_asked: &is_asked };
        self.blank_table(game, &self.chart_within(heaps, form)?, &task).map(Some)
    }

    /// A table of who wins, for one lesson or else for `heaps`: filled in, and with its blanks.
    ///
    /// All positions are blank but the first few, or those whose greatest number lies in `blank`.
    fn usual_blank(&self, game: &Game, heaps: Option<HeapRange>, blank: Option<HeapRange>) -> Result<[Table; 2]> {
        let form = if self.game.splits() { Form::Line } else { self.form() };
        let chart = match heaps {
            Some(heaps) => {
                self.chart_within(heaps, if form == Form::List && game.dimension() == 2 { Form::Square } else { form })?
            }
            None => Material::of(self)?.charts.core,
        };
        let is_blank = |case: &Case| {
            blank.is_some_and(|blank| case.position.heaps.iter().max().is_some_and(|most| blank.sizes().contains(most)))
        };
        let examples: Vec<&Case> = if blank.is_some() {
            chart.cases().filter(|case| !is_blank(case)).collect()
        } else {
            chart.examples().collect()
        };
        if chart.cases().all(|case| is_among(self, &examples, case)) {
            return Err(Error::new(message!("error-nothing-to-fill-in")).hint(message!("fix-more-heaps-to-fill-in")));
        }
        let caption = Text::join([self.say("task-table"), chart.note(self)], " ");
        let [solved, open] = self.data_of(game, &chart, &examples)?;
        Ok([
            Table { caption: caption.clone(), data: solved, ..laid_out(self, &chart, None, &[])? },
            Table { caption, data: open, ..laid_out(self, &chart, Some(&examples), &[])? },
        ])
    }

    /// `chart` for a spreadsheet: filled in, and with only its `examples`.
    pub(super) fn data_of(&self, game: &Game, chart: &Chart, examples: &[&Case]) -> Result<[Arc<Data>; 2]> {
        let is_asked = &|case: &Case| !is_among(self, examples, case);
        let data = |is_solved: bool| {
            let task = Task { asked: self.usually_asked(), has_moves: false, is_solved, is_asked };
            self.blank_table(game, chart, &task).map(|table| Arc::new(Data::of_blank(table)))
        };
        Ok([data(true)?, data(false)?])
    }
}

/// What a blank table asks.
struct Task<'a> {
    asked: Asked,
    /// Whether pupils may add a winning move.
    has_moves: bool,
    /// Whether the answers stand in it.
    is_solved: bool,
    is_asked: &'a dyn Fn(&Case) -> bool,
}
