//! The ranks of games in which a move may split a heap.
//!
//! The rank of a heap is the least value that no move reaches. Splitting a *rest* of `m` into
//! parts `a` and `m - a` reaches `rank(a) ^ rank(m - a)`, and all such values are the *split set*
//! of `m`. It does not depend on the take that left the rest, so all takes share it. Finding it
//! pair by pair costs `m / 2` steps. Three facts make it cheaper:
//!
//! 1. **A value is present as soon as one pair gives it.** Keep a bitmap of the heaps of each
//!    rank. Fix one part, the *anchor* `a`. The bitmap of its *partner* rank `v ^ rank(a)`, shifted
//!    by `a`, shows for hundreds of rests at once which of them reach `v` with that anchor.
//! 2. **Only one value per heap has to be shown absent:** its rank. The few values below it that
//!    the bitmaps missed are searched for one by one, and the search that fails gives the rank.
//! 3. **Many games have a sparse space.** Colour each heap by the parity of some bits of its rank.
//!    A value of odd parity can only come from parts of different colours. If one colour is
//!    *rare*, the rare heaps as anchors settle every such value, absent or present, with no search.
//!
//! The data decides only how fast this is. Any colouring and any choice of anchors give the same
//! ranks, because a value counts as present only when a pair gives it, and as absent only when
//! every pair that could give it has been tried.
//!
//! | File | Job |
//! | --- | --- |
//! | `plain` | The definition: the reference for the tests |
//! | `mex` | From split sets to ranks |
//! | `pairs` | Split sets pair by pair, for small heaps and where nothing else pays |
//! | `sifted` | Split sets by the three facts; it puts the files below together |
//! | `bitmaps`, `hits` | The bitmaps of fact 1, and what they found for a block of rests |
//! | `sample`, `search` | Promising anchors, then the searches of fact 2 |
//! | `sparse`, `settle`, `loose` | The colouring of fact 3; its rare heaps as anchors, and the others |
//! | `vectors`, `avx2` | The innermost loops, for any processor and for AVX2 |
//!
//! Costs are counted in *ticks*, about a processor cycle each. They are counted and not timed, so
//! every choice is the same on every run and every processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bitmaps;
mod hits;
mod loose;
mod mex;
mod pairs;
#[cfg(test)]
mod plain;
mod sample;
mod search;
mod settle;
mod sifted;
mod sparse;
#[cfg(test)]
mod tests;
mod vectors;

use mex::{Moves, Run};
use pairs::AllPairs;
use sifted::Sifted;
use vectors::{Portable, Vectors};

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
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return extend_with(avx2, game, ranks, last_heap, progress, &mut |_| ());
    }
    extend_with(Portable, game, ranks, last_heap, progress, &mut |_| ())
}

/// How a stretch of heaps was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Method {
    AllPairs,
    /// Bitmaps, and a full search for each rank.
    Dense,
    /// Bitmaps in a sparse space.
    Sparse,
}

/// What the tests hear about a stretch.
#[derive(PartialEq)]
struct Stretch {
    method: Method,
    width: usize,
}

/// Solves stretch after stretch, choosing the method for each from the ranks before it.
fn extend_with(
    vectors: impl Vectors,
    game: Splitting<'_>,
    ranks: &mut Vec<u32>,
    last_heap: usize,
    progress: &dyn Fn(usize),
    observe: &mut dyn FnMut(Stretch),
) -> u64 {
    let moves = Moves::of(game);
    let mut run = Run::new(&moves, ranks, progress);
    let mut sift_from = 0;
    while run.ranks().len() <= last_heap {
        let first = run.ranks().len();
        let width = run.width();
        let last = last_heap.min(first + (first / 2).max(256));
        if first >= sift_from && Sifted::suits(&run, last) {
            let mut sets = Sifted::new(&run, last);
            observe(Stretch { method: sets.method(), width });
            run.solve(vectors, sets.last_heap(), &mut sets);
            if sets.is_slower_than_all_pairs() {
                sift_from = last + 1;
            }
        } else {
            observe(Stretch { method: Method::AllPairs, width });
            run.solve(vectors, last, &mut AllPairs::new(&run));
        }
    }
    run.work()
}
