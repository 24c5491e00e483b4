//! Works out a game on a bag, a row or a circle from its moves alone.
//!
//! Where the last move wins and a position falls into separate games, `parts` and `clusters` find their ranks. A row
//! that is filled with digits comes down to remainders in `filling`. All else goes to `outcomes`, which keeps one form
//! of each position, and to `circles` if play can go round.

mod circles;
mod clusters;
mod filling;
mod forms;
mod memory;
mod outcomes;
mod parts;

use rustc_hash::{FxHashMap, FxHashSet};

pub use clusters::{Clusters, Members};
pub use filling::{Cell, Filling};
pub use forms::{Forms, Part};
pub use memory::{Key, Memory};
pub use parts::PartRanks;

use super::plain::too_many_positions;
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Collection, Move, State, Umpire, Upshot};
use crate::limits::{self, Budget};

pub struct Search<'a> {
    pub umpire: Umpire<'a>,
    pub forms: Forms<'a>,
    pub memory: Memory,
    /// What each position is worth to the player to move: 1, 0 or -1, or what that player can still add to the score.
    worths: FxHashMap<Key, Option<i64>>,
    /// Once play has gone round: how each position ends, and in how many moves.
    round: Option<FxHashMap<(Key, Mover), (Upshot, u32)>>,
    pub parts: Option<PartRanks>,
    pub clusters: Option<Clusters>,
    has_clusters: bool,
    is_filled: bool,
}

/// Refuses to keep `bytes` more than a search may.
fn admit(bytes: usize, budget: &Budget) -> Result<()> {
    let most = budget.limits.positions.saturating_mul(limits::RETROGRADE_BYTES) / 2;
    if bytes > most { Err(too_many_positions(budget)) } else { Ok(()) }
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Collection, budget: Budget) -> Self {
        let forms = Forms::new(game);
        Self {
            umpire: Umpire::new(game, budget),
            memory: Memory::of(game),
            worths: FxHashMap::default(),
            round: None,
            parts: (game.is_plain() && forms.has_separate_games()).then(PartRanks::default),
            forms,
            clusters: None,
            has_clusters: Clusters::apply_to(game),
            is_filled: Filling::may_apply_to(game),
        }
    }

    /// The Grundy value, where the search goes by those.
    pub fn rank(&mut self, state: &State) -> Result<Option<u64>> {
        if self.has_clusters && state.entries.are_distinct() {
            if !self.clusters.as_ref().is_some_and(|known| known.cover(&state.entries)) {
                self.clusters = Clusters::of(&mut self.umpire, &state.entries)?;
            }
            match &mut self.clusters {
                Some(clusters) => return clusters.rank(&state.entries, &mut self.umpire.budget).map(Some),
                None => self.has_clusters = false,
            }
        }
        let Some(parts) = &mut self.parts else { return Ok(None) };
        let rank = parts.rank(&state.entries, &mut self.umpire, &mut self.forms);
        self.umpire.set_layout(self.umpire.game.layout);
        if matches!(rank, Ok(None)) {
            self.parts = None;
        }
        rank
    }

    pub fn upshot(&mut self, state: &State) -> Result<Upshot> {
        if let Some(rank) = self.rank(state)? {
            return Ok(Upshot::won_by(if rank > 0 { state.mover } else { state.mover.other() }));
        }
        if self.is_filled
            && let Some(filling) = Filling::of(&mut self.umpire, state)?
        {
            return filling.upshot(&mut self.umpire.budget);
        }
        if self.round.is_none()
            && let Some(upshot) = self.without_circles(state)?
        {
            return Ok(upshot);
        }
        Ok(self.with_circles(state)?.0)
    }

    /// Whether play has been seen to go round.
    pub fn has_met_a_circle(&self) -> bool {
        self.round.is_some()
    }

    /// How many positions it has kept.
    pub fn positions(&self) -> usize {
        self.worths.len() + self.round.as_ref().map_or(0, FxHashMap::len)
    }

    /// In how many moves the game is decided, where play can go round. A winner must make this fall.
    pub fn distance(&mut self, state: &State) -> Result<u32> {
        if self.round.is_some() { Ok(self.with_circles(state)?.1) } else { Ok(0) }
    }

    /// Up to `most` moves that win, hold the draw or reach the score, each with a result of its own. The quickest is first.
    pub fn best_moves(&mut self, state: &State, most: usize) -> Result<Vec<(Move, State)>> {
        let upshot = self.upshot(state)?;
        let (mut best, mut seen) = (Vec::new(), FxHashSet::default());
        if upshot == Upshot::won_by(state.mover.other()) {
            return Ok(best);
        }
        for made in self.umpire.options(state)?.unwrap_or_default() {
            if best.len() >= most && self.round.is_none() {
                break;
            }
            let next = self.umpire.after(state, &made)?;
            if self.upshot(&next)? == upshot && seen.insert((self.memory.plain_key(&next), next.held)) {
                best.push((made, next));
            }
        }
        let distances = best.iter().map(|(_, next)| self.distance(next)).collect::<Result<Vec<u32>>>()?;
        if let Some(quickest) = (0..best.len()).min_by_key(|&index| distances[index]) {
            best[..=quickest].rotate_right(1);
        }
        best.truncate(most);
        Ok(best)
    }
}
