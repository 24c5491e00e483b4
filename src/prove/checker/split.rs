//! Decides conditions by splitting them into cases, each of which goes to the Omega test.
//!
//! It splits only an "or" that the last solution breaks, and skips the other branches of one
//! that played no part in a contradiction. `None` means that it has no answer.

use super::logic::{Formula, Translation, Unknown};
use super::omega::{self, Answer, Reasons, Row};
use crate::game::compiled::Linear;
use crate::game::expr::Condition;
use crate::limits::Budget;

/// Deeper splits share one bit of the reasons, and are never skipped.
const LAST_BIT: u32 = omega::FIRST_OWN_BIT - 1;
/// It protects the stack.
const DEEPEST: u32 = 400;

#[derive(Debug, PartialEq, Eq)]
pub enum Decision {
    /// No whole numbers meet all conditions.
    Impossible,
    /// These values do, if the functions that are not linear may have any values.
    Possible(Vec<i128>),
}

pub fn decide(conditions: &[&Condition], variables: usize, budget: &mut Budget) -> Option<Decision> {
    budget.spend(conditions.iter().map(|condition| 500 + 120 * condition.cost()).sum()).ok()?;
    let mut translation = Translation::new(variables);
    let mut parts: Vec<Formula> = conditions.iter().map(|part| translation.condition(part)).collect::<Option<_>>()?;
    parts.push(translation.congruence()?);
    let definitions: Vec<Formula> =
        (0..translation.unknowns.len()).map(|index| translation.definition(index)).collect::<Option<_>>()?;
    let (whole, problem) = (Formula::All(parts), Problem { translation, definitions });
    let case = Case {
        bounds: vec![[None; 2]; problem.translation.forms.len()],
        is_used: vec![false; problem.definitions.len()],
        open: Vec::new(),
    };
    Some(match problem.branch(case, &whole, 0, 0, budget)? {
        Answer::Contradiction(_) => Decision::Impossible,
        Answer::Solution(values) => Decision::Possible(values[..variables].to_vec()),
    })
}

struct Problem {
    translation: Translation,
    definitions: Vec<Formula>,
}

/// What has been assumed.
#[derive(Clone)]
struct Case<'a> {
    /// The lower and the upper bound of each form.
    bounds: Vec<[Option<(i64, Reasons)>; 2]>,
    /// The unknowns that a bound reads. Their definitions are assumed.
    is_used: Vec<bool>,
    /// Of each list, one formula holds.
    open: Vec<(&'a [Formula], Reasons)>,
}

impl Formula {
    /// `values` are those of the forms.
    fn holds(&self, values: &[i128], work: &mut u64) -> bool {
        *work += 1;
        match self {
            Self::AtLeast(form, bound) => values[*form] >= (*bound).into(),
            Self::AtMost(form, bound) => values[*form] <= (*bound).into(),
            Self::All(parts) => parts.iter().all(|part| part.holds(values, work)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(values, work)),
        }
    }
}

impl Case<'_> {
    /// Why `formula` is false, if the bounds alone show that.
    fn excludes(&self, formula: &Formula, work: &mut u64) -> Option<Reasons> {
        *work += 1;
        match formula {
            Formula::AtLeast(form, low) => self.bounds[*form][1].filter(|(high, _)| high < low).map(|bound| bound.1),
            Formula::AtMost(form, high) => self.bounds[*form][0].filter(|(low, _)| high < low).map(|bound| bound.1),
            Formula::All(parts) => parts.iter().filter_map(|part| self.excludes(part, work)).min(),
            Formula::Any(parts) => parts.iter().try_fold(0, |reasons, part| Some(reasons | self.excludes(part, work)?)),
        }
    }
}

