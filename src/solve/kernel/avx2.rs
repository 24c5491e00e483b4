//! The innermost loops with AVX2. This is the only file with `unsafe` code.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::sparse::RareHeap;
use super::vectors::{GROUP, Vectors, mark_group};

/// Proof that this processor has the instructions: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Vectors for Avx2 {
    #[inline(always)]
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves that the processor has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn split_group(self, heaps: &[RareHeap], ranks: &[u32], marks: &mut [u8], sets: &mut [u64]) {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { split_group(heaps, ranks, marks, sets) }
    }

    #[inline(always)]
    fn find_xor(self, left: &[u16], right: &[u16], value: u16) -> Option<usize> {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { find_xor(left, right, value) }
    }

    #[inline(always)]
    fn drain_marks(self, marks: &mut [u8], set: &mut [u64]) {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { drain_marks(marks, set) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn enabled<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline]
#[target_feature(enable = "avx2")]
fn split_group(heaps: &[RareHeap], ranks: &[u32], marks: &mut [u8], sets: &mut [u64]) {
    match sets.len() / GROUP {
        1 => split_group_in_registers::<2>(heaps, ranks, sets),
        2 => split_group_in_registers::<4>(heaps, ranks, sets),
        _ => {
            mark_group(heaps, ranks, marks);
            drain_marks(marks, sets);
        }
    }
}

/// For sets of a few half-words: a register holds one half-word of each rest's set.
#[inline]
#[target_feature(enable = "avx2")]
fn split_group_in_registers<const HALVES: usize>(heaps: &[RareHeap], ranks: &[u32], sets: &mut [u64]) {
    let splat = |number: u32| _mm256_set1_epi32(number as i32);
    let mut halves = [splat(0); HALVES];
    for heap in heaps {
        let others = load(&ranks[ranks.len() - heap.size as usize..]);
        let values = _mm256_xor_si256(others, splat(heap.rank));
        for (index, half) in (0..).zip(&mut halves) {
            // A value that belongs to another half-word shifts the bit out.
            let shifts = _mm256_sub_epi32(values, splat(32 * index));
            *half = _mm256_or_si256(*half, _mm256_sllv_epi32(splat(1), shifts));
        }
    }
    // SAFETY: both types are 32 bytes, and any bits are a valid value of either.
    let numbers = |half: usize| unsafe { std::mem::transmute::<__m256i, [u32; GROUP]>(halves[half]) };
    let sets = &mut sets[..GROUP * HALVES / 2];
    for word in 0..HALVES / 2 {
        let (low, high) = (numbers(2 * word), numbers(2 * word + 1));
        for lane in 0..GROUP {
            sets[lane * HALVES / 2 + word] = u64::from(low[lane]) | u64::from(high[lane]) << 32;
        }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn find_xor(left: &[u16], right: &[u16], value: u16) -> Option<usize> {
    const BATCH: usize = 64;
    let wanted = _mm256_set1_epi16(value as i16);
    let others = right.as_chunks::<BATCH>().0;
    for (batch, left) in left.as_chunks::<BATCH>().0.iter().enumerate() {
        let right = &others[batch];
        let equal = |i| _mm256_cmpeq_epi16(_mm256_xor_si256(load(&left[i..]), load(&right[i..])), wanted);
        let (a, b, c, d) = (equal(0), equal(16), equal(32), equal(48));
        if _mm256_movemask_epi8(_mm256_or_si256(_mm256_or_si256(a, b), _mm256_or_si256(c, d))) != 0 {
            let two_bits_each = u128::from(top_bits(a, b)) | u128::from(top_bits(c, d)) << 64;
            return Some(batch * BATCH + two_bits_each.trailing_zeros() as usize / 2);
        }
    }
    (left.len() / BATCH * BATCH..left.len()).find(|&i| left[i] ^ right[i] == value)
}

#[inline]
#[target_feature(enable = "avx2")]
fn drain_marks(marks: &mut [u8], set: &mut [u64]) {
    let chunks = marks.as_chunks_mut::<64>().0;
    for (index, word) in set.iter_mut().enumerate().take(chunks.len()) {
        let marks = &mut chunks[index];
        *word = top_bits(load(marks), load(&marks[32..]));
        *marks = [0; 64];
    }
}

/// The top bit of each of 64 bytes.
#[inline]
#[target_feature(enable = "avx2")]
fn top_bits(low: __m256i, high: __m256i) -> u64 {
    u64::from(_mm256_movemask_epi8(low) as u32) | u64::from(_mm256_movemask_epi8(high) as u32) << 32
}

/// The first 32 bytes of `numbers`.
#[inline]
#[target_feature(enable = "avx2")]
fn load<T: Into<u64>>(numbers: &[T]) -> __m256i {
    assert!(size_of_val(numbers) >= 32);
    // SAFETY: the slice has 32 bytes, integers have no padding, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(numbers.as_ptr().cast()) }
}
