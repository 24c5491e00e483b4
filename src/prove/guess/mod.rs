//! The guesser. It may be as wrong as it likes, since the checker has the last word.
//!
//! It solves a `table` of small states, and lets `learn` describe the lost ones by `features` and
//! `shapes`. Then it looks for a `measure` and a `strategy`. A counterexample widens the table.

mod features;
mod learn;
mod levelling;
mod measure;
mod reword;
mod shapes;
mod strategy;
mod table;
mod wythoff;

use std::collections::BTreeSet;

use super::checker::{Certificate, Checker, Claim, Failure, Obligation, Obligations, StrategyMove};
use crate::error::Error;
use crate::game::expr::{Condition, Term};
use crate::game::{Hidden, Relation};
use crate::limits::{self, Budget};
use features::Feature;
pub use features::period;
use learn::Learner;
pub use levelling::{levelling, same_remainder};
use strategy::Aim;
pub use table::{Oracle, Random, Table};

pub const ROUNDS: u32 = 5;

pub struct Guesser<'a> {
    pub oracle: Oracle,
    pub claim: Claim,
    pub budget: &'a mut Budget,
    checker: Checker,
    random: Random,
    /// The numbers of counterexamples, which the next table should reach.
    marks: BTreeSet<i64>,
    features: Vec<Feature>,
}

impl<'a> Guesser<'a> {
    pub fn new(relation: &Relation, starts: Condition, budget: &'a mut Budget) -> Self {
        let mut claim = Claim::new(starts);
        let mut checker = Checker::default();
        // The last take is often bounded by a number in the rules.
        if let Some(place) = relation.hidden.iter().position(|&hidden| hidden == Hidden::Last) {
            let last = Term::Variable(relation.dimension() + place);
            let ends = table::constants(relation).into_iter().take(20).flat_map(|number| [number - 1, number]);
            let is_closed = |scope: &Condition| {
                let claim = &Claim { scope: scope.clone(), ..claim.clone() };
                checker.discharge(Obligations { relation, claim }.closure(), budget).is_ok()
            };
            claim.scope = ends.map(|end| last.clone().at_most(end)).find(is_closed).unwrap_or_else(Condition::always);
        }
        let oracle = Oracle::new(relation, &claim.scope);
        Self { oracle, claim, budget, checker, random: Random(2026), marks: BTreeSet::new(), features: Vec::new() }
    }

    pub fn obligations(&self) -> Obligations<'_> {
        Obligations { relation: &self.oracle.relation, claim: &self.claim }
    }

    /// No single check may use up the budget.
    pub fn check(&mut self, obligations: Vec<Obligation>) -> Result<(), Failure> {
        let checker = &mut self.checker;
        self.budget
            .with_share(2, |budget| Ok(checker.discharge(obligations, budget)))
            .unwrap_or(Err(Failure::Undecided))
            .map(drop)
    }

    pub fn table(&mut self, round: u32) -> Result<Table, Error> {
        self.features.clear();
        self.oracle.table(round, &self.marks, self.budget)
    }

    fn features(&mut self, table: &Table) -> Vec<Feature> {
        if self.features.is_empty() {
            let sample = table.sample(&Condition::always(), &mut self.random);
            self.features = features::usual(&mut self.oracle, table, self.budget);
            if self.oracle.relation.parameter().is_none() {
                self.features.extend(shapes::sequences(&self.features, table));
                self.features.extend(shapes::valuations(&self.oracle));
                self.features.extend(shapes::nim_sums(&self.oracle, table, &sample, self.budget));
            }
        }
        self.features.clone()
    }

    /// A formula that is right in all of `table`: for all states, or for the starts in their own variables.
    pub fn formula(&mut self, table: &Table, of_starts: bool) -> Option<Condition> {
        let among = if of_starts { self.claim.starts.clone() } else { Condition::always() };
        let mut features = self.features(table);
        let relation = &self.oracle.relation;
        let is_hidden = |index: usize| of_starts && relation.is_hidden(index);
        features.retain(|feature| !feature.reads(is_hidden));
        let mut sample = table.sample(&among, &mut self.random);
        for _ in 0..8 {
            let mut learner =
                Learner::new(sample.iter().map(|&index| table.states[index].as_slice()).collect(), &table.inner);
            learner.offer(features.iter().cloned(), self.budget)?;
            let formula = learner.learn(|place| Some(table.is_lost[sample[place]]), self.budget)?;
            let wrong = table.against(&formula, &among, self.budget).ok()?;
            if wrong.is_empty() {
                let formula = reword::by_one_divisor(&formula).unwrap_or(formula);
                return (self.oracle.relation.spelling(&formula).len() <= limits::NOTATION_LENGTH).then_some(formula);
            }
            sample.extend(self.random.sample(&wrong, 400));
            sample.sort_unstable();
        }
        None
    }

    /// Tries to prove that `losing` holds in exactly the lost states.
    pub fn attempt(&mut self, losing: &Condition, table: &Table, is_for_readers: bool) -> Result<(), Failure> {
        (self.claim.losing, self.claim.statement) = (losing.clone(), losing.clone());
        let sample = table.sample(&Condition::always(), &mut self.random);
        let states: Vec<&[i64]> = sample.iter().map(|&index| table.states[index].as_slice()).collect();
        let result = self.check(self.obligations().no_return()).and_then(|()| {
            if self.claim.measure.is_empty() {
                self.find_measure(&table.states).ok_or(Failure::Undecided)?;
            }
            self.find_strategy(Aim::Win, &states, false)?;
            self.find_strategy(Aim::Escape, &states, false)
        });
        match &result {
            Ok(()) if is_for_readers => self.simplify_strategy(table, &states),
            Err(Failure::Counterexample(values)) => self.marks.extend(&values[..self.oracle.relation.size()]),
            Ok(()) | Err(Failure::Undecided) => {}
        }
        result
    }

    /// Takes over a formula and a strategy, and finds only the rest of a proof. That needs no solved table.
    pub fn complete(&mut self, losing: &Condition, strategy: &[StrategyMove]) -> Result<Certificate, Failure> {
        self.claim.losing = losing.clone();
        self.claim.statement = losing.clone();
        self.claim.strategy = strategy.to_vec();
        let states = self.oracle.small_states();
        self.find_measure(&states).ok_or(Failure::Undecided)?;
        self.find_strategy(Aim::Escape, &states.iter().map(Vec::as_slice).collect::<Vec<_>>(), true)?;
        self.certify()
    }

    /// Sets the statement on the starts, if the checker finds that it says the same as the claim.
    pub fn state(&mut self, statement: Condition) -> Result<(), Failure> {
        let before = std::mem::replace(&mut self.claim.statement, statement);
        self.check(self.obligations().statement()).inspect_err(|_| self.claim.statement = before)
    }

    /// What the guesser has checked already costs the checker nothing, and the rest is small.
    pub fn certify(&mut self) -> Result<Certificate, Failure> {
        let mut budget = Budget::new(self.budget.limits);
        self.checker.certify(&self.oracle.relation, &self.claim, &mut budget)
    }
}
