//! Makes a strategy that works into one that is short, as far as the checker agrees.

use std::collections::BTreeSet;

use tiny_sort::stable::sort_by_key;

use super::features::{Feature, length, parts_of};
use super::learn::Learner;
use super::strategy::Aim;
use super::{Guesser, Table, levelling};
use crate::algebra::cell::{Atom, Cell, Values};
use crate::algebra::tidy::tidy_condition;
use crate::game::expr::{Condition, Function, Term};
use crate::prove::checker::StrategyMove;

/// A longer strategy keeps its conditions as the rules and the formula give them.
const MOST_REWORDED: usize = 24;
/// On one number, so many fixed amounts read better than any two terms.
const MOST_AMOUNTS: usize = 5;

/// About the effort of reading `plays`.
fn effort(plays: &[StrategyMove]) -> u64 {
    let rounds = |term: &Term| term.contains(|part| matches!(part, Term::Call(Function::Floor, _)));
    // A remainder of a shifted number hides which amounts are meant.
    let hides = |term: &Term| {
        term.contains(|part| part.as_remainder().is_some_and(|(top, _)| !matches!(top, Term::Variable(_))))
    };
    let choice = |term: &Term| 6 * u64::from(length(term)) + 40 * u64::from(rounds(term)) + 60 * u64::from(hides(term));
    plays.iter().map(|play| 20 + play.when.cost() + play.choices.iter().map(choice).sum::<u64>()).sum()
}

const LARGEST_MODULUS: i64 = 60;

/// The remainders by `modulus` at which `condition` holds among large numbers.
fn residues(condition: &Condition, modulus: i64) -> Values {
    let holds = |residue: &i64| condition.holds(&[1000 * modulus + residue]) == Ok(true);
    Values::of((0..modulus).filter(holds).map(|residue| (residue, residue)))
}

/// A formula on one number that mixes several remainders, as the few that it means by one divisor. It is unchecked.
pub fn by_one_divisor(losing: &Condition) -> Option<Condition> {
    const MOST_LISTED: usize = 8;
    let atoms: Vec<Atom> = Cell::all_of(losing).into_iter().flat_map(|cell| cell.0).collect();
    let divisor = |atom: &Atom| {
        let Atom::Among(term, _) = atom else { return None };
        term.as_remainder().filter(|(top, _)| **top == Term::Variable(0))?.1.constant()
    };
    let divisors: BTreeSet<i64> = atoms.iter().map(divisor).collect::<Option<_>>()?;
    let modulus = *divisors.last().filter(|modulus| (2..=LARGEST_MODULUS).contains(*modulus))?;
    if divisors.len() <= 1 || !divisors.iter().all(|divisor| modulus.checked_rem(*divisor) == Some(0)) {
        return None;
    }
    let lost = Some(residues(losing, modulus)).filter(|lost| lost.listed(MOST_LISTED).is_some())?;
    Some(Atom::Among(Term::Variable(0) % modulus, lost).condition())
}

/// `when` in terms of the one remainder that `losing` speaks of, if it has any other. It is unchecked.
fn by_remainders(when: &Condition, losing: &Condition) -> Option<Condition> {
    let Atom::Among(own, _) = Atom::of(losing) else { return None };
    let modulus = own.as_remainder()?.1.constant().filter(|modulus| (2..=LARGEST_MODULUS).contains(modulus))?;
    let is_other = |term: &Term| term.as_remainder().is_some() && *term != own;
    when.contains(is_other).then(|| Atom::Among(Term::Variable(0) % modulus, residues(when, modulus)).condition())
}

