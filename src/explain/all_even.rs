//! Recognises the games that are won by making all numbers even, one step each.

use crate::game::Clause;
use crate::game::expr::{Condition, Term};
use crate::prove::{Proved, always_holds};

/// Whether exactly the even positions are lost, no move changes a number by more than 1, and the strategy lowers the odd ones.
pub fn wins_by_making_all_even(proved: &Proved) -> bool {
    let (relation, claim) = (proved.relation(), proved.claim());
    let size = relation.size();
    let numbers = || (0..relation.size()).map(Term::Variable);
    let holds = |variables: usize, condition: Condition| always_holds(variables, condition, 3_000_000);
    let is_small = |clause: &Clause| {
        let near = |(to, from): (&Term, Term)| to.clone().at_least(from.clone() - 1) & to.clone().at_most(from + 1);
        let is_near = Condition::all(clause.result.iter().zip(numbers()).map(near));
        !clause.condition.reads(|index| index < size)
            && holds(size + clause.choices.len(), relation.requirement(clause).implies(is_near))
    };
    let is_lowered = |(to, from): (&Term, Term)| to.clone().equals(from.clone() - from % 2);
    let all_even = Condition::all(numbers().map(|number| (number % 2).equals(0)));
    size > 1
        && relation.hidden.is_empty()
        && relation.domain.is_always()
        && relation.stuck_wins.is_never()
        && !claim.losing.contains(|term| term.as_remainder().is_some_and(|(_, divisor)| divisor.constant() != Some(2)))
        && holds(size, claim.losing.clone().exactly_if(all_even))
        && relation.clauses.iter().all(is_small)
        && claim.strategy.iter().all(|play| {
            holds(size, play.when.clone().implies(Condition::all(play.to.iter().zip(numbers()).map(is_lowered))))
        })
}
