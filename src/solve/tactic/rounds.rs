//! Winning by answering so that the two moves of a round always make the same step together.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::{Foothold, Tactic, Trick};
use crate::game::{Move, Position, Shape};
use crate::solve::Solver;

/// The most moves that a player may have, and the most that are looked at in all.
const MOST_MOVES: usize = 100;
const MOST_PLAYED: usize = 150_000;
/// More steps than this are told only if they are a range.
const MOST_LISTED: usize = 8;

#[derive(Clone, Debug)]
pub struct Rounds {
    /// What the loser's moves add to the numbers, from the shortest to the longest.
    pub steps: Vec<Vec<i64>>,
    /// What each adds together with its answer.
    pub round: Vec<i64>,
    /// The positions that the winner leaves. At the last, the loser is stuck or has to end the game.
    pub path: Vec<Vec<u64>>,
}

fn step(from: &Position, to: &Position) -> Vec<i64> {
    from.heaps.iter().zip(&to.heaps).map(|(&old, &new)| new as i64 - old as i64).collect()
}

impl Rounds {
    /// The first and the last amount, if the moves on one number are all those between them, and so are the answers.
    pub fn range(&self) -> Option<(u64, u64)> {
        let (&[first], &[last]) = (&self.steps.first()?[..], &self.steps.last()?[..]) else { return None };
        let is_whole = first.abs_diff(last) + 1 == self.steps.len() as u64 && first + last == self.round[0];
        is_whole.then_some((first.unsigned_abs(), last.unsigned_abs()))
    }
}

impl Solver {
    /// All moves, unless there are too many to answer each.
    fn few_moves(&mut self, from: &Position) -> Option<Vec<Move>> {
        self.legal_moves(from, MOST_MOVES + 1).ok().filter(|moves| moves.len() <= MOST_MOVES)
    }

    pub(super) fn by_rounds(&mut self, foothold: &Foothold) -> Option<Tactic> {
        let from = &foothold.position;
        let first = self.few_moves(from)?.into_iter().next()?;
        let answers = self.legal_moves(&first.to, MOST_MOVES).ok()?;
        let rounds = answers.iter().find_map(|answer| self.play_rounds(from, step(from, &answer.to)))?;
        let is_one_way = |step: &Vec<i64>| step[0].signum() == (rounds.round[0] - step[0]).signum();
        let is_told =
            rounds.steps.len() <= MOST_LISTED || rounds.range().is_some() && self.game.shape() != Shape::Memory;
        (is_told && rounds.path.len() > 2 && (from.heaps.len() > 1 || rounds.steps.iter().all(is_one_way)))
            .then(|| foothold.with(Trick::Rounds(rounds)))
    }

    /// Tries every move of the loser, in every state that a round can end in.
    fn play_rounds(&mut self, from: &Position, round: Vec<i64>) -> Option<Rounds> {
        let (mut states, mut steps) = (IndexSet::from([from.clone()]), BTreeSet::new());
        let (mut path, mut played) = (Vec::new(), 0);
        while played < MOST_PLAYED {
            path.push(states[0].heaps.clone());
            let (mut answered, mut own, mut has_last_move) = (IndexSet::new(), BTreeSet::new(), false);
            let mut is_stuck = false;
            for state in &states {
                let moves = self.few_moves(state)?;
                is_stuck |= moves.is_empty();
                for next in moves {
                    let answers = self.legal_moves(&next.to, MOST_MOVES).ok()?;
                    played += 1 + answers.len();
                    if answers.is_empty() && self.game.misere {
                        has_last_move = true;
                    } else {
                        answered.insert(answers.into_iter().find(|answer| step(state, &answer.to) == round)?.to);
                        own.insert(step(state, &next.to));
                    }
                }
            }
            if is_stuck || has_last_move {
                let mut steps = Vec::from_iter(steps);
                steps.sort_by_key(|step: &Vec<i64>| step.iter().map(|part| part.unsigned_abs()).sum::<u64>());
                return (answered.is_empty() && is_stuck != self.game.misere).then_some(Rounds { steps, round, path });
            }
            // A reader checks one round, so all must be alike. What a game remembers can only bar a move.
            (steps.is_empty() || own == steps || self.game.shape() == Shape::Memory).then_some(())?;
            steps.extend(own);
            states = answered;
        }
        None
    }
}
