//! Works a game out from its moves alone, with no theorem.
//!
//! `plain` follows the moves depth first, and is the reference. Where the moves are linear, `plan`
//! finds a `region` that play cannot leave and an order in which every move leads backwards, and
//! `sieve` and `ranks` go through it in a dense array. `heaps` adds ranks up over typed splits. `retrograde`
//! is for games with circles, draws and scores.

mod bits;
pub mod collection;
mod heaps;
mod mex;
mod numbering;
mod plain;
mod plan;
mod ranks;
mod region;
mod retrograde;
mod sieve;
#[cfg(test)]
pub mod tests;

pub use heaps::HeapRanks;
pub use mex::Mex;
pub use plain::Search;
pub use retrograde::{Label, Retrograde};

use crate::error::{Error, Result};
use crate::game::expr::{Operator, Term};
use crate::game::{Clause, Game, Position, Relation, Shape};
use crate::limits::{Budget, Limits};
use plan::Plan;
use region::Region;
use sieve::Sieve;

/// The dense methods for one game. They grow with the questions, and decline what they cannot do.
#[derive(Debug)]
pub struct Dense {
    plan: Plan,
    sieve: Option<Sieve>,
    ranks: Option<(Region, Vec<u32>)>,
    /// Corners at which the sieve failed, and why. It is not tried there, or further out, again.
    failures: Vec<(Vec<i64>, Error)>,
}

impl Dense {
    /// `None` unless the moves are linear, and there is an order that they all respect.
    pub fn new(game: &Game) -> Option<Self> {
        Self::of(game.relation()?)
    }

    pub fn of(relation: Relation) -> Option<Self> {
        Some(Self { plan: Plan::new(relation)?, sieve: None, ranks: None, failures: Vec::new() })
    }

    pub fn bytes(&self) -> usize {
        let ranks = self.ranks.as_ref().map_or(0, |(_, ranks)| size_of_val(ranks.as_slice()));
        ranks + self.sieve.as_ref().map_or(0, |sieve| sieve.region.cells / 8)
    }

    /// Whether every move divides the one number, so that play reaches only its few divisors.
    pub fn is_sparse(&self) -> bool {
        let divides = |clause: &Clause| match &clause.result[..] {
            [Term::Arithmetic(Operator::Divide, top, _)] => **top == Term::Variable(0),
            _ => false,
        };
        self.plan.relation.clauses.iter().all(divides)
    }

    pub fn state(&self, position: &Position) -> Vec<i64> {
        self.plan.relation.state(position)
    }

    /// The corners to try for `state`: first one that leaves room for the next questions.
    fn corners(&self, known: Option<&Region>, state: &[i64]) -> Vec<Vec<i64>> {
        let Some(known) = known else { return vec![state.to_vec()] };
        let grown = |(&old, &new): (&i64, &i64)| if new > old { new.max(old + old / 2 + 8) } else { old };
        vec![known.corner.iter().zip(state).map(grown).collect(), state.to_vec()]
    }

    /// Makes sure that the sieve has `state`, and all that play can reach from it.
    pub fn cover(&mut self, state: &[i64], budget: &mut Budget) -> Result<()> {
        if self.sieve.as_ref().is_some_and(|sieve| sieve.region.index(state).is_some()) {
            return Ok(());
        }
        let mut last = Ok(());
        for corner in self.corners(self.sieve.as_ref().map(|sieve| &sieve.region), state) {
            let is_beyond = |failed: &[i64]| failed.iter().zip(&corner).all(|(failed, own)| failed <= own);
            if let Some((_, error)) = self.failures.iter().find(|(failed, _)| is_beyond(failed)) {
                last = Err(error.clone());
                continue;
            }
            match Region::new(&self.plan, &corner, budget.limits)
                .and_then(|region| Sieve::run(&self.plan, region, budget))
            {
                Ok(sieve) => {
                    self.sieve = Some(sieve);
                    return Ok(());
                }
                Err(error) => {
                    self.failures.push((corner, error.clone()));
                    last = Err(error);
                }
            }
        }
        last
    }

    /// Whether the player to move wins. `state` is a position.
    pub fn wins(&mut self, state: &[i64], budget: &mut Budget) -> Result<bool> {
        if let Some(wins) = self.sieve.as_ref().and_then(|sieve| sieve.wins(state)) {
            return Ok(wins);
        }
        self.cover(state, budget)?;
        self.sieve.as_ref().and_then(|sieve| sieve.wins(state)).ok_or_else(|| budget.exhausted())
    }

    /// The rank, unless all ranks up to `state` would cost more than `budget` has.
    pub fn rank(&mut self, state: &[i64], budget: &mut Budget) -> Result<Option<u32>> {
        let known = |ranks: &Option<(Region, Vec<u32>)>| {
            ranks.as_ref().and_then(|(region, ranks)| Some(ranks[region.index(state)?]))
        };
        if let Some(rank) = known(&self.ranks) {
            return Ok(Some(rank));
        }
        for corner in self.corners(self.ranks.as_ref().map(|(region, _)| region), state) {
            if let Some(region) = self.affordable(&corner, budget) {
                self.ranks = None;
                let ranks = ranks::compute(&self.plan, &region, budget)?;
                self.ranks = Some((region, ranks));
                break;
            }
        }
        Ok(known(&self.ranks))
    }

    fn affordable(&self, corner: &[i64], budget: &Budget) -> Option<Region> {
        let region = Region::new(&self.plan, corner, budget.limits).ok()?;
        (region.cells / 24 <= budget.limits.positions && ranks::are_affordable(&self.plan, &region, budget))
            .then_some(region)
    }

    /// Whether the rank of `position` is worth computing unasked: by these methods, or else by the plain search.
    pub fn has_cheap_rank(&self, game: &Game, position: &Position, budget: &Budget) -> bool {
        let share = self.reached_share(game, position);
        let is_small = |region: Region| {
            position.heaps.len() == 1 || share * region.cells as f64 <= 2.0 * budget.limits.positions as f64
        };
        self.affordable(&self.state(position), budget).is_some_and(is_small)
            || game.shape() != Shape::Heaps && share < 1.0 / 12.0
    }

    /// The part of the region that play reaches, judged by a small start like `position`.
    fn reached_share(&self, game: &Game, position: &Position) -> f64 {
        let side = [60, 24, 10, 6].get(position.heaps.len() - 1).copied().unwrap_or(3);
        let largest = position.heaps.iter().copied().max().unwrap_or(0).max(side);
        let heaps =
            position.heaps.iter().map(|&heap| (u128::from(heap) * u128::from(side)).div_ceil(largest.into()) as u64);
        let small = Position { heaps: heaps.collect(), ..position.clone() };
        let mut search = Search::new(game);
        let limits = Limits { steps: 20_000_000, ..Limits::default() };
        let cells = Region::new(&self.plan, &self.state(&small), limits).map_or(usize::MAX, |region| region.cells);
        search.value(&small, &mut Budget::new(limits)).map_or(1.0 / 12.0, |_| search.positions() as f64 / cells as f64)
    }
}
