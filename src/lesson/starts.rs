//! Tasks that ask who wins from a start: after playing it, in a picture, near the end and far from it.

use std::collections::HashSet;

use super::chart::Form;
use super::charting::small_positions;
use super::material::Material;
use super::regularity::{Rule, is_halved};
use super::stock::{Part, Stock, thinned};
use super::{Lesson, Level, Stakes};
use crate::content::{Block, PhraseSource, Text, Variant, say};
use crate::error::Result;
use crate::explain::Story;
use crate::figures;
use crate::game::{HeapRange, Move, Position, Shape};
use crate::solve::{Outcome, Value};

/// A band holds no more starts than this.
const BAND: usize = 31;

/// The won starts and the others, each from the end of the game outwards. With a score, all count as won.
pub type Starts = [Vec<Position>; 2];

fn place_of(value: Value) -> usize {
    usize::from(matches!(value, Value::Outcome(Outcome::Loss | Outcome::Draw)))
}

pub fn blank(length: usize) -> String {
    "_".repeat(length)
}

/// The fewest moves in which a game from `start` can be over, counted up to `most`.
pub fn shortest_game(lesson: &Lesson<'_>, start: &Position, most: usize) -> Result<usize> {
    let mut reached = vec![start.clone()];
    for moves in 0..most {
        let mut next = indexmap::IndexSet::new();
        for position in &reached {
            let options = lesson.ask(|solver| solver.legal_moves(position, 2_000))?;
            if options.is_empty() || lesson.is_over(position)? {
                return Ok(moves);
            }
            next.extend(options.iter().filter(|_| moves + 1 < most).map(|option| lesson.plain(&option.to)));
        }
        reached = next.into_iter().take(2_000).collect();
    }
    Ok(most)
}

/// The starts of the chart, without those that one move settles if there are enough others.
pub fn of_chart(lesson: &Lesson<'_>, material: &Material) -> Result<Starts> {
    let (mut all, mut harder) = (Starts::default(), Starts::default());
    for case in &material.starts {
        let place = place_of(case.value);
        all[place].push(case.position.clone());
        harder[place].extend((!lesson.is_settled_at_once(&case.position)?).then(|| case.position.clone()));
    }
    // In a race, all the others may have one and the same answer.
    let answers = harder[0].iter().map(|start| lesson.best_targets(start)).collect::<Result<HashSet<_>>>()?;
    Ok(if harder[0].len() >= 6 && answers.len() > 1 { harder } else { all })
}

/// `per_outcome` bands of won starts and as many of lost ones, if there are such.
pub fn bands(starts: &Starts, per_outcome: usize, part: &dyn Fn(&Position) -> Result<Part>) -> Result<Vec<Vec<Part>>> {
    // With fewer than two starts in a band, neighbours would get the same.
    let merged = [starts.concat(), Vec::new()];
    let starts = if starts[1].len() < 2 { &merged } else { starts };
    let lost = per_outcome.min(starts[1].len() / 2);
    let counts = [(2 * per_outcome - lost).min((starts[0].len() / 2).max(1)).min(starts[0].len()), lost];
    let cut = starts.iter().zip(counts).flat_map(|(starts, count)| {
        (0..count).map(move |band| &starts[band * starts.len() / count..(band + 1) * starts.len() / count])
    });
    cut.map(|band| thinned(band, BAND).map(part).collect()).collect()
}

/// Who wins from `start`, and with which move.
pub fn question(lesson: &Lesson<'_>, start: &Position) -> Result<Part> {
    let is_addressed = lesson.is_young() && lesson.stakes == Stakes::Win;
    Ok(Part {
        question: say!(lesson, "task-start", scene = lesson.scene(start)),
        blanks: say!(lesson, if is_addressed { "task-can-you-win" } else { "task-winner" }, blank = blank(10)),
        answer: lesson.verdict(start)?,
        asks: lesson.facts_on(start),
        ..Part::default()
    })
}

fn intro(lesson: &Lesson<'_>, lead: Option<&str>, task: &str) -> Text {
    let role =
        lesson.game.mover.filter(|_| lesson.is_young() && lesson.stakes == Stakes::Win).map(|_| "task-your-role");
    Text::join(lead.into_iter().chain(role).chain([task]).map(|id| lesson.say(id)), " ")
}

