//! Stones on a strip, in normal play: `slide` by its gaps, `welter` by Welter's function.

use super::Rank;
use crate::game::{Game, Move, Position, Theory};

/// The empty fields within each pair of stones, pairing from the left. A last single stone
/// pairs with the end of the strip.
pub fn gaps(stones: &[u64]) -> Vec<u64> {
    let mut from_left = stones.to_vec();
    from_left.sort_unstable_by(|a, b| b.cmp(a));
    from_left.chunks(2).map(|pair| pair[0] - pair.get(1).map_or(0, |right| right + 1)).collect()
}

/// All ones up to the lowest bit in which two fields differ.
fn mating(a: u64, b: u64) -> u64 {
    (a ^ b) ^ (a ^ b).wrapping_sub(1)
}

/// What a stone on `field` adds to Welter's function of the `others`.
fn contribution<'a>(field: u64, others: impl Iterator<Item = &'a u64>) -> u64 {
    others.fold(field, |sum, &other| sum ^ mating(field, other))
}

pub fn rank(game: &Game, stones: &[u64]) -> Rank {
    if game.theory() == Some(Theory::Slide) {
        return gaps(stones).into_iter().map(Rank).sum();
    }
    (0..stones.len()).map(|index| Rank(contribution(stones[index], stones[..index].iter()))).sum()
}

/// Each stone has one field that makes the rank 0. The move wins if the stone may go there.
pub fn winning_moves(game: &Game, from: &Position) -> Vec<Move> {
    let stones = &from.heaps;
    let total = rank(game, stones).0;
    let field_for = if game.theory() == Some(Theory::Slide) { slide_field } else { welter_field };
    (0..stones.len())
        .filter_map(|index| {
            let field = field_for(stones, index, total).filter(|&field| field < stones[index])?;
            Some(Move::replacing(game, from, index, &[field]))
        })
        .collect()
}

fn slide_field(stones: &[u64], index: usize, total: u64) -> Option<u64> {
    let stone = stones[index];
    let last_free = stones.iter().filter(|&&other| other < stone).max().map_or(0, |right| right + 1);
    let to_the_left = || stones.iter().filter(|&&other| other > stone);
    if to_the_left().count() % 2 == 0 {
        return Some(last_free + ((stone - last_free) ^ total));
    }
    // The right stone of a pair widens its gap.
    let partner = to_the_left().min()?;
    (partner - 1).checked_sub((partner - 1 - stone) ^ total).filter(|&field| field >= last_free)
}

fn welter_field(stones: &[u64], index: usize, total: u64) -> Option<u64> {
    let others = || stones[..index].iter().chain(&stones[index + 1..]);
    let wanted = total ^ contribution(stones[index], others());
    // A bit of the contribution flips with that bit of the field, and ignores the higher ones.
    Some((0..64).fold(0, |field, bit| field ^ ((contribution(field, others()) ^ wanted) & 1 << bit)))
}
