//! All cards are taken, and the remainders of the two sums decide. The winner gets one of each pair of equal remainders.

use std::collections::BTreeMap;

use super::Found;
use super::counting::modulus;
use super::schedule::{Course, outcome};
use crate::argument::collection::{Argument, Cards, Reasoning, Schedule};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Entries, State, Umpire, Upshot};
use crate::game::expr::Term;

/// Whether `winner` wins by pairs among `values`, having taken `opened` before.
fn check(
    umpire: &mut Umpire<'_>,
    schedule: Schedule,
    winner: Mover,
    opened: i64,
    values: &[i64],
) -> Result<Option<Cards>> {
    let Some(modulus) = modulus(umpire.game) else { return Ok(None) };
    let mut counts = BTreeMap::<i64, usize>::new();
    values.iter().for_each(|value| *counts.entry(value % modulus).or_default() += 1);
    let single = match counts.iter().filter(|(_, count)| *count % 2 == 1).collect::<Vec<_>>()[..] {
        [] => None,
        [(&rest, _)] => values.iter().copied().find(|value| value % modulus == rest),
        _ => return Ok(None),
    };
    // The single card comes to whoever moves first among these.
    let is_the_winners_turn = (schedule.moves - values.len() as i64) % 2 == winner as i64;
    if single.is_some() && is_the_winners_turn {
        return Ok(None);
    }
    let shared = counts.iter().map(|(rest, count)| rest * (count / 2) as i64).sum::<i64>() % modulus;
    let mut held = [(shared + single.unwrap_or(0)) % modulus; 2];
    held[winner as usize] = (shared + opened) % modulus;
    let is_won =
        outcome(umpire, schedule, Entries::default(), held)?.is_some_and(|own| own.0 == Upshot::won_by(winner));
    Ok(is_won.then(|| Cards { modulus, counts: counts.into_iter().collect(), single, shared, held }))
}

pub fn find(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let course = Course::of(game, &start.entries, &mut umpire.budget)?;
    let keeps_cards = game.clauses[0].gain == Some(Term::Variable(0)) && game.sight_of_endings().has_holdings();
    let Some(course) = course.filter(|own| own.removes_any_one() && keeps_cards) else { return Ok(None) };
    let schedule = course.schedule(start.entries.size() as i64, &mut umpire.budget)?;
    let (Some(schedule), Some(modulus)) = (schedule.filter(|own| own.size == 0 && own.moves > 2), modulus(game)) else {
        return Ok(None);
    };
    let values = start.entries.values();
    let firsts = (0..modulus).filter_map(|rest| values.iter().position(|value| value % modulus == rest));
    let ideas =
        [(Mover::Second, None), (Mover::First, None)].into_iter().chain(firsts.map(|own| (Mover::First, Some(own))));
    for (winner, first) in ideas {
        let mut rest = values.clone();
        let opened = first.map(|place| rest.remove(place));
        if let Some(cards) = check(umpire, schedule, winner, opened.unwrap_or(0), &rest)? {
            umpire.load(start);
            let opening = opened.map_or(Ok(Vec::new()), |card| umpire.moves_picking(&[card]))?.pop();
            return Ok(Some(Argument { upshot: Upshot::won_by(winner), opening, reasoning: Reasoning::Cards(cards) }));
        }
    }
    Ok(None)
}
