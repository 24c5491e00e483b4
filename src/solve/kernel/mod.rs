//! The ranks of games in which a move may split a heap.

mod plain;

/// A game that the kernel solves.
#[derive(Clone, Copy, Debug)]
pub enum Splitting<'a> {
    /// An octal code. `digits[t]` rules the take `t`; `digits[0]` is 0 or 4.
    Octal(&'a [u8]),
    /// Split a heap into two unequal heaps.
    Grundy,
}

/// Appends to `ranks`, which holds the ranks of the first heaps, until it includes `last_heap`.
///
/// `progress` hears the number of heaps done every few milliseconds. The result counts the work
/// in steps of about a nanosecond, and is the same on every processor.
pub fn extend(game: Splitting<'_>, ranks: &mut Vec<u32>, last_heap: usize, progress: &dyn Fn(usize)) -> u64 {
    let mut work = 0;
    while ranks.len() <= last_heap {
        work += ranks.len() as u64;
        ranks.push(plain::next_rank(game, ranks));
        if ranks.len().is_multiple_of(1024) {
            progress(ranks.len());
        }
    }
    work
}
