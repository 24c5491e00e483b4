//! What can be said of the position after some moves, and shows that it is not lost.

use std::collections::BTreeSet;

use super::Inquiry;
use crate::algebra::cell::membership;
use crate::algebra::cell::{Atom, Cell, TOP, Values, range};
use crate::algebra::tidy::{Sum, tidy};
use crate::game::compiled::Linear;
use crate::game::expr::{Comparison, Condition, Function, Property, Sequence, Term};
use crate::game::{Clause, Hidden};
use crate::prove::checker::{Obligation, after};

/// The remainders by a larger modulus are not tried one by one.
const MOST_RESIDUES: usize = 30;
const MOST_FACTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The values of a term after the move. If the formula does not name the term, also those in lost positions.
    Among { term: Term, values: Values, contrast: Option<Values> },
    /// The pairs of values that the last take and a term can then have.
    Pairs([Term; 2], Vec<[i64; 2]>),
    /// The term was a member of the sequence, and now lies between that member and the one before.
    Gap(Sequence, Term),
    /// The move changes exactly one of these, whose nim-sum was 0.
    ChangesOne(Vec<Term>),
}

/// A term to speak of, and the pieces into which the formula cuts its values.
pub(super) struct Subject {
    term: Term,
    pieces: Vec<(i64, i64)>,
    is_named: bool,
}

/// Some moves: those of a clause from the positions of a cell, with choices that meet `choice`.
#[derive(Clone)]
pub(super) struct Moves {
    pub from: Cell,
    pub clause: usize,
    pub choice: Condition,
}

impl Fact {
    /// What the move does, in the state and the choices before it.
    fn effect(&self, clause: &Clause) -> Condition {
        let next = |term: &Term| term.substituted(&|index| clause.result[index].clone());
        match self {
            Self::Among { term, values, .. } => values.condition_on(&next(term)),
            Self::Pairs(..) => after(clause, &self.upshot()),
            Self::Gap(sequence, term) => next(term).below(term) & term.clone().below(sequence.after(next(term))),
            Self::ChangesOne(heaps) => {
                let only =
                    |changed: &Term| {
                        Condition::all(heaps.iter().map(|heap| {
                            if heap == changed { !next(heap).equals(heap) } else { next(heap).equals(heap) }
                        }))
                    };
                Condition::any(heaps.iter().map(only))
            }
        }
    }

    /// What then holds of the position that it leads to.
    pub fn upshot(&self) -> Condition {
        match self {
            Self::Among { term, values, .. } => values.condition_on(term),
            Self::Pairs([a, b], pairs) => {
                Condition::any(pairs.iter().map(|&[x, y]| a.clone().equals(x) & b.clone().equals(y)))
            }
            Self::Gap(sequence, term) => match sequence.base() {
                Some(base) => !Condition::Test(Property::Power, vec![term.clone(), base.into()]),
                None => !sequence.member(term.clone()).equals(term),
            },
            Self::ChangesOne(heaps) => !Term::Call(Function::Xor, heaps.clone()).equals(0),
        }
    }
}

/// The terms of `cells`, and after them some that often tell more.
pub(super) fn subjects(cells: &[Cell], dimension: usize) -> Vec<Subject> {
    let atoms = || cells.iter().flat_map(|cell| &cell.0);
    let mut terms: Vec<Term> = Vec::new();
    for atom in atoms() {
        match atom {
            Atom::Among(term, _) if !terms.contains(term) && !matches!(term, Term::Call(Function::Xor, _)) => {
                terms.push(term.clone())
            }
            Atom::Among(..) | Atom::Other(_) => {}
        }
    }
    let named = terms.len();
    let mut moduli: BTreeSet<i64> = terms.iter().filter_map(|term| term.as_remainder()?.1.constant()).collect();
    moduli.extend(atoms().any(|atom| matches!(atom, Atom::Other(_))).then_some([2, 3]).into_iter().flatten());
    let variables = || (0..dimension).map(Term::Variable);
    let total = tidy(&variables().fold(Term::Number(0), |sum, variable| sum + variable));
    let differences =
        (0..dimension).flat_map(|a| (a + 1..dimension).map(move |b| Term::Variable(a) - Term::Variable(b)));
    let forms: Vec<Term> = variables().chain([total]).chain(differences).collect();
    for term in moduli.iter().flat_map(|&modulus| forms.iter().map(move |form| form.clone() % modulus)).take(12) {
        terms.extend((!terms.contains(&term)).then_some(term));
    }
    let subject = |(index, term): (usize, Term)| {
        let range = range(&term);
        let mut firsts = BTreeSet::new();
        for atom in atoms() {
            if let Atom::Among(own, values) = atom
                && *own == term
            {
                firsts.extend(values.0.iter().chain(&values.complement().intersection(&range).0).map(|(low, _)| *low));
            }
        }
        firsts.extend(range.listed(MOST_RESIDUES).unwrap_or_default());
        firsts.insert(range.0[0].0);
        let lasts = firsts.iter().skip(1).map(|first| first - 1).chain([range.0[0].1]);
        Subject { pieces: firsts.iter().copied().zip(lasts).collect(), term, is_named: index < named }
    };
    terms.into_iter().enumerate().map(subject).collect()
}

