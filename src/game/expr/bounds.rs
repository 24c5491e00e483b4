//! Interval arithmetic: decides a condition for a whole run of takes at once.
//!
//! It lets `t <= 3` cost a few steps on a heap of 100,000, and shows where a choice ends.

use num_integer::Integer;

use super::{Comparison, Condition, Function, Operator, Property, Term};

/// A bound past `FAR` becomes `ENDLESS`, which is so much further that sums keep it so.
const FAR: i128 = 1 << 80;
const ENDLESS: i128 = 1 << 100;

/// Whole numbers between which a value lies.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    low: i128,
    high: i128,
    is_whole: bool,
}

/// Ordered, so that "and" is the minimum and "or" the maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Never,
    Sometimes,
    Always,
}

impl Verdict {
    fn of(always: bool, never: bool) -> Self {
        match (always, never) {
            (true, _) => Self::Always,
            (_, true) => Self::Never,
            _ => Self::Sometimes,
        }
    }

    fn negated(self) -> Self {
        Self::of(self == Self::Never, self == Self::Always)
    }
}

impl Bounds {
    const ANY: Self = Self { low: -ENDLESS, high: ENDLESS, is_whole: false };

    /// The whole numbers from `low` to `high`.
    pub fn whole(low: i64, high: i64) -> Self {
        Self { low: low.into(), high: high.into(), is_whole: true }
    }

    /// All whole numbers from `low` up.
    pub fn from(low: i64) -> Self {
        Self { high: ENDLESS, ..Self::whole(low, low) }
    }

    fn new(low: i128, high: i128, is_whole: bool) -> Self {
        let low = if low < -FAR { -ENDLESS } else { low.min(FAR) };
        Self { low, high: if high > FAR { ENDLESS } else { high.max(-FAR) }, is_whole }
    }

    /// The hull of an operation that is monotonic in each argument.
    fn corners(self, other: Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        let [a, b] = [self.low, self.high].map(|own| [operation(own, other.low), operation(own, other.high)]);
        Self::new(
            a[0].min(a[1]).min(b[0]).min(b[1]),
            a[0].max(a[1]).max(b[0]).max(b[1]),
            self.is_whole && other.is_whole,
        )
    }

    fn abs(self) -> Self {
        Self { low: self.low.max(-self.high).max(0), high: self.high.max(-self.low), ..self }
    }

    /// `None` if the operation may have no value.
    fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let is_whole = self.is_whole && other.is_whole;
        let quotient = |round: fn(&i128, &i128) -> i128| {
            self.corners(other, |a, b| if a.abs() == ENDLESS { a } else { round(&a, &b) })
        };
        Some(match operator {
            Operator::Add => Self::new(self.low + other.low, self.high + other.high, is_whole),
            Operator::Subtract => Self::new(self.low - other.high, self.high - other.low, is_whole),
            Operator::Multiply => self.corners(other, i128::saturating_mul),
            Operator::Divide if other.low > 0 => {
                Self::new(quotient(Integer::div_floor).low, quotient(Integer::div_ceil).high, false)
            }
            Operator::Remainder if other.low > 0 && self.low >= 0 && self.high < other.low => Self { is_whole, ..self },
            Operator::Remainder if is_whole && other.low > 0 && self.low == self.high && other.low == other.high => {
                Self::new(self.low.rem_euclid(other.low), self.low.rem_euclid(other.low), true)
            }
            Operator::Remainder if other.low > 0 => Self::new(0, other.high, is_whole),
            Operator::Power if is_whole && other.low >= 0 && (self.low > 0 || self.low == 0 && other.low > 0) => {
                self.corners(other, |base, exponent| base.saturating_pow(exponent.min(200) as u32))
            }
            Operator::Power if other.low == 2 && other.high == 2 => {
                self.abs().corners(self.abs(), i128::saturating_mul)
            }
            Operator::Divide | Operator::Remainder | Operator::Power => return None,
        })
    }

    fn compare(self, comparison: Comparison, other: Self) -> Verdict {
        match comparison {
            Comparison::Less => Verdict::of(self.high < other.low, self.low >= other.high),
            Comparison::Greater => other.compare(Comparison::Less, self),
            Comparison::AtLeast => self.compare(Comparison::Less, other).negated(),
            Comparison::AtMost => other.compare(Comparison::Less, self).negated(),
            Comparison::Equal => self.compare(Comparison::AtMost, other).min(self.compare(Comparison::AtLeast, other)),
            Comparison::Unequal => self.compare(Comparison::Equal, other).negated(),
        }
    }
}

