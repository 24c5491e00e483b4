//! Finds the argument that a person would give for a bag, a row or a circle.
//!
//! Each kind has a file. It tries a few ideas, such as pairings or axes, which may be wrong. Its `check` goes through
//! all that the opponent can do, at the real start and without a search, and alone makes an [`Argument`].

mod cards;
mod counting;
mod digits;
mod ends;
mod finite;
pub mod general;
pub mod kept;
mod logic;
mod mirror;
mod partners;
mod pattern;
pub mod reduction;
mod schedule;
mod stealing;
mod sum;
mod survivors;

pub use schedule::evident_schedule;

use crate::argument::Kind;
use crate::argument::collection::Argument;
use crate::error::Result;
use crate::game::collection::{Collection, State, Umpire};
use crate::limits::{Budget, Limits};
use crate::search::collection::Search;

/// An argument, or the id of the message that says why there is none of this kind.
pub type Trial = (Kind, std::result::Result<Argument, &'static str>);

type Found = Result<Option<Argument>>;
type Finder = fn(&mut Umpire<'_>, &State) -> Found;

/// No later kind is cheaper than this.
pub const GOOD_ENOUGH: usize = 5;

const WITHOUT_SEARCH: [(Kind, &str, Finder); 10] = [
    (Kind::Counting, "tried-play-matters", ends::by_sorting),
    (Kind::Counting, "tried-play-matters", counting::find),
    (Kind::Invariant, "tried-no-pairing", mirror::find),
    (Kind::Invariant, "tried-no-pairing", survivors::find),
    (Kind::Invariant, "tried-no-pairing", cards::find),
    (Kind::Invariant, "tried-no-pairing", cards::by_places),
    (Kind::Invariant, "tried-no-pairing", digits::find),
    (Kind::Stealing, "tried-no-waiting-move", stealing::find),
    (Kind::Invariant, "tried-no-pairing", partners::find),
    (Kind::Invariant, "tried-no-pairing", pattern::find),
];

fn trial(kind: Kind, failure: &'static str, found: Found) -> Trial {
    match found {
        Ok(argument) => (kind, argument.ok_or(failure)),
        Err(error) => (kind, Err(if error.is_past_limit() { "tried-too-large" } else { failure })),
    }
}

pub fn cheapest(trials: &[Trial]) -> Option<&Argument> {
    trials.iter().filter_map(|(_, result)| result.as_ref().ok()).min_by_key(|argument| argument.cost())
}

/// The arguments for a game from its first move that need no search. None takes more than half of `budget`.
pub fn without_search(game: &Collection, start: &State, tries_all: bool, budget: &mut Budget) -> Vec<Trial> {
    let mut trials = Vec::new();
    for (kind, failure, find) in WITHOUT_SEARCH {
        let steps = budget.left() / 2;
        let mut umpire = Umpire::new(game, Budget::new(Limits { steps, ..budget.limits }));
        trials.push(trial(kind, failure, find(&mut umpire, start)));
        let _is_within_its_half = budget.spend(steps - umpire.budget.left());
        if !tries_all && cheapest(&trials).is_some_and(|best| best.cost() <= GOOD_ENOUGH) {
            break;
        }
    }
    trials
}

/// The arguments that rest on what `search` finds.
pub fn by_search(search: &mut Search<'_>, start: &State) -> Vec<Trial> {
    vec![
        trial(Kind::Sum, "tried-no-parts", sum::find(search, start)),
        trial(Kind::Finite, "tried-too-long", finite::find(search, start)),
    ]
}
