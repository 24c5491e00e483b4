//! Turns conditions into bounds on linear forms, joined by "and" and "or".
//!
//! What is not linear becomes an unknown, of which only this is assumed: equal arguments give equal values.
//! `None` means that a number overflowed, or that a function of whole numbers may get a fraction.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::form::{self, Form, Multiples};
use crate::game::expr::{Comparison, Condition, Function, Operator, Property, Term};

#[derive(Clone, Debug)]
pub enum Formula {
    /// The form of this number is at least the bound.
    AtLeast(usize, i64),
    AtMost(usize, i64),
    All(Vec<Formula>),
    Any(Vec<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// From 1 up if it holds.
    Property(Property),
    Function(Function),
    Operator(Operator),
}

/// A whole number. Its definition reads only earlier unknowns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Unknown {
    Variable(usize),
    /// A form over a positive number, rounded down.
    Quotient(Form, i64),
    Least(Form, Form),
    Opaque(Symbol, Vec<Form>),
}

/// A form over a positive denominator.
type Fraction = (Form, i64);

#[derive(Clone, Default)]
pub struct Translation {
    /// The variables come first.
    pub unknowns: IndexSet<Unknown, FxBuildHasher>,
    /// Without a constant or a common divisor, and with a positive first factor.
    pub forms: IndexSet<Multiples, FxBuildHasher>,
}

impl Formula {
    fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::All(Vec::new()), Self::with)
    }

    fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::Any(Vec::new()), Self::with)
    }

    /// This list with one more part. A list of the same kind is spliced in.
    fn with(mut self, part: Self) -> Self {
        match (&mut self, part) {
            (Self::All(parts), Self::All(inner)) | (Self::Any(parts), Self::Any(inner)) if parts.is_empty() => {
                *parts = inner
            }
            (Self::All(parts), Self::All(inner)) | (Self::Any(parts), Self::Any(inner)) => parts.extend(inner),
            (Self::All(parts) | Self::Any(parts), part) => parts.push(part),
            (Self::AtLeast(..) | Self::AtMost(..), _) => unreachable!("only a list gets parts"),
        }
        self
    }

    /// A bound is never `i64::MIN` or `i64::MAX`.
    pub fn denied(self) -> Self {
        match self {
            Self::AtLeast(form, bound) => Self::AtMost(form, bound - 1),
            Self::AtMost(form, bound) => Self::AtLeast(form, bound + 1),
            Self::All(parts) => Self::Any(parts.into_iter().map(Self::denied).collect()),
            Self::Any(parts) => Self::All(parts.into_iter().map(Self::denied).collect()),
        }
    }
}

impl Translation {
    pub fn new(variables: usize) -> Self {
        Self { unknowns: (0..variables).map(Unknown::Variable).collect(), ..Self::default() }
    }

    fn unknown(&mut self, unknown: Unknown) -> Form {
        Form::unknown(self.unknowns.insert_full(unknown).0)
    }

    /// `form >= least`.
    fn at_least(&mut self, form: &Form, least: i64) -> Option<Formula> {
        let excess = form.constant.checked_sub(least).filter(|excess| excess.unsigned_abs() < i64::MAX as u64 - 2)?;
        let Some(&(_, first)) = form.multiples.first() else {
            return Some(if excess >= 0 { Formula::all([]) } else { Formula::any([]) });
        };
        let divisor = form::common_divisor(&form.multiples);
        let mut reduced = Multiples::from_slice(&form.multiples);
        if divisor > 1 || first < 0 {
            reduced.iter_mut().for_each(|(_, factor)| *factor /= divisor * first.signum());
        }
        let form = self.forms.insert_full(reduced).0;
        let excess = excess.div_euclid(divisor);
        Some(if first > 0 { Formula::AtLeast(form, -excess) } else { Formula::AtMost(form, excess) })
    }

    /// `form ⋈ 0`.
    fn sign(&mut self, form: &Form, comparison: Comparison) -> Option<Formula> {
        Some(match comparison {
            Comparison::AtLeast => self.at_least(form, 0)?,
            Comparison::Greater => self.at_least(form, 1)?,
            Comparison::Equal => Formula::all([self.at_least(form, 0)?, self.at_least(form, 1)?.denied()]),
            Comparison::Less | Comparison::AtMost | Comparison::Unequal => {
                self.sign(form, comparison.denied())?.denied()
            }
        })
    }

