//! What the prover has shown of a game that no theorem or period solves.

use std::sync::Arc;

use super::method::Method;
use super::wythoff;
use crate::game::expr::Condition;
use crate::game::{Game, Move, Position, Relation};
use crate::limits::Limits;
use crate::prove::{Disguise, Proved, Question, Verdict};

/// Whether a solver has asked the prover, and what that said.
#[derive(Debug)]
pub enum FormulaCache {
    Unasked,
    None,
    Known(Solved),
    /// It answers in place of the search.
    InUse(Solved),
}

impl FormulaCache {
    /// Asks the prover the first time, unless `method` needs no formula.
    pub fn get(&mut self, game: &Game, method: &Method, limits: Limits) -> Option<Solved> {
        if let Self::Unasked = self {
            let question = if method.has_theory() { None } else { Question::new(game, None, None, None) };
            *self = match question.map(|question| question.answer(limits)) {
                Some(Verdict::Proved(proved)) => Self::Known(Solved::Formula(proved)),
                Some(Verdict::Wythoff(disguise)) => Self::Known(Solved::Wythoff(disguise)),
                _ => Self::None,
            };
        }
        match self {
            Self::Known(solved) | Self::InUse(solved) => Some(solved.clone()),
            Self::Unasked | Self::None => None,
        }
    }
}

/// What the prover has shown of all positions.
#[derive(Clone, Debug)]
pub enum Solved {
    Formula(Arc<Proved>),
    Wythoff(Arc<Disguise>),
}

fn wythoff_heaps(disguise: &Disguise, state: &[i64]) -> Option<[u64; 2]> {
    let [a, b] = disguise.heaps().each_ref().map(|heap| heap.whole_at(state));
    Some([a? as u64, b? as u64])
}

/// `losing` in one case for each member of its sequence, if it has one, from `state` down and then up.
/// Each case is linear, whereas the checker would have to find a far member step by step.
fn by_members(losing: &Condition, state: &[i64]) -> Vec<Condition> {
    let mut found = None;
    losing.walk(&mut |term| {
        if let (None, Some((sequence, bound))) = (&found, term.as_member()) {
            found = Some((term.clone(), sequence, bound.clone()));
        }
    });
    let Some((term, sequence, bound)) = found else { return vec![losing.clone()] };
    let members: Vec<i64> = sequence.members().collect();
    let case = |index: usize| {
        let from = (index > 0).then(|| bound.clone().at_least(members[index]));
        let below = members.get(index + 1).map(|&next| bound.clone().below(next));
        let there = losing.replaced(&|part| (*part == term).then(|| members[index].into()));
        Condition::all(from.into_iter().chain(below).chain([there]))
    };
    let here = bound.whole_at(state).unwrap_or(0);
    let above = members.partition_point(|&member| member <= here);
    (0..above).rev().chain(above..members.len()).map(case).collect()
}

impl Solved {
    pub(super) fn relation(&self) -> &Relation {
        match self {
            Self::Formula(proved) => proved.relation(),
            Self::Wythoff(disguise) => disguise.relation(),
        }
    }

    /// The steps that `is_lost` takes near `position`. A sequence is run through from its start.
    pub(super) fn cost(&self, position: &Position) -> u64 {
        let Self::Formula(proved) = self else { return 300 };
        let losing = &proved.claim().losing;
        let mut members = 0;
        let largest = position.heaps.iter().copied().max().unwrap_or(0) as i64;
        losing.walk(&mut |term| {
            if let Some((sequence, _)) = term.as_member() {
                members += sequence.members().take_while(|&member| member <= largest).count() as u64;
            }
        });
        30 + losing.cost() + 10 * members
    }

    pub(super) fn is_lost(&self, position: &Position) -> Option<bool> {
        let state = self.relation().state(position);
        let is_misere = self.relation().stuck_wins.is_always();
        match self {
            Self::Formula(proved) => proved.is_lost(&state),
            Self::Wythoff(disguise) => {
                wythoff_heaps(disguise, &state).map(|[a, b]| wythoff::partner(a, is_misere) == b)
            }
        }
    }

    /// Conditions of which one holds in exactly the lost states among those that a move from `state` can reach.
    pub(super) fn goals(&self, state: &[i64]) -> Option<Vec<Condition>> {
        match self {
            Self::Formula(proved) => Some(by_members(&proved.claim().losing, state)),
            Self::Wythoff(disguise) => {
                let [a, b] = wythoff_heaps(disguise, state)?;
                let is_there = |next: &Move| {
                    Condition::all(
                        disguise
                            .heaps()
                            .iter()
                            .zip(&next.to.heaps)
                            .map(|(heap, &size)| heap.clone().equals(size as i64)),
                    )
                };
                let moves = wythoff::winning_moves(a, b, self.relation().stuck_wins.is_always());
                Some(vec![Condition::any(moves.iter().map(is_there))])
            }
        }
    }
}
