//! Conditions on one number, cut into the qualities that people have words for.

use num_integer::Integer;
use tiny_sort::stable::sort_by_key;

use super::amount::fraction;
use super::move_writer::MoveWriter;
use crate::algebra::cell::{Atom, TOP, Values, range};
use crate::algebra::tidy::{Sum, tidy};
use crate::game::compiled::Linear;
use crate::game::expr::{Comparison, Condition, Function, Operator, Property, Term};

/// What follows "is".
#[derive(Clone, PartialEq)]
pub enum NounCondition {
    Compared(Comparison, Measure),
    Between(i64, i64),
    Among(Values),
    Except(Vec<i64>),
    /// The divisor, and the remainders that it may leave.
    Remainder(i64, Values),
    Is(Kind),
    PrimeFactor(Term),
    IsNot(Kind),
    ProperDivisor {
        of: Term,
        spares_one: bool,
    },
}

/// What a number is compared with.
#[derive(Clone, PartialEq)]
pub enum Measure {
    Number(Term),
    Root(Term),
    /// Numerator and denominator of a fraction that has a name.
    Part(i64, i64, Term),
    Above(i64, Term),
    /// What the number lacks to this much.
    Below(i64, Term),
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Multiple(Term),
    Divisor(Term),
    Coprime(Term),
    Digit(Term),
    Power(i64),
    Prime,
    PrimePower,
    Square,
}

impl NounCondition {
    fn holding(holds: bool, kind: Kind) -> Self {
        if holds { Self::Is(kind) } else { Self::IsNot(kind) }
    }

    fn against(sign: Comparison, other: impl Into<Term>) -> Self {
        Self::Compared(sign, Measure::Number(other.into()))
    }

    /// That a number from `least` up has one of `values`.
    fn among(values: &Values, least: i64) -> Option<Self> {
        let [values, holes] = [values, &values.complement()].map(|own| own.intersection(&Values::run(least, TOP)));
        Some(match values.0[..] {
            [] => return None,
            [(low, TOP)] => Self::against(Comparison::AtLeast, low),
            [(low, high)] if low == least && high > low + 2 => Self::against(Comparison::AtMost, high),
            [(low, high)] if high > low + 2 => Self::Between(low, high),
            [.., (_, TOP)] => Self::Except(holes.listed(6)?),
            _ => Self::Among(values),
        })
    }

    fn by_remainder(subject: &Term, term: &Term, values: &Values) -> Option<Self> {
        let (top, divisor) = term.as_remainder()?;
        let zero = Values::run(0, 0);
        let is_whole =
            Some(*values == zero).filter(|&is_zero| is_zero || values.complement().intersection(&range(term)) == zero);
        match (is_whole, divisor.constant()) {
            (Some(is_whole), _) if top == subject => Some(Self::holding(is_whole, Kind::Multiple(divisor.clone()))),
            (Some(is_whole), _) if divisor == subject => Some(Self::holding(is_whole, Kind::Divisor(top.clone()))),
            (None, Some(modulus @ 1..)) if top == subject && !values.0.is_empty() => {
                Some(Self::Remainder(modulus, values.clone()))
            }
            _ => None,
        }
    }

    fn is_on_size(&self) -> bool {
        matches!(self, Self::Except(_) | Self::ProperDivisor { .. })
            || matches!(self, Self::Compared(sign, _) if *sign != Comparison::Equal)
    }

    pub fn is_denial(&self) -> bool {
        matches!(self, Self::IsNot(kind) if *kind != Kind::Multiple(2.into()))
    }
}

/// With one quality for "a divisor of n" and "a prime".
fn with_prime_factor(mut all: Vec<Vec<NounCondition>>, of: Term) -> Vec<Vec<NounCondition>> {
    let at = |kind: Kind| all.iter().position(|choice| *choice == [NounCondition::Is(kind.clone())]);
    if let (Some(divisor), Some(prime)) = (at(Kind::Divisor(of.clone())), at(Kind::Prime)) {
        all[divisor] = vec![NounCondition::PrimeFactor(of)];
        all.remove(prime);
    }
    all
}

