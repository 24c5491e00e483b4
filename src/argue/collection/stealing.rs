//! Each move removes one certain number, and one move removes nothing else. So the first player can wait, or not.

use super::Found;
use super::logic::always;
use crate::argument::collection::{Argument, Reasoning};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Collection, Entries, Layout, State, Umpire, Upshot};
use crate::game::expr::{Bounds, Condition, Term};
use crate::limits::Budget;

fn check(umpire: &mut Umpire<'_>, start: &State, number: i64) -> Result<bool> {
    umpire.load(start);
    let mut waits = false;
    for made in umpire.moves_picking(&[number])? {
        waits |= umpire.swept(&made)?.is_empty();
    }
    let mut has_an_answer = false;
    for other in start.entries.values().into_iter().filter(|&other| waits && other != number) {
        umpire.load(&State::new(Entries::of(Layout::Bag, &[number, other])));
        for made in umpire.moves_picking(&[other])? {
            has_an_answer = true;
            if umpire.swept(&made)?.is_empty() {
                return Ok(false);
            }
        }
    }
    Ok(waits && has_an_answer)
}

pub fn find(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let game = umpire.game;
    let picks_one = game.clauses.iter().all(|clause| clause.picks.len() == 1);
    let is_apt = game.layout == Layout::Bag && game.only_removes() && picks_one && game.last_move_wins().is_some();
    if !is_apt || !game.sight_of_moves().is_local(&[]) || !start.entries.are_distinct() {
        return Ok(None);
    }
    for run in start.entries.runs().first().into_iter().chain(start.entries.runs().last()) {
        if check(umpire, start, run.value)? {
            let reasoning = Reasoning::Stealing(run.value);
            return Ok(Some(Argument { upshot: Upshot::won_by(Mover::First), opening: None, reasoning }));
        }
    }
    Ok(None)
}

/// Whether the same holds of `number` with any larger numbers beside it.
pub fn holds_for_all_above(game: &Collection, number: i64, budget: &mut Budget) -> Result<bool> {
    let [clause] = &game.clauses[..] else { return Ok(false) };
    let Some((bound, test)) = clause.sweep.as_ref().filter(|_| clause.picks_one_number() && clause.choices.is_empty())
    else {
        return Ok(false);
    };
    let larger = Term::Variable(0) + (number + 1);
    let removes =
        |pick: &Term, other: &Term| test.substituted(&|index| if index == *bound { other } else { pick }.clone());
    let mut holds = |claim: Condition| -> Result<bool> {
        Ok((!claim.clone()).is_excluded(&[Bounds::from(0)]) || always(game, 1, &claim, budget)?)
    };
    Ok(holds(removes(&larger, &number.into()))? && holds(!removes(&number.into(), &larger))?)
}
