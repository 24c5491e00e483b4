//! Looks for a position that can be reached after every move, and then repeats that round to the end of the game.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;

use super::{Foothold, Proposals, Survey, found};
use crate::algebra::cell::Values;
use crate::argue::arena::{Arena, budget};
use crate::argument::{March, Reasoning, State, Step, Stride, heaps, step};

const MOST_MOVES: usize = 20_000;
/// The most kinds of move that a text lists one by one.
const MOST_LISTED: usize = 6;
const MOST_STRIDES: usize = 120;
/// The most rounds that are tried from one position.
const TRIED: usize = 8;

/// On several numbers each move is named by itself, since its answer may go another way.
fn strides(steps: &[Step]) -> Vec<Stride> {
    let mut amounts = BTreeMap::<Step, Vec<(i64, i64)>>::new();
    for step in steps {
        let amount = step.iter().fold(0, |common, part| part.gcd(&common)).max(1);
        amounts.entry(step.iter().map(|part| part / amount).collect()).or_default().push((amount, amount));
    }
    let of_direction = |(direction, amounts): (Step, Vec<(i64, i64)>)| {
        let runs = if direction.len() == 1 { Values::of(amounts).0 } else { amounts };
        runs.into_iter().map(move |(low, high)| Stride { direction: direction.clone(), low, high })
    };
    amounts.into_iter().flat_map(of_direction).collect()
}

/// Whether the list of positions has ended at `state`, or before it.
fn is_past_the_end(arena: &Arena, state: &[i64]) -> bool {
    let numbers = arena.shown(state);
    if numbers.iter().any(|number| !(0..1 << 61).contains(number)) || !arena.game.admits(&heaps(numbers)) {
        return true;
    }
    let ends_the_game = |to: &[i64]| arena.game.misere && arena.is_over(to);
    arena.each_move(state, &mut budget(10_000_000), ends_the_game).is_some()
}

fn rounds(arena: &Arena, first: &[i64], march: &March) -> Option<i64> {
    let is_past = |rounds: i64| is_past_the_end(arena, &march.after(first, rounds));
    let mut past = (0..61).map(|power| 1 << power).find(|&rounds| is_past(rounds))?;
    let mut before = past / 2;
    while past - before > 1 {
        let middle = before.midpoint(past);
        *(if is_past(middle) { &mut past } else { &mut before }) = middle;
    }
    Some(past)
}

fn marches(arena: &Arena, first: &State) -> Option<Vec<March>> {
    let moves = arena.moves(first, MOST_MOVES)?;
    let strides = strides(&moves.iter().map(|to| step(first, arena.shown(to))).collect::<Vec<_>>());
    let most_strides = if arena.dimension() == 1 { MOST_STRIDES } else { MOST_LISTED };
    if strides.len() > most_strides || moves.len() <= 1 {
        return None;
    }
    let reached = |from: &State| arena.moves(from, MOST_MOVES).map(BTreeSet::from_iter);
    let (after_least, after_most) = (reached(moves.iter().min()?)?, reached(moves.iter().max()?)?);
    let answers_all = |to: &&State| moves.iter().take(50).all(|from| arena.allows(from, to));
    let march = |to: &State| {
        let march = March { strides: strides.clone(), round: step(first, arena.shown(to)), rounds: 0 };
        let has_words = march.total().is_some() || strides.iter().all(|stride| stride.low == stride.high);
        let is_named = has_words && strides.len() <= MOST_LISTED || march.is_evenly_spaced();
        Some(March { rounds: rounds(arena, first, &march).filter(|&rounds| is_named && rounds > 1)?, ..march })
    };
    Some(after_least.intersection(&after_most).take(TRIED).filter(answers_all).filter_map(march).collect())
}

pub fn march(survey: &Survey<'_>) -> Proposals {
    let arena = survey.arena;
    survey.normal()?;
    if arena.hidden().len() > usize::from(arena.game.mover.is_some()) {
        return Err("tried-remembers");
    }
    let from = |foothold: &Foothold| {
        let all = marches(arena, &foothold.state).unwrap_or_default();
        all.into_iter().map(|march| survey.argument(foothold, Reasoning::March(march))).collect::<Vec<_>>()
    };
    found(survey.footholds().iter().flat_map(from), "tried-no-round")
}
