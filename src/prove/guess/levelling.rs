//! The strategy that people use where two numbers must leave the same remainder.

use crate::algebra::cell::{Atom, Values};
use crate::algebra::tidy::{Sum, tidy};
use crate::game::Relation;
use crate::game::expr::{Condition, Term};
use crate::prove::checker::StrategyMove;

/// The two numbers and the modulus, if `atom` says that they leave the same remainder.
pub fn same_remainder(atom: &Atom) -> Option<([Term; 2], i64)> {
    let Atom::Among(term, values) = atom else { return None };
    let (top, modulus) = term.as_remainder().filter(|_| *values == Values::run(0, 0))?;
    let Sum { parts, constant: 0 } = Sum::of(top) else { return None };
    let [(a @ Term::Variable(_), 1), (b @ Term::Variable(_), -1)] = &parts[..] else { return None };
    Some(([a.clone(), b.clone()], modulus.constant()?))
}

/// The moves that lower the larger remainder to the other one, if `losing` and the clauses have that shape. They are unchecked.
pub fn levelling(relation: &Relation, losing: &Condition) -> Option<Vec<StrategyMove>> {
    let (_, modulus) = same_remainder(&Atom::of(losing)).filter(|(_, modulus)| *modulus > 2 && relation.size() == 2)?;
    let play = |place: usize| {
        let [own, other] = [place, 1 - place].map(|index| Term::Variable(index) % modulus);
        let lowered = |by: &Term| {
            let number = |index: usize| if index == place { Term::Variable(index) - by } else { Term::Variable(index) };
            [0, 1].map(|index| tidy(&number(index))).to_vec()
        };
        let clause = relation.clauses.iter().position(|clause| {
            clause.choices.len() == 1 && clause.result.iter().map(tidy).eq(lowered(&Term::Variable(2)))
        })?;
        let take = own.clone() - &other;
        Some(StrategyMove { when: other.below(own), clause, to: lowered(&take), choices: vec![take] })
    };
    [0, 1].into_iter().map(play).collect()
}
