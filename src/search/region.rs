//! A set of states that play cannot leave, and the place of each in a dense array.

use super::plain::too_many_positions;
use super::plan::Plan;
use crate::error::Result;
use crate::game::Flow;
use crate::game::compiled::{Case, Linear, Piece, Run, System, Values};
use crate::game::expr::{Comparison, Condition};
use crate::limits::{self, Budget, Limits};

#[derive(Debug)]
pub struct Region {
    /// The region has every position whose numbers are at most these.
    pub corner: Vec<i64>,
    /// Forms that are at least 0 in it.
    pub walls: Vec<Linear>,
    /// The place of a state. Every move lowers it.
    pub place: Linear,
    pub cells: usize,
    /// Its choices are the coordinates of the order.
    rows: Piece,
    /// The state, and its place, in those coordinates.
    state: Vec<Linear>,
    row_place: Linear,
}

/// Neighbouring places.
pub struct RegionRow<'a> {
    region: &'a Region,
    pub first: usize,
    pub last: usize,
    start: Values,
}

impl RegionRow<'_> {
    /// Puts the state at `place` in front of `values`.
    #[inline]
    pub fn load(&self, place: usize, values: &mut Values) {
        let state = &self.region.state;
        let offset = (place - self.first) as i64;
        for (index, form) in state.iter().enumerate() {
            values[index] = self.start[index] + offset * form.factor(state.len() - 1);
        }
    }
}

impl Region {
    pub fn new(plan: &Plan, corner: &[i64], limits: Limits) -> Result<Self> {
        let most = (limits.positions as u64).saturating_mul(limits::CELLS_PER_POSITION);
        Self::laid_out(plan, corner)
            .filter(|region| region.cells as u64 <= most)
            .ok_or_else(|| too_many_positions(&Budget::new(limits)))
    }

    fn walls(plan: &Plan, corner: &[i64]) -> Option<System> {
        let size = corner.len();
        let mut walls = System::of(&plan.relation.domain.conjuncts(), size);
        for form in &plan.invariants {
            walls.0.push(Linear::number(form.at(corner).try_into().ok()?).plus(-1, form)?);
        }
        // A number that moves can raise ends where the highest of those moves does.
        for index in (0..size).flat_map(|_| 0..size) {
            let variable = Linear::variable(index);
            if walls.maximum(&variable).is_some() {
                continue;
            }
            let peaks = plan.ways.iter().map(|way| {
                let rise = Linear::number(-1).plus(-1, &way.fall(&variable)?)?;
                let rising = way.system.with(walls.0.iter().cloned().chain([rise]));
                if rising.is_contradictory() { Some(0) } else { rising.maximum(&way.result[index]) }
            });
            if let Some(peaks) = peaks.collect::<Option<Vec<i64>>>() {
                walls.0.push(Linear::number(peaks.into_iter().fold(corner[index], i64::max)).plus(-1, &variable)?);
            }
        }
        Some(walls.pruned())
    }

    fn laid_out(plan: &Plan, corner: &[i64]) -> Option<Self> {
        let size = corner.len();
        let walls = Self::walls(plan, corner)?;
        let mut place = Linear::default();
        let mut cells = 1_i64;
        let mut state = vec![Linear::default(); size];
        for (coordinate, (form, pivot)) in plan.order.iter().enumerate().rev() {
            let (low, high) = (-walls.maximum(&form.times(-1)?)?, walls.maximum(form)?);
            place = place.plus(cells, &form.plus(-1, &Linear::number(low))?)?;
            cells = cells.checked_mul(high.checked_sub(low)?.checked_add(1)?.max(1))?;
            let others = form.without(*pivot).substituted(&state)?;
            state[*pivot] = Linear::variable(coordinate).plus(-1, &others)?.times(form.factor(*pivot))?;
        }
        let inside =
            walls.0.iter().map(|wall| wall.term().is(Comparison::AtLeast, 0)).chain([plan.relation.domain.clone()]);
        let conditions = Condition::all(inside).substituted(&|index| state[index].term()).conjuncts();
        let rows = Piece::new(&Case { size: 0, choices: size, conditions, result: Vec::new() }, Vec::new());
        let row_place = place.substituted(&state)?;
        Some(Self {
            corner: corner.to_vec(),
            walls: walls.0,
            place,
            cells: cells.try_into().ok()?,
            rows,
            state,
            row_place,
        })
    }

    /// The place of `state`, if it lies within the walls.
    #[inline]
    pub fn index(&self, state: &[i64]) -> Option<usize> {
        self.walls.iter().all(|wall| wall.at(state) >= 0).then(|| self.place.at(state) as usize)
    }

    /// The largest number that a state has.
    pub fn largest(&self) -> i64 {
        let walls = System(self.walls.clone());
        (0..self.corner.len()).filter_map(|index| walls.maximum(&Linear::variable(index))).max().unwrap_or(0)
    }

    /// Visits all positions of the region in the order of their places.
    pub fn each_row(
        &self,
        budget: &mut Budget,
        mut visit: impl FnMut(&RegionRow<'_>, &mut Budget) -> Result<()>,
    ) -> Result<()> {
        let inner = self.rows.inner();
        let mut row = RegionRow { region: self, first: 0, last: 0, start: Piece::values(&[]) };
        let walk = self.rows.runs(&mut Piece::values(&[]), budget, &mut |values, run, budget| {
            let mut stretch = |low: i64, length: u64, budget: &mut Budget| {
                budget.spend(15)?;
                values[inner] = low;
                for (index, form) in self.state.iter().enumerate() {
                    row.start[index] = form.at(values) as i64;
                }
                row.first = self.row_place.at(values) as usize;
                row.last = row.first + length as usize - 1;
                visit(&row, budget).map(|()| Flow::Continue(()))
            };
            match run {
                Run::Steps { low, step: 1, .. } => stretch(low, run.count(), budget),
                _ => run.try_each(|value| stretch(value, 1, budget)),
            }
        });
        walk.map(drop)
    }
}

/// The moves of one way, as places in a region.
pub struct Arrows {
    pub piece: Piece,
    /// The place that a move leads to, but for its last choice, and that choice's factor.
    base: Linear,
    pub slope: i64,
}

impl Arrows {
    pub fn new(case: &Case, region: &Region, budget: &mut Budget) -> Result<Self> {
        let mut piece = Piece::new(case, Vec::new());
        piece.list(region.largest(), budget)?;
        let place = case
            .linear_result()
            .and_then(|result| region.place.substituted(&result))
            .ok_or_else(|| budget.exhausted())?;
        Ok(Self { base: place.without(piece.inner()), slope: place.factor(piece.inner()), piece })
    }

    /// From a value of the last choice to the place that it leads to, with the other values as given.
    #[inline]
    pub fn places(&self, values: &Values) -> impl Fn(i64) -> usize + use<> {
        let base = self.base.at(values) as i64;
        let slope = self.slope;
        move |choice| base.wrapping_add(slope.wrapping_mul(choice)) as usize
    }
}
