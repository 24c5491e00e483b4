//! What follows from a certificate: outcomes, periods and counts at any size.

use std::sync::OnceLock;

use num_integer::Integer;

use super::checker::{Certificate, Checker, Claim, Failure, Obligation, after};

use super::outline::Outline;
use crate::algebra::cell::Atom;
use crate::game::Relation;
use crate::game::compiled::Linear;
use crate::game::expr::{Condition, Function, Operator, Term};
use crate::limits::Budget;

/// The most numbers for which a formula is evaluated to find or count a period.
const LONGEST_ROW: i64 = 3_000_000;

#[derive(Debug)]
pub struct Proved {
    certificate: Certificate,
    outline: OnceLock<Outline>,
}

/// A multiple of all numbers by which `conditions` divide.
fn common_modulus(conditions: &[Condition]) -> Option<i64> {
    let mut modulus = Some(1_i64);
    for condition in conditions {
        condition.walk(&mut |term| {
            if let Term::Arithmetic(Operator::Remainder | Operator::Divide, top, divisor) = term
                && let Some(divisor @ 1..=LONGEST_ROW) = divisor.constant()
            {
                let is_nested = top.contains(|inner| matches!(inner, Term::Call(Function::Floor | Function::Ceil, _)));
                let grown = |known: i64| if is_nested { known * divisor } else { known.lcm(&divisor) };
                modulus = modulus.map(grown).filter(|&modulus| modulus <= LONGEST_ROW);
            }
        });
    }
    modulus
}

/// That one of `conditions` changes when the first variable grows by `period`.
fn change(conditions: &[Condition], period: i64) -> Condition {
    let later = |index: usize| if index == 0 { Term::Variable(0) + period } else { Term::Variable(index) };
    Condition::any(conditions.iter().map(|condition| !condition.clone().exactly_if(condition.substituted(&later))))
}

fn check(variables: usize, assumptions: Vec<Condition>, budget: &mut Budget) -> Result<(), Failure> {
    Checker::default().discharge(vec![Obligation::on(variables, assumptions)], budget).map(drop)
}

impl Proved {
    pub fn new(certificate: Certificate) -> Self {
        Self { certificate, outline: OnceLock::new() }
    }

    pub fn relation(&self) -> &Relation {
        self.certificate.obligations().relation
    }

    pub fn claim(&self) -> &Claim {
        self.certificate.obligations().claim
    }

    /// Whether every step of the proof can be printed.
    pub fn is_readable(&self) -> bool {
        self.outline().rows.is_some() && self.has_cases()
    }

    /// Whether the cases of the strategy can be printed.
    pub fn has_cases(&self) -> bool {
        let strategy = &self.claim().strategy;
        let notes = &self.outline().plays;
        let mut sequences = Vec::new();
        for term in strategy.iter().flat_map(|play| &play.choices) {
            term.walk(&mut |part| sequences.extend(part.as_member().map(|(sequence, _)| sequence)));
        }
        notes.len() == strategy.len()
            && strategy.iter().all(|play| play.when.cost() < 400)
            && (notes.iter().all(|note| note.nearest.is_some()) || sequences.windows(2).all(|pair| pair[0] == pair[1]))
    }

    /// Whether a reader sees that the cases of the strategy leave no position out: there is one, or a few on the same term.
    pub fn has_plain_cases(&self) -> bool {
        let Claim { strategy, losing, .. } = self.claim();
        let term = |condition: &Condition| match Atom::of(condition) {
            Atom::Among(term, _) => Some(term),
            Atom::Other(_) => None,
        };
        let terms: Vec<Option<Term>> = strategy.iter().map(|play| term(&play.when)).collect();
        terms.len() <= 1
            || terms.len() <= 4 && term(losing).is_some() && terms.iter().all(|own| own.is_some() && *own == terms[0])
    }

