//! The task to justify a verdict: by the best reply to each first move.

use indexmap::IndexSet;

use super::material::Material;
use super::regularity::{Regularity, Rule};
use super::starts::shortest_game;
use super::stock::{Part, Stock};
use super::{Lesson, Stakes};
use crate::content::{Arrangement, Block, Table, TableCell, Text, say};
use crate::error::Result;
use crate::explain::Story;
use crate::game::Position;

const MOST_MOVES: usize = 12;

/// The entry for the first move that leads to `to`: the winning replies, or else how the game ends.
fn entry(lesson: &Lesson<'_>, to: &Position) -> Result<Text> {
    let value = lesson.ask(|solver| solver.value(to))?;
    let replies = lesson.targets(&lesson.best_targets(to)?);
    Ok(match lesson.stakes {
        Stakes::Score | Stakes::WinOrDraw => lesson.entry(value),
        Stakes::Win if value.is_loss() => "×".into(),
        Stakes::Win if replies.is_empty() => lesson.say("key-game-over"),
        Stakes::Win => replies,
    })
}

/// Where the moves from `start` lead. On a board, a square and its mirror image are two places.
fn first_moves(lesson: &Lesson<'_>, start: &Position) -> Result<Vec<Position>> {
    if lesson.voice.story != Story::Piece {
        return Ok(lesson.options(start)?.unwrap_or_default());
    }
    let moves = lesson.ask(|solver| solver.legal_moves(start, 10 * MOST_MOVES))?;
    Ok(Vec::from_iter(moves.into_iter().map(|next| next.to).collect::<IndexSet<Position>>()))
}

fn part(lesson: &Lesson<'_>, start: &Position, options: &[Position]) -> Result<Part> {
    let has_twins = lesson.ask(|solver| solver.legal_moves(start, options.len() + 1))?.len() > options.len();
    let twins = has_twins.then(|| lesson.say("task-reason-twins"));
    let first = [lesson.say("task-first-leaves")].into_iter().chain(options.iter().map(|to| lesson.name(to).into()));
    let label = if lesson.stakes == Stakes::Win { "task-second-leaves" } else { "task-outcome" };
    let second = [lesson.say(label).into()].into_iter().chain(options.iter().map(|_| TableCell::blank()));
    let lines = vec![first.map(TableCell::from).collect(), second.collect()];
    let line = |to: &Position| Ok(Text::from(lesson.name(to)) + "\u{a0}→\u{a0}" + entry(lesson, to)?);
    let why = vec![Block::Paragraph(lesson.say("key-reason-why"))];
    let entries = Text::join(options.iter().map(line).collect::<Result<Vec<Text>>>()?, "; ");
    Ok(Part {
        question: Text::join([say!(lesson, "task-reason", scene = lesson.scene(start))].into_iter().chain(twins), " "),
        room: vec![
            Block::Table(Box::new(Table::bare(Arrangement::Bands(lines), Vec::new()))),
            Block::Paragraph(lesson.say("task-reason-result")),
            Block::Workspace(2),
        ],
        answer: say!(lesson, "key-reason", entries = entries, ending = lesson.ending(start)?),
        shared: why,
        asks: lesson.facts_on(start),
        ..Part::default()
    })
}

pub fn reason(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    const ENOUGH: usize = 6;
    let is_halving = matches!(material.regularity, Some(Regularity { rule: Rule::Halves(_), .. }));
    let starts: Vec<Position> = match is_halving {
        true => (4..=7).map(|half| lesson.game.start(&[half, half])).collect(),
        false => material.starts.iter().map(|case| case.position.clone()).collect(),
    };
    // The youngest have read the best move from these.
    let mut worked = material.charts.core.worked();
    worked.retain(|case| lesson.is_young() && case.position.holds.is_some() && !case.is_over);
    let mut found: Vec<(Position, Vec<Position>)> = Vec::new();
    for start in starts {
        let options = first_moves(lesson, &start)?;
        let is_decided = |to: &Position| lesson.is_decided_by(&material.known, to);
        let can_be_done = is_halving || lesson.remembers() || options.iter().all(is_decided);
        let is_open = !options.iter().any(|to| worked.iter().any(|case| case.position == *to));
        found.extend((can_be_done && is_open && (2..=MOST_MOVES).contains(&options.len())).then_some((start, options)));
    }
    // A start that one move ends is too easy.
    let is_hard =
        |(start, _): &&(Position, Vec<Position>)| shortest_game(lesson, start, 2).is_ok_and(|moves| moves > 1);
    let mut kept: Vec<&(Position, Vec<Position>)> = found.iter().filter(is_hard).collect();
    if kept.len() < 2 {
        kept = found.iter().collect();
    }
    // Starts with about as many moves are equally hard.
    let alike = |least: usize| kept.iter().filter(move |(_, options)| (least..=least + 2).contains(&options.len()));
    let least = (1..=MOST_MOVES).rev().max_by_key(|&least| (alike(least).count().min(ENOUGH), least >= 3)).unwrap_or(1);
    Ok(Stock::of(alike(least).map(|(start, options)| part(lesson, start, options)).collect::<Result<_>>()?))
}
