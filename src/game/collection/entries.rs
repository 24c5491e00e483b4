//! The entries of a position, as runs of equal ones, so that 2027 ones cost no more than seven.

use std::fmt;

use super::{Layout, Start};

/// Stands for an empty cell. No entry is negative.
pub const EMPTY: i64 = -1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Run {
    pub value: i64,
    pub count: usize,
}

/// In a bag they rise. No run is empty, and neighbouring runs differ.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Entries(Vec<Run>);

pub fn entry_text(value: i64) -> String {
    if value == EMPTY { "_".into() } else { value.to_string() }
}

impl FromIterator<Run> for Entries {
    fn from_iter<I: IntoIterator<Item = Run>>(runs: I) -> Self {
        let mut entries = Self::default();
        runs.into_iter().for_each(|run| entries.push(run));
        entries
    }
}

impl Entries {
    pub fn of(layout: Layout, values: &[i64]) -> Self {
        let mut values = values.to_vec();
        if layout == Layout::Bag {
            values.sort_unstable();
        }
        values.into_iter().map(|value| Run { value, count: 1 }).collect()
    }

    pub fn push(&mut self, run: Run) {
        match self.0.last_mut() {
            Some(last) if last.value == run.value => last.count += run.count,
            _ if run.count > 0 => self.0.push(run),
            _ => {}
        }
    }

    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    pub fn values(&self) -> Vec<i64> {
        let mut values = Vec::with_capacity(self.size());
        self.0.iter().for_each(|run| values.resize(values.len() + run.count, run.value));
        values
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|run| run.count).sum()
    }

    /// `None` if it is too large.
    pub fn sum(&self) -> Option<i64> {
        self.0.iter().try_fold(0_i64, |sum, run| sum.checked_add(run.value.max(0).checked_mul(run.count as i64)?))
    }

    pub fn count(&self, test: impl Fn(i64) -> bool) -> usize {
        self.0.iter().filter(|run| test(run.value)).map(|run| run.count).sum()
    }

    pub fn are_distinct(&self) -> bool {
        self.0.iter().all(|run| run.count == 1)
    }

    /// The bag without one each of `taken`, without all of the rising values `swept`, and with those `added`.
    pub fn exchanged(&self, taken: &[i64], swept: &[i64], added: &[i64]) -> Self {
        let mut runs = Vec::with_capacity(self.0.len() + added.len());
        for &Run { value, count } in self.0.iter().filter(|run| swept.binary_search(&run.value).is_err()) {
            let count = count.saturating_sub(taken.iter().filter(|&&own| own == value).count());
            runs.extend((count > 0).then_some(Run { value, count }));
        }
        for &value in added {
            match runs.binary_search_by_key(&value, |run| run.value) {
                Ok(place) => runs[place].count += 1,
                Err(place) => runs.insert(place, Run { value, count: 1 }),
            }
        }
        Self(runs)
    }

    /// Appends those of `other` at the places from `from` to before `to`.
    fn append(&mut self, other: &Self, from: usize, to: usize) {
        let mut place = 0;
        for &Run { value, count } in &other.0 {
            self.push(Run { value, count: (place + count).min(to).saturating_sub(place.max(from)) });
            place += count;
        }
    }

    /// With `result` in place of `length` entries from `place` on. Past the end, these go on at the beginning.
    pub fn spliced(&self, place: usize, length: usize, result: &[i64]) -> Self {
        let size = self.size();
        let wrapped = (place + length).saturating_sub(size);
        let (before, after) = result.split_at(if wrapped > 0 { result.len().min(size - place) } else { result.len() });
        let mut spliced = Self(Vec::with_capacity(self.0.len() + result.len() + 1));
        after.iter().for_each(|&value| spliced.push(Run { value, count: 1 }));
        spliced.append(self, wrapped, place);
        before.iter().for_each(|&value| spliced.push(Run { value, count: 1 }));
        spliced.append(self, place + length, size);
        spliced
    }

    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().copied().collect())
    }

    /// One of all the ways to read the circle.
    pub fn least_turn(&self) -> Self {
        let mut runs = self.0.clone();
        if runs.len() > 1 && runs[0].value == runs[runs.len() - 1].value {
            runs[0].count += runs.pop().map_or(0, |last| last.count);
        }
        let from = |start: &usize| runs[*start..].iter().chain(&runs[..*start]);
        let start = (0..runs.len()).min_by(|one, other| from(one).cmp(from(other))).unwrap_or(0);
        runs.rotate_left(start);
        Self(runs)
    }
}

/// As a start is typed.
impl fmt::Display for Entries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { f.write_str("()") } else { Start::of(self).fmt(f) }
    }
}
