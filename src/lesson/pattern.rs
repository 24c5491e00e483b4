//! The task on the pattern: to describe it, and to go on with it.

use super::material::Material;
use super::plan::Topic;
use super::regularity::Rule;
use super::starts::{beyond, blank, by_outcome};
use super::stock::{Part, Stock, scattered, spaced, thinned};
use super::trick::{example, is_blind, trick};
use super::{Lesson, Stakes};
use crate::content::{Block, Text, say};
use crate::error::Result;
use crate::game::Position;
use crate::solve::Value;

/// A set has so many choices of positions for going on.
const CHOICES: usize = 24;

/// The question for the pattern, with its model answer. With `asks_how`, it also asks how to win.
pub fn description(lesson: &Lesson<'_>, material: &Material, asks_how: bool) -> Result<Option<Part>> {
    let Some(regularity) = &material.regularity else { return Ok(None) };
    let question = match regularity.rule {
        Rule::Steps => lesson.say("task-pattern-steps"),
        Rule::Halves(_) => say!(lesson, "task-pattern-halves", rows = lesson.game.has_rows()),
        _ if lesson.stakes != Stakes::Win => lesson.say("task-pattern-of-entries"),
        _ => lesson.say("task-pattern"),
    };
    let asks_how = asks_how && !matches!(regularity.rule, Rule::Halves(_));
    let how = asks_how.then(|| trick(lesson, material)).transpose()?;
    let sample = if asks_how { example(lesson, material)? } else { Text::default() };
    let answer = Text::join([regularity.words(lesson)?].into_iter().chain(how), " ");
    Ok(Some(Part {
        question: Text::join([question].into_iter().chain(asks_how.then(|| lesson.say("task-how"))), " "),
        room: super::stock::room_for(lesson.level, &[Block::Paragraph(answer.clone())]),
        shared: vec![Block::Paragraph(Text::join([answer, sample, regularity.caveat(lesson)], " "))],
        ..Part::default()
    }))
}

/// Runs of starts just beyond the chart. Where lost ones are rare, each choice has one or two of them.
fn choices(lesson: &Lesson<'_>, material: &Material) -> Result<Vec<Vec<(Position, Value)>>> {
    let starts = beyond(lesson, material, false)?;
    if let Some(Rule::Cycle { period, .. }) = material.regularity.as_ref().map(|regularity| &regularity.rule) {
        let length = if lesson.stakes == Stakes::Win { (period + 1).clamp(8, 12) } else { 4 };
        let runs: Vec<&[(Position, Value)]> =
            starts.windows(length).filter(|run| run.iter().any(|(_, value)| *value != run[0].1)).collect();
        return Ok(thinned(&runs, CHOICES).map(|run| run.to_vec()).collect());
    }
    let [won, lost] = by_outcome(starts.clone());
    let length =
        if starts.first().is_some_and(|(start, _)| start.heaps.len() == 1) && !lesson.game.splits() { 8 } else { 6 };
    let choice = |number: usize| {
        let some = |all: &[Position], count: usize| {
            let mut shuffled = all.to_vec();
            shuffled.sort_by_cached_key(|start| scattered((number, &start.heaps)));
            shuffled.into_iter().take(count).collect::<Vec<Position>>()
        };
        let lost = some(&lost, if lost.len() < 10 { 1 } else { 2 });
        let chosen = [some(&won, length - lost.len()), lost].concat();
        starts.iter().filter(|(start, _)| chosen.contains(start)).cloned().collect()
    };
    let mut all: Vec<Vec<(Position, Value)>> = Vec::new();
    for next in (0..CHOICES).map(choice).filter(|_| !lost.is_empty() && !won.is_empty()) {
        all.extend((!all.contains(&next)).then_some(next));
    }
    Ok(all)
}

fn continuation(lesson: &Lesson<'_>, starts: &[(Position, Value)]) -> Part {
    let positions = || starts.iter().map(|(start, _)| start);
    let asks =
        positions().flat_map(|start| [Topic::Winner, Topic::Play].map(|topic| lesson.fact(topic, start))).collect();
    if lesson.stakes != Stakes::Win {
        let entry =
            |(start, value): &(Position, Value)| Text::from(lesson.name(start)) + ":\u{a0}" + lesson.entry(*value);
        return Part {
            question: lesson.say("task-go-on-with-entries"),
            blanks: Text::join(positions().map(|start| format!("{}:\u{a0}{}", lesson.name(start), blank(5))), " "),
            answer: Text::join(starts.iter().map(entry), "; "),
            asks,
            ..Part::default()
        };
    }
    let line = spaced(positions().map(|start| lesson.name(start)));
    let lost = starts.iter().filter(|(_, value)| value.is_loss()).map(|(start, _)| start);
    Part {
        question: lesson.say("task-go-on"),
        shown: vec![Block::Paragraph(line)],
        answer: say!(lesson, "key-ringed", positions = lesson.names(lost)),
        asks,
        ..Part::default()
    }
}

pub fn pattern(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    if let Some(description) = description(lesson, material, true)? {
        let further = choices(lesson, material)?.iter().map(|starts| continuation(lesson, starts)).collect();
        return Ok(Stock::new(Text::default(), vec![vec![description], further], Vec::new()));
    }
    // Without a pattern, the youngest can still say what the traps are good for.
    if !(lesson.is_young() && lesson.stakes == Stakes::Win || is_blind(lesson, material)?) {
        return Ok(None);
    }
    let answer = vec![Block::Paragraph(Text::join([trick(lesson, material)?, example(lesson, material)?], " "))];
    let question = lesson.say("task-how");
    Ok(Stock::of(vec![Part {
        question,
        room: super::stock::room_for(lesson.level, &answer),
        shared: answer,
        ..Part::default()
    }]))
}
