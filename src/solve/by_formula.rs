//! Answers from a proved formula, where the search cannot give them.

use std::collections::HashSet;
use std::sync::Arc;

use super::solver::Method;
use super::{Cycle, Outcome, Proof, Solver};
use crate::error::Result;
use crate::game::{Heaps, Move, Position};
use crate::limits::{self, Budget, Limits};
use crate::prove::{Proved, Question, Verdict};

/// Whether the prover has been asked, and what it said.
#[derive(Debug, Default)]
pub(super) enum Formula {
    #[default]
    Unasked,
    None,
    Known(Arc<Proved>),
    /// It answers in place of the search.
    InUse(Arc<Proved>),
}

impl Solver {
    /// The certificate of a game that no theorem or period solves.
    pub(super) fn proved(&mut self) -> Option<Arc<Proved>> {
        if matches!(self.formula, Formula::Unasked) {
            let needs_one = match &self.method {
                Method::Sums(row) | Method::MisereHeaps(row, _) => {
                    row.recurrence.criterion().is_none() && row.recurrence.formula(0).is_none()
                }
                Method::HeapSums(_) | Method::Memory(_) | Method::Search(_) => true,
                Method::Parity(_) | Method::Wythoff(_) | Method::Strip | Method::Fibonacci => false,
            };
            let question = needs_one.then(|| Question::new(&self.game, None, None, None)).flatten();
            self.formula = match question.map(|question| question.answer(self.budget.limits)) {
                Some(Verdict::Proved(proved)) => Formula::Known(proved),
                _ => Formula::None,
            };
        }
        match &self.formula {
            Formula::Known(proved) | Formula::InUse(proved) => Some(Arc::clone(proved)),
            Formula::Unasked | Formula::None => None,
        }
    }

    /// Whether no search could hold all positions up to these numbers.
    fn is_out_of_reach(&self, heaps: &[u64]) -> bool {
        let Limits { heaps: largest, positions, .. } = self.budget.limits;
        let cells = heaps.iter().fold(1, |cells: u64, heap| cells.saturating_mul(heap + 1));
        if matches!(self.method, Method::Search(_)) {
            cells / limits::CELLS_PER_POSITION > positions as u64
        } else {
            cells > largest
        }
    }

    /// The certificate, if it answers for `position` in place of the search.
    pub(super) fn formula_in_use(&self, position: &Position) -> Option<(Arc<Proved>, Outcome)> {
        let Formula::InUse(proved) = &self.formula else { return None };
        let is_lost = (position.heaps.len() == self.game.dimension())
            .then(|| proved.is_lost(&proved.relation().state(position)))??;
        Some((Arc::clone(proved), Outcome::win_if(!is_lost)))
    }

    fn turn_to_formula(&mut self, position: &Position) -> Option<(Arc<Proved>, Outcome)> {
        if position.heaps.len() == self.game.dimension() && !matches!(self.formula, Formula::InUse(_)) {
            (self.formula, self.budget) = (Formula::InUse(self.proved()?), Budget::new(self.budget.limits));
        }
        self.formula_in_use(position)
    }

    /// Asks the search, which needs no proof and mostly takes less time, and past its limits the formula.
    #[inline]
    pub(super) fn search_or_formula<T>(
        &mut self,
        position: &Position,
        search: impl FnOnce(&mut Self) -> Result<T>,
        formula: impl FnOnce(&mut Self, &Proved, Outcome) -> Result<T>,
    ) -> Result<T> {
        if matches!(self.formula, Formula::None) {
            return search(self);
        }
        let known = if self.is_out_of_reach(&position.heaps) {
            self.turn_to_formula(position)
        } else {
            self.formula_in_use(position)
        };
        let (proved, outcome) = match known {
            Some(known) => known,
            None => match search(self) {
                Err(error) if error.is_past_limit() => self.turn_to_formula(position).ok_or(error)?,
                answer => return answer,
            },
        };
        self.budget.spend(30 + proved.claim().losing.cost())?;
        formula(self, &proved, outcome)
    }

    /// The first `most` winning moves: by trying all if that is quick, and else by asking the checker for each.
    pub(super) fn moves_by_formula(&mut self, proved: &Proved, from: &Position, most: usize) -> Result<Vec<Move>> {
        let (game, relation) = (self.game.clone(), proved.relation());
        let try_each = |budget: &mut Budget| {
            game.moves_where(from, most, budget, &mut |next, budget| {
                budget.spend(30 + proved.claim().losing.cost())?;
                proved.is_lost(&relation.state(&next.to)).ok_or_else(|| budget.exhausted())
            })
        };
        if let Ok(moves) = self.budget.with_share(50, try_each) {
            return Ok(moves);
        }
        let (mut moves, mut seen) = (Vec::new(), HashSet::new());
        let listing = self.budget.with_share(2, |budget| {
            Ok(proved.winning_results(&relation.state(from), budget, |state| {
                let to = relation.position(&state);
                let take = if game.has_takes() { from.heaps[0] - to.heaps[0] } else { 0 };
                moves.extend(seen.insert(state).then_some(Move { to, take, index: 0 }));
                moves.len() < most
            }))
        });
        if matches!(listing, Ok(Some(()))) { Ok(moves) } else { try_each(&mut self.budget) }
    }

    /// What the game remembers in each position that a table lists for one heap.
    fn memories(&self, proved: &Proved) -> Vec<Vec<i64>> {
        let position = |&holds| Position { holds, ..self.game.start(&[0]) };
        self.game.holdings().iter().map(|holds| proved.relation().state(&position(holds))[1..].to_vec()).collect()
    }

    /// The period of the outcomes of single heaps, if the formula has one.
    pub(super) fn period_by_formula(&mut self) -> Option<Proof> {
        let proved = self.proved()?;
        Proof::of_formula(&proved, &self.memories(&proved), &mut Budget::new(self.budget.limits))
    }

    /// The proof that outcomes and takes follow `cycle`, as they were seen to do up to `checked_to`.
    pub(super) fn block_by_formula(&mut self, cycle: Cycle, checked_to: u64) -> Option<Proof> {
        let (outcomes, proved) = (self.period_by_formula()?, self.proved()?);
        let takes = self.game.has_takes().then(|| (&*proved, self.memories(&proved)));
        outcomes.with_takes(takes, cycle, checked_to, &mut Budget::new(self.budget.limits))
    }

    /// The numbers of starts and of lost starts among single heaps.
    pub(super) fn count_by_formula(&mut self, heaps: Heaps) -> Option<[u64; 2]> {
        let proved = self.proved()?;
        proved.count(
            &self.memories(&proved)[0],
            heaps.first as i64,
            heaps.last as i64,
            &mut Budget::new(self.budget.limits),
        )
    }
}
