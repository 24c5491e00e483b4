//! The clauses of a game as statements about numbers, and whether such a statement always holds.

use crate::argument::collection::Sketch;
use crate::error::Result;
use crate::game::collection::{Collection, EMPTY, Move, Pick, Umpire, demands};
use crate::game::expr::{Condition, FIRST_READING, Term};
use crate::limits::Budget;
use crate::prove::always_holds;

const PROVER_STEPS: u64 = 3_000_000;
const MOST_TRIED: i64 = 20_000;

/// All lists of `length` numbers below `base`.
pub fn tuples(base: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    let count = base.saturating_pow(length as u32);
    (0..count).map(move |code| (0..length).rev().map(|place| code / base.pow(place as u32) % base).collect())
}

/// Whether `claim` holds for all values of its `count` variables from 0 up.
pub fn always(game: &Collection, count: usize, claim: &Condition, budget: &mut Budget) -> Result<bool> {
    let fits = |base: &i64| base.checked_pow(count as u32).is_some_and(|all| all <= MOST_TRIED);
    let period = game.periodicity(&|_| true).of_condition(claim).filter(fits);
    let base = period.unwrap_or_else(|| (2..=6).rfind(fits).unwrap_or(1));
    for values in tuples(base as usize, count) {
        budget.spend(60 + claim.cost())?;
        if claim.holds(&values.iter().map(|&value| value as i64).collect::<Vec<_>>()) != Ok(true) {
            return Ok(false);
        }
    }
    if period.is_some() {
        return Ok(true);
    }
    budget.spend(PROVER_STEPS / 3)?;
    Ok(always_holds(count, claim.clone(), PROVER_STEPS))
}

/// The clause `index`, which reads only its picks and choices, with these terms for them. Its guard says all that it needs.
pub fn sketch(game: &Collection, index: usize, picks: &[Term], choices: &[Term]) -> Option<Sketch> {
    let clause = &game.clauses[index];
    let named =
        |name: usize| picks[clause.picks.iter().position(|pick| *pick == Pick::Named(name)).unwrap_or(0)].clone();
    let value =
        |name: usize| name.checked_sub(clause.first_choice()).map_or_else(|| named(name), |own| choices[own].clone());
    let reads_more = game.sight_of_clause(clause, false).variables.iter().any(|&own| own >= FIRST_READING);
    if reads_more || clause.picks.contains(&Pick::Exactly(EMPTY)) {
        return None;
    }
    let are_picked = clause.picks.iter().zip(picks).map(|(pick, term)| (pick.term().substituted(&value), term));
    let are_picked = are_picked.filter(|(own, term)| own != *term).map(|(own, term)| own.equals(term));
    let result: Vec<Term> = clause.result.iter().map(|term| term.substituted(&value)).collect();
    let guard = Condition::all(are_picked) & clause.condition.substituted(&value);
    Some(Sketch { clause: index, picks: picks.into(), result, guard: guard.folded() })
}

/// That the move of `sketch` is allowed, and that its results are entries.
pub fn is_legal(sketch: &Sketch) -> Condition {
    let are_entries = sketch.result.iter().map(|term| term.wholeness() & term.clone().at_least(0));
    (sketch.guard.clone() & Condition::all(are_entries)).folded()
}

/// The clause `index` with a variable for each pick and choice, and how many those are.
pub fn general_sketch(game: &Collection, index: usize) -> Option<(Sketch, Vec<Term>, usize)> {
    let clause = &game.clauses[index];
    let picks: Vec<Term> = clause.picks.iter().map(|pick| pick.term()).collect();
    let choice = |(name, own): (usize, &crate::game::Choice)| Term::Variable(name) + own.least;
    let choices: Vec<Term> = (clause.first_choice()..).zip(&clause.choices).map(choice).collect();
    Some((sketch(game, index, &picks, &choices)?, choices, clause.names.len()))
}

/// The game without the demands that read no pick and no choice, and those for each clause.
/// `None` unless all that is left reads picks and choices alone.
pub fn split_demands(game: &Collection) -> Option<(Collection, Vec<Condition>)> {
    let (mut inner, mut outer) = (game.clone(), Vec::new());
    for clause in &mut inner.clauses {
        let is_inner = |part: &Condition| game.sight_of(&[part], &[]).variables.iter().any(|&own| own < FIRST_READING);
        let (own, other): (Vec<_>, Vec<_>) = demands(&clause.condition).into_iter().partition(is_inner);
        clause.condition = Condition::all(own);
        outer.push(Condition::all(other));
    }
    inner.sight_of_moves().is_local(&[]).then_some((inner, outer))
}

/// All moves that pick among `values`, in a game whose moves read only their picks.
pub fn instances(umpire: &mut Umpire<'_>, values: &[i64]) -> Result<Vec<Move>> {
    let mut all = Vec::new();
    let lengths: std::collections::BTreeSet<usize> = umpire.game.clauses.iter().map(|own| own.picks.len()).collect();
    let count = |length: &usize| values.len().saturating_pow(*length as u32) as u64;
    umpire.budget.admit_steps(lengths.iter().map(count).max().unwrap_or(0).saturating_mul(150))?;
    for picks in lengths.into_iter().flat_map(|length| tuples(values.len(), length)) {
        umpire.budget.spend(150)?;
        all.extend(umpire.moves_picking(&picks.iter().map(|&index| values[index]).collect::<Vec<_>>())?);
    }
    Ok(all)
}

/// The rising values that can ever occur, if they are at most `most`. None is above `bound`, which the caller knows.
pub fn closure(umpire: &mut Umpire<'_>, mut values: Vec<i64>, most: usize, bound: i64) -> Result<Option<Vec<i64>>> {
    let mut known = 0;
    loop {
        values.sort_unstable();
        values.dedup();
        if values.len() > most || values.len() == known {
            return Ok(Some(values).filter(|all| all.len() <= most));
        }
        known = values.len();
        let results = instances(umpire, &values)?.into_iter().flat_map(|made| made.result);
        values.extend(results.filter(|&value| value <= bound));
    }
}
