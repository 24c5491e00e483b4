//! Lasker's Nim: a heap's rank is its size, except that 4k + 3 and 4k + 4 swap.

/// The rank of a heap. The swap is its own inverse, so this is also the heap of a rank.
pub fn rank(heap: u64) -> u64 {
    match heap % 4 {
        3 => heap + 1,
        0 => heap.saturating_sub(1),
        _ => heap,
    }
}

/// The smaller parts of the first `most` splits of `heap` whose ranks have the nim-sum `target`.
///
/// Given a part's residue modulo 4, the ranks x and y have a known sum. Since
/// x + y = (x xor y) + 2 (x and y), their common bits are known, and each bit of `target` goes
/// to one of them. So only the subsets of `target` need trying, however large the heap.
pub fn splits(heap: u64, target: u64, most: usize) -> Vec<u64> {
    let mut smaller_parts = Vec::new();
    for sample in (1..=4).filter(|&sample| sample < heap) {
        let sum = rank(sample) + rank(heap - sample);
        let Some(twice_common) = sum.checked_sub(target) else { continue };
        let common = twice_common / 2;
        let low_bits = rank(sample) & 3;
        let free = target & !3;
        if twice_common % 2 == 1 || common & target != 0 || low_bits & !target != common & 3 {
            continue;
        }
        let subsets =
            std::iter::successors(Some(0), |&subset: &u64| (subset != free).then(|| subset.wrapping_sub(free) & free));
        let parts = subsets.map(|subset| rank(common | subset | low_bits)).take_while(|&part| part <= heap / 2);
        smaller_parts.extend(parts.filter(|&part| part > 0).take(most));
    }
    smaller_parts.sort_unstable();
    smaller_parts.truncate(most);
    smaller_parts
}

#[cfg(test)]
mod tests {
    use super::{rank, splits};

    #[test]
    fn splits_are_those_that_trying_each_one_finds() {
        for heap in 0..150 {
            for target in 0..260 {
                let tried: Vec<u64> = (1..=heap / 2).filter(|&part| rank(part) ^ rank(heap - part) == target).collect();
                assert_eq!(splits(heap, target, usize::MAX), tried, "heap {heap}, target {target}");
            }
        }
    }
}
