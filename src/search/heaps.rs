//! The ranks of single heaps in a typed game, where a move may leave several heaps, or a larger one.

use rustc_hash::FxHashMap;

use super::Mex;
use super::plain::{circle, too_many_positions};
use crate::error::Result;
use crate::game::{Flow, Game, Position};
use crate::limits::Budget;

/// Smaller heaps are kept in an array.
const DENSE: u64 = 1 << 22;
const UNKNOWN: u32 = u32::MAX;

#[derive(Debug)]
pub struct HeapRanks {
    game: Game,
    small: Vec<u32>,
    large: FxHashMap<u64, u32>,
    mex: Mex,
}

impl HeapRanks {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), small: Vec::new(), large: FxHashMap::default(), mex: Mex::default() }
    }

    pub fn bytes(&self) -> usize {
        4 * self.small.capacity() + 32 * self.large.len()
    }

    fn known(&self, heap: u64) -> Option<u32> {
        let small = || self.small.get(heap as usize).copied().filter(|&rank| rank != UNKNOWN);
        if heap < DENSE { small() } else { self.large.get(&heap).copied() }
    }

    pub fn rank(&mut self, heap: u64, budget: &mut Budget) -> Result<u32> {
        // The heaps on the line of play, each with those of its parts that are still to do.
        let mut line: indexmap::IndexMap<u64, Vec<u64>> = indexmap::IndexMap::new();
        let mut entering = Some(heap);
        let mut waiting = 0;
        let mut reached = Vec::new();
        loop {
            if let Some(rank) = self.known(heap) {
                return Ok(rank);
            }
            if let Some(next) = entering.take().filter(|&next| self.known(next).is_none()) {
                if let Some(first) = line.get_index_of(&next) {
                    return Err(circle(line.keys().skip(first).map(u64::to_string).collect()));
                }
                line.insert(next, Vec::new());
            }
            if line.len() + waiting / 8 + self.large.len() > budget.limits.positions {
                return Err(too_many_positions(budget));
            }
            let Some((&current, parts)) = line.last_mut() else { continue };
            entering = parts.pop();
            if entering.is_some() {
                waiting -= 1;
                continue;
            }
            let mut missing = Vec::new();
            reached.clear();
            budget.spend(150)?;
            let _stopped_early = self.game.moves(&Position::of(&[current]), budget, &mut |next, _| {
                let ranks = next.to.heaps.iter().map(|&part| {
                    self.known(part).unwrap_or_else(|| {
                        missing.push(part);
                        0
                    })
                });
                reached.push(ranks.fold(0, |sum, rank| sum ^ rank));
                // Once some parts are done, most of the others are too.
                Ok(if missing.len() > 16 + reached.len() / 2 && reached.len() > 16 {
                    Flow::Break(())
                } else {
                    Flow::Continue(())
                })
            })?;
            if missing.is_empty() {
                self.mex.begin(reached.len());
                reached.iter().for_each(|&rank| self.mex.mark(rank));
                self.keep(current, self.mex.least_unmarked());
                line.pop();
            } else {
                missing.sort_unstable_by(|a, b| b.cmp(a));
                waiting += missing.len();
                line.insert(current, missing);
            }
        }
    }

    fn keep(&mut self, heap: u64, rank: u32) {
        if heap < DENSE {
            self.small.resize(self.small.len().max(heap as usize + 1), UNKNOWN);
            self.small[heap as usize] = rank;
        } else {
            self.large.insert(heap, rank);
        }
    }
}
