//! The argument for a game on one number in which only the remainder by one divisor matters, and moves are fixed steps.

use std::collections::BTreeSet;

use tiny_sort::stable::sort_by_key;

use super::Voice;
use crate::algebra::cell::{Atom, Cell, Values};
use crate::algebra::tidy::tidy;
use crate::content::{Text, enumeration, say};
use crate::game::expr::Term;
use crate::prove::outline::{CaseRow, Fact};
use crate::prove::{Proved, StrategyMove};

/// More would not be read as a sentence.
const MOST_REMAINDERS: usize = 16;

pub struct Remainders<'a> {
    proved: &'a Proved,
    modulus: i64,
    /// The remainders of each move of the strategy, and by how much it raises the number.
    steps: Vec<(Vec<i64>, i64)>,
}

/// The values that `term` may have, if it is the remainder of the number on division by `modulus`.
fn residues(term: &Term, values: &Values, modulus: i64) -> Option<Vec<i64>> {
    (*term == Term::Variable(0) % modulus)
        .then(|| values.intersection(&Values::run(0, modulus - 1)).listed(MOST_REMAINDERS))?
}

fn named(residues: &[i64], voice: &Voice) -> Text {
    enumeration(voice.lang, "word-or", residues.iter().map(|&residue| residue as u64).collect::<BTreeSet<_>>())
}

impl<'a> Remainders<'a> {
    pub fn of(proved: &'a Proved) -> Option<Self> {
        let (claim, relation) = (proved.claim(), proved.relation());
        if relation.size() != 1 || claim.strategy.len() <= 1 {
            return None;
        }
        let Atom::Among(term, _) = Atom::of(&claim.losing) else { return None };
        let modulus = term.as_remainder().filter(|(top, _)| **top == Term::Variable(0))?.1.constant()?;
        let step = |play: &StrategyMove| {
            let [Cell(atoms)] = &Cell::all_of(&play.when)[..] else { return None };
            let mut atoms = atoms.iter().filter(|atom| !matches!(atom, Atom::Among(Term::Variable(0), _)));
            let (Some(Atom::Among(term, values)), None) = (atoms.next(), atoms.next()) else { return None };
            residues(term, values, modulus).zip(tidy(&(play.to[0].clone() - Term::Variable(0))).constant())
        };
        let mut steps: Vec<(Vec<i64>, i64)> = claim.strategy.iter().map(step).collect::<Option<_>>()?;
        sort_by_key(&mut steps, |(_, step)| step.abs());
        // With one move for each remainder, the certificate leaves no number outside its bounds but where the game is over.
        let all: Vec<i64> = steps.iter().flat_map(|(residues, _)| residues.clone()).collect();
        let is_once = |(index, residue): (usize, &i64)| !all[..index].contains(residue);
        (all.len() <= MOST_REMAINDERS && all.iter().enumerate().all(is_once)).then_some(Self { proved, modulus, steps })
    }

    pub fn strategy(&self, voice: &Voice) -> Text {
        let case = |(residues, step): &(Vec<i64>, i64)| {
            let (key, amount) = match *step {
                ..0 if voice.is_taking => ("remainders-take", voice.taken(&[step.unsigned_abs()])),
                ..0 => ("remainders-subtract", step.unsigned_abs().into()),
                _ => ("remainders-add", step.unsigned_abs().into()),
            };
            say!(voice, key, residues = named(residues, voice), amount = amount)
        };
        let cases = Text::join(self.steps.iter().map(case), "; ");
        let can_be_over = !self.proved.relation().stuck_wins.is_never();
        say!(
            voice,
            if can_be_over { "remainders-unless-over" } else { "remainders-strategy" },
            modulus = self.modulus as u64,
            cases = cases
        )
    }

    /// Where the moves from lost numbers lead, if each row of the outline is on remainders alone.
    pub fn no_return(&self, voice: &Voice) -> Option<Text> {
        let rows = self.proved.outline().rows.as_deref()?;
        let mut cases: Vec<(Vec<i64>, Vec<i64>)> = Vec::new();
        for CaseRow { from, facts, .. } in rows {
            let ([Atom::Among(term, lost)], [Fact::Among { term: same, values, .. }]) = (&from.0[..], &facts[..])
            else {
                return None;
            };
            let (lost, reached) = (residues(term, lost, self.modulus)?, residues(same, values, self.modulus)?);
            match cases.iter_mut().find(|(known, _)| known.iter().any(|residue| lost.contains(residue))) {
                Some((known, all)) if *known == lost => all.extend(reached),
                Some(_) => return None,
                None => cases.push((lost, reached)),
            }
        }
        let case = |(from, to): &(Vec<i64>, Vec<i64>)| {
            say!(voice, "remainders-from-to", from = named(from, voice), to = named(to, voice))
        };
        let cases = Text::join(cases.iter().map(case), "; ");
        Some(say!(voice, "remainders-no-return", modulus = self.modulus as u64, cases = cases))
    }

    /// Where the moves of the strategy lead.
    pub fn justification(&self, voice: &Voice) -> Text {
        let moves =
            self.steps.iter().flat_map(|(residues, step)| residues.iter().map(move |&from| (from, from + step)));
        let mut moves: Vec<(i64, i64)> = moves.collect();
        moves.sort_unstable();
        let case = |&(from, to): &(i64, i64)| {
            say!(voice, "remainders-from-to", from = from as u64, to = to.rem_euclid(self.modulus) as u64)
        };
        say!(voice, "remainders-reach", moves = enumeration(voice.lang, "word-and", moves.iter().map(case)))
    }
}