    pub fn is_won_by_lowest_powers(&self) -> bool {
        super::lowest_power::is_won_by_lowest_powers(self.relation())
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(&self.certificate))
    }

    /// Those of the certificate, and then those of the argument for readers.
    pub fn obligations(&self) -> Vec<Obligation> {
        [self.certificate.discharged(), &self.outline().remarks].concat()
    }

    /// `None` if the claim does not speak of the position `state`, or a number overflows.
    pub fn is_lost(&self, state: &[i64]) -> Option<bool> {
        self.claim().scope.holds(state).ok()?.then(|| self.claim().losing.holds(state).ok())?
    }

    /// Whether a number is a position and whether it is lost, with each of `memories`. An end of the positions is left out.
    pub fn row(&self, memories: &[Vec<i64>]) -> Vec<Condition> {
        let is_end = |part: &Condition| {
            Linear::inequalities(part).is_some_and(|forms| forms.iter().all(|form| form.factor(0) < 0))
        };
        let domain = Condition::all(self.relation().domain.conjuncts().into_iter().filter(|part| !is_end(part)));
        let parts = memories.iter().flat_map(|memory| {
            let value = move |index: usize| if index == 0 { Term::Variable(0) } else { memory[index - 1].into() };
            [domain.substituted(&value), (domain.clone() & self.claim().losing.clone()).substituted(&value)]
        });
        parts.collect()
    }

    /// A number from which all of `row` repeats, and a period with which it does.
    pub fn recurrence(row: &[Condition], budget: &mut Budget) -> Option<(i64, i64)> {
        let period = common_modulus(row)?;
        let mut largest = 0;
        row.iter().for_each(|condition| condition.walk(&mut |term| largest = largest.max(term.constant_size())));
        let from = i64::try_from(largest).ok().filter(|&largest| largest < LONGEST_ROW)? + 1;
        check(1, vec![Term::Variable(0).at_least(from), change(row, period)], budget).ok().map(|()| (from, period))
    }

    /// Whether the same choices win, and take the same, in all heaps from `from` on that are `period` apart.
    pub fn takes_repeat(&self, memories: &[Vec<i64>], from: i64, period: i64, budget: &mut Budget) -> bool {
        let (relation, size) = (self.relation(), self.relation().size());
        relation.clauses.iter().flat_map(|clause| memories.iter().map(move |memory| (clause, memory))).all(
            |(clause, memory)| {
                let value = |index: usize| {
                    if (1..size).contains(&index) { memory[index - 1].into() } else { Term::Variable(index) }
                };
                let count = size + clause.choices.len();
                let takes = (Term::Variable(0) - &clause.result[0]).equals(Term::Variable(count));
                let wins =
                    (relation.requirement(clause) & takes & after(clause, &self.claim().losing)).substituted(&value);
                check(count + 1, vec![Term::Variable(0).at_least(from), change(&[wins], period)], budget).is_ok()
            },
        )
    }

    /// How many starts on one number lie between these ends, and how many of them are lost.
    pub fn count(&self, memory: &[i64], first: i64, last: i64, budget: &mut Budget) -> Option<[u64; 2]> {
        let value = |index: usize| if index == 0 { Term::Variable(0) } else { memory[index - 1].into() };
        let is_start = self.relation().domain.clone() & self.claim().starts.clone();
        let row =
            [is_start.clone(), is_start & self.claim().losing.clone()].map(|condition| condition.substituted(&value));
        let period = common_modulus(&row)?;
        let number = Term::Variable(0);
        let mut counts = [0, 0];
        let mut stretches = vec![(first, last)];
        while let Some((low, high)) = stretches.pop() {
            let within =
                vec![number.clone().at_least(low), number.clone().at_most(high - period), change(&row, period)];
            match check(1, within, budget) {
                Err(Failure::Counterexample(at)) => stretches.extend([(low, at[0]), (at[0] + 1, high)]),
                Err(Failure::Undecided) if high - low > period && budget.left() > 1_000_000 => {
                    stretches.extend([(low, low.midpoint(high)), (low.midpoint(high) + 1, high)]);
                }
                Err(Failure::Undecided) => return None,
                Ok(()) => {
                    for number in low..=high.min(low + period - 1) {
                        for (count, condition) in counts.iter_mut().zip(&row) {
                            budget.spend(condition.cost()).ok()?;
                            *count += if condition.holds(&[number]).ok()? {
                                ((high - number) / period + 1) as u64
                            } else {
                                0
                            };
                        }
                    }
                }
            }
        }
        Some(counts)
    }
}
