//! Tables that are filled from the end of the game, up to the start or until they repeat.

use std::collections::BTreeSet;

use super::{Miss, Proposals, Survey, found};
use crate::algebra::cell::Values;
use crate::argument::{Argument, GoodTakes, Outcomes, Reasoning, Repetition, State};
use crate::game::Hidden;

/// The most numbers in a line, and the most positions in a grid.
const LINE: usize = 64;
const GRID: usize = 200;
/// The greatest fixed take in a table of good takes, and the most runs of takes in one of its cells.
const MOST_TAKEN: u64 = 16;
const MOST_IN_A_CELL: usize = 5;
/// The greatest start of a table that has only the least good takes.
const LONG_LINE: u64 = 100;

impl Survey<'_> {
    /// An argument by a table that covers the start, whoever wins.
    fn by_table(&self, reasoning: Reasoning) -> Option<Argument> {
        Some(self.argument(self.footholds().first()?, reasoning))
    }

    /// The greatest take, in a game on one number whose moves all go down.
    fn reach(&self, most: u64) -> Result<u64, Miss> {
        let sample = self.sample();
        let is_one_number = self.arena.dimension() == 1 && self.arena.normal.is_some();
        let takes = sample
            .small_moves()
            .map(|(from, to)| u64::try_from(sample.states[from][0] - sample.states[to][0]).unwrap_or(u64::MAX));
        is_one_number
            .then(|| takes.max())
            .flatten()
            .filter(|&reach| (1..=most).contains(&reach))
            .ok_or("tried-no-fixed-takes")
    }
}

pub fn outcomes(survey: &Survey<'_>) -> Proposals {
    let sample = survey.sample();
    let arena = survey.arena;
    let has_sides = matches!(arena.hidden(), [Hidden::Mover | Hidden::Holds]);
    let reached = sample.reached(survey.start_id()?).filter(|_| arena.relation.is_some()).ok_or("tried-too-long")?;
    let values = |place: usize| reached.iter().map(|&id| sample.states[id][place]).collect::<BTreeSet<_>>().len();
    let fits = match arena.dimension() {
        1 => (arena.is_plain() || has_sides) && values(0) <= LINE,
        2 => arena.is_plain() && reached.len() <= GRID && values(0).max(values(1)) <= 20,
        _ => false,
    };
    let entries = reached.iter().map(|&id| (sample.states[id].clone(), sample.is_lost(id))).collect();
    found(
        survey.by_table(Reasoning::Outcomes(Outcomes { entries, repetition: None })).filter(|_| fits),
        "tried-too-long",
    )
}

pub fn period(survey: &Survey<'_>) -> Proposals {
    let sample = survey.sample();
    let arena = survey.arena;
    let reach = survey.reach(LINE as u64 / 2)?;
    let turns = arena.sides();
    let is_parity = arena.hidden() == [Hidden::Holds];
    if !matches!(arena.hidden(), [] | [Hidden::Mover | Hidden::Holds]) {
        return Err("tried-remembers");
    }
    let column = |number: i64| {
        let entry = |turn: &Option<i64>| {
            let state: State = [number].into_iter().chain(*turn).collect();
            Some((sample.is_lost(sample.id(&state)?), state))
        };
        turns.iter().map(entry).collect::<Option<Vec<_>>>()
    };
    let least = (0..LINE as i64).find(|&number| column(number).is_some()).ok_or("tried-no-period")?;
    let columns: Vec<Vec<(bool, State)>> = (least..least + 2 * LINE as i64).map_while(column).collect();
    // What the opponent holds depends on whether the number is even, so a parity game needs an even period.
    let entry = |column: &Vec<(bool, State)>| {
        column.iter().map(|(is_lost, state)| (*is_lost, is_parity && state[0] % 2 == 1)).collect()
    };
    let lost: Vec<Vec<(bool, bool)>> = columns.iter().map(entry).collect();
    let with = |repetition: Repetition| {
        let shown = columns[..(repetition.end() - least as u64) as usize].iter().flatten();
        let entries = shown.map(|(is_lost, state)| (state.clone(), *is_lost)).collect();
        survey.by_table(Reasoning::Outcomes(Outcomes { entries, repetition: Some(repetition) }))
    };
    // The rules may treat the first numbers differently, so a later repetition is offered too.
    let repetitions =
        [0, reach].map(|skipped| Repetition::find(lost.get(skipped as usize..)?, least as u64 + skipped, reach));
    let is_useful = |repetition: &Repetition| repetition.end() <= survey.start()[0] as u64;
    found(repetitions.into_iter().flatten().filter(is_useful).filter_map(with), "tried-no-period")
}

pub fn good_takes(survey: &Survey<'_>) -> Proposals {
    let arena = survey.arena;
    let reach = survey.reach(MOST_TAKEN)?;
    let start = survey.start()[0] as u64;
    if arena.hidden() != [Hidden::Last] {
        return Err("tried-no-period");
    }
    let columns =
        crate::argue::check::good_takes(arena, reach, (start + 1).min(LINE as u64)).ok_or("tried-no-period")?;
    let table = |first: u64| {
        let repetition = columns.get(first as usize..).and_then(|later| Repetition::find(later, first, reach));
        let columns = columns[..repetition.map_or(columns.len(), |repetition| repetition.end() as usize)].to_vec();
        let fits = (repetition.is_some() || start < LINE as u64)
            && columns.iter().all(|takes| Values::listing(takes.iter().copied()).0.len() <= MOST_IN_A_CELL);
        survey.by_table(Reasoning::GoodTakes(GoodTakes { columns, is_least: false, repetition })).filter(|_| fits)
    };
    // The rules may treat small heaps differently, and in misère play it matters whether the opponent can move at all.
    found([0, reach].into_iter().filter_map(table), "tried-no-period")
}

pub fn least_takes(survey: &Survey<'_>) -> Proposals {
    let arena = survey.arena;
    let count = survey.start()[0] as u64 + 1;
    if arena.hidden() != [Hidden::Last] || arena.game.misere || count > LONG_LINE + 1 {
        return Err("tried-too-long");
    }
    let mut columns = crate::argue::check::good_takes(arena, count, count).ok_or("tried-too-long")?;
    columns.iter_mut().for_each(|takes| takes.truncate(1));
    found(
        survey.by_table(Reasoning::GoodTakes(GoodTakes { columns, is_least: true, repetition: None })),
        "tried-too-long",
    )
}
