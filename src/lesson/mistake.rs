//! The task to find the one mistake in a game that was played.

use std::collections::HashSet;

use indexmap::IndexSet;

use super::Lesson;
use super::material::Material;
use super::plan::Topic;
use super::starts::blank;
use super::stock::{Part, Stock, scattered};
use crate::content::{Arrangement, Block, Table, TableCell, Text, say};
use crate::error::Result;
use crate::game::Position;
use crate::solve::Solver;

const LONGEST_GAME: usize = 9;
const GAMES: usize = 29;
const ENOUGH: usize = 8;

/// The positions of a whole game, and the number of the one move that gives something away.
type Record = (Vec<Position>, usize);

/// The game from `start` that `attempt` stands for, if it has its mistake and is short enough.
fn played(solver: &mut Solver, start: &Position, attempt: usize) -> Result<Option<Record>> {
    let mut positions = vec![start.clone()];
    let mut mistake = None;
    let due = scattered(attempt) % 4 + 1;
    for number in 1..=LONGEST_GAME + 1 {
        let from = &positions[number - 1];
        let best: Vec<Position> = solver.best_moves(from, 200)?.into_iter().map(|next| next.to).collect();
        let all = if solver.is_over(from)? { Vec::new() } else { solver.legal_moves(from, 200)? };
        let (winning, losing): (Vec<_>, Vec<_>) = all.into_iter().map(|next| next.to).partition(|to| best.contains(to));
        let errs = mistake.is_none() && number as u64 >= due && !winning.is_empty() && !losing.is_empty();
        mistake = mistake.or(errs.then_some(number));
        let choices = if errs || winning.is_empty() { losing } else { winning };
        if choices.is_empty() {
            return Ok(mistake.map(|mistake| (positions, mistake)));
        }
        positions.push(choices[(scattered((attempt, number)) % choices.len() as u64) as usize].clone());
    }
    Ok(None)
}

fn mover(lesson: &Lesson<'_>, number: usize) -> Text {
    lesson.voice.player((number + 1) % 2).into()
}

fn record(lesson: &Lesson<'_>, positions: &[Position]) -> Block {
    let line = |label: &str, first: Text, cell: &dyn Fn(usize) -> Text| -> Vec<TableCell> {
        [lesson.say(label), first].into_iter().chain((1..positions.len()).map(cell)).map(TableCell::from).collect()
    };
    let lines = vec![
        line("task-move", lesson.say("task-beginning"), &|number| (number as u64).into()),
        line("task-who", "–".into(), &|number| mover(lesson, number)),
        line("task-after", lesson.name(&positions[0]).into(), &|number| lesson.name(&positions[number]).into()),
    ];
    Block::Table(Box::new(Table::bare(Arrangement::Bands(lines), Vec::new())))
}

/// Games of about one length are equally hard.
fn of_one_length(records: Vec<&Record>) -> Vec<&Record> {
    let has_length = |least: usize| {
        records.iter().copied().filter(move |(positions, _)| (least + 1..=least + 3).contains(&positions.len()))
    };
    let starts = |least: usize| has_length(least).map(|(positions, _)| &positions[0]).collect::<HashSet<_>>().len();
    let least = (2..=6).rev().find(|&least| has_length(least).count() >= ENOUGH && starts(least) > 2).unwrap_or(3);
    has_length(if has_length(least).next().is_some() { least } else { 2 }).collect()
}

pub fn mistake(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    let starts: Vec<&Position> = material.starts.iter().map(|case| &case.position).collect();
    let mut records: IndexSet<Record> = IndexSet::new();
    for (attempt, start) in starts[starts.len() / 4..].iter().cycle().take(10 * GAMES).enumerate() {
        records.extend(lesson.ask(|solver| played(solver, start, attempt))?);
    }
    // A pupil needs the chart for every position of the game.
    let charted: HashSet<Position> = material.charts.core.cases().map(|case| lesson.plain(&case.position)).collect();
    let is_charted = |position: &Position| lesson.is_decided_by(&charted, position);
    if records.iter().filter(|(positions, _)| positions.len() > 3 && positions.iter().all(is_charted)).count() >= 4 {
        records.retain(|(positions, _)| positions.iter().all(is_charted));
    }
    // To miss the move that ends the game is a mistake that needs no table.
    let better = |(positions, number): &Record| lesson.best_targets(&positions[number - 1]).unwrap_or_default();
    let needs_thought =
        |(positions, number): &&Record| !lesson.is_settled_at_once(&positions[number - 1]).unwrap_or(false);
    let harder = of_one_length(records.iter().filter(needs_thought).collect());
    let is_varied = harder.len() >= ENOUGH && harder.iter().any(|record| better(record) != better(harder[0]));
    let kept = if is_varied { harder } else { of_one_length(records.iter().collect()) };
    let part = |(positions, number): &Record| {
        let before = &positions[number - 1];
        Ok(Part {
            question: lesson.say("task-mistake"),
            shown: vec![record(lesson, positions)],
            room: vec![Block::Paragraph(say!(lesson, "task-mistake-blanks", short = blank(6), long = blank(30)))],
            answer: say!(
                lesson,
                "key-mistake",
                number = *number as u64,
                player = mover(lesson, *number),
                better = lesson.advice(before)?
            ),
            // Most of its moves are good ones, so no other task should ask for them.
            asks: positions.iter().map(|position| lesson.fact(Topic::Play, position)).collect(),
            ..Part::default()
        })
    };
    Ok(Stock::of(kept.into_iter().take(GAMES).map(part).collect::<Result<_>>()?))
}
