//! Split sets pair by pair. This needs no preparation and takes ranks of any size.

use super::mex::{Moves, Run, SplitSets};
use super::vectors::{MARKED, Vectors, array_of};

pub struct AllPairs<'a> {
    moves: &'a Moves,
    /// A byte per value: a store is cheaper than setting a bit, which has to load first.
    marks: Vec<u8>,
    ticks: u64,
}

impl<'a> AllPairs<'a> {
    pub fn new(run: &Run<'a>) -> Self {
        Self { moves: run.moves, marks: vec![0; run.width()], ticks: 0 }
    }

    /// What the split set of `rest` costs.
    pub fn ticks_for(rest: usize) -> u64 {
        40 + rest as u64 * 3 / 4
    }
}

impl SplitSets for AllPairs<'_> {
    #[inline(always)]
    fn fill(&mut self, vectors: impl Vectors, ranks: &[u32], rest: usize, set: &mut [u64]) {
        let count = self.moves.largest_small_part(rest);
        if count > 0 {
            mark_pairs(&ranks[1..=count], &ranks[rest - count..rest], &mut self.marks);
        }
        vectors.drain_marks(&mut self.marks, set);
        self.ticks += Self::ticks_for(rest);
    }

    fn finds(&mut self, _: impl Vectors, _: usize, _: usize) -> bool {
        false
    }

    fn accept(&mut self, _: usize, _: u32) -> bool {
        true
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }
}

/// Marks the xors of `small`, read forwards, with `large`, read backwards.
#[inline(always)]
fn mark_pairs(small: &[u32], large: &[u32], marks: &mut [u8]) {
    const BATCH: usize = 16;
    let (small_batches, small_tail) = small.as_chunks::<BATCH>();
    let (large_tail, large_batches) = large.as_rchunks::<BATCH>();
    // The mask changes no value. It lets the compiler drop the bounds checks.
    let mask = marks.len() - 1;
    let marks = &mut marks[..=mask];
    for (small, large) in small_batches.iter().zip(large_batches.iter().rev()) {
        let values: [u32; BATCH] = array_of(|i| small[i] ^ large[BATCH - 1 - i]);
        for value in values {
            marks[value as usize & mask] = MARKED;
        }
    }
    for (small, large) in small_tail.iter().zip(large_tail.iter().rev()) {
        marks[(small ^ large) as usize] = MARKED;
    }
}
