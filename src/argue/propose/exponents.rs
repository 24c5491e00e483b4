//! Turns a game whose moves change only the prime factors of its number into a game on their exponents.

use std::collections::BTreeSet;

use super::{Proposals, Survey, found};
use crate::argue::arena::Arena;
use crate::argue::check::exponent_game;
use crate::argument::{Argument, Exponents, Reasoning, Step, step};
use crate::game::Position;
use crate::game::expr::prime_factors;
use crate::limits::TUPLE_LENGTH;

const MOST_STEPS: usize = 16;

fn exponent(number: u64, prime: u64) -> u64 {
    (1..).take_while(|&power| prime.checked_pow(power).is_some_and(|part| number.is_multiple_of(part))).count() as u64
}

pub fn exponents(survey: &Survey<'_>) -> Proposals {
    const MISS: &str = "tried-no-factors";
    let arena = survey.arena;
    let sample = survey.sample();
    let (&[number @ (2..)], Some(_)) = (&survey.start()[..], &arena.relation) else { return Err(MISS) };
    let reached = sample.reached(survey.start_id()?).ok_or(MISS)?;
    let value = |id: usize| sample.states[id][0] as u64;
    let rest = reached.iter().fold(0, |common, &id| num_integer::gcd(common, value(id)));
    let mut primes = BTreeSet::new();
    for &id in &reached {
        if value(id) == 0 || primes.len() > TUPLE_LENGTH {
            return Err(MISS);
        }
        primes.extend(prime_factors(value(id) / rest).map(|(prime, _)| prime));
    }
    let primes: Vec<u64> = primes.into_iter().collect();
    let rest = primes.iter().fold(rest, |rest, &prime| rest / prime.pow(exponent(rest, prime) as u32));
    let exponents = |number: u64| primes.iter().map(|&prime| exponent(number, prime)).collect::<Vec<u64>>();
    let state = |id: usize| crate::argument::numbers(&exponents(value(id)));
    let steps: BTreeSet<Step> = reached
        .iter()
        .flat_map(|&from| sample.options(from).map(move |to| (from, to)))
        .map(|(from, to)| step(&state(from), &state(to)))
        .collect();
    let is_long = |step: &Step| step.iter().any(|&part| part < -1);
    let is_nim =
        steps.iter().all(|step| step.iter().filter(|&&part| part != 0).count() == 1) && steps.iter().any(is_long);
    let start = Position::of(&exponents(number as u64));
    let cuts = [is_nim.then_some(None), (steps.len() <= MOST_STEPS).then(|| Some(Vec::from_iter(steps)))];
    let reduced = |steps: Option<Vec<Step>>| {
        let game = exponent_game(primes.len(), steps.as_deref(), arena.game.misere)?;
        let argument = crate::argue::cheapest(&Survey::new(&Arena::new(&game, &start), None), false).0?.into_argument();
        let mover_wins = argument.mover_wins;
        let inner = argument.opening.clone();
        let exponents = Exponents { primes: primes.clone(), rest, steps, game, start: start.clone(), argument };
        let opening = inner.and_then(|opening| exponents.number(&opening.heaps)).map(|number| Position::of(&[number]));
        Some(Argument { mover_wins, opening, reasoning: Reasoning::Exponents(exponents.into()) })
    };
    found(cuts.into_iter().flatten().filter(|_| primes.len() > 1).filter_map(reduced), MISS)
}
