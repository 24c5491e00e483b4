//! The steps of a strategy that makes every round the same.

use super::{Check, require};
use crate::argue::steps::{Flaw, are_equal, moved};
use crate::argument::{March, Stride};
use crate::game::expr::{Condition, Term};

/// That one of `strides` leads from the numbers `from` to the numbers `to`.
fn is_among(strides: &[Stride], from: &[Term], to: &[Term]) -> Condition {
    let is_of = |stride: &Stride| match stride.direction[..] {
        [sign] => {
            let amount = (to[0].clone() - &from[0]) * sign;
            amount.clone().at_least(stride.low) & amount.at_most(stride.high)
        }
        _ => are_equal(to, &moved(from, &stride.step(stride.low))),
    };
    Condition::any(strides.iter().map(is_of))
}

impl Check<'_> {
    pub(super) fn march(&mut self, march: &March) -> Result<(), Flaw> {
        const LAST: Flaw = "The loser has lost at the last position of the list";
        let arena = self.arena;
        let first = self.foothold.clone();
        let last = march.after(&first, march.rounds);
        let turn = arena.turn(&first);
        let is_plain = arena.hidden().len() == usize::from(turn.is_some()) && march.round.len() == arena.dimension();
        let is_exact = |stride: &Stride| matches!(stride.direction[..], [-1 | 1]) || stride.low == stride.high;
        require(is_plain && march.rounds > 0 && march.strides.iter().all(is_exact), "The numbers tell the position")?;
        require(last.iter().all(|&number| number >= 0), LAST)?;
        let moves = self.moves(&last)?;
        require(moves.is_empty() != arena.game.misere, LAST)?;
        for to in moves {
            require(self.moves(&to)?.is_empty(), LAST)?;
        }

        let steps = self.steps()?;
        let (before, after, done) = (steps.before.clone(), steps.after.clone(), steps.later[0].clone());
        let made = [steps.is_turn_of(turn), steps.is_move()];
        steps.show("These are all the moves of the loser", &made, is_among(&march.strides, &before, &after))?;
        let listed: Vec<Term> = first.iter().zip(&march.round).map(|(&at, &part)| done.clone() * part + at).collect();
        let faces = steps.is_turn_of(turn) & are_equal(&before, &listed) & done.below(march.rounds);
        let shortest: Vec<_> = march.strides.iter().map(|stride| stride.step(stride.low)).collect();
        steps.show("The loser has a move until the end", std::slice::from_ref(&faces), steps.has_one_of(&shortest))?;
        let next = moved(&before, &march.round);
        steps.show("The reply is legal", &[faces, steps.is_move()], steps.normal.leads(&steps.between(), &next))?;

        // The words give no other reason why there is room for a reply than where it ends.
        let is_between = |(place, number): (usize, &Term)| {
            number.clone().at_least(first[place].min(last[place]))
                & number.clone().at_most(first[place].max(last[place]))
        };
        let back: Vec<i64> = march.round.iter().map(|part| -part).collect();
        let is_reply = [
            steps.is_turn_of(turn.map(|turn| 3 - turn)),
            Condition::all(after.iter().enumerate().map(is_between)),
            is_among(&march.strides, &moved(&after, &back), &before),
        ];
        steps.show("A reply is legal wherever it ends within the list", &is_reply, steps.normal.leads(&before, &after))
    }
}
