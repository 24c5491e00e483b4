//! Finds a few moves, as terms of the state, of which one always does what is wanted.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use tiny_sort::stable::sort_by_key;

use super::Guesser;
use super::features::{length, signed_sums};
use crate::algebra::tidy::{Sum, tidy, tidy_condition};
use crate::game::compiled::Linear;
use crate::game::expr::{Condition, Function, Property, Sequence, Term};
use crate::game::{Flow, Hidden, Relation};
use crate::limits::Budget;
use crate::prove::checker::{Failure, StrategyMove};

const MOST_MOVES: usize = 90;
const MOST_CONSTANT_MOVES: usize = 11;
/// The states on which candidates are compared, and the steps for listing their moves.
const SAMPLE: usize = 90;
const SAMPLE_STEPS: u64 = 25_000_000;

/// What the moves are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// From a won position into a lost one.
    Win,
    /// Anywhere from a lost position, to show that the game is not over.
    Escape,
}

/// The moves of a state that reach the goal: their clause, and their choices.
type Options = Vec<(usize, Vec<i64>)>;

/// Terms that are tried as a choice, each with whatever constant makes it fit.
struct Pool {
    terms: Vec<Term>,
    /// A term and a modulus. Its remainder is tried after any shift.
    cycles: Vec<(Term, i64)>,
}

impl Pool {
    fn constants() -> Self {
        Self { terms: vec![0.into()], cycles: Vec::new() }
    }

