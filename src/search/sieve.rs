//! Finds the lost positions of a region in order. Each one marks the positions that can move to it.

use super::bits::Bits;
use super::plan::{Plan, Way};
use super::region::{Arrows, Region};
use crate::error::Result;
use crate::game::Flow;
use crate::game::compiled::{Case, Linear, Piece, Run, Values};
use crate::game::expr::{Comparison, Condition};
use crate::limits::Budget;

#[derive(Debug)]
pub struct Sieve {
    pub region: Region,
    won: Bits,
}

/// Moves that can be taken backwards: from a lost position to those that they win.
struct Push {
    arrows: Arrows,
    /// What these moves have marked, if they run along lines. A line is then marked only once.
    marked: Option<Bits>,
}

/// Moves that each position has to try for itself.
struct Pull {
    arrows: Arrows,
    /// If they read only one number, or one sum: that, and what is known for each of its values.
    shared: Option<(Linear, Vec<Option<bool>>)>,
}

/// The moves of `way` backwards within `region`, if they shift a state by an amount that only the choices decide.
fn reversed(way: &Way, region: &Region) -> Option<Case> {
    let size = way.case.size;
    let origin = |(index, entry): (usize, &Linear)| {
        let shift = entry.plus(-1, &Linear::variable(index))?;
        Linear::variable(index).plus(-1, &shift).filter(|_| (0..size).all(|other| shift.factor(other) == 0))
    };
    let origins: Vec<Linear> = way.result.iter().enumerate().map(origin).collect::<Option<_>>()?;
    let inside = region.walls.iter().map(|wall| wall.term().is(Comparison::AtLeast, 0));
    let at_origin = |condition: Condition| {
        condition.substituted(&|index| origins.get(index).cloned().unwrap_or(Linear::variable(index)).term())
    };
    let conditions = way.case.conditions.iter().cloned().chain(inside).map(at_origin).collect();
    Some(Case { conditions, result: origins.iter().map(Linear::term).collect(), ..way.case })
}

impl Push {
    #[inline]
    fn mark(&mut self, won: &mut Bits, values: &mut Values, budget: &mut Budget) -> Result<Flow> {
        let Self { arrows, marked } = self;
        arrows.piece.runs(values, budget, &mut |values, run, budget| {
            let place = arrows.places(values);
            let count = run.count();
            let steps = match (run, marked.as_mut()) {
                (Run::Steps { low, high, step: 1 }, None) if arrows.slope.abs() == 1 => {
                    won.fill(place(low).min(place(high))..=place(low).max(place(high)));
                    count / 64
                }
                (Run::Steps { high, step, .. }, Some(marked)) => {
                    let mut fresh = 0;
                    while fresh < count && !marked.get(place(high - fresh as i64 * step)) {
                        marked.set(place(high - fresh as i64 * step));
                        won.set(place(high - fresh as i64 * step));
                        fresh += 1;
                    }
                    4 * fresh
                }
                _ => {
                    run.for_each(|choice| won.set(place(choice)));
                    count + count / 2
                }
            };
            budget.spend(4 + steps).map(|()| Flow::Continue(()))
        })
    }
}

impl Pull {
    fn new(way: &Way, region: &Region, budget: &mut Budget) -> Result<Self> {
        let size = way.case.size;
        let on_state = |form: &Linear| Linear::new(form.factors().iter().copied().take(size).collect(), 0);
        // What holds of every position tells nothing about this one.
        let is_telling = |form: &&Linear| !region.walls.contains(form);
        let (mut keys, mut is_linear): (Vec<Linear>, bool) = (way.result.iter().map(on_state).collect(), true);
        for condition in &way.case.conditions {
            match Linear::inequalities(condition) {
                Some(forms) => keys.extend(forms.iter().filter(is_telling).map(on_state)),
                None => is_linear &= !condition.reads(|index| index < size),
            }
        }
        keys.retain(|key| !key.is_constant());
        let key = keys
            .iter()
            .find(|key| key.factors().iter().all(|&factor| factor == 0 || factor == 1))
            .cloned()
            .unwrap_or_default();
        let is_multiple =
            |other: &Linear| other.factors().last().and_then(|&factor| key.times(factor)).as_ref() == Some(other);
        let length = (region.largest() as usize + 1) * size;
        let is_shared = size > 1 && is_linear && keys.iter().all(is_multiple) && length <= region.cells / 8;
        Ok(Self {
            arrows: Arrows::new(&way.case, region, budget)?,
            shared: is_shared.then(|| (key, vec![None; length])),
        })
    }

