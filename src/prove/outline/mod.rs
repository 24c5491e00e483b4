//! The steps of an argument for readers. The checker has confirmed each of them for all numbers.

mod facts;
mod rows;
mod step;
mod strategy;

pub use facts::Fact;
pub use rows::CaseRow;
pub use step::Step;
pub use strategy::{Direction, PlayNote};

use super::checker::{Certificate, Checker, Instance, Obligation, Obligations};
use crate::limits::{Budget, Limits};

/// It does not depend on a flag, so that a page reads the same however it is built.
const STEPS: u64 = 500_000_000;

#[derive(Debug, Default)]
pub struct Outline {
    /// Why no move leads from a lost position to another, unless that takes too many cases.
    pub rows: Option<Vec<CaseRow>>,
    /// A shorter way to say the rows, if there is one.
    pub step: Option<Step>,
    /// One for each move of the strategy, unless those are too many.
    pub plays: Vec<PlayNote>,
    /// What the rows rest on, and what the strategy does.
    pub lemmas: [Vec<Instance>; 2],
    /// The obligations behind all of this.
    pub remarks: Vec<Obligation>,
}

/// Puts questions on one certificate to the checker.
struct Inquiry<'a> {
    obligations: Obligations<'a>,
    checker: Checker,
    budget: Budget,
}

impl Inquiry<'_> {
    fn confirm(&mut self, obligation: Obligation) -> Option<Vec<Obligation>> {
        let checker = &mut self.checker;
        self.budget.with_share(4, |budget| Ok(checker.discharge(vec![obligation], budget).ok())).ok()?
    }

    fn is_impossible(&mut self, obligation: Obligation) -> bool {
        self.confirm(obligation).is_some()
    }

    /// The lemmas that `obligations` cannot do without.
    fn lemmas<'a>(&mut self, obligations: impl IntoIterator<Item = &'a Obligation>) -> Vec<Instance> {
        let needed = |obligation: &Obligation| obligation.needed_lemmas(&mut self.budget);
        obligations.into_iter().filter(|obligation| !obligation.is_on_values()).flat_map(needed).collect()
    }
}

impl Outline {
    pub fn of(certificate: &Certificate) -> Self {
        let budget = Budget::new(Limits { steps: STEPS, ..Limits::default() });
        // With a parameter as a divisor, the search for a counterexample would eat the budget, and none is needed here.
        let checker = if certificate.obligations().relation.parameter().is_some() {
            Checker::hasty()
        } else {
            Checker::default()
        };
        let mut inquiry = Inquiry { obligations: certificate.obligations(), checker, budget };
        let (plays, on_plays) = inquiry.play_notes().unwrap_or_default();
        let (rows, on_rows) = inquiry.rows().unzip();
        let on_rows = on_rows.unwrap_or_default();
        let (step, on_step) = rows.as_ref().and_then(|rows| inquiry.step(rows)).unzip();
        let obligations = certificate.obligations();
        let is_told = rows.is_some() && plays.len() == obligations.claim.strategy.len();
        let mut on_strategy = Vec::new();
        for (play, note) in obligations.claim.strategy.iter().zip(&plays).filter(|_| is_told) {
            let as_told = note.following.as_ref().and_then(|next| inquiry.confirm(inquiry.reaches_below(play, next)));
            let whole = || inquiry.confirm(obligations.play(play, &obligations.claim.losing));
            on_strategy.extend(as_told.or_else(whole).into_iter().flatten());
        }
        // "Any other number" needs no reason for covering them all.
        if is_told && !matches!(&plays[..], [only] if only.following.is_some()) {
            on_strategy.extend(obligations.cover().into_iter().filter_map(|duty| inquiry.confirm(duty)).flatten());
        }
        let lemmas = [inquiry.lemmas(on_step.as_ref().unwrap_or(&on_rows)), inquiry.lemmas(&on_strategy)];
        Self { rows, step, plays, lemmas, remarks: [on_rows, on_step.unwrap_or_default(), on_plays].concat() }
    }
}
