//! Decides whether linear inequalities have a solution in whole numbers: Pugh's Omega test.
//!
//! `None` means that a number overflowed or that the budget is spent.

use std::cmp::Ordering;

use super::form::{self, Multiple, Multiples};
use crate::limits::Budget;

/// The decisions on which something rests, one bit each.
pub type Reasons = u128;
/// The bits from here on are for the cases that this test tells apart itself.
pub const FIRST_OWN_BIT: u32 = 96;
/// A form with at most this many values is tried at each, where eliminating would be dear.
const FEW_VALUES: i128 = 8;

/// That some multiples and the constant add up to at least 0.
#[derive(Clone, Copy, Debug)]
pub struct Inequality {
    /// Where [`Omega`] stores the multiples.
    start: usize,
    end: usize,
    pub constant: i128,
    pub reasons: Reasons,
}

#[derive(Debug)]
pub enum Answer {
    Solution(Vec<i128>),
    Contradiction(Reasons),
}

use Answer::{Contradiction, Solution};

/// An inequality whose left side lies between 0 and this number.
type Range = (Inequality, i128);

/// The inequalities that bound one unknown from one side.
#[derive(Clone, Copy, Default)]
struct Side {
    count: usize,
    largest_factor: i64,
}

/// Stores the multiples of all inequalities, so that each step copies only those that it changes.
pub struct Omega {
    multiples: Vec<Multiple>,
    /// Room for counting the lower and the upper bounds of each unknown.
    sides: Vec<[Side; 2]>,
    /// How many unknowns the inequalities read, which sets the price of a step.
    width: u64,
}

impl Inequality {
    fn lowered(self, by: i128) -> Option<Self> {
        Some(Self { constant: self.constant.checked_sub(by)?, ..self })
    }
}

impl Omega {
    pub fn new(unknowns: usize) -> Self {
        Self { multiples: Vec::new(), sides: vec![Default::default(); unknowns], width: 0 }
    }

    /// That the sum of `multiples` is at least 0.
    pub fn inequality(&mut self, multiples: impl Iterator<Item = Multiple>) -> Inequality {
        let start = self.multiples.len();
        self.multiples.extend(multiples);
        Inequality { start, end: self.multiples.len(), constant: 0, reasons: 0 }
    }

    /// The order of the left sides, without their constants.
    #[inline]
    pub fn compare(&self, a: &Inequality, b: &Inequality) -> Ordering {
        form::compare(self.of(a), 1, self.of(b))
    }

    /// Decides `rows`, which read `width` unknowns. They are tidy: none is constant, none has a common divisor in its
    /// factors, and they rise strictly by [`Omega::compare`].
    pub fn decide(&mut self, rows: Vec<Inequality>, width: usize, budget: &mut Budget) -> Option<Answer> {
        debug_assert!(rows.is_sorted_by(|a, b| self.compare(a, b).is_lt()));
        self.width = width as u64;
        self.solve(self.multiples.len(), rows, Vec::new(), budget)
    }

    #[inline]
    fn of(&self, row: &Inequality) -> &[Multiple] {
        &self.multiples[row.start..row.end]
    }

    #[inline]
    fn factor(&self, row: &Inequality, unknown: usize) -> i64 {
        self.of(row).iter().find(|multiple| multiple.0 == unknown).map_or(0, |multiple| multiple.1)
    }

    fn value(&self, row: &Inequality, values: &[i128]) -> Option<i128> {
        form::value(row.constant, self.of(row), values)
    }

    /// The size of the smallest factor, and its unknown.
    fn pivot(&self, row: &Inequality) -> Option<(i64, usize)> {
        self.of(row).iter().map(|&(unknown, factor)| (factor.abs(), unknown)).min()
    }