    /// Whole multiples of the divisor stay outside, so that `n + 4` and `n` share their remainder by 4.
    fn floor(&mut self, (top, bottom): Fraction) -> Option<Form> {
        let quotients = top.multiples.iter().map(|&(unknown, factor)| (unknown, factor / bottom));
        let multiples = quotients.filter(|(_, factor)| *factor != 0).collect();
        let outside = Form { multiples, constant: top.constant.div_euclid(bottom) };
        let inside = top.plus(-bottom, &outside)?;
        if inside.is_constant() {
            Some(outside)
        } else {
            outside.plus(1, &self.unknown(Unknown::Quotient(inside, bottom)))
        }
    }

    fn remainder(&mut self, top: Form, divisor: i64) -> Option<Form> {
        top.plus(-divisor, &self.floor((top.clone(), divisor))?)
    }

    fn least(&mut self, (a, b): Fraction, (c, d): Fraction) -> Option<Fraction> {
        let mut pair = [a.times(d)?, c.times(b)?];
        pair.sort_by_cached_key(Form::written_out);
        let [first, second] = pair;
        Some((self.unknown(Unknown::Least(first, second)), b.checked_mul(d)?))
    }

    fn opaque(&mut self, symbol: Symbol, arguments: impl IntoIterator<Item = Fraction>) -> Option<Fraction> {
        let whole = arguments.into_iter().map(|(form, denominator)| (denominator == 1).then_some(form));
        Some((self.unknown(Unknown::Opaque(symbol, whole.collect::<Option<_>>()?)), 1))
    }

    fn term(&mut self, term: &Term) -> Option<Fraction> {
        if let Some(number) = term.constant() {
            return Some((Form::number(number).times(1)?, 1));
        }
        let negated = |(form, denominator): Fraction| Some((form.times(-1)?, denominator));
        match term {
            Term::Number(_) => None,
            Term::Variable(index) => {
                matches!(self.unknowns.get_index(*index)?, Unknown::Variable(_)).then(|| (Form::unknown(*index), 1))
            }
            Term::Negative(inner) => negated(self.term(inner)?),
            Term::Arithmetic(operator, left, right) => {
                let ((a, b), (c, d)) = (self.term(left)?, self.term(right)?);
                let divisor = c.constant.checked_abs()?.checked_mul(b)?;
                let both = b.checked_mul(d)?;
                let is_divisor = c.is_constant() && divisor != 0;
                match operator {
                    Operator::Add => Some((a.times(d)?.plus(b, &c)?, both)),
                    Operator::Subtract => Some((a.times(d)?.plus(-b, &c)?, both)),
                    Operator::Multiply if a.is_constant() => Some((c.times(a.constant)?, both)),
                    Operator::Multiply if c.is_constant() => Some((a.times(c.constant)?, both)),
                    Operator::Multiply => Some((self.opaque(Symbol::Operator(*operator), [(a, 1), (c, 1)])?.0, both)),
                    Operator::Divide if is_divisor => Some((a.times(d * c.constant.signum())?, divisor)),
                    Operator::Remainder if is_divisor => Some((self.remainder(a.times(d)?, divisor)?, both)),
                    // These are whole wherever they are read, by the obligation that all terms have a value.
                    Operator::Divide | Operator::Remainder | Operator::Power => {
                        self.opaque(Symbol::Operator(*operator), [(a, b), (c, d)])
                    }
                }
            }
            Term::Call(function, arguments) => {
                let values: Vec<Fraction> = arguments.iter().map(|term| self.term(term)).collect::<Option<_>>()?;
                let (first, mut others) = (values.first()?.clone(), values[1..].iter().cloned());
                match function {
                    Function::Floor => Some((self.floor(first)?, 1)),
                    Function::Ceil => negated((self.floor(negated(first)?)?, 1)),
                    Function::Abs => negated(self.least(first.clone(), negated(first)?)?),
                    Function::Min => others.try_fold(first, |least, next| self.least(least, next)),
                    Function::Max => {
                        others.try_fold(first, |most, next| negated(self.least(negated(most)?, negated(next)?)?))
                    }
                    Function::Gcd | Function::Xor | Function::DigitSum | Function::Valuation | Function::Member => {
                        self.opaque(Symbol::Function(*function), values)
                    }
                }
            }
        }
    }

