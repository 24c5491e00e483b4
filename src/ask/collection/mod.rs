//! Answers a question about a bag, a row or a circle.
//!
//! `single` settles one start, and `lettered` the values of a letter. `cases` works out the small starts of a shape.

mod cases;
mod json;
mod lettered;
mod single;
mod task;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

pub use cases::{Cases, Drift};
pub use single::Solved;
pub use task::Task;

use super::Typed;
use crate::argue::collection::general::General;
use crate::argument::Kind;
use crate::argument::collection::{Argument, Reduction};
use crate::error::{Error, Result};
use crate::game::Mover;
use crate::game::collection::{Move, State};
use crate::limits::Limits;
use crate::memo::Memo;

#[derive(Clone, Debug)]
pub enum Proof {
    Argument(Box<Argument>),
    General(General),
    /// With the question about the other game, and its answer.
    Reduction(Reduction, Box<super::Task>, Arc<super::Finding>),
    /// This player keeps the author's invariant, which was checked in so many positions.
    Kept(Mover, usize),
}

#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// What is known, as for any other game. One start has one claim, or none if it is not settled.
    pub known: super::Finding,
    pub proof: Option<Proof>,
    /// The best first moves, as far as they are known. The one that the proof makes comes first.
    pub moves: Vec<(Move, State)>,
    pub has_more_moves: bool,
    /// Where the author's invariant fails.
    pub refutation: Option<Error>,
    pub trials: Vec<(Kind, std::result::Result<Proof, &'static str>)>,
}

impl Proof {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Argument(argument) => argument.kind(),
            Self::General(general) => general.cases[0].1.kind(),
            Self::Reduction(..) => Kind::Reduction,
            Self::Kept(..) => Kind::Invariant,
        }
    }

    fn cost(&self) -> usize {
        match self {
            Self::Argument(argument) => argument.cost(),
            Self::Reduction(_, _, inner) => 8 + inner.proof.as_ref().map_or(0, |proof| proof.cost.min(10_000) / 25),
            Self::General(_) | Self::Kept(..) => 0,
        }
    }
}

impl Finding {
    fn with_proof(self, proof: Option<Proof>) -> Self {
        let mark = |own: &Proof| super::Proof { kind: Some(own.kind()), cost: own.cost(), way: super::Way::Collection };
        Self { known: super::Finding { proof: proof.as_ref().map(mark), ..self.known }, proof, ..self }
    }

    pub fn status(&self) -> &'static str {
        if self.refutation.is_some() { "refuted" } else { self.known.status() }
    }
}

impl Task {
    /// Each piece of a page asks again, in each language, and all share one answer.
    pub fn finding(&self, limits: Limits) -> Result<Arc<Finding>> {
        static FINDINGS: Memo<(Limits, Task), Result<Arc<Finding>>> = Memo::new(16);
        let work = if self.frame.letters.is_empty() { single::finding } else { lettered::finding };
        FINDINGS.get((limits, self.clone()), || work(self, limits).map(Arc::new))
    }

    /// The same question about the game that this one comes down to, and its answer.
    fn reduced(&self, limits: Limits) -> Option<(Reduction, super::Task, Arc<super::Finding>)> {
        let game = self.fixed_game()?;
        let own = self.frame.invariant.as_deref().map(|text| game.with_condition(text)).transpose().ok()?;
        let (game, invariant) = own.as_ref().map_or((game, None), |(game, invariant)| (game, Some(invariant)));
        let reduction = crate::argue::collection::reduction::find(game, &self.start, invariant)?;
        let is_lettered = !self.frame.letters.is_empty();
        let family = self.family();
        let typed = Typed {
            game: &reduction.notation,
            start: &reduction.start,
            family: &family,
            ask: is_lettered.then_some(self.frame.ask),
            winner: Some(self.frame.winner),
            invariant: reduction.invariant.as_deref().unwrap_or_default(),
            ..Typed::default()
        };
        let task = typed.task(&|game| game).ok()?;
        let finding = task.finding(Limits { steps: limits.steps / 4, ..limits }).ok()?;
        Some((reduction, task, finding))
    }
}