    /// `a · left + b · right`. Neither `a` nor `b` is 0.
    fn combined(&mut self, a: i64, left: &Inequality, b: i64, right: &Inequality) -> Option<Inequality> {
        let start = self.multiples.len();
        self.multiples.resize(start + self.of(left).len() + self.of(right).len(), (0, 0));
        let (stored, room) = self.multiples.split_at_mut(start);
        let mut count = 0;
        form::combine(a, &stored[left.start..left.end], b, &stored[right.start..right.end], |multiple| {
            room[count] = multiple;
            count += 1;
        })?;
        self.multiples.truncate(start + count);
        let constant = form::scaled(left.constant, a)?.checked_add(form::scaled(right.constant, b)?)?;
        Some(Inequality { start, end: start + count, constant, reasons: left.reasons | right.reasons })
    }

    /// A copy of `row`, times 1 or -1.
    fn signed(&mut self, sign: i64, row: &Inequality) -> Option<Inequality> {
        self.combined(sign, row, 1, &Inequality { start: 0, end: 0, constant: 0, reasons: 0 })
    }

    /// Decides the `tidy` rows together with the `fresh` ones, and then forgets the multiples from `mark` on.
    /// No other row shares the multiples of a fresh one.
    fn solve(
        &mut self,
        mark: usize,
        tidy: Vec<Inequality>,
        fresh: Vec<Inequality>,
        budget: &mut Budget,
    ) -> Option<Answer> {
        budget.spend(100 + (tidy.len() + fresh.len()) as u64 * (130 + 9 * self.width)).ok()?;
        let answer = match self.merged(tidy, fresh) {
            Ok(rows) => self.reduce(rows, budget),
            Err(reasons) => Some(Contradiction(reasons)),
        };
        self.multiples.truncate(mark);
        answer
    }

    /// All rows as tidy ones, or the reasons of the first that is false by itself.
    fn merged(&mut self, mut rows: Vec<Inequality>, mut fresh: Vec<Inequality>) -> Result<Vec<Inequality>, Reasons> {
        for row in &mut fresh {
            match form::common_divisor(self.of(row)) {
                0 if row.constant < 0 => return Err(row.reasons),
                0 | 1 => {}
                divisor => {
                    self.multiples[row.start..row.end].iter_mut().for_each(|(_, factor)| *factor /= divisor);
                    row.constant = row.constant.div_euclid(divisor.into());
                }
            }
        }
        fresh.retain(|row| row.start < row.end);
        if fresh.is_empty() {
            return Ok(rows);
        }
        let weakness = |row: &Inequality| (row.constant, row.reasons);
        fresh.sort_unstable_by(|a, b| self.compare(a, b).then_with(|| weakness(a).cmp(&weakness(b))));
        fresh.dedup_by(|weaker, stronger| self.of(weaker) == self.of(stronger));

        // Merging from the back needs no second vector. Of two rows with one left side, the stronger stays.
        let mut waiting = rows.len();
        rows.extend_from_slice(&fresh);
        let mut placed = rows.len();
        while let Some(&next) = fresh.last() {
            placed -= 1;
            let order = if waiting == 0 { Ordering::Less } else { self.compare(&rows[waiting - 1], &next) };
            rows[placed] = match order {
                Ordering::Less => next,
                Ordering::Equal => std::cmp::min_by_key(rows[waiting - 1], next, weakness),
                Ordering::Greater => rows[waiting - 1],
            };
            waiting -= usize::from(order.is_ge());
            fresh.truncate(fresh.len() - usize::from(order.is_le()));
        }
        rows.drain(waiting..placed);
        Ok(rows)
    }

