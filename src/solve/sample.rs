//! Positions for exercises. Every seed gives another set of the same difficulty.

use num_integer::Integer;
use sha2::{Digest, Sha256};

use super::{Outcome, Solver};
use crate::error::{Error, Result};
use crate::game::{Game, Heaps, Position, Rules, Shape};

/// The sizes and the number of heaps that a pupil can handle on paper.
fn exercise_range(game: &Game) -> (Heaps, usize) {
    let (first, last, count) = match game.shape() {
        Shape::Parity => (9, 39, 1),
        Shape::Strip => (0, 9, 3),
        Shape::Tuple(length @ 3..) => (0, if length > 5 { 1 } else { 4 }, length),
        Shape::Tuple(2) => (1, 10, 2),
        Shape::Heaps if game.rules == Rules::Nim => (1, 7, 3),
        Shape::Heaps if game.splits() => (1, if game.misere { 7 } else { 10 }, 2),
        Shape::Heaps | Shape::Memory | Shape::Tuple(_) => (7, 30, 1),
    };
    (Heaps { first, last }, count)
}

impl Solver {
    /// `count` start positions, half of them lost if the game has that many, from small to large alike.
    ///
    /// The candidates are cut into bands by size, and the seed picks one from each band. Different
    /// seeds pick different sets until all combinations are used.
    pub fn exercises(&mut self, seed: u64, count: usize) -> Result<Vec<Position>> {
        let game = self.game.clone();
        let (heaps, size) = exercise_range(&game);
        let is_ordered = matches!(game.shape(), Shape::Tuple(_));
        let (mut won, mut lost) = (Vec::new(), Vec::new());
        for position in game.starts(heaps, size).filter(|start| is_ordered || start.heaps.is_sorted_by(|a, b| a >= b)) {
            if !self.is_over(&position)? {
                if self.outcome(&position)? == Outcome::Win { &mut won } else { &mut lost }.push(position);
            }
        }
        if won.len() + lost.len() < count {
            return Err(Error::new(format!(
                "the game has fewer than {count} small positions in which a move is possible"
            ))
            .hint("choose the positions yourself"));
        }
        let lost_count = (count / 2).min(lost.len()).max(count.saturating_sub(won.len()));
        let mut bands: Vec<&[Position]> = Vec::new();
        for (candidates, wanted) in [(&mut won, count - lost_count), (&mut lost, lost_count)] {
            candidates.sort_by_key(|position| position.heaps.iter().sum::<u64>());
            let bound = |band: usize| band * candidates.len() / wanted;
            bands.extend((0..wanted).map(|band| &candidates[bound(band)..bound(band + 1)]));
        }
        let combinations = bands.iter().fold(1_u64, |product, band| product.saturating_mul(band.len() as u64));
        // A stride near the golden section visits every combination, and keeps neighbours unlike.
        let stride = (combinations / 1000 * 618 + combinations % 1000 * 618 / 1000..)
            .find(|stride| stride.gcd(&combinations) == 1);
        let mut choice = u128::from(seed) * u128::from(stride.unwrap_or(1)) % u128::from(combinations);
        let mut picked = Vec::new();
        for band in bands {
            picked.push(band[(choice % band.len() as u128) as usize].clone());
            choice /= band.len() as u128;
        }
        picked.sort_by_cached_key(|position| Sha256::digest(format!("{seed} {:?}", position.heaps)).to_vec());
        Ok(picked)
    }
}
