//! The steps of the invariants on parts and on pairs of stones.

use super::{Check, require};
use crate::argue::steps::{Flaw, total};
use crate::argument::{Pairing, Shares};
use crate::game::expr::{Condition, Function, Term};
use crate::game::{Hidden, Position, Shape, Theory};

/// Whether the first stones fill the end of the strip, and the others stand in pairs.
pub fn is_paired(pairing: &Pairing, position: &Position) -> bool {
    let mut squares = position.heaps.clone();
    squares.sort_unstable();
    let Some((packed, others)) = squares.split_at_checked(pairing.packed as usize) else { return false };
    let is_pair = |pair: &[u64]| matches!(*pair, [near, far] if far == near + 1 && (!pairing.has_jumps || (near - pairing.packed).is_multiple_of(2)));
    packed.iter().copied().eq(0..pairing.packed) && !others.is_empty() && others.chunks(2).all(is_pair)
}

impl Check<'_> {
    pub(super) fn lowest_power(&mut self) -> Result<(), Flaw> {
        const FIRST: Flaw = "The start is a power of 2, or the first move takes the greatest that divides it";
        let arena = self.arena;
        let start = self.arena.state(&self.arena.start);
        require(arena.hidden() == [Hidden::Last] && !arena.game.misere, "The game remembers the last take")?;
        let &[heap @ (2..), 0] = &start[..] else { return Err(FIRST) };
        let power = 1 << heap.trailing_zeros();
        require(self.foothold == if power == heap { [heap, 0] } else { [heap - power, power] }, FIRST)?;
        let steps = self.steps()?;
        let [heap, last, left] = [&steps.before[0], &steps.before[1], &steps.after[0]].map(Term::clone);
        let take = heap - &left;
        let is_later = last.clone().at_least(1);
        steps.show("A move takes something", &[steps.is_move()], take.clone().at_least(1))?;
        steps.show("The first move does not take all", &[last.clone().equals(0), steps.is_move()], left.at_least(1))?;
        let is_small = take.clone().below(last.clone() * 2);
        steps.show("A later move takes less than twice the last", &[is_later.clone(), steps.is_move()], is_small)?;
        let (heap, own) = (steps.before[0].clone(), steps.later[0].clone());
        let divides = [is_later, own.clone().at_least(1), own.clone().at_most(&heap), (last % &own).equals(0)];
        steps.show("It may take any divisor of the last", &divides, steps.normal.leads(&steps.before, &[heap - own]))
    }

    /// The moves of a strip are fixed by its notation, so only the position is left to check.
    pub(super) fn pairing(&mut self, pairing: &Pairing) -> Result<(), Flaw> {
        let game = &self.arena.game;
        let theory = if pairing.has_jumps { Theory::Welter } else { Theory::Slide };
        require(
            game.shape() == Shape::Strip && game.theory() == Some(theory) && !game.misere,
            "The stones move along a strip",
        )?;
        require(is_paired(pairing, &self.arena.position(&self.foothold)), "The stones stand in pairs")
    }

    pub(super) fn shares(&mut self, &Shares { modulus }: &Shares) -> Result<(), Flaw> {
        require(self.arena.is_plain() && !self.arena.game.misere && modulus > 1, "Whoever cannot move loses")?;
        let is_good = |number: &Term| number.clone().equals(0) | (number.clone() % modulus).equals(1);
        let invariant = Condition::all((0..self.foothold.len()).map(|place| is_good(&Term::Variable(place))));
        require(
            invariant.holds(&self.foothold) == Ok(true),
            "The first position that the loser faces meets the invariant",
        )?;
        let steps = self.steps()?;
        let (before, after) = (steps.before.clone(), steps.after.clone());
        let count = total(
            &after.iter().map(|part| Term::Call(Function::Min, vec![part.clone(), 1.into()])).collect::<Vec<_>>(),
        );
        let is_shared = Condition::any(before.iter().map(|number| total(&after).equals(number)));
        let splits = is_shared & count.clone().at_least(2) & count.at_most(modulus);
        steps.show("A move leaves only the parts of one number", &[steps.is_move()], splits.clone())?;
        steps.show(
            "Not all parts can have the remainder 1",
            &[invariant, splits],
            !Condition::all(after.iter().map(is_good)),
        )?;
        for (number, parts) in after.iter().flat_map(|number| (2..=modulus).map(move |parts| (number, parts))) {
            let ones = parts as usize - 1;
            require(ones < after.len(), "The position has room for the parts")?;
            let part = |place: usize| {
                if place == ones { number.clone() - ones as i64 } else { i64::from(place < ones).into() }
            };
            let mut end: Vec<Term> = (0..after.len()).map(part).collect();
            let in_any_order = Condition::any((0..after.len()).map(|_| {
                end.rotate_left(1);
                steps.normal.leads(&after, &end)
            }));
            let given =
                [steps.is_move(), number.clone().at_least(1), (number.clone() % modulus).equals(parts % modulus)];
            steps.show("The winner may split off parts of size 1", &given, in_any_order)?;
        }
        Ok(())
    }
}
