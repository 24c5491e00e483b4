//! A row of bits.

use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(length: usize) -> Self {
        Self(vec![0; length / 64 + 1])
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub fn fill(&mut self, range: RangeInclusive<usize>) {
        let (first, last) = (range.start() / 64, range.end() / 64);
        let (head, tail) = (u64::MAX << (range.start() % 64), u64::MAX >> (63 - range.end() % 64));
        if first == last {
            self.0[first] |= head & tail;
        } else {
            self.0[first] |= head;
            self.0[first + 1..last].fill(u64::MAX);
            self.0[last] |= tail;
        }
    }

    /// The first bit from `from` to `to` that is not set.
    #[inline]
    pub fn first_clear(&self, mut from: usize, to: usize) -> Option<usize> {
        while from <= to {
            let clear = !self.0[from / 64] >> (from % 64);
            if clear != 0 {
                return Some(from + clear.trailing_zeros() as usize).filter(|&index| index <= to);
            }
            from = (from | 63) + 1;
        }
        None
    }
}
