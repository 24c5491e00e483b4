//! Tries promising anchors on the targets that the colouring does not settle, to spare searches.
//!
//! An anchor hits as often as its partner occurs, so the frequent partners go first. How long a
//! target is worth trying depends on the game in ways that are hard to foresee. So each has an
//! *effort*, which shrinks with every block and grows when a search finds what was missed here.

use super::bitmaps::{BLOCK, Bitmaps, Lanes, Place, Window, batches};
use super::sparse::{Colouring, symbol};

/// Each block takes this fraction off an effort.
const DECAY: u64 = 8;
/// A miss adds this fraction of what the search cost. Together with the decay, searches come to
/// rest at about half of the cost of sampling.
const GAIN: u64 = 4;
/// How many batches are tried between two looks at whether a target is done.
const BATCHES_PER_LOOK: usize = 8;
const TICKS_PER_BATCH: u64 = 10;
const TICKS_PER_VISIT: u64 = 25;
const ALL_LANES: Lanes = [u64::MAX; 4];

pub struct Sampler {
    window: Window,
    /// For each symbol, the heaps within reach that have it.
    anchors: Vec<Vec<[Place; 8]>>,
    /// For each target, the ticks that it may spend on a block.
    efforts: Vec<u64>,
}

impl Sampler {
    /// The bound for the anchors, at most `limit`: enough for some dozens of each symbol.
    pub fn reach_for(width: usize, colouring: Colouring, limit: usize) -> usize {
        let values_in_use = if colouring == Colouring::NONE { width } else { width / 2 };
        limit.min(128 * values_in_use)
    }

    pub fn new(bitmaps: &Bitmaps, ranks: &[u32], width: usize, colouring: Colouring, reach: usize) -> Self {
        let window = Window::new(reach);
        let mut places = vec![Vec::new(); 2 * width];
        for heap in BLOCK..reach {
            places[symbol(heap, ranks[heap])].push(window.place(heap));
        }
        let anchors = places.iter().map(|places| batches(places).collect()).collect();

        // Values above the recent ranks are hardly ever asked for.
        let recent = ranks.iter().rev().take(BLOCK).max().map_or(0, |&rank| rank as usize);
        let is_wanted = |target: usize| target / 2 < recent && !colouring.settles(target);
        let first_effort = 8 * bitmaps.partners()[0].gap as u64 + 2 * window.ticks();
        let efforts = (0..2 * width).map(|t| if is_wanted(t) { first_effort } else { 0 }).collect();
        Self { window, anchors, efforts }
    }

    /// Hears that a search spent `ticks` to find `target`.
    #[inline(always)]
    pub fn missed(&mut self, target: usize, ticks: u64) {
        let effort = &mut self.efforts[target];
        // One long search says little about the next, so it counts only so much.
        *effort += (ticks / GAIN).min(*effort / 4 + 32);
    }

    /// Tries each target until all rests of the block from `first` reach it or its effort is
    /// spent. Returns the ticks spent.
    #[inline(always)]
    pub fn sift(&mut self, bitmaps: &Bitmaps, first: usize, hits: &mut [Lanes]) -> u64 {
        let mut open = Vec::new();
        for (target, effort) in self.efforts.iter_mut().enumerate() {
            if *effort > 0 {
                open.push((target, *effort));
                *effort -= effort.div_ceil(DECAY);
            }
        }
        let mut ticks = 0;
        for &partner in bitmaps.partners() {
            if open.is_empty() {
                break;
            }
            self.window.open(bitmaps, partner, first);
            let views = [self.window.view(0), self.window.view(1)];
            let overhead = TICKS_PER_VISIT + self.window.ticks() / open.len() as u64;
            for (target, effort) in &mut open {
                let symbol = *target ^ partner.symbol;
                let mut lanes = hits[*target];
                let mut spent = overhead;
                for batches in self.anchors[symbol].chunks(BATCHES_PER_LOOK) {
                    lanes = views[symbol % 2].add_all(batches, lanes);
                    spent += TICKS_PER_BATCH * batches.len() as u64;
                    // The first test spares the last chunk two that are hard to predict.
                    if batches.len() < BATCHES_PER_LOOK || spent >= *effort || lanes == ALL_LANES {
                        break;
                    }
                }
                hits[*target] = lanes;
                *effort = effort.saturating_sub(spent);
                ticks += spent;
            }
            open.retain(|&(target, effort)| effort > 0 && hits[target] != ALL_LANES);
        }
        ticks
    }
}
