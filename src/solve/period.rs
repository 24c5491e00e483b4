//! The period finder. It alone can make a [`Proof`].

use crate::limits::Budget;
use crate::prove::Proved;

/// From `preperiod` on, each value recurs `period` places later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub preperiod: u64,
    pub period: u64,
}

/// A theorem by which a finite check proves a period for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    /// From the row `uniform_from + rows` on, each row follows from the `rows` before it by one
    /// law, so `rows` consecutive rows that recur make all later ones recur. In a parity game the
    /// law depends on the parity of n, so only an even shift counts.
    Window { rows: u64, uniform_from: u64, even_only: bool },
    /// Guy and Smith's theorem for octal games whose last digit is at the place `max_take`.
    GuySmith { max_take: u64 },
    /// The checker has shown that a proved formula repeats.
    Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    cycle: Cycle,
    criterion: Criterion,
    /// The cycle that met the criterion. `cycle` is that of values derived from it.
    basis: Cycle,
    checked_to: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Periodicity {
    /// Holds for every heap.
    Proved(Proof),
    /// Holds as far as computed: at least three times, and for more than half of the heaps.
    Observed {
        cycle: Cycle,
        up_to: u64,
    },
    NoneFound {
        up_to: u64,
    },
}

impl Cycle {
    /// The first heap that this cycle equates with `heap`.
    pub fn reduce(self, heap: u64) -> u64 {
        match heap.checked_sub(self.preperiod) {
            Some(beyond) => self.preperiod + beyond % self.period,
            None => heap,
        }
    }

    /// The first heap of the periodic part that leaves `residue`.
    pub fn first_with(self, residue: u64) -> u64 {
        self.preperiod + (residue + self.period - self.preperiod % self.period) % self.period
    }

    /// The least cycle of `values`, which are known to follow this one and include one round of it.
    fn tightened(self, values: &[u32]) -> Self {
        let start = self.preperiod as usize;
        let round = &values[start..start + self.period as usize];
        let period = (1..round.len())
            .find(|&shift| round.len().is_multiple_of(shift) && round[shift..] == round[..round.len() - shift])
            .unwrap_or(round.len());
        let last_exception = (0..start).rfind(|&heap| values[heap] != values[heap + period]);
        Self { preperiod: last_exception.map_or(0, |heap| heap as u64 + 1), period: period as u64 }
    }
}

impl Criterion {
    /// The last heap that must follow `cycle` for the proof, if the criterion applies to it.
    fn last_heap_needed(self, Cycle { preperiod, period }: Cycle) -> Option<u64> {
        match self {
            Self::Window { even_only: true, .. } if period % 2 == 1 => None,
            Self::Window { rows, uniform_from, .. } => Some(preperiod.max(uniform_from) + period + rows - 1),
            Self::GuySmith { max_take } => Some(2 * preperiod.max(1) + 2 * period + max_take - 1),
            Self::Formula => None,
        }
    }
}

impl Proof {
    /// Proves the least cycle of `values` if they reach far enough.
    pub(super) fn find(values: &[u32], criterion: Criterion) -> Option<Self> {
        // The least period divides every other one and needs fewer heaps, so it comes first.
        let longest = if matches!(criterion, Criterion::GuySmith { .. }) { values.len() / 2 } else { values.len() };
        for basis in cycles(values).take(longest) {
            if let Some(checked_to) = criterion.last_heap_needed(basis).filter(|&heap| heap < values.len() as u64) {
                return Some(Self { cycle: basis.tightened(values), criterion, basis, checked_to });
            }
        }
        None
    }

    /// The least period of the outcomes of single heaps with these `memories`, if their formula has one.
    pub(super) fn of_formula(proved: &Proved, memories: &[Vec<i64>], budget: &mut Budget) -> Option<Self> {
        let row = proved.row(memories);
        let (from, period) = Proved::recurrence(&row, budget)?;
        budget.spend(row.iter().map(|part| part.cost() * (from + period) as u64 / 2).sum()).ok()?;
        let value =
            |heap: i64| row.iter().try_fold(0, |bits, part| Some(2 * bits + u32::from(part.holds(&[heap]).ok()?)));
        let values: Vec<u32> = (0..from + period).map(value).collect::<Option<_>>()?;
        let cycle = Cycle { preperiod: from as u64, period: period as u64 }.tightened(&values);
        Some(Self {
            cycle,
            criterion: Criterion::Formula,
            basis: cycle,
            checked_to: cycle.preperiod + cycle.period - 1,
        })
    }

    /// From such a proof, that for outcomes and `takes` together, if they follow `cycle`.
    pub(super) fn with_takes(
        self,
        takes: Option<(&Proved, Vec<Vec<i64>>)>,
        cycle: Cycle,
        checked_to: u64,
        budget: &mut Budget,
    ) -> Option<Self> {
        let has_outcomes = cycle.preperiod >= self.cycle.preperiod && cycle.period.is_multiple_of(self.cycle.period);
        let has_takes = takes.is_none_or(|(proved, memories)| {
            proved.takes_repeat(&memories, cycle.preperiod as i64, cycle.period as i64, budget)
        });
        (has_outcomes && has_takes).then_some(Self { cycle, basis: cycle, checked_to, ..self })
    }

