//! From split sets to ranks: the loop over heaps that every method shares.

use super::Splitting;
use super::vectors::Vectors;

const TICKS_PER_STEP: u64 = 3;
const TICKS_PER_REPORT: u64 = 4_000_000 * TICKS_PER_STEP;

/// The takes of a game in rising order, by what they may leave.
#[derive(Default)]
pub struct Moves {
    leave_nothing: Vec<usize>,
    leave_one: Vec<usize>,
    pub leave_two: Vec<usize>,
    unequal_parts: bool,
}

impl Moves {
    pub fn of(game: Splitting<'_>) -> Self {
        let Splitting::Octal(digits) = game else {
            return Self { leave_two: vec![0], unequal_parts: true, ..Self::default() };
        };
        let takes = |bit: u8| (0..digits.len()).filter(|&t| digits[t] & bit != 0).collect();
        Self { leave_nothing: takes(1), leave_one: takes(2), leave_two: takes(4), unequal_parts: false }
    }

    /// The smaller part of a split of `rest` runs from 1 to this.
    pub fn largest_small_part(&self, rest: usize) -> usize {
        rest.saturating_sub(usize::from(self.unequal_parts)) / 2
    }

    /// Whether `rest` has two equal halves that the rules forbid.
    pub fn forbids_halving(&self, rest: usize) -> bool {
        self.unequal_parts && rest.is_multiple_of(2)
    }
}

/// A way to find split sets. A set has one bit for each value below [`Run::width`].
pub trait SplitSets {
    /// Writes some or all of the split set of `rest`. Rests come one by one in rising order.
    fn fill(&mut self, vectors: impl Vectors, ranks: &[u32], rest: usize, set: &mut [u64]);

    /// Whether a split of `rest` reaches `value`, which `fill` did not report.
    fn finds(&mut self, vectors: impl Vectors, rest: usize, value: usize) -> bool;

    /// Hears the rank of the next heap, and says whether the method is still worth going on with.
    fn accept(&mut self, heap: usize, rank: u32) -> bool;

    /// The work done so far.
    fn ticks(&self) -> u64;
}

/// One call of the kernel.
pub struct Run<'a> {
    pub moves: &'a Moves,
    ranks: &'a mut Vec<u32>,
    progress: &'a dyn Fn(usize),
    width: usize,
    ticks: u64,
    next_report: u64,
}

impl<'a> Run<'a> {
    pub fn new(moves: &'a Moves, ranks: &'a mut Vec<u32>, progress: &'a dyn Fn(usize)) -> Self {
        let bits = ranks.iter().fold(63, |bits, rank| bits | rank);
        let width = (bits as usize + 1).next_power_of_two();
        Self { moves, ranks, progress, width, ticks: 0, next_report: TICKS_PER_REPORT }
    }

    pub fn ranks(&self) -> &[u32] {
        self.ranks
    }

    /// A power of two, at least 64, above every rank so far and so above every xor of two.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The least rest that a split of the next heap or a later one starts from.
    pub fn first_rest(&self) -> usize {
        let largest_take = self.moves.leave_two.last().unwrap_or(&0);
        self.ranks.len().saturating_sub(*largest_take)
    }

    pub fn work(&self) -> u64 {
        self.ticks.div_ceil(TICKS_PER_STEP)
    }

    /// Appends ranks up to `last_heap`, or until the width grows or `sets` asks to stop.
    pub fn solve(&mut self, vectors: impl Vectors, last_heap: usize, sets: &mut impl SplitSets) {
        // With narrow sets the loops over words cost more than their work, unless they are unrolled.
        match self.width / 64 {
            1 => vectors.enabled(
                #[inline(always)]
                || self.solve_inline(vectors, last_heap, sets, 1),
            ),
            2 => vectors.enabled(
                #[inline(always)]
                || self.solve_inline(vectors, last_heap, sets, 2),
            ),
            words => vectors.enabled(
                #[inline(always)]
                || self.solve_inline(vectors, last_heap, sets, words),
            ),
        }
    }