    fn comparison(&mut self, left: &Term, comparison: Comparison, right: &Term) -> Option<Formula> {
        // `(x + c) % m == r` is a statement on `x % m`, which other comparisons share.
        if let (Term::Arithmetic(Operator::Remainder, top, divisor), Comparison::Equal | Comparison::Unequal) =
            (left, comparison)
            && let (Some(divisor), Some(rest), (top, 1)) = (divisor.constant(), right.constant(), self.term(top)?)
            && (0..divisor).contains(&rest)
        {
            let shared = self.remainder(Form { constant: 0, ..top.clone() }, divisor)?;
            let rest = rest.checked_sub(top.constant)?.rem_euclid(divisor);
            return self.sign(&shared.plus(-1, &Form::number(rest))?, comparison);
        }
        let ((a, b), (c, d)) = (self.term(left)?, self.term(right)?);
        self.sign(&a.times(d)?.plus(-b, &c)?, comparison)
    }

    pub fn condition(&mut self, condition: &Condition) -> Option<Formula> {
        Some(match condition {
            Condition::Flag(index) => self.comparison(&Term::Variable(*index), Comparison::Unequal, &0.into())?,
            Condition::Not(inner) => self.condition(inner)?.denied(),
            Condition::And(left, right) => Formula::all([self.condition(left)?, self.condition(right)?]),
            Condition::Or(left, right) => Formula::any([self.condition(left)?, self.condition(right)?]),
            Condition::Compare(first, chain) => {
                let mut links = Formula::all([]);
                let mut left = first;
                for (comparison, right) in chain {
                    links = links.with(self.comparison(left, *comparison, right)?);
                    left = right;
                }
                links
            }
            // No fraction has any of the properties.
            Condition::Test(property, arguments) => {
                let mut values: Vec<Fraction> = arguments.iter().map(|term| self.term(term)).collect::<Option<_>>()?;
                let (top, bottom) = values.first()?.clone();
                let rest = self.remainder(top.clone(), bottom)?;
                values[0] = (self.floor((top, bottom))?, 1);
                let holds = self.opaque(Symbol::Property(*property), values)?.0;
                Formula::all([self.sign(&rest, Comparison::Equal)?, self.at_least(&holds, 1)?])
            }
        })
    }

    /// What makes the unknown `index` the number that it stands for.
    pub fn definition(&mut self, index: usize) -> Option<Formula> {
        let own = Form::unknown(index);
        Some(match self.unknowns[index].clone() {
            Unknown::Variable(_) | Unknown::Opaque(..) => Formula::all([]),
            Unknown::Quotient(top, bottom) => {
                let rest = top.plus(-bottom, &own)?;
                Formula::all([self.at_least(&rest, 0)?, self.at_least(&rest, bottom)?.denied()])
            }
            Unknown::Least(a, b) => {
                let (below_a, below_b) = (self.at_least(&a.plus(-1, &own)?, 1)?, self.at_least(&b.plus(-1, &own)?, 1)?);
                let is_one = Formula::any([below_a.denied(), below_b.denied()]);
                Formula::all([self.at_least(&a.plus(-1, &own)?, 0)?, self.at_least(&b.plus(-1, &own)?, 0)?, is_one])
            }
        })
    }

    /// That equal arguments give equal values.
    pub fn congruence(&mut self) -> Option<Formula> {
        let opaque = |(index, unknown): (usize, &Unknown)| match unknown {
            Unknown::Opaque(symbol, arguments) => Some((Form::unknown(index), *symbol, arguments.clone())),
            Unknown::Variable(_) | Unknown::Quotient(..) | Unknown::Least(..) => None,
        };
        let (uses, mut laws): (Vec<_>, _) = (self.unknowns.iter().enumerate().filter_map(opaque).collect(), Vec::new());
        for (index, (value, symbol, arguments)) in uses.iter().enumerate() {
            let alike = uses[..index].iter().filter(|other| (other.1, other.2.len()) == (*symbol, arguments.len()));
            for (other_value, _, others) in alike {
                let mut ways = vec![self.sign(&value.plus(-1, other_value)?, Comparison::Equal)?];
                for (argument, other) in arguments.iter().zip(others) {
                    ways.push(self.sign(&argument.plus(-1, other)?, Comparison::Unequal)?);
                }
                laws.push(Formula::any(ways));
            }
        }
        Some(Formula::all(laws))
    }
}
