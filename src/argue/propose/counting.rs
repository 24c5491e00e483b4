//! Games in which it does not matter how one plays.

use super::{Proposals, Survey, found};
use crate::argue::sample::weighted_sums;
use crate::argument::{Argument, Counting, Reasoning, State, Stretch, step};
use crate::game::compiled::Linear;

/// The longest forced play that is followed, and the most stretches that it may have.
const LONGEST_PLAY: usize = 100_000;
const MOST_STRETCHES: usize = 16;

fn by_parity(survey: &Survey<'_>, moves: i128, reasoning: Reasoning) -> Argument {
    Argument { mover_wins: (moves % 2 == 1) != survey.arena.game.misere, opening: None, reasoning }
}

fn counted(survey: &Survey<'_>, counting: Counting) -> Argument {
    by_parity(survey, counting.moves(&survey.arena.start.heaps), Reasoning::Counting(counting))
}

pub fn splits(survey: &Survey<'_>) -> Proposals {
    let counts = (2..=4).filter(|_| survey.arena.game.splits()).map(|parts| Counting::Splits { parts });
    found(counts.map(|counting| counted(survey, counting)), "tried-play-matters")
}

pub fn quantity(survey: &Survey<'_>) -> Proposals {
    let _ = survey.normal()?;
    let sample = survey.sample();
    let arena = survey.arena;
    let states = &sample.states;
    let dimension = arena.dimension();
    let by_form = |quantity: Linear| {
        let mut falls =
            sample.small_moves().map(|(from, to)| (quantity.at(&states[from]) - quantity.at(&states[to])) as i64);
        let first = falls.clone().next().filter(|&first| first > 0)?;
        let step = falls.clone().all(|fall| fall == first).then_some(first);
        if step.is_none() && !falls.all(|fall| fall % 2 == 1) {
            return None;
        }
        let end = sample.small_moves().map(|(from, _)| quantity.at(&states[from]) as i64).min()? - 1;
        (quantity.at(&survey.start()) > end.into()).then_some(Counting::Quantity { quantity, step, end })
    };
    let difference = (dimension == 2).then(|| [vec![1, -1], vec![-1, 1]].map(|factors| Linear::new(factors, 0)));
    let forms = weighted_sums(dimension).into_iter().flat_map(|form| [form.times(-1), Some(form)]).flatten();
    let counts = forms.chain(difference.into_iter().flatten()).filter_map(by_form).take(3);
    found(counts.chain(separate(survey)).map(|counting| counted(survey, counting)), "tried-play-matters")
}

fn separate(survey: &Survey<'_>) -> Option<Counting> {
    let dimension = Some(survey.arena.dimension()).filter(|&dimension| dimension > 1)?;
    let steps = survey.sample().steps(survey.arena, None, dimension)?;
    let amount = |place: usize| steps.iter().map(|step| -step[place]).find(|&amount| amount > 0);
    let amounts: Vec<i64> = (0..dimension).map(amount).collect::<Option<_>>()?;
    let counts = survey.start().iter().zip(&amounts).map(|(number, amount)| number / amount).collect();
    Some(Counting::Separate { amounts, counts })
}

pub fn forced(survey: &Survey<'_>) -> Proposals {
    let arena = survey.arena;
    let mut line = vec![survey.start()];
    let is_plain = arena.is_plain() && arena.relation.is_some();
    while let Some(next) = arena.moves(&line[line.len() - 1], 1).filter(|_| is_plain).ok_or("tried-play-matters")?.pop()
    {
        line.push(next);
        if line.len() > LONGEST_PLAY {
            return Err("tried-too-large");
        }
    }
    let mut stretches = Vec::new();
    let mut rest = &line[..];
    while rest.len() > 1 {
        let stretch = (1..=4)
            .filter_map(|length| repeated(rest, length))
            .find(|stretch| stretch.times > 2 && stretch.moves() > 5);
        let stretch = stretch.unwrap_or_else(|| Stretch {
            positions: vec![rest[0].clone()],
            shift: step(&rest[0], &rest[1]),
            times: 1,
        });
        rest = &rest[stretch.moves() as usize..];
        stretches.push(stretch);
    }
    let is_short = (2..line.len()).contains(&2) && stretches.len() <= MOST_STRETCHES;
    found(is_short.then(|| by_parity(survey, line.len() as i128 - 1, Reasoning::Forced(stretches))), "tried-too-long")
}

/// How often the first `length` moves of `line` come again, each time shifted alike.
fn repeated(line: &[State], length: usize) -> Option<Stretch> {
    let shift = step(&line[0], line.get(length)?);
    let alike = line.iter().zip(&line[length..]).take_while(|(old, new)| step(old, new) == shift).count();
    Some(Stretch { positions: line[..length].to_vec(), shift, times: alike.div_ceil(length) as i64 })
}
