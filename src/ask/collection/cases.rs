//! The small values of a letter, worked out one by one, and what they suggest.

use std::sync::Arc;

use super::Task;
use super::single::share;
use crate::argue::collection::{cheapest, without_search};
use crate::argument::grounds::Claim;
use crate::ask::{Case, guess};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::Upshot;
use crate::limits::{Budget, Limits};
use crate::memo::Memo;
use crate::search::collection::Search;

#[derive(Clone, Debug, Default)]
pub struct Cases {
    /// The least values, without a gap.
    pub seen: Vec<Case>,
    /// Whether there are no others.
    pub is_whole: bool,
}

/// From `from` on, each `period` adds `gain` to the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drift {
    pub from: i64,
    pub period: i64,
    pub gain: i64,
}

impl Cases {
    /// A formula that fits them all.
    pub fn claims(&self) -> Vec<Claim> {
        guess::claims(&self.seen, self.is_whole, Mover::First)
    }

    /// A pattern in the scores that has repeated at least twice.
    pub fn drift(&self) -> Option<Drift> {
        let score =
            |(values, upshot): &Case| if let Upshot::Score(score) = upshot { Some((values[0], *score)) } else { None };
        let scores: Vec<(i64, i64)> = self.seen.iter().map(score).collect::<Option<_>>()?;
        (1..=scores.len() / 3).find_map(|span| {
            let step =
                |index: usize| (scores[index + span].0 - scores[index].0, scores[index + span].1 - scores[index].1);
            let last = scores.len() - span - 1;
            let first = (0..=last).rfind(|&index| step(index) != step(last)).map_or(0, |index| index + 1);
            let is_believable = last + 1 - first >= (2 * span).max(8) && 3 * first <= scores.len();
            is_believable.then(|| Drift { from: scores[first].0, period: step(last).0, gain: step(last).1 })
        })
    }
}

impl Task {
    /// At most `count` values, as far as so many `tenths` of the steps reach. With `stops_at`, it ends at that upshot.
    pub(super) fn scan(&self, count: usize, tenths: u64, stops_at: Option<Upshot>, limits: Limits) -> Result<Cases> {
        let mut shared = self.fixed_game().map(|game| Search::new(game, share(limits, 0)));
        let (mut searching, mut arguing) = (share(limits, tenths), share(limits, tenths));
        let mut cases = Cases::default();
        for value in self.values() {
            if cases.seen.len() == count || cases.seen.last().is_some_and(|case| Some(case.1) == stops_at) {
                return Ok(cases);
            }
            let (game, Ok(state)) = (self.game_at(value)?, self.state_at(value)) else { return Ok(cases) };
            let mut own = shared.is_none().then(|| Search::new(&game, share(limits, 0)));
            let mut searched = |budget: &mut Budget| {
                let mut with = |search: &mut Search<'_>| {
                    std::mem::swap(&mut search.umpire.budget, budget);
                    let upshot = search.upshot(&state);
                    std::mem::swap(&mut search.umpire.budget, budget);
                    upshot
                };
                shared.as_mut().map(&mut with).or_else(|| own.as_mut().map(with))
            };
            let upshot = match (searching.spend(50_000).is_ok()).then(|| searched(&mut searching)).flatten() {
                Some(Ok(upshot)) => Some(upshot),
                Some(Err(error)) if !error.is_past_limit() => return Err(error),
                _ => {
                    searching = share(limits, 0);
                    let is_afforded = arguing.spend(300_000).is_ok();
                    is_afforded
                        .then(|| cheapest(&without_search(&game, &state, false, &mut arguing)).map(|own| own.upshot))
                        .flatten()
                }
            };
            let Some(upshot) = upshot else { return Ok(cases) };
            cases.seen.push((vec![value], upshot));
        }
        Ok(Cases { is_whole: crate::ask::extent::Extent::of(&self.frame.among).is_short(), ..cases })
    }

    /// The first `count` values of its letter, as far as a page can afford them. One that `is_needed` gets more steps.
    pub fn cases(&self, count: usize, is_needed: bool, limits: Limits) -> Result<Arc<Cases>> {
        static CASES: Memo<(Limits, Task, usize, bool), Result<Arc<Cases>>> = Memo::new(16);
        let work = || self.scan(count, if is_needed { 4 } else { 1 }, None, limits).map(Arc::new);
        CASES.get((limits, self.clone(), count, is_needed), work)
    }
}
