//! Looks for a short table of the winner's answers to every move of the loser.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use tiny_sort::stable::sort_by_key;

use super::{Foothold, Proposals, Survey, found};
use crate::argue::sample::Sample;
use crate::argument::{Argument, Reasoning, Replies, ReplyRow, State};

const MOST_ROWS: usize = 36;
/// The most moves from a position that are answered.
const MOST_MOVES: usize = 2_000;

/// Which answer is taken among those that add a row. None is best for all games, so each is tried.
#[derive(Clone, Copy)]
enum TieBreak {
    /// The longest step, which leaves few moves.
    Far,
    /// One that also answers other moves.
    Shared,
    /// Numbers that are nearly equal, to which play tends to return.
    Even,
}

struct Writer<'a> {
    survey: &'a Survey<'a>,
    sample: &'a Sample,
    tie_break: TieBreak,
    is_sorted: bool,
    met: Vec<State>,
    /// Each stands after those that it leads to.
    rows: Vec<ReplyRow>,
}

impl Writer<'_> {
    fn written(&self, id: usize) -> State {
        let mut state = self.sample.states[id].clone();
        if self.is_sorted {
            state.sort_unstable();
        }
        state
    }

    fn size(&self, state: &[i64]) -> i64 {
        self.survey.arena.shown(state).iter().sum()
    }

    /// Adds the rows from `from`, unless they are too many.
    fn answer_all(&mut self, from: usize) -> Option<()> {
        let sample = self.sample;
        let state = self.written(from);
        if sample.moves[from].is_empty() || self.met.contains(&state) {
            return Some(());
        }
        self.met.push(state.clone());
        if sample.moves[from].len() > MOST_MOVES || self.met.len() > MOST_ROWS {
            return None;
        }
        let is_kept = |id: &usize| {
            self.survey.invariant.is_none_or(|invariant| {
                sample.moves[*id].is_empty() || invariant.holds(&sample.states[*id]) == Ok(true)
            })
        };
        let winning = |id: usize| {
            sample
                .options(id)
                .filter(|&to| sample.is_lost(to))
                .filter(is_kept)
                .map(|to| (self.written(to), to))
                .collect()
        };
        let answers: IndexMap<State, IndexMap<State, usize>> =
            sample.options(from).map(|to| (self.written(to), winning(to))).collect();
        let mut shares = IndexMap::<&State, i64>::new();
        answers.values().flat_map(IndexMap::keys).for_each(|answer| *shares.entry(answer).or_default() += 1);
        let (mut groups, mut later) = (IndexMap::<Option<State>, Vec<State>>::new(), IndexSet::new());
        for (to, own) in &answers {
            let merit = |&(answer, &id): &(&State, &usize)| {
                let numbers = self.survey.arena.shown(answer);
                let liking = match self.tie_break {
                    TieBreak::Far => 0,
                    TieBreak::Shared => shares[answer],
                    TieBreak::Even => numbers.iter().min().unwrap_or(&0) - numbers.iter().max().unwrap_or(&0),
                };
                // What ends the game or is in the table already adds no row.
                let is_known = self.met.contains(answer) || groups.contains_key(&Some(answer.clone()));
                (sample.moves[id].is_empty(), is_known, liking, self.size(answer).abs_diff(self.size(&state)))
            };
            let answer = own.iter().max_by_key(merit);
            later.extend(answer.map(|(_, &id)| id));
            groups.entry(answer.map(|(answer, _)| answer.clone())).or_default().push(to.clone());
        }
        later.into_iter().try_for_each(|id| self.answer_all(id))?;
        self.rows.extend(groups.into_iter().rev().map(|(answer, mut moves)| {
            moves.sort();
            ReplyRow { from: state.clone(), moves, answer }
        }));
        (self.rows.len() <= MOST_ROWS).then_some(())
    }

    fn table(mut self, foothold: &Foothold) -> Option<Argument> {
        self.answer_all(self.sample.id(&foothold.state)?)?;
        let mut rows = std::mem::take(&mut self.rows);
        rows.reverse();
        // A row is found sooner if the sums fall steadily, and that is an order of play where each answer lowers them.
        if rows.iter().all(|row| row.answer.as_ref().is_none_or(|to| self.size(to) < self.size(&row.from))) {
            sort_by_key(&mut rows, |row| Reverse((self.size(&row.from), row.from.clone())));
        }
        Some(self.survey.argument(foothold, Reasoning::Replies(Replies { rows, is_sorted: self.is_sorted })))
    }
}

pub fn replies(survey: &Survey<'_>) -> Proposals {
    const MOST: usize = 620;
    let arena = survey.arena;
    let sample = survey.sample();
    survey.start_id()?;
    // A row could not say what the game remembers, apart from whose turn it is.
    if arena.hidden().len() > usize::from(arena.game.mover.is_some()) {
        return Err("tried-remembers");
    }
    let tables =
        |is_sorted: bool| {
            let writers = [TieBreak::Far, TieBreak::Shared, TieBreak::Even]
                .into_iter()
                .take(if arena.dimension() > 1 { 3 } else { 2 });
            let writer =
                move |tie_break| Writer { survey, sample, tie_break, is_sorted, met: Vec::new(), rows: Vec::new() };
            let all = writers.flat_map(|tie_break| {
                survey.footholds().iter().take(4).filter_map(move |foothold| writer(tie_break).table(foothold))
            });
            all.filter(|table| table.cost() <= MOST).min_by_key(Argument::cost)
        };
    let plain = tables(false);
    let may_sort = arena.relation.is_some() && arena.is_plain() && arena.dimension() > 1;
    let sorted = may_sort.then(|| tables(true)).flatten();
    found(plain.into_iter().chain(sorted), "tried-too-long")
}

/// The game is over at the start, or can be ended by the first move.
pub fn last_move(survey: &Survey<'_>) -> Proposals {
    let arena = survey.arena;
    let start = survey.start();
    let reasoning = Reasoning::Replies(Replies { rows: Vec::new(), is_sorted: false });
    let moves = arena
        .moves(&start, 200)
        .unwrap_or_else(|| survey.footholds().iter().map(|foothold| foothold.state.clone()).collect());
    if arena.is_over(&start) {
        return Ok(vec![Argument { mover_wins: arena.stuck_wins(&start), opening: None, reasoning }]);
    }
    let last = moves.into_iter().find(|to| arena.is_over(to) && !arena.stuck_wins(to));
    found(last.map(|state| survey.argument(&Foothold { state, is_opening: true }, reasoning)), "tried-too-long")
}
