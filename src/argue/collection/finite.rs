//! A game so small that a table holds all of it.

use indexmap::{IndexMap, IndexSet};

use super::Found;
use crate::algebra::tidy::Sum;
use crate::argument::collection::{Argument, LeadRow, Reasoning, ReplyRow};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Entries, State, Upshot};
use crate::game::expr::Word;
use crate::search::collection::Search;

const MOST_REPLIES: usize = 12;
const MOST_LEADS: usize = 28;
const LONGEST_POSITION: usize = 12;

/// How many moves the opponent has at `state`.
fn choice(search: &mut Search<'_>, state: &State) -> Result<usize> {
    Ok(search.umpire.options(state)?.map_or(0, |moves| moves.len()))
}

/// The winning move at `state` that leaves the least to explain.
fn simplest(
    search: &mut Search<'_>,
    state: &State,
    known: &IndexSet<Entries>,
) -> Result<Option<(crate::game::collection::Move, State)>> {
    let mut moves = Vec::new();
    for (made, next) in search.best_moves(state, 100)? {
        let work = if known.contains(&next.entries) { 1 } else { 2 * choice(search, &next)? };
        moves.push((work, made, next));
    }
    Ok(moves.into_iter().min_by_key(|own| own.0).map(|(_, made, next)| (made, next)))
}

fn replies(search: &mut Search<'_>, start: &State, winner: Mover) -> Found {
    let opening = if winner == start.mover { simplest(search, start, &IndexSet::new())? } else { None };
    let first = opening.as_ref().map_or(start, |(_, next)| next).clone();
    let (mut known, mut waiting) = (IndexSet::from([first.entries.clone()]), std::collections::VecDeque::from([first]));
    let mut rows: Vec<ReplyRow> = Vec::new();
    while let Some(left) = waiting.pop_front() {
        for made in search.umpire.options(&left)?.unwrap_or_default() {
            let reached = search.umpire.after(&left, &made)?;
            if rows.iter().any(|row| row.left == left.entries && row.reached == reached.entries) {
                continue;
            }
            let is_plain = search.memory.is_empty() && !search.has_met_a_circle();
            if !is_plain || rows.len() == MOST_REPLIES || left.entries.size() > LONGEST_POSITION {
                return Ok(None);
            }
            let answered = simplest(search, &reached, &known)?.map(|(_, next)| next);
            let shown = answered.as_ref().map(|next| next.entries.clone());
            rows.push(ReplyRow { left: left.entries.clone(), reached: reached.entries, answered: shown });
            waiting.extend(answered.filter(|next| known.insert(next.entries.clone())));
        }
    }
    let opening = opening.map(|(made, _)| made);
    Ok(Some(Argument { upshot: Upshot::won_by(winner), opening, reasoning: Reasoning::Replies(rows) }))
}

/// Adds the row of `entries` after those that it needs. `None` if they are too many.
fn lead(
    search: &mut Search<'_>,
    entries: Entries,
    rows: &mut IndexMap<Entries, LeadRow>,
    depth: usize,
) -> Result<Option<i64>> {
    if let Some(row) = rows.get(&entries) {
        return Ok(Some(row.lead));
    }
    let (state, mut options) = (State::new(entries), Vec::new());
    for made in search.umpire.allowed_moves(&state)? {
        if rows.len() + depth > MOST_LEADS || options.len() > 6 {
            return Ok(None);
        }
        let next = search.umpire.after(&state, &made)?;
        let Some(other) = lead(search, next.entries, rows, depth + 1)? else { return Ok(None) };
        options.extend(Some([made.gain, other]).filter(|own| !options.contains(own)));
    }
    let Some(best) = options.iter().map(|[gain, other]| gain.saturating_sub(*other)).max() else { return Ok(Some(0)) };
    rows.insert(state.entries.clone(), LeadRow { entries: state.entries, options, lead: best });
    Ok(Some(best))
}

fn leads(search: &mut Search<'_>, start: &State) -> Found {
    let game = search.umpire.game;
    let difference = Sum::of(&(Word::HeldByFirst.term() - Word::HeldBySecond.term()));
    let is_apt = game.endings.score.as_ref().map(Sum::of) == Some(difference) && game.sight_of_moves().words.is_empty();
    let mut rows = IndexMap::new();
    if !is_apt || start.entries.size() > LONGEST_POSITION {
        return Ok(None);
    }
    let Some(score) = lead(search, start.entries.clone(), &mut rows, 0)?.filter(|_| !rows.is_empty()) else {
        return Ok(None);
    };
    let mut rows: Vec<LeadRow> = rows.into_values().collect();
    if game.only_removes() {
        tiny_sort::stable::sort_by_key(&mut rows, |row| row.entries.size());
    }
    let opening = search.best_moves(start, 1)?.pop().map(|(made, _)| made);
    Ok(Some(Argument { upshot: Upshot::Score(score), opening, reasoning: Reasoning::Leads(rows) }))
}

pub fn find(search: &mut Search<'_>, start: &State) -> Found {
    match search.upshot(start)? {
        Upshot::Winner(Some(winner)) => replies(search, start, winner),
        Upshot::Winner(None) => Ok(None),
        Upshot::Score(_) => leads(search, start),
    }
}
