//! Answers the question that a problem sets, however its game ends.
//!
//! A [`Task`] has one start, which `single` argues about, or a letter. Then `scan` solves some of its values, `guess`
//! finds a formula for them, `lettered` looks for an argument that covers all, and `tally` counts.

pub mod collection;
mod extent;
mod guess;
mod json;
mod lettered;
#[cfg(feature = "cli")]
mod obligations;
mod scan;
mod single;
mod stage;
mod tally;
mod task;

use std::sync::Arc;

pub use scan::Case;
pub use tally::{Progression, Tally};
pub use task::{Ask, Task, Typed, has_a_letter};

use crate::argue::{self, Breach, Problem, Reduction, Sound};
use crate::argument::Kind;
use crate::argument::grounds::{Claim, Upshot};
use crate::error::Result;
use crate::game::expr::Condition;
use crate::game::{Game, Mover};
use crate::limits::Limits;
use crate::memo::Memo;
use crate::solve::{FamilyKnowledge, Knowledge, Solution};

/// All that the pieces of a page say about one task.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// How the game ends for which values. They are empty if no formula is found.
    pub claims: Vec<Claim>,
    /// What the computer has worked through, the least values first.
    pub seen: Vec<Case>,
    /// Whether that is all that the answer depends on.
    pub is_settled: bool,
    pub proof: Option<Proof>,
    /// The values that the proof speaks of, if it leaves out some that do not matter.
    pub narrowed: Option<Condition>,
    /// What a proof for all starts says of these: that the player who begins loses just where this holds.
    pub derived: Option<Condition>,
    /// For one start: its best moves, the one that the proof makes first.
    pub solution: Option<Solution>,
    /// The values for which the player who is asked about wins. For the least one, it may have only that.
    pub tally: Option<Tally>,
    /// Where the author's invariant fails.
    pub breach: Option<Breach>,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub trials: Vec<Trial>,
}

/// A proof, or the id of the message that says why there is none of this kind.
pub type Trial = (Kind, std::result::Result<Proof, &'static str>);

#[derive(Clone, Debug)]
pub struct Proof {
    /// `None` unless a reader can check it.
    pub kind: Option<Kind>,
    pub cost: usize,
    pub way: Way,
}

#[derive(Clone, Debug)]
pub enum Way {
    Grounds(Box<Sound>),
    /// For one start of a game that ends when a player cannot move, and that has the same moves and winners.
    Usual(Box<Problem>, Arc<argue::Solution>),
    /// For all starts of such a game.
    Known(Game, Box<Knowledge>),
    Family(Box<FamilyKnowledge>),
    /// By the game on the exponents.
    Exponents(Box<Reduction>, Box<(Task, Finding)>),
    /// By who wins from each position that a first move may leave.
    AllStarts(Box<(Task, Finding)>),
    /// For a bag, a row or a circle, whose own finding has the argument.
    Collection,
}

impl From<Sound> for Proof {
    fn from(sound: Sound) -> Self {
        Self { kind: Some(sound.grounds().kind()), cost: sound.grounds().cost(), way: Way::Grounds(sound.into()) }
    }
}

fn trial((kind, result): argue::Attempt) -> Trial {
    (kind, result.map(Proof::from))
}

/// A proof that a reader can check comes before any other.
fn cheapest(trials: &[Trial]) -> Option<Proof> {
    let proofs = trials.iter().filter_map(|(_, result)| result.as_ref().ok());
    proofs.min_by_key(|proof| (proof.kind.is_none(), proof.cost)).cloned()
}

impl Task {
    /// Each piece of a page asks again, in each language, and all share one answer.
    pub fn finding(&self, limits: Limits) -> Result<Arc<Finding>> {
        static FINDINGS: Memo<(Limits, Task), Result<Arc<Finding>>> = Memo::new(16);
        let work = if self.letters.is_empty() { single::finding } else { lettered::finding };
        FINDINGS.get((limits, self.clone()), || work(self, limits).map(Arc::new))
    }
}

impl Finding {
    /// Whether the claims, or the score, hold for all values that the proof speaks of.
    pub fn is_proved(&self) -> bool {
        self.proof.as_ref().is_some_and(|proof| proof.kind.is_some() || !matches!(proof.way, Way::Usual(..)))
    }

    pub fn kind(&self) -> Option<Kind> {
        self.proof.as_ref()?.kind
    }

    /// The word for this in the field `status`.
    pub fn status(&self) -> &'static str {
        match self {
            Self { breach: Some(_), .. } => "refuted",
            _ if self.is_proved() => "proved",
            Self { is_settled: true, .. } => "computed",
            Self { claims, .. } if !claims.is_empty() => "observed",
            _ => "none",
        }
    }

    /// The largest value that was worked through, where the answer rests on that.
    pub fn checked_to(&self) -> Option<i64> {
        self.seen.iter().flat_map(|(values, _)| values).copied().max().filter(|_| !self.is_proved())
    }

    /// The values for which `winner` wins, or without one the game is drawn, if there is a formula.
    pub fn values_of(&self, winner: Option<Mover>) -> Option<Condition> {
        let claim = self.claims.iter().find(|claim| claim.upshot == Upshot::Winner(winner));
        let is_known = self.claims.iter().any(|claim| matches!(claim.upshot, Upshot::Winner(_)));
        is_known.then(|| claim.map_or_else(Condition::never, |claim| claim.among.clone()))
    }

    /// How every game of the task ends, if they all end alike.
    pub fn upshot(&self) -> Option<Upshot> {
        if let [only] = &self.claims[..] { Some(only.upshot) } else { None }
    }

    /// The count, or the least or the greatest value, if there is one and it is known.
    pub fn number(&self, ask: Ask) -> Option<i64> {
        let tally = self.tally.as_ref()?;
        match ask {
            Ask::Count => tally.count().map(|count| count as i64),
            Ask::Least => tally.least(),
            Ask::Greatest => tally.greatest(),
            Ask::Winner | Ask::Moves | Ask::Which => None,
        }
    }
}
