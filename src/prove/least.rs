//! The least numbers that meet some conditions, by halving.

use super::checker::{Checker, Failure, Obligation};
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
        let (mut step, mut is_near) = (1_i64, false);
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
