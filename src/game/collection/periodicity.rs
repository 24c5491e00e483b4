//! Finds the modulus by which alone an expression depends on some of its variables.

use num_integer::Integer;

use super::Collection;
use crate::game::expr::{Condition, Function, Operator, Reading, Term};

/// Larger moduli count as none.
const LARGEST: i64 = 1_000_000_000;

pub struct Periodicity<'a> {
    game: &'a Collection,
    /// The variables of which only the remainders are known.
    is_reduced: &'a dyn Fn(usize) -> bool,
}

fn common(moduli: &mut dyn Iterator<Item = Option<i64>>) -> Option<i64> {
    let mut all = 1;
    for modulus in moduli {
        all = Some(all.lcm(&modulus?)).filter(|&all| all <= LARGEST)?;
    }
    Some(all)
}

impl Periodicity<'_> {
    /// A modulus that settles the value of `term`.
    pub fn of_term(&self, term: &Term) -> Option<i64> {
        let positive = |term: &Term| term.constant().filter(|number| (1..=LARGEST).contains(number));
        match term {
            Term::Number(_) => Some(1),
            &Term::Variable(index) if (self.is_reduced)(index) => None,
            &Term::Variable(index) => match self.game.reading(index) {
                Some(Reading::At(place)) => self.of_term(place),
                Some(Reading::Over(_, _, test)) => self.of_condition(test),
                _ => Some(1),
            },
            Term::Negative(inner) => self.of_term(inner),
            Term::Arithmetic(Operator::Remainder, top, divisor) if let Some(divisor) = positive(divisor) => {
                self.of_remainder(top, divisor)
            }
            Term::Arithmetic(_, left, right) => common(&mut [left, right].into_iter().map(|own| self.of_term(own))),
            Term::Call(Function::Gcd, numbers) if let Some(divisor) = numbers.iter().find_map(positive) => {
                common(&mut numbers.iter().map(|own| self.of_remainder(own, divisor)))
            }
            Term::Call(_, arguments) => common(&mut arguments.iter().map(|own| self.of_term(own))),
        }
    }

    /// A modulus that settles the remainder of `term` by `divisor`.
    pub fn of_remainder(&self, term: &Term, divisor: i64) -> Option<i64> {
        match term {
            &Term::Variable(index) if (self.is_reduced)(index) => Some(divisor),
            _ if !term.is_whole() => self.of_term(term),
            Term::Negative(inner) => self.of_remainder(inner, divisor),
            Term::Arithmetic(Operator::Add | Operator::Subtract | Operator::Multiply, left, right) => {
                common(&mut [left, right].into_iter().map(|own| self.of_remainder(own, divisor)))
            }
            Term::Arithmetic(Operator::Power, base, exponent) if exponent.constant().is_some_and(|own| own >= 0) => {
                self.of_remainder(base, divisor)
            }
            Term::Call(Function::Abs, inner) if divisor <= 2 => self.of_remainder(&inner[0], divisor),
            _ => self.of_term(term),
        }
    }

    pub fn of_condition(&self, condition: &Condition) -> Option<i64> {
        let is_blank = |term: &Term| self.game.reading_of(term) == Some(&Reading::Blank);
        match condition {
            &Condition::Flag(index) => self.of_term(&Term::Variable(index)),
            // Whether a cell is empty does not depend on its remainder.
            Condition::Compare(first, chain) if matches!(&chain[..], [(_, second)] if is_blank(first) || is_blank(second)) =>
            {
                let place = |term: &Term| match self.game.reading_of(term) {
                    Some(Reading::At(place)) => self.of_term(place),
                    _ => self.of_term(term),
                };
                common(&mut [first, &chain[0].1].into_iter().map(place))
            }
            Condition::Compare(first, chain) => {
                common(&mut chain.iter().map(|(_, term)| term).chain([first]).map(|own| self.of_term(own)))
            }
            Condition::Test(_, arguments) => common(&mut arguments.iter().map(|own| self.of_term(own))),
            Condition::Not(inner) => self.of_condition(inner),
            Condition::And(left, right) | Condition::Or(left, right) => {
                common(&mut [left, right].into_iter().map(|own| self.of_condition(own)))
            }
        }
    }

    pub fn of_endings(&self) -> Option<i64> {
        let conditions = self.game.ending_conditions().into_iter().map(|own| self.of_condition(own));
        common(&mut conditions.chain(self.game.endings.score.iter().map(|score| self.of_term(score))))
    }

    /// A modulus that settles which moves are allowed, and what else they remove.
    pub fn of_guards(&self) -> Option<i64> {
        let clauses = self.game.clauses.iter();
        let guards = clauses.flat_map(|clause| clause.sweep.iter().map(|own| &own.1).chain([&clause.condition]));
        common(&mut guards.map(|own| self.of_condition(own)))
    }

    /// A modulus that settles all that the rules say.
    pub fn of_all(&self) -> Option<i64> {
        let terms = self.game.clauses.iter().flat_map(|clause| clause.result.iter().chain(&clause.gain));
        common(&mut terms.map(|own| self.of_term(own)).chain([self.of_guards(), self.of_endings()]))
    }
}

impl Collection {
    pub fn periodicity<'a>(&'a self, is_reduced: &'a dyn Fn(usize) -> bool) -> Periodicity<'a> {
        Periodicity { game: self, is_reduced }
    }
}
