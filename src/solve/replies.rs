//! Looks for a short table of the winner's answers to every move of the loser.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};

use super::Solver;
use super::by_hand::{ByHand, ROWS, Reply};
use crate::error::Result;
use crate::game::Position;

/// The most moves from a position that are answered.
const ANSWERED: usize = 200;

/// Which answer is taken among those that add a row. None is best for all games, so each is tried.
#[derive(Clone, Copy)]
enum Taste {
    /// The longest step, which leaves few moves.
    Far,
    /// One that also answers other moves.
    Shared,
    /// Numbers that are nearly equal, to which play tends to return.
    Even,
}

fn size(position: &Position) -> u64 {
    position.heaps.iter().sum()
}

struct Writer<'a> {
    solver: &'a mut Solver,
    taste: Taste,
    is_sorted: bool,
    met: Vec<Position>,
    /// Each stands after those that it leads to.
    replies: Vec<Reply>,
}

impl Writer<'_> {
    fn written(&self, mut position: Position) -> Position {
        if self.is_sorted {
            position.heaps.sort_unstable();
        }
        position
    }

    /// Adds the replies from `from`. False if they are too many.
    fn answer_all(&mut self, from: &Position) -> Result<bool> {
        let legal = self.solver.legal_moves(from, ANSWERED + 1)?;
        if legal.is_empty() || self.met.contains(from) {
            return Ok(true);
        }
        self.met.push(from.clone());
        if legal.len() > ANSWERED || self.met.len() > ROWS {
            return Ok(false);
        }
        let mut answers: IndexMap<Position, IndexSet<Position>> = IndexMap::new();
        for next in legal {
            let to = self.written(next.to);
            let winning = self.solver.winning_moves(&to, ANSWERED)?;
            answers.insert(to, winning.into_iter().map(|answer| self.written(answer.to)).collect());
        }
        let mut groups: IndexMap<Option<Position>, Vec<Position>> = IndexMap::new();
        for (to, own) in &answers {
            self.solver.budget.spend(20 * (own.len() * answers.len()) as u64)?;
            let mut choices = Vec::new();
            for answer in own {
                let liking = match self.taste {
                    Taste::Far => 0,
                    Taste::Shared => answers.values().filter(|others| others.contains(answer)).count() as u64,
                    Taste::Even => {
                        u64::MAX - (answer.heaps.iter().max().unwrap_or(&0) - answer.heaps.iter().min().unwrap_or(&0))
                    }
                };
                // What ends the game or is in the table already adds no row.
                let is_known = self.met.contains(answer) || groups.contains_key(&Some(answer.clone()));
                choices.push((
                    (self.solver.is_over(answer)?, is_known, liking, size(answer).abs_diff(size(from))),
                    answer,
                ));
            }
            let answer = choices.into_iter().max_by_key(|(merit, _)| *merit).map(|(_, answer)| answer.clone());
            groups.entry(answer).or_default().push(to.clone());
        }
        for answer in groups.keys().flatten() {
            if !self.answer_all(answer)? {
                return Ok(false);
            }
        }
        let rows = groups.into_iter().rev().map(|(answer, moves)| Reply { from: from.clone(), moves, answer });
        self.replies.extend(rows);
        Ok(true)
    }
}

impl Solver {
    /// The tables that are found before the budget ends.
    pub(super) fn replies(&mut self, start: &Position, is_sorted: bool) -> Vec<ByHand> {
        let Ok(solution) = self.solve(start, 12) else { return Vec::new() };
        let opening = solution.moves.into_iter().next().map(|next| next.to);
        let table = |taste: Taste| {
            let mut writer = Writer { solver: self, taste, is_sorted, met: Vec::new(), replies: Vec::new() };
            let first = writer.written(opening.as_ref().unwrap_or(start).clone());
            writer.answer_all(&first).ok()?.then_some(())?;
            writer.replies.reverse();
            // A row is found sooner if the sums fall steadily, and that is an order of play where each answer lowers them.
            if writer.replies.iter().all(|reply| reply.answer.as_ref().is_none_or(|to| size(to) < size(&reply.from))) {
                writer.replies.sort_by_key(|reply| Reverse((size(&reply.from), reply.from.heaps.clone())));
            }
            Some(ByHand::Replies { opening: opening.clone(), replies: writer.replies, is_sorted })
        };
        // A single number is always even with itself, which would only give the first table again.
        let even = (start.heaps.len() > 1).then_some(Taste::Even);
        [Taste::Far, Taste::Shared].into_iter().chain(even).filter_map(table).collect()
    }
}
