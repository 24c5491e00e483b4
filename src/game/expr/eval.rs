//! Exact evaluation in fractions.

use std::cmp::Ordering;

use num_integer::Integer;

use super::primes::{is_prime, is_prime_power};
use super::{Comparison, Condition, Function, Operator, Property, Sequence, Term};
use crate::error::Error;
use crate::lang::message;

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Overflow,
    DivisionByZero,
    FractionalExponent,
    FractionalGcd,
    /// The function is not defined for its arguments.
    Undefined(Function),
}

impl Fault {
    /// The error for this fault, where `place` gives the values of the variables.
    pub fn at(self, place: &str) -> Error {
        let (what, hint) = match self {
            Self::Overflow => (message!("error-overflow", place = place), message!("fix-bound-first")),
            Self::DivisionByZero => (message!("error-division-by-zero", place = place), message!("fix-rule-out-zero")),
            Self::FractionalExponent => {
                (message!("error-fractional-exponent", place = place), message!("fix-square-both-sides"))
            }
            Self::FractionalGcd => (message!("error-gcd-of-fraction", place = place), message!("fix-round-first")),
            Self::Undefined(Function::Valuation) => {
                (message!("error-valuation-undefined", place = place), message!("fix-valuation-domain"))
            }
            Self::Undefined(Function::Xor) => {
                (message!("error-xor-undefined", place = place), message!("fix-rule-case-out"))
            }
            Self::Undefined(_) => (message!("error-digitsum-of-fraction", place = place), message!("fix-round-first")),
        };
        Error::new(what).hint(hint)
    }
}

type Evaluated<T> = Result<T, Fault>;

/// A fraction in lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratio {
    numerator: i64,
    denominator: i64,
}

impl Ratio {
    fn whole(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }

    fn checked(whole: Option<i64>) -> Evaluated<Self> {
        whole.map(Self::whole).ok_or(Fault::Overflow)
    }

    fn reduced(numerator: i128, denominator: i128) -> Evaluated<Self> {
        if denominator == 0 {
            return Err(Fault::DivisionByZero);
        }
        if denominator == 1 {
            return Self::checked(numerator.try_into().ok());
        }
        // Dividing is several times as fast at half the width.
        if let (Ok(top), Ok(bottom @ 1..)) = (i64::try_from(numerator), i64::try_from(denominator)) {
            let rest = top % bottom;
            let divisor = if rest == 0 { bottom } else { rest.gcd(&bottom) };
            return Ok(Self { numerator: top / divisor, denominator: bottom / divisor });
        }
        let divisor = numerator.gcd(&denominator) * denominator.signum();
        match (i64::try_from(numerator / divisor), i64::try_from(denominator / divisor)) {
            (Ok(numerator), Ok(denominator)) => Ok(Self { numerator, denominator }),
            _ => Err(Fault::Overflow),
        }
    }

    /// The value, unless it is a proper fraction.
    pub fn as_whole(self) -> Option<i64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    pub fn parts(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }

    fn compare(self, other: Self) -> Ordering {
        let (a, b) = self.parts();
        let (c, d) = other.parts();
        (a * d).cmp(&(c * b))
    }

    #[inline]
    fn apply(self, operator: Operator, other: Self) -> Evaluated<Self> {
        if let (Some(a), Some(b)) = (self.as_whole(), other.as_whole()) {
            match operator {
                Operator::Add => return Self::checked(a.checked_add(b)),
                Operator::Subtract => return Self::checked(a.checked_sub(b)),
                Operator::Multiply => return Self::checked(a.checked_mul(b)),
                Operator::Remainder if b != 0 => return Self::checked(a.checked_rem_euclid(b)),
                _ => {}
            }
        }
        self.apply_to_fractions(operator, other)
    }

    fn apply_to_fractions(self, operator: Operator, other: Self) -> Evaluated<Self> {
        let (a, b) = self.parts();
        let (c, d) = other.parts();
        match operator {
            Operator::Add => Self::reduced(a * d + c * b, b * d),
            Operator::Subtract => Self::reduced(a * d - c * b, b * d),
            Operator::Multiply => Self::reduced(a * c, b * d),
            Operator::Divide => Self::reduced(a * d, b * c),
            Operator::Remainder if c == 0 => Err(Fault::DivisionByZero),
            Operator::Remainder => Self::reduced((a * d).rem_euclid(c * b), b * d),
            Operator::Power => self.power(other.as_whole().ok_or(Fault::FractionalExponent)?),
        }
    }

