//! Why no step joins two lost numbers, where those all leave one remainder.

use super::{CaseRow, Fact, Inquiry};
use crate::algebra::cell::{Atom, Cell};
use crate::algebra::tidy::tidy;
use crate::game::expr::{Condition, Term};
use crate::prove::checker::Obligation;

/// Every move from a lost number adds or subtracts the one choice of `clause`, which is never a multiple of `modulus`.
#[derive(Debug)]
pub struct Step {
    pub modulus: Term,
    pub clause: usize,
    /// The parts of the clause's condition from which that follows.
    pub reason: Condition,
}

impl Inquiry<'_> {
    pub(super) fn step(&mut self, rows: &[CaseRow]) -> Option<(Step, Vec<Obligation>)> {
        let ([CaseRow { from, moves, facts }], relation) = (rows, self.obligations.relation) else { return None };
        let ([Atom::Among(term, lost)], &[(index, _)], [Fact::Among { term: same, .. }]) =
            (&from.0[..], &moves[..], &facts[..])
        else {
            return None;
        };
        let clause = &relation.clauses[index];
        let (top, modulus) = term.as_remainder()?;
        let number = Term::Variable(0);
        let step = Term::Variable(relation.size());
        let is_step = matches!(&clause.choices[..], [choice] if choice.least >= 1)
            && [number.clone() - &step, number.clone() + &step].contains(&tidy(&clause.result[0]));
        let is_one_number = relation.dimension() == 1 && !(0..relation.size()).any(|index| relation.is_hidden(index));
        if term != same || *top != number || lost.listed(1).is_none() || !is_one_number || !is_step {
            return None;
        }

        if Cell::all_of(&self.obligations.claim.losing) != [from.clone()] {
            return None;
        }

        let mut confirm = |parts: &[Condition]| {
            let given = [from.condition(), step.clone().at_least(1), Condition::all(parts.to_vec())];
            let conditions = given.into_iter().chain([(step.clone() % modulus).equals(0)]);
            let obligation = self.obligations.of_states("Such a step is no multiple of the divisor", conditions);
            self.confirm(Obligation { variables: relation.names_in(clause), ..obligation })
        };
        let mut parts = clause.condition.conjuncts();
        parts.retain(|part| part.reads(|index| index == relation.size()));
        let mut remarks = confirm(&parts)?;
        for place in 0..parts.len() {
            let part = std::mem::replace(&mut parts[place], Condition::always());
            match confirm(&parts) {
                Some(fewer) => remarks = fewer,
                None => parts[place] = part,
            }
        }
        let reason = Some(Condition::all(parts)).filter(|reason| !reason.is_always())?;
        Some((Step { modulus: modulus.clone(), clause: index, reason }, remarks))
    }
}
