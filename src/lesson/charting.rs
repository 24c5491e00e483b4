//! Chooses the positions of a chart: few enough for a lesson, and with every position that their moves lead to.

use std::collections::HashSet;

use indexmap::IndexMap;
use tiny_sort::stable::sort_by_key;

use super::Lesson;
use super::chart::{Case, Chart, Form};
use crate::content::{Text, say};
use crate::error::Result;
use crate::game::{Game, Mover, Parity, Position, Shape};
use crate::solve::{Direction, Outcome, Solver, endgame};

/// A row with its label.
pub type Unsolved = (Text, Vec<Option<Position>>);

/// The charts of a class set.
pub struct Charts {
    /// What every sheet has.
    pub core: Chart,
    /// A sheet gets one of these, which are about equally large.
    pub own: Vec<Chart>,
    /// Holds them all, for the key.
    pub whole: Chart,
}

/// The numbers of some positions, each with the length of the longest game from there.
type Family = IndexMap<Vec<u64>, usize>;

pub fn solved(
    lesson: &Lesson<'_>,
    form: Form,
    is_upward: bool,
    columns: Vec<Text>,
    rows: Vec<Unsolved>,
) -> Result<Chart> {
    let case = |position: Position| {
        lesson.ask(|solver| Ok(Case { value: solver.value(&position)?, is_over: solver.is_over(&position)?, position }))
    };
    let row = |(label, row): Unsolved| {
        Ok((label, row.into_iter().map(|position| position.map(case).transpose()).collect::<Result<_>>()?))
    };
    Ok(Chart { form, is_upward, columns, rows: rows.into_iter().map(row).collect::<Result<_>>()? })
}

/// What decides a position beside its numbers, in words. That of a start comes first.
pub fn turns(lesson: &Lesson<'_>) -> Vec<(Text, Position)> {
    let game = &lesson.game;
    let start = lesson.game.start(&[]);
    if let Some(mover) = game.mover {
        let turn = |(key, mover): (&str, Mover)| (lesson.say(key), Position { mover: Some(mover), ..start.clone() });
        return [("task-first-moves", mover), ("task-second-moves", mover.other())].map(turn).into();
    }
    let label = |holds: Parity| say!(lesson, "task-holding", parity = holds);
    game.holdings()
        .iter()
        .map(|&holds| (holds.map(label).unwrap_or_default(), Position { holds, ..start.clone() }))
        .collect()
}

/// A line or a list, with a column for each of `numbers`.
pub fn in_turns(lesson: &Lesson<'_>, form: Form, is_upward: bool, numbers: &[Vec<u64>]) -> Result<Chart> {
    let row = |(label, turn): (Text, Position)| {
        (label, numbers.iter().map(|heaps| Some(Position { heaps: heaps.clone(), ..turn.clone() })).collect())
    };
    let columns = numbers.iter().map(|heaps| lesson.name(&Position::of(heaps)).replace('\u{a0}', "").into()).collect();
    solved(lesson, form, is_upward, columns, turns(lesson).into_iter().map(row).collect())
}

/// The first `count` numbers from the end of the game, and where the moves lead.
pub fn last_numbers(lesson: &Lesson<'_>, count: u64) -> Result<(Vec<u64>, Direction)> {
    let (heaps, direction) = lesson.ask(|solver| Ok(endgame::last_stretch(solver, count)))?;
    let mut numbers: Vec<u64> = heaps.sizes().filter(|&number| lesson.game.admits(&[number])).collect();
    if direction == Direction::Up {
        numbers.reverse();
    }
    Ok((numbers, direction))
}

pub fn line(lesson: &Lesson<'_>, count: u64) -> Result<Chart> {
    let game = &lesson.game;
    let (mut numbers, direction) = last_numbers(lesson, count)?;
    if game.largest_number() >= count / 2 && count > 12 && !game.has_score() {
        numbers = lesson.ask(|solver| with_turning_points(solver, numbers, direction))?;
    }
    // A rule may be undefined at some number, and the numbers before it still make a sheet.
    let is_faulty = |&number: &u64| lesson.ask(|solver| solver.value(&game.start(&[number]))).is_err();
    numbers.truncate(numbers.iter().position(is_faulty).filter(|&sound| sound > 3).unwrap_or(usize::MAX));
    let numbers: Vec<Vec<u64>> = numbers.into_iter().map(|number| vec![number]).collect();
    in_turns(lesson, Form::Line, direction == Direction::Up, &numbers)
}

