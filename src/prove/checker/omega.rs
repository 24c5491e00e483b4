//! Decides whether linear inequalities have a solution in whole numbers: Pugh's Omega test.
//!
//! `None` means that a number overflowed or that the budget is spent.

use num_integer::Integer;

use crate::limits::Budget;

/// The decisions on which something rests, one bit each.
pub type Reasons = u128;
/// The bits from here on are for the cases that this test tells apart itself.
pub const FIRST_OWN_BIT: u32 = 96;
/// A form with at most this many values is tried at each, where eliminating would be dear.
const FEW_VALUES: i128 = 8;

/// The inequality `factors · x + constant >= 0`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    pub factors: Vec<i64>,
    pub constant: i128,
    pub reasons: Reasons,
}

#[derive(Debug)]
pub enum Answer {
    Solution(Vec<i128>),
    Contradiction(Reasons),
}

use Answer::{Contradiction, Solution};

impl Row {
    /// `own · self + theirs · other`. No factor becomes `i64::MIN`, so each can be negated.
    fn combined(&self, own: i64, other: &Self, theirs: i64) -> Option<Self> {
        let factor = |(a, b): (&i64, &i64)| {
            a.checked_mul(own)?.checked_add(b.checked_mul(theirs)?).filter(|&sum| sum != i64::MIN)
        };
        Some(Self {
            factors: self.factors.iter().zip(&other.factors).map(factor).collect::<Option<_>>()?,
            constant: self.constant.checked_mul(own.into())?.checked_add(other.constant.checked_mul(theirs.into())?)?,
            reasons: self.reasons | other.reasons,
        })
    }

    fn lowered(&self, by: i128) -> Option<Self> {
        Some(Self { constant: self.constant.checked_sub(by)?, ..self.clone() })
    }

    fn at(&self, values: &[i128]) -> Option<i128> {
        let mut products = self.factors.iter().zip(values);
        products.try_fold(self.constant, |sum, (&factor, value)| sum.checked_add(value.checked_mul(factor.into())?))
    }

    /// The place of the smallest factor that is not 0, with its size.
    fn pivot(&self) -> Option<(i64, usize)> {
        self.factors.iter().map(|factor| factor.abs()).zip(0..).filter(|(size, _)| *size != 0).min()
    }
}

/// Every row has `width` factors.
pub fn solve(mut rows: Vec<Row>, width: usize, budget: &mut Budget) -> Option<Answer> {
    budget.spend(100 + rows.len() as u64 * (130 + 9 * width as u64)).ok()?;
    for row in &mut rows {
        match row.factors.iter().fold(0, |divisor, factor| if divisor == 1 { 1 } else { factor.gcd(&divisor) }) {
            0 if row.constant < 0 => return Some(Contradiction(row.reasons)),
            0 | 1 => {}
            divisor => {
                row.factors.iter_mut().for_each(|factor| *factor /= divisor);
                row.constant = row.constant.div_euclid(divisor.into());
            }
        }
    }
    rows.retain(|row| row.factors.iter().any(|&factor| factor != 0));
    rows.sort_unstable();
    rows.dedup_by(|weaker, stronger| weaker.factors == stronger.factors);

    // Two opposite rows leave their form a range of values: none, one, or some.
    let mut narrowest: Option<(i128, (i64, usize), usize, Reasons)> = None;
    for (index, row) in rows.iter().enumerate() {
        let negated = || row.factors.iter().map(|factor| -factor);
        if let Ok(opposite) = rows.binary_search_by(|other| other.factors.iter().copied().cmp(negated())) {
            let reasons = row.reasons | rows[opposite].reasons;
            let range = (row.constant.checked_add(rows[opposite].constant)?, row.pivot()?, index, reasons);
            narrowest = Some(narrowest.map_or(range, |known| known.min(range)));
        }
    }
    match narrowest {
        Some((..0, _, _, reasons)) => Some(Contradiction(reasons)),
        Some((0, _, index, reasons)) => {
            let equation = Row { reasons, ..rows[index].clone() };
            use_equation(rows, &equation, width, budget)
        }
        _ => {
            let range = narrowest.map(|(room, _, index, reasons)| (Row { reasons, ..rows[index].clone() }, room));
            eliminate(rows, range, width, budget)
        }
    }
}

/// Solves `equation == 0` for a variable with the factor ±1. If it has none, this changes the
/// variables so that its smallest factor gets smaller, as in Euclid's algorithm.
fn use_equation(mut rows: Vec<Row>, equation: &Row, width: usize, budget: &mut Budget) -> Option<Answer> {
    let (size, pivot) = equation.pivot()?;
    let factor = equation.factors[pivot];
    // The old value of the variable is its new value plus this.
    let shift = if size == 1 {
        equation.combined(-factor, equation, 0)?
    } else {
        let mut factors: Vec<i64> = equation.factors.iter().map(|other| -other.div_euclid(factor)).collect();
        factors[pivot] = 0;
        Row { factors, constant: 0, reasons: 0 }
    };
    for row in rows.iter_mut().filter(|row| row.factors[pivot] != 0) {
        *row = row.combined(1, &shift, row.factors[pivot])?;
    }
    let mut answer = solve(rows, width, budget)?;
    if let Solution(values) = &mut answer {
        values[pivot] = values[pivot].checked_add(shift.at(values)?)?;
    }
    Some(answer)
}

