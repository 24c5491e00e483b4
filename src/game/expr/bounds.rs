//! Interval arithmetic: decides a condition for a whole run of takes at once.
//!
//! It lets `t <= 3` cost a few steps on a heap of 100,000. `None` means that evaluation might
//! fail somewhere in the run, which must then be evaluated take by take.

use num_integer::Integer;

use super::{Comparison, Condition, Function, Operator, Term};

/// Whole numbers between which a value lies.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: i64,
    pub high: i64,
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
    /// The whole numbers from `low` to `high`.
    pub fn whole(low: i64, high: i64) -> Self {
        Self { low, high, is_whole: true }
    }

    /// The hull of an operation that is monotonic in each argument.
    fn corners(self, other: Self, operation: impl Fn(i64, i64) -> Option<i64>) -> Option<Self> {
        let values = [
            operation(self.low, other.low)?,
            operation(self.low, other.high)?,
            operation(self.high, other.low)?,
            operation(self.high, other.high)?,
        ];
        let is_whole = self.is_whole && other.is_whole;
        Some(Self { low: *values.iter().min()?, high: *values.iter().max()?, is_whole })
    }

    fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        match operator {
            Operator::Add => self.corners(other, i64::checked_add),
            Operator::Subtract => self.corners(other, i64::checked_sub),
            Operator::Multiply => self.corners(other, i64::checked_mul),
            Operator::Divide if other.low > 0 => Some(Self {
                low: self.corners(other, |a, b| Some(Integer::div_floor(&a, &b)))?.low,
                high: self.corners(other, |a, b| Some(Integer::div_ceil(&a, &b)))?.high,
                is_whole: false,
            }),
            Operator::Remainder if other.low > 0 => {
                let is_whole = self.is_whole && other.is_whole;
                if is_whole && self.low == self.high && other.low == other.high {
                    let remainder = self.low.rem_euclid(other.low);
                    return Some(Self::whole(remainder, remainder));
                }
                Some(Self { low: 0, high: other.high, is_whole })
            }
            Operator::Power if self.is_whole && other.is_whole && self.low > 0 && other.low >= 0 => {
                self.corners(other, |base, exponent| base.checked_pow(exponent.try_into().ok()?))
            }
            Operator::Divide | Operator::Remainder | Operator::Power => None,
        }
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

impl Term {
    pub fn bounds(&self, values: &[Bounds]) -> Option<Bounds> {
        match self {
            Self::Number(number) => Some(Bounds::whole(*number, *number)),
            Self::Variable(index) => Some(values[*index]),
            Self::Negative(inner) => Bounds::whole(0, 0).apply(Operator::Subtract, inner.bounds(values)?),
            Self::Arithmetic(operator, left, right) => left.bounds(values)?.apply(*operator, right.bounds(values)?),
            Self::Call(function, arguments) => {
                let first = arguments[0].bounds(values)?;
                let fold = |pick: fn(i64, i64) -> i64| {
                    let mut rest = arguments[1..].iter();
                    rest.try_fold(first, |so_far, term| so_far.corners(term.bounds(values)?, |a, b| Some(pick(a, b))))
                };
                match function {
                    Function::Floor | Function::Ceil => Some(Bounds::whole(first.low, first.high)),
                    Function::Abs => {
                        let (low, high) = (first.high.checked_neg()?, first.low.checked_neg()?);
                        Some(Bounds { low: low.max(first.low).max(0), high: high.max(first.high), ..first })
                    }
                    Function::Min => fold(i64::min),
                    Function::Max => fold(i64::max),
                    Function::Gcd => fold(i64::max).filter(|all| all.is_whole).map(|_| Bounds::whole(0, i64::MAX)),
                }
            }
        }
    }
}

impl Condition {
    pub fn verdict(&self, values: &[Bounds]) -> Option<Verdict> {
        match self {
            Self::Flag(index) => Some(values[*index].compare(Comparison::Unequal, Bounds::whole(0, 0))),
            Self::Not(inner) => inner.verdict(values).map(Verdict::negated),
            Self::And(left, right) => match left.verdict(values)? {
                Verdict::Never => Some(Verdict::Never),
                verdict => Some(verdict.min(right.verdict(values)?)),
            },
            Self::Or(left, right) => match left.verdict(values)? {
                Verdict::Always => Some(Verdict::Always),
                verdict => Some(verdict.max(right.verdict(values)?)),
            },
            Self::Test(_, arguments) => {
                arguments.iter().all(|term| term.bounds(values).is_some()).then_some(Verdict::Sometimes)
            }
            Self::Compare(first, chain) => {
                let mut left = first.bounds(values)?;
                let mut verdict = Verdict::Always;
                for (comparison, term) in chain {
                    if verdict == Verdict::Never {
                        break;
                    }
                    let right = term.bounds(values)?;
                    verdict = verdict.min(left.compare(*comparison, right));
                    left = right;
                }
                Some(verdict)
            }
        }
    }
}
