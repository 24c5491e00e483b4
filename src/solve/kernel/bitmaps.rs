//! Bitmaps of the heaps that have a frequent symbol, read at the shift of any anchor.
//!
//! A [`symbol`] includes the parity of the heap, so a bit stands for every second heap.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use tiny_sort::stable::sort_by_key;

use super::sparse::symbol;
use super::vectors::array_of;

/// The rests that are sifted together. It is also the least anchor: with a smaller one, the other
/// part could lie inside the block, where no rank is known yet.
pub const BLOCK: usize = 512;
/// Anchors stay below this, so that a [`Place`] fits 16 bits.
pub const MAX_REACH: usize = 1 << 17;
/// How many symbols get a bitmap at most.
const MAX_PARTNERS: usize = 512;
/// How many of the latest heaps say which symbols are frequent.
const SAMPLE: usize = 8192;

/// One bit for each odd rest of a block, or for each even one.
pub type Lanes = [u64; 4];

/// A symbol that has a bitmap.
#[derive(Clone, Copy)]
pub struct Partner {
    pub symbol: usize,
    /// About one heap in so many has the symbol.
    pub gap: usize,
    row: usize,
}

pub struct Bitmaps {
    /// The most frequent first.
    partners: Vec<Partner>,
    /// For each symbol, where its row starts in `bytes`. All others share a row that is never read.
    rows: Vec<usize>,
    bytes: Vec<u8>,
    /// The first heap of each row.
    origin: usize,
    /// The first heap that is not entered yet.
    end: usize,
}

impl Bitmaps {
    /// Bitmaps for the blocks of `rests`, which starts at an even number, with anchors below `reach`.
    pub fn new(ranks: &[u32], width: usize, rests: RangeInclusive<usize>, reach: usize) -> Self {
        let sample = SAMPLE.min(ranks.len() / 2);
        let mut counts = vec![0; 2 * width];
        for (heap, &rank) in ranks.iter().enumerate().skip(ranks.len() - sample) {
            counts[symbol(heap, rank)] += 1;
        }
        let mut symbols: Vec<usize> = (0..counts.len()).filter(|&s| counts[s] > 0).collect();
        sort_by_key(&mut symbols, |&symbol| Reverse(counts[symbol]));
        symbols.truncate(MAX_PARTNERS);

        let origin = rests.start() - reach;
        let row_bytes = (rests.end() - origin) / 16 + 2;
        let mut bitmaps = Self {
            partners: Vec::new(),
            rows: vec![0; counts.len()],
            bytes: vec![0; (symbols.len() + 1) * row_bytes],
            origin,
            end: origin,
        };
        for (index, symbol) in symbols.into_iter().enumerate() {
            let row = (index + 1) * row_bytes;
            bitmaps.rows[symbol] = row;
            bitmaps.partners.push(Partner { symbol, gap: sample / counts[symbol], row });
        }
        bitmaps
    }

    pub fn partners(&self) -> &[Partner] {
        &self.partners
    }

    /// Enters the heaps that are new in `ranks`.
    pub fn catch_up(&mut self, ranks: &[u32]) {
        // Sixteen heaps share a column of bytes. The last column is entered again when it is full.
        for column in ranks[self.end..].chunks(16) {
            let byte = (self.end - self.origin) / 16;
            let rows: [usize; 16] = array_of(|i| column.get(i).map_or(0, |&rank| self.rows[symbol(i, rank)]));
            for (i, row) in rows.into_iter().enumerate() {
                self.bytes[row + byte] |= 1 << (i / 2);
            }
            self.end += column.len() / 16 * 16;
        }
    }
}

/// Where an anchor reads a [`Window`].
#[derive(Clone, Copy)]
pub struct Place(u16);

/// What any [`Place`] can read, so that reading needs no bounds check.
const VIEW_BYTES: usize = (1 << 16) + size_of::<Lanes>();

