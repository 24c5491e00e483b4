//! Expressions as in a maths book: parsed once, evaluated exactly.

mod bounds;
mod build;
mod eval;
mod parse;
mod primes;
mod reading;
mod sequence;
mod spell;
mod tokens;
mod word;

pub use bounds::{Bounds, Verdict};
pub use eval::Fault;
pub use parse::{Parser, Variable};
pub use primes::{is_prime, prime_factors};
pub use reading::{FIRST_READING, Quantifier, Reading, Scope};
pub use sequence::Sequence;
pub use spell::{Spelling, spaced};
pub use tokens::Token;
pub use word::Word;

use std::sync::Arc;

use crate::error::Result;

/// An expression whose value is a number. Its parts are shared, because proofs copy them all the time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Term {
    Number(i64),
    /// The index into the values that evaluation is given.
    Variable(usize),
    Negative(Arc<Term>),
    Arithmetic(Operator, Arc<Term>, Arc<Term>),
    Call(Function, Vec<Term>),
}

/// An expression that holds or does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    /// A variable that holds unless its value is 0.
    Flag(usize),
    /// A chain such as `1 <= t <= 3`.
    Compare(Term, Vec<(Comparison, Term)>),
    Test(Property, Vec<Term>),
    Not(Arc<Condition>),
    And(Arc<Condition>, Arc<Condition>),
    Or(Arc<Condition>, Arc<Condition>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

crate::named::named_enum! {
    pub enum Function as "function" {
        Gcd = "gcd",
        Min = "min",
        Max = "max",
        Abs = "abs",
        Floor = "floor",
        Ceil = "ceil",
        Xor = "xor",
        DigitSum = "digitsum",
        Valuation = "valuation",
        /// See [`Sequence::member`]. Only the prover uses it, and no notation can spell it.
        Member = "greatest member",
    }
}

crate::named::named_enum! {
    pub enum Property as "function" {
        Prime = "prime",
        Square = "square",
        Power = "power",
        PrimePower = "primepower",
        Digit = "digit",
    }
}

impl Term {
    /// Calls `visit` on this term and all that it contains.
    pub fn walk(&self, visit: &mut dyn FnMut(&Term)) {
        visit(self);
        match self {
            Self::Number(_) | Self::Variable(_) => {}
            Self::Negative(inner) => inner.walk(visit),
            Self::Arithmetic(_, left, right) => [left, right].iter().for_each(|term| term.walk(visit)),
            Self::Call(_, arguments) => arguments.iter().for_each(|term| term.walk(visit)),
        }
    }

    /// The steps that one evaluation takes.
    pub fn cost(&self) -> u64 {
        match self {
            Self::Number(_) | Self::Variable(_) => 2,
            Self::Negative(inner) => 4 + inner.cost(),
            Self::Arithmetic(Operator::Divide | Operator::Power, left, right) => 45 + left.cost() + right.cost(),
            Self::Arithmetic(Operator::Remainder, left, right) => 14 + left.cost() + right.cost(),
            Self::Arithmetic(_, left, right) => 6 + left.cost() + right.cost(),
            Self::Call(Function::Gcd | Function::DigitSum | Function::Valuation | Function::Member, arguments) => {
                arguments.iter().map(|term| 20 + term.cost()).sum()
            }
            Self::Call(_, arguments) => arguments.iter().map(|term| 5 + term.cost()).sum(),
        }
    }
}

impl Condition {
    /// Reads all of `text` as a condition on `variables`.
    pub fn parse(text: &str, variables: &[Variable]) -> Result<Self> {
        let mut parser = Parser::new(text, 0, variables.to_vec())?;
        let condition = parser.condition()?;
        parser.finish()?;
        Ok(condition)
    }

    /// Calls `visit` on every term. A flag counts as a variable.
    pub fn walk(&self, visit: &mut dyn FnMut(&Term)) {
        match self {
            Self::Flag(index) => visit(&Term::Variable(*index)),
            Self::Compare(first, chain) => {
                first.walk(visit);
                chain.iter().for_each(|(_, term)| term.walk(visit));
            }
            Self::Test(_, arguments) => arguments.iter().for_each(|term| term.walk(visit)),
            Self::Not(inner) => inner.walk(visit),
            Self::And(left, right) | Self::Or(left, right) => {
                left.walk(visit);
                right.walk(visit);
            }
        }
    }

    /// The steps that one evaluation takes at most.
    pub fn cost(&self) -> u64 {
        match self {
            Self::Flag(_) => 2,
            Self::Compare(first, chain) => first.cost() + chain.iter().map(|(_, term)| 4 + term.cost()).sum::<u64>(),
            Self::Test(property, arguments) => {
                let own = match property {
                    Property::Prime => 150,
                    Property::PrimePower => 250,
                    Property::Square | Property::Power | Property::Digit => 15,
                };
                own + arguments.iter().map(Term::cost).sum::<u64>()
            }
            Self::Not(inner) => 2 + inner.cost(),
            Self::And(left, right) | Self::Or(left, right) => 2 + left.cost() + right.cost(),
        }
    }
}
