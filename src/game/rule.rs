//! `rule:` games: a condition says which takes are legal.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::expr::{Bounds, Condition, Parser, Spelling, Term, Variable, Verdict};
use super::options::Flow;
use crate::error::Result;
use crate::limits::Budget;

pub const FIBONACCI: &str = "first && t < n || t <= 2*last";

static VARIABLES: LazyLock<[Variable; 4]> =
    LazyLock::new(|| [Variable::number("n"), Variable::number("t"), Variable::number("last"), Variable::flag("first")]);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub condition: Condition,
    has_memory: bool,
    cost: u64,
}

impl Rule {
    /// Reads `text` from the byte `start`.
    pub fn parse(text: &str, start: usize) -> Result<Self> {
        let mut parser = Parser::new(text, start, VARIABLES.to_vec())?;
        let condition = parser.condition()?;
        parser.finish()?;
        let mut has_memory = false;
        condition.walk(&mut |term| has_memory |= matches!(term, Term::Variable(2..)));
        Ok(Self { cost: condition.cost(), condition, has_memory })
    }

    pub fn variables() -> &'static [Variable] {
        &*VARIABLES
    }

    /// Whether the rule reads `last` or `first`.
    pub fn has_memory(&self) -> bool {
        self.has_memory
    }

    pub fn is_fibonacci(&self) -> bool {
        self.has_memory && self.to_string() == FIBONACCI
    }

    /// Whether `take` is legal on `heap` after the take `last`, which is 0 on the first move.
    pub fn allows(&self, heap: u64, take: u64, last: u64, budget: &mut Budget) -> Result<bool> {
        budget.spend(self.cost)?;
        self.condition.holds(&[heap as i64, take as i64, last as i64, i64::from(last == 0)]).map_err(|fault| {
            let memory = if self.has_memory { format!(", last = {last}") } else { String::new() };
            fault.at(&format!("n = {heap}, t = {take}{memory}"))
        })
    }

    /// Every take that might be legal on `heap` after some take of at most `largest_last`.
    pub fn conceivable_takes(&self, heap: u64, largest_last: u64, budget: &mut Budget) -> Result<Vec<u64>> {
        let (heap_bounds, last) = (Bounds::whole(heap as i64, heap as i64), Bounds::whole(0, largest_last as i64));
        let judge = |takes: Bounds| self.condition.verdict(&[heap_bounds, takes, last, Bounds::whole(0, 1)]);
        let mut takes = Vec::new();
        let _never_breaks = bisect(1..=heap, self.cost, &judge, budget, &mut |run, _, _| {
            takes.extend(run);
            Ok(Flow::Continue(()))
        })?;
        Ok(takes)
    }

    /// Visits the legal takes in rising order, in runs, until `visit` breaks.
    pub fn takes(
        &self,
        heap: u64,
        last: u64,
        budget: &mut Budget,
        visit: &mut dyn FnMut(RangeInclusive<u64>, &mut Budget) -> Result<Flow>,
    ) -> Result<Flow> {
        let exactly = |value: u64| Bounds::whole(value as i64, value as i64);
        let judge =
            |takes: Bounds| self.condition.verdict(&[exactly(heap), takes, exactly(last), exactly((last == 0).into())]);
        bisect(1..=heap, self.cost, &judge, budget, &mut |run, is_legal, budget| {
            if is_legal {
                return visit(run, budget);
            }
            for take in run {
                if self.allows(heap, take, last, budget)? && visit(take..=take, budget)?.is_break() {
                    return Ok(Flow::Break(()));
                }
            }
            Ok(Flow::Continue(()))
        })
    }
}

/// Gets a run of takes, and whether all of them are legal.
type RunVisitor<'a> = dyn FnMut(RangeInclusive<u64>, bool, &mut Budget) -> Result<Flow> + 'a;

/// Splits `takes` until `judge` decides a run or the run is short. Visits all but the illegal runs.
/// `cost` is that of judging one take.
pub(super) fn bisect(
    takes: RangeInclusive<u64>,
    cost: u64,
    judge: &dyn Fn(Bounds) -> Option<Verdict>,
    budget: &mut Budget,
    visit: &mut RunVisitor<'_>,
) -> Result<Flow> {
    const SHORT_RUN: u64 = 24;
    const SMALL_TAKES: u64 = 10;
    let (low, high) = (*takes.start(), *takes.end());
    if low > high {
        return Ok(Flow::Continue(()));
    }
    budget.spend(2 * cost)?;
    match judge(Bounds::whole(low as i64, high as i64)) {
        Some(Verdict::Never) => Ok(Flow::Continue(())),
        Some(Verdict::Always) => visit(takes, true, budget),
        _ if high - low < SHORT_RUN => visit(takes, false, budget),
        _ => {
            // Most rules allow only small takes, and then one verdict rules out all the others.
            let cut = if low < SMALL_TAKES { SMALL_TAKES } else { low.midpoint(high) };
            match bisect(low..=cut, cost, judge, budget, visit)? {
                Flow::Continue(()) => bisect(cut + 1..=high, cost, judge, budget, visit),
                stop => Ok(stop),
            }
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Spelling(Self::variables()).condition(&self.condition))
    }
}