impl Inquiry<'_> {
    /// That none of `moves` meets `condition`.
    pub(super) fn never(&self, title: &str, moves: &Moves, condition: Condition) -> Obligation {
        self.obligations.of_moves(title, moves.clause, moves.from.condition(), moves.choice.clone() & condition)
    }

    /// The pieces of `subject` for which `obligation` fails.
    fn values(&mut self, subject: &Subject, obligation: impl Fn(&Self, Condition) -> Obligation) -> Values {
        let is_possible = |&&(low, high): &&(i64, i64)| {
            !self.is_impossible(obligation(self, Values::run(low, high).condition_on(&subject.term)))
        };
        Values::of(subject.pieces.iter().filter(is_possible).copied().collect::<Vec<_>>())
    }

    fn exclusion(&self, facts: &[Fact]) -> Obligation {
        let conditions = facts.iter().map(Fact::upshot).chain([self.obligations.claim.losing.clone()]);
        self.obligations.of_states("A position with these properties is not lost", conditions)
    }

    /// For each take, the one remainder that it leaves. A game that remembers the take is best told so.
    fn pairs(&mut self, moves: &Moves, subjects: &[Subject]) -> Option<Fact> {
        let relation = self.obligations.relation;
        let last = Term::Variable(1);
        let subject = subjects.iter().find(|subject| subject.is_named && subject.term.as_remainder().is_some())?;
        let (_, _, end) = self.obligations.claim.scope.sides()?;
        let end =
            end.constant().filter(|end| (1..=8).contains(end) && relation.hidden.first() == Some(&Hidden::Last))?;
        let mut pairs = Vec::new();
        for take in 1..=end {
            let reaches =
                |condition: Condition| after(&relation.clauses[moves.clause], &(last.clone().equals(take) & condition));
            let values = self.values(subject, |inquiry, condition| inquiry.never("", moves, reaches(condition)));
            pairs.extend(values.listed(1)?.into_iter().map(|value| [take, value]));
        }
        (pairs.len() > 1).then(|| Fact::Pairs([last, subject.term.clone()], pairs))
    }

    /// As few facts as show that none of `moves` leads to a lost position.
    pub(super) fn facts(&mut self, moves: &Moves, subjects: &[Subject]) -> Option<Vec<Fact>> {
        let clause = &self.obligations.relation.clauses[moves.clause];
        let mut known = Vec::new();
        for atom in &moves.from.0 {
            let fact = match atom {
                Atom::Among(Term::Call(Function::Xor, heaps), values) if *values == Values::run(0, 0) => {
                    Some(Fact::ChangesOne(heaps.clone()))
                }
                _ => membership(&atom.condition()).map(|(sequence, term)| Fact::Gap(sequence, term.clone())),
            };
            known.extend(fact.filter(|fact| self.is_impossible(self.never("", moves, !fact.effect(clause)))));
        }
        known.extend(self.pairs(moves, subjects));
        let mut subjects = subjects.iter().peekable();
        loop {
            if let Some(fact) =
                known.last().filter(|&fact| self.is_impossible(self.exclusion(std::slice::from_ref(fact))))
            {
                known = vec![fact.clone()];
                break;
            }
            // The formula's own terms are tried together before any other is.
            if subjects.peek().is_none_or(|subject| !subject.is_named)
                && known.len() > 1
                && self.is_impossible(self.exclusion(&known))
            {
                break;
            }
            let subject = subjects.next()?;
            let values = self.values(subject, |inquiry, condition| inquiry.never("", moves, after(clause, &condition)));
            if values != range(&subject.term) {
                let lost = |inquiry: &Self, condition: Condition| {
                    inquiry.obligations.of_states("", [inquiry.obligations.claim.losing.clone(), condition])
                };
                let contrast = (!subject.is_named)
                    .then(|| self.values(subject, lost))
                    .filter(|lost| lost.intersection(&values).0.is_empty());
                known.push(Fact::Among { term: subject.term.clone(), values, contrast });
            }
        }
        for index in (0..known.len()).rev() {
            let others = [&known[..index], &known[index + 1..]].concat();
            if !others.is_empty() && self.is_impossible(self.exclusion(&others)) {
                known = others;
            }
        }
        (known.len() <= MOST_FACTS).then_some(known)
    }

    /// All that a sentence on `moves` with these facts says. Without facts it says that there is no such move.
    pub(super) fn remarks(&mut self, moves: &Moves, facts: &[Fact]) -> Option<Vec<Obligation>> {
        let clause = &self.obligations.relation.clauses[moves.clause];
        let mut all = vec![if facts.is_empty() {
            self.never("These lost positions have no such move", moves, Condition::always())
        } else {
            self.exclusion(facts)
        }];
        for fact in facts {
            all.push(self.never(
                "These moves from these lost positions have this effect",
                moves,
                !(fact.effect(clause) & after(clause, &fact.upshot())),
            ));
            if let Fact::Among { term, contrast: Some(lost), .. } = fact {
                all.push(self.obligations.of_states(
                    "Every lost position has this property",
                    [self.obligations.claim.losing.clone(), !lost.condition_on(term)],
                ));
            }
        }
        all.into_iter().map(|obligation| self.confirm(obligation)).collect::<Option<Vec<_>>>().map(|all| all.concat())
    }
}

