//! One start: by an argument, by a search, or by the game that it comes down to.

use super::{Finding, Proof, Task};
use crate::argue::collection::{GOOD_ENOUGH, by_search, cheapest, kept, without_search};
use crate::argument::Kind;
use crate::argument::collection::{Onto, Reduction};
use crate::argument::grounds::Claim;
use crate::ask::{self, Ask, Typed};
use crate::error::{Error, Result};
use crate::game::collection::{Collection, Entries, Layout, Move, State, Umpire, Upshot};
use crate::game::expr::Condition;
use crate::game::{Flow, join};
use crate::lang::message;
use crate::limits::{Budget, Limits};
use crate::search::collection::Search;
use crate::solve::Solution;

/// A reduction is tried unless an argument costs less.
const CHEAPER_THAN_REDUCTIONS: usize = 10;

/// All that `solve` says about one position.
pub struct Solved {
    pub state: State,
    pub upshot: Upshot,
    pub rank: Option<u64>,
    pub moves: Vec<(Move, State)>,
    /// Whether more moves may be as good as those listed.
    pub has_more_moves: bool,
    /// Whether an argument has settled it, and not a search.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub is_argued: bool,
}

pub(super) fn share(limits: Limits, tenths: u64) -> Budget {
    Budget::new(Limits { steps: limits.steps / 10 * tenths, ..limits })
}

fn settled(upshot: Upshot) -> ask::Finding {
    ask::Finding { claims: vec![Claim { among: Condition::always(), upshot }], is_settled: true, ..Default::default() }
}

fn with_invariant(task: &Task, text: &str, start: &State, limits: Limits) -> Result<Finding> {
    let (game, invariant) = task.game.with_condition(text)?;
    let reduced = task.reduced(limits);
    if let Some((reduction, inner, found)) =
        reduced.clone().filter(|own| own.2.kind().is_some() && own.2.breach.is_none())
        && let Some(upshot) = found.upshot()
    {
        let proof = Proof::Reduction(reduction, inner.into(), found);
        return Ok(Finding { known: settled(upshot), ..Finding::default() }.with_proof(Some(proof)));
    }
    Ok(match kept::check(&game, &invariant, start, limits)? {
        Ok((winner, positions)) => Finding { known: settled(Upshot::won_by(winner)), ..Finding::default() }
            .with_proof(Some(Proof::Kept(winner, positions))),
        Err(breach) => Finding { refutation: Some(breach.error()), ..Finding::default() },
    })
}

/// The first move that stands for the best one that was `found` in the other game.
fn opening(
    game: &Collection,
    start: &State,
    reduction: &Reduction,
    found: &ask::Finding,
    limits: Limits,
) -> Option<Move> {
    let wanted =
        &found.solution.as_ref()?.moves.first().filter(|_| game.clauses.iter().all(|own| own.gain.is_none()))?.to.heaps;
    let filled = |numbers: &mut dyn Iterator<Item = i64>| {
        Entries::of(Layout::Bag, &numbers.filter(|&own| own > 0).collect::<Vec<_>>())
    };
    let is_wanted = |entries: &Entries| match &reduction.onto {
        Onto::Counts(classes) => {
            classes.iter().map(|class| entries.count(|own| class.has(own)) as u64).eq(wanted.iter().copied())
        }
        Onto::Tuple | Onto::Heaps => {
            filled(&mut entries.values().into_iter()) == filled(&mut wanted.iter().map(|&own| own as i64))
        }
    };
    let ([mut lister, mut maker], mut opening) = ([(); 2].map(|()| Umpire::new(game, share(limits, 1))), None);
    let mut visit = |made: Move| match maker.after(start, &made) {
        Ok(next) if !is_wanted(&next.entries) => Flow::Continue(()),
        next => {
            opening = next.ok().map(|_| made);
            Flow::Break(())
        }
    };
    lister.each_move(start, &mut visit).ok().and(opening)
}

/// A game has no end of positions if a move can add a 0 and change nothing else. That is mostly a slip.
fn refuse_idle_moves(game: &Collection, start: &State, limits: Limits) -> Result<()> {
    let is_idle = |made: &Move| {
        let [picks, result] =
            [&made.picks, &made.result].map(|all| all.iter().copied().filter(|&own| own != 0).collect::<Vec<_>>());
        made.result.len() > made.picks.len() && Entries::of(Layout::Bag, &picks) == Entries::of(Layout::Bag, &result)
    };
    let moves = Umpire::new(game, share(limits, 1)).allowed_moves(start).unwrap_or_default();
    moves.iter().find(|made| is_idle(made)).map_or(Ok(()), |made| {
        let error = Error::new(message!(
            "error-move-only-adds-zero",
            picks = join(&made.picks, ", "),
            result = join(&made.result, ", ")
        ));
        Err(error.hint(message!("fix-forbid-zero")).while_solving())
    })
}

