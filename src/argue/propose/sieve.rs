//! Sorts the numbers of a game that only rises or only falls into runs of won and lost ones, from its end on.

use super::{Proposals, Survey, found};
use crate::algebra::cell::{TOP, Values};
use crate::argue::arena::{Arena, budget};
use crate::argue::steps::Steps;
use crate::argument::{Reasoning, Sieve, SieveRow};
use crate::limits::Budget;

const MOST_RUNS: usize = 160;
const MOST_COST: usize = 620;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    NoPosition,
    Lost,
    WonAtOnce,
    /// By a move to the lost numbers of this row.
    Won(usize),
}

struct Siever<'a> {
    arena: &'a Arena,
    budget: Budget,
    sieve: Sieve,
}

impl Siever<'_> {
    /// The verdict on `number` if all from `first` to it are alike, and the range of its moves.
    fn judge(&mut self, first: i64, number: i64) -> Option<(Verdict, Option<(i64, i64)>)> {
        if !self.arena.game.admits(&[number as u64]) {
            return Some((Verdict::NoPosition, None));
        }
        let rows = &self.sieve.rows;
        let mut row = None::<usize>;
        let mut reach = None::<(i64, i64)>;
        let mut stays_in_the_run = false;
        self.arena.each_move(&[number], &mut self.budget, |to| {
            row = rows.iter().position(|row| row.lost.contains(to[0])).into_iter().chain(row).min();
            reach = Some(reach.map_or((to[0], to[0]), |(low, high)| (low.min(to[0]), high.max(to[0]))));
            stays_in_the_run |= (first.min(number)..=first.max(number)).contains(&to[0]);
            true
        })?;
        let verdict = match (row, reach) {
            (Some(row), _) => Verdict::Won(row),
            (None, None) if self.arena.game.misere => Verdict::WonAtOnce,
            (None, _) if stays_in_the_run => Verdict::Won(rows.len()),
            (None, _) => Verdict::Lost,
        };
        Some((verdict, reach))
    }

    fn note(&mut self, verdict: Verdict, run: Values, reach: Option<(i64, i64)>, follows_a_loss: bool) -> Option<()> {
        let Sieve { rows, won_at_once, .. } = &mut self.sieve;
        match verdict {
            Verdict::NoPosition => {}
            Verdict::WonAtOnce => *won_at_once = won_at_once.union(&run),
            Verdict::Won(row) => rows.get_mut(row).map(|row| row.won = row.won.union(&run))?,
            Verdict::Lost => {
                rows.extend((!follows_a_loss).then(SieveRow::default));
                let row = rows.last_mut()?;
                row.lost = row.lost.union(&run);
                row.reach = row.reach.into_iter().chain(reach).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            }
        }
        (rows.iter().map(|row| 1 + row.won.0.len()).sum::<usize>() <= MOST_RUNS).then_some(())
    }

    /// Goes from `first` to `last`. With `leaps`, it takes a run for granted where its ends are alike.
    fn run(mut self, mut first: i64, last: i64, leaps: bool) -> Option<Sieve> {
        let way = if self.sieve.is_upward { -1 } else { 1 };
        let mut follows_a_loss = !self.sieve.rows.is_empty();
        while (last - first) * way >= 0 {
            let (verdict, mut reach) = self.judge(first, first)?;
            let mut length = 0;
            let mut stride = i64::from(leaps);
            let mut is_near = false;
            while stride > 0 {
                let probe = (length + stride <= (last - first) * way)
                    .then(|| self.judge(first, first + way * (length + stride)));
                match probe.map_or(Some(None), |probe| probe.map(Some))?.filter(|(own, _)| *own == verdict) {
                    Some((_, more)) => {
                        reach = reach.into_iter().chain(more).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
                        (length, stride) = (length + stride, if is_near { stride / 2 } else { 2 * stride });
                    }
                    None => (is_near, stride) = (true, stride / 2),
                }
            }
            let end = first + way * length;
            self.note(verdict, Values::run(first.min(end), first.max(end)), reach, follows_a_loss)?;
            (first, follows_a_loss) = (end + way, verdict == Verdict::Lost);
        }
        Some(self.sieve)
    }
}

