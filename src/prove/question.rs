//! One question to the prover, and the rounds of guessing and checking that answer it.

use std::sync::Arc;

use super::checker::{Certificate, Failure};
use super::guess::{Guesser, ROUNDS, Table};
use super::tidy::tidy_condition;
use crate::error::Error;
use crate::game::expr::{Condition, Term};
use crate::game::{Game, Hidden, Parity, Relation};
use crate::limits::{self, Budget, Limits};

#[derive(Clone, Debug)]
pub struct Question {
    pub relation: Relation,
    /// The values that a start has of what the game remembers.
    memory: Vec<i64>,
    pub starts: Condition,
    /// An author's formula for the lost starts.
    pub formula: Option<Condition>,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Proved(Arc<Certificate>),
    /// The formula is right for the starts whose numbers are at most `checked_to`.
    Observed {
        formula: Condition,
        checked_to: u64,
        /// Whether the checker has shown that it is wrong somewhere beyond.
        breaks: bool,
    },
    /// The smallest start against the author's formula, and whether it is lost.
    Refuted {
        state: Vec<i64>,
        is_lost: bool,
    },
    /// With the fault that kept small positions from being solved, if there is one.
    Nothing(Option<Error>),
}

impl Question {
    /// About the starts of `game`, or with `holds` or `last` about all heaps with that memory.
    pub fn new(game: &Game, holds: Option<Parity>, last: Option<u64>) -> Option<Self> {
        // A longer list of takes has its period, and would only make deep expressions.
        let relation = game.relation_within(limits::PROVED_RULES)?;
        let value = |hidden: &Hidden| match hidden {
            Hidden::Last => last.unwrap_or(0) as i64,
            Hidden::Holds => holds.unwrap_or(Parity::Even) as i64,
            Hidden::Mover => game.mover.map_or(1, |mover| mover.number() as i64),
        };
        let memory: Vec<i64> = relation.hidden.iter().map(value).collect();
        let is_odd =
            (relation.hidden.contains(&Hidden::Holds) && holds.is_none()).then(|| (Term::Variable(0) % 2).equals(1));
        let remembered =
            memory.iter().zip(relation.dimension()..).map(|(&value, index)| Term::Variable(index).equals(value));
        Some(Self { starts: Condition::all(remembered.chain(is_odd)), relation, memory, formula: None })
    }

    /// `losing` for the starts, without what the game remembers.
    fn at_starts(&self, losing: &Condition) -> Condition {
        let dimension = self.relation.dimension();
        let value = |index: usize| {
            if self.relation.is_hidden(index) { self.memory[index - dimension].into() } else { Term::Variable(index) }
        };
        if self.memory.is_empty() { losing.clone() } else { tidy_condition(&losing.substituted(&value)) }
    }

    pub fn answer(&self, limits: Limits) -> Verdict {
        let mut budget = Budget::new(Limits { steps: limits.steps.saturating_mul(limits::PROVER_FACTOR), ..limits });
        let mut guesser = Guesser::new(&self.relation, self.starts.clone(), &mut budget);
        // The formula for all states that was tried last, and why it failed.
        let mut tried: Option<(Condition, Failure)> = None;
        let mut verdict = Verdict::Nothing(None);
        for round in 0..ROUNDS {
            let table = match guesser.table(round) {
                Ok(table) => table,
                Err(error) if error.is_past_limit() => break,
                Err(error) => return Verdict::Nothing(Some(error)),
            };
            let observed = |formula: Condition, breaks: bool| Verdict::Observed {
                formula,
                checked_to: table.reach as u64,
                breaks,
            };
            if let Some(formula) = &self.formula {
                let Ok(wrong) = table.against(formula, &self.starts, guesser.budget) else { break };
                if let Some(&first) = wrong.first() {
                    return Verdict::Refuted { state: table.states[first].clone(), is_lost: table.is_lost[first] };
                }
                verdict = observed(formula.clone(), false);
            }
            if let Some((losing, failure)) = &tried {
                let Ok(wrong) = table.against(losing, &Condition::always(), guesser.budget) else { break };
                if wrong.is_empty() {
                    let is_doomed = *failure != Failure::Undecided && self.memory.is_empty();
                    verdict = match &self.formula {
                        Some(formula) => observed(formula.clone(), is_doomed && formula == losing),
                        None => observed(self.statements(&mut guesser, losing, &table).remove(0), is_doomed),
                    };
                    if *failure != Failure::Undecided {
                        continue;
                    } else if Some(losing) != self.formula.as_ref() {
                        break;
                    }
                } else if self.formula.is_none() {
                    verdict = Verdict::Nothing(None);
                }
            }
            let given = self.formula.clone().filter(|_| round == 0 && self.memory.is_empty());
            let Some(losing) = given.or_else(|| guesser.formula(&table, false)) else { continue };
            match guesser.attempt(&losing, &table) {
                Ok(()) => return self.conclude(&mut guesser, &losing, &table).unwrap_or(verdict),
                Err(failure) => tried = Some((losing, failure)),
            }
        }
        verdict
    }

    /// Formulas for the starts that follow from `losing` or fit `table`, the shortest first.
    fn statements(&self, guesser: &mut Guesser<'_>, losing: &Condition, table: &Table) -> Vec<Condition> {
        let mut found = vec![self.at_starts(losing)];
        found.extend((!self.memory.is_empty()).then(|| guesser.formula(table, true)).flatten());
        found.sort_by_key(Condition::cost);
        found
    }

    /// The verdict once `losing` is known to be right.
    fn conclude(&self, guesser: &mut Guesser<'_>, losing: &Condition, table: &Table) -> Option<Verdict> {
        match &self.formula {
            None => self
                .statements(guesser, losing, table)
                .into_iter()
                .find_map(|statement| guesser.state(statement).ok())?,
            Some(formula) => match guesser.state(formula.clone()) {
                Ok(()) => {}
                Err(Failure::Undecided) => return None,
                Err(Failure::Counterexample(state)) => {
                    guesser.certify().ok()?;
                    let state = self.smallest_against(guesser, formula.clone().exactly_if(losing.clone()), state);
                    return Some(Verdict::Refuted { is_lost: losing.holds(&state).ok()?, state });
                }
            },
        }
        guesser.certify().ok().map(|certificate| Verdict::Proved(certificate.into()))
    }

    /// Lowers the sum of `state`, and then each number in turn, for as long as `agreement` fails.
    fn smallest_against(&self, guesser: &mut Guesser<'_>, agreement: Condition, mut state: Vec<i64>) -> Vec<i64> {
        let variables = || (0..self.relation.size()).map(Term::Variable);
        let mut conditions = vec![self.starts.clone(), !agreement];
        for term in [variables().fold(Term::Number(0), |sum, variable| sum + variable)].into_iter().chain(variables()) {
            let mut low = 0;
            while let Some(high) = term.whole_at(&state).filter(|&high| low < high) {
                let middle = low + (high - low) / 2;
                let smaller = conditions.iter().cloned().chain([term.clone().at_most(middle)]);
                match guesser.check(vec![guesser.duties().of_states("", smaller)]) {
                    Err(Failure::Counterexample(found)) => state = found,
                    _ => low = middle + 1,
                }
            }
            conditions.push(term.at_most(low));
        }
        state
    }
}
