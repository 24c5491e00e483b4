//! Chooses the colouring that leaves the fewest heaps rare.

use super::mex::Run;

/// A rank together with the parity of its heap, as the lowest bit.
///
/// Some games are sparse only if odd and even heaps are coloured in opposite ways. Symbols xor
/// just as ranks do: those of the two parts give the value reached and the parity of the rest.
#[inline(always)]
pub fn symbol(heap: usize, rank: u32) -> usize {
    2 * rank as usize + heap % 2
}

/// A heap of the rare colour.
#[derive(Clone, Copy)]
pub struct RareHeap {
    pub size: u32,
    pub rank: u32,
}

impl RareHeap {
    #[inline(always)]
    pub fn symbol(self) -> usize {
        symbol(self.size as usize, self.rank)
    }
}

/// Colours a symbol by the parity of its bits under a mask.
#[derive(Clone, Copy, PartialEq)]
pub struct Colouring {
    mask: usize,
    rare_colour: bool,
}

impl Colouring {
    /// Calls no heap rare, and settles nothing.
    pub const NONE: Self = Self { mask: 0, rare_colour: true };

    /// The best colouring for the heaps so far, with how many are rare.
    pub fn best(run: &Run<'_>) -> (Self, usize) {
        let mut balance = count_symbols(run);
        walsh_hadamard(&mut balance);

        // A rank is cheap to confirm if it is settled for every rest of its heap. So the common
        // heaps should have the odd colour, after the take has changed their parity or not. If
        // some takes change it and some do not, the parity cannot be part of the mask.
        let takes = &run.moves.leave_two;
        let odd_take = takes[0] % 2 == 1;
        let takes_agree = takes.iter().all(|take| take % 2 == takes[0] % 2);
        (1..balance.len())
            .filter(|mask| takes_agree || mask & 1 == 0)
            .map(|mask| {
                let rare_colour = odd_take && mask & 1 == 1;
                let rare_lead = if rare_colour { -balance[mask] } else { balance[mask] };
                (Self { mask, rare_colour }, (balance[0] + rare_lead) as usize / 2)
            })
            .min_by_key(|&(_, rare)| rare)
            .expect("there are at least 128 symbols")
    }

    /// Whether every split that gives the symbol `target` has a rare part.
    #[inline(always)]
    pub fn settles(self, target: usize) -> bool {
        (target & self.mask).count_ones() % 2 == 1
    }

    #[inline(always)]
    pub fn is_rare(self, symbol: usize) -> bool {
        self.settles(symbol) == self.rare_colour
    }

    /// All rare heaps, in rising order. The empty heap is never a part, so it is left out.
    pub fn rare_heaps(self, ranks: &[u32]) -> impl Iterator<Item = RareHeap> {
        let heaps = (0..).zip(ranks).map(|(size, &rank)| RareHeap { size, rank });
        heaps.skip(1).filter(move |heap| self.is_rare(heap.symbol()))
    }
}

/// How many heaps have each symbol, the empty heap aside.
fn count_symbols(run: &Run<'_>) -> Vec<i64> {
    let mut counts = vec![0; 2 * run.width()];
    // A batch is loaded before anything is stored. Its length is even, so parities carry over.
    let (batches, tail) = run.ranks()[1..].as_chunks::<8>();
    for &batch in batches {
        for (heap, rank) in (1..).zip(batch) {
            counts[symbol(heap, rank)] += 1;
        }
    }
    for (heap, &rank) in (1..).zip(tail) {
        counts[symbol(heap, rank)] += 1;
    }
    counts
}

/// Turns a count for each symbol into, for each mask, the even symbols' lead over the odd ones.
fn walsh_hadamard(counts: &mut [i64]) {
    for bit in 0..counts.len().ilog2() {
        for group in counts.chunks_exact_mut(2 << bit) {
            let (clear, set) = group.split_at_mut(1 << bit);
            for (a, b) in clear.iter_mut().zip(set) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
}