/// With so many `tenths` of the steps for a search.
fn argued(task: &Task, start: &State, tenths: u64, limits: Limits) -> Result<Finding> {
    let (game, tries_all, wants_moves) = (&task.game, task.frame.tries_all, task.frame.ask == Ask::Moves);
    let mut trials = without_search(game, start, tries_all, &mut share(limits, 6));
    let is_done = !tries_all && !wants_moves && cheapest(&trials).is_some_and(|own| own.cost() <= GOOD_ENOUGH + 3);
    let mut search = Search::new(
        game,
        if is_done { Budget::new(Limits { steps: limits.steps / 50, ..limits }) } else { share(limits, tenths) },
    );
    let searched = match search.upshot(start) {
        Err(error) if !error.is_past_limit() => return Err(error),
        searched => searched.ok(),
    };
    let (mut moves, mut has_more_moves) = (Vec::new(), true);
    if searched.is_some() {
        search.umpire.budget = share(limits, 2);
        trials.extend(by_search(&mut search, start));
        search.umpire.budget = share(limits, if wants_moves { 4 } else { 1 });
        let most = if wants_moves { Solution::USUAL_MOVES } else { 0 };
        if let Ok(best) = search.best_moves(start, most + 1) {
            (has_more_moves, moves) = (best.len() > most, best.into_iter().take(most.max(1)).collect());
        }
    } else {
        trials.extend([Kind::Sum, Kind::Finite].map(|kind| (kind, Err("tried-too-large"))));
    }
    let mut upshot = searched.or(cheapest(&trials).map(|argument| argument.upshot));
    let may_reduce = tries_all || cheapest(&trials).is_none_or(|own| own.cost() >= CHEAPER_THAN_REDUCTIONS);
    let mut trials: Vec<_> =
        trials.into_iter().map(|(kind, result)| (kind, result.map(Box::new).map(Proof::Argument))).collect();
    let mut opened = None;
    if may_reduce {
        let reduced = task.reduced(limits).filter(|(_, _, found)| found.upshot().is_some());
        upshot = upshot.or(reduced.as_ref().and_then(|(_, _, found)| found.upshot()));
        opened = reduced.as_ref().and_then(|(reduction, _, found)| opening(game, start, reduction, found, limits));
        let proof = reduced.ok_or("tried-no-counts").and_then(|(reduction, inner, found)| match found.kind() {
            Some(_) => Ok(Proof::Reduction(reduction, inner.into(), found)),
            None => Err("tried-no-formula"),
        });
        trials.push((Kind::Reduction, proof));
    }
    let proof = trials.iter().filter_map(|(_, result)| result.as_ref().ok()).min_by_key(|proof| proof.cost()).cloned();
    let opening = match &proof {
        Some(Proof::Argument(argument)) => {
            debug_assert_eq!(Some(argument.upshot), upshot, "{game} from {}", start.entries);
            argument.opening.clone()
        }
        _ => opened.filter(|_| proof.is_some() || moves.is_empty()),
    };
    if let Some(opening) = opening {
        let next = Umpire::new(game, share(limits, 1)).after(start, &opening)?;
        moves.retain(|(_, own)| wants_moves && own.entries != next.entries);
        moves.insert(0, (opening, next));
    }
    if upshot.is_none() {
        refuse_idle_moves(game, start, limits)?;
    }
    has_more_moves &= upshot != Some(Upshot::won_by(start.mover.other()));
    let known = upshot.map(settled).unwrap_or_default();
    Ok(Finding { known, moves, has_more_moves, trials, ..Finding::default() }.with_proof(proof))
}

pub fn finding(task: &Task, limits: Limits) -> Result<Finding> {
    let start = task.state_at(0)?;
    match &task.frame.invariant {
        Some(text) => with_invariant(task, text, &start, limits),
        None => argued(task, &start, 5, limits),
    }
}

impl Solved {
    /// With at most `most` of the best moves. Where the search gives up at the start of a game, an argument may answer.
    pub fn of(game: &Collection, state: State, most: usize, limits: Limits) -> Result<Self> {
        let mut search = Search::new(game, Budget::new(limits));
        let is_a_start = state == State::new(state.entries.clone());
        let upshot = match search.upshot(&state) {
            Err(error) if error.is_past_limit() && is_a_start => {
                drop(search);
                let (notation, start) = (game.to_string(), state.entries.to_string());
                let task =
                    Task::of(&Typed { game: &notation, start: &start, ..Typed::default() }).ok_or(error.clone())??;
                let Finding { known, mut moves, has_more_moves, .. } = argued(&task, &state, 0, limits)?;
                moves.truncate(most);
                return Ok(Self {
                    upshot: known.upshot().ok_or(error)?,
                    state,
                    rank: None,
                    moves,
                    has_more_moves,
                    is_argued: true,
                });
            }
            upshot => upshot?,
        };
        let rank = search.rank(&state)?;
        let (mut moves, is_cut_short) = match search.best_moves(&state, most.saturating_add(1)) {
            Err(error) if error.is_past_limit() => {
                search.umpire.budget = share(limits, 2);
                (search.best_moves(&state, 1).unwrap_or_default(), true)
            }
            moves => (moves?, false),
        };
        let has_more_moves = is_cut_short || moves.len() > most;
        moves.truncate(most);
        Ok(Self { state, upshot, rank, moves, has_more_moves, is_argued: false })
    }
}