/// Removes one variable, as Fourier and Motzkin do, and minds the gaps between whole numbers.
/// `range` is a row that lies between 0 and the number beside it.
fn eliminate(rows: Vec<Row>, range: Option<(Row, i128)>, width: usize, budget: &mut Budget) -> Option<Answer> {
    let effort = |variable: usize| {
        let side = |sign: i64| {
            let sizes = rows.iter().map(|row| row.factors[variable] * sign).filter(|&size| size > 0);
            sizes.fold((0, 0), |(count, largest), size| (count + 1, size.max(largest)))
        };
        let ((lowers, a), (uppers, b)): ((usize, i64), (usize, i64)) = (side(1), side(-1));
        (lowers + uppers > 0).then_some((a.min(b).max(1), lowers * uppers, variable))
    };
    let Some((factor, pairs, variable)) = (0..width).filter_map(effort).min() else {
        return Some(Solution(vec![0; width]));
    };
    if let Some(range) = range.clone().filter(|(_, room)| *room < FEW_VALUES && (factor > 1 || pairs > 12)) {
        return try_each(&rows, range.0.reasons, vec![range], width, budget);
    }
    budget.admit_steps(2000 * pairs as u64).ok()?;
    let with_sign = |sign: i64| rows.iter().filter(move |row| row.factors[variable].signum() == sign);

    // Over the real shadow lies a fraction, and over the dark one always a whole number.
    let shadow = |is_dark: bool| {
        let pairs = with_sign(1).flat_map(|lower| with_sign(-1).map(move |upper| (lower, upper)));
        let sums = pairs.map(|(lower, upper)| {
            let (a, b) = (lower.factors[variable], -upper.factors[variable]);
            lower.combined(b, upper, a)?.lowered(if is_dark { i128::from(a - 1) * i128::from(b - 1) } else { 0 })
        });
        with_sign(0).cloned().map(Some).chain(sums).collect::<Option<Vec<Row>>>()
    };
    let mut reasons = with_sign(1).chain(with_sign(-1)).fold(0, |reasons, row| reasons | row.reasons);
    for is_dark in [false, true] {
        match solve(shadow(is_dark)?, width, budget)? {
            Contradiction(cause) if is_dark => reasons |= cause,
            Contradiction(cause) => return Some(Contradiction(cause)),
            Solution(mut values) => {
                values[variable] = 0;
                let (mut low, mut high) = (i128::MIN, i128::MAX);
                for row in with_sign(1).chain(with_sign(-1)) {
                    let factor = i128::from(row.factors[variable]);
                    let end = row.at(&values)?.div_euclid(factor.abs());
                    if factor > 0 { low = low.max(end.checked_neg()?) } else { high = high.min(end) }
                }
                if low <= high {
                    values[variable] = 0.clamp(low, high);
                    return Some(Solution(values));
                }
                if is_dark {
                    return None;
                }
            }
        }
    }

    // Any other solution lies close to a lower bound. Try those places, or the range if it has fewer.
    let largest = i128::from(with_sign(-1).map(|upper| -upper.factors[variable]).max()?);
    let reach = |lower: &Row| (i128::from(lower.factors[variable]) * (largest - 1) - largest).div_euclid(largest);
    let mut trials: Vec<(Row, i128)> = with_sign(1).map(|lower| (lower.clone(), reach(lower))).collect();
    if let Some(range) = range.filter(|(_, room)| *room < trials.iter().map(|(_, last)| last + 1).sum()) {
        reasons = range.0.reasons;
        trials = vec![range];
    }
    try_each(&rows, reasons, trials, width, budget)
}

/// For `reasons`, in any solution one row of `trials` has a value from 0 to the number beside it.
fn try_each(
    rows: &[Row],
    mut reasons: Reasons,
    trials: Vec<(Row, i128)>,
    width: usize,
    budget: &mut Budget,
) -> Option<Answer> {
    let used = rows.iter().fold(reasons, |used, row| used | row.reasons);
    let own = (FIRST_OWN_BIT..Reasons::BITS).map(|bit| 1 << bit).find(|bit| used & bit == 0);
    for (row, last) in trials {
        for value in 0..=last {
            let equation = Row { reasons: own.unwrap_or(0), ..row.lowered(value)? };
            let both = [equation.combined(-1, &equation, 0)?, equation];
            match (solve(rows.iter().cloned().chain(both).collect(), width, budget)?, own) {
                (Contradiction(cause), Some(own)) if cause & own != 0 => reasons |= cause & !own,
                (Contradiction(cause), None) => reasons |= cause,
                // A solution, or a contradiction that needs no such equation.
                (decided, _) => return Some(decided),
            }
        }
    }
    Some(Contradiction(reasons))
}