    /// Two opposite rows leave their form a range of values: none, one, or some. The narrowest decides the next step.
    fn reduce(&mut self, rows: Vec<Inequality>, budget: &mut Budget) -> Option<Answer> {
        let mut narrowest: Option<(i128, (i64, usize), usize, Reasons)> = None;
        // Negation reverses the order, so one pass from both ends meets all opposites.
        let mut low = 0;
        let mut high = rows.len().saturating_sub(1);
        while low < high {
            let row = &rows[low];
            let other = &rows[high];
            let order = form::compare(self.of(row), -1, self.of(other));
            if order.is_eq() {
                let room = row.constant.checked_add(other.constant)?;
                let range = (room, self.pivot(row)?, low, row.reasons | other.reasons);
                narrowest = Some(narrowest.map_or(range, |known| known.min(range)));
            }
            low += usize::from(order.is_le());
            high -= usize::from(order.is_ge());
        }
        match narrowest.map(|(room, _, index, reasons)| (Inequality { reasons, ..rows[index] }, room)) {
            Some((row, ..0)) => Some(Contradiction(row.reasons)),
            Some((equation, 0)) => self.use_equation(rows, &equation, budget),
            range => self.eliminate(&rows, range, budget),
        }
    }

    /// Solves `equation == 0` for an unknown with the factor ±1. If it has none, this changes the
    /// unknowns so that its smallest factor gets smaller, as in Euclid's algorithm.
    fn use_equation(
        &mut self,
        mut rows: Vec<Inequality>,
        equation: &Inequality,
        budget: &mut Budget,
    ) -> Option<Answer> {
        let (size, pivot) = self.pivot(equation)?;
        let factor = self.factor(equation, pivot);
        // The old value of the unknown is its new value plus this.
        let shift = if size == 1 {
            self.signed(-factor, equation)?
        } else {
            let others = self.of(equation).iter().filter(|multiple| multiple.0 != pivot);
            let quotients: Multiples = others.map(|&(unknown, other)| (unknown, -other.div_euclid(factor))).collect();
            self.inequality(quotients.into_iter().filter(|multiple| multiple.1 != 0))
        };
        let mark = self.multiples.len();
        let mut fresh = Vec::with_capacity(rows.len());
        let mut kept = 0;
        for index in 0..rows.len() {
            match self.factor(&rows[index], pivot) {
                0 => {
                    rows[kept] = rows[index];
                    kept += 1;
                }
                factor => fresh.push(self.combined(1, &rows[index], factor, &shift)?),
            }
        }
        rows.truncate(kept);
        let mut answer = self.solve(mark, rows, fresh, budget)?;
        if let Solution(values) = &mut answer {
            values[pivot] = values[pivot].checked_add(self.value(&shift, values)?)?;
        }
        Some(answer)
    }

    /// The unknown that is easiest to eliminate, after the factor that makes it inexact and the number of new rows.
    fn easiest(&mut self, rows: &[Inequality]) -> Option<(i64, usize, usize)> {
        self.sides.fill(Default::default());
        for row in rows {
            for &(unknown, factor) in &self.multiples[row.start..row.end] {
                let side = &mut self.sides[unknown][usize::from(factor < 0)];
                side.count += 1;
                side.largest_factor = side.largest_factor.max(factor.abs());
            }
        }
        let read = self.sides.iter().enumerate().filter(|(_, [lower, upper])| lower.count + upper.count > 0);
        read.map(|(unknown, [lower, upper])| {
            (lower.largest_factor.min(upper.largest_factor).max(1), lower.count * upper.count, unknown)
        })
        .min()
    }

