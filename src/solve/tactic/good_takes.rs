//! Games in which the previous take bars some of a few fixed takes: won by a table of the takes that would win.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::repetition::{MOST_SHOWN, Repetition, fixed_reach, take};
use super::{Foothold, Tactic, Trick};
use crate::game::expr::Term;
use crate::game::{Clause, Hidden, Position, Relation};
use crate::solve::Solver;

/// Larger takes would not fit into a cell.
const MOST_TAKEN: u64 = 9;

#[derive(Clone, Debug)]
pub struct GoodTakes {
    /// For each heap from 0 on, the takes that leave a lost position, whether or not the previous move allows them.
    pub columns: Vec<Vec<u64>>,
    /// `None` if the table reaches the start.
    pub repetition: Option<Repetition>,
}

impl GoodTakes {
    /// The heap in the table that has the good takes of `heap`.
    pub fn alike(&self, heap: u64) -> u64 {
        self.repetition.filter(|_| heap >= self.columns.len() as u64).map_or(heap, |found| found.first_like(heap))
    }

    pub fn at(&self, heap: u64) -> &[u64] {
        &self.columns[self.alike(heap) as usize]
    }
}

/// The greatest take, if it is small, and only the previous take decides which are allowed.
fn reach(relation: &Relation) -> Option<u64> {
    let remembers_its_take = |clause: &Clause| {
        take(clause) == Term::Variable(relation.size()) && !clause.result[1].reads(|index| index < relation.size())
    };
    let is_plain = relation.hidden == [Hidden::Last] && relation.dimension() == 1 && relation.domain.is_always();
    (is_plain && relation.clauses.iter().all(remembers_its_take)).then_some(())?;
    fixed_reach(relation, MOST_TAKEN)
}

impl Solver {
    /// What the game can remember, from the start on.
    fn previous_takes(&mut self, reach: u64) -> Option<IndexSet<u64>> {
        let (mut all, mut done) = (IndexSet::from([0]), 0);
        while let Some(&last) = all.get_index(done) {
            let moves = self.legal_moves(&Position { last, ..self.game.start(&[2 * reach]) }, usize::MAX).ok()?;
            all.extend(moves.iter().map(|next| next.to.last));
            done += 1;
        }
        Some(all)
    }

    pub(super) fn by_good_takes(&mut self, relation: &Relation, start: u64, foothold: &Foothold) -> Option<Tactic> {
        let reach = reach(relation)?;
        let previous = self.previous_takes(reach)?;
        let column = |heap: u64| {
            let mut takes = BTreeSet::new();
            for &last in &previous {
                let moves = self.winning_moves(&Position { last, ..self.game.start(&[heap]) }, usize::MAX).ok()?;
                takes.extend(moves.iter().map(|next| heap - next.to.heaps[0]));
            }
            Some(Vec::from_iter(takes))
        };
        let mut columns: Vec<Vec<u64>> = (0..MOST_SHOWN.min(start + 1)).map(column).collect::<Option<_>>()?;
        // In misère play it also matters whether the opponent can move at all, and on small heaps that varies.
        let first = if self.game.misere { reach } else { 0 };
        let repetition = columns.get(first as usize..).and_then(|later| Repetition::find(later, first, reach));
        (repetition.is_some() || start < MOST_SHOWN).then_some(())?;
        columns.truncate(repetition.map_or(MOST_SHOWN, Repetition::end) as usize);
        Some(foothold.with(Trick::GoodTakes(GoodTakes { columns, repetition })))
    }
}
