//! Answers from a proved formula, where the search cannot give them.

use std::collections::HashSet;
use std::sync::Arc;

use super::method::Method;
use super::solved::FormulaCache;
use super::{Cycle, Outcome, Proof, Solved, Solver};
use crate::algebra::tidy::tidy;
use crate::error::Result;
use crate::game::expr::Term;
use crate::game::{Game, HeapRange, Move, Position, Relation};
use crate::limits::{self, Budget, Limits};
use crate::prove::{Proved, results_in};

fn move_to(game: &Game, relation: &Relation, from: &Position, state: &[i64]) -> Move {
    let to = relation.position(state);
    Move { take: if game.has_takes() { from.heaps[0] - to.heaps[0] } else { 0 }, to, index: 0 }
}

impl Solver {
    fn solved(&mut self) -> Option<Solved> {
        self.formula.get(&self.game, &self.method, self.budget.limits)
    }

    fn proved(&mut self) -> Option<Arc<Proved>> {
        if let Solved::Formula(proved) = self.solved()? { Some(proved) } else { None }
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
    pub(super) fn formula_in_use(&self, position: &Position) -> Option<(Solved, Outcome)> {
        let FormulaCache::InUse(proved) = &self.formula else { return None };
        let is_lost = (position.heaps.len() == self.game.dimension()).then(|| proved.is_lost(position))??;
        Some((proved.clone(), Outcome::win_if(!is_lost)))
    }

    fn turn_to_formula(&mut self, position: &Position) -> Option<(Solved, Outcome)> {
        if position.heaps.len() == self.game.dimension() && !matches!(self.formula, FormulaCache::InUse(_)) {
            self.formula = FormulaCache::InUse(self.solved()?);
            self.budget = Budget::new(self.budget.limits);
        }
        self.formula_in_use(position)
    }

    /// Asks the search, which needs no proof and mostly takes less time, and past its limits the formula.
    #[inline]
    pub(super) fn search_or_formula<T>(
        &mut self,
        position: &Position,
        search: impl FnOnce(&mut Self) -> Result<T>,
        formula: impl FnOnce(&mut Self, &Solved, Outcome) -> Result<T>,
    ) -> Result<T> {
        if matches!(self.formula, FormulaCache::None) {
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
        self.budget.spend(proved.cost(position))?;
        formula(self, &proved, outcome)
    }

    /// The first `most` winning takes under a rule that is dear to test, by trying only those that leave a lost remainder.
    fn takes_by_period(&mut self, proved: &Solved, from: &Position, most: usize) -> Option<Vec<Move>> {
        const DEAR: u64 = 150;
        let relation = proved.relation();
        let heap = from.heaps[0];
        let [clause] = relation.clauses.as_slice() else { return None };
        let is_take = self.game.has_takes() && relation.size() == 1 && clause.choices.len() == 1;
        let cost = clause.condition.cost();
        if !is_take || cost < DEAR || tidy(&(Term::Variable(0) - &clause.result[0])) != Term::Variable(1) {
            return None;
        }
        let Cycle { preperiod, period } = self.period_by_formula()?.cycle();
        self.budget.admit_steps((preperiod + period).saturating_mul(DEAR)).ok()?;
        // What is no position counts as lost here, and the requirement then rules it out.
        let is_lost: Vec<bool> = (0..preperiod + period)
            .map(|left| proved.is_lost(&relation.position(&[left as i64])) != Some(false))
            .collect();
        let in_period = is_lost[preperiod as usize..].iter().filter(|&&lost| lost).count() as u64;
        let tries = (heap / period + 1).saturating_mul(in_period).saturating_add(preperiod);
        let steps = tries.saturating_mul(cost).saturating_add(heap.saturating_mul(4));
        self.budget.admit_steps(steps).and_then(|()| self.budget.spend(steps)).ok()?;
        let requirement = relation.requirement(clause);
        let mut moves = Vec::new();
        for left in (0..heap).rev() {
            let place = if left < preperiod { left } else { preperiod + (left - preperiod) % period };
            let take = heap - left;
            let values = [heap as i64, (heap - left) as i64];
            if is_lost[place as usize] && clause.condition.holds(&values).ok()? && requirement.holds(&values).ok()? {
                let to = relation.position(&[left as i64]);
                if !proved.is_lost(&to)? {
                    return None;
                }
                moves.push(Move { to, take, index: 0 });
            }
            if moves.len() >= most {
                break;
            }
        }
        Some(moves)
    }

    /// The first `most` winning moves: by trying all if that is quick, and else by asking the checker for each.
    pub(super) fn moves_by_formula(&mut self, proved: &Solved, from: &Position, most: usize) -> Result<Vec<Move>> {
        let game = self.game.clone();
        let relation = proved.relation();
        let cost = proved.cost(from);
        let try_each = |budget: &mut Budget| {
            game.moves_where(from, most, budget, &mut |next, budget| {
                budget.spend(cost)?;
                proved.is_lost(&next.to).ok_or_else(|| budget.exhausted())
            })
        };
        if let Ok(moves) = self.budget.with_share(50, try_each) {
            return Ok(moves);
        }
        if let Some(moves) = self.takes_by_period(proved, from, most) {
            return Ok(moves);
        }
        let mut moves = Vec::new();
        let mut seen = HashSet::new();
        let state = relation.state(from);
        let goals = proved.goals(&state).ok_or_else(|| self.budget.exhausted())?;
        let is_listed = self.budget.with_share(3, |budget| {
            Ok(goals.iter().all(|goal| {
                moves.len() >= most
                    || results_in(relation, goal, &state, budget, |state| {
                        let next = move_to(&game, relation, from, &state);
                        moves.extend(seen.insert(state).then_some(next));
                        moves.len() < most
                    })
                    .is_some()
            }))
        })?;
        if is_listed { Ok(moves) } else { self.budget.with_share(2, try_each) }
    }

    /// The move of the proved strategy, which is known even where the others are too many to look through.
    pub(super) fn move_by_strategy(&self, from: &Position) -> Option<Move> {
        let (Solved::Formula(proved), Outcome::Win) = self.formula_in_use(from)? else { return None };
        let (relation, state) = (proved.relation(), proved.relation().state(from));
        let play = proved.claim().strategy.iter().find(|play| play.when.holds(&state) == Ok(true))?;
        let to: Vec<i64> = play.to.iter().map(|term| term.whole_at(&state)).collect::<Option<_>>()?;
        Some(move_to(&self.game, relation, from, &to))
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
        let outcomes = self.period_by_formula()?;
        let proved = self.proved()?;
        let takes = self.game.has_takes().then(|| (&*proved, self.memories(&proved)));
        outcomes.with_takes(takes, cycle, checked_to, &mut Budget::new(self.budget.limits))
    }

    /// The numbers of starts and of lost starts among single heaps.
    pub(super) fn count_by_formula(&mut self, heaps: HeapRange) -> Option<[u64; 2]> {
        let proved = self.proved()?;
        proved.count(
            &self.memories(&proved)[0],
            heaps.first as i64,
            heaps.last as i64,
            &mut Budget::new(self.budget.limits),
        )
    }
}