#[repr(align(64))]
struct Copies([u8; VIEW_BYTES + MAX_REACH / 16]);

/// One partner's bitmap for the heaps before a block, copied at each shift from 0 to 8 bits.
///
/// With the copies, a shift by any anchor is a plain load from the fastest cache.
pub struct Window {
    copies: Box<Copies>,
    reach: usize,
    odd_partner: bool,
}

impl Window {
    /// A window for anchors from [`BLOCK`] to below `reach`, which is a multiple of it.
    pub fn new(reach: usize) -> Self {
        assert!(reach <= MAX_REACH && reach.is_multiple_of(BLOCK));
        Self { copies: Box::new(Copies([0; _])), reach, odd_partner: false }
    }

    /// What it costs to open a window.
    pub fn ticks(&self) -> u64 {
        20 + self.reach as u64 / 32
    }

    /// The place of one bit before the first that `anchor` reads; see [`Window::view`].
    pub fn place(&self, anchor: usize) -> Place {
        let bit = self.reach / 2 - anchor / 2 - 1;
        Place((bit % 8 * (self.reach / 16) + bit / 8) as u16)
    }

    /// Copies the bitmap of `partner` for the block that starts at the rest `first`.
    #[inline(always)]
    pub fn open(&mut self, bitmaps: &Bitmaps, partner: Partner, first: usize) {
        self.odd_partner = partner.symbol & 1 == 1;
        let length = self.reach / 16;
        let row = &bitmaps.bytes[partner.row + (first - self.reach - bitmaps.origin) / 16..];
        let (low, high) = (row[..length].as_chunks().0, row[1..=length].as_chunks().0);
        for shift in 0..=8 {
            let copy = self.copies.0[shift * length..][..length].as_chunks_mut().0;
            for (index, word) in copy.iter_mut().enumerate() {
                let (low, high) = (u64::from_le_bytes(low[index]), u64::from_le_bytes(high[index]));
                *word = (low >> shift | high << (8 - shift)).to_le_bytes();
            }
        }
    }

    /// The window as odd or even anchors see it. Two odd parts each lose a half in halving, so
    /// they read at their place. All others read a bit later, which is in the next copy.
    #[inline(always)]
    pub fn view(&self, anchor_parity: usize) -> View<'_> {
        let start = if anchor_parity == 1 && self.odd_partner { 0 } else { self.reach / 16 };
        View(self.copies.0[start..].first_chunk().expect("there is room for one more copy"))
    }
}

/// An open [`Window`], for anchors of one parity.
#[derive(Clone, Copy)]
pub struct View<'a>(&'a [u8; VIEW_BYTES]);

impl View<'_> {
    /// Adds to `lanes` the rests that split into one of the anchors and a heap of the partner.
    #[inline(always)]
    pub fn add<const N: usize>(self, anchors: &[Place; N], mut lanes: Lanes) -> Lanes {
        for &Place(place) in anchors {
            let words = self.0[usize::from(place)..][..size_of::<Lanes>()].as_chunks().0;
            lanes = array_of(|i| lanes[i] | u64::from_le_bytes(words[i]));
        }
        lanes
    }

    /// The same for many batches. Four separate sums keep each `|` from waiting for the one before.
    #[inline(always)]
    pub fn add_all(self, batches: &[[Place; 8]], lanes: Lanes) -> Lanes {
        let mut sums = [lanes; 4];
        for batch in batches {
            sums = array_of(|i| self.add(&[batch[2 * i], batch[2 * i + 1]], sums[i]));
        }
        array_of(|i| sums[0][i] | sums[1][i] | sums[2][i] | sums[3][i])
    }
}

/// Cuts `items` into batches of one size. Repeating an item to fill the last does no harm.
#[inline(always)]
pub fn batches<T: Copy, const N: usize>(items: &[T]) -> impl Iterator<Item = [T; N]> {
    items.chunks(N).map(|batch| array_of(|i| batch[i.min(batch.len() - 1)]))
}
