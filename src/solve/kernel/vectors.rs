//! The innermost loops, and their form for any processor.
//!
//! Many loops in the kernel load a batch before they store any of it. Where a store's address
//! depends on the data, a processor may hold up every later load until it knows that address.

use super::sparse::RareHeap;

/// How many rests [`Vectors::split_group`] takes at once.
pub const GROUP: usize = 8;

/// What a byte of marks holds once its value is reached.
pub const MARKED: u8 = 0x80;

/// As `array::from_fn`. Without link-time optimisation, that and `zip` are not always inlined, so the innermost loops
/// of the kernel do without both.
#[inline(always)]
pub fn array_of<T: Copy, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut array = [value(0); N];
    let mut index = 1;
    while index < N {
        array[index] = value(index);
        index += 1;
    }
    array
}

/// Loops that a processor may have faster instructions for. All forms give the same results.
pub trait Vectors: Copy {
    /// Runs `work`. Whatever is inlined into it may be compiled to this processor's instructions.
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T;

    /// Splits each of `heaps` off each of the [`GROUP`] rests from `ranks.len()` on, and overwrites
    /// `sets` with the values reached, one set after the other. No heap may be smaller than the
    /// group. `marks` is scratch space, a cleared byte for each bit of `sets`.
    fn split_group(self, heaps: &[RareHeap], ranks: &[u32], marks: &mut [u8], sets: &mut [u64]);

    /// The first index at which the two slices xor to `value`.
    fn find_xor(self, left: &[u16], right: &[u16], value: u16) -> Option<usize>;

    /// Overwrites `set` with a bit for each byte of `marks`, and clears `marks`.
    fn drain_marks(self, marks: &mut [u8], set: &mut [u64]);
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn split_group(self, heaps: &[RareHeap], ranks: &[u32], marks: &mut [u8], sets: &mut [u64]) {
        mark_group(heaps, ranks, marks);
        self.drain_marks(marks, sets);
    }

    #[inline(always)]
    fn find_xor(self, left: &[u16], right: &[u16], value: u16) -> Option<usize> {
        const BATCH: usize = 64;
        // A batch has no early exit, so that the compiler can use what vectors there are.
        let misses = |(left, right): &(&[u16; BATCH], &[u16; BATCH])| {
            (0..BATCH).fold(0, |any, i| any | u16::from(left[i] ^ right[i] == value)) == 0
        };
        let batches = left.as_chunks().0.iter().zip(right.as_chunks().0);
        let skipped = batches.take_while(misses).count() * BATCH;
        (skipped..left.len()).find(|&i| left[i] ^ right[i] == value)
    }

    #[inline(always)]
    fn drain_marks(self, marks: &mut [u8], set: &mut [u64]) {
        // Multiplying by this carries the top bits of eight bytes into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        for (marks, word) in marks.as_chunks_mut::<64>().0.iter_mut().zip(set) {
            let eights = marks.as_chunks().0;
            *word = u64::from_le_bytes(array_of(|i| (u64::from_le_bytes(eights[i]).wrapping_mul(GATHER) >> 56) as u8));
            *marks = [0; 64];
        }
    }
}

/// Marks what [`Vectors::split_group`] finds.
#[inline(always)]
pub fn mark_group(heaps: &[RareHeap], ranks: &[u32], marks: &mut [u8]) {
    let width = (marks.len() / GROUP) as u32;
    // The mask changes no place. It lets the compiler drop the bounds checks.
    let mask = marks.len() - 1;
    let marks = &mut marks[..=mask];

    let (batches, tail) = heaps.as_chunks::<4>();
    for batch in batches {
        let places = [
            places(batch[0], ranks, width),
            places(batch[1], ranks, width),
            places(batch[2], ranks, width),
            places(batch[3], ranks, width),
        ];
        for &place in places.as_flattened() {
            marks[place as usize & mask] = MARKED;
        }
    }
    for &heap in tail {
        for &place in &places(heap, ranks, width) {
            marks[place as usize & mask] = MARKED;
        }
    }
}

/// For each rest of a group, the place of the mark for splitting `heap` off it.
#[inline(always)]
fn places(heap: RareHeap, ranks: &[u32], width: u32) -> [u32; GROUP] {
    let others = &ranks[ranks.len() - heap.size as usize..][..GROUP];
    array_of(|lane| heap.rank ^ others[lane] ^ (lane as u32 * width))
}
