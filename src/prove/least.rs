//! The least numbers that meet some conditions, by halving.

use super::checker::{Checker, Failure, Obligation, after};
use crate::game::Relation;
use crate::game::expr::{Condition, Term};
use crate::limits::Budget;

/// The values of the variables that make the first of `order` least, then the second, and so on. `None` if there are none.
///
/// Each term of `order` must have a least value.
pub fn least(
    variables: usize,
    mut conditions: Vec<Condition>,
    order: &[Term],
    budget: &mut Budget,
) -> Result<Option<Vec<i64>>, Failure> {
    let mut find = |conditions: Vec<Condition>| match Checker::default()
        .discharge(vec![Obligation::on(variables, conditions)], budget)
    {
        Ok(_) => Ok(None),
        Err(Failure::Counterexample(values)) => Ok(Some(values)),
        Err(Failure::Undecided) => Err(Failure::Undecided),
    };
    let Some(mut best) = find(conditions.clone())? else { return Ok(None) };
    for term in order {
        let value = |values: &[i64]| term.whole_at(values).ok_or(Failure::Undecided);
        // The first solution is mostly the least, so the steps down begin small. Once one fails, they shrink.
        let mut step = 1_i64;
        let mut is_near = false;
        while step > 0 {
            match find([conditions.as_slice(), &[term.clone().at_most(value(&best)?.saturating_sub(step))]].concat())? {
                Some(smaller) => (best, step) = (smaller, if is_near { step } else { step.saturating_mul(16) }),
                None => (is_near, step) = (true, step / 2),
            }
        }
        conditions.push(term.clone().equals(value(&best)?));
    }
    Ok(Some(best))
}

/// The position of least sum, and first in dictionary order, that meets `conditions`.
pub fn smallest_position(
    variables: usize,
    conditions: Vec<Condition>,
    budget: &mut Budget,
) -> Result<Option<Vec<i64>>, Failure> {
    let numbers = || (0..variables).map(Term::Variable);
    let order: Vec<Term> =
        [numbers().fold(Term::Number(0), |sum, number| sum + number)].into_iter().chain(numbers()).collect();
    least(variables, numbers().map(|number| number.at_least(0)).chain(conditions).collect(), &order, budget)
}

/// Visits the results of the moves from `state` into `goal`, in their order, until `visit` has enough. It tries no other move.
pub fn results_in(
    relation: &Relation,
    goal: &Condition,
    state: &[i64],
    budget: &mut Budget,
    mut visit: impl FnMut(Vec<i64>) -> bool,
) -> Option<()> {
    let size = state.len();
    for clause in &relation.clauses {
        let value = |index: usize| if index < size { state[index].into() } else { Term::Variable(index - size) };
        let wins = (relation.requirement(clause) & after(clause, goal)).substituted(&value);
        let choices: Vec<Term> = (0..clause.choices.len()).map(Term::Variable).collect();
        let mut is_later = Condition::always();
        while let Some(found) = least(choices.len(), vec![is_later, wins.clone()], &choices, budget).ok()? {
            let values = [state, &found].concat();
            if !visit(clause.result.iter().map(|term| term.whole_at(&values)).collect::<Option<_>>()?) {
                return Some(());
            }
            let beyond = |later: Condition, (choice, &value): (&Term, &i64)| {
                !choice.clone().at_most(value) | (choice.clone().equals(value) & later)
            };
            is_later = choices.iter().zip(&found).rev().fold(Condition::never(), beyond);
        }
    }
    Some(())
}

/// Whether the checker finds, within `steps`, that `condition` holds for all numbers from 0 up.
pub fn always_holds(variables: usize, condition: Condition, steps: u64) -> bool {
    let mut budget = Budget::new(crate::limits::Limits { steps, ..Default::default() });
    matches!(smallest_position(variables, vec![!condition], &mut budget), Ok(None))
}

/// Whether `condition` holds for any numbers at all.
pub fn goes_without_saying(condition: &Condition, variables: usize) -> bool {
    always_holds(variables, condition.clone(), 300_000)
}
