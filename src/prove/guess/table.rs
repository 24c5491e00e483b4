//! A box of small states, solved by search.

use std::collections::BTreeSet;

use crate::error::Result;
use crate::game::compiled::{Linear, Piece, System};
use crate::game::expr::{Condition, Term};
use crate::game::{Flow, Game, Position, Relation};
use crate::limits::Budget;
use crate::search::{Dense, Search};

const MOST_STATES: usize = 300_000;
/// A variable that ends here or sooner is taken whole.
const NARROW: i64 = 12;

/// Answers for the states of one game.
pub struct Oracle {
    pub relation: Relation,
    /// The positions among the states that are spoken of.
    pub domain: Condition,
    /// The least value of each variable, and the greatest if it has one.
    pub ends: Vec<(i64, Option<i64>)>,
    /// The numbers in the rules.
    pub constants: BTreeSet<i64>,
    /// In a family: terms in its parameter by which the numbers may repeat.
    pub periods: Vec<Term>,
    pieces: Vec<Piece>,
    dense: Option<Dense>,
    search: Search,
}

/// One move: its clause, the values of its choices, and the state that it leads to.
pub type MoveVisitor<'a> = dyn FnMut(usize, &[i64], &[i64], &mut Budget) -> Result<Flow> + 'a;

pub struct Table {
    /// By their sum, and then in dictionary order.
    pub states: Vec<Vec<i64>>,
    pub is_lost: Vec<bool>,
    /// It has all positions whose numbers are at most this.
    pub reach: i64,
    /// For each variable, the greatest value at which an exception is believed.
    pub inner: Vec<i64>,
    pub axes: Vec<Vec<i64>>,
}

/// Numbers that look random, and are the same on every run.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((self.0 >> 33) % count as u64) as usize
    }

    /// At most `most` of `items`, in their order: the first third of them, and others from anywhere.
    pub fn sample<T: Clone>(&mut self, items: &[T], most: usize) -> Vec<T> {
        let mut wanted = most;
        let is_taken = |(index, _): &(usize, &T)| {
            let is_taken = *index < most / 3 || self.below(items.len() - index) < wanted;
            wanted -= usize::from(is_taken);
            is_taken
        };
        items.iter().enumerate().filter(is_taken).map(|(_, item)| item.clone()).collect()
    }
}

pub fn constants(relation: &Relation) -> BTreeSet<i64> {
    let mut constants = BTreeSet::new();
    relation.walk(&mut |term: &Term| constants.extend(i64::try_from(term.constant_size())));
    constants
}

fn state_count(axes: &[Vec<i64>]) -> usize {
    axes.iter().fold(1, |count: usize, axis| count.saturating_mul(axis.len()))
}

fn all_states(axes: &[Vec<i64>]) -> Vec<Vec<i64>> {
    let mut states = vec![Vec::new()];
    for axis in axes {
        states = states
            .iter()
            .flat_map(|front: &Vec<i64>| axis.iter().map(move |&value| [front, &[value][..]].concat()))
            .collect();
    }
    states
}

impl Oracle {
    pub fn new(relation: &Relation, scope: &Condition) -> Self {
        let domain = relation.domain.clone() & scope.clone();
        let system = System::of(&domain.conjuncts(), relation.size());
        let ends = |index: usize| {
            let variable = Linear::variable(index);
            (
                variable.times(-1).and_then(|negated| system.maximum(&negated)).map_or(0, |least| -least),
                system.maximum(&variable),
            )
        };
        Self {
            relation: relation.clone(),
            domain,
            ends: (0..relation.size()).map(ends).collect(),
            constants: constants(relation),
            periods: Vec::new(),
            pieces: relation.pieces(),
            dense: Dense::of(relation.clone()),
            search: Search::new(&Game::on_states(relation)),
        }
    }

    pub fn admits(&self, state: &[i64]) -> bool {
        state.iter().all(|&number| number >= 0) && self.domain.holds(state) == Ok(true)
    }

    /// Whether a variable has many values.
    pub fn is_wide(&self, index: usize) -> bool {
        self.ends[index].1.is_none_or(|greatest| greatest - self.ends[index].0 > NARROW)
    }