    fn new(relation: &Relation, goal: &Condition, constants: &BTreeSet<i64>) -> Self {
        let size = relation.size();
        let conditions = relation.clauses.iter().map(|clause| &clause.condition).chain([goal]);
        let sums: Vec<Term> = signed_sums(size)
            .into_iter()
            .flat_map(|sum| [Term::Negative(sum.clone().into()), sum].into_iter().rev())
            .collect();
        let short: Vec<&Term> = sums.iter().filter(|sum| Sum::of(sum).parts.len() <= 2).collect();
        let mut parts = IndexSet::<Term>::new();
        let mut special = Vec::new();
        let mut moduli = BTreeSet::from([2]);
        let is_of_state = |term: &Term| term.reads(|_| true) && !term.reads(|index| index >= size);
        for condition in conditions {
            condition.each_atom(&mut |atom| match atom {
                Condition::Test(Property::Power, arguments) if is_of_state(&arguments[0]) => {
                    let powers = arguments[1].constant().and_then(Sequence::powers);
                    let bound =
                        if arguments[0].is_whole() { arguments[0].clone() } else { arguments[0].clone().floor() };
                    parts.extend(powers.map(|powers| powers.member(bound)));
                }
                Condition::Test(Property::Digit, _) => drop(moduli.insert(10)),
                _ => parts.extend(
                    atom.sides()
                        .map(|(left, _, right)| tidy(&(left.clone() - right)))
                        .filter(|term| is_of_state(term) && term.is_whole()),
                ),
            });
            condition.walk(&mut |term| {
                moduli.extend(
                    term.as_remainder().and_then(|(_, divisor)| divisor.constant()).filter(|&modulus| modulus > 1),
                );
                parts.extend((is_of_state(term) && term.is_whole()).then(|| term.clone()));
            });
        }
        let mut factors: BTreeSet<i64> = [2, 3].into_iter().chain(constants.range(4..=20).copied().take(6)).collect();
        // By how much a choice changes a sum or a difference.
        for (clause, sum) in relation.clauses.iter().flat_map(|clause| short.iter().map(move |sum| (clause, sum))) {
            let change = Linear::of(&sum.substituted(&|index| clause.result[index].clone()));
            factors.extend(change.map(|change| change.factor(size).abs()).filter(|factor| (2..=20).contains(factor)));
        }
        // A nim-sum has moves of its own, and any others would only burden the checker.
        let has_nim_sum = parts.iter().any(|part| matches!(part, Term::Call(Function::Xor, _)));
        moduli.retain(|_| !has_nim_sum);
        let mut terms: IndexSet<Term> = [Term::Number(0)].into_iter().chain(sums.iter().cloned()).collect();
        for part in &parts {
            terms.extend([part.clone(), Term::Negative(part.clone().into())]);
            if let Term::Call(Function::Xor, heaps) = part {
                for (index, heap) in heaps.iter().enumerate() {
                    let others = [&heaps[..index], &heaps[index + 1..]].concat();
                    let rest =
                        if let [only] = others.as_slice() { only.clone() } else { Term::Call(Function::Xor, others) };
                    special.extend([1].iter().chain(&factors).map(|&scale| (heap.clone() - &rest) * scale));
                    special.extend(short.iter().flat_map(|&sum| [sum.clone() + &rest, sum.clone() - &rest]));
                }
            }
            if let Some((_, bound)) = part.as_member() {
                // The number at which `bound` would be that member.
                let inner = if let Term::Call(Function::Floor, inner) = bound { &inner[0] } else { bound };
                let Some((form, unit)) = Linear::fraction(inner) else { continue };
                let excess = form.term() - part.clone() * unit;
                let scale = form.factors().iter().copied().max().unwrap_or(1).max(1);
                let take = if scale == 1 { excess } else { (tidy(&excess) / scale).floor() };
                special.extend((0..size).map(|index| Term::Variable(index) - &take));
                special.extend(factors.iter().map(|&factor| (tidy(&take) / factor).floor()).chain([take.clone()]));
            } else if !matches!(part, Term::Variable(_)) && Sum::of(part).parts.len() == 1 {
                special.extend(short.iter().flat_map(|&sum| [sum.clone() + part, sum.clone() - part]));
                let multiples = relation
                    .parameter()
                    .into_iter()
                    .flat_map(|index| (-6..=6).map(move |factor| Term::Variable(index) * factor));
                special.extend(multiples.flat_map(|multiple| [multiple.clone() + part, multiple]));
            }
        }
        terms.extend(special);
        let scaled = short.iter().copied().chain(parts.iter().filter(|part| Sum::of(part).parts.len() > 1));
        for (sum, &factor) in scaled.flat_map(|sum| factors.iter().map(move |factor| (sum, factor))) {
            terms.extend([0, 1, factor / 2, factor - 1].map(|shift| (tidy(&(sum.clone() + shift)) / factor).floor()));
            terms.insert(sum.clone() * factor);
        }
        for (x, y) in (0..size).flat_map(|x| (0..size).map(move |y| (x, y))).filter(|(x, y)| x != y) {
            terms.extend(factors.iter().take(3).map(|&factor| Term::Variable(x) - Term::Variable(y) * factor));
        }
        for (&times, &over) in factors.iter().flat_map(|times| factors.iter().map(move |over| (times, over))).take(25) {
            terms.extend(short.iter().filter(|_| size <= 2).map(|&sum| (tidy(sum) / over).floor() * times));
        }
        let is_cycled = |sum: &&Term| Sum::of(sum).parts.len() <= 2 || Sum::of(sum).parts.len() == size;
        let cycles =
            sums.iter().filter(is_cycled).flat_map(|sum| moduli.iter().map(move |&modulus| (tidy(sum), modulus)));
        let mut terms: Vec<Term> = terms
            .iter()
            .map(|term| Sum { constant: 0, ..Sum::of(term) }.term())
            .collect::<IndexSet<_>>()
            .into_iter()
            .collect();
        // A holding and a turn are no amounts.
        let is_coded =
            |index: usize| relation.is_hidden(index) && relation.hidden[index - relation.dimension()] != Hidden::Last;
        terms.retain(|term| !term.reads(is_coded));
        sort_by_key(&mut terms, effort);
        Self { cycles: cycles.filter(|(term, _)| !term.reads(is_coded)).collect(), terms }
    }

    /// The terms that have `value` at `state`.
    fn through(&self, state: &[i64], value: i64) -> Vec<(Term, i64)> {
        let shifted =
            self.terms.iter().filter_map(|term| Some((term.clone(), value.checked_sub(term.whole_at(state)?)?)));
        let cycled = self.cycles.iter().flat_map(|(term, modulus)| {
            [0, 1].into_iter().filter(move |base| (0..*modulus).contains(&(value - base))).filter_map(move |base| {
                let shift = (value - base).checked_sub(term.whole_at(state)?)?.rem_euclid(*modulus);
                // `n - 3` says where the move leads, and `n + 1` would not.
                let shift = if shift > 0 && Sum::of(term).parts.iter().any(|(_, factor)| *factor > 0) {
                    shift - modulus
                } else {
                    shift
                };
                Some((tidy(&(term.clone() + shift)) % *modulus, base))
            })
        });
        shifted.chain(cycled).collect()
    }
}

/// A move that a nim-sum suggests counts as the plainest of all.
fn effort(term: &Term) -> u32 {
    if term.contains(|part| matches!(part, Term::Call(Function::Xor, _))) { length(term) / 8 } else { length(term) }
}

