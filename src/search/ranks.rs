//! The ranks of a whole region. Unlike the sieve, this must look at every move.

use super::Mex;
use super::plan::Plan;
use super::region::{Arrows, Region};
use crate::error::Result;
use crate::game::Flow;
use crate::game::compiled::{Piece, Run};
use crate::limits::{Budget, Limits};

/// A move costs a step within a run of neighbouring heaps, and two elsewhere.
fn cost(arrows: &Arrows, run: Run<'_>) -> u64 {
    let is_neighbouring = arrows.slope.abs() == 1 && matches!(run, Run::Steps { step: 1, .. });
    4 + run.count() * if is_neighbouring { 1 } else { 2 }
}

fn arrows(plan: &Plan, region: &Region, budget: &mut Budget) -> Result<Vec<Arrows>> {
    plan.ways.iter().map(|way| Arrows::new(&way.case, region, budget)).collect()
}

pub fn compute(plan: &Plan, region: &Region, budget: &mut Budget) -> Result<Vec<u32>> {
    let all = arrows(plan, region, budget)?;
    let mut ranks = vec![0; region.cells];
    let mut mex = Mex::default();
    let mut values = Piece::values(&[]);
    let mut largest = 0;
    region.each_row(budget, |row, budget| {
        for place in row.first..=row.last {
            row.load(place, &mut values);
            mex.begin(largest as usize + 1);
            for arrows in &all {
                let _never_breaks = arrows.piece.runs(&mut values, budget, &mut |values, run, budget| {
                    let place = arrows.places(values);
                    run.for_each(|choice| mex.mark(ranks[place(choice)]));
                    budget.spend(cost(arrows, run)).map(|()| Flow::Continue(()))
                })?;
            }
            ranks[place] = mex.least_unmarked();
            largest = largest.max(ranks[place]);
        }
        Ok(())
    })?;
    Ok(ranks)
}

/// Judges the cost of all ranks by that of some evenly spread positions.
///
/// One heap may use all of `budget` if its moves are mere runs. Otherwise the share is smaller, since
/// an outcome comes so much faster.
pub fn are_affordable(plan: &Plan, region: &Region, budget: &Budget) -> bool {
    const SAMPLES: usize = 61;
    let gap = (region.cells / SAMPLES) | 1;
    let mut trial = Budget::new(Limits { steps: budget.limits.steps / 8, ..budget.limits });
    let mut total = 0_u64;
    let mut values = Piece::values(&[]);
    let allowed = budget.left();
    let sampled = arrows(plan, region, &mut trial).and_then(|all| {
        region.each_row(&mut trial, |row, trial| {
            for place in (row.first.next_multiple_of(gap)..=row.last).step_by(gap) {
                row.load(place, &mut values);
                let before = trial.left();
                let mut moves = 0;
                for arrows in &all {
                    let _never_breaks = arrows.piece.runs(&mut values, trial, &mut |_, run, _| {
                        let is_mere_run = plan.relation.size() == 1 && matches!(run, Run::Steps { step: 1, .. });
                        moves += cost(arrows, run) * if is_mere_run { 1 } else { 3 };
                        Ok(Flow::Continue(()))
                    })?;
                }
                total = total.saturating_add((before - trial.left() + moves).saturating_mul(gap as u64));
                if total > allowed {
                    return Err(trial.exhausted());
                }
            }
            Ok(())
        })
    });
    sampled.is_ok()
}