    pub fn is_lost(&mut self, state: &[i64], budget: &mut Budget) -> Result<bool> {
        match self.dense.as_mut().map(|dense| dense.wins(state, budget)) {
            Some(Ok(wins)) => Ok(!wins),
            Some(Err(error)) if error.is_past_limit() => Err(error),
            _ => {
                let numbers: Vec<u64> = state.iter().map(|&number| number as u64).collect();
                Ok(self.search.value(&Position::of(&numbers), budget)? == 0)
            }
        }
    }

    pub fn moves(&self, state: &[i64], budget: &mut Budget, visit: &mut MoveVisitor<'_>) -> Result<()> {
        for (index, (piece, clause)) in self.pieces.iter().zip(&self.relation.clauses).enumerate() {
            let choices = state.len()..state.len() + clause.choices.len();
            if piece
                .results(state, budget, &mut |to, values, budget| visit(index, &values[choices.clone()], to, budget))?
                .is_break()
            {
                break;
            }
        }
        Ok(())
    }

    pub fn has_move(&self, state: &[i64], budget: &mut Budget) -> Result<bool> {
        let mut is_found = false;
        self.moves(state, budget, &mut |_, _, _, _| {
            is_found = true;
            Ok(Flow::Break(()))
        })?;
        Ok(is_found)
    }

    /// The values of each variable: a stretch from the least, and one round each of `marks`.
    fn axes(&self, side: i64, marks: &BTreeSet<i64>) -> Vec<Vec<i64>> {
        let axis = |index: usize| {
            let (least, greatest) = self.ends[index];
            let side = if self.is_wide(index) { side } else { NARROW };
            let windows = marks.iter().flat_map(|&mark| mark - side / 2..=mark + side / 2);
            let values: BTreeSet<i64> = (least..=least.saturating_add(side)).chain(windows).collect();
            values.into_iter().filter(|&value| value >= least && greatest.is_none_or(|end| value <= end)).collect()
        };
        (0..self.ends.len()).map(axis).collect()
    }

    /// The smallest states of a game on one number.
    pub fn small_states(&self) -> Vec<Vec<i64>> {
        all_states(&self.axes(NARROW, &BTreeSet::new())).into_iter().filter(|state| self.admits(state)).collect()
    }

    /// Several members of a family, each over a few of its periods.
    fn family_table(&mut self, parameter: usize, round: u32, budget: &mut Budget) -> Result<Table> {
        let on_parameter = self.domain.conjuncts().into_iter().filter(|part| !part.reads(|index| index != parameter));
        let allowed = Condition::all(on_parameter);
        let state = |value: i64| vec![value; parameter + 1];
        let members = (self.ends[parameter].0..).take(2_000).filter(|&value| allowed.holds(&state(value)) == Ok(true));
        let members: Vec<i64> = members.take([7, 12, 18, 26, 36][round as usize]).collect();
        let last = members.last().copied().ok_or_else(|| budget.exhausted())?;
        let longest = self.periods.iter().filter_map(|period| period.whole_at(&state(last))).fold(last, i64::max);
        let side = longest
            .saturating_mul(if self.relation.dimension() == 1 { 5 + i64::from(round) } else { 2 })
            .saturating_add(12);
        budget.admit_steps(
            (side as u64)
                .saturating_pow(self.relation.dimension() as u32)
                .saturating_mul(members.len() as u64 * (3_000_000_000 / MOST_STATES as u64)),
        )?;
        let end = self.ends[0].1.filter(|&end| end <= 3_000 && self.relation.dimension() == 1);
        let mut axes = self.axes(end.unwrap_or(side), &BTreeSet::new());
        axes[parameter].clone_from(&members);
        // What the game remembers has an axis too, which the estimate above leaves out.
        if state_count(&axes) > MOST_STATES {
            return Err(budget.exhausted());
        }
        let mut table = self.solve(axes, budget)?;
        // No exception is believed that only the larger members show.
        table.inner.fill(i64::MAX);
        table.inner[parameter] = members[if members.len() > 3 { 1 } else { members.len() - 1 }];
        Ok(table)
    }

