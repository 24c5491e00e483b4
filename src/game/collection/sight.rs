//! What the rules look at. All that they do not look at may be forgotten, turned or taken apart.

use std::collections::BTreeSet;

use super::{Clause, Collection, EMPTY, Layout, Pick};
use crate::game::compiled::Linear;
use crate::game::expr::{Condition, FIRST_READING, Reading, Term, Word};
use crate::game::referee::Award;

#[derive(Clone, Debug, Default)]
pub struct Sight {
    /// Picks, choices, bound names and readings.
    pub variables: BTreeSet<usize>,
    pub words: BTreeSet<Word>,
    pub has_size: bool,
    pub has_sum: bool,
    /// Whether it runs through all entries.
    pub has_quantifier: bool,
    /// Whether it reads where in a row something is, and not only what stands beside it.
    pub has_place: bool,
    pub has_value: bool,
    /// The entries that it reads by their distance from the first pick.
    pub neighbours: BTreeSet<i64>,
    /// Whether it reads entries by their distance from a bound place.
    pub has_pattern: bool,
}

impl Sight {
    /// Whether it reads more of a position than the picks and their neighbours.
    pub fn is_global(&self) -> bool {
        self.has_size || self.has_sum || self.has_quantifier || self.has_place || self.has_value
    }

    /// Whether the order of the entries matters to it.
    pub fn has_order(&self) -> bool {
        self.has_place || self.has_value || self.has_pattern || !self.neighbours.is_empty()
    }

    pub fn has_holdings(&self) -> bool {
        self.words.iter().any(|word| (Word::HeldByFirst..=Word::HeldByOther).contains(word))
    }

    pub fn has_only(&self, words: &[Word]) -> bool {
        self.words.iter().all(|word| words.contains(word))
    }

    /// Whether it reads nothing but the picks, the choices and these `words`.
    pub fn is_local(&self, words: &[Word]) -> bool {
        !self.is_global() && !self.has_order() && self.has_only(words)
    }
}

/// The parts of `condition` that must all hold. No denial is rewritten, since an empty cell fails `<` and `>=` alike.
pub fn demands(condition: &Condition) -> Vec<Condition> {
    match condition {
        Condition::And(left, right) => [demands(left), demands(right)].concat(),
        Condition::Not(_) => vec![condition.clone()],
        _ => condition.conjuncts(),
    }
}

impl Collection {
    /// The reading and the number that `place` is the sum of, if that reading is `i` or a bound name.
    pub fn anchored(&self, place: &Term) -> Option<(usize, i64)> {
        let is_anchor = |&index: &usize| matches!(self.reading(index), Some(Reading::Place | Reading::Bound(_)));
        let mut indices = (FIRST_READING..FIRST_READING + self.readings.len()).filter(is_anchor);
        let anchor = indices.find(|&index| place.reads(|own| own == index))?;
        let alone = place.substituted(&|_| Term::Variable(0));
        let (form, 1) = Linear::fraction(&alone).filter(|_| !place.reads(|own| own != anchor))? else { return None };
        (form.factor(0) == 1).then_some((anchor, form.constant))
    }

    fn look(&self, term: &Term, sight: &mut Sight) {
        let &Term::Variable(index) = term else { return };
        sight.variables.insert(index);
        sight.words.extend(Word::at(index));
        match self.reading(index) {
            Some(Reading::Size) => sight.has_size = true,
            Some(Reading::Sum) => sight.has_sum = true,
            Some(Reading::Value) => sight.has_value = true,
            Some(Reading::Place) => sight.has_place = true,
            Some(Reading::Bound(_)) => sight.has_place |= self.layout != Layout::Bag,
            Some(Reading::At(place)) => match self.anchored(place) {
                Some((anchor, by)) if self.reading(anchor) == Some(&Reading::Place) => _ = sight.neighbours.insert(by),
                Some((_, by)) => sight.has_pattern |= by != 0,
                None => {
                    sight.has_place = true;
                    place.walk(&mut |term| self.look(term, sight));
                }
            },
            Some(Reading::Over(_, _, test)) => {
                sight.has_quantifier = true;
                test.walk(&mut |term| self.look(term, sight));
            }
            Some(Reading::Blank | Reading::Letter(_)) | None => {}
        }
    }

