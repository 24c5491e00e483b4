//! An author's own invariant: a condition that the winner restores with each move.

use crate::error::{Error, Result, shortened};
use crate::game::Mover;
use crate::game::collection::{Collection, Entries, State, Upshot};
use crate::game::expr::{Condition, Word};
use crate::game::referee::Award;
use crate::lang::message;
use crate::limits::{Budget, Limits};
use crate::search::collection::Search;

/// A play that goes round is followed for so many moves.
const LONGEST_PLAY: usize = 10_000;

#[derive(Clone, Debug)]
pub enum Breach {
    /// It holds neither at the start nor after a first move.
    Unreachable(Entries),
    /// No answer to this move restores it.
    Move { from: Entries, to: Entries },
    /// Play keeps it from here on, and is still not won.
    End(Entries),
}

impl Breach {
    pub fn error(&self) -> Error {
        let named = |entries: &Entries| format!("[{}]", shortened(&entries.to_string()));
        let message = match self {
            Self::Unreachable(start) => message!("error-invariant-unreachable", start = named(start)),
            Self::Move { from, to } => message!("error-invariant-not-restorable", from = named(from), to = named(to)),
            Self::End(position) => message!("error-invariant-does-not-win", position = named(position)),
        };
        Error::refuted(message).hint(message!("fix-change-invariant"))
    }
}

/// Follows the opponent's best play from `state`, where the invariant holds, until it fails.
fn breach(search: &mut Search<'_>, invariant: &Condition, mut state: State) -> Result<Breach> {
    for _ in 0..LONGEST_PLAY {
        let Some((_, reached)) = search.best_moves(&state, 1)?.pop() else { break };
        let Ok(replies) = search.umpire.options(&reached)? else {
            return Ok(Breach::Move { from: state.entries, to: reached.entries });
        };
        let mut restored = None;
        for reply in replies {
            let next = search.umpire.after(&reached, &reply)?;
            search.umpire.load(&next);
            if search.umpire.holds(invariant)? {
                restored = Some(next);
                break;
            }
        }
        let Some(next) = restored else { return Ok(Breach::Move { from: state.entries, to: reached.entries }) };
        state = next;
    }
    Ok(Breach::End(state.entries))
}

/// Who wins by keeping `invariant`, and in how many positions that was checked.
pub fn check(
    game: &Collection,
    invariant: &Condition,
    start: &State,
    limits: Limits,
) -> Result<std::result::Result<(Mover, usize), Breach>> {
    let mut first_breach = None;
    for winner in [Mover::Second, Mover::First] {
        // It is the same game, but for a winner who leaves a position without the invariant, and so loses.
        let mut strict = game.clone();
        let is_left = !Condition::Flag(Word::Stuck.index()) & Word::Mover.term().equals(winner.other().number() as i64);
        strict.endings.clauses.push((Award::Player(winner.other()), is_left & !invariant.clone()));
        let mut search = Search::new(&strict, Budget::new(Limits { steps: limits.steps / 2, ..limits }));
        if search.upshot(start)? == Upshot::won_by(winner) {
            return Ok(Ok((winner, search.positions())));
        }
        let mut states = Vec::from_iter((winner == Mover::Second).then(|| start.clone()));
        for made in search.umpire.options(start)?.unwrap_or_default().iter().filter(|_| winner == Mover::First) {
            states.push(search.umpire.after(start, made)?);
        }
        for state in states {
            search.umpire.load(&state);
            if first_breach.is_none() && search.umpire.holds(invariant)? {
                first_breach = Some(breach(&mut search, invariant, state)?);
            }
        }
    }
    Ok(Err(first_breach.unwrap_or(Breach::Unreachable(start.entries.clone()))))
}