    /// Whether one of the moves leads to a lost position.
    #[inline]
    fn wins(&mut self, won: &Bits, values: &mut Values, budget: &mut Budget) -> Result<bool> {
        let known = self.shared.as_mut().map(|(key, known)| &mut known[key.at(values) as usize]);
        if let Some(&mut Some(wins)) = known {
            return Ok(wins);
        }
        let flow = self.arrows.piece.runs(values, budget, &mut |values, run, budget| {
            let place = self.arrows.places(values);
            let found = run.find(|choice| !won.get(place(choice)));
            budget.spend(4 + 2 * found.unwrap_or(run.count()))?;
            Ok(if found.is_some() { Flow::Break(()) } else { Flow::Continue(()) })
        })?;
        known.into_iter().for_each(|known| *known = Some(flow.is_break()));
        Ok(flow.is_break())
    }
}

impl Sieve {
    pub fn run(plan: &Plan, region: Region, budget: &mut Budget) -> Result<Self> {
        budget.with_sieve_rate(|budget| Self::fill(plan, &region, budget)).map(|won| Self { region, won })
    }

    fn fill(plan: &Plan, region: &Region, budget: &mut Budget) -> Result<Bits> {
        /// Bits for the marks of lines, in all.
        const SPARE_BITS: usize = 600_000_000;
        let mut pushes = Vec::new();
        let mut pulls = Vec::new();
        let mut forwards = Vec::new();
        let mut spare = SPARE_BITS;
        for way in &plan.ways {
            let forward = Piece::new(&way.case, Vec::new());
            match reversed(way, region).filter(|_| !forward.picks_divisors()) {
                Some(case) => {
                    let arrows = Arrows::new(&case, region, budget)?;
                    let is_marked = arrows.piece.retraces_lines() && region.cells <= spare;
                    spare -= if is_marked { region.cells } else { 0 };
                    pushes.push(Push { arrows, marked: is_marked.then(|| Bits::new(region.cells)) });
                }
                None => pulls.push(Pull::new(way, region, budget)?),
            }
            forwards.push(forward);
        }
        let stuck_wins = Some(&plan.relation.stuck_wins).filter(|condition| !condition.is_never());
        let mut won = Bits::new(region.cells);
        let mut values = Piece::values(&[]);
        let mut pace = budget.pace();
        region.each_row(budget, |row, budget| {
            budget.spend((row.last - row.first) as u64 / 32)?;
            let mut from = row.first;
            'places: while let Some(place) = won.first_clear(from, row.last) {
                from = place + 1;
                budget.spend(8)?;
                pace.keep(budget, || place as f64 / region.cells as f64)?;
                row.load(place, &mut values);
                for pull in &mut pulls {
                    if pull.wins(&won, &mut values, budget)? {
                        won.set(place);
                        continue 'places;
                    }
                }
                if stuck_wins.is_some_and(|condition| condition.holds(&values) == Ok(true))
                    && is_stuck(&forwards, &mut values, budget)?
                {
                    won.set(place);
                    continue;
                }
                for push in &mut pushes {
                    let _never_breaks = push.mark(&mut won, &mut values, budget)?;
                }
            }
            Ok(())
        })?;
        Ok(won)
    }

    /// Whether the player to move wins, if the region has `state`.
    #[inline]
    pub fn wins(&self, state: &[i64]) -> Option<bool> {
        self.region.index(state).map(|place| self.won.get(place))
    }
}

fn is_stuck(pieces: &[Piece], values: &mut Values, budget: &mut Budget) -> Result<bool> {
    for piece in pieces {
        if piece.has_move(values, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}
