//! Shows that the moves on a number are those on its exponents, in both directions.

use std::collections::BTreeSet;

use super::{Check, check, require};
use crate::argue::arena::Arena;
use crate::argue::steps::Flaw;
use crate::argument::{Exponents, State, Step, heaps};
use crate::game::{Game, join};

const MOST_POSITIONS: usize = 30_000;

/// The game on `count` exponents with these steps, or else with any decrease of one of them.
pub fn exponent_game(count: usize, steps: Option<&[Step]>, is_misere: bool) -> Option<Game> {
    let letters = || ('a'..='h').take(count);
    let tuple = |entry: &dyn Fn(usize) -> String| {
        format!("({})", join(letters().enumerate().map(|(place, letter)| format!("{letter}{}", entry(place))), ","))
    };
    let clauses: Vec<String> = match steps {
        Some(steps) => steps.iter().map(|step| tuple(&|place| format!("{:+}", step[place]))).collect(),
        None => (0..count).map(|lowered| tuple(&|place| if place == lowered { "-t" } else { "" }.into())).collect(),
    };
    format!("{}moves:{} -> {}", if is_misere { "misere:" } else { "" }, tuple(&|_| String::new()), clauses.join("; "))
        .parse()
        .ok()
}

impl Check<'_> {
    pub(super) fn exponents(&mut self, exponents: &mut Exponents) -> Result<bool, Flaw> {
        const SAME: Flaw = "The moves on the number are those on its exponents";
        let game = exponent_game(exponents.primes.len(), exponents.steps.as_deref(), self.arena.game.misere);
        require(game.as_ref() == Some(&exponents.game) && self.arena.is_plain(), SAME)?;
        let inner = Arena::new(&exponents.game, &exponents.start);
        let number = |state: &[i64]| exponents.number(&heaps(state)).map(|number| vec![number as i64]);
        let foothold = inner.state(exponents.argument.foothold(&exponents.start));
        let start = inner.state(&exponents.start);
        let mut done = 0;
        require(
            number(&start) == Some(self.arena.state(&self.arena.start))
                && number(&foothold).as_ref() == Some(&self.foothold),
            SAME,
        )?;
        let mut states = indexmap::IndexSet::from([start]);
        while let Some(state) = states.get_index(done).cloned() {
            let moves = inner.moves(&state, MOST_POSITIONS).filter(|_| states.len() < MOST_POSITIONS).ok_or(SAME)?;
            let images: Option<BTreeSet<State>> = moves.iter().map(|to| number(to)).collect();
            require(images == Some(self.moves(&number(&state).ok_or(SAME)?)?.into_iter().collect()), SAME)?;
            states.extend(moves);
            done += 1;
        }
        let checked = check(&inner, exponents.argument.clone())?;
        self.borrowed = checked.obligations.clone();
        exponents.argument = checked.argument;
        Ok(exponents.argument.mover_wins && exponents.argument.opening.is_none())
    }
}
