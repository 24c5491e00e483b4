//! However they play, the game has so many moves, and ends with what decides it.

use super::logic::{always, general_sketch, instances, is_legal};
use super::schedule::{Course, outcome};
use super::{Found, ends};
use crate::algebra::tidy::tidy;
use crate::argument::collection::{Argument, Counting, End, Quantity, Reasoning, Schedule};
use crate::error::Result;
use crate::game::collection::{Collection, Entries, Layout, Move, Run, State, Umpire, Upshot};
use crate::game::expr::{Function, Reading, Term, Word};
use crate::limits::Budget;

const LARGEST_MODULUS: i64 = 100;

/// What a quantity might be, before it is known how moves change it.
#[derive(Clone, Copy)]
struct Idea {
    counted: Option<i64>,
    points: i64,
    modulus: Option<i64>,
}

impl Idea {
    fn weight(self, value: i64) -> i64 {
        self.counted.map_or(value.max(0), |own| (own == value).into())
    }

    fn reduced(self, number: i64) -> i64 {
        self.modulus.map_or(number, |modulus| number.rem_euclid(modulus))
    }

    fn change(self, made: &Move) -> i64 {
        let total = |values: &[i64]| values.iter().map(|&value| self.weight(value)).sum::<i64>();
        self.reduced(total(&made.result) - total(&made.picks) + self.points * made.gain)
    }
}

/// The modulus by which alone the endings read entries and holdings.
pub fn modulus(game: &Collection) -> Option<i64> {
    let is_reduced = |index: usize| match game.reading(index) {
        Some(Reading::Bound(_)) => game.layout == Layout::Bag,
        Some(reading) => matches!(reading, Reading::Sum | Reading::Value | Reading::At(_)),
        None => Word::at(index).is_some_and(|word| (Word::HeldByFirst..=Word::HeldByOther).contains(&word)),
    };
    game.periodicity(&is_reduced).of_endings().filter(|&modulus| modulus <= LARGEST_MODULUS)
}

/// What each clause adds to the sum and the points, and the one number that this always comes to.
fn changes(game: &Collection, idea: Idea, budget: &mut Budget) -> Result<Option<(Vec<Term>, i64)>> {
    let (mut all, mut common) = (Vec::new(), None);
    for (index, clause) in game.clauses.iter().enumerate() {
        let Some((sketch, choices, count)) = general_sketch(game, index) else { return Ok(None) };
        let total = |terms: &[Term]| terms.iter().fold(Term::Number(0), |sum, term| sum + term);
        let gain = clause.gain.clone().filter(|_| idea.points != 0).map_or(Term::Number(0), |gain| gain * idea.points);
        let shown = tidy(&(total(&clause.result) - total(&sketch.picks) + gain));
        let chosen =
            |own: usize| own.checked_sub(clause.first_choice()).map_or(Term::Variable(own), |own| choices[own].clone());
        let (change, is_a_move) = (shown.substituted(&chosen), is_legal(&sketch));
        let values = super::logic::tuples(if count > 4 { 2 } else { 7 }, count);
        let mut values = values.map(|own| own.into_iter().map(|value| value as i64).collect::<Vec<_>>());
        let sample = values.find(|own| is_a_move.holds(own) == Ok(true)).and_then(|own| change.whole_at(&own));
        let Some(step) = sample.map(|own| idea.reduced(own)).filter(|&own| own == *common.get_or_insert(own)) else {
            return Ok(None);
        };
        let claim = idea.modulus.map_or(change.clone(), |modulus| change.clone() % modulus).equals(step);
        if !always(game, count, &claim, budget)? && !always(game, count, &is_a_move.implies(claim), budget)? {
            return Ok(None);
        }
        // A difference is better told by the smaller number.
        let twice_the_less = Term::Negative((Term::Number(2) * Term::Call(Function::Min, sketch.picks)).into());
        let has_abs = shown.contains(|term| matches!(term, Term::Call(Function::Abs, _)));
        let is_so = has_abs && always(game, count, &change.equals(&twice_the_less), budget)?;
        all.push(if is_so { twice_the_less } else { shown });
    }
    Ok(common.map(|step| (all, step)))
}

pub fn keeps_its_sum(game: &Collection, budget: &mut Budget) -> Result<bool> {
    Ok(matches!(changes(game, Idea { counted: None, points: 0, modulus: None }, budget)?, Some((_, 0))))
}

