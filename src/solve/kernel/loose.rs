//! The splits with a rare heap that is no anchor: it is too small, too large or too new.

use std::ops::Range;

use super::mex::insert;
use super::sparse::RareHeap;
use super::vectors::{GROUP, Vectors};

pub struct Loose {
    /// In rising order.
    heaps: Vec<RareHeap>,
    /// Those that are split off a whole group of rests at once. For smaller ones the other part
    /// is not known in time, and larger ones do not fit the group's first rest.
    grouped: Range<usize>,
    /// A set for each rest of the group.
    sets: Vec<u64>,
    marks: Vec<u8>,
    next_group: usize,
}

impl Loose {
    pub fn new(heaps: Vec<RareHeap>, width: usize) -> Self {
        let small = heaps.partition_point(|heap| (heap.size as usize) < GROUP);
        Self {
            heaps,
            grouped: small..small,
            sets: vec![0; GROUP * width / 64],
            marks: vec![0; GROUP * width],
            next_group: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.heaps.len()
    }

    pub fn push(&mut self, heap: RareHeap) {
        self.heaps.push(heap);
    }

    /// Adds to `set` the values that these heaps give for `rest`. Returns the ticks spent.
    #[inline(always)]
    pub fn add(&mut self, vectors: impl Vectors, ranks: &[u32], rest: usize, set: &mut [u64]) -> u64 {
        let fits = |heap: &&RareHeap| (heap.size as usize) < rest;
        if rest >= self.next_group {
            self.next_group = rest + GROUP;
            self.grouped.end += self.heaps[self.grouped.end..].iter().take_while(fits).count();
            let heaps = &self.heaps[self.grouped.clone()];
            vectors.split_group(heaps, &ranks[..rest], &mut self.marks, &mut self.sets);
        }
        let words = set.len();
        let lane = rest + GROUP - self.next_group;
        for (index, word) in set.iter_mut().enumerate() {
            let grouped = &self.sets[lane * words + index];
            *word |= grouped;
        }
        for heap in &self.heaps[..self.grouped.start] {
            insert(set, heap.rank ^ ranks[rest - heap.size as usize]);
        }
        for heap in self.heaps[self.grouped.end..].iter().take_while(fits) {
            insert(set, heap.rank ^ ranks[rest - heap.size as usize]);
        }
        (30 + 6 * words + self.heaps.len() * words.min(3) / 2) as u64
    }
}
