//! Games in which a take is bounded by the one before, and the winner takes the greatest power of 2 that divides the heap.

use super::always_holds;
use crate::algebra::tidy::tidy;
use crate::game::expr::{Condition, Term};
use crate::game::{Clause, Hidden, Relation};

/// Whether the first move may take all but the whole heap, and a later one any divisor of the last take but never twice it.
pub(super) fn is_won_by_lowest_powers(relation: &Relation) -> bool {
    let [heap, last, take] = [0, 1, 2].map(Term::Variable);
    let is_take = |clause: &Clause| {
        clause.choices.len() == 1 && clause.result.iter().map(tidy).eq([heap.clone() - &take, take.clone()])
    };
    let is_plain = relation.dimension() == 1 && relation.hidden == [Hidden::Last] && relation.stuck_wins.is_never();
    if !(is_plain && relation.domain.is_always() && relation.clauses.iter().all(is_take)) {
        return false;
    }
    let allowed = Condition::any(relation.clauses.iter().map(|clause| relation.requirement(clause)));
    let fits = take.clone().at_least(1) & take.clone().at_most(&heap);
    let is_later = last.clone().at_least(1);
    [
        (fits.clone() & last.clone().equals(0)).implies(allowed.clone().exactly_if(take.clone().below(heap))),
        (is_later.clone() & allowed.clone()).implies(take.clone().below(last.clone() * 2)),
        (is_later & fits & (last % take).equals(0)).implies(allowed),
    ]
    .into_iter()
    .all(|condition| always_holds(3, condition, 3_000_000))
}