impl Guesser<'_> {
    pub(super) fn simplify_strategy(&mut self, table: &Table, states: &[&[i64]]) {
        if levelling(&self.oracle.relation, &self.claim.losing).is_some_and(|plays| self.adopt(plays)) {
            return;
        }
        let mut features = self.features(table);
        features.retain(|feature| feature.is_plain || feature.cost <= 7);
        features.extend(parts_of(&self.claim.losing, self.oracle.relation.size()));
        features.extend(self.claim.strategy.iter().flat_map(|play| play.choices.iter().map(Feature::number)));
        let mut learner = Learner::new(states.to_vec(), &table.inner);
        if self.claim.strategy.len() > MOST_REWORDED || learner.offer(features, self.budget).is_none() {
            return;
        }
        self.reword(&mut learner);
        // Where the choices are few, a list of them may be plainer than terms that happen to fit.
        let general = self.claim.strategy.clone();
        let choices = || general.iter().flat_map(|play| &play.choices);
        let is_natural = self.oracle.relation.parameter().is_some()
            || choices().any(|term| term.contains(|part| matches!(part, Term::Call(Function::Xor, _))));
        if general.len() > 1 && !is_natural && choices().any(|term| term.constant().is_none()) {
            let is_found = self.find_strategy(Aim::Win, states, true).is_ok();
            is_found.then(|| self.reword(&mut learner));
            let is_brief = self.oracle.relation.size() == 1 && self.claim.strategy.len() <= MOST_AMOUNTS;
            if !is_found || !is_brief && effort(&general) <= effort(&self.claim.strategy) {
                self.claim.strategy = general;
            }
        }
        let first = |play: &StrategyMove| states.iter().position(|state| play.when.holds(state) == Ok(true));
        self.claim.strategy.sort_by_cached_key(|play| (play.clause, first(play).unwrap_or(usize::MAX)));
    }

    /// Makes `plays` the strategy, if the checker finds that they are one.
    fn adopt(&mut self, plays: Vec<StrategyMove>) -> bool {
        let before = std::mem::replace(&mut self.claim.strategy, plays);
        let obligations = self.obligations();
        let sound = self.claim.strategy.iter().map(|play| obligations.play(play, &self.claim.losing));
        let obligations = sound.chain(obligations.cover()).collect();
        self.check(obligations).inspect_err(|_| self.claim.strategy = before).is_ok()
    }

    /// Drops the idle moves, and gives the others short conditions.
    fn reword(&mut self, learner: &mut Learner<'_>) {
        let exact = self.claim.strategy.clone();
        let losing = self.claim.losing.clone();
        let reserve = self.budget.left() / 2;
        let holding = |condition: &Condition, states: &[&[i64]]| {
            states.iter().map(|state| condition.holds(state) == Ok(true)).collect::<Vec<_>>()
        };
        // At first a move need only have the states that no earlier one has. If that leaves gaps, it keeps all its own.
        for is_lean in [true, false] {
            let mut kept: Vec<(&StrategyMove, Vec<bool>)> =
                exact.iter().map(|play| (play, holding(&play.when, &learner.states))).collect();
            sort_by_key(&mut kept, |(_, sound)| sound.iter().filter(|&&is_sound| !is_sound).count());
            for index in (0..kept.len()).rev().filter(|_| is_lean) {
                let has_other =
                    |state: usize| kept.iter().enumerate().any(|(other, (_, sound))| other != index && sound[state]);
                if kept[index].1.contains(&true)
                    && (0..learner.states.len()).all(|state| !kept[index].1[state] || has_other(state))
                {
                    kept.remove(index);
                }
            }
            let mut plays = Vec::new();
            let mut is_covered = vec![false; learner.states.len()];
            for (play, sound) in kept {
                let label = |state: usize| (!sound[state] || !is_lean || !is_covered[state]).then_some(sound[state]);
                let learnt = (self.budget.left() > reserve && sound.contains(&true))
                    .then(|| learner.learn(label, self.budget))
                    .flatten();
                let mut candidates: Vec<Condition> = learnt.into_iter().chain([tidy_condition(&play.when)]).collect();
                sort_by_key(&mut candidates, Condition::cost);
                let flat = (self.oracle.relation.size() == 1).then(|| by_remainders(&candidates[0], &losing)).flatten();
                let mut candidates =
                    flat.into_iter().chain(candidates).map(|when| StrategyMove { when, ..play.clone() });
                let reworded = candidates
                    .find(|play| self.check(vec![self.obligations().play(play, &losing)]).is_ok())
                    .unwrap_or_else(|| play.clone());
                is_covered
                    .iter_mut()
                    .zip(holding(&reworded.when, &learner.states))
                    .for_each(|(covered, holds)| *covered |= holds);
                plays.extend((!reworded.when.is_never()).then_some(reworded));
            }
            self.claim.strategy = plays;
            if self.check(self.obligations().cover()).is_ok() {
                return;
            }
        }
        self.claim.strategy = exact;
    }
}
