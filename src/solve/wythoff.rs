//! Wythoff's game. The lost pairs are (⌊kφ⌋, ⌊kφ⌋ + k) and their mirror images.
//!
//! In misère play (0, 1), (1, 0) and (2, 2) take the place of (0, 0), (1, 2) and (2, 1).

use super::Rank;
use crate::game::{Move, Position};
use crate::limits;

/// ⌊kφ⌋ in exact integers, where φ = (1 + √5) / 2.
fn golden_multiple(k: u64) -> u64 {
    let k = u128::from(k);
    ((k + (5 * k * k).isqrt()) / 2) as u64
}

/// The one second heap with which `heap` is lost.
pub fn partner(heap: u64, misere: bool) -> u64 {
    if misere && heap <= 2 {
        return [1, 0, 2][heap as usize];
    }
    let over_phi = golden_multiple(heap) - heap;
    if golden_multiple(over_phi + 1) == heap { heap + over_phi + 1 } else { over_phi }
}

/// There is one lost pair in each row, each column and each diagonal, so at most three moves win.
pub fn winning_moves(a: u64, b: u64, misere: bool) -> Vec<Move> {
    let smaller_on_diagonal = match a.abs_diff(b) {
        0 if misere => 2,
        1 if misere => 0,
        difference => golden_multiple(difference),
    };
    let from_both = a.min(b).saturating_sub(smaller_on_diagonal);
    [[partner(b, misere), b], [a, partner(a, misere)], [a - from_both, b - from_both]]
        .into_iter()
        .filter(|&[to_a, to_b]| to_a <= a && to_b <= b && (to_a, to_b) != (a, b))
        .map(|pair| Move { to: Position::of(&pair), ..Move::default() })
        .collect()
}

/// The ranks of small pairs. They have no known formula.
#[derive(Debug, Default)]
pub struct Ranks {
    side: usize,
    square: Vec<u16>,
}

impl Ranks {
    pub fn bytes(&self) -> usize {
        size_of_val(self.square.as_slice())
    }

    pub fn get(&mut self, a: u64, b: u64) -> Option<Rank> {
        if a.max(b) > limits::WYTHOFF_RANKS {
            return None;
        }
        if a.max(b) as usize >= self.side {
            self.fill((a.max(b) as usize + 1).next_power_of_two());
        }
        Some(Rank(self.square[a as usize * self.side + b as usize].into()))
    }

    /// Keeps the ranks met so far in each row, column and diagonal as a set of bits.
    fn fill(&mut self, side: usize) {
        let words = 3 * side / 64 + 1;
        let mut lines = vec![vec![0_u64; words]; 4 * side];
        self.side = side;
        self.square.clear();
        for a in 0..side {
            for b in 0..side {
                let through = [a, side + b, 3 * side + a - b];
                let met = |word: usize| through.iter().fold(0, |bits, &line| bits | lines[line][word]);
                let word = (0..words).take_while(|&word| met(word) == u64::MAX).count();
                let bit = met(word).trailing_ones() as usize;
                through.iter().for_each(|&line| lines[line][word] |= 1 << bit);
                self.square.push((64 * word + bit) as u16);
            }
        }
    }
}
