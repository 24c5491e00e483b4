//! Looks through all splits of a rest for one value.

use super::vectors::Vectors;

/// The ranks in 16 bits, forwards and backwards, so that both parts of a split are read forwards.
pub struct Search {
    forwards: Vec<u16>,
    backwards: Vec<u16>,
}

impl Search {
    /// Makes room for the heaps up to `last_heap`. Every rank must fit 16 bits.
    pub fn new(ranks: &[u32], last_heap: usize) -> Self {
        let mut backwards = vec![0; last_heap + 1];
        for (slot, &rank) in backwards.iter_mut().rev().zip(ranks) {
            *slot = rank as u16;
        }
        // Only the smaller part of a split is read from here.
        let mut forwards = vec![0; last_heap / 2 + 1];
        for (slot, &rank) in forwards.iter_mut().zip(ranks) {
            *slot = rank as u16;
        }
        Self { forwards, backwards }
    }

    #[inline(always)]
    pub fn record(&mut self, heap: usize, rank: u32) {
        let last_heap = self.backwards.len() - 1;
        self.backwards[last_heap - heap] = rank as u16;
        if let Some(slot) = self.forwards.get_mut(heap) {
            *slot = rank as u16;
        }
    }

    /// How many of the splits of `rest` with smaller part `1..=count` come before one that
    /// reaches `value`, if any does.
    #[inline(always)]
    pub fn find(&self, vectors: impl Vectors, rest: usize, count: usize, value: usize) -> Option<usize> {
        let small = &self.forwards[1..=count];
        let large = &self.backwards[self.backwards.len() - rest..][..count];
        vectors.find_xor(small, large, value as u16)
    }

    /// What it costs to look through so many splits.
    pub fn ticks_for(splits: usize) -> u64 {
        60 + splits as u64 / 12
    }
}