    /// A box that grows with `round`. If it can, it reaches past the numbers in the rules and past `marks`.
    pub fn table(&mut self, round: u32, marks: &BTreeSet<i64>, budget: &mut Budget) -> Result<Table> {
        if let Some(parameter) = self.relation.parameter() {
            return self.family_table(parameter, round, budget);
        }
        let wide = (0..self.ends.len()).filter(|&index| self.is_wide(index)).count();
        let (first_side, growth, furthest): (i64, i64, i64) =
            [(20, 10, 20), (160, 40, 1_500_000), (26, 20, 2_500), (12, 16, 120), (7, 14, 30)]
                .get(wide)
                .copied()
                .unwrap_or((3, 14, 8));
        let side = (0..round).fold(first_side, |side, _| side * growth / 10);
        let marks: BTreeSet<i64> = self.constants.union(marks).copied().filter(|&mark| mark <= furthest).collect();
        let largest = marks.last().copied().unwrap_or(0);
        let affordable = MOST_STATES >> if wide > 1 { 4_u32.saturating_sub(round) } else { 0 };
        let whole = (largest < MOST_STATES as i64)
            .then(|| self.axes(side.max(largest * (5 + i64::from(round)) / 2 + 8), &BTreeSet::new()));
        let choices = whole.into_iter().chain([self.axes(side, &marks)]).filter(|axes| state_count(axes) <= affordable);
        let mut result = Err(budget.exhausted());
        for axes in choices
            .take(1)
            .chain([self.axes(side, &BTreeSet::new())])
            .filter(|axes| state_count(axes) <= MOST_STATES)
            .collect::<Vec<_>>()
        {
            result = budget.with_share(3, |budget| self.solve(axes, budget));
            if !result.as_ref().is_err_and(|error| error.is_past_limit()) {
                break;
            }
        }
        result
    }

    fn solve(&mut self, axes: Vec<Vec<i64>>, budget: &mut Budget) -> Result<Table> {
        let mut states = all_states(&axes);
        budget.spend(states.len() as u64 * (250 + self.domain.cost()))?;
        states.retain(|state| self.admits(state));
        states.sort_by_cached_key(|state| state.iter().map(|&number| i128::from(number)).sum::<i128>());
        let corner: Vec<i64> = axes.iter().map(|axis| axis.last().copied().unwrap_or(0)).collect();
        if let Some(Err(error)) = self.dense.as_mut().map(|dense| dense.cover(&corner, budget))
            && error.is_past_limit()
            && corner.iter().any(|&number| number > 200)
        {
            return Err(error);
        } else if self.dense.as_mut().is_some_and(|dense| dense.cover(&corner, budget).is_err()) {
            self.dense = None;
        }
        let is_lost = states.iter().map(|state| self.is_lost(state, budget)).collect::<Result<_>>()?;
        let run_end = |axis: &[i64]| {
            axis.iter()
                .zip(0..)
                .take_while(|&(&value, offset)| value == axis[0] + offset)
                .last()
                .map_or(0, |(value, _)| *value)
        };
        let open = axes.iter().zip(&self.ends).filter(|(axis, (_, greatest))| *greatest != Some(run_end(axis)));
        let inner = |(axis, (_, greatest)): (&Vec<i64>, &(i64, Option<i64>))| match (axis.first(), axis.last()) {
            (Some(&first), Some(&last)) if Some(last) != *greatest => last - (run_end(axis) - first) * 2 / 5,
            _ => i64::MAX,
        };
        Ok(Table {
            reach: open.map(|(axis, _)| run_end(axis)).min().unwrap_or(corner.iter().copied().max().unwrap_or(0)),
            inner: axes.iter().zip(&self.ends).map(inner).collect(),
            states,
            is_lost,
            axes,
        })
    }
}

impl Table {
    /// The states, of those that meet `among`, on which `formula` is wrong or has no value.
    pub fn against(&self, formula: &Condition, among: &Condition, budget: &mut Budget) -> Result<Vec<usize>> {
        budget.spend(self.states.len() as u64 * (10 + formula.cost() / 2))?;
        let is_wrong = |&index: &usize| {
            among.holds(&self.states[index]) == Ok(true)
                && formula.holds(&self.states[index]) != Ok(self.is_lost[index])
        };
        Ok((0..self.states.len()).filter(is_wrong).collect())
    }

    /// Some of the states that meet `among`: small ones, and lost and won ones from anywhere.
    pub fn sample(&self, among: &Condition, random: &mut Random) -> Vec<usize> {
        let all = (0..self.states.len()).filter(|&index| among.holds(&self.states[index]) == Ok(true));
        let (lost, won): (Vec<usize>, Vec<usize>) = all.partition(|&index| self.is_lost[index]);
        let mut chosen = [random.sample(&lost, 1_000), random.sample(&won, 2_000)].concat();
        chosen.sort_unstable();
        chosen
    }
}