    #[inline(always)]
    fn solve_inline(&mut self, vectors: impl Vectors, last_heap: usize, sets: &mut impl SplitSets, words: usize) {
        let moves = self.moves;
        let mut recent = RecentSets::new(moves, words);
        let reached = &mut vec![0; words][..words];
        let mut next_rest = self.first_rest();
        let ticks_per_heap = (20 + 2 * moves.leave_one.len() + (4 + words / 3) * moves.leave_two.len()) as u64;

        for heap in self.ranks.len()..=last_heap {
            while moves.leave_two.first().is_some_and(|take| next_rest + take <= heap) {
                sets.fill(vectors, self.ranks, next_rest, recent.of(next_rest));
                next_rest += 1;
            }
            self.gather(&mut recent, reached);
            let rank = self.least_absent(vectors, sets, &mut recent, reached);
            self.ranks.push(rank as u32);

            self.ticks += ticks_per_heap;
            if self.ticks + sets.ticks() >= self.next_report {
                self.next_report = self.ticks + sets.ticks() + TICKS_PER_REPORT;
                (self.progress)(heap + 1);
            }
            if rank == self.width {
                self.width *= 2;
                break;
            }
            if !sets.accept(heap, rank as u32) {
                break;
            }
        }
        self.ticks += sets.ticks();
    }

    /// Overwrites `reached` with the values that the next heap is known to reach.
    #[inline(always)]
    fn gather(&self, recent: &mut RecentSets, reached: &mut [u64]) {
        let moves = self.moves;
        let heap = self.ranks.len();
        reached.fill(0);
        for rest in self.rests() {
            for (index, split) in recent.of(rest).iter().enumerate() {
                reached[index] |= *split;
            }
        }
        for take in moves.leave_one.iter().take_while(|&&take| take < heap) {
            insert(reached, self.ranks[heap - take]);
        }
        if moves.leave_nothing.last() >= Some(&heap) && moves.leave_nothing.contains(&heap) {
            insert(reached, 0);
        }
    }

    /// The least value that is not in `reached` and that no search finds.
    #[inline(always)]
    fn least_absent(
        &self,
        vectors: impl Vectors,
        sets: &mut impl SplitSets,
        recent: &mut RecentSets,
        reached: &[u64],
    ) -> usize {
        for (index, word) in reached.iter().enumerate() {
            let mut candidates = !word;
            'candidates: while candidates != 0 {
                let value = index * 64 + candidates.trailing_zeros() as usize;
                candidates &= candidates - 1;
                for rest in self.rests() {
                    if sets.finds(vectors, rest, value) {
                        insert(recent.of(rest), value as u32);
                        continue 'candidates;
                    }
                }
                return value;
            }
        }
        self.width
    }

    /// The rests that a move from the next heap may split.
    #[inline(always)]
    fn rests(&self) -> impl Iterator<Item = usize> {
        let heap = self.ranks.len();
        self.moves.leave_two.iter().map_while(move |&take| heap.checked_sub(take))
    }
}

/// A ring of the split sets that some take still needs.
struct RecentSets {
    bits: Vec<u64>,
    words: usize,
    slots: usize,
}

impl RecentSets {
    #[inline(always)]
    fn new(moves: &Moves, words: usize) -> Self {
        let slots = (moves.leave_two.last().unwrap_or(&0) + 1).next_power_of_two();
        Self { bits: vec![0; slots * words], words, slots }
    }

    #[inline(always)]
    fn of(&mut self, rest: usize) -> &mut [u64] {
        &mut self.bits[(rest & (self.slots - 1)) * self.words..][..self.words]
    }
}

/// Adds `value` to `set`.
#[inline(always)]
pub fn insert(set: &mut [u64], value: u32) {
    if set.len() <= 2 {
        // A store whose address depends on `value` would hold up the loads after it.
        for (index, word) in set.iter_mut().enumerate() {
            *word |= u64::from(value as usize / 64 == index) << (value % 64);
        }
    } else {
        set[value as usize / 64] |= 1 << (value % 64);
    }
}
