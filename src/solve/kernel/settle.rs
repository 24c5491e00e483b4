//! Tries the early rare heaps, every one, as anchors for a block.

use tiny_sort::stable::sort_by_key;

use super::bitmaps::{BLOCK, Bitmaps, Lanes, Partner, Place, Window, batches};
use super::sparse::{Colouring, RareHeap, symbol};
use super::vectors::array_of;

/// A window that is longer by this many heaps costs as much as one more loose heap.
const REACH_PER_ANCHOR: usize = 200;
/// A symbol that fewer than one heap in so many has does not pay for a window.
const MAX_GAP: usize = 1500;
const TICKS_PER_ROUND: u64 = 24;

/// Four anchors with one symbol.
#[derive(Clone, Copy)]
struct Batch {
    symbol: u32,
    places: [Place; 4],
}

/// Batches whose targets are loaded together, before anything is stored.
type Round = [Batch; 4];

pub struct Settler {
    window: Window,
    partners: Vec<Partner>,
    /// The even anchors and the odd ones.
    rounds: [Vec<Round>; 2],
    stragglers: Stragglers,
}

impl Settler {
    /// The best bound for the anchors, at most `limit`. Where rare heaps thin out, it is cheaper
    /// to leave them loose than to stretch the window.
    pub fn reach_for(rare: &[RareHeap], limit: usize) -> usize {
        let sizes = rare.iter().map(|heap| heap.size as usize);
        let usable = sizes.filter(|size| (BLOCK..limit).contains(size));
        let mut best_reach = BLOCK;
        let mut best_gain = 0;
        for (count, size) in (1..).zip(usable) {
            let reach = (size + 1).next_multiple_of(BLOCK);
            let gain = (count * REACH_PER_ANCHOR).saturating_sub(reach);
            if gain > best_gain {
                (best_reach, best_gain) = (reach, gain);
            }
        }
        best_reach
    }

    /// `anchors` are the rare heaps from [`BLOCK`] to below `reach`, in rising order.
    pub fn new(bitmaps: &Bitmaps, width: usize, colouring: Colouring, anchors: Vec<RareHeap>, reach: usize) -> Self {
        let window = Window::new(reach);
        let mut partners = bitmaps.partners().to_vec();
        partners.retain(|partner| partner.gap < MAX_GAP && !colouring.is_rare(partner.symbol));
        let mut is_straggler: Vec<_> = (0..2 * width).map(|s| !colouring.is_rare(s)).collect();
        for partner in &partners {
            is_straggler[partner.symbol] = false;
        }
        Self {
            rounds: [0, 1].map(|parity| rounds(&window, &anchors, parity)),
            window,
            partners,
            stragglers: Stragglers::new(anchors, is_straggler, reach),
        }
    }

    /// Adds every split of the block from the rest `first` into an anchor and a common heap.
    /// Returns the ticks spent.
    #[inline(always)]
    pub fn sift(&mut self, bitmaps: &Bitmaps, ranks: &[u32], first: usize, hits: &mut [Lanes]) -> u64 {
        let round_count = (self.rounds[0].len() + self.rounds[1].len()) as u64;
        if round_count == 0 {
            return 0;
        }
        for &partner in &self.partners {
            self.window.open(bitmaps, partner, first);
            for (parity, rounds) in self.rounds.iter().enumerate() {
                let view = self.window.view(parity);
                for round in rounds {
                    let targets: [usize; 4] = array_of(|i| round[i].symbol as usize ^ partner.symbol);
                    for (index, &target) in targets.iter().enumerate() {
                        hits[target] = view.add(&round[index].places, hits[target]);
                    }
                }
            }
        }
        let ticks_per_partner = self.window.ticks() + round_count * TICKS_PER_ROUND;
        self.partners.len() as u64 * ticks_per_partner + self.stragglers.mark(ranks, first, hits)
    }
}

/// Arranges the even or the odd anchors. The symbols take turns, so that a batch seldom has to
/// wait for the one before it to store the same target.
fn rounds(window: &Window, anchors: &[RareHeap], parity: u32) -> Vec<Round> {
    let mut anchors: Vec<_> = anchors.iter().filter(|heap| heap.size % 2 == parity).collect();
    sort_by_key(&mut anchors, |heap| heap.rank);
    let mut by_turn = Vec::new();
    for alike in anchors.chunk_by(|a, b| a.rank == b.rank) {
        let symbol = alike[0].symbol() as u32;
        let places: Vec<_> = alike.iter().map(|heap| window.place(heap.size as usize)).collect();
        by_turn.extend(batches(&places).map(|places| Batch { symbol, places }).enumerate());
    }
    sort_by_key(&mut by_turn, |&(turn, _)| turn);
    batches(&by_turn).map(|round| round.map(|(_, batch)| batch)).collect()
}

/// The common heaps whose symbol has no window. Each is paired with the anchors one by one.
struct Stragglers {
    is_straggler: Vec<bool>,
    /// Those within reach of the block, each with its symbol.
    heaps: Vec<(usize, usize)>,
    /// The first heap that has not been looked at.
    next_heap: usize,
    anchors: Vec<RareHeap>,
    /// For each size up to the reach, how many anchors are smaller.
    anchors_below: Vec<u32>,
}

impl Stragglers {
    fn new(anchors: Vec<RareHeap>, is_straggler: Vec<bool>, reach: usize) -> Self {
        let mut anchors_below = Vec::with_capacity(reach + 1);
        for (count, anchor) in (0..).zip(&anchors) {
            anchors_below.resize(anchor.size as usize + 1, count);
        }
        anchors_below.resize(reach + 1, anchors.len() as u32);
        Self { is_straggler, heaps: Vec::new(), next_heap: 0, anchors, anchors_below }
    }

    #[inline(always)]
    fn mark(&mut self, ranks: &[u32], first: usize, hits: &mut [Lanes]) -> u64 {
        let reach = self.anchors_below.len() - 1;
        self.heaps.retain(|&(heap, _)| heap + reach > first);
        let new = (self.next_heap.max(first - reach)..first).map(|heap| (heap, symbol(heap, ranks[heap])));
        self.heaps.extend(new.filter(|&(_, symbol)| self.is_straggler[symbol]));
        self.next_heap = first;

        let mut ticks = 0;
        for &(heap, symbol) in &self.heaps {
            let below = |rest: usize| self.anchors_below[(rest - heap).min(reach)] as usize;
            let anchors = &self.anchors[below(first)..below(first + BLOCK)];
            for some in anchors.chunks(4) {
                let batch: [RareHeap; 4] = array_of(|i| some[i.min(some.len() - 1)]);
                for anchor in &batch {
                    let lane = (heap + anchor.size as usize - first) % BLOCK / 2;
                    hits[anchor.symbol() ^ symbol][lane / 64] |= 1 << (lane % 64);
                }
            }
            ticks += 20 + 4 * anchors.len() as u64;
        }
        ticks
    }
}