/// `numbers`, unless moves are so large that these show nothing. Then it is those at which the outcome changes.
fn with_turning_points(solver: &mut Solver, numbers: Vec<u64>, direction: Direction) -> Result<Vec<u64>> {
    const SHOWN: usize = 14;
    let (game, Some(&end)) = (solver.game.clone(), numbers.first()) else { return Ok(numbers) };
    let reach = game.largest_number().saturating_mul(8).min(2_000_000);
    let away =
        (0..=reach).map_while(|step| if direction == Direction::Up { end.checked_sub(step) } else { Some(end + step) });
    let (mut points, mut before): (Vec<u64>, Option<(u64, Outcome)>) = (vec![end], None);
    for (index, number) in away.filter(|&number| game.admits(&[number])).enumerate() {
        if index == numbers.len() && points.len() > 3 {
            return Ok(numbers);
        }
        solver.budget.grant_row();
        // Play from 0 may go round in a circle, and no sheet needs it.
        let Ok(outcome) = solver.outcome(&game.start(&[number])) else { break };
        points.extend(before.filter(|(_, old)| *old != outcome).into_iter().flat_map(|(last, _)| [last, number]));
        points.dedup();
        before = Some((number, outcome));
        if points.len() >= SHOWN && index >= numbers.len() {
            break;
        }
    }
    Ok(if points.len() > 4 && !points.iter().all(|point| numbers.contains(point)) { points } else { numbers })
}

pub fn is_position(game: &Game, heaps: &[u64]) -> bool {
    match game.shape() {
        Shape::Strip => heaps[0] != heaps[1],
        Shape::Tuple(_) => game.admits(heaps),
        Shape::Heaps | Shape::Parity | Shape::Memory => true,
    }
}

/// Without the pairs from which a move leaves it, as long as half of them stay.
pub fn square(lesson: &Lesson<'_>, [height, width]: [usize; 2]) -> Result<Chart> {
    let game = &lesson.game;
    let ([mut down, mut across], is_upward) =
        lesson.ask(|solver| endgame::last_square(solver, height.max(width) as u64))?;
    down.truncate(height);
    across.truncate(width);
    let pairs = down.iter().flat_map(|&a| across.iter().map(move |&b| [a, b]));
    let all: Vec<Position> = pairs.filter(|pair| is_position(game, pair)).map(|pair| game.start(&pair)).collect();
    let closed = if lesson.remembers() { Vec::new() } else { closed_part(lesson, &all)? };
    let kept = if 2 * closed.len() >= all.len() { closed } else { all };
    let at = |a: u64, b: u64| kept.iter().find(|position| position.heaps == [a, b]).cloned();
    down.retain(|&a| kept.iter().any(|position| position.heaps[0] == a));
    across.retain(|&b| kept.iter().any(|position| position.heaps[1] == b));
    let rows = down.iter().map(|&a| (a.into(), across.iter().map(|&b| at(a, b)).collect())).collect();
    solved(lesson, Form::Square, is_upward, across.iter().map(|&b| b.into()).collect(), rows)
}

/// Those of `all` from which play stays among them until it is over.
fn closed_part(lesson: &Lesson<'_>, all: &[Position]) -> Result<Vec<Position>> {
    let mut kept: Vec<(&Position, Vec<Position>)> = Vec::new();
    for position in all {
        let Some(mut options) = lesson.options(position)? else { continue };
        options.retain(|to| !lesson.is_over(to).unwrap_or(false));
        kept.push((position, options));
    }
    loop {
        let inside: HashSet<Position> = kept.iter().map(|(position, _)| lesson.plain(position)).collect();
        let count = kept.len();
        kept.retain(|(_, options)| options.iter().all(|to| inside.contains(&lesson.plain(to))));
        if kept.len() == count {
            return Ok(kept.into_iter().map(|(position, _)| position.clone()).collect());
        }
    }
}

/// Small positions of a game that gets a list, each in one form, and whether moves raise their numbers.
pub fn small_positions(lesson: &Lesson<'_>) -> Result<(Vec<Position>, bool)> {
    let game = &lesson.game;
    let (mut all, is_upward) = if game.splits() {
        let pairs = (1..=6).flat_map(|b| (1..=b).map(move |a| vec![a, b]));
        let triples = (1..=3).flat_map(|c| (1..=c).flat_map(move |b| (1..=b).map(move |a| vec![a, b, c])));
        let mut all: Vec<Vec<u64>> = (1..=12).map(|heap| vec![heap]).chain(pairs).chain(triples).collect();
        sort_by_key(&mut all, |heaps| (heaps.len() > 2, heaps.iter().sum::<u64>()));
        (all.iter().map(|heaps| game.start(heaps)).collect(), false)
    } else {
        lesson.ask(|solver| endgame::last_positions(solver, 300))?
    };
    all.retain(|position| lesson.plain(position) == *position);
    Ok((all, is_upward))
}