/// The numbers above the last one that has a move.
pub(super) fn beyond_the_goal(arena: &Arena) -> Option<Values> {
    let mut steps = Steps::new(arena.normal.as_ref()?);
    let below_zero = crate::game::expr::Term::from(0) - &steps.before[0];
    let last_live = -steps.least(&[steps.is_move()], below_zero.clone())?;
    if steps.implies(&[steps.is_move()], steps.after[0].clone().at_most(last_live + 1)) {
        return Some(Values::run(last_live + 1, last_live + 1));
    }
    let is_open = arena.game.admits(&[last_live as u64 * 1_000 + 1_000]);
    Some(Values::run(last_live + 1, if is_open { TOP } else { -steps.least(&[], below_zero)? }))
}

/// A few runs that cover the won numbers of `row`, each with the factor that takes it among the lost ones.
fn factors(arena: &Arena, row: &SieveRow) -> Option<Vec<((i64, i64), i64)>> {
    const MOST: usize = 4;
    let (&[(mut first, last)], &[(_, ceiling)]) = (&row.won.0[..], &row.lost.0[..]) else {
        return row.won.0.is_empty().then(Vec::new);
    };
    let mut runs = Vec::new();
    while first <= last && runs.len() < MOST {
        let reached = arena.moves(&[first], 100)?.concat().into_iter();
        let factor = reached.filter(|&to| row.lost.contains(to) && to.checked_rem(first) == Some(0)).min()? / first;
        runs.push(((first, last.min(ceiling / factor)), factor));
        first = last.min(ceiling / factor) + 1;
    }
    (first > last).then_some(runs)
}

/// The same sieve with the winning moves named, if they all multiply.
fn with_factors(arena: &Arena, mut sieve: Sieve) -> Option<Sieve> {
    for row in &mut sieve.rows {
        row.factors = factors(arena, row)?;
    }
    sieve.has_factors().then_some(sieve)
}

pub fn sieve(survey: &Survey<'_>) -> Proposals {
    let arena = survey.arena;
    let start = survey.start();
    let (&[start], true) = (&start[..], arena.relation.is_some()) else { return Err("tried-too-long") };
    let mut is_upward = false;
    arena.each_move(&[start], &mut budget(1_000_000), |to| {
        is_upward = to[0] > start;
        false
    });
    let end = is_upward.then(|| beyond_the_goal(arena).ok_or("tried-too-long")).transpose()?;
    let sieve = |leaps: bool| {
        let sieve = Sieve { is_upward, won_at_once: Values::default(), rows: Vec::new() };
        let mut siever = Siever { arena, budget: budget(60_000_000), sieve };
        let Some(end) = end.clone() else { return siever.run(0, start, leaps) };
        let first = end.0.first()?.0 - 1;
        siever.note(if arena.game.misere { Verdict::WonAtOnce } else { Verdict::Lost }, end, None, false)?;
        siever.run(first, start, leaps)
    };
    let argument = |sieve: Sieve| {
        let is_lost = |number: i64| sieve.rows.iter().any(|row| row.lost.contains(number));
        let mut opening = None;
        arena.each_move(&[start], &mut budget(100_000_000), |to| {
            opening = is_lost(to[0]).then(|| arena.position(to));
            opening.is_none()
        });
        crate::argument::Argument { mover_wins: !is_lost(start), opening, reasoning: Reasoning::Sieve(sieve) }
    };
    let plain = sieve(false).or_else(|| sieve(true));
    let named = plain.clone().filter(|_| is_upward).and_then(|sieve| with_factors(arena, sieve));
    let arguments = named.into_iter().chain(plain).map(argument);
    found(arguments.filter(|argument| argument.cost() <= MOST_COST), "tried-too-long")
}