impl Guesser<'_> {
    pub(super) fn goal(&self, aim: Aim) -> Condition {
        if aim == Aim::Win { self.claim.losing.clone() } else { Condition::always() }
    }

    pub(super) fn plays(&mut self, aim: Aim) -> &mut Vec<StrategyMove> {
        if aim == Aim::Win { &mut self.claim.strategy } else { &mut self.claim.escapes }
    }

    /// Whether the claim owes a move for `state`.
    pub(super) fn needs_move(&mut self, aim: Aim, state: &[i64]) -> bool {
        let is_lost = self.claim.losing.holds(state) == Ok(true);
        let stuck_wins = self.oracle.relation.stuck_wins.holds(state) == Ok(true);
        match aim {
            Aim::Win => !is_lost && (!stuck_wins || self.oracle.has_move(state, self.budget).unwrap_or(true)),
            Aim::Escape => is_lost && stuck_wins,
        }
    }

    /// `None` if they are too many to look through.
    fn options(&mut self, state: &[i64], goal: &Condition) -> Option<Options> {
        let mut found = Vec::new();
        let cost = 5 + goal.cost() / 3;
        let oracle = &self.oracle;
        let mut note = |clause: usize, choices: &[i64], to: &[i64], budget: &mut Budget| {
            budget.spend(cost)?;
            found.extend((goal.holds(to) == Ok(true)).then(|| (clause, choices.to_vec())));
            Ok(if found.len() < 300 { Flow::Continue(()) } else { Flow::Break(()) })
        };
        let listing = self.budget.with_share(10, |budget| oracle.moves(state, budget, &mut note));
        (listing.is_ok() || !found.is_empty()).then_some(found)
    }

    /// Terms for the choices that give this move at `seed`, and a good one in most of `sample`, with their worth.
    fn generalise(
        &mut self,
        pool: &Pool,
        seed: &[i64],
        (clause, choices): &(usize, Vec<i64>),
        sample: &[(&Vec<i64>, &Options)],
    ) -> Option<(u64, Vec<Term>)> {
        let of_clause = |options: &'_ Options| {
            options.iter().filter(|(own, _)| own == clause).map(|(_, choices)| choices.clone()).collect::<Vec<_>>()
        };
        let mut alive: Vec<(&Vec<i64>, Vec<Vec<i64>>)> =
            sample.iter().map(|(state, options)| (*state, of_clause(options))).collect();
        let worth = |count: usize, length: u32| 1000 * count as u64 / u64::from(length + 25);
        let mut terms = Vec::new();
        for (place, &value) in choices.iter().enumerate() {
            alive.retain(|(_, moves)| !moves.is_empty());
            let values: Vec<BTreeSet<i64>> =
                alive.iter().map(|(_, moves)| moves.iter().map(|choices| choices[place]).collect()).collect();
            let mut best = (0, Term::Number(value));
            for (term, constant) in pool.through(seed, value) {
                let cost = effort(&term) + if constant == 0 { 0 } else { 2 };
                let mut misses = 0;
                let mut tries = alive.iter().zip(&values).take_while(|((state, _), values)| {
                    misses += usize::from(
                        !term.whole_at(state).is_some_and(|value| values.contains(&value.saturating_add(constant))),
                    );
                    worth(alive.len() - misses, cost) > best.0
                });
                let tried = tries.by_ref().count();
                self.budget.spend(200 + tried as u64 * (15 + term.cost())).ok()?;
                if tried == alive.len() {
                    best = (worth(alive.len() - misses, cost), tidy(&(term + constant)));
                }
            }
            alive
                .iter_mut()
                .for_each(|(state, moves)| moves.retain(|choices| best.1.whole_at(state) == Some(choices[place])));
            terms.push(best.1);
        }
        let count = alive.iter().filter(|(_, moves)| !moves.is_empty()).count();
        Some((worth(count, terms.iter().map(effort).sum::<u32>() / terms.len().max(1) as u32), terms))
    }

    /// The move with these choices, for exactly the states in which it does what is wanted.
    fn play(&mut self, clause: usize, choices: Vec<Term>, goal: &Condition) -> StrategyMove {
        let (relation, size) = (self.oracle.relation.clone(), self.oracle.relation.size());
        let value = |index: usize| if index < size { Term::Variable(index) } else { choices[index - size].clone() };
        let to = relation.clauses[clause].result.iter().map(|term| tidy(&term.substituted(&value))).collect();
        let mut play = StrategyMove { when: Condition::always(), clause, choices, to };
        let mut parts = Vec::new();
        for choice in &play.choices {
            choice.walk(&mut |term| {
                parts.extend(if let Term::Call(Function::Valuation, numbers) = term {
                    Some(numbers[0].clone().at_least(1))
                } else {
                    None
                })
            });
        }
        for part in play.soundness(&relation, &Condition::always()).conjuncts().iter().map(tidy_condition) {
            let doubt = self.obligations().of_states("", parts.iter().cloned().chain([!part.clone()]));
            parts.extend((self.check(vec![doubt]).is_err()).then_some(part));
        }
        let arrives = goal.substituted(&|index| play.to[index].clone());
        let doubt = self.obligations().of_states("", parts.iter().cloned().chain([!arrives.clone()]));
        play.when = Condition::all(parts.into_iter().chain((self.check(vec![doubt]).is_err()).then_some(arrives)));
        play
    }

    /// Gives the claim moves for all states that need one. A counterexample is a state that has none.
    pub(super) fn find_strategy(&mut self, aim: Aim, states: &[&[i64]], is_constant: bool) -> Result<(), Failure> {
        let goal = self.goal(aim);
        let relation = self.oracle.relation.clone();

        let pool = if is_constant { Pool::constants() } else { Pool::new(&relation, &goal, &self.oracle.constants) };
        let mut open: Vec<Vec<i64>> =
            states.iter().filter(|state| self.needs_move(aim, state)).map(|state| state.to_vec()).collect();
        let mut known: FxHashMap<Vec<i64>, Options> = FxHashMap::default();
        self.plays(aim).clear();
        while self.plays(aim).len() < if is_constant { MOST_CONSTANT_MOVES } else { MOST_MOVES } {
            if open.is_empty() {
                let obligations =
                    if aim == Aim::Win { self.obligations().cover() } else { self.obligations().not_stuck() };
                match self.check(obligations) {
                    Err(Failure::Counterexample(values)) => open = self.surroundings(aim, &values[..relation.size()]),
                    decided => return decided,
                }
            }
            let before = self.budget.left();
            let mut sample = Vec::new();
            for state in self.random.sample(&open, SAMPLE) {
                if !known.contains_key(&state) && (sample.is_empty() || before - self.budget.left() < SAMPLE_STEPS) {
                    match self.options(&state, &goal).ok_or(Failure::Undecided)? {
                        none if none.is_empty() => return Err(Failure::Counterexample(state)),
                        options => drop(known.insert(state.clone(), options)),
                    }
                }
                sample.extend(known.contains_key(&state).then_some(state));
            }
            let sample: Vec<(&Vec<i64>, &Options)> = sample.iter().map(|state| (state, &known[state])).collect();
            let mut best: Option<(u64, usize, Vec<Term>)> = None;
            for _ in 0..sample.len().min(4) {
                let (seed, options) = sample[sample.len() / 2 + self.random.below(sample.len().div_ceil(2))];
                for option in BTreeSet::from([0, options.len() - 1]).into_iter().map(|place| &options[place]) {
                    let (worth, choices) = self.generalise(&pool, seed, option, &sample).ok_or(Failure::Undecided)?;
                    if best.as_ref().is_none_or(|(known, ..)| worth > *known) {
                        best = Some((worth, option.0, choices));
                    }
                }
            }
            let (_, clause, choices) = best.ok_or(Failure::Undecided)?;
            let play = self.play(clause, choices, &goal);
            self.budget.spend(open.len() as u64 * play.when.cost() / 3).map_err(|_| Failure::Undecided)?;
            open.retain(|state| play.when.holds(state) != Ok(true));
            self.plays(aim).push(play);
        }
        Err(Failure::Undecided)
    }

    /// `state`, and others near it or further out that no move covers yet.
    fn surroundings(&mut self, aim: Aim, state: &[i64]) -> Vec<Vec<i64>> {
        let mut found = IndexSet::from([state.to_vec()]);
        for attempt in 0..600 {
            let reach = [3, 9, 40][attempt % 3];
            let common = self.random.below(25) as i64;
            let shift = |(index, &number): (usize, &i64)| match self.random.below(4) {
                _ if !self.oracle.is_wide(index) && attempt % 2 == 0 => number,
                0 => number,
                1 | 2 if attempt % 5 < 2 => number.saturating_add(common),
                _ => number.saturating_add(self.random.below(reach) as i64 - 1),
            };
            let near: Vec<i64> = state.iter().enumerate().map(shift).collect();
            let is_open =
                self.oracle.admits(&near) && !self.plays(aim).iter().any(|play| play.when.holds(&near) == Ok(true));
            found.extend((is_open && self.needs_move(aim, &near)).then_some(near));
        }
        found.into_iter().collect()
    }
}