    /// The proof for `values`, each a function of the proved value at the same heap.
    pub(super) fn of_derived(self, values: &[u32]) -> Self {
        Self { cycle: self.basis.tightened(values), ..self }
    }

    /// The cycle, perhaps not the least, in which whole sets of options recur.
    pub(super) fn cycle_of_options(self) -> Cycle {
        let Cycle { preperiod, period } = self.basis;
        let preperiod = match self.criterion {
            Criterion::Window { rows, uniform_from, .. } => preperiod.max(uniform_from) + rows,
            Criterion::GuySmith { max_take } => 2 * preperiod.max(1) + period + max_take,
            Criterion::Formula => unreachable!("a formula for the outcomes says nothing of the options"),
        };
        Cycle { preperiod, period }
    }

    /// The proof for `values`, each a function of a heap's options. They span [`Self::cycle_of_options`].
    pub(super) fn of_options(self, values: &[u32]) -> Self {
        let checked_to = self.checked_to.max(values.len() as u64 - 1);
        Self { cycle: self.cycle_of_options().tightened(values), checked_to, ..self }
    }

    pub fn cycle(self) -> Cycle {
        self.cycle
    }

    pub fn criterion(self) -> Criterion {
        self.criterion
    }

    pub fn basis(self) -> Cycle {
        self.basis
    }

    pub fn checked_to(self) -> u64 {
        self.checked_to
    }
}

impl Periodicity {
    /// What can be said of `values`, which are not empty and begin at heap 0.
    pub(super) fn of(values: &[u32], criterion: Option<Criterion>) -> Self {
        if let Some(proof) = criterion.and_then(|criterion| Proof::find(values, criterion)) {
            return Self::Proved(proof);
        }
        let length = values.len() as u64;
        let is_convincing =
            |cycle: &Cycle| 2 * cycle.preperiod < length && length - cycle.preperiod >= 3 * cycle.period;
        match cycles(values).filter(is_convincing).min_by_key(|cycle| cycle.preperiod) {
            Some(cycle) => Self::Observed { cycle, up_to: length - 1 },
            None => Self::NoneFound { up_to: length - 1 },
        }
    }

    pub fn cycle(self) -> Option<Cycle> {
        match self {
            Self::Proved(proof) => Some(proof.cycle),
            Self::Observed { cycle, .. } => Some(cycle),
            Self::NoneFound { .. } => None,
        }
    }

    pub fn checked_to(self) -> u64 {
        match self {
            Self::Proved(proof) => proof.checked_to,
            Self::Observed { up_to, .. } | Self::NoneFound { up_to } => up_to,
        }
    }

    pub fn is_proved(self) -> bool {
        matches!(self, Self::Proved(_))
    }

    /// The word for this in a `status` column.
    pub fn status(self) -> &'static str {
        match self {
            Self::Proved(_) => "proved",
            Self::Observed { .. } => "observed",
            Self::NoneFound { .. } => "none",
        }
    }
}

/// For each period in rising order, the least preperiod that fits `values`.
///
/// This is the Z-function of the reversed values, so all of them together take linear time.
struct Cycles<'a> {
    values: &'a [u32],
    /// For each period so far, how many of the last values repeat with it.
    matches: Vec<u32>,
    /// The period whose repeated values reach furthest, and how far.
    furthest: (usize, usize),
}

fn cycles(values: &[u32]) -> Cycles<'_> {
    let mut matches = Vec::with_capacity(values.len());
    matches.push(0);
    Cycles { values, matches, furthest: (0, 0) }
}

impl Iterator for Cycles<'_> {
    type Item = Cycle;

    #[inline(always)]
    fn next(&mut self) -> Option<Cycle> {
        let (length, period) = (self.values.len(), self.matches.len());
        if period >= length {
            return None;
        }
        let from_end = |index: usize| self.values[length - 1 - index];
        let (left, right) = self.furthest;
        let mut matched = if period < right { (self.matches[period - left] as usize).min(right - period) } else { 0 };
        while period + matched < length && from_end(matched) == from_end(period + matched) {
            matched += 1;
        }
        if period + matched > right {
            self.furthest = (period, period + matched);
        }
        self.matches.push(matched as u32);
        Some(Cycle { preperiod: (length - period - matched) as u64, period: period as u64 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Criterion = Criterion::Window { rows: 2, uniform_from: 0, even_only: false };

    #[test]
    fn a_proof_needs_the_whole_window() {
        let values = [7, 0, 1, 2, 0, 1];
        assert_eq!(Proof::find(&values, WINDOW).unwrap().cycle(), Cycle { preperiod: 1, period: 3 });
        assert_eq!(Proof::find(&values[..5], WINDOW), None);
    }

    #[test]
    fn without_a_theorem_a_period_is_only_observed() {
        let periodicity = Periodicity::of(&[5, 0, 1, 0, 1, 0, 1, 0], None);
        assert_eq!(periodicity, Periodicity::Observed { cycle: Cycle { preperiod: 1, period: 2 }, up_to: 7 });
    }

    #[test]
    fn a_short_run_at_the_end_is_no_period() {
        assert_eq!(Periodicity::of(&[1, 2, 3, 4, 0, 0, 0], None), Periodicity::NoneFound { up_to: 6 });
    }
}
