//! Runs through the legal choices of a piece.

use std::ops::RangeInclusive;

use num_integer::Integer;

use super::Piece;
use super::piece::{Entry, Level, Listed, Source, Test};
use crate::error::{Error, Result};
use crate::game::expr::{Bounds, Fault, Verdict, prime_factors};
use crate::game::join;
use crate::game::options::{Flow, each};
use crate::lang::message;
use crate::limits::{self, Budget};

/// The state, then the choices: those of a clause, a `t`, and a quotient for each number of the result.
pub type Values = [i64; 2 * limits::TUPLE_LENGTH + limits::CHOICES + 4];

/// Legal values of the last choice, in rising order. There is at least one.
#[derive(Clone, Copy, Debug)]
pub enum Run<'a> {
    /// `high` is one of them.
    Steps {
        low: i64,
        high: i64,
        step: i64,
    },
    Listed(&'a [i64]),
}

impl<'a> Run<'a> {
    fn single(value: i64) -> Self {
        Self::Steps { low: value, high: value, step: 1 }
    }

    pub fn count(self) -> u64 {
        match self {
            Self::Steps { low, high, step: 1 } => high.abs_diff(low) + 1,
            Self::Steps { low, high, step } => high.abs_diff(low) / step as u64 + 1,
            Self::Listed(values) => values.len() as u64,
        }
    }

    /// The first value for which `is_sought` holds, with the number of values before it.
    #[inline]
    pub fn find(self, mut is_sought: impl FnMut(i64) -> bool) -> Option<u64> {
        match self {
            Self::Steps { low, step, .. } => (0..self.count()).find(|&index| is_sought(low + index as i64 * step)),
            Self::Listed(values) => values.iter().position(|&value| is_sought(value)).map(|index| index as u64),
        }
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(i64)) {
        self.find(|value| {
            visit(value);
            false
        });
    }

    pub fn try_each(self, mut visit: impl FnMut(i64) -> Result<Flow>) -> Result<Flow> {
        match self {
            Self::Steps { low, high, step } => each((low..=high).step_by(step as usize), visit),
            Self::Listed(values) => each(values, |&value| visit(value)),
        }
    }

    /// The numbers of `range` that differ from `anchor` by a multiple of `step`.
    fn within(range: RangeInclusive<i64>, anchor: i64, step: i64) -> Option<Self> {
        let (mut low, mut high) = range.into_inner();
        if step > 1 {
            low = low.checked_add((anchor - low % step).rem_euclid(step))?;
            high = high.checked_sub((high % step - anchor).rem_euclid(step))?;
        }
        (low <= high).then_some(Self::Steps { low, high, step })
    }
}

/// A choice that might exceed this counts as endless.
const LARGEST_CHOICE: i64 = i64::MAX - 1;

impl Level {
    #[inline]
    fn range(&self, values: &[i64]) -> RangeInclusive<i64> {
        let (mut low, mut high) = (-i128::from(LARGEST_CHOICE), i128::from(LARGEST_CHOICE));
        for (form, factor) in &self.bounds {
            let value = form.at(values);
            let quotient = match (factor.abs(), i64::try_from(value)) {
                (1, _) => value,
                (divisor, Ok(value)) => value.div_euclid(divisor).into(),
                (divisor, Err(_)) => value.div_euclid(divisor.into()),
            };
            if *factor > 0 { low = low.max(quotient.saturating_neg()) } else { high = high.min(quotient) }
        }
        if low <= high { low as i64..=high as i64 } else { RangeInclusive::new(1, 0) }
    }

    /// The values in `range` that the source offers, unless it offers all.
    fn candidates(
        &self,
        values: &[i64],
        range: &RangeInclusive<i64>,
        budget: &mut Budget,
    ) -> Result<Option<Box<dyn Iterator<Item = i64>>>> {
        let low = *range.start();
        let high = *range.end();
        let rising: Box<dyn Iterator<Item = i64>> = match &self.source {
            Source::All => return Ok(None),
            Source::Squares => Box::new((low.max(0).isqrt()..).map_while(|root| root.checked_mul(root))),
            &Source::Powers(base) => {
                Box::new(std::iter::successors(Some(1), move |power: &i64| power.checked_mul(base)))
            }
            Source::Cofactors(factor, modulus) => {
                let step = modulus / (factor.at(values).rem_euclid((*modulus).into()) as i64).gcd(modulus);
                let first = low.checked_add((-low).rem_euclid(step));
                Box::new(std::iter::successors(first, move |value| value.checked_add(step)))
            }
            Source::Divisors(form) => match u64::try_from(form.at(values).unsigned_abs()) {
                Ok(number @ 1..) if low > 0 && high - low > 40 => Box::new(divisors(number, budget)?.into_iter()),
                _ => return Ok(None),
            },
        };
        budget.spend(30)?;
        Ok(Some(Box::new(rising.skip_while(move |&value| value < low).take_while(move |&value| value <= high))))
    }
}

