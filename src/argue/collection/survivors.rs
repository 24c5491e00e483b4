//! The players remove numbers until a few are left, and the winner sees to it which.

use std::collections::BTreeSet;

use super::Found;
use super::partners::{MOST_LISTED, matching, regular_pairings};
use super::schedule::{Course, outcome};
use crate::argument::collection::{Argument, Plan, Reasoning, Schedule, Survivors};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Entries, Layout, State, Umpire, Upshot};

/// The most groups that may be left at the end. All choices of so many are gone through.
const MOST_LEFT: usize = 3;

/// The ending by which `winner` wins whichever of the `groups` are left, or `Some(None)` if that varies.
fn check(
    umpire: &mut Umpire<'_>,
    schedule: Schedule,
    winner: Mover,
    groups: &[&[i64]],
) -> Result<Option<Option<usize>>> {
    let width = groups.first().map_or(1, |group| group.len());
    let count = schedule.size as usize / width;
    if count * width != schedule.size as usize || count > MOST_LEFT.min(groups.len()) {
        return Ok(None);
    }
    let (mut chosen, mut endings) = (Vec::from_iter(0..count), BTreeSet::new());
    loop {
        let left: Vec<i64> = chosen.iter().flat_map(|&index| groups[index]).copied().collect();
        match outcome(umpire, schedule, Entries::of(Layout::Bag, &left), [0; 2])? {
            Some((upshot, deciding)) if upshot == Upshot::won_by(winner) => endings.insert(deciding),
            _ => return Ok(None),
        };
        let Some(place) = (0..count).rfind(|&place| chosen[place] + count - place < groups.len()) else {
            return Ok(Some(endings.first().copied().flatten().filter(|_| endings.len() == 1)));
        };
        let first = chosen[place] + 1;
        chosen[place..].iter_mut().zip(first..).for_each(|(own, next)| *own = next);
    }
}

/// Whoever makes the last move answers each number with its partner.
fn by_pairs(umpire: &mut Umpire<'_>, start: &State, schedule: Schedule) -> Found {
    let winner = if schedule.moves % 2 == 0 { Mover::Second } else { Mover::First };
    let values = start.entries.values();
    let mut suitable = BTreeSet::new();
    let may_list = schedule.size == 2 && values.len() <= 2 * MOST_LISTED + 1 && start.entries.are_distinct();
    for (index, &one) in values.iter().enumerate().filter(|_| may_list) {
        for &other in &values[index + 1..] {
            suitable.extend(check(umpire, schedule, winner, &[&[one, other]])?.map(|_| [one, other]));
        }
    }
    let matched = matching(&values, &suitable);
    let unmatched = values.iter().position(|value| !matched.as_flattened().contains(value));
    let places = [0, values.len() - 1, values.len() / 2].map(Some).into_iter().chain([unmatched]).flatten();
    let firsts: Vec<Option<usize>> = if winner == Mover::First { places.map(Some).collect() } else { vec![None] };
    let mut best: Option<Argument> = None;
    for first in firsts {
        let rest: Vec<i64> =
            (0..values.len()).filter(|&place| Some(place) != first).map(|place| values[place]).collect();
        let covers = matched.len() * 2 == rest.len() && first == unmatched;
        for pairs in regular_pairings(&rest).into_iter().chain(covers.then(|| matched.clone())) {
            let groups: Vec<&[i64]> = pairs.iter().map(|pair| &pair[..]).collect();
            let Some(deciding) = check(umpire, schedule, winner, &groups)? else { continue };
            umpire.load(start);
            let opening = first.map_or(Ok(Vec::new()), |place| umpire.moves_picking(&[values[place]]))?.pop();
            let reasoning = Reasoning::Survivors(Survivors { schedule, plan: Plan::Pairs(pairs), deciding });
            let found = Argument { upshot: Upshot::won_by(winner), opening, reasoning };
            best = best.into_iter().chain([found]).min_by_key(Argument::cost);
        }
    }
    Ok(best)
}

/// The winner has enough moves to remove all numbers of some kind.
fn by_purge(umpire: &mut Umpire<'_>, start: &State, schedule: Schedule) -> Found {
    let values = start.entries.values();
    let classes =
        (2..=6).flat_map(|modulus| (0..modulus).flat_map(move |rest| [false, true].map(|own| (modulus, rest, own))));
    for (modulus, rest, spares_them) in classes {
        let spared: Vec<&[i64]> = values.chunks(1).filter(|own| (own[0] % modulus == rest) == spares_them).collect();
        let count = values.len() - spared.len();
        for winner in [Mover::First, Mover::Second] {
            let turns = (schedule.moves + 1 - winner as i64) / 2;
            if (1..=turns).contains(&(count as i64))
                && let Some(deciding) = check(umpire, schedule, winner, &spared)?
            {
                let plan = Plan::Purge { modulus, rest, spares_them, count, turns };
                let reasoning = Reasoning::Survivors(Survivors { schedule, plan, deciding });
                return Ok(Some(Argument { upshot: Upshot::won_by(winner), opening: None, reasoning }));
            }
        }
    }
    Ok(None)
}

pub fn find(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let course = Course::of(game, &start.entries, &mut umpire.budget)?;
    let Some(course) = course.filter(|own| own.removes_any_one() && !game.sight_of_endings().has_holdings()) else {
        return Ok(None);
    };
    let schedule = course.schedule(start.entries.size() as i64, &mut umpire.budget)?;
    let Some(schedule) = schedule.filter(|own| own.size > 0 && own.moves > 1) else { return Ok(None) };
    by_pairs(umpire, start, schedule)?.map_or_else(|| by_purge(umpire, start, schedule), |found| Ok(Some(found)))
}
