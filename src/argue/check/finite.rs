//! Reads each table as a pupil would, with the rules alone.

use std::collections::{BTreeMap, BTreeSet};

use super::{Check, MOST_MOVES, require};
use crate::argue::arena::Arena;
use crate::argue::parts::show_fixed_takes;
use crate::argue::steps::Flaw;
use crate::argument::{GoodTakes, Outcomes, Repetition, Replies, State};

const EARLIER: Flaw = "Every move leads to an entry that has had its turn";
const START: Flaw = "The table covers the start";
const REPEATS: Flaw = "The table repeats";

/// The first `count` columns of good takes, in a game whose takes are at most `reach`.
pub fn good_takes(arena: &Arena, reach: u64, count: u64) -> Option<Vec<Vec<u64>>> {
    let mut columns: Vec<Vec<u64>> = Vec::new();
    let takes = |heap: i64, last: i64| {
        arena.moves(&[heap, last], MOST_MOVES).map(|moves| moves.iter().map(|to| heap - to[0]).collect::<Vec<_>>())
    };
    for heap in 0..count as i64 {
        let mut good = BTreeSet::new();
        let offered = (0..=reach as i64).map(|last| takes(heap, last)).collect::<Option<Vec<_>>>()?;
        for take in BTreeSet::from_iter(offered.concat()) {
            let replies = takes(heap - take, take)?;
            let there = columns.get((heap - take) as usize)?;
            let is_lost = replies.iter().all(|&reply| !there.contains(&(reply as u64)))
                && !(replies.is_empty() && arena.game.misere);
            good.extend(is_lost.then_some(take as u64));
        }
        columns.push(good.into_iter().collect());
    }
    Some(columns)
}

impl Check<'_> {
    pub(super) fn replies(&mut self, Replies { rows, is_sorted }: &Replies) -> Result<bool, Flaw> {
        const ALL: Flaw = "The table has every move of the loser";
        let foothold = self.foothold.clone();
        if rows.is_empty() {
            require(self.moves(&foothold)?.is_empty(), ALL)?;
            return Ok(self.arena.stuck_wins(&foothold));
        }
        if *is_sorted {
            self.is_symmetric()?;
        }
        let written = |mut state: State| {
            if *is_sorted {
                state.sort_unstable();
            }
            state
        };
        let answers = rows.iter().enumerate().filter_map(|(index, row)| Some((index + 1, row.answer.clone()?)));
        for (index, lost) in answers.chain([(0, written(foothold))]) {
            let answered: BTreeSet<&State> =
                rows[index..].iter().filter(|row| row.from == lost).flat_map(|row| &row.moves).collect();
            let moves: BTreeSet<State> = self.moves(&lost)?.into_iter().map(written).collect();
            require(moves.iter().eq(answered) && !(moves.is_empty() && self.arena.stuck_wins(&lost)), ALL)?;
        }
        for (row, to) in rows.iter().flat_map(|row| row.moves.iter().map(move |to| (row, to))) {
            match &row.answer {
                Some(answer) if *is_sorted => {
                    let moves = self.arena.moves(to, MOST_MOVES).unwrap_or_default();
                    let own = moves.into_iter().find(|next| written(next.clone()) == *answer);
                    self.legal(to, &own.ok_or("The answer is legal")?, "The answer is legal")?;
                }
                Some(answer) => self.legal(to, answer, "The answer is legal")?,
                None => require(
                    self.moves(to)?.is_empty() && self.arena.stuck_wins(to),
                    "The loser's move has ended the game",
                )?,
            }
        }
        Ok(false)
    }

    pub(super) fn is_symmetric(&mut self) -> Result<(), Flaw> {
        const ALIKE: Flaw = "The order of the numbers does not matter";
        require(self.arena.is_plain(), ALIKE)?;
        let steps = self.steps()?;
        for place in 1..steps.after.len() {
            let (mut before, mut after) = (steps.before.clone(), steps.after.clone());
            before.swap(0, place);
            // It is enough that the same numbers can be reached, in their old order or exchanged.
            let unchanged = steps.normal.leads(&before, &after);
            after.swap(0, place);
            steps.show(ALIKE, &[steps.is_move()], steps.normal.leads(&before, &after) | unchanged)?;
        }
        Ok(())
    }

    pub(super) fn outcomes(&mut self, Outcomes { entries, repetition }: &Outcomes) -> Result<bool, Flaw> {
        const RULE: Flaw = "A position is won exactly if a move leads to a lost one";
        let mut known = BTreeMap::<&State, bool>::new();
        for (state, is_lost) in entries {
            let moves = self.moves(state)?;
            require(moves.iter().all(|to| known.contains_key(to)), EARLIER)?;
            match moves.iter().find(|to| known[to]) {
                Some(to) => self.legal(state, to, RULE).and(require(!is_lost, RULE))?,
                None => require(*is_lost != (moves.is_empty() && self.arena.stuck_wins(state)), RULE)?,
            }
            known.insert(state, *is_lost);
        }
        let mut foothold = self.foothold.clone();
        if let Some(repetition @ Repetition { from, period, reach }) = *repetition {
            let turns = self.arena.sides();
            let entry = |number: u64, turn: &Option<i64>| {
                known.get(&[number as i64].into_iter().chain(*turn).collect::<State>())
            };
            let recurs = |number: u64| {
                turns
                    .iter()
                    .all(|turn| entry(number, turn).is_some() && entry(number, turn) == entry(number + period, turn))
            };
            require(
                period > 0 && (period % 2 == 0 || self.arena.game.goal().is_none()) && (from..from + reach).all(recurs),
                REPEATS,
            )?;
            show_fixed_takes(self.steps()?, 0, repetition)?;
            foothold[0] = repetition.first_like(foothold[0] as u64) as i64;
        }
        Ok(!*known.get(&foothold).ok_or(START)?)
    }

    pub(super) fn good_takes(&mut self, table: &GoodTakes) -> Result<bool, Flaw> {
        const RULE: Flaw = "A take is good exactly if no good take may follow it";
        let count = table.columns.len() as u64;
        let foothold = self.foothold.clone();
        let reach = table.repetition.map_or(count, |repetition| repetition.reach);
        let mut columns = (foothold.len() == 2).then(|| good_takes(self.arena, reach, count)).flatten().ok_or(RULE)?;
        if table.is_least {
            require(!self.arena.game.misere && table.repetition.is_none(), RULE)?;
            let steps = self.steps()?;
            let (more_left, heap) = (steps.after[0].clone() + 1, steps.before[0].clone());
            let given = [steps.is_move(), more_left.clone().below(heap)];
            let smaller = steps.normal.leads(&steps.before, &[more_left]);
            steps.show("Where a take is allowed, so is each smaller one", &given, smaller)?;
            columns.iter_mut().for_each(|takes| takes.truncate(1));
        }
        require(columns == table.columns, RULE)?;
        match table.repetition {
            Some(repetition) => {
                // In misère play a column also depends on whether a move is left in those before it.
                let from =
                    repetition.from.checked_sub(if self.arena.game.misere { reach } else { 0 }).ok_or(REPEATS)?;
                require(repetition.is_in(&table.columns, 0), REPEATS)?;
                show_fixed_takes(self.steps()?, 0, Repetition { from, ..repetition })?;
            }
            None => require(self.arena.start.heaps[0] < count, START)?,
        }
        let moves = self.moves(&foothold)?;
        let good = table.at(foothold[0] as u64);
        Ok(moves.iter().any(|to| good.contains(&((foothold[0] - to[0]) as u64)))
            || moves.is_empty() && self.arena.game.misere)
    }
}
