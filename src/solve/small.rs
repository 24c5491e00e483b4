//! The positions with which a reader begins: those nearest to the end of the game.

use super::Solver;
use crate::error::Result;
use crate::game::{Heaps, Position};

/// Where the moves lead on a row of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
    Both,
}

impl Solver {
    /// About `count` numbers next to the end of a game on one number, and where the moves lead from them.
    pub fn last_stretch(&mut self, count: u64) -> (Heaps, Direction) {
        let game = self.game.clone();
        let horizon = game.largest_number().saturating_mul(2).clamp(100, 200_000);
        let least = (0..=horizon).find(|&heap| game.admits(&[heap])).unwrap_or(0);
        let from = |first: u64| Heaps { first, last: first + count.max(1) - 1 };
        if game.shrinks() || game.dimension() > 1 {
            return (from(least), Direction::Down);
        }
        let (mut rises, mut falls, mut end) = (false, false, None);
        for heap in (least..=horizon).filter(|&heap| game.admits(&[heap])) {
            let moves =
                self.legal_moves(&game.start(&[heap]), if heap < least + 100 { 50 } else { 1 }).unwrap_or_default();
            if moves.is_empty() && rises {
                end.get_or_insert(heap);
            } else if !moves.is_empty() {
                end = None;
            }
            rises |= moves.iter().flat_map(|next| &next.to.heaps).any(|&to| to > heap);
            falls |= moves.iter().any(|next| next.to.heaps.iter().all(|&to| to < heap));
        }
        match (rises, falls, end) {
            (true, false, Some(end)) => {
                (Heaps { first: (end + 1).saturating_sub(count.max(1)).max(least), last: end }, Direction::Up)
            }
            (true, ..) => (from(least), Direction::Both),
            (false, ..) => (from(least), Direction::Down),
        }
    }

    /// The first `count` positions of several numbers by their sum, of those that can be solved.
    pub fn smallest_positions(&mut self, count: usize) -> Result<Vec<Position>> {
        let (game, dimension) = (self.game.clone(), self.game.dimension());
        let side = (2..).find(|side: &u64| (side + 1).pow(dimension as u32) > 20_000).unwrap_or(2);
        let mut all: Vec<Position> = game.starts(Heaps { first: 0, last: side - 1 }, dimension).collect();
        all.sort_by_cached_key(|position| position.heaps.iter().sum::<u64>());
        Ok(all.into_iter().take(20 * count).filter(|position| self.outcome(position).is_ok()).take(count).collect())
    }
}
