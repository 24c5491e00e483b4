//! What the bitmaps found for a block: collected by value, then read by rest.

use super::bitmaps::Lanes;
use super::vectors::array_of;

pub struct Hits {
    /// For each *target*, the symbol of a value and a rest's parity, the rests that reach it.
    by_target: Vec<Lanes>,
    /// A bit matrix for each word of a set and each parity.
    by_rest: Vec<[[Lanes; 64]; 2]>,
}

impl Hits {
    pub fn new(width: usize) -> Self {
        Self { by_target: vec![[0; 4]; 2 * width], by_rest: vec![[[[0; 4]; 64]; 2]; width / 64] }
    }

    pub fn by_target(&mut self) -> &mut [Lanes] {
        &mut self.by_target
    }

    /// Makes the collected hits readable, starts a new collection, and returns the ticks spent.
    #[inline(always)]
    pub fn publish(&mut self) -> u64 {
        let words = self.by_target.as_chunks::<128>().0;
        for (matrices, targets) in self.by_rest.iter_mut().zip(words) {
            for (parity, matrix) in matrices.iter_mut().enumerate() {
                for (bit, lanes) in matrix.iter_mut().enumerate() {
                    *lanes = targets[2 * bit + parity];
                }
                transpose(matrix);
            }
        }
        self.by_target.fill([0; 4]);
        16 * self.by_target.len() as u64
    }

    /// Overwrites `set` with what was found for the rest at `offset` in the block.
    #[inline(always)]
    pub fn read(&self, offset: usize, set: &mut [u64]) {
        let lane = offset / 2;
        for (index, word) in set.iter_mut().enumerate() {
            *word = self.by_rest[index][offset % 2][lane % 64][lane / 64];
        }
    }
}

/// Transposes four 64 × 64 bit matrices side by side, by swapping ever smaller squares.
#[inline(always)]
fn transpose(matrix: &mut [Lanes; 64]) {
    let mut mask = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << size;
        for group in matrix.chunks_exact_mut(2 * size) {
            let (upper, lower) = group.split_at_mut(size);
            for (index, upper) in upper.iter_mut().enumerate() {
                let lower = &mut lower[index];
                let swapped: Lanes = array_of(|i| ((upper[i] >> size) ^ lower[i]) & mask);
                *upper = array_of(|i| upper[i] ^ (swapped[i] << size));
                *lower = array_of(|i| lower[i] ^ swapped[i]);
            }
        }
    }
}
