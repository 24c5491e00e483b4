//! Linear forms, and what a system of linear inequalities implies (Fourier and Motzkin).

use num_integer::Integer;

use crate::game::expr::{Comparison, Condition, Operator, Term};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Linear {
    /// The factor of each variable. The last is not 0.
    factors: Vec<i64>,
    pub constant: i64,
}

impl Linear {
    pub fn new(mut factors: Vec<i64>, constant: i64) -> Self {
        factors.truncate(factors.iter().rposition(|&factor| factor != 0).map_or(0, |last| last + 1));
        Self { factors, constant }
    }

    pub fn number(constant: i64) -> Self {
        Self::new(Vec::new(), constant)
    }

    pub fn variable(index: usize) -> Self {
        Self::new((0..=index).map(|place| i64::from(place == index)).collect(), 0)
    }

    /// `term` as a form over a positive denominator.
    pub fn fraction(term: &Term) -> Option<(Self, i64)> {
        let (form, denominator) = match term {
            Term::Variable(index) => (Self::variable(*index), 1),
            Term::Negative(inner) => Self::fraction(inner).and_then(|(form, below)| Some((form.times(-1)?, below)))?,
            Term::Arithmetic(
                operator @ (Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide),
                left,
                right,
            ) => {
                let ((a, b), (c, d)) = (Self::fraction(left)?, Self::fraction(right)?);
                match operator {
                    Operator::Add => (a.times(d)?.plus(b, &c)?, b.checked_mul(d)?),
                    Operator::Subtract => (a.times(d)?.plus(-b, &c)?, b.checked_mul(d)?),
                    Operator::Multiply if a.is_constant() => (c.times(a.constant)?, b.checked_mul(d)?),
                    Operator::Multiply if c.is_constant() => (a.times(c.constant)?, b.checked_mul(d)?),
                    Operator::Divide if c.is_constant() && c.constant != 0 => {
                        (a.times(d * c.constant.signum())?, b.checked_mul(c.constant.checked_abs()?)?)
                    }
                    _ => return None,
                }
            }
            _ => (Self::number(term.constant()?), 1),
        };
        let divisor = form.factors.iter().fold(denominator.gcd(&form.constant), |divisor, factor| divisor.gcd(factor));
        Some((
            Self::new(form.factors.iter().map(|factor| factor / divisor).collect(), form.constant / divisor),
            denominator / divisor,
        ))
    }

    /// `term`, if it is linear with whole factors.
    pub fn of(term: &Term) -> Option<Self> {
        Self::fraction(term).filter(|(_, denominator)| *denominator == 1).map(|(form, _)| form)
    }

    /// Forms that are all at least 0 exactly where `condition` holds, if it is a linear comparison.
    pub fn inequalities(condition: &Condition) -> Option<Vec<Self>> {
        let (left, comparison, right) = condition.sides()?;
        let excess = Self::fraction(&(left.clone() - right.clone()))?.0;
        let shifted = |sign: i64, gap: i64| Self::number(-gap).plus(sign, &excess).map(Self::tightened);
        match comparison {
            Comparison::AtLeast => Some(vec![shifted(1, 0)?]),
            Comparison::Greater => Some(vec![shifted(1, 1)?]),
            Comparison::AtMost => Some(vec![shifted(-1, 0)?]),
            Comparison::Less => Some(vec![shifted(-1, 1)?]),
            Comparison::Equal => Some(vec![shifted(1, 0)?, shifted(-1, 0)?]),
            Comparison::Unequal => None,
        }
    }

    pub fn factor(&self, index: usize) -> i64 {
        self.factors.get(index).copied().unwrap_or(0)
    }

    pub fn factors(&self) -> &[i64] {
        &self.factors
    }

    pub fn is_constant(&self) -> bool {
        self.factors.is_empty()
    }

    /// `self + factor · other`. No number becomes `i64::MIN`, so each can be negated.
    pub fn plus(&self, factor: i64, other: &Self) -> Option<Self> {
        let sum = |own: i64, theirs: i64| own.checked_add(theirs.checked_mul(factor)?).filter(|&sum| sum != i64::MIN);
        let factors =
            (0..self.factors.len().max(other.factors.len())).map(|index| sum(self.factor(index), other.factor(index)));
        Some(Self::new(factors.collect::<Option<_>>()?, sum(self.constant, other.constant)?))
    }

    pub fn times(&self, factor: i64) -> Option<Self> {
        Self::default().plus(factor, self)
    }

    /// This form with `values[i]` in place of each variable `i` that has one.
    pub fn substituted(&self, values: &[Self]) -> Option<Self> {
        let mut terms = self.factors.iter().enumerate();
        terms.try_fold(Self::number(self.constant), |sum, (index, &factor)| match values.get(index) {
            Some(value) => sum.plus(factor, value),
            None => sum.plus(factor, &Self::variable(index)),
        })
    }