fn check(course: &Course, idea: Idea, start: &Entries, moves: i64, budget: &mut Budget) -> Result<Option<Quantity>> {
    let symbolic = if idea.counted.is_none() { changes(&course.inner, idea, budget)? } else { None };
    let (changes, mut instances, step) = match (symbolic, &course.values) {
        (Some((changes, step)), _) => (changes, Vec::new(), step),
        (None, Some(values)) => {
            let all = instances(&mut Umpire::new(&course.inner, Budget::new(budget.limits.for_a_page())), values)?;
            let step = all.first().map_or(0, |made| idea.change(made));
            if all.iter().any(|made| idea.change(made) != step) {
                return Ok(None);
            }
            (Vec::new(), all, step)
        }
        (None, None) => return Ok(None),
    };
    let mut seen = std::collections::HashSet::new();
    instances.retain(|made| seen.insert((Entries::of(course.inner.layout, &made.picks), made.result.clone())));
    let first = idea.counted.map_or(start.sum(), |own| Some(start.count(|value| value == own) as i64));
    let Some((first, last)) = first.and_then(|first| Some((first, first.checked_add(step.checked_mul(moves)?)?)))
    else {
        return Ok(None);
    };
    let Idea { counted, points, modulus } = idea;
    Ok(Some(Quantity { counted, points, modulus, step, first, last: idea.reduced(last), changes, instances }))
}

/// How all plays end that fit `known`, and by which ending if that is the same for all.
fn common_outcome(
    umpire: &mut Umpire<'_>,
    course: &Course,
    schedule: Schedule,
    known: Option<&Quantity>,
) -> Result<Option<(Upshot, Option<usize>)>> {
    let (game, size) = (umpire.game, schedule.size);
    let sight = game.sight_of_endings();
    let reads_entries = sight.has_quantifier || sight.has_value || sight.has_place;
    let exact = known.filter(|own| own.modulus.is_none() && own.counted.is_none() && own.points == 0);
    // One entry with the whole sum stands for all, as far as the endings can tell.
    let sums: Vec<i64> = match (exact, &course.values, modulus(game)) {
        _ if size == 0 || !reads_entries && !sight.has_sum && known.is_none() => vec![0],
        _ if reads_entries && size > 1 => return Ok(None),
        (Some(exact), ..) if exact.last >= 0 => vec![exact.last],
        (_, Some(values), _) if size == 1 => values.clone(),
        (_, _, Some(modulus))
            if known.is_none_or(|own| own.counted.is_none() && own.modulus.is_some_and(|own| modulus % own == 0)) =>
        {
            (0..modulus).collect()
        }
        _ => return Ok(None),
    };
    let holdings = match (sight.has_holdings(), modulus(game)) {
        (false, _) => 1,
        (true, Some(modulus)) if known.is_none_or(|own| own.points == 0 || own.modulus == Some(modulus)) => modulus,
        (true, _) => return Ok(None),
    };
    let mut common: Option<(Upshot, Option<usize>)> = None;
    for (sum, code) in sums.into_iter().flat_map(|sum| (0..holdings * holdings).map(move |code| (sum, code))) {
        let held = [code / holdings, code % holdings];
        let fits = |own: &Quantity| {
            let idea = Idea { counted: own.counted, points: own.points, modulus: own.modulus };
            idea.reduced(if size > 0 { idea.weight(sum) } else { 0 } + own.points * (held[0] + held[1])) == own.last
        };
        if !known.is_none_or(fits) {
            continue;
        }
        let runs =
            [Run { value: 0, count: (size - 1).max(0) as usize }, Run { value: sum, count: size.min(1) as usize }];
        common = match (common, outcome(umpire, schedule, runs.into_iter().collect(), held)?) {
            (None, Some(own)) => Some(own),
            (Some(all), Some(own)) if all.0 == own.0 => Some((own.0, own.1.filter(|_| all.1 == own.1))),
            _ => return Ok(None),
        };
    }
    Ok(common)
}

pub fn find(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let course = Course::of(game, &start.entries, &mut umpire.budget)?;
    let Some(course) = course else { return ends::by_closure(umpire, start) };
    let schedule = course.schedule(start.entries.size() as i64, &mut umpire.budget)?;
    let Some(schedule) = schedule else { return ends::by_sum(umpire, start) };
    let argument = |(upshot, deciding), quantity| {
        let counting = Counting { schedule, end: End::BySize, quantity, deciding };
        Some(Argument { upshot, opening: None, reasoning: Reasoning::Counting(counting) })
    };
    if schedule.moves == 0 {
        return Ok(None);
    }
    if let Some(found) = common_outcome(umpire, &course, schedule, None)? {
        return Ok(argument(found, None));
    }
    let values = course.values.as_deref().unwrap_or_default();
    let moduli =
        [None].into_iter().chain(modulus(game).map(Some)).chain((2..=6).map(Some).filter(|_| !values.is_empty()));
    let factors = if game.sight_of_endings().has_holdings() { &[0, 1, -1][..] } else { &[0] };
    let sums = moduli.flat_map(|modulus| factors.iter().map(move |&points| Idea { counted: None, points, modulus }));
    let counts = values.iter().map(|&value| Idea { counted: Some(value), points: 0, modulus: Some(2) });
    for idea in counts.filter(|_| schedule.size == 1).chain(sums) {
        if let Some(quantity) = check(&course, idea, &start.entries, schedule.moves, &mut umpire.budget)?
            && let Some(found) = common_outcome(umpire, &course, schedule, Some(&quantity))?
        {
            return Ok(argument(found, Some(quantity)));
        }
    }
    Ok(None)
}