    pub fn sight_of(&self, conditions: &[&Condition], terms: &[&Term]) -> Sight {
        let mut sight = Sight::default();
        conditions.iter().for_each(|condition| condition.walk(&mut |term| self.look(term, &mut sight)));
        terms.iter().for_each(|term| term.walk(&mut |term| self.look(term, &mut sight)));
        sight
    }

    fn sight_of_clauses(&self, clauses: &[Clause], with_gains: bool) -> Sight {
        let sweeps = clauses.iter().filter_map(|clause| Some(&clause.sweep.as_ref()?.1));
        let conditions: Vec<&Condition> = clauses.iter().map(|clause| &clause.condition).chain(sweeps).collect();
        let gains = clauses.iter().filter_map(|clause| clause.gain.as_ref()).filter(|_| with_gains);
        self.sight_of(&conditions, &clauses.iter().flat_map(|clause| &clause.result).chain(gains).collect::<Vec<_>>())
    }

    pub fn sight_of_clause(&self, clause: &Clause, with_gain: bool) -> Sight {
        self.sight_of_clauses(std::slice::from_ref(clause), with_gain)
    }

    pub fn sight_of_moves(&self) -> Sight {
        self.sight_of_clauses(&self.clauses, true)
    }

    pub fn ending_conditions(&self) -> Vec<&Condition> {
        self.endings.clauses.iter().map(|(_, condition)| condition).collect()
    }

    pub fn sight_of_endings(&self) -> Sight {
        self.sight_of(&self.ending_conditions(), &Vec::from_iter(&self.endings.score))
    }

    pub fn reads(&self, word: Word) -> bool {
        self.sight_of_moves().words.contains(&word) || self.sight_of_endings().words.contains(&word)
    }

    /// Whether it makes a difference which player is to move, beyond whose turn it is.
    pub fn tells_players_apart(&self) -> bool {
        let names_a_player = |award: &Award| matches!(award, Award::Player(_));
        let mut awards = self.endings.clauses.iter().map(|(award, _)| award).chain(&self.endings.endless);
        let is_held = self.sight_of_moves().has_holdings() || self.sight_of_endings().has_holdings();
        self.has_score() || awards.any(names_a_player) || self.reads(Word::Mover) || is_held
    }

    /// Whether play ends only when no move is left.
    pub fn ends_when_stuck(&self) -> bool {
        let stuck = Condition::Flag(Word::Stuck.index());
        self.ending_conditions().iter().all(|condition| demands(condition).contains(&stuck))
    }

    /// How far beyond its picks a move looks.
    pub fn radius(&self) -> usize {
        let of_clause = |clause: &Clause| {
            let beyond = |&by: &i64| by.saturating_neg().max(by - (clause.picks.len() as i64 - 1)).max(0) as usize;
            self.sight_of_clause(clause, true).neighbours.iter().map(beyond).max()
        };
        self.clauses.iter().filter_map(of_clause).max().unwrap_or(0)
    }

    /// Whether a move might pick an entry of this `value`.
    pub fn may_pick(&self, value: i64) -> bool {
        let allows = |clause: &Clause, index: usize| {
            let is_against = |part: &Condition| {
                !part.reads(|own| own != index) && part.substituted(&|_| value.into()).holds(&[]) == Ok(false)
            };
            value != EMPTY && !demands(&clause.condition).iter().any(is_against)
        };
        self.clauses.iter().any(|clause| {
            clause.picks.iter().any(|pick| match *pick {
                Pick::Exactly(own) => own == value,
                Pick::Named(index) => allows(clause, index),
            })
        })
    }
}
