//! Split sets for one stretch of heaps, from bitmaps, rare heaps and searches.

use super::Method;
use super::bitmaps::{BLOCK, Bitmaps, MAX_REACH};
use super::hits::Hits;
use super::loose::Loose;
use super::mex::{Moves, Run, SplitSets};
use super::pairs::AllPairs;
use super::sample::Sampler;
use super::search::Search;
use super::settle::Settler;
use super::sparse::{Colouring, RareHeap, symbol};
use super::vectors::Vectors;

/// Below this rest there are too few anchors to pay for the preparation.
const FIRST_REST: usize = 4 * BLOCK;
/// Fewer heaps than this do not pay for it either.
const MIN_STRETCH: usize = 32;
/// This bounds the memory of the bitmaps.
const MAX_STRETCH: usize = 1 << 20;
/// The search keeps ranks in 16 bits.
const MAX_WIDTH: usize = 1 << 16;

pub struct Sifted<'a> {
    moves: &'a Moves,
    colouring: Colouring,
    bitmaps: Bitmaps,
    settler: Settler,
    sampler: Sampler,
    hits: Hits,
    loose: Loose,
    search: Search,
    /// With more loose heaps than this, it is time to choose the colouring again.
    loose_limit: usize,
    /// The rest at which the first block starts.
    first_block: usize,
    next_block: usize,
    last_heap: usize,
    ticks: u64,
    /// What all pairs would have cost, plus an allowance for getting started.
    rival_ticks: u64,
}

impl<'a> Sifted<'a> {
    /// Whether sifting is worth a try for the heaps up to `last_heap`.
    pub fn suits(run: &Run<'_>, last_heap: usize) -> bool {
        !run.moves.leave_two.is_empty()
            && run.first_rest() >= FIRST_REST
            && run.width() <= MAX_WIDTH
            && last_heap >= run.ranks().len() + MIN_STRETCH
    }

    pub fn new(run: &Run<'a>, last_heap: usize) -> Self {
        let ranks = run.ranks();
        let width = run.width();
        let last_heap = last_heap.min(ranks.len() + MAX_STRETCH);
        let first_block = run.first_rest() & !1;
        let (colouring, rare) = choose_colouring(run);

        // An anchor must be smaller than every rest that it is split off.
        let reach_limit = first_block.min(MAX_REACH) / BLOCK * BLOCK;
        let settle_reach = Settler::reach_for(&rare, reach_limit);
        let sample_reach = Sampler::reach_for(width, colouring, reach_limit);
        let reach = settle_reach.max(sample_reach);
        let is_anchor = |heap: &&RareHeap| (BLOCK..settle_reach).contains(&(heap.size as usize));
        let (anchors, loose): (Vec<_>, Vec<_>) = rare.iter().partition(is_anchor);

        let bitmaps = Bitmaps::new(ranks, width, first_block..=last_heap, reach);
        let ticks = (4 * ranks.len() + 20 * reach + 200 * width) as u64;
        Self {
            moves: run.moves,
            colouring,
            settler: Settler::new(&bitmaps, width, colouring, anchors, settle_reach),
            sampler: Sampler::new(&bitmaps, ranks, width, colouring, sample_reach),
            bitmaps,
            hits: Hits::new(width),
            loose_limit: loose.len() + rare.len() / 4 + 64,
            loose: Loose::new(loose, width),
            search: Search::new(ranks, last_heap),
            first_block,
            next_block: first_block,
            last_heap,
            ticks,
            rival_ticks: ticks + 2 * BLOCK as u64 * AllPairs::ticks_for(first_block),
        }
    }

    pub fn method(&self) -> Method {
        if self.colouring == Colouring::NONE { Method::Dense } else { Method::Sparse }
    }

    /// The last heap that there is room for.
    pub fn last_heap(&self) -> usize {
        self.last_heap
    }

    pub fn is_slower_than_all_pairs(&self) -> bool {
        self.ticks > self.rival_ticks
    }

    fn sift_next_block(&mut self, vectors: impl Vectors, ranks: &[u32]) {
        self.bitmaps.catch_up(ranks);
        let first = self.next_block;
        self.next_block += BLOCK;
        self.ticks += vectors.enabled(
            #[inline(always)]
            || {
                let hits = self.hits.by_target();
                self.settler.sift(&self.bitmaps, ranks, first, hits)
                    + self.sampler.sift(&self.bitmaps, first, hits)
                    + self.hits.publish()
            },
        );
    }
}

impl SplitSets for Sifted<'_> {
    #[inline(always)]
    fn fill(&mut self, vectors: impl Vectors, ranks: &[u32], rest: usize, set: &mut [u64]) {
        if rest >= self.next_block {
            self.sift_next_block(vectors, ranks);
        }
        self.hits.read((rest - self.first_block) % BLOCK, set);
        self.ticks += self.loose.add(vectors, ranks, rest, set);
        if self.moves.forbids_halving(rest) {
            // The forbidden split may have given this 0. No colouring settles it, so a search will.
            set[0] &= !1;
        }
        self.rival_ticks += AllPairs::ticks_for(rest);
    }

    #[inline(always)]
    fn finds(&mut self, vectors: impl Vectors, rest: usize, value: usize) -> bool {
        let target = symbol(rest, value as u32);
        if self.colouring.settles(target) {
            return false;
        }
        let splits = self.moves.largest_small_part(rest);
        let found = self.search.find(vectors, rest, splits, value);
        let ticks = Search::ticks_for(found.unwrap_or(splits));
        self.ticks += ticks;
        if found.is_some() {
            self.sampler.missed(target, ticks);
        }
        found.is_some()
    }

    #[inline(always)]
    fn accept(&mut self, heap: usize, rank: u32) -> bool {
        self.search.record(heap, rank);
        if self.colouring.is_rare(symbol(heap, rank)) {
            self.loose.push(RareHeap { size: heap as u32, rank });
        }
        self.loose.count() <= self.loose_limit && !self.is_slower_than_all_pairs()
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }
}

/// The best colouring and its rare heaps, if trying all of them costs less per heap than what it
/// spares: a full search for each take, and the sampling of half of the values.
fn choose_colouring(run: &Run<'_>) -> (Colouring, Vec<RareHeap>) {
    let (colouring, rare_count) = Colouring::best(run);
    let width = run.width() as u64;
    let cost = rare_count as u64 * (width + 128).min(768) / 512;
    let searches = run.moves.leave_two.len() as u64 * Search::ticks_for(run.first_rest() / 2);
    if cost >= searches + 4 * width {
        return (Colouring::NONE, Vec::new());
    }
    // Knowing the count ends the walk early, since rare heaps tend to be small.
    (colouring, colouring.rare_heaps(run.ranks()).take(rare_count).collect())
}