    fn power(self, exponent: i64) -> Evaluated<Self> {
        // Past 64 only 0, 1 and -1 do not overflow, and for them only the parity counts.
        let size = exponent.unsigned_abs();
        let size = size.min(64 + size % 2) as u32;
        let raise = |base: i64| base.checked_pow(size).map(i128::from).ok_or(Fault::Overflow);
        let (top, bottom) = (raise(self.numerator)?, raise(self.denominator)?);
        if exponent < 0 { Self::reduced(bottom, top) } else { Self::reduced(top, bottom) }
    }
}

impl Term {
    /// The value when variable `i` is `values[i]`.
    #[inline]
    pub fn value(&self, values: &[i64]) -> Evaluated<Ratio> {
        match self {
            Self::Number(number) => Ok(Ratio::whole(*number)),
            Self::Variable(index) => Ok(Ratio::whole(values[*index])),
            _ => self.compound_value(values),
        }
    }

    /// The value, if it takes only whole numbers and the usual operations. Otherwise [`Term::value`] must tell.
    #[inline]
    pub(super) fn plain_value(&self, values: &[i64]) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Variable(index) => Some(values[*index]),
            _ => self.plain_compound_value(values),
        }
    }

    fn plain_compound_value(&self, values: &[i64]) -> Option<i64> {
        match self {
            Self::Negative(inner) => inner.plain_value(values)?.checked_neg(),
            Self::Arithmetic(Operator::Add, a, b) => a.plain_value(values)?.checked_add(b.plain_value(values)?),
            Self::Arithmetic(Operator::Subtract, a, b) => a.plain_value(values)?.checked_sub(b.plain_value(values)?),
            Self::Arithmetic(Operator::Multiply, a, b) => a.plain_value(values)?.checked_mul(b.plain_value(values)?),
            Self::Arithmetic(Operator::Remainder, a, b) => {
                a.plain_value(values)?.checked_rem_euclid(b.plain_value(values)?)
            }
            Self::Arithmetic(Operator::Divide, ..) => None,
            Self::Call(Function::Floor, arguments) => match &arguments[0] {
                Self::Arithmetic(Operator::Divide, a, b) if let Self::Number(divisor @ 1..) = **b => {
                    Some(a.plain_value(values)?.div_euclid(divisor))
                }
                _ => self.value(values).ok()?.as_whole(),
            },
            Self::Number(_) | Self::Variable(_) | Self::Arithmetic(Operator::Power, ..) | Self::Call(..) => {
                self.value(values).ok()?.as_whole()
            }
        }
    }

    fn compound_value(&self, values: &[i64]) -> Evaluated<Ratio> {
        match self {
            Self::Number(_) | Self::Variable(_) => self.value(values),
            Self::Negative(inner) => Ratio::whole(0).apply(Operator::Subtract, inner.value(values)?),
            Self::Arithmetic(operator, left, right) => left.value(values)?.apply(*operator, right.value(values)?),
            Self::Call(function, arguments) => call(*function, arguments, values),
        }
    }
}

