//! The definition of a rank, with no shortcut: the reference for every faster method.

use super::Splitting;

/// The rank of the heap that follows those in `ranks`: the least rank that no move reaches.
pub fn next_rank(game: Splitting<'_>, ranks: &[u32]) -> u32 {
    let heap = ranks.len();
    let bound = ranks.iter().fold(0, |bits, rank| bits | rank) as usize + 1;
    let mut reached = vec![false; bound.next_power_of_two() + 1];
    match game {
        Splitting::Grundy => {
            for small in 1..heap.div_ceil(2) {
                reached[(ranks[small] ^ ranks[heap - small]) as usize] = true;
            }
        }
        Splitting::Octal(digits) => {
            for (take, &digit) in digits.iter().enumerate().take(heap + 1) {
                let rest = heap - take;
                if digit & 1 != 0 && rest == 0 {
                    reached[0] = true;
                }
                if digit & 2 != 0 && rest > 0 {
                    reached[ranks[rest] as usize] = true;
                }
                if digit & 4 != 0 {
                    for small in 1..=rest / 2 {
                        reached[(ranks[small] ^ ranks[rest - small]) as usize] = true;
                    }
                }
            }
        }
    }
    reached.iter().take_while(|&&hit| hit).count() as u32
}
