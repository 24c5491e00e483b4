//! The values of single heaps 0, 1, 2, …, computed on demand until a period is proved.

use super::period::{Cycle, Periodicity, Proof};
use super::recurrence::Recurrence;
use crate::error::{Error, Result};
use crate::lang::message;
use crate::limits::{self, Budget};
use crate::progress::Progress;

#[derive(Debug)]
pub struct HeapValues {
    pub recurrence: Recurrence,
    values: Vec<u32>,
    proof: Option<Proof>,
}

impl HeapValues {
    pub fn new(recurrence: Recurrence) -> Self {
        Self { recurrence, values: Vec::new(), proof: None }
    }

    pub fn bytes(&self) -> usize {
        size_of::<u32>() * self.values.capacity()
    }

    pub fn proof(&self) -> Option<Proof> {
        self.proof
    }

    /// The cycle of the `outcome` of each value that the heaps up to `heap` prove, whatever else
    /// has been computed by now.
    pub fn cycle_known_at(&self, heap: u64, outcome: impl Fn(u32) -> u32) -> Option<Cycle> {
        match self.recurrence {
            Recurrence::Modulo(period) => Some(Cycle { preperiod: 0, period }),
            _ => self.proof.filter(|proof| proof.checked_to() <= heap).map(|proof| {
                let outcomes: Vec<u32> =
                    self.values[..=proof.checked_to() as usize].iter().map(|&value| outcome(value)).collect();
                proof.of_derived(&outcomes).cycle()
            }),
        }
    }

    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// The value of a heap no larger than one that [`HeapValues::reach`] has accepted.
    #[inline]
    pub fn known(&self, heap: u64) -> u64 {
        if heap < self.values.len() as u64 {
            return self.values[heap as usize].into();
        }
        self.recurrence.formula(heap).unwrap_or_else(|| {
            let equal_heap = self.proof.map_or(heap, |proof| proof.cycle().reduce(heap));
            self.values[equal_heap as usize].into()
        })
    }

    pub fn value(&mut self, heap: u64, budget: &mut Budget) -> Result<u64> {
        self.reach(heap, budget)?;
        Ok(self.known(heap))
    }

    /// Makes every value up to `heap` known: computed, or given by a formula or a proved period.
    pub fn reach(&mut self, heap: u64, budget: &mut Budget) -> Result<()> {
        if heap < self.values.len() as u64 || self.proof.is_some() || self.recurrence.formula(heap).is_some() {
            return Ok(());
        }
        if self.recurrence.criterion().is_none() {
            budget.admit_heap(heap).map_err(|error| error.context(message!("part-no-period-theorem")))?;
        }
        // The kernel and the period finder restart at each call, so they run ahead of a caller
        // that asks heap by heap. A rule must not: it may be undefined further out.
        let runs_ahead = self.recurrence.uses_kernel() || self.recurrence.criterion().is_some();
        let ahead = if runs_ahead { self.next_stop().min(budget.limits.heaps) } else { 0 };
        self.grow(heap.max(ahead), budget)
    }

    /// What the heaps up to `limit` show. No heap above it is computed.
    pub fn periodicity(&mut self, limit: u64, budget: &mut Budget) -> Result<Periodicity> {
        budget.admit_heap(limit)?;
        self.grow(limit, budget)?;
        Ok(match self.proof {
            Some(proof) if proof.checked_to() <= limit => Periodicity::Proved(proof),
            _ => Periodicity::of(&self.values[..=limit as usize], None),
        })
    }

    fn next_stop(&self) -> u64 {
        let length = self.values.len() as u64;
        if length < 8192 { (2 * length).max(127) } else { length + length / 2 }
    }

    /// Computes up to `goal` in stages, and stops after the stage that proves a period.
    fn grow(&mut self, goal: u64, budget: &mut Budget) -> Result<()> {
        let last_allowed = goal.min(budget.limits.heaps);
        budget.admit_steps(self.recurrence.certain_steps(self.values.len() as u64, last_allowed))?;
        let progress = Progress::new(last_allowed.saturating_sub(self.values.len() as u64), "heaps");
        let already_known = self.values.len();
        let (mut kernel_steps, mut steps_per_heap) = (0.0, 0.0);
        while self.proof.is_none() && self.values.len() as u64 <= goal {
            let length = self.values.len() as u64;
            let stop = self.next_stop().min(last_allowed);
            // At worst, a heap costs in proportion to its size.
            let steps_to = |heap: u64| {
                let from = length as f64;
                let to = heap as f64;
                kernel_steps + steps_per_heap * (to * to - from * from) / (2.0 * from).max(1.0)
            };
            let allowed = budget.limits.steps as f64;
            let is_last_try = stop < length || steps_to(stop) > allowed;
            if is_last_try && let Err(error) = budget.admit_heap(goal) {
                return Err(self.without_a_proof(error));
            }
            if is_last_try && steps_to(goal) > allowed * limits::KERNEL_FACTOR as f64 {
                return Err(self.without_a_proof(budget.exhausted()));
            }
            let report = |done: usize| progress.set(done.saturating_sub(already_known) as u64);
            let steps = self.recurrence.extend(&mut self.values, stop, budget, &report)? as f64;
            kernel_steps += steps;
            steps_per_heap = steps / (stop + 1 - length) as f64;
            self.proof = self.recurrence.criterion().and_then(|criterion| Proof::find(&self.values, criterion));
        }
        Ok(())
    }

    fn without_a_proof(&self, error: Error) -> Error {
        error
            .context(message!("part-no-period-up-to", heap = self.values.len().saturating_sub(1)))
            .hint(message!("fix-smaller-heap-or-search-further"))
    }
}
