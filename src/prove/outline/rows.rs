//! Cuts the moves from lost positions into as few cases as have a reason each.

use super::Inquiry;
use super::facts::{Fact, Moves, Subject, cuts, subjects};
use crate::algebra::cell::{Atom, BOTTOM, Cell, TOP, Values};
use crate::game::expr::{Condition, Term};
use crate::prove::checker::Obligation;

/// More would not fit on a page.
const MOST_ROWS: usize = 16;
const DEEPEST: u32 = 3;
/// A choice is tried value by value up to this many.
const MOST_VALUES: i64 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseRow {
    pub from: Cell,
    /// Clauses, each with the condition on its choices that this row is about. Empty if there is no move.
    pub moves: Vec<(usize, Condition)>,
    pub facts: Vec<Fact>,
}

type Cases = Vec<(Moves, Vec<Fact>)>;

impl Inquiry<'_> {
    fn exist(&mut self, moves: &Moves) -> bool {
        !self.is_impossible(self.never("", moves, Condition::always()))
    }

    /// `moves` in parts, by runs of the choice `place` that are as long as one reason serves.
    fn by_choice(&mut self, moves: &Moves, place: usize, subjects: &[Subject]) -> Option<Vec<Moves>> {
        let choice = Term::Variable(self.obligations.relation.size() + place);
        let least = self.obligations.relation.clauses[moves.clause].choices[place].least;
        let run = |low: i64, high: i64| Moves {
            choice: moves.choice.clone() & Values::run(low, high).condition_on(&choice),
            ..moves.clone()
        };
        let mut parts = Vec::new();
        let mut low = least;
        while self.exist(&run(low, TOP)) {
            if low > least && self.facts(&run(low, TOP), subjects).is_some() {
                let last = (low..least + MOST_VALUES).find(|&high| !self.exist(&run(high + 1, TOP)));
                parts.push(run(low, last.unwrap_or(TOP)));
                break;
            }
            low = (low..least + MOST_VALUES).find(|&value| self.exist(&run(value, value)))?;
            let serves = |high: &i64| self.facts(&run(low, *high), subjects).is_some();
            let high = (low..least + MOST_VALUES).take_while(serves).last().unwrap_or(low);
            parts.push(run(low, high));
            low = high + 1;
        }
        Some(parts)
    }

    fn cases(&mut self, moves: &Moves, subjects: &[Subject], depth: u32) -> Option<Cases> {
        if !self.exist(moves) {
            return Some(Vec::new());
        }
        if let Some(facts) = self.facts(moves, subjects) {
            return Some(vec![(moves.clone(), facts)]);
        }
        let deeper = depth.checked_sub(1).filter(|_| self.budget.left() > 1_000_000)?;
        let clause = &self.obligations.relation.clauses[moves.clause];
        let size = self.obligations.relation.size();
        let mut splits: Vec<Vec<Moves>> = Vec::new();
        for part in clause
            .condition
            .conjuncts()
            .iter()
            .filter(|part| moves.choice.is_always() && matches!(Atom::of(part), Atom::Other(_)))
        {
            splits.push(part.disjuncts().into_iter().map(|choice| Moves { choice, ..moves.clone() }).collect());
        }
        let is_open = |place: &usize| {
            !moves
                .choice
                .conjuncts()
                .iter()
                .any(|part| part.sides().is_some_and(|(left, ..)| *left == Term::Variable(size + place)))
        };
        splits.extend((0..clause.choices.len()).find(is_open).and_then(|place| self.by_choice(moves, place, subjects)));
        splits.extend(
            cuts(&moves.from)
                .into_iter()
                .map(|parts| parts.into_iter().map(|from| Moves { from, ..moves.clone() }).collect()),
        );
        splits.retain(|parts| parts.len() > 1);
        // A shallow split is looked for before any deep one.
        (0..=deeper).find_map(|depth| {
            let all = splits.iter().filter_map(|parts| {
                parts.iter().map(|part| self.cases(part, subjects, depth)).collect::<Option<Vec<_>>>()
            });
            all.map(|cases| cases.concat()).filter(|cases| cases.len() <= MOST_ROWS).min_by_key(Vec::len)
        })
    }

    pub(super) fn rows(&mut self) -> Option<(Vec<CaseRow>, Vec<Obligation>)> {
        let whole = Cell::all_of(&self.obligations.claim.losing);
        let subjects = subjects(&whole, self.obligations.relation.dimension());
        // A reader checks one run of values at a time, if the page has room for that.
        let runs = |cell: &Cell| {
            let several = cell.0.iter().find_map(|atom| {
                if let Atom::Among(term, values) = atom {
                    (values.0.len() > 1 && values.0[0].0 > BOTTOM).then_some((term, values))
                } else {
                    None
                }
            });
            let part = |term: &Term, &(low, high): &(i64, i64)| {
                cell.clone().with(Atom::Among(term.clone(), Values::run(low, high)))
            };
            several.map_or(vec![cell.clone()], |(term, values)| values.0.iter().map(|run| part(term, run)).collect())
        };
        let parts: Vec<Cell> = whole.iter().flat_map(runs).collect();
        let split = (parts != whole && parts.len() <= MOST_ROWS).then(|| self.rows_of(parts, &subjects)).flatten();
        split.or_else(|| self.rows_of(whole, &subjects))
    }

    fn rows_of(&mut self, cells: Vec<Cell>, subjects: &[Subject]) -> Option<(Vec<CaseRow>, Vec<Obligation>)> {
        let (relation, losing) = (self.obligations.relation, &self.obligations.claim.losing);
        let (mut rows, mut remarks, mut told): (Vec<CaseRow>, Vec<Obligation>, Vec<Moves>) = Default::default();
        for from in cells {
            let first = rows.len();
            let all = (0..relation.clauses.len()).map(|clause| Moves {
                from: from.clone(),
                clause,
                choice: Condition::always(),
            });
            for moves in all.clone() {
                for (moves, facts) in self.cases(&moves, subjects, DEEPEST)? {
                    remarks.extend(self.remarks(&moves, &facts)?);
                    match rows[first..].iter_mut().find(|row| row.from == moves.from && row.facts == facts) {
                        Some(row) => row.moves.push((moves.clause, moves.choice.clone())),
                        None => rows.push(CaseRow {
                            from: moves.from.clone(),
                            moves: vec![(moves.clause, moves.choice.clone())],
                            facts,
                        }),
                    }
                    told.push(moves);
                }
            }
            if rows.len() == first {
                all.map(|moves| self.remarks(&moves, &[]).map(|found| remarks.extend(found)))
                    .collect::<Option<()>>()?;
                rows.push(CaseRow { from, moves: Vec::new(), facts: Vec::new() });
            }
            if rows.len() > MOST_ROWS {
                return None;
            }
        }
        for clause in 0..relation.clauses.len() {
            let left_out = told
                .iter()
                .filter(|moves| moves.clause == clause)
                .map(|moves| !(moves.from.condition() & moves.choice.clone()));
            let title = "These cases are all moves from lost positions";
            remarks.extend(self.confirm(self.obligations.of_moves(
                title,
                clause,
                losing.clone(),
                Condition::all(left_out),
            ))?);
        }
        Some((rows, remarks))
    }
}
