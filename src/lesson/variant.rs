//! The task on the game with the opposite goal.

use std::collections::HashSet;

use super::chart::{Case, Chart, Form};
use super::charting::Charts;
use super::material::Material;
use super::plan::Topic;
use super::stock::{Part, Stock, spaced};
use super::{Lesson, starts, table};
use crate::content::{Block, Text, say};
use crate::error::Result;
use crate::game::Position;
use crate::solve::Query;

/// Asks for the lost positions of `chart`. A whole second table would leave no room for the other tasks.
fn losses(lesson: &Lesson<'_>, chart: &Chart, charts: &Charts) -> Part {
    let listed = |chart: &Chart| vec![Block::Paragraph(say!(lesson, "key-lost-now", positions = chart.losses(lesson)))];
    let (asks, _) = table::facts(lesson, chart, Topic::Winner, &[]);
    let part = Part { filled: listed(chart), shared: listed(&charts.whole), asks, ..Part::default() };
    if chart.form == Form::Square {
        let span = chart.span();
        let question = say!(lesson, "task-variant-square", least = span.first, most = span.last);
        return Part { question, room: super::stock::room_for(lesson.level, &part.filled), ..part };
    }
    let line = |(label, cases): &(Text, Vec<Option<Case>>)| {
        let names = spaced(cases.iter().flatten().map(|case| lesson.name(&case.position)));
        Block::Paragraph(Text::join([label.clone(), names], ": "))
    };
    let (question, answer) = (lesson.say("task-variant-list"), chart.extent(lesson, &charts.core));
    Part { question, room: chart.rows.iter().map(line).collect(), answer, ..part }
}

pub fn variant(usual: &Lesson<'_>) -> Result<Option<Stock>> {
    const SIDE: usize = 5;
    const LISTED: usize = 10;
    let voice = usual.voice.with_turn_of(usual.game.mover);
    let lesson = &Lesson::new(usual.game.with_opposite_goal()?, usual.level, &voice, Query::default(), usual.solvers);
    let material = match lesson.form() {
        Form::Line => Material::of(lesson)?,
        Form::Square => Material::with(lesson, None, Charts::of_square(lesson, SIDE + 2, &[[SIDE, SIDE]])?)?,
        Form::List => Material::with(lesson, None, Charts::of_list(lesson, LISTED)?)?,
    };
    let charts = &material.charts;
    let mut lists: Vec<Part> = charts.own.iter().map(|chart| losses(lesson, chart, charts)).collect();
    let far = starts::far(lesson, &material)?.filter(|_| !lesson.remembers());
    if let Some(regularity) = material.regularity.as_ref().filter(|_| far.is_some()) {
        let words = Block::Paragraph(regularity.words(lesson)?);
        lists.iter_mut().for_each(|part| part.shared.push(words.clone()));
    }
    let mut starts = far.map_or_else(|| starts::of_chart(lesson, &material), Ok)?;
    // A start that the list has already settled is asked only if there are too few others.
    let listed: HashSet<Position> =
        charts.own.iter().flat_map(Chart::cases).map(|case| lesson.plain(&case.position)).collect();
    let is_new = |start: &Position| !listed.contains(&lesson.plain(start));
    for alike in starts.iter_mut().filter(|alike| alike.iter().filter(|start| is_new(start)).count() >= 3) {
        alike.retain(is_new);
    }
    let bands = starts::bands(&starts, 1, &|start| starts::question(lesson, start))?;
    let goal = match (lesson.game.goal(), lesson.game.misere) {
        (Some(_), _) => "task-variant-parity",
        (None, true) => "task-variant-misere",
        (None, false) => "task-variant-normal",
    };
    Ok(Stock::new(lesson.say(goal) + " " + lesson.say("task-variant"), vec![lists], bands))
}