/// Ways to cut `cell` into parts.
pub(super) fn cuts(cell: &Cell) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    let part = |atom: Atom| cell.clone().with(atom);
    for atom in &cell.0 {
        if let Atom::Among(term, values) = atom {
            let single = |value: i64| (value, value);
            let runs = if values.0.len() > 1 {
                values.0.clone()
            } else {
                values.listed(8).unwrap_or_default().into_iter().map(single).collect()
            };
            found.push(
                runs.iter().map(|&(low, high)| part(Atom::Among(term.clone(), Values::run(low, high)))).collect(),
            );
            term.walk(&mut |inner| {
                if inner.as_remainder().is_some_and(|(_, divisor)| divisor.constant().is_none()) {
                    found.push(
                        [(0, 0), (1, TOP)]
                            .map(|(low, high)| part(Atom::Among(inner.clone(), Values::run(low, high))))
                            .into(),
                    );
                }
                let difference = match inner {
                    Term::Call(Function::Abs, inside) => inside[0].clone(),
                    Term::Call(Function::Min | Function::Max, inside) if inside.len() == 2 => {
                        inside[0].clone() - &inside[1]
                    }
                    _ => return,
                };
                let signs = [Comparison::Less, Comparison::Equal, Comparison::Greater];
                found.push(signs.map(|sign| part(Atom::of(&difference.clone().is(sign, 0)))).into());
            });
        }
        if let Some((sequence, term)) = membership(&atom.condition())
            && let Some((form, unit)) = Linear::fraction(term)
            && let [(variable, scale @ 1..)] = Sum::of(&form.term()).parts.as_slice()
        {
            let numbers =
                sequence.members().take(4).filter_map(|member| member.checked_mul(unit)?.checked_sub(form.constant));
            for first in numbers.filter(|number| *number >= 0 && number % scale == 0).map(|number| number / scale) {
                let among = |low: i64, high: i64| Atom::Among(variable.clone(), Values::run(low, high));
                found.push(vec![part(among(0, first)), part(among(first + 1, TOP))]);
            }
        }
    }
    found.retain(|parts: &Vec<Cell>| parts.len() > 1);
    found.dedup();
    found
}
