//! Fibonacci Nim (Whinihan, 1963). Write the heap as a sum of non-adjacent Fibonacci numbers:
//! the mover wins exactly when the smallest of them may be taken.

/// The terms of that sum, smallest first.
pub fn zeckendorf(mut number: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1, 2)), |&(a, b): &(u64, u64)| Some((b, a + b)));
    let mut terms: Vec<u64> = pairs.map(|(a, _)| a).take_while(|&term| term <= number).collect();
    terms.reverse();
    terms.retain(|&term| {
        let fits = term <= number;
        number -= if fits { term } else { 0 };
        fits
    });
    terms.reverse();
    terms
}

/// A take wins if it removes the smallest terms and the opponent cannot take the next.
pub fn winning_takes(heap: u64, last: u64) -> Vec<u64> {
    let allowed = if last == 0 { heap.saturating_sub(1) } else { 2 * last };
    let terms = zeckendorf(heap);
    let mut take = 0;
    (0..terms.len())
        .filter_map(|index| {
            take += terms[index];
            (take <= allowed && terms.get(index + 1).is_none_or(|&next| next > 2 * take)).then_some(take)
        })
        .collect()
}
