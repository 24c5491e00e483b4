//! Decides when the dense methods of `search` are worth using, and keeps what they have computed.

use super::method::Method;
use crate::game::Game;
use crate::limits::Budget;
use crate::search::Dense;

/// Up to here, a row of ranks is as quick as the sieve.
const SHORT_ROW: u64 = 500;
/// Past this, one position of a sparse game is not worth a sieve.
const SPARSE_ROW: u64 = 100_000;

#[derive(Debug, Default)]
pub struct DenseCache {
    /// Planned when it is first needed. The inner `None` means that the game has no plan.
    planned: Option<Option<Dense>>,
    /// The end of the longest range that was asked for as a whole.
    longest_range: u64,
}

impl DenseCache {
    /// Notes that all heaps up to `last` will be asked for, which makes a sieve pay even in a sparse game.
    pub fn expect(&mut self, last: u64) {
        self.longest_range = self.longest_range.max(last);
    }

    /// The dense methods, if they apply to `heaps` and `method` is not quicker.
    pub fn suited(&mut self, game: &Game, method: &Method, heaps: &[u64], budget: &Budget) -> Option<&mut Dense> {
        if heaps.len() != game.dimension() {
            return None;
        }
        let is_beyond = |known: u64| heaps[0] > known && budget.admit_heap(heaps[0]).is_ok();
        let applies = match method {
            Method::Sums(row) | Method::MisereHeaps(row, _) => {
                heaps[0] > SHORT_ROW && !method.has_theory() && is_beyond(row.values().len() as u64)
            }
            Method::HeapSums(_) => is_beyond(SHORT_ROW),
            Method::Search(_) => true,
            Method::Parity(_) | Method::Wythoff(_) | Method::Strip | Method::Fibonacci | Method::Memory(_) => false,
        };
        if !applies {
            return None;
        }
        let dense = self.planned.get_or_insert_with(|| Dense::new(game)).as_mut()?;
        (heaps[0] <= self.longest_range.max(SPARSE_ROW) || !dense.is_sparse()).then_some(dense)
    }

    pub fn bytes(&self) -> usize {
        self.planned.iter().flatten().map(Dense::bytes).sum()
    }
}
