//! The chart as boxes to colour.

use tiny_sort::stable::sort_by_key;

use super::Lesson;
use super::chart::{Case, Chart, Form};
use super::material::Material;
use super::plan::Topic;
use super::regularity::Rule;
use super::stock::{Part, Stock, unnumbered};
use super::table::{facts, is_among};
use crate::content::{Anchor, Block, Drawing, Ink, Text, say};
use crate::error::Result;
use crate::game::{Parity, Position, Shape};

const HEIGHT: f32 = 11.0;
const NARROWEST: f32 = 7.0;

/// With at most `per_line` boxes side by side.
fn in_lines(lesson: &Lesson<'_>, chart: &Chart, per_line: usize, is_filled: &dyn Fn(&Case) -> bool) -> Drawing {
    let name = |case: &Case| chart.name(lesson, &case.position);
    let longest = chart.cases().map(|case| name(case).chars().count()).max().unwrap_or(1);
    let width = (longest as f32 * 1.5 + 6.0).max(13.0);
    // "Upper" and "lower" are plain only if each part is one line.
    let squeezed = (Drawing::MAX_WIDTH - 1.0) / chart.columns.len() as f32;
    let is_unbroken = chart.form == Form::Line && chart.rows.len() > 1 && squeezed >= NARROWEST;
    let (width, per_line) = if is_unbroken { (width.min(squeezed - 0.01), usize::MAX) } else { (width, per_line) };
    let per_line = per_line.min(((Drawing::MAX_WIDTH - 1.0) / width) as usize).max(1);
    let mut drawing = Drawing::default();
    let mut y = 0.5;
    for (label, cases) in &chart.rows {
        if chart.form != Form::Square && !label.is_empty() {
            drawing.label((0.5, y + 3.5), label.plain(), Anchor::Start);
            y += 6.0;
        }
        for line in cases.chunks(per_line) {
            for (column, case) in line.iter().enumerate().filter_map(|(column, case)| Some((column, case.as_ref()?))) {
                let x = 0.5 + column as f32 * width;
                drawing.rectangle((x, y), (width, HEIGHT), if is_filled(case) { Ink::Item } else { Ink::Outline });
                drawing.label((x + width / 2.0, y + HEIGHT / 2.0), name(case), Anchor::Middle);
                (drawing.width, drawing.height) = (drawing.width.max(x + width + 0.5), y + HEIGHT + 0.5);
            }
            y += HEIGHT;
        }
    }
    drawing
}

/// How the box of `case` follows from earlier ones, in a parity game.
fn worked_out(lesson: &Lesson<'_>, case: &Case) -> Result<Text> {
    let from = &case.position;
    let is_upper = |position: &Position| position.holds == Some(Parity::Even);
    let mut targets = lesson.best_targets(from)?;
    let is_trap = targets.is_empty();
    if is_trap {
        targets = lesson.options(from)?.unwrap_or_default();
    }
    Ok(say!(
        lesson,
        "task-colour-example",
        is_trap = is_trap,
        takes = lesson.voice.taken(&Vec::from_iter(targets.iter().map(|to| from.heaps[0] - to.heaps[0]))),
        own = say!(lesson, "task-box", is_upper = is_upper(from), number = lesson.name(from)),
        target = say!(lesson, "task-box", is_upper = targets.iter().all(is_upper), number = lesson.targets(&targets))
    ))
}

pub fn colour(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    let charts = &material.charts;
    let core = &charts.core;
    let example = core.worked();
    let is_parity = lesson.game.shape() == Shape::Parity;
    // Neighbours' lines break at other boxes. None breaks with the period, which would show the pattern at a glance.
    let period = match material.regularity.as_ref().map(|regularity| &regularity.rule) {
        Some(&Rule::Cycle { period, .. }) => period,
        _ => usize::MAX,
    };
    let breaks: Vec<usize> = [11, 9, 8, 7, 10].into_iter().filter(|length| length % period != 0).collect();
    let picture = |chart: &Chart, number: usize, is_filled: &dyn Fn(&Case) -> bool, description: Text| {
        let drawing = match chart.form {
            Form::Square => in_lines(lesson, &chart.upright(lesson), usize::MAX, is_filled),
            Form::Line => in_lines(lesson, chart, breaks[number % breaks.len()], is_filled),
            Form::List => in_lines(lesson, chart, 7 - number % 3, is_filled),
        };
        unnumbered(Drawing { description: description.plain(), ..drawing })
    };
    let solved = |chart: &Chart, number: usize| {
        let list = say!(lesson, "key-coloured", positions = chart.losses(lesson));
        vec![picture(chart, number, &|case| case.value.is_loss(), list.clone()), Block::Paragraph(list)]
    };
    let note = match core.form {
        _ if is_parity => lesson.say("task-note-parts"),
        Form::Line if core.note(lesson).is_empty() => lesson.say("task-note-line"),
        Form::Square if !core.is_board(lesson) => lesson.say("task-note-boxes"),
        _ => core.note(lesson),
    };
    let mut tip = Vec::from_iter((!lesson.remembers()).then(|| lesson.say("task-colour-tip")));
    if is_parity {
        let mut cases: Vec<&Case> = example.iter().copied().filter(|case| !case.is_over).collect();
        sort_by_key(&mut cases, |case| case.position.heaps[0]);
        let examples = cases.into_iter().map(|case| worked_out(lesson, case)).collect::<Result<Vec<Text>>>()?;
        tip = [vec![lesson.say("task-colour-parity"), lesson.say("task-colour-examples")], examples].concat();
    }
    let shown: Vec<Block> =
        [say!(lesson, "task-colour", count = example.iter().filter(|case| case.value.is_loss()).count() as u64)]
            .into_iter()
            .chain(tip)
            .map(Block::Paragraph)
            .collect();
    let part = |(number, chart): (usize, &Chart)| {
        let (asks, reveals) = facts(lesson, chart, Topic::Winner, &example);
        Part {
            question: note.clone(),
            shown: shown.clone(),
            room: vec![picture(
                chart,
                number,
                &|case| case.value.is_loss() && is_among(lesson, &example, case),
                lesson.say("task-boxes"),
            )],
            filled: solved(chart, number),
            answer: chart.extent(lesson, core),
            shared: solved(&charts.whole, 0),
            asks,
            reveals,
            ..Part::default()
        }
    };
    let losses = core.cases().filter(|case| case.value.is_loss()).count();
    Ok(Stock::of(charts.own.iter().enumerate().map(part).collect()).filter(|_| losses > 1))
}
