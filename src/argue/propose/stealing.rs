//! Shows that some numbers are won without saying how: either a move wins, or a waiting move leaves the opponent no better.

use super::{Proposals, Survey, found};
use crate::argue::arena::budget;
use crate::argument::{Argument, Reasoning, Stealing};
use crate::game::compiled::Linear;

const MOST_OPTIONS: usize = 4;
/// From this k on, the moves have settled into their pattern.
const SETTLED: i64 = 12;

/// Where the moves from `number` lead, as forms in k.
fn options(survey: &Survey<'_>, number: &Linear) -> Option<Vec<Linear>> {
    let at = |k: i64| {
        let mut moves: Vec<i64> = survey.arena.moves(&[number.at(&[k]) as i64], MOST_OPTIONS)?.concat();
        moves.sort_unstable();
        Some(moves)
    };
    let (near, far) = (at(SETTLED)?, at(SETTLED + 1)?);
    let form = |(near, far): (&i64, &i64)| Linear::new(vec![far - near], near - (far - near) * SETTLED);
    (near.len() == far.len()).then(|| near.iter().zip(&far).map(form).collect())
}

fn by_waiting(survey: &Survey<'_>, number: &Linear, waiting: &Linear, own: &[Linear]) -> Option<Stealing> {
    let arena = survey.arena;
    let modulus = number.factor(0);
    let (options, smaller): (Vec<Linear>, Vec<Linear>) =
        options(survey, waiting)?.into_iter().partition(|reply| own.contains(reply));
    let is_of_the_kind =
        |form: &Linear| form.factor(0) % modulus == 0 && (form.constant - number.constant) % modulus == 0;
    if options.is_empty() || !smaller.iter().all(is_of_the_kind) {
        return None;
    }
    let value = |form: &Linear, k: i64| vec![form.at(&[k]) as i64];
    let first = i64::from(
        number.constant == 0 || !arena.game.admits(&[number.constant as u64]) || arena.is_over(&[number.constant]),
    );
    let follows_the_pattern = |k: &i64| {
        let forms = || options.iter().chain(&smaller);
        let moves = arena.moves(&value(waiting, *k), MOST_OPTIONS).unwrap_or_default();
        options.iter().chain([waiting]).all(|form| arena.allows(&value(number, *k), &value(form, *k)))
            && moves.iter().all(|to| forms().any(|form| value(form, *k) == *to))
            && smaller.iter().all(|form| value(form, *k) >= value(number, first))
    };
    let least = (first..SETTLED).rev().take_while(follows_the_pattern).last()?;
    let first_case = |k: i64| {
        let end = arena.moves(&value(number, k), MOST_OPTIONS)?.into_iter().find(|to| arena.is_over(to))?;
        Some((value(number, k)[0], end[0]))
    };
    let first_cases = (first..least).map(first_case).collect::<Option<_>>()?;
    Some(Stealing { number: number.clone(), least, waiting: waiting.clone(), options, smaller, first_cases })
}

pub fn stealing(survey: &Survey<'_>) -> Proposals {
    let _ = survey.normal()?;
    let arena = survey.arena;
    let (&[start], false) = (&survey.start()[..], arena.game.misere) else { return Err("tried-no-waiting-move") };
    let of_kind = |modulus: i64| {
        let number = Linear::new(vec![modulus], start % modulus);
        let own = options(survey, &number)?;
        own.iter().find_map(|waiting| by_waiting(survey, &number, waiting, &own))
    };
    let argument = |stealing| Argument { mover_wins: true, opening: None, reasoning: Reasoning::Stealing(stealing) };
    found((2..=6).filter_map(of_kind).map(argument), "tried-no-waiting-move")
}

/// Tries the smallest first moves.
pub fn waiting(survey: &Survey<'_>) -> Proposals {
    const TRIED: usize = 200;
    let arena = survey.arena;
    let start = survey.start();
    survey.normal()?;
    let lowered =
        |place: usize| (0..).zip(&start).map(|(own, number)| number - i64::from(own == place)).collect::<Vec<_>>();
    let gives_nothing_new = |waiting: &Vec<i64>| {
        let mut count = 0;
        let mut is_included = true;
        arena.each_move(waiting, &mut budget(1_000_000), |to| {
            (count, is_included) = (count + 1, arena.allows(&start, to));
            is_included && count < TRIED
        });
        is_included
    };
    let moves =
        (0..start.len()).map(lowered).filter(|to| arena.is_plain() && !to.contains(&-1) && arena.allows(&start, to));
    let argument = |waiting| Argument { mover_wins: true, opening: None, reasoning: Reasoning::Waiting(waiting) };
    found(moves.filter(gives_nothing_new).map(argument), "tried-no-waiting-move")
}