    pub fn without(&self, index: usize) -> Self {
        Self::new(
            (0..self.factors.len()).map(|place| if place == index { 0 } else { self.factors[place] }).collect(),
            self.constant,
        )
    }

    #[inline]
    pub fn at(&self, values: &[i64]) -> i128 {
        // The sieve spends its time here, and a `zip` would not be inlined.
        let mut sum = i128::from(self.constant);
        for (index, &factor) in self.factors.iter().enumerate() {
            let Some(&value) = values.get(index) else { break };
            sum = sum.saturating_add(i128::from(factor) * i128::from(value));
        }
        sum
    }

    /// The strongest inequality that has the same whole solutions as `self >= 0`.
    fn tightened(self) -> Self {
        match self.factors.iter().fold(0, |divisor, factor| factor.gcd(&divisor)) {
            0 | 1 => self,
            divisor => Self::new(
                self.factors.iter().map(|factor| factor / divisor).collect(),
                self.constant.div_euclid(divisor),
            ),
        }
    }

    pub fn term(&self) -> Term {
        Term::written_sum((0..).map(Term::Variable).zip(self.factors.iter().copied()), self.constant)
    }
}

impl Term {
    /// Multiples of terms and a constant as one would write their sum: it begins with something that is added.
    pub fn written_sum(multiples: impl Iterator<Item = (Term, i64)>, constant: i64) -> Term {
        let multiples = multiples.map(|(part, factor)| match factor.abs() {
            1 => (factor, part),
            size => (factor, Term::Number(size) * part),
        });
        let mut parts: Vec<(i64, Term)> =
            multiples.chain([(constant, Term::Number(constant.saturating_abs()))]).collect();
        parts.retain(|(factor, _)| *factor != 0);
        if let Some(first) = parts.iter().position(|(factor, _)| *factor > 0) {
            parts[..=first].rotate_right(1);
        }
        let add = |sum: Option<Term>, (factor, part): (i64, Term)| match (sum, factor > 0) {
            (None, true) => Some(part),
            (None, false) => Some(Term::Negative(part.into())),
            (Some(sum), true) => Some(sum + part),
            (Some(sum), false) => Some(sum - part),
        };
        parts.into_iter().fold(None, add).unwrap_or(Term::Number(0))
    }
}

/// Forms that are all at least 0. What it derives is true, but it may miss what only whole numbers imply.
#[derive(Clone, Debug, Default)]
pub struct System(pub Vec<Linear>);

impl System {
    /// The linear comparisons among `conditions`, on a state of `size` numbers from 0 up.
    pub fn of(conditions: &[Condition], size: usize) -> Self {
        Self(
            (0..size)
                .map(Linear::variable)
                .chain(conditions.iter().filter_map(Linear::inequalities).flatten())
                .collect(),
        )
    }

    pub fn with(&self, more: impl IntoIterator<Item = Linear>) -> Self {
        Self(self.0.iter().cloned().chain(more).collect())
    }

    /// Keeps the strongest of those that differ only in their constant.
    pub fn pruned(mut self) -> Self {
        self.0.sort_unstable();
        self.0.dedup_by(|weaker, stronger| weaker.factors == stronger.factors);
        self
    }

    /// What follows for the other variables.
    pub fn without(&self, index: usize) -> Self {
        const MOST: usize = 300;
        let with_sign = |sign: i64| self.0.iter().filter(move |form| form.factor(index).signum() == sign);
        let pairs = with_sign(1).flat_map(|lower| with_sign(-1).map(move |upper| (lower, upper)));
        let sums = pairs
            .take(MOST)
            .filter_map(|(lower, upper)| lower.times(-upper.factor(index))?.plus(lower.factor(index), upper));
        Self(with_sign(0).cloned().chain(sums.map(Linear::tightened)).take(2 * MOST).collect()).pruned()
    }

    fn variable_count(&self) -> usize {
        self.0.iter().map(|form| form.factors.len()).max().unwrap_or(0)
    }

    pub fn is_contradictory(&self) -> bool {
        let rest = (0..self.variable_count()).rev().fold(self.clone(), |system, index| system.without(index));
        rest.0.iter().any(|form| form.constant < 0)
    }

    /// Whether `form >= 0` follows.
    pub fn implies(&self, form: &Linear) -> bool {
        Linear::number(-1).plus(-1, form).is_some_and(|denial| self.with([denial]).is_contradictory())
    }

    /// A number that `form` never exceeds.
    pub fn maximum(&self, form: &Linear) -> Option<i64> {
        let count = self.variable_count().max(form.factors.len());
        let tied = self.with([form.plus(-1, &Linear::variable(count))?]);
        let rest = (0..count).rev().fold(tied, |system, index| system.without(index));
        let ends = rest.0.iter().filter(|form| form.factor(count) < 0);
        ends.map(|form| form.constant.div_euclid(-form.factor(count))).min()
    }
}
