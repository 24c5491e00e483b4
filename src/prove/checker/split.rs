//! Decides conditions by splitting them into cases, each of which goes to the Omega test.
//!
//! It splits only an "or" that the last solution breaks, and skips the other branches of one
//! that played no part in a contradiction. `None` means that it has no answer.

use super::form::{self, Form};
use super::logic::{Formula, Translation, Unknown};
use super::omega::{self, Answer, Inequality, Omega, Reasons};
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
    let mut omega = Omega::new(definitions.len());
    let problem = Problem { sides: sides(&translation, &mut omega), translation, definitions };
    let case = Case {
        bounds: vec![UNBOUNDED; problem.translation.forms.len()],
        reasons: vec![[0; 2]; problem.translation.forms.len()],
        is_used: vec![false; problem.definitions.len()],
        open: Vec::new(),
    };
    Some(match problem.branch(case, &Formula::All(parts), 0, 0, &mut omega, budget)? {
        Answer::Contradiction(_) => Decision::Impossible,
        Answer::Solution(values) => Decision::Possible(values[..variables].to_vec()),
    })
}

/// Each form and its negation, in the order in which the Omega test wants them.
fn sides(translation: &Translation, omega: &mut Omega) -> Vec<(usize, usize, Inequality)> {
    let mut signed = |form: usize, sign: i64| {
        omega.inequality(translation.forms[form].iter().map(|&(unknown, factor)| (unknown, sign * factor)))
    };
    let mut forms: Vec<usize> = (0..translation.forms.len()).collect();
    forms.sort_unstable_by(|&a, &b| form::compare(&translation.forms[a], 1, &translation.forms[b]));
    // A form begins with a positive factor, so all negations come first.
    let mut sides: Vec<_> = forms.iter().rev().map(|&form| (form, UPPER, signed(form, -1))).collect();
    sides.extend(forms.iter().map(|&form| (form, LOWER, signed(form, 1))));
    sides
}

struct Problem {
    translation: Translation,
    definitions: Vec<Formula>,
    /// A form, one of its two sides, and the inequality that bounds it there by 0.
    sides: Vec<(usize, usize, Inequality)>,
}

const LOWER: usize = 0;
const UPPER: usize = 1;
/// No formula has such a bound.
const UNBOUNDED: [i64; 2] = [i64::MIN, i64::MAX];

/// What has been assumed.
#[derive(Clone)]
struct Case<'a> {
    /// The lower and the upper bound of each form, and what they rest on.
    bounds: Vec<[i64; 2]>,
    reasons: Vec<[Reasons; 2]>,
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
            Formula::AtLeast(form, low) => (self.bounds[*form][UPPER] < *low).then(|| self.reasons[*form][UPPER]),
            Formula::AtMost(form, high) => (*high < self.bounds[*form][LOWER]).then(|| self.reasons[*form][LOWER]),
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
            Formula::AtLeast(form, low) => (form, LOWER, low),
            Formula::AtMost(form, high) => (form, UPPER, high),
            Formula::All(_) | Formula::Any(_) => return,
        };
        let known = case.bounds[form][side];
        if side == LOWER && bound > known || side == UPPER && bound < known {
            case.bounds[form][side] = bound;
            case.reasons[form][side] = reasons;
        }
        for &(unknown, _) in &self.translation.forms[form] {
            if !std::mem::replace(&mut case.is_used[unknown], true) {
                self.assume(case, &self.definitions[unknown], 0);
            }
        }
    }

    /// Solves the bounds. A solution has a value for every unknown.
    fn solve(&self, case: &Case<'_>, omega: &mut Omega, budget: &mut Budget) -> Option<Answer> {
        let mut rows = Vec::with_capacity(case.bounds.len().min(64));
        for &(form, side, mut row) in &self.sides {
            let bound = case.bounds[form][side];
            if bound != UNBOUNDED[side] {
                row.constant = if side == LOWER { -i128::from(bound) } else { i128::from(bound) };
                row.reasons = case.reasons[form][side];
                rows.push(row);
            }
        }
        let width = case.is_used.iter().filter(|&&is_used| is_used).count();
        let mut values = match omega.decide(rows, width, budget)? {
            Answer::Solution(values) => values,
            contradiction @ Answer::Contradiction(_) => return Some(contradiction),
        };
        for (index, unknown) in self.translation.unknowns.iter().enumerate().filter(|(index, _)| !case.is_used[*index])
        {
            let at = |form: &Form| form::value(form.constant.into(), &form.multiples, &values);
            values[index] = match unknown {
                Unknown::Quotient(top, bottom) => at(top)?.div_euclid((*bottom).into()),
                Unknown::Least(a, b) => at(a)?.min(at(b)?),
                Unknown::Variable(_) | Unknown::Opaque(..) => 0,
            };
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
        omega: &mut Omega,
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
        let values = match self.solve(&case, omega, budget)? {
            Answer::Solution(values) => values,
            contradiction @ Answer::Contradiction(_) => return Some(contradiction),
        };
        let mut forms = Vec::with_capacity(case.bounds.len());
        for multiples in &self.translation.forms {
            forms.push(form::value(0, multiples, &values)?);
        }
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
                None => self.branch(case.clone(), part, own, depth + 1, omega, budget)?,
            };
            match answer {
                Answer::Contradiction(cause) if cause & own != 0 => {
                    let cause = if depth < LAST_BIT { cause & !own } else { cause };
                    reasons |= cause;
                    if matches!(part, Formula::AtLeast(..) | Formula::AtMost(..)) {
                        self.bound(&mut case, &part.clone().denied(), cause);
                    }
                }
                decided => return Some(decided),
            }
        }
        Some(Answer::Contradiction(reasons))
    }
}