fn divisors(number: u64, budget: &mut Budget) -> Result<Vec<i64>> {
    let mut found: Vec<u64> = vec![1];
    budget.spend(300 + 40 * number.isqrt().isqrt())?;
    for (prime, power) in prime_factors(number) {
        found =
            (0..=power).flat_map(|exponent| found.iter().map(move |divisor| divisor * prime.pow(exponent))).collect();
    }
    budget.spend(20 * found.len() as u64)?;
    found.sort_unstable();
    Ok(found.into_iter().map_while(|divisor| i64::try_from(divisor).ok()).collect())
}

impl Piece {
    /// Visits the legal choices until `visit` breaks. `values` begins with the state, and gets the outer choices.
    #[inline]
    pub fn runs<V>(&self, values: &mut Values, budget: &mut Budget, visit: &mut V) -> Result<Flow>
    where
        V: FnMut(&mut Values, Run<'_>, &mut Budget) -> Result<Flow>,
    {
        budget.spend(4 + 3 * self.guards.len() as u64)?;
        if self.guards.iter().any(|guard| guard.at(values) < 0) {
            return Ok(Flow::Continue(()));
        }
        let ends = self.whole.as_ref().map(|whole| self.ends(whole, values, budget)).transpose()?;
        self.level(0, ends.as_deref(), values, budget, visit)
    }

    fn level<V>(
        &self,
        depth: usize,
        ends: Option<&[i64]>,
        values: &mut Values,
        budget: &mut Budget,
        visit: &mut V,
    ) -> Result<Flow>
    where
        V: FnMut(&mut Values, Run<'_>, &mut Budget) -> Result<Flow>,
    {
        let level = &self.levels[depth];
        let choice = self.size + depth;
        budget.spend(6 + 4 * level.bounds.len() as u64)?;
        let (low, high) = level.range(values).into_inner();
        let range = low..=ends.map_or(high, |ends| ends[depth].min(high));
        let (anchor, step) = level
            .stride
            .as_ref()
            .map_or((0, 1), |(form, step)| (form.at(values).rem_euclid((*step).into()) as i64, *step));
        let Some(all) = Run::within(range.clone(), anchor, step) else { return Ok(Flow::Continue(())) };
        let is_last = depth + 1 == self.levels.len();
        let listed = self.listed.as_ref().filter(|listed| is_last && *range.end() <= listed.up_to);
        let rest = listed.map_or(&self.rest, |listed| &listed.rest).as_ref();
        let mut offer = |run: Run<'_>, is_legal: bool, values: &mut Values, budget: &mut Budget| match rest {
            _ if !is_last => run.try_each(|value| {
                values[choice] = value;
                self.level(depth + 1, ends, values, budget, visit)
            }),
            Some(rest) if !is_legal => run.try_each(|value| {
                budget.spend(rest.cost)?;
                values[choice] = value;
                match rest.condition.holds(values).map_err(|fault| self.failure(fault, values))? {
                    true => visit(values, Run::single(value), budget),
                    false => Ok(Flow::Continue(())),
                }
            }),
            _ => visit(values, run, budget),
        };
        if let Some(Listed { values: listed, .. }) = listed {
            let listed = &listed[listed.partition_point(|value| value < range.start())
                ..listed.partition_point(|value| value <= range.end())];
            return if listed.is_empty() {
                Ok(Flow::Continue(()))
            } else {
                offer(Run::Listed(listed), false, values, budget)
            };
        }
        if let Some(candidates) = level.candidates(values, &range, budget)? {
            return each(candidates, |value| {
                budget.spend(4)?;
                if step == 1 || value.rem_euclid(step) == anchor {
                    offer(Run::single(value), false, values, budget)
                } else {
                    Ok(Flow::Continue(()))
                }
            });
        }
        let Some(rest) = rest.filter(|_| is_last && all.count() > SHORT_RUN as u64) else {
            return offer(all, false, values, budget);
        };
        let known: Vec<Bounds> = values[..choice].iter().map(|&value| Bounds::whole(value, value)).collect();
        let judge = |run: Bounds| rest.condition.verdict(&[known.as_slice(), &[run]].concat());
        bisect(range, rest.cost + 20, &judge, budget, &mut |part, is_legal, budget| match Run::within(
            part, anchor, step,
        ) {
            Some(run) => offer(run, is_legal, values, budget),
            None => Ok(Flow::Continue(())),
        })
    }

    /// For each choice, a number that it cannot exceed in this state.
    fn ends(&self, whole: &Test, values: &Values, budget: &mut Budget) -> Result<Vec<i64>> {
        let least = |depth: usize| self.levels[depth].least().unwrap_or(-LARGEST_CHOICE);
        let state = values[..self.size].iter().map(|&value| Bounds::whole(value, value));
        let mut bounds: Vec<Bounds> =
            state.chain((0..self.levels.len()).map(|depth| Bounds::from(least(depth)))).collect();
        let mut ends = vec![LARGEST_CHOICE; self.levels.len()];
        // One choice may end only because another does.
        for depth in (0..self.levels.len()).flat_map(|_| 0..self.levels.len()) {
            if ends[depth] < LARGEST_CHOICE {
                continue;
            }
            let choice = self.size + depth;
            let low = least(depth);
            let mut is_end = |end: i64| -> Result<bool> {
                budget.spend(2 * whole.cost)?;
                bounds[choice] = Bounds::from(end + 1);
                Ok(whole.condition.is_excluded(&bounds))
            };
            for end in [0, 10]
                .into_iter()
                .chain((5..=62).map(|bits| 1 << bits))
                .map(|distance: i64| (low.max(0) - 1).saturating_add(distance).min(LARGEST_CHOICE - 1))
            {
                if is_end(end)? {
                    ends[depth] = end;
                    break;
                }
            }
            bounds[choice] =
                if ends[depth] < LARGEST_CHOICE { Bounds::whole(low, ends[depth].max(low)) } else { Bounds::from(low) };
        }
        match (0..ends.len()).find(|&depth| ends[depth] == LARGEST_CHOICE && !self.levels[depth].has_end()) {
            Some(depth) => {
                let name = self.names.get(self.size + depth).map_or("t", |variable| &variable.name);
                let state = &values[..self.size];
                let hint = match self.names.iter().zip(state).find(|(_, value)| **value == 0) {
                    Some((zero, _)) => message!("fix-guard-move-or-bound-choice", number = zero.name, choice = name),
                    None => message!("fix-bound-choice", choice = name),
                };
                Err(Error::new(message!("error-endless-choice", choice = name, position = self.place(state)))
                    .hint(hint)
                    .caused_by(name))
            }
            None => Ok(ends),
        }
    }

    /// Refuses a choice for which no end shows in `state`.
    pub fn check_ends(&self, state: &[i64], budget: &mut Budget) -> Result<()> {
        let values = Self::values(state);
        match &self.whole {
            Some(whole) if self.guards.iter().all(|guard| guard.at(&values) >= 0) => {
                self.ends(whole, &values, budget).map(drop)
            }
            _ => Ok(()),
        }
    }

    /// Works out once which values up to `up_to` meet the conditions on the last choice alone.
    pub fn list(&mut self, up_to: i64, budget: &mut Budget) -> Result<()> {
        let inner = self.inner();
        let conditions = self.rest.as_ref().map_or(Vec::new(), |rest| rest.condition.conjuncts());
        let (own, others): (Vec<_>, Vec<_>) =
            conditions.into_iter().partition(|part| !part.reads(|index| index != inner));
        let mut level = self.levels[self.levels.len() - 1].clone();
        let is_free = level.stride.as_ref().is_none_or(|(form, _)| form.is_constant())
            && !matches!(level.source, Source::Divisors(_) | Source::Cofactors(..));
        let is_known = self.listed.as_ref().is_some_and(|listed| listed.up_to >= up_to);
        if is_known || !is_free || level.least().is_none() || own.is_empty() && level.source == Source::All {
            return Ok(());
        }
        level.bounds.retain(|(form, _)| form.is_constant());
        level.bounds.push((super::Linear::number(up_to), -1));
        let alone = Self {
            size: inner,
            guards: Vec::new(),
            levels: vec![level],
            rest: Test::of(own),
            whole: None,
            listed: None,
            result: Vec::new(),
            names: Vec::new(),
        };
        let mut values = Vec::new();
        let listing = alone.runs(&mut Self::values(&[]), budget, &mut |_, run, budget| {
            budget.spend(40 * run.count())?;
            run.for_each(|value| values.push(value));
            Ok(Flow::Continue(()))
        });
        match listing {
            Ok(_) => self.listed = Some(Listed { values, up_to, rest: Test::of(others) }),
            Err(error) if error.is_past_limit() => return Err(error),
            // Another condition may keep play from the value at which this one fails.
            Err(_) => {}
        }
        Ok(())
    }

    pub fn values(state: &[i64]) -> Values {
        let mut values = [0; _];
        values[..state.len()].copy_from_slice(state);
        values
    }

    /// Visits the result of each move from `state`, with the values that gave it, until `visit` breaks.
    pub fn results(&self, state: &[i64], budget: &mut Budget, visit: &mut ResultVisitor<'_>) -> Result<Flow> {
        let cost =
            self.result.iter().map(|entry| if let Entry::Term(term) = entry { 3 + term.cost() } else { 4 }).sum();
        let mut result = Self::values(&[]);
        self.runs(&mut Self::values(state), budget, &mut |values, run, budget| {
            run.try_each(|value| {
                budget.spend(cost)?;
                values[self.inner()] = value;
                for (number, entry) in result.iter_mut().zip(&self.result) {
                    let exact = match entry {
                        Entry::Linear(form) => i64::try_from(form.at(values)).map_err(|_| Fault::Overflow),
                        Entry::Term(term) => term.value(values).map(|ratio| ratio.as_whole().unwrap_or_default()),
                    };
                    *number = exact.map_err(|fault| self.failure(fault, values))?;
                }
                visit(&result[..self.result.len()], values, budget)
            })
        })
    }

    pub fn has_move(&self, values: &mut Values, budget: &mut Budget) -> Result<bool> {
        Ok(self.runs(values, budget, &mut |_, _, _| Ok(Flow::Break(())))?.is_break())
    }

    #[cold]
    fn failure(&self, fault: Fault, values: &[i64]) -> Error {
        fault.at(&self.place(values))
    }

    fn place(&self, values: &[i64]) -> String {
        join(self.names.iter().zip(values).map(|(variable, value)| format!("{} = {value}", variable.name)), ", ")
    }
}

const SHORT_RUN: i64 = 24;

type ResultVisitor<'a> = dyn FnMut(&[i64], &Values, &mut Budget) -> Result<Flow> + 'a;

/// Gets a run of values, and whether all of them are legal.
type RunVisitor<'a> = dyn FnMut(RangeInclusive<i64>, bool, &mut Budget) -> Result<Flow> + 'a;

/// Splits `range` until `judge` decides a run or the run is short. Visits all but the illegal runs.
/// `cost` is that of judging one value.
pub fn bisect(
    range: RangeInclusive<i64>,
    cost: u64,
    judge: &dyn Fn(Bounds) -> Option<Verdict>,
    budget: &mut Budget,
    visit: &mut RunVisitor<'_>,
) -> Result<Flow> {
    const SMALL_TAKES: i64 = 10;
    let low = *range.start();
    let high = *range.end();
    if low > high {
        return Ok(Flow::Continue(()));
    }
    budget.spend(3 * cost)?;
    match judge(Bounds::whole(low, high)) {
        Some(Verdict::Never) => Ok(Flow::Continue(())),
        Some(Verdict::Always) => visit(range, true, budget),
        _ if high.abs_diff(low) < SHORT_RUN as u64 => visit(range, false, budget),
        _ => {
            // Most rules allow only small takes, and then one verdict rules out all the others.
            let cut = if (0..SMALL_TAKES).contains(&low) { SMALL_TAKES } else { low.midpoint(high) };
            match bisect(low..=cut, cost, judge, budget, visit)? {
                Flow::Continue(()) => bisect(cut + 1..=high, cost, judge, budget, visit),
                stop => Ok(stop),
            }
        }
    }
}
