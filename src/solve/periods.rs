//! The periods of one game's ranks and outcomes.

use super::period::{Criterion, Periodicity};
use super::solver::Method;
use super::{Outcome, Rank, Solver, sums};
use crate::error::{Error, Result};
use crate::game::{Position, Rules, Shape};

#[derive(Clone, Copy, Debug)]
pub struct Periods {
    /// `None` in a game without ranks.
    pub ranks: Option<Periodicity>,
    pub outcomes: Periodicity,
    /// The largest rank among the heaps checked.
    pub max_rank: Option<Rank>,
}

impl Periods {
    /// That of the ranks, or of the outcomes where there are none.
    pub fn main(&self) -> Periodicity {
        self.ranks.unwrap_or(self.outcomes)
    }
}

impl Solver {
    /// How far a period is looked for unless the user says: as far as takes about a second at most.
    fn default_limit(&self) -> u64 {
        // A rule may change its ways at a number that it names.
        let past = |number: u64| number.saturating_mul(3).min(6_000);
        let limit = match (&self.method, &self.game.rules, self.game.max_take()) {
            (Method::Search(_), Rules::Tuple(rules), _) => past(rules.largest_number).max(1_000),
            (Method::Search(_), ..) => 30,
            (Method::Memory(_) | Method::Fibonacci, ..) => 500,
            (_, Rules::Rule(rule), _) => past(rule.condition.largest_number()).max(2_000),
            (_, Rules::Kayles(_) | Rules::Octal(_), _) | (_, _, None) => 20_000,
            (_, _, Some(max_take)) => 1_000_000.max(4 * max_take),
        };
        limit.min(self.budget.limits.heaps)
    }

    /// Looks for periods among the heaps up to `limit`.
    pub fn periods(&mut self, limit: Option<u64>) -> Result<Periods> {
        if self.game.dimension() != 1 {
            let numbers = if self.game.shape() == Shape::Strip { "stones" } else { "numbers" };
            return Err(Error::new(format!(
                "a period needs one heap, but a position of this game has several {numbers}"
            ))
            .hint("the table kinds `losing` and `grid` show its pattern"));
        }
        let limit = limit.unwrap_or_else(|| self.default_limit());
        self.budget.admit_heap(limit)?;
        let has_ranks = self.game.has_ranks();
        let summary = |ranks: Periodicity, values: &[u32], outcomes: Periodicity| Periods {
            ranks: has_ranks.then_some(ranks),
            outcomes,
            max_rank: values.iter().max().filter(|_| has_ranks).map(|&rank| Rank(rank.into())),
        };
        match &mut self.method {
            Method::Parity(row) | Method::MisereHeaps(row, _) => {
                Ok(Periods { ranks: None, outcomes: row.periodicity(limit, &mut self.budget)?, max_rank: None })
            }
            Method::Sums(row) => {
                let ranks = row.periodicity(limit, &mut self.budget)?;
                let values = &row.values()[..=ranks.checked_to() as usize];
                let wins: Vec<u32> = values.iter().map(|&rank| sums::heap_outcome(&self.game, rank)).collect();
                // Where heaps never split, outcomes follow from outcomes alone, and repeat no later than the ranks.
                let own_criterion =
                    row.recurrence.criterion().filter(|criterion| matches!(criterion, Criterion::Window { .. }));
                let outcomes = match (own_criterion, ranks) {
                    (None, Periodicity::Proved(proof)) => Periodicity::Proved(proof.of_derived(&wins)),
                    _ => Periodicity::of(&wins, own_criterion),
                };
                Ok(summary(ranks, values, outcomes))
            }
            _ => {
                let values: Vec<u32> = (0..=limit).map(|heap| self.heap_value(heap)).collect::<Result<_>>()?;
                let wins: Vec<u32> = values.iter().map(|&value| value.min(1)).collect();
                Ok(summary(Periodicity::of(&values, None), &values, Periodicity::of(&wins, None)))
            }
        }
    }

    fn heap_value(&mut self, heap: u64) -> Result<u32> {
        let position = Position::of(&[heap]);
        Ok(match self.rank(&position)? {
            Some(rank) => rank.0 as u32,
            None => u32::from(self.outcome(&position)? == Outcome::Win),
        })
    }
}
