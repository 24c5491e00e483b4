//! The legal moves from a position, straight from the rules.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::{Game, Position, Rules, Shape, TakeSet};
use crate::error::Result;
use crate::limits::Budget;

/// Whether a visitor wants more.
pub type Flow = ControlFlow<()>;

type Visitor<'a> = dyn FnMut(&Move, &mut Budget) -> Result<Flow> + 'a;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub to: Position,
    /// How many items leave the table; 0 for a mere split, and in games without takes.
    pub take: u64,
    /// The index of the heap or stone that changes; 0 in a tuple.
    pub index: usize,
}

impl Move {
    /// The move that puts `parts` in place of the heap `index`. An emptied heap stays as a 0.
    pub fn replacing(game: &Game, from: &Position, index: usize, parts: &[u64]) -> Self {
        let mut made = Self::default();
        made.replace(game.shape(), from, index, parts);
        made
    }

    fn replace(&mut self, shape: Shape, from: &Position, index: usize, parts: &[u64]) {
        let heap = from.heaps[index];
        self.index = index;
        self.take = if shape == Shape::Strip { 0 } else { heap - parts.iter().sum::<u64>() };
        self.to.holds = from.holds.map(|holds| holds.of_opponent(heap));
        self.to.last = if shape == Shape::Memory { self.take } else { 0 };
        self.to.heaps.clear();
        self.to.heaps.extend(&from.heaps[..index]);
        self.to.heaps.extend(parts);
        self.to.heaps.extend(&from.heaps[index + 1..]);
    }

    /// What has become of the heap that changed.
    pub fn parts(&self, from: &Position) -> &[u64] {
        &self.to.heaps[self.index..=self.index + self.to.heaps.len() - from.heaps.len()]
    }
}

impl Position {
    /// The index of the first heap of each size: equal heaps offer the same moves.
    pub fn distinct_heaps(&self) -> impl Iterator<Item = usize> {
        (0..self.heaps.len()).filter(|&index| !self.heaps[..index].contains(&self.heaps[index]))
    }
}

impl Game {
    /// Visits each legal move once until `visit` breaks: by heap, then by rising take.
    pub(crate) fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        let mut seen = HashSet::new();
        let may_repeat = matches!(self.rules, Rules::Tuple(_));
        self.moves_with_repeats(from, budget, &mut |next, budget| {
            if may_repeat {
                budget.spend(200)?;
                if !seen.insert(next.to.heaps.clone()) {
                    return Ok(Flow::Continue(()));
                }
            }
            visit(next, budget)
        })
    }

    /// Like [`Game::moves`], but a `moves:` game may offer a result twice.
    pub(crate) fn moves_with_repeats(
        &self,
        from: &Position,
        budget: &mut Budget,
        visit: &mut Visitor<'_>,
    ) -> Result<Flow> {
        let mut next = Move::default();
        let mut tuple = |result: &[u64], budget: &mut Budget| {
            budget.spend(5)?;
            next.to.heaps.clear();
            next.to.heaps.extend(result);
            visit(&next, budget)
        };
        match &self.rules {
            Rules::Tuple(rules) => return rules.results(&from.heaps, budget, &mut tuple),
            Rules::Wythoff => {
                let (a, b) = (from.heaps[0], from.heaps[1]);
                let results = (1..=a)
                    .map(|t| [a - t, b])
                    .chain((1..=b).map(|t| [a, b - t]))
                    .chain((1..=a.min(b)).map(|t| [a - t, b - t]));
                return each(results, |result| tuple(&result, budget));
            }
            _ => {}
        }
        let shape = self.shape();
        each(from.distinct_heaps(), |index| {
            self.remains(from, index, budget, &mut |parts, budget| {
                budget.spend(10 + from.heaps.len() as u64)?;
                next.replace(shape, from, index, parts);
                visit(&next, budget)
            })
        })
    }

    /// Visits all that one move can leave of the heap `index`.
    fn remains(
        &self,
        from: &Position,
        index: usize,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[u64], &mut Budget) -> Result<Flow>,
    ) -> Result<Flow> {
        let heap = from.heaps[index];
        match &self.rules {
            Rules::Parity { max_take, .. } | Rules::Take(max_take) => {
                each(1..=heap.min(*max_take), |take| visit(&[heap - take], budget))
            }
            Rules::Nim => each(1..=heap, |take| visit(&[heap - take], budget)),
            Rules::Subtraction(set) => each(set.up_to(heap), |take| {
                budget.spend(if *set == TakeSet::Primes { 500 } else { 0 })?;
                visit(&[heap - take], budget)
            }),
            Rules::Rule(rule) => {
                rule.takes(heap, from.last, budget, &mut |run, budget| each(run, |take| visit(&[heap - take], budget)))
            }
            Rules::Grundy => each(1..heap.div_ceil(2), |small| visit(&[small, heap - small], budget)),
            Rules::Lasker => match each(1..=heap / 2, |small| visit(&[small, heap - small], budget))? {
                Flow::Continue(()) => each(1..=heap, |take| visit(&[heap - take], budget)),
                stop => Ok(stop),
            },
            Rules::Kayles(_) | Rules::Octal(_) => {
                let digits = self.octal_digits().unwrap_or_default();
                each((0..=heap).zip(digits), |(take, digit)| {
                    let rest = heap - take;
                    if digit & (if rest == 0 { 1 } else { 2 }) != 0 && visit(&[rest], budget)?.is_break() {
                        return Ok(Flow::Break(()));
                    }
                    let largest_small = if digit & 4 == 0 { 0 } else { rest / 2 };
                    each(1..=largest_small, |small| visit(&[small, rest - small], budget))
                })
            }
            Rules::Slide | Rules::Welter => {
                let fields = (0..heap).rev();
                let is_free = |field: &u64| !from.heaps.contains(field);
                if self.rules == Rules::Slide {
                    each(fields.take_while(is_free), |field| visit(&[field], budget))
                } else {
                    each(fields.filter(is_free), |field| visit(&[field], budget))
                }
            }
            // Their moves change the tuple as a whole.
            Rules::Wythoff | Rules::Tuple(_) => Ok(Flow::Continue(())),
        }
    }

    /// The first `most` legal moves.
    pub(crate) fn first_moves(&self, from: &Position, most: usize, budget: &mut Budget) -> Result<Vec<Move>> {
        self.moves_where(from, most, budget, &mut |_, _| Ok(true))
    }

    /// The first `most` legal moves that `keep` accepts. `most` is at least 1.
    pub(crate) fn moves_where(
        &self,
        from: &Position,
        most: usize,
        budget: &mut Budget,
        keep: &mut dyn FnMut(&Move, &mut Budget) -> Result<bool>,
    ) -> Result<Vec<Move>> {
        let mut kept = Vec::new();
        let _stopped_early = self.moves(from, budget, &mut |next, budget| {
            if keep(next, budget)? {
                budget.spend(60)?;
                kept.push(next.clone());
            }
            Ok(if kept.len() < most { Flow::Continue(()) } else { Flow::Break(()) })
        })?;
        Ok(kept)
    }
}

fn each<T>(items: impl Iterator<Item = T>, mut visit: impl FnMut(T) -> Result<Flow>) -> Result<Flow> {
    for item in items {
        if visit(item)?.is_break() {
            return Ok(Flow::Break(()));
        }
    }
    Ok(Flow::Continue(()))
}
