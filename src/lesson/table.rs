//! The chart as a table to complete.

use std::sync::Arc;

use super::chart::{Case, Chart, Form};
use super::charting::Charts;
use super::material::Material;
use super::plan::{Fact, Topic};
use super::stock::{Part, Stock, scattered};
use super::{Lesson, Level, Stakes};
use crate::content::{Block, Data, Table, TableCell, Text, say};
use crate::error::Result;
use crate::solve::may_be_endless;

/// In a line, a sheet has so many columns in which the move is asked too, and a set so many choices of them.
const ASKED_MOVES: usize = 4;
const CHOICES: usize = 24;

/// What a chart with these `examples` asks about `topic`, and what it reveals.
pub fn facts(lesson: &Lesson<'_>, chart: &Chart, topic: Topic, examples: &[&Case]) -> (Vec<Fact>, Vec<Fact>) {
    let shown: Vec<Fact> = examples.iter().map(|case| lesson.fact(topic, &case.position)).collect();
    let all = chart.cases().map(|case| lesson.fact(topic, &case.position));
    (all.filter(|fact| !shown.contains(fact)).collect(), shown)
}

/// Whether `case` is one of `examples`, or differs from one only in order.
pub fn is_among(lesson: &Lesson<'_>, examples: &[&Case], case: &Case) -> bool {
    examples.iter().any(|example| lesson.plain(&example.position) == lesson.plain(&case.position))
}

/// With the entries of `shown`, or of all cases, and a line for the moves from `asked`.
pub fn laid_out(lesson: &Lesson<'_>, chart: &Chart, shown: Option<&[&Case]>, asked: &[&Case]) -> Result<Table> {
    let cell = |case: &Case| match shown.is_none_or(|shown| is_among(lesson, shown, case)) {
        true => TableCell::from(lesson.entry(case.value)).lost_if(case.value.is_loss()),
        false => TableCell::blank(),
    };
    let mut lines = chart.lines(lesson, &lesson.say("task-outcome"), &cell);
    let of_move = |case: &Case| match shown {
        _ if !is_among(lesson, asked, case) => Ok("".into()),
        Some(_) => Ok(TableCell::blank()),
        None => Ok(best(lesson, case)?.into()),
    };
    if !asked.is_empty() {
        let label = Ok(lesson.say("task-row-of-moves").into());
        lines.push([label].into_iter().chain(chart.cases().map(of_move)).collect::<Result<_>>()?);
    }
    Ok(chart.table(lines))
}

/// Where the best moves from `case` lead, or a cross.
fn best(lesson: &Lesson<'_>, case: &Case) -> Result<Text> {
    Ok(Some(lesson.targets(&lesson.best_targets(&case.position)?)).filter(|all| !all.is_empty()).unwrap_or("×".into()))
}

/// A chart, and the same for a spreadsheet: filled in, and blank.
type WithData<'a> = (&'a Chart, [Arc<Data>; 2]);

/// The table of `chart`, in which the moves from `asked` are to be entered too.
fn part(
    lesson: &Lesson<'_>,
    charts: &Charts,
    (chart, data): &WithData<'_>,
    asked: &[&Case],
    question: &Text,
) -> Result<Part> {
    let examples: Vec<&Case> = charts.core.examples().collect();
    let (mut asks, reveals) = facts(lesson, chart, Topic::Winner, &examples);
    asks.extend(asked.iter().map(|case| lesson.fact(Topic::Play, &case.position)));
    let moved = |case: &&Case| Ok(Text::from(lesson.name(&case.position)) + "\u{a0}→\u{a0}" + best(lesson, case)?);
    let moves = asked.iter().map(moved).collect::<Result<Vec<Text>>>()?;
    Ok(Part {
        question: question.clone(),
        room: vec![Block::Table(
            Table { data: data[1].clone(), ..laid_out(lesson, chart, Some(&examples), asked)? }.into(),
        )],
        filled: vec![Block::Table(Table { data: data[0].clone(), ..laid_out(lesson, chart, None, asked)? }.into())],
        answer: Text::join([chart.extent(lesson, &charts.core)].into_iter().chain(moves), "; "),
        shared: vec![Block::Table(laid_out(lesson, &charts.whole, None, &[])?.into())],
        asks,
        reveals,
        ..Part::default()
    })
}

pub fn table(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    let charts = &material.charts;
    let core = &charts.core;
    let tip = match lesson.stakes {
        Stakes::Score => Some("task-table-tip-for-score"),
        // An entry then does not follow from the others.
        _ if lesson.remembers() => None,
        _ if may_be_endless(&lesson.game, None) => Some("task-table-tip-for-circles"),
        Stakes::Win | Stakes::WinOrDraw => Some("task-table-tip").filter(|_| lesson.level != Level::Third),
    };
    let tip = tip.map(|id| lesson.say(id));
    let is_large = charts.own[0].cases().count() > 70 && lesson.stakes == Stakes::Win;
    let task = lesson.say(if is_large { "task-table-of-losses" } else { "task-table" });
    // Every line begins with the same numbers, so it is the moves in which neighbours' tables differ.
    let starts = &material.starts;
    let has_moves = core.form == Form::Line && core.rows.len() == 1 && starts.len() >= 2 * ASKED_MOVES;
    let moves = has_moves.then(|| say!(lesson, "task-table-moves", row = lesson.say("task-row-of-moves")));
    let question = Text::join([task, core.note(lesson)].into_iter().chain(tip).chain(moves), " ");
    let examples: Vec<&Case> = core.examples().collect();
    let own = charts.own.iter().map(|chart| Ok((chart, lesson.data_of(&lesson.game, chart, &examples)?)));
    let own = own.collect::<Result<Vec<WithData<'_>>>>()?;
    if !has_moves {
        return Ok(Stock::of(
            own.iter().map(|chart| part(lesson, charts, chart, &[], &question)).collect::<Result<_>>()?,
        ));
    }
    let with_moves = |choice: usize| {
        let stretch = |number: usize| {
            let own = &starts[number * starts.len() / ASKED_MOVES..(number + 1) * starts.len() / ASKED_MOVES];
            &own[(scattered((choice, number)) % own.len() as u64) as usize]
        };
        let asked: Vec<&Case> = (0..ASKED_MOVES).map(stretch).collect();
        part(lesson, charts, &own[choice % own.len()], &asked, &question)
    };
    Ok(Stock::of((0..CHOICES).map(with_moves).collect::<Result<_>>()?))
}
