//! Cuts a clause into cases, each of which is a plain conjunction.

use super::{Linear, System};
use crate::game::expr::{Comparison, Condition, Function, Operator, Term};
use crate::game::{Clause, Relation};

/// A condition that would need more cases stays in one piece.
const MOST_CASES: usize = 48;

/// Some moves: all choices that meet all conditions. The cases of a clause may overlap.
#[derive(Clone, Debug)]
pub struct Case {
    /// How many numbers the state has. The choices follow them.
    pub size: usize,
    pub choices: usize,
    pub conditions: Vec<Condition>,
    pub result: Vec<Term>,
}

impl Case {
    /// All moves of `clause`, in the order of its choices.
    pub fn whole(relation: &Relation, clause: &Clause) -> Self {
        let conditions = relation.requirement(clause).conjuncts();
        Self { size: relation.size(), choices: clause.choices.len(), conditions, result: clause.result.clone() }
    }

    /// The moves of `relation` in cases that are as linear as they can be.
    pub fn all(relation: &Relation) -> Vec<Self> {
        relation.clauses.iter().flat_map(|clause| Self::whole(relation, clause).split()).collect()
    }

    pub fn split(self) -> Vec<Self> {
        let mut whole = self;
        (0..whole.result.len()).for_each(|place| whole.name_quotient(place));
        let cases = conjunctions(&whole.conditions, whole.size, 0).into_iter();
        cases.map(|conditions| Self { conditions, ..whole.clone() }).collect()
    }

    pub fn system(&self) -> System {
        System::of(&self.conditions, self.size)
    }

    pub fn linear_result(&self) -> Option<Vec<Linear>> {
        self.result.iter().map(Linear::of).collect()
    }

    /// Makes a result such as `n/2` or `floor(n/3)` linear, as a further choice that has one value.
    fn name_quotient(&mut self, place: usize) {
        let term = self.result[place].clone();
        let (inner, rounding) = match &term {
            Term::Call(function @ (Function::Floor | Function::Ceil), arguments) => (&arguments[0], Some(*function)),
            _ => (&term, None),
        };
        let Some((top, bottom @ 2..)) = Linear::fraction(inner) else { return };
        let quotient = Term::Variable(self.size + self.choices);
        let (low, high) = match rounding {
            Some(Function::Floor) => (0, bottom - 1),
            Some(_) => (1 - bottom, 0),
            None => (0, 0),
        };
        let rest = top.term() - quotient.clone() * bottom;
        for condition in &mut self.conditions {
            *condition = condition.replaced(&|part| (*part == term).then(|| quotient.clone()));
        }
        self.conditions.extend([rest.clone().is(Comparison::AtLeast, low), rest.is(Comparison::AtMost, high)]);
        self.result[place] = quotient;
        self.choices += 1;
    }
}

fn conjunctions(conditions: &[Condition], size: usize, depth: usize) -> Vec<Vec<Condition>> {
    let mut cases = vec![Vec::new()];
    for condition in conditions {
        let ways = branches(condition).filter(|_| depth < 6).map(|branches| {
            branches.iter().flat_map(|branch| conjunctions(&branch.conjuncts(), size, depth + 1)).collect::<Vec<_>>()
        });
        let ways =
            ways.filter(|ways| ways.len() * cases.len() <= MOST_CASES).unwrap_or_else(|| vec![vec![condition.clone()]]);
        cases = cases.iter().flat_map(|case| ways.iter().map(move |way| [case.as_slice(), way].concat())).collect();
    }
    cases.retain(|case| depth > 0 || !System::of(case, size).is_contradictory());
    cases
}

/// Conditions of which one holds exactly where `condition` does, if that makes it simpler.
fn branches(condition: &Condition) -> Option<Vec<Condition>> {
    let parts = condition.disjuncts();
    if parts.len() != 1 {
        // A later part may have a value only where the earlier ones are false.
        let guarded = |index: usize| match may_fail(&parts[index]) {
            true => Condition::all(parts[..index].iter().map(|part| !part.clone()).chain([parts[index].clone()])),
            false => parts[index].clone(),
        };
        return Some((0..parts.len()).map(guarded).collect());
    }
    let (left, comparison, right) = condition.sides().filter(|_| !may_fail(condition))?;
    if comparison == Comparison::Unequal && Linear::fraction(&(left.clone() - right.clone())).is_some() {
        return Some([Comparison::Less, Comparison::Greater].map(|side| left.clone().is(side, right.clone())).into());
    }
    let mut found = None;
    condition.walk(&mut |term| {
        if let Term::Call(function @ (Function::Min | Function::Max | Function::Abs), arguments) = term {
            found.get_or_insert((term.clone(), *function, arguments.clone()));
        }
    });
    let (call, function, mut values) = found?;
    values.extend((function == Function::Abs).then(|| Term::Negative(values[0].clone().into())));
    let (beats, equals) = match function {
        Function::Min => (Comparison::Less, Comparison::AtMost),
        _ => (Comparison::Greater, Comparison::AtLeast),
    };
    let picked = |index: usize| {
        let others = (0..values.len()).filter(|&other| other != index);
        let is_picked = others
            .map(|other| values[index].clone().is(if other < index { beats } else { equals }, values[other].clone()));
        Condition::all(is_picked.chain([condition.replaced(&|term| (*term == call).then(|| values[index].clone()))]))
    };
    Some((0..values.len()).map(picked).collect())
}

fn may_fail(condition: &Condition) -> bool {
    condition.contains(|term| match term {
        Term::Arithmetic(Operator::Divide | Operator::Remainder, _, divisor) => {
            divisor.constant().is_none_or(|divisor| divisor == 0)
        }
        Term::Arithmetic(Operator::Multiply | Operator::Power, ..) => Linear::fraction(term).is_none(),
        Term::Call(function, _) => {
            matches!(function, Function::Gcd | Function::Xor | Function::DigitSum | Function::Valuation)
        }
        _ => false,
    })
}