/// Adds `heaps` and all that play from there can reach, unless that makes more than `room`. An end takes no room.
fn grow(lesson: &Lesson<'_>, family: &mut Family, heaps: &[u64], room: usize) -> Result<Option<usize>> {
    if let Some(&length) = family.get(heaps) {
        return Ok(Some(length));
    }
    let mut options = Vec::new();
    for (_, turn) in turns(lesson) {
        let Some(own) = lesson.options(&Position { heaps: heaps.to_vec(), ..turn })? else { return Ok(None) };
        options.extend(own);
    }
    if options.is_empty() {
        return Ok(Some(0));
    }
    // It is entered at once, since play may come back to it.
    if family.insert(heaps.to_vec(), 1).is_none() && family.len() > room {
        return Ok(None);
    }
    let mut longest = 0;
    for to in options {
        let Some(length) = grow(lesson, family, &lesson.plain(&to).heaps, room)? else { return Ok(None) };
        longest = longest.max(length);
    }
    family[heaps] = longest + 1;
    Ok(Some(longest + 1))
}

/// `family` with `seed`, if there is room.
fn with_seed(lesson: &Lesson<'_>, family: &Family, seed: &Position, room: usize) -> Result<Option<Family>> {
    let mut larger = family.clone();
    Ok(grow(lesson, &mut larger, &seed.heaps, room)?.map(|_| larger))
}

impl Charts {
    pub fn of_line(lesson: &Lesson<'_>, count: u64) -> Result<Self> {
        let mut own = (count..count + 3).map(|count| line(lesson, count)).collect::<Result<Vec<_>>>()?;
        own.dedup_by(|a, b| a.columns == b.columns);
        let core = own[0].clone();
        own.retain(|chart| chart.columns.starts_with(&core.columns));
        Ok(Self { whole: own[own.len() - 1].clone(), core, own })
    }

    /// With a core of `side` rows and columns.
    pub fn of_square(lesson: &Lesson<'_>, side: usize, shapes: &[[usize; 2]]) -> Result<Self> {
        let longest = shapes.iter().flatten().copied().max().unwrap_or(side);
        let mut own = shapes.iter().map(|&shape| square(lesson, shape)).collect::<Result<Vec<_>>>()?;
        let mut seen = HashSet::new();
        own.retain(|chart| seen.insert((chart.rows.len(), chart.columns.len())));
        Ok(Self { core: square(lesson, [side; 2])?, own, whole: square(lesson, [longest; 2])? })
    }

    /// About `room` positions. The first lost ones are sure to be among them, since they show the pattern.
    pub fn of_list(lesson: &Lesson<'_>, room: usize) -> Result<Self> {
        const TRIED: usize = 60;
        let (mut seeds, is_upward) = small_positions(lesson)?;
        seeds.truncate(TRIED);
        let is_lost = |seed: &&Position| lesson.ask(|solver| solver.value(seed)).is_ok_and(|value| value.is_loss());
        let mut core = Family::new();
        for seed in seeds.iter().filter(is_lost).chain(&seeds) {
            core = with_seed(lesson, &core, seed, room)?.unwrap_or(core);
        }
        let mut further = Family::new();
        for seed in seeds.iter().filter(|seed| !core.contains_key(&seed.heaps)) {
            let larger = with_seed(lesson, &core, seed, core.len() + 1)?;
            further.extend(larger.into_iter().flatten().skip(core.len()).filter(|_| further.len() < 6).last());
        }
        // That a game is over needs one example.
        let empty = lesson.game.start(&[0]);
        let mut ends = seeds.iter().chain(lesson.game.splits().then_some(&empty));
        let end = ends.find(|seed| turns(lesson).len() == 1 && lesson.is_over(seed).unwrap_or(false));
        let chart = |more: &[(Vec<u64>, usize)]| {
            let mut all: Vec<(Vec<u64>, usize)> = core.clone().into_iter().collect();
            sort_by_key(&mut all, |(heaps, length)| (*length, heaps.iter().sum::<u64>(), heaps.len()));
            let numbers = end
                .map(|end| end.heaps.clone())
                .into_iter()
                .chain([&all, more].concat().into_iter().map(|(heaps, _)| heaps));
            in_turns(lesson, Form::List, is_upward, &numbers.collect::<Vec<_>>())
        };
        let further: Vec<(Vec<u64>, usize)> = further.into_iter().collect();
        let mut own =
            further.chunks_exact(if further.len() < 4 { 1 } else { 2 }).map(chart).collect::<Result<Vec<_>>>()?;
        own.extend(own.is_empty().then(|| chart(&[])).transpose()?);
        Ok(Self { core: chart(&[])?, own, whole: chart(&further)? })
    }
}
