//! All cards are taken, and the two sums decide. The winner gets one of each pair of equal remainders, or every other card.

use std::collections::{BTreeMap, BTreeSet};

use super::Found;
use super::counting::modulus;
use super::schedule::{Course, outcome};
use crate::argument::collection::{Argument, Cards, Reasoning, Schedule};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{EMPTY, Entries, Layout, State, Umpire, Upshot};
use crate::game::expr::{Reading, Term, Word};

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

/// For a row of an even number of cards, which are taken from its two ends.
pub fn by_places(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let (game, values) = (umpire.game, start.entries.values());
    let sight = game.sight_of(&game.clauses.iter().map(|clause| &clause.condition).collect::<Vec<_>>(), &[]);
    let is_blind = sight.variables.iter().all(|&own| matches!(game.reading(own), Some(Reading::Place | Reading::Size)));
    let is_apt = game.layout == Layout::Row && game.only_removes() && game.gains_its_picks() && is_blind;
    let is_judged =
        game.ends_when_stuck() && !game.has_score() && !game.reads(Word::Last) && start.entries.sum().is_some();
    if !is_apt || !is_judged || values.len() % 2 == 1 || values.len() < 4 || values.contains(&EMPTY) {
        return Ok(None);
    }
    for size in 1..=values.len() {
        let moves = umpire.allowed_moves(&State::new(Entries::of(Layout::Row, &values[..size])))?;
        if moves.iter().map(|made| made.place).collect::<BTreeSet<_>>() != BTreeSet::from([0, size - 1]) {
            return Ok(None);
        }
    }
    let sums = [0, 1].map(|first| values[first..].iter().step_by(2).sum::<i64>());
    let schedule = Schedule { moves: values.len() as i64, step: -1, size: 0, is_stuck: true };
    for (held, place) in [(sums, 0), ([sums[1], sums[0]], values.len() - 1)] {
        let upshot = Upshot::won_by(Mover::First);
        if outcome(umpire, schedule, Entries::default(), held)?.is_some_and(|own| own.0 == upshot) {
            let opening = umpire.allowed_moves(start)?.into_iter().find(|made| made.place == place);
            return Ok(Some(Argument { upshot, opening, reasoning: Reasoning::Places(sums) }));
        }
    }
    Ok(None)
}