/// Judges expressions where the variables lie within `values`, as if no number were too large.
struct Judge<'a> {
    values: &'a [Bounds],
    /// Whether evaluation might fail somewhere within them.
    may_fail: bool,
}

impl Judge<'_> {
    fn bounds(&mut self, term: &Term) -> Bounds {
        let found = match term {
            Term::Number(number) => return Bounds::whole(*number, *number),
            Term::Variable(index) => return self.values[*index],
            Term::Negative(inner) => Bounds::whole(0, 0).apply(Operator::Subtract, self.bounds(inner)),
            Term::Arithmetic(operator, left, right) => self.bounds(left).apply(*operator, self.bounds(right)),
            Term::Call(function, arguments) => self.call(*function, arguments),
        };
        let found = found.unwrap_or(Bounds::ANY);
        self.may_fail |= found.low < i64::MIN.into() || found.high > i64::MAX.into();
        found
    }

    fn call(&mut self, function: Function, arguments: &[Term]) -> Option<Bounds> {
        let first = self.bounds(&arguments[0]);
        let mut fold = |pick: fn(i128, i128) -> i128| {
            arguments[1..].iter().fold(first, |so_far, term| so_far.corners(self.bounds(term), pick))
        };
        match function {
            Function::Floor | Function::Ceil => Some(Bounds { is_whole: true, ..first }),
            Function::Abs => Some(first.abs()),
            Function::Member => None,
            Function::Min => Some(fold(i128::min)),
            Function::Max => Some(fold(i128::max)),
            Function::Gcd => {
                let sizes: Vec<Bounds> = arguments.iter().map(|term| self.bounds(term).abs()).collect();
                // It is at most each number that is not 0.
                let most = sizes.iter().filter(|size| size.low > 0).map(|size| size.high).min();
                let most = most.or(sizes.iter().map(|size| size.high).max())?;
                sizes.iter().all(|size| size.is_whole).then(|| Bounds::new(0, most, true))
            }
            Function::DigitSum => first.is_whole.then(|| Bounds::new(0, first.abs().high, true)),
            Function::Xor => {
                let least = fold(i128::min);
                let sum = fold(i128::saturating_add);
                (least.is_whole && least.low >= 0).then(|| Bounds::new(0, sum.high, true))
            }
            Function::Valuation => {
                let base = self.bounds(&arguments[1]);
                (first.is_whole && first.low > 0 && base.is_whole && base.low > 1)
                    .then(|| Bounds::new(0, first.high, true))
            }
        }
    }

    fn verdict(&mut self, condition: &Condition) -> Verdict {
        match condition {
            Condition::Flag(index) => self.values[*index].compare(Comparison::Unequal, Bounds::whole(0, 0)),
            Condition::Not(inner) => self.verdict(inner).negated(),
            Condition::And(left, right) => match self.verdict(left) {
                Verdict::Never => Verdict::Never,
                verdict => verdict.min(self.verdict(right)),
            },
            Condition::Or(left, right) => match self.verdict(left) {
                Verdict::Always => Verdict::Always,
                verdict => verdict.max(self.verdict(right)),
            },
            Condition::Test(property, arguments) => {
                let first = arguments.iter().rev().map(|term| self.bounds(term)).last().unwrap_or(Bounds::ANY);
                Verdict::of(
                    false,
                    match property {
                        Property::Digit => first.low > 9 || first.high < 0,
                        Property::Prime | Property::PrimePower | Property::Square => first.high < 0,
                        Property::Power => false,
                    },
                )
            }
            Condition::Compare(first, chain) => {
                let mut left = self.bounds(first);
                let mut verdict = Verdict::Always;
                for (comparison, term) in chain {
                    if verdict == Verdict::Never {
                        break;
                    }
                    let right = self.bounds(term);
                    verdict = verdict.min(left.compare(*comparison, right));
                    left = right;
                }
                verdict
            }
        }
    }
}

impl Condition {
    /// `None` means that evaluation might fail somewhere, so that each value must be looked at.
    pub fn verdict(&self, values: &[Bounds]) -> Option<Verdict> {
        let mut judge = Judge { values, may_fail: false };
        Some(judge.verdict(self)).filter(|_| !judge.may_fail)
    }

    /// Whether this holds nowhere within `values`, which may be endless.
    pub fn is_excluded(&self, values: &[Bounds]) -> bool {
        Judge { values, may_fail: false }.verdict(self) == Verdict::Never
    }
}
