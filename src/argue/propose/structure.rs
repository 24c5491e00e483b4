//! Invariants that the kind of position suggests: parts with remainder 1, and stones in pairs.

use super::{Foothold, Proposals, Survey, found};
use crate::argue::arena::budget;
use crate::argue::check::is_paired;
use crate::argument::{Argument, Pairing, Reasoning, Shares};
use crate::game::{Hidden, Position, Shape, Theory};

pub fn shares(survey: &Survey<'_>) -> Proposals {
    let sample = survey.sample();
    let arena = survey.arena;
    survey.normal()?;
    let is_shared = |(from, to): (usize, usize)| sample.states[from].contains(&sample.states[to].iter().sum());
    if !arena.is_plain() || arena.dimension() < 2 || !sample.small_moves().all(is_shared) {
        return Err("tried-no-invariant");
    }
    let parts = sample.small_moves().map(|(_, to)| sample.states[to].iter().filter(|&&part| part > 0).count());
    let modulus = parts.max().unwrap_or(2) as i64;
    let fits = |state: &[i64]| state.iter().all(|&part| part == 0 || part % modulus == 1);
    let mut footholds = survey.footholds().to_vec();
    // A large start has too many moves to look through, but the answer of the strategy is an opening too.
    for number in survey.start().into_iter().filter(|&number| number > 0 && number % modulus != 1) {
        let ones = (number - 1) % modulus;
        let state = (0..arena.dimension() as i64)
            .map(|place| if place == ones { number - ones } else { i64::from(place < ones) });
        footholds.insert(0, super::Foothold { state: state.collect(), is_opening: true });
    }
    let fitting = footholds.iter().filter(|foothold| modulus > 1 && fits(&foothold.state)).take(3);
    found(
        fitting.map(|foothold| survey.argument(foothold, Reasoning::Shares(Shares { modulus }))),
        "tried-no-invariant",
    )
}

pub fn pairing(survey: &Survey<'_>) -> Proposals {
    let (game, start) = (&survey.arena.game, &survey.arena.start);
    if game.shape() != Shape::Strip || game.misere || game.mover.is_some() {
        return Err("tried-no-invariant");
    }
    let has_jumps = game.theory() == Some(Theory::Welter);
    let pairing = |position: &Position| {
        (0..=position.heaps.len() as u64)
            .rev()
            .map(|packed| Pairing { packed, has_jumps })
            .find(|pairing| is_paired(pairing, position))
    };
    let opening = match pairing(start) {
        Some(_) => None,
        None => {
            let moves = game.moves_where(start, 1, &mut budget(50_000_000), &mut |next, budget| {
                budget.spend(200).map(|()| pairing(&next.to).is_some())
            });
            Some(moves.unwrap_or_default().pop().ok_or("tried-no-invariant")?.to)
        }
    };
    let reasoning = pairing(opening.as_ref().unwrap_or(start)).map(Reasoning::Pairing);
    found(
        reasoning.map(|reasoning| Argument { mover_wins: opening.is_some(), opening, reasoning }),
        "tried-no-invariant",
    )
}

pub fn lowest_power(survey: &Survey<'_>) -> Proposals {
    let (&[heap @ (2..), 0], [Hidden::Last]) = (&survey.start()[..], survey.arena.hidden()) else {
        return Err("tried-no-invariant");
    };
    let take = 1 << heap.trailing_zeros();
    let foothold = Foothold {
        state: if take == heap { vec![heap, 0] } else { vec![heap - take, take] },
        is_opening: take != heap,
    };
    Ok(vec![survey.argument(&foothold, Reasoning::LowestPower)])
}
