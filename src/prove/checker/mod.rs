//! The only code that can call a formula proved. It trusts nothing that the guesser says.
//!
//! `claim` lists the obligations, `lemmas` adds facts about numbers, `logic` makes linear bounds
//! of both, and `split` and `omega` decide those. `smt` writes them for another program.
//! `disguise` has the obligations of a game that is Wythoff's in other numbers.

mod claim;
mod disguise;
mod form;
mod lemmas;
mod logic;
mod omega;
mod smt;
mod split;
#[cfg(test)]
mod tests;

pub use claim::{Claim, Obligation, Obligations, StrategyMove, after};
pub use disguise::Disguise;

pub use smt::smt2;

use rustc_hash::FxHashMap;
use tiny_sort::stable::sort_by_key;

pub use crate::algebra::{Instance, Lemma};
use crate::game::Relation;
use crate::game::expr::Condition;
use crate::limits::Budget;
use lemmas::{Opaque, Set};
use split::Decision;

/// How often single values of functions are added before the checker gives up.
const ROUNDS: usize = 60;

/// A claim whose obligations hold for all numbers.
#[derive(Debug)]
pub struct Certificate {
    relation: Relation,
    claim: Claim,
    obligations: Vec<Obligation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// These values of the variables meet all assumptions.
    Counterexample(Vec<i64>),
    Undecided,
}

#[derive(Default)]
pub struct Checker {
    /// The assumptions that it has found impossible, with the lemmas for that.
    known: FxHashMap<Vec<Condition>, Vec<Instance>>,
    is_hasty: bool,
}

impl Certificate {
    pub fn obligations(&self) -> Obligations<'_> {
        Obligations { relation: &self.relation, claim: &self.claim }
    }

    pub fn discharged(&self) -> &[Obligation] {
        &self.obligations
    }
}

fn decide<'a>(
    obligation: &'a Obligation,
    lemmas: impl Iterator<Item = &'a Instance>,
    budget: &mut Budget,
) -> Option<Decision> {
    let conditions: Vec<&Condition> =
        obligation.assumptions.iter().chain(lemmas.map(|lemma| &lemma.statement)).collect();
    split::decide(&conditions, obligation.variables.len(), budget)
}

impl Checker {
    /// One that gives up where another would go on looking for a counterexample.
    pub fn hasty() -> Self {
        Self { is_hasty: true, ..Self::default() }
    }

    pub fn certify(&mut self, relation: &Relation, claim: &Claim, budget: &mut Budget) -> Result<Certificate, Failure> {
        let obligations = Obligations { relation, claim };
        if !obligations.is_well_formed() {
            return Err(Failure::Undecided);
        }
        let obligations = self.discharge(obligations.all(), budget)?;
        Ok(Certificate { relation: relation.clone(), claim: claim.clone(), obligations })
    }

    /// Proves the obligations, and that their terms have values. Returns all of that, with the lemmas.
    pub fn discharge(&mut self, obligations: Vec<Obligation>, budget: &mut Budget) -> Result<Vec<Obligation>, Failure> {
        let mut proved = Vec::new();
        for obligation in obligations {
            if let Some(definedness) = obligation.definedness() {
                proved.push(self.prove(definedness, budget).map_err(|_| Failure::Undecided)?);
            }
            proved.push(self.prove(obligation, budget)?);
        }
        Ok(proved)
    }

    fn prove(&mut self, obligation: Obligation, budget: &mut Budget) -> Result<Obligation, Failure> {
        if let Some(lemmas) = self.known.get(&obligation.assumptions) {
            return Ok(Obligation { lemmas: lemmas.clone(), ..obligation });
        }
        let opaque = Opaque::of(&obligation.assumptions);
        // These are seldom needed, and make the inequalities dense.
        let (mut held_back, mut lemmas): (Set<Instance>, Set<Instance>) =
            opaque.instances().into_iter().partition(|instance| instance.lemma == Lemma::NimSumSize);
        for _ in 0..if self.is_hasty { 2 } else { ROUNDS } {
            let Decision::Possible(values) = decide(&obligation, lemmas.iter(), budget).ok_or(Failure::Undecided)?
            else {
                let lemmas: Vec<Instance> = lemmas.into_iter().collect();
                self.known.insert(obligation.assumptions.clone(), lemmas.clone());
                return Ok(Obligation { lemmas, ..obligation });
            };
            let values: Vec<i64> =
                values.into_iter().map(i64::try_from).collect::<Result<_, _>>().map_err(|_| Failure::Undecided)?;
            if obligation.assumptions.iter().all(|assumption| assumption.holds(&values) == Ok(true)) {
                return Err(Failure::Counterexample(values));
            }

            let known = lemmas.len();
            lemmas.extend(opaque.values_at(&values).into_iter().chain(held_back.drain(..)));
            if lemmas.len() == known {
                break;
            }
        }
        Err(Failure::Undecided)
    }
}

impl Obligation {
    /// The lemmas that a proved obligation cannot do without. The least telling are dropped first.
    pub fn needed_lemmas(&self, budget: &mut Budget) -> Vec<Instance> {
        let mut lemmas = self.lemmas.clone();
        sort_by_key(&mut lemmas, |instance| instance.lemma);
        for index in (0..lemmas.len()).rev() {
            if decide(self, lemmas[..index].iter().chain(&lemmas[index + 1..]), budget) == Some(Decision::Impossible) {
                lemmas.remove(index);
            }
        }
        lemmas
    }
}
