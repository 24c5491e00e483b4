//! Finds out whether the winner can keep the smallest of several numbers equal.

use tiny_sort::stable::sort_by_key;

use super::{Foothold, Proposals, Survey, found};
use crate::argument::{Level, Reasoning, State, step};
use crate::game::expr::Term;

/// How many of `numbers` are the smallest.
fn ties(numbers: &[i64]) -> usize {
    numbers.iter().filter(|&number| Some(number) == numbers.iter().min()).count()
}

/// Where `level` leads from `numbers`, which may stand in any order.
pub fn levelled(level: &Level, numbers: &[i64]) -> Option<State> {
    let mut places = Vec::from_iter(0..numbers.len());
    sort_by_key(&mut places, |&place| numbers[place]);
    let sorted: Vec<Term> = places.iter().map(|&place| numbers[place].into()).collect();
    let mut state = numbers.to_vec();
    for (place, term) in places.into_iter().zip(level.answer(&sorted, ties(numbers))?) {
        state[place] = term.whole_at(&[])?;
    }
    Some(state)
}

/// The answers that keep `count` numbers equal wherever the sample needs one.
fn plan(survey: &Survey<'_>, count: usize, most_lowered: usize, keeps_total: bool) -> Option<Level> {
    let sample = survey.sample();
    let mut level = Level { count, lowered: Vec::new(), keeps_total };
    for smallest in 1..=most_lowered {
        let works = |lowered: usize| {
            let longer = Level { lowered: [&level.lowered[..], &[lowered]].concat(), ..level };
            let is_legal = |id: usize| {
                let state = &sample.states[id];
                levelled(&longer, state).is_some_and(|to| sample.by_step(id, &step(state, &to)).is_some())
            };
            (0..sample.small).filter(|&id| ties(&sample.states[id]) == smallest).all(is_legal).then_some(longer)
        };
        level = (count - smallest..survey.arena.dimension()).find_map(works)?;
    }
    Some(level)
}

pub fn level(survey: &Survey<'_>) -> Proposals {
    let _ = survey.normal()?;
    let arena = survey.arena;
    if !(3..=5).contains(&arena.dimension()) || !arena.is_plain() || arena.game.misere {
        return Err("tried-no-invariant");
    }
    let (sample, start) = (survey.sample(), survey.start());
    let lowered = |(from, to): (usize, usize)| {
        sample.states[from].iter().zip(&sample.states[to]).filter(|(old, new)| new < old).count()
    };
    let most_lowered = sample.small_moves().map(lowered).max().ok_or("tried-no-invariant")?;
    let argument = |count: usize| {
        let is_level = |state: &[i64]| ties(state) >= count;
        if !(0..sample.small).all(|id| sample.is_lost(id) || !is_level(&sample.states[id])) {
            return None;
        }
        let level = [false, true].into_iter().find_map(|keeps_total| plan(survey, count, most_lowered, keeps_total))?;
        // A large start has too many moves to look through, but the answer of the strategy is an opening too.
        let own = levelled(&level, &start).map(|state| Foothold { state, is_opening: true });
        let foothold = match is_level(&start) {
            true => Foothold { state: start.clone(), is_opening: false },
            false => own.or_else(|| survey.footholds().iter().find(|foothold| is_level(&foothold.state)).cloned())?,
        };
        Some(survey.argument(&foothold, Reasoning::Level(level)))
    };
    found((most_lowered + 1..=arena.dimension()).filter_map(argument), "tried-no-invariant")
}
