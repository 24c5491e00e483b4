//! One period of a game's strategy: who wins and with which takes, for each residue.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Cycle, Outcome, Periodicity, Solver};
use crate::error::{Error, Result};
use crate::game::{Parity, Position};
use crate::lang::message;
use crate::limits;

/// What to tell the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Advice {
    pub outcome: Outcome,
    pub takes: Vec<u64>,
}

#[derive(Clone, Debug)]
pub struct BlockRow {
    pub residue: u64,
    pub holds: Option<Parity>,
    pub advice: Advice,
    /// The first heap of this residue from which the advice holds.
    pub from: u64,
    /// The smaller heaps of this residue that need other advice, in rising order.
    pub exceptions: Vec<(u64, Advice)>,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub cycle: Cycle,
    pub periodicity: Periodicity,
    /// By residue; in a parity game two for each, even first.
    pub rows: Vec<BlockRow>,
}

impl Solver {
    pub fn advice(&mut self, position: &Position) -> Result<Advice> {
        Ok(Advice { outcome: self.outcome(position)?, takes: self.winning_takes(position)? })
    }

    /// Like [`Solver::find_block`], but it is an error to find none.
    pub fn block(&mut self, limit: Option<u64>) -> Result<Block> {
        self.find_block(limit)?
            .ok_or_else(|| Error::new(message!("error-no-period-of-strategy")).hint(message!("fix-strategy-or-limit")))
    }

    /// The least period of outcomes and takes together, looked for among the heaps up to `limit`.
    pub fn find_block(&mut self, limit: Option<u64>) -> Result<Option<Block>> {
        let outcomes = self.computed_periods(limit)?.outcomes;
        let period = outcomes.cycle().map_or(0, |cycle| cycle.period);
        limits::at_most(period, limits::PRINTED_ROWS, "rows-of-a-block", message!("fix-summary-or-periods"))?;
        let length = match outcomes {
            Periodicity::Proved(proof) => proof.cycle_of_options().preperiod + proof.cycle_of_options().period,
            Periodicity::Observed { up_to, .. } => up_to + 1,
            Periodicity::NoneFound { .. } => return Ok(None),
        };
        self.prepare(length - 1)?;
        let mut distinct: IndexSet<Vec<Advice>, FxBuildHasher> = IndexSet::default();
        let mut ids = Vec::new();
        for heap in 0..length {
            self.budget.spend(400)?;
            let advice = self.game.cases(heap).map(|case| self.advice(&case)).collect::<Result<_>>()?;
            ids.push(distinct.insert_full(advice).0 as u32);
        }
        let periodicity = match outcomes {
            Periodicity::Proved(proof) => Periodicity::Proved(proof.of_options(&ids)),
            _ => {
                let seen = Periodicity::of(&ids, None);
                seen.cycle()
                    .and_then(|cycle| self.block_by_formula(cycle, length - 1))
                    .map_or(seen, Periodicity::Proved)
            }
        };
        let Some(cycle) = periodicity.cycle() else { return Ok(None) };
        let mut rows = Vec::new();
        for residue in 0..cycle.period {
            for (case, position) in self.game.cases(cycle.first_with(residue)).enumerate() {
                let advice_at = |heap: u64| distinct[ids[heap as usize] as usize].get(case);
                let Some(advice) = advice_at(cycle.first_with(residue)).cloned() else { continue };
                let exceptions: Vec<(u64, Advice)> = (residue..cycle.preperiod)
                    .step_by(cycle.period as usize)
                    .filter_map(|heap| Some((heap, advice_at(heap).filter(|early| **early != advice)?.clone())))
                    .collect();
                let from = exceptions.last().map_or(residue, |(heap, _)| heap + cycle.period);
                rows.push(BlockRow { residue, holds: position.holds, advice, from, exceptions });
            }
        }
        Ok(Some(Block { cycle, periodicity, rows }))
    }
}