impl Problem {
    fn assume<'a>(&'a self, case: &mut Case<'a>, formula: &'a Formula, reasons: Reasons) {
        match formula {
            Formula::All(parts) => parts.iter().for_each(|part| self.assume(case, part, reasons)),
            Formula::Any(parts) => case.open.push((parts, reasons)),
            Formula::AtLeast(..) | Formula::AtMost(..) => self.bound(case, formula, reasons),
        }
    }

    /// Assumes `formula` if it is a bound.
    fn bound<'a>(&'a self, case: &mut Case<'a>, formula: &Formula, reasons: Reasons) {
        let (form, side, bound) = match *formula {
            Formula::AtLeast(form, low) => (form, 0, low),
            Formula::AtMost(form, high) => (form, 1, high),
            Formula::All(_) | Formula::Any(_) => return,
        };
        if case.bounds[form][side].is_none_or(|(known, _)| if side == 0 { bound > known } else { bound < known }) {
            case.bounds[form][side] = Some((bound, reasons));
        }
        for &(unknown, _) in &self.translation.forms[form] {
            if !std::mem::replace(&mut case.is_used[unknown], true) {
                self.assume(case, &self.definitions[unknown], 0);
            }
        }
    }

    /// Solves the bounds. A solution has a value for every unknown.
    fn solve(&self, case: &Case<'_>, budget: &mut Budget) -> Option<Answer> {
        let used: Vec<usize> = (0..case.is_used.len()).filter(|&unknown| case.is_used[unknown]).collect();
        let mut rows = Vec::new();
        for (form, bounds) in self.translation.forms.iter().zip(&case.bounds) {
            for (&(bound, reasons), sign) in
                bounds.iter().zip([1, -1]).filter_map(|(bound, sign)| Some((bound.as_ref()?, sign)))
            {
                let mut factors = vec![0; used.len()];
                for (unknown, factor) in form {
                    factors[used.binary_search(unknown).ok()?] = sign * factor;
                }
                rows.push(Row { factors, constant: -i128::from(sign) * i128::from(bound), reasons });
            }
        }
        let found = match omega::solve(rows, used.len(), budget)? {
            Answer::Solution(found) => found,
            contradiction @ Answer::Contradiction(_) => return Some(contradiction),
        };
        let mut values: Vec<i128> = Vec::new();
        for (index, unknown) in self.translation.unknowns.iter().enumerate() {
            let at = |form: &Linear| {
                sum(form.factors().iter().copied().enumerate(), &values)?.checked_add(form.constant.into())
            };
            values.push(match (used.binary_search(&index), unknown) {
                (Ok(place), _) => found[place],
                (_, Unknown::Quotient(top, bottom)) => at(top)?.div_euclid((*bottom).into()),
                (_, Unknown::Least(a, b)) => at(a)?.min(at(b)?),
                (_, Unknown::Variable(_) | Unknown::Opaque(..)) => 0,
            });
        }
        Some(Answer::Solution(values))
    }

    /// Decides `case` together with `formula`, which rests on `reasons`.
    fn branch<'a>(
        &'a self,
        mut case: Case<'a>,
        formula: &'a Formula,
        reasons: Reasons,
        depth: u32,
        budget: &mut Budget,
    ) -> Option<Answer> {
        let mut work = 0;
        self.assume(&mut case, formula, reasons);
        // A list with one possible formula needs no split.
        let mut next = 0;
        while let Some(&(parts, mut reasons)) = case.open.get(next) {
            let is_possible =
                |part: &&Formula| case.excludes(part, &mut work).inspect(|cause| reasons |= cause).is_none();
            let mut possible = parts.iter().filter(is_possible);
            match (possible.next(), possible.next()) {
                (None, _) => return budget.spend(6 * work).ok().map(|()| Answer::Contradiction(reasons)),
                (Some(only), None) => {
                    case.open.remove(next);
                    self.assume(&mut case, only, reasons);
                }
                _ => next += 1,
            }
        }
        budget.spend(6 * work + 45 * case.bounds.len() as u64 + 60 * case.is_used.len() as u64).ok()?;
        let values = match self.solve(&case, budget)? {
            Answer::Solution(values) => values,
            contradiction @ Answer::Contradiction(_) => return Some(contradiction),
        };
        let forms: Vec<i128> =
            self.translation.forms.iter().map(|form| sum(form.iter().copied(), &values)).collect::<Option<_>>()?;
        work = 0;
        let width = |index: usize| {
            let parts = case.open[index].0;
            let is_broken = !parts.iter().any(|part| part.holds(&forms, &mut work));
            is_broken.then(|| (parts.iter().filter(|part| case.excludes(part, &mut work).is_none()).count(), index))
        };
        let Some((_, index)) = (0..case.open.len()).filter_map(width).min() else {
            return Some(Answer::Solution(values));
        };
        budget.spend(6 * work).ok().filter(|()| depth < DEEPEST)?;

        let (parts, mut reasons) = case.open.remove(index);
        let own: Reasons = 1 << depth.min(LAST_BIT);
        for part in parts {
            let answer = match case.excludes(part, &mut work) {
                Some(cause) => Answer::Contradiction(cause | own),
                None => self.branch(case.clone(), part, own, depth + 1, budget)?,
            };
            match answer {
                Answer::Contradiction(cause) if cause & own != 0 => {
                    let cause = if depth < LAST_BIT { cause & !own } else { cause };
                    reasons |= cause;
                    if matches!(part, Formula::AtLeast(..) | Formula::AtMost(..)) {
                        self.bound(&mut case, &part.denied(), cause);
                    }
                }
                decided => return Some(decided),
            }
        }
        Some(Answer::Contradiction(reasons))
    }
}

fn sum(mut terms: impl Iterator<Item = (usize, i64)>, values: &[i128]) -> Option<i128> {
    terms.try_fold(0, |sum: i128, (unknown, factor)| {
        if factor == 0 { Some(sum) } else { sum.checked_add(values[unknown].checked_mul(factor.into())?) }
    })
}