fn call(function: Function, arguments: &[Term], values: &[i64]) -> Evaluated<Ratio> {
    let first = arguments[0].value(values)?;
    let fold = |combine: fn(Ratio, Ratio) -> Evaluated<Ratio>| {
        arguments[1..].iter().try_fold(first, |so_far, term| combine(so_far, term.value(values)?))
    };
    let (numerator, denominator) = (first.numerator, first.denominator);
    match function {
        Function::Abs if numerator < 0 => Ratio::whole(0).apply(Operator::Subtract, first),
        Function::Abs => Ok(first),
        Function::Floor => Ok(Ratio::whole(Integer::div_floor(&numerator, &denominator))),
        Function::Ceil => Ok(Ratio::whole(Integer::div_ceil(&numerator, &denominator))),
        Function::Min => fold(|a, b| Ok(if a.compare(b).is_le() { a } else { b })),
        Function::Max => fold(|a, b| Ok(if a.compare(b).is_ge() { a } else { b })),
        Function::Xor => fold(|a, b| {
            let both = a.as_whole().zip(b.as_whole()).filter(|&(a, b)| a >= 0 && b >= 0);
            both.map(|(a, b)| Ratio::whole(a ^ b)).ok_or(Fault::Undefined(Function::Xor))
        }),
        Function::DigitSum => {
            first.as_whole().map(|number| Ratio::whole(digits(number).sum())).ok_or(Fault::Undefined(function))
        }
        Function::Valuation => fold(|number, base| {
            let both = number.as_whole().zip(base.as_whole()).filter(|&(number, base)| number != 0 && base > 1);
            let (number, base) = both.ok_or(Fault::Undefined(Function::Valuation))?;
            Ok(Ratio::whole(
                std::iter::successors(Some(number), |rest| (rest % base == 0).then(|| rest / base)).count() as i64 - 1,
            ))
        }),
        Function::Member => {
            let both = Sequence::of(arguments).zip(first.as_whole());
            both.map(|(sequence, bound)| Ratio::whole(sequence.greatest_up_to(bound))).ok_or(Fault::Undefined(function))
        }
        Function::Gcd => fold(|a, b| {
            let (a, b) = a.as_whole().zip(b.as_whole()).ok_or(Fault::FractionalGcd)?;
            Ratio::checked(a.unsigned_abs().gcd(&b.unsigned_abs()).try_into().ok())
        }),
    }
}

impl Comparison {
    fn accepts(self, ordering: Ordering) -> bool {
        match self {
            Self::Equal => ordering.is_eq(),
            Self::Unequal => ordering.is_ne(),
            Self::Less => ordering.is_lt(),
            Self::AtMost => ordering.is_le(),
            Self::Greater => ordering.is_gt(),
            Self::AtLeast => ordering.is_ge(),
        }
    }
}

impl Condition {
    /// Whether this holds when variable `i` is `values[i]`. Reading stops once the answer is known.
    pub fn holds(&self, values: &[i64]) -> Evaluated<bool> {
        match self {
            Self::Flag(index) => Ok(values[*index] != 0),
            Self::Not(inner) => Ok(!inner.holds(values)?),
            Self::And(left, right) => Ok(left.holds(values)? && right.holds(values)?),
            Self::Or(left, right) => Ok(left.holds(values)? || right.holds(values)?),
            Self::Compare(first, chain) => {
                if let [(comparison, second)] = chain.as_slice()
                    && let Some(left) = first.plain_value(values)
                    && let Some(right) = second.plain_value(values)
                {
                    return Ok(comparison.accepts(left.cmp(&right)));
                }
                let mut left = first.value(values)?;
                for (comparison, term) in chain {
                    let right = term.value(values)?;
                    if !comparison.accepts(left.compare(right)) {
                        return Ok(false);
                    }
                    left = right;
                }
                Ok(true)
            }
            Self::Test(property, arguments) => {
                let Some(number) = arguments[0].value(values)?.as_whole() else { return Ok(false) };
                Ok(match property {
                    Property::Prime => number > 1 && is_prime(number as u64),
                    Property::PrimePower => number > 1 && is_prime_power(number as u64),
                    Property::Digit => arguments[1]
                        .value(values)?
                        .as_whole()
                        .is_some_and(|whole| digits(whole).any(|digit| digit == number)),
                    Property::Square => number >= 0 && number.isqrt().pow(2) == number,
                    Property::Power => is_power(number, arguments[1].value(values)?),
                })
            }
        }
    }
}

fn digits(number: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(number), |rest| Some(rest / 10).filter(|&rest| rest != 0)).map(|rest| (rest % 10).abs())
}

fn is_power(mut number: i64, base: Ratio) -> bool {
    let Some(base) = base.as_whole() else { return number == 1 };
    if base.unsigned_abs() < 2 {
        return number == 1 || number == base;
    }
    while number != 0 && number % base == 0 {
        number /= base;
    }
    number == 1
}
