//! The steps of an invariant with a reply to each kind of move.

use super::{Check, require, restores};
use crate::algebra::tidy::tidy;
use crate::argue::steps::{Flaw, Steps, are_equal, at, total};
use crate::argument::{Amounts, Case, Kept, Rounds};
use crate::game::expr::{Condition, Term};

/// That the move is one of `case`, and its amount.
pub fn is_in_case(case: &Case, steps: &Steps<'_>) -> (Condition, Term) {
    let changes = case.direction.iter().enumerate().filter(|(_, part)| **part != 0);
    let amount = match (case.amounts, changes.min_by_key(|(_, part)| part.abs())) {
        (Amounts::Only(only), _) => only.into(),
        (_, None) => 0.into(),
        (_, Some((place, &part))) => {
            let change = tidy(&((steps.after[place].clone() - &steps.before[place]) * part.signum()));
            if part.abs() == 1 { change } else { (change / part.abs()).floor() }
        }
    };
    let reached: Vec<Term> =
        steps.before.iter().zip(&case.direction).map(|(old, &part)| old.clone() + amount.clone() * part).collect();
    (are_equal(&steps.after, &reached) & case.amounts.condition(&amount), amount)
}

impl Check<'_> {
    pub(super) fn rounds(&mut self, rounds: &Rounds) -> Result<(), Flaw> {
        let is_misere = self.arena.game.misere;
        let turn = self.arena.turn(&self.foothold);
        let steps = self.steps()?;
        let dimension = steps.after.len();
        let sum = total(&steps.before[..dimension]);
        let is_small = rounds.out_of_reach.map_or_else(Condition::always, |least| sum.clone().below(least));
        let invariant = Condition::all(rounds.kept.iter().map(Kept::condition)) & is_small;
        let faces = self.begin(invariant.clone(), &rounds.escapes, &rounds.measure)?;
        let steps = self.steps()?;
        let is_covered = Condition::any(rounds.cases.iter().map(|case| is_in_case(case, steps).0));
        if let Some(least) = rounds.out_of_reach {
            let takes_much = (sum - total(&steps.after)).at_least(least);
            steps.show(
                "Every other move takes too much",
                &[steps.is_turn_of(turn), steps.is_move(), !is_covered.clone()],
                takes_much,
            )?;
        }
        steps.show("The cases cover all moves of the loser", &[faces.clone(), steps.is_move()], is_covered)?;
        for case in &rounds.cases {
            let (is_case, amount) = is_in_case(case, steps);
            let values = [&steps.before[..], std::slice::from_ref(&amount)].concat();
            let made = steps.is_turn_of(turn) & is_case & steps.is_move();
            let mut denials = case.amounts.condition(&amount);
            require(
                case.branches.last().is_some_and(|last| last.guard.is_none()),
                "The last reply is for all that is left",
            )?;
            for branch in &case.branches {
                let guard = branch.guard.as_ref().map_or_else(Condition::always, |guard| at(guard, &values));
                let mut said = denials.clone() & guard.clone();
                for inference in &branch.inferences {
                    let requires = at(&Condition::all(inference.requires.clone()), &values);
                    steps.show("The loser's move requires this", std::slice::from_ref(&made), requires.clone())?;
                    let because = Condition::all(
                        inference.because.iter().filter_map(|&index| rounds.kept.get(index)).map(Kept::condition),
                    );
                    let follows = at(&inference.follows, &values);
                    steps.show(
                        "This follows from the invariant",
                        &[said.clone(), requires, because],
                        follows.clone(),
                    )?;
                    said = said & follows;
                }
                match &branch.reply {
                    Some(reply) => {
                        let answer = reply.amount().term().substituted(&|_| amount.clone());
                        let end: Vec<Term> = steps
                            .after
                            .iter()
                            .zip(&reply.direction)
                            .map(|(old, &part)| old.clone() + answer.clone() * part)
                            .collect();
                        steps.show(
                            "The reply is legal",
                            &[made.clone(), said],
                            steps.normal.leads(&steps.between(), &end),
                        )?;
                        let round = case.round(reply);
                        require(
                            rounds.kept.iter().all(|kept| kept.survives(&round)),
                            "The change in a round keeps the invariant",
                        )?;
                        steps.show(
                            "The round restores the invariant",
                            &[faces.clone(), made.clone()],
                            restores(&invariant, &rounds.measure, &end),
                        )?;
                    }
                    None => {
                        require(is_misere, "The last move loses")?;
                        let goes_on = steps.normal.may_lead(&steps.between(), &steps.later);
                        steps.show("The loser's move has ended the game", &[made.clone(), said], !goes_on)?;
                    }
                }
                denials = denials & !guard;
            }
        }
        Ok(())
    }
}
