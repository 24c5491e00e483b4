//! The Grundy values of separate games: single entries of a bag, or stretches of a row.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Forms, Part, admit};
use crate::error::Result;
use crate::game::collection::{Entries, Layout, State, Umpire};
use crate::search::mex::Mex;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unseen,
    Open,
    Rank(u32),
}

/// The indices of the parts that a move leaves.
pub type Remains = SmallVec<[usize; 2]>;

#[derive(Default)]
pub struct PartRanks {
    parts: IndexMap<Part, Progress, FxBuildHasher>,
    bytes: usize,
    mex: Mex,
}

impl PartRanks {
    pub fn part(&self, index: usize) -> &Part {
        self.parts.get_index(index).expect("indices come from this table").0
    }

    /// Of a part that has been worked out.
    pub fn rank_of(&self, index: usize) -> Option<u32> {
        if let Progress::Rank(rank) = self.parts[index] { Some(rank) } else { None }
    }

    pub fn indices(&mut self, parts: Vec<Part>) -> Remains {
        let index_of = |part: Part| {
            let bytes = 100 + 16 * part.entries.runs().len();
            let entry = self.parts.entry(part);
            let index = entry.index();
            entry.or_insert_with(|| {
                self.bytes += bytes;
                Progress::Unseen
            });
            index
        };
        parts.into_iter().map(index_of).collect()
    }

    /// What each move leaves of the part `index`.
    pub fn options(&mut self, index: usize, umpire: &mut Umpire<'_>, forms: &mut Forms<'_>) -> Result<Vec<Remains>> {
        let Part { layout, entries } = self.part(index).clone();
        let (size, is_mirrored) = (entries.size(), layout == Layout::Row && entries == entries.reversed());
        let state = State::new(entries);
        umpire.set_layout(layout);
        let mut moves = umpire.allowed_moves(&state)?;
        if is_mirrored && forms.may_mirror() {
            moves.retain(|made| 2 * made.place + made.picks.len() <= size);
        }
        let mut options = Vec::with_capacity(moves.len());
        for made in moves {
            let left = umpire.after(&state, &made)?.entries;
            umpire.budget.spend(200 + 60 * left.runs().len() as u64)?;
            options.push(self.indices(forms.parts(layout, &left)));
            admit(self.bytes, &umpire.budget)?;
        }
        Ok(options)
    }

    fn sum(&self, parts: &[usize]) -> Option<u32> {
        parts.iter().try_fold(0, |sum, &index| Some(sum ^ self.rank_of(index)?))
    }

    /// `None` if play can go round.
    pub fn rank(&mut self, entries: &Entries, umpire: &mut Umpire<'_>, forms: &mut Forms<'_>) -> Result<Option<u64>> {
        umpire.budget.spend(100 * entries.runs().len() as u64)?;
        let all = self.indices(forms.parts(umpire.game.layout, entries));
        let mut stack = all.to_vec();
        let result = self.settle(&mut stack, umpire, forms);
        for index in stack.into_iter().filter(|&index| self.parts[index] == Progress::Open).collect::<Vec<_>>() {
            self.parts[index] = Progress::Unseen;
        }
        result.map(|()| self.sum(&all).map(u64::from))
    }

    fn settle(&mut self, stack: &mut Vec<usize>, umpire: &mut Umpire<'_>, forms: &mut Forms<'_>) -> Result<()> {
        while let Some(&index) = stack.last() {
            if self.rank_of(index).is_some() {
                stack.pop();
                continue;
            }
            self.parts[index] = Progress::Open;
            let options = self.options(index, umpire, forms)?;
            let mut missing: Vec<usize> =
                options.iter().flatten().copied().filter(|&own| self.rank_of(own).is_none()).collect();
            if missing.iter().any(|&own| self.parts[own] == Progress::Open) {
                return Ok(());
            }
            if missing.is_empty() {
                self.mex.begin(options.len());
                for option in &options {
                    self.mex.mark(self.sum(option).unwrap_or(0));
                }
                self.parts[index] = Progress::Rank(self.mex.least_unmarked());
            }
            // With the smallest first, most parts find all that they need, and have their moves listed only once.
            let weight = |entries: &Entries| std::cmp::Reverse((entries.size(), entries.sum()));
            tiny_sort::unstable::sort_by_key(&mut missing, |&own| (weight(&self.part(own).entries), own));
            missing.dedup();
            admit(self.bytes + 8 * stack.len(), &umpire.budget)?;
            stack.extend(missing);
        }
        Ok(())
    }
}