fn task_of_starts(lesson: &Lesson<'_>) -> &'static str {
    if lesson.is_young() && lesson.stakes == Stakes::Win { "task-your-starts" } else { "task-starts" }
}

pub fn play(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    const LONG_ENOUGH: usize = 3;
    const SHORT_RACE: u64 = 100;
    let chart = &material.charts.core;
    let mut starts: Vec<Position> = match chart.form {
        Form::List if lesson.game.splits() => (7..=10).map(|heap| lesson.game.start(&[heap])).collect(),
        Form::List => small_positions(lesson)?.0.into_iter().take(60).collect(),
        // A short race is played from its beginning.
        Form::Line if chart.is_upward && chart.span().last <= SHORT_RACE => {
            let first = (0..SHORT_RACE).find(|&number| lesson.game.admits(&[number]));
            Vec::from_iter(first.map(|number| lesson.game.start(&[number])))
        }
        // The last of these lie beyond every table, so that no other task needs them.
        Form::Line if !chart.is_upward && !lesson.remembers() && material.charts.whole.span().last < SHORT_RACE / 3 => {
            let beyond_one_move = lesson.game.max_take().filter(|&most| most < SHORT_RACE).map_or(0, |most| 2 * most);
            let first = material.charts.whole.span().last.max(beyond_one_move) + 1;
            let further: Vec<Position> = lesson.game.starts(HeapRange { first, last: first + 5 }, 1).collect();
            chart.starts().into_iter().map(|case| case.position.clone()).chain(further).collect()
        }
        Form::Line | Form::Square => chart.starts().into_iter().map(|case| case.position.clone()).collect(),
    };
    // A rule may be undefined beyond the chart.
    starts.retain(|start| lesson.is_proper(start) && lesson.ask(|solver| solver.value(start)).is_ok());
    let lengths = starts.iter().map(|start| shortest_game(lesson, start, LONG_ENOUGH)).collect::<Result<Vec<_>>>()?;
    let longest = lengths.iter().copied().max().unwrap_or(0).max(2);
    let lasting = starts.iter().zip(lengths).filter(|(_, length)| *length == longest).map(|(start, _)| start);
    let turns = lesson.say(if lesson.game.mover.is_some() { "task-play-roles" } else { "task-play-turns" });
    let told = |start: &Position| match start.heaps[..] {
        [a, b] if chart.is_board(lesson) => {
            say!(lesson, "task-scene-explained", scene = lesson.scene(start), a = a, b = b)
        }
        _ => lesson.scene(start),
    };
    let part = |start: &Position| {
        let value = lesson.ask(|solver| solver.value(start))?;
        let outcome = Variant(value.outcome().map_or("score", Outcome::name));
        let played = lesson.phrase("key-played").with("scene", lesson.scene(start)).with("outcome", outcome);
        let played = played.with("score", lesson.entry(value)).with("advice", lesson.advice(start)?);
        Ok(Part {
            question: say!(lesson, "task-play", scene = told(start), turns = &turns),
            room: vec![Block::Paragraph(say!(lesson, "task-rounds", blank = blank(10)))],
            shared: vec![Block::Paragraph(played.text())],
            asks: lesson.facts_on(start),
            ..Part::default()
        })
    };
    let stock = Stock::of(lasting.rev().take(3).map(part).collect::<Result<_>>()?);
    Ok(stock.map(Stock::for_partners))
}

pub fn small(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    let bands = bands(&of_chart(lesson, material)?, 2, &|start| question(lesson, start))?;
    Ok(Stock::new(intro(lesson, None, task_of_starts(lesson)), Vec::new(), bands))
}

pub fn cross_out(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    const MOST_ITEMS: u64 = 30;
    let game = &lesson.game;
    let voice = &lesson.voice;
    let mut starts = of_chart(lesson, material)?;
    starts.iter_mut().for_each(|starts| starts.retain(|start| game.size(&start.heaps) <= MOST_ITEMS));
    let only_takes = |from: &Position, next: &Move| {
        let is_whole = game.has_rows() || next.to.heaps.len() == from.heaps.len();
        let none_grows = !matches!(game.shape(), Shape::Tuple(_))
            || from.heaps.iter().zip(&next.to.heaps).all(|(old, new)| new <= old);
        is_whole && none_grows && next.to.heaps.iter().sum::<u64>() < from.heaps.iter().sum()
    };
    for start in starts.iter().flatten() {
        let moves = lesson.ask(|solver| solver.legal_moves(start, 500))?;
        let is_drawn = matches!(voice.story, Story::Heaps | Story::Chocolate);
        if !is_drawn || !moves.iter().all(|next| only_takes(start, next)) {
            return Ok(None);
        }
    }
    let part = |start: &Position| {
        let request = figures::Request { kind: None, heaps: None, position: Some(start.clone()), to: None };
        let (picture, _) = lesson.ask(|solver| request.draw(solver, voice))?.unwrap_or_default();
        // Large enough for a child's pencil, as long as two stand side by side.
        let zoom = (61.0 / picture.width).min(27.0 / picture.height).clamp(0.8, 1.3);
        let (answer, asks) = (lesson.verdict(start)?, lesson.facts_on(start));
        Ok(Part { picture: Some(picture.zoomed(zoom)), answer, asks, ..Part::default() })
    };
    Ok(Stock::new(intro(lesson, None, "task-cross-out"), Vec::new(), bands(&starts, 2, &part)?))
}

/// Starts that no sheet's chart has, and that its pattern decides. They lie just beyond it, unless they `are_far`.
pub fn beyond(lesson: &Lesson<'_>, material: &Material, are_far: bool) -> Result<Vec<(Position, Value)>> {
    let game = &lesson.game;
    let Some(regularity) = &material.regularity else { return Ok(Vec::new()) };
    let chart = &material.charts.whole;
    let HeapRange { first, last } = chart.span();
    let dimension = if chart.form == Form::Line { 1 } else { game.dimension().max(2) };
    let (gap, reach) = match (&regularity.rule, dimension) {
        (Rule::Steps, _) => (0, 13),
        (Rule::Cycle { .. } | Rule::Formula, 1) if !are_far => (0, 36),
        (_, 1) if !are_far || lesson.remembers() => (0, 110),
        (_, 1) => (50, 1_000),
        (_, 2) if !are_far => (0, 12),
        (_, 2) => (10, 28),
        (_, 3) => (1, 8),
        _ => (0, 2),
    };
    let heaps = match regularity.rule {
        _ if chart.is_upward => HeapRange { first: first.saturating_sub(reach), last: first.saturating_sub(1) },
        Rule::Steps => HeapRange { first: last - 2, last: last + reach },
        _ => HeapRange { first: last + 1 + gap, last: last + reach },
    };
    let candidates: Vec<Position> = match regularity.rule {
        Rule::Halves(_) => {
            let sizes = if are_far { 12..=26 } else { 5..=11 };
            let near_halves = |half: u64| [vec![2 * half + 1], vec![2 * half + 2], vec![half; 2], vec![half, half + 1]];
            sizes.flat_map(near_halves).map(|heaps| game.start(&heaps)).collect()
        }
        _ => game.starts(heaps, dimension).filter(|start| lesson.is_proper(start)).take(3_000).collect(),
    };
    let charted: HashSet<Position> = chart.cases().map(|case| lesson.plain(&case.position)).collect();
    let mut starts = Vec::new();
    for start in candidates.into_iter().filter(|start| !charted.contains(&lesson.plain(start))) {
        let is_decided = !matches!(regularity.rule, Rule::Halves(_))
            || is_halved(lesson, &start)
            || lesson.options(&start)?.is_some_and(|options| options.iter().any(|to| is_halved(lesson, to)));
        if is_decided && !lesson.is_over(&start)? {
            starts.push((start.clone(), lesson.ask(|solver| solver.value(&start))?));
        }
    }
    Ok(starts)
}

pub fn by_outcome(starts: Vec<(Position, Value)>) -> Starts {
    let mut both = Starts::default();
    starts.into_iter().for_each(|(start, value)| both[place_of(value)].push(start));
    both
}

/// The far starts, if they are enough for neighbours to get different ones.
pub fn far(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Starts>> {
    let starts = by_outcome(beyond(lesson, material, !lesson.is_young())?);
    Ok((starts[0].len() > 1 && (starts[1].len() > 1 || lesson.stakes == Stakes::Score)).then_some(starts))
}

pub fn large(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    // Where the game remembers a move, the pattern of its starts does not tell how to begin.
    let starts = far(lesson, material)?.filter(|_| !lesson.remembers() || lesson.stakes == Stakes::Score);
    let Some(starts) = starts else { return Ok(None) };
    let bands = bands(&starts, if lesson.level == Level::Third { 1 } else { 2 }, &|start| question(lesson, start))?;
    Ok(Stock::new(intro(lesson, Some("task-large"), task_of_starts(lesson)), Vec::new(), bands))
}