/// With one quality for "a divisor of n", "less than n" and perhaps "at least 2".
fn with_proper_divisor(all: Vec<Vec<NounCondition>>, of: Term) -> Vec<Vec<NounCondition>> {
    let mut all = with_prime_factor(all, of.clone());
    let at = |quality: NounCondition| all.iter().position(|choice| *choice == [quality.clone()]);
    let divisor = at(NounCondition::Is(Kind::Divisor(of.clone())));
    let less = at(NounCondition::against(Comparison::Less, &of));
    if let (Some(divisor), Some(less), not_one) = (divisor, less, at(NounCondition::against(Comparison::AtLeast, 2))) {
        all[divisor] = vec![NounCondition::ProperDivisor { of, spares_one: not_one.is_some() }];
        not_one.into_iter().chain([less]).for_each(|place| all[place].clear());
        all.retain(|choice| !choice.is_empty());
    }
    all
}

impl MoveWriter<'_> {
    /// `subject` against a fraction of one other number, or against any term.
    fn compared(&self, subject: &Term, left: &Term, sign: Comparison, right: &Term) -> Option<NounCondition> {
        let has_subject = |term: &Term| term.contains(|part| part == subject);
        if has_subject(right) && !has_subject(left) {
            return self.compared(subject, right, sign.mirrored(), left);
        }
        let squares = [
            subject.clone() * subject,
            Term::Arithmetic(Operator::Power, subject.clone().into(), Term::Number(2).into()),
        ];
        if squares.contains(left) && sign != Comparison::Unequal && self.has_name(right) {
            return Some(NounCondition::Compared(sign, Measure::Root(right.clone())));
        }
        // A whole number is at most a value exactly if it is at most that value rounded down.
        let right = match (sign, right) {
            (Comparison::AtMost, Term::Call(Function::Floor, inside))
            | (Comparison::AtLeast, Term::Call(Function::Ceil, inside))
                if left == subject =>
            {
                &inside[0]
            }
            _ => right,
        };
        let linear = Linear::fraction(&(left.clone() - right)).map(|(form, _)| Sum::of(&form.term()));
        let Some(Sum { parts, constant }) = linear else {
            return (left == subject && !has_subject(right)).then(|| NounCondition::against(sign, right));
        };
        let own = parts.iter().find(|(part, _)| part == subject)?.1;
        let (sign, others): (_, Vec<_>) =
            (if own < 0 { sign.mirrored() } else { sign }, parts.iter().filter(|(part, _)| part != subject).collect());
        let (sign, constant) = match (sign, constant * own.signum()) {
            (Comparison::AtMost, 1) => (Comparison::Less, 0),
            (Comparison::AtLeast, -1) => (Comparison::Greater, 0),
            other => other,
        };
        if let [(other, factor)] = others[..]
            && self.has_name(other)
            && let (top @ 1.., bottom) = (-factor * own.signum(), own.abs())
        {
            let common = top.gcd(&bottom);
            let (over, under) = (top / common, bottom / common);
            match constant {
                0 if top == bottom => return Some(NounCondition::against(sign, other)),
                0 if fraction(over, under, self.voice).is_some() && sign != Comparison::Unequal => {
                    return Some(NounCondition::Compared(sign, Measure::Part(over, under, other.clone())));
                }
                ..0 if (top, bottom) == (1, 1)
                    && matches!(sign, Comparison::AtMost | Comparison::AtLeast | Comparison::Equal) =>
                {
                    return Some(NounCondition::Compared(sign, Measure::Above(-constant, other.clone())));
                }
                _ => {}
            }
        }
        if let ([(other, factor)], ..0) = (&others[..], constant)
            && (own.abs(), *factor) == (1, own)
            && self.has_name(other)
        {
            return Some(NounCondition::Compared(sign, Measure::Below(-constant, other.clone())));
        }
        let rest = Sum { parts: others.into_iter().cloned().collect(), constant: constant * own.signum() }.term();
        let rest = tidy(&(rest * -own.signum()));
        // Nobody says that one size is minus another.
        let Sum { parts, constant } = Sum::of(&rest);
        if constant <= 0 && !parts.is_empty() && parts.iter().all(|(_, factor)| *factor < 0) {
            return None;
        }
        Some(NounCondition::against(sign, if own.abs() == 1 { rest } else { rest / own.abs() }))
    }

    /// What `atom` says of `subject`, which is at least `least`.
    fn of_atom(&self, subject: &Term, atom: &Condition, least: i64) -> Option<NounCondition> {
        let denial = !atom.clone();
        if let (Condition::Test(property, arguments), _) | (_, Condition::Test(property, arguments)) = (atom, &denial) {
            let other = &arguments[arguments.len() - 1];
            let kind = match property {
                Property::Prime => Kind::Prime,
                Property::Square => Kind::Square,
                Property::PrimePower => Kind::PrimePower,
                Property::Power => Kind::Power(other.constant().filter(|base| (2..1000).contains(base))?),
                Property::Digit => Kind::Digit(other.clone()),
            };
            return (arguments[0] == *subject)
                .then(|| NounCondition::holding(matches!(atom, Condition::Test(..)), kind));
        }
        match Atom::of(atom) {
            Atom::Among(term, values) if term == *subject => NounCondition::among(&values, least),
            Atom::Among(term, values) if term.as_remainder().is_some() => {
                NounCondition::by_remainder(subject, &term, &values)
            }
            Atom::Among(Term::Call(Function::Gcd, pair), values) if pair.len() == 2 && pair.contains(subject) => {
                let cases = [(Values::run(1, 1), true), (Values::run(2, TOP), false)];
                let holds = cases.iter().find(|(own, _)| *own == values.intersection(&Values::run(1, TOP)))?.1;
                Some(NounCondition::holding(holds, Kind::Coprime(pair.iter().find(|term| *term != subject)?.clone())))
            }
            Atom::Among(..) | Atom::Other(_) => {
                let (left, sign, right) = atom.sides()?;
                self.compared(subject, left, sign, right)
            }
        }
    }

    /// The qualities that `subject` must all have, each a choice of some.
    pub fn qualities(&self, subject: &Term, condition: &Condition, least: i64) -> Option<Vec<Vec<NounCondition>>> {
        let is_on_value = |part: &Condition| matches!(Atom::of(part), Atom::Among(term, _) if term == *subject);
        let gathered = |parts: Vec<Condition>, join: fn(Vec<Condition>) -> Condition| {
            let (values, others): (Vec<_>, Vec<_>) = parts.into_iter().partition(is_on_value);
            (!values.is_empty()).then(|| join(values)).into_iter().chain(others).collect::<Vec<_>>()
        };
        let choice = |part: &Condition| {
            let atoms = if matches!(Atom::of(part), Atom::Among(..)) {
                vec![part.clone()]
            } else {
                gathered(part.disjuncts(), Condition::any)
            };
            atoms.iter().map(|atom| self.of_atom(subject, atom, least)).collect::<Option<Vec<_>>>()
        };
        let all = gathered(condition.conjuncts(), Condition::all).iter().map(choice).collect::<Option<_>>()?;
        let named = (0..self.relation.size()).map(Term::Variable).filter(|number| self.has_name(number));
        let mut all = named.fold(all, with_proper_divisor);
        // What a number is reads better before how large it is.
        sort_by_key(&mut all, |choice| matches!(&choice[..], [only] if only.is_on_size()));
        // A "not" would seem to reach over whatever follows it.
        all.iter_mut().for_each(|choice| choice.sort_by_key(NounCondition::is_denial));
        sort_by_key(&mut all, |choice| choice.iter().any(NounCondition::is_denial));
        Some(all)
    }
}