    /// Removes one unknown, as Fourier and Motzkin do, and minds the gaps between whole numbers.
    fn eliminate(&mut self, rows: &[Inequality], range: Option<Range>, budget: &mut Budget) -> Option<Answer> {
        let Some((factor, pairs, unknown)) = self.easiest(rows) else {
            return Some(Solution(vec![0; self.sides.len()]));
        };
        if let Some(range) = range.filter(|(_, room)| *room < FEW_VALUES && (factor > 1 || pairs > 12)) {
            return self.try_each(rows, range.0.reasons, &[range], budget);
        }
        budget.admit_steps(2000 * pairs as u64).ok()?;
        // The bounds of the unknown, each with its factor.
        let mut bounds = smallvec::SmallVec::<[(&Inequality, i64); 16]>::new();
        let mut others = Vec::with_capacity(rows.len() + pairs);
        for row in rows {
            match self.factor(row, unknown) {
                0 => others.push(*row),
                factor => bounds.push((row, factor)),
            }
        }
        let lowers = || bounds.iter().copied().filter(|(_, factor)| *factor > 0);
        let uppers = || bounds.iter().filter(|(_, factor)| *factor < 0).map(|&(row, factor)| (row, -factor));

        // Over the real shadow lies a fraction, and over the dark one always a whole number.
        let mut reasons = bounds.iter().fold(0, |reasons, (row, _)| reasons | row.reasons);
        for is_dark in [false, true] {
            if is_dark {
                others.extend(rows.iter().filter(|row| self.factor(row, unknown) == 0));
            }
            let mark = self.multiples.len();
            let mut sums = Vec::with_capacity(pairs);
            for (lower, a) in lowers() {
                for (upper, b) in uppers() {
                    let gap = if is_dark { i128::from(a - 1) * i128::from(b - 1) } else { 0 };
                    sums.push(self.combined(b, lower, a, upper)?.lowered(gap)?);
                }
            }
            match self.solve(mark, std::mem::take(&mut others), sums, budget)? {
                Contradiction(cause) if is_dark => reasons |= cause,
                Contradiction(cause) => return Some(Contradiction(cause)),
                Solution(mut values) => {
                    values[unknown] = 0;
                    let (mut low, mut high) = (i128::MIN, i128::MAX);
                    for &(row, factor) in &bounds {
                        let rest = self.value(row, &values)?;
                        let end = if factor.abs() == 1 { rest } else { rest.div_euclid(factor.abs().into()) };
                        if factor > 0 { low = low.max(end.checked_neg()?) } else { high = high.min(end) }
                    }
                    if low <= high {
                        values[unknown] = 0.clamp(low, high);
                        return Some(Solution(values));
                    }
                    if is_dark {
                        return None;
                    }
                }
            }
        }

        // Any other solution lies close to a lower bound. Try those places, or the range if it has fewer.
        let largest = i128::from(uppers().map(|(_, factor)| factor).max()?);
        let reach = |factor: i64| (i128::from(factor) * (largest - 1) - largest).div_euclid(largest);
        let trials: Vec<Range> = lowers().map(|(lower, factor)| (*lower, reach(factor))).collect();
        match range.filter(|(_, room)| *room < trials.iter().map(|(_, last)| last + 1).sum()) {
            Some(range) => self.try_each(rows, range.0.reasons, &[range], budget),
            None => self.try_each(rows, reasons, &trials, budget),
        }
    }

    /// For `reasons`, any solution lies in one of the ranges `trials`.
    fn try_each(
        &mut self,
        rows: &[Inequality],
        mut reasons: Reasons,
        trials: &[Range],
        budget: &mut Budget,
    ) -> Option<Answer> {
        let used = rows.iter().fold(reasons, |used, row| used | row.reasons);
        let own = (FIRST_OWN_BIT..Reasons::BITS).map(|bit| 1 << bit).find(|bit| used & bit == 0);
        for &(row, last) in trials {
            for value in 0..=last {
                let equation = Inequality { reasons: own.unwrap_or(0), ..row.lowered(value)? };
                let mark = self.multiples.len();
                let both = vec![self.signed(-1, &equation)?, self.signed(1, &equation)?];
                match (self.solve(mark, rows.to_vec(), both, budget)?, own) {
                    (Contradiction(cause), Some(own)) if cause & own != 0 => reasons |= cause & !own,
                    (Contradiction(cause), None) => reasons |= cause,
                    // A solution, or a contradiction that needs no such equation.
                    (decided, _) => return Some(decided),
                }
            }
        }
        Some(Contradiction(reasons))
    }
}
