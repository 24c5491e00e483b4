//! The steps of the arguments that give no strategy: counting, and stealing.

use super::{Check, require};
use crate::argue::arena::budget;
use crate::argue::steps::{Flaw, are_equal, total};
use crate::argument::{Counting, State, Stealing, Step, Stretch};
use crate::game::compiled::Linear;
use crate::game::expr::{Condition, Term};
use crate::game::{Flow, Position, Shape};

/// The witnesses that a move is possible change no number by more than this.
const SHORT_STEP: i64 = 12;

impl Check<'_> {
    /// Whether the player to move wins a game of so many `moves`.
    fn wins_in(&self, moves: i128) -> bool {
        (moves % 2 == 1) != self.arena.game.misere
    }

    pub(super) fn counting(&mut self, counting: &Counting) -> Result<bool, Flaw> {
        const GOES_ON: Flaw = "Until then a move is possible";
        let arena = self.arena;
        let start = self.foothold.clone();
        require(start == arena.state(&arena.start), "The count is that of the start")?;
        match counting {
            Counting::Splits { parts } => self.only_splits(*parts)?,
            Counting::Separate { amounts, counts } => {
                let step = |(place, amount): (usize, &i64)| {
                    (0..amounts.len()).map(|own| if own == place { -amount } else { 0 }).collect()
                };
                let all: Vec<Step> = amounts.iter().enumerate().map(step).collect();
                let is_counted = amounts.iter().all(|&amount| amount > 0)
                    && start.iter().zip(amounts).map(|(number, amount)| number / amount).eq(counts.iter().copied());
                require(
                    is_counted && arena.is_plain() && amounts.len() == start.len(),
                    "Each number has room for so many moves",
                )?;
                let steps = self.steps()?;
                steps.show(
                    "Each move takes its own amount from one number",
                    &[steps.is_move()],
                    steps.is_one_of(&all),
                )?;
                for (place, step) in all.chunks(1).enumerate() {
                    steps.show(GOES_ON, &[Term::Variable(place).at_least(amounts[place])], steps.has_one_of(step))?;
                }
            }
            Counting::Quantity { quantity, step, end } => {
                require(quantity.at(&start) > (*end).into(), GOES_ON)?;
                let short = self.short_steps();
                let steps = self.steps()?;
                let old = quantity.term();
                let new = quantity.term().substituted(&|index| steps.after[index].clone());
                let fall = old.clone() - &new;
                let falls = match step {
                    Some(step) => fall.equals(*step) & Term::from(*step).at_least(1),
                    None => fall.clone().at_least(1) & (fall % 2).equals(1) & new.at_least(*end),
                };
                steps.show(
                    "Each move changes the quantity alike",
                    &[steps.is_move()],
                    falls & old.clone().at_least(end + 1),
                )?;
                steps.show(GOES_ON, &[old.at_least(end + 1)], steps.has_one_of(&short))?;
            }
        }
        Ok(self.wins_in(counting.moves(&arena.start.heaps)))
    }

    /// Some short moves of either player, from the start and the positions just after it.
    fn short_steps(&self) -> Vec<Step> {
        let mut steps = indexmap::IndexSet::new();
        let mut states = vec![self.foothold.clone()];
        for _ in 0..3 {
            let Some(from) = states.pop() else { break };
            self.arena.each_move(&from, &mut budget(2_000_000), |to| {
                let step = crate::argument::step(&from, self.arena.shown(to));
                if step.iter().all(|part| part.abs() <= SHORT_STEP) && steps.insert(step) {
                    states.push(to.to_vec());
                }
                steps.len() < 30
            });
        }
        steps.into_iter().collect()
    }

    fn only_splits(&self, parts: u64) -> Result<(), Flaw> {
        let game = &self.arena.game;
        let mut budget = budget(400_000_000);
        let largest = self.arena.start.heaps.iter().copied().max().unwrap_or(0);
        let fits = |size: &u64| parts > 1 && *size > 0 && (size - 1).is_multiple_of(parts - 1);
        let only_splits = |size: u64| {
            let mut has_a_move = false;
            let flow = game.moves(&Position::of(&[size]), &mut budget, &mut |next, _| {
                has_a_move = true;
                let heaps = &next.to.heaps;
                Ok(if heaps.len() as u64 == parts && heaps.iter().all(fits) && heaps.iter().sum::<u64>() == size {
                    Flow::Continue(())
                } else {
                    Flow::Break(())
                })
            });
            flow.is_ok_and(|flow| flow.is_continue()) && has_a_move == (size > 1)
        };
        let is_plain = game.shape() == Shape::Heaps && game.mover.is_none();
        require(
            is_plain && self.arena.start.heaps.iter().all(|size| *size == 0 || fits(size)),
            "The heaps can fall into ones",
        )?;
        let holds = parts == 2 && game.only_splits() || (1..=largest).filter(fits).all(only_splits);
        require(holds, "Each move makes so many heaps of one")
    }

    pub(super) fn forced(&mut self, stretches: &[Stretch]) -> Result<bool, Flaw> {
        const FORCED: Flaw = "Each move is the only one";
        let mut state = self.foothold.clone();
        for Stretch { positions, shift, times } in stretches {
            let shifted = |position: &State, times: i64| {
                position.iter().zip(shift).map(|(number, step)| number + times * step).collect::<State>()
            };
            require(positions.first() == Some(&state), FORCED)?;
            let line = (0..*times).flat_map(|time| positions.iter().map(move |position| (position, time))).skip(1);
            for (position, time) in line.chain([(&positions[0], *times)]) {
                let next = shifted(position, time);
                require(self.moves(&state)? == [next.clone()], FORCED)?;
                self.legal(&state, &next, FORCED)?;
                state = next;
            }
        }
        require(self.moves(&state)?.is_empty(), "No move is left at the end")?;
        Ok(self.wins_in(stretches.iter().map(Stretch::moves).sum::<i64>().into()))
    }

    pub(super) fn waiting(&mut self, waiting: &[i64]) -> Result<(), Flaw> {
        let arena = self.arena;
        let start = self.foothold.clone();
        require(arena.is_plain() && !arena.is_over(waiting), "The opponent has the same moves, and has one")?;
        self.legal(&start, waiting, "The waiting move is legal")?;
        let steps = self.steps()?;
        steps.show("Each move lowers the sum", &[steps.is_move()], total(&steps.after).below(total(&steps.before)))?;
        let [start, waiting] =
            [&start[..], waiting].map(|state| state.iter().map(|&number| number.into()).collect::<Vec<Term>>());
        let is_reply = steps.normal.may_lead(&waiting, &steps.after);
        let is_first_move = steps.normal.leads(&start, &steps.after);
        steps.show("Each reply could have been played at once", &[is_reply], is_first_move)
    }

    pub(super) fn stealing(&mut self, stealing: &Stealing) -> Result<(), Flaw> {
        const FIRST: Flaw = "The first numbers are won at once";
        let Stealing { number, least, waiting, options, smaller, first_cases } = stealing;
        let modulus = number.factor(0);
        let first = number.at(&[least - first_cases.len() as i64]) as i64;
        let is_plain = self.arena.is_plain() && !self.arena.game.misere && modulus > 0;
        require(
            is_plain && matches!(self.foothold[..], [start] if start >= first && (start - first) % modulus == 0),
            "The start is of this kind",
        )?;
        for (&(from, to), index) in first_cases.iter().zip(0..) {
            self.legal(&[from], &[to], FIRST)?;
            require(from == first + index * modulus && self.moves(&[to])?.is_empty(), FIRST)?;
        }
        let steps = self.steps()?;
        let normal = steps.normal;
        let k = steps.later[0].clone();
        let after = steps.after.clone();
        let value = |form: &Linear| [form.term().substituted(&|_| k.clone())];
        steps.show("Each move lowers the number", &[steps.is_move()], after[0].clone().below(&steps.before[0]))?;
        let is_late = [k.clone().at_least(*least)];
        let are_legal =
            Condition::all(options.iter().chain([waiting]).map(|form| normal.leads(&value(number), &value(form))));
        steps.show("These moves are legal", &is_late, are_legal)?;
        let is_listed = Condition::any(options.iter().chain(smaller).map(|form| are_equal(&after, &value(form))));
        steps.show(
            "The waiting move leaves only these replies",
            &[is_late[0].clone(), normal.may_lead(&value(waiting), &after)],
            is_listed,
        )?;
        let is_smaller = |form: &Linear| {
            let [own] = value(form);
            own.clone().at_least(first) & ((own.clone() - first) % modulus).equals(0) & own.below(&value(number)[0])
        };
        steps.show(
            "These are smaller numbers of the same kind",
            &is_late,
            Condition::all(smaller.iter().map(is_smaller)),
        )
    }
}
