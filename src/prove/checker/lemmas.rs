//! All that a proof may assume about the functions that are not linear. No lemma mentions a game.
//!
//! Each instance holds for all whole numbers, whatever value a function is given where it has none.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use num_integer::Integer;
use rustc_hash::FxBuildHasher;

use crate::algebra::{Instance, Lemma};
use crate::game::expr::{Condition, Function, Operator, Property, Sequence, Term, is_prime, prime_factors};

/// A remainder by a variable is followed over this many multiples of the divisor.
const WRAPS: i64 = 3;
const LARGEST_MODULUS: i64 = 1_000;

/// It keeps the order in which things were found, so that a proof reads the same on every run.
pub type Set<T> = IndexSet<T, FxBuildHasher>;

/// The parts of some conditions that the decision procedure cannot see into.
#[derive(Default)]
pub struct Opaque {
    tests: Set<(Property, Vec<Term>)>,
    terms: Set<Term>,
    moduli: BTreeSet<i64>,
}

/// `term`, where that is a whole number.
fn whole(term: &Term) -> Term {
    if term.is_whole() { term.clone() } else { term.clone().floor() }
}

fn powers(property: Property, arguments: &[Term]) -> Option<Sequence> {
    (property == Property::Power).then(|| Sequence::powers(arguments[1].constant()?))?
}

fn divides(divisor: impl Into<Term>, multiple: &Term) -> Condition {
    (multiple.clone() % divisor).equals(0)
}

fn leaves(number: &Term, modulus: i64, residues: impl Iterator<Item = i64>) -> Condition {
    Condition::any(residues.collect::<BTreeSet<_>>().into_iter().map(|rest| (number.clone() % modulus).equals(rest)))
}

/// In rising order.
fn primes_in(modulus: i64) -> Vec<i64> {
    let mut primes: Vec<i64> = prime_factors(modulus as u64).map(|(prime, _)| prime as i64).collect();
    primes.sort_unstable();
    primes
}

fn nim_sum(mut numbers: Vec<Term>) -> Term {
    if numbers.len() == 1 { numbers.remove(0) } else { Term::Call(Function::Xor, numbers) }
}

/// `a - b` differs from `difference` by a multiple of `divisor`, if `difference` is within reach.
fn wraps(divisor: &Term, difference: Term, remainders: Term) -> Condition {
    let multiple = |times: i64| divisor.clone() * times;
    let is_near =
        divisor.clone().at_least(1) & multiple(-WRAPS).at_most(&difference) & multiple(WRAPS).at_least(&difference);
    is_near.implies(Condition::any((-WRAPS..=WRAPS).map(|times| (multiple(times) + &remainders).equals(&difference))))
}

impl Opaque {
    pub fn of(conditions: &[Condition]) -> Self {
        let mut found = Self { moduli: [2].into(), ..Self::default() };
        for condition in conditions {
            condition.each_atom(&mut |atom| {
                if let Condition::Test(property, arguments) = atom {
                    found.tests.insert((*property, arguments.iter().map(whole).collect()));
                    found.terms.extend(powers(*property, arguments).map(|powers| powers.member(whole(&arguments[0]))));
                }
            });
            condition.walk(&mut |term| found.note(term));
        }
        found
    }

    fn note(&mut self, term: &Term) {
        let varies = |term: &Term| term.reads(|_| true);
        if let Some(modulus @ 2..=LARGEST_MODULUS) = term.as_remainder().and_then(|(_, divisor)| divisor.constant()) {
            self.moduli.extend((2..=modulus).filter(|divisor| modulus % divisor == 0));
        }
        let is_opaque = match term {
            Term::Arithmetic(Operator::Multiply, x, y) => varies(x) && varies(y) && x.is_whole() && y.is_whole(),
            Term::Arithmetic(Operator::Divide | Operator::Remainder, _, y) => varies(y),
            Term::Arithmetic(Operator::Power, ..) => varies(term),
            Term::Call(
                Function::Gcd | Function::Xor | Function::DigitSum | Function::Valuation | Function::Member,
                _,
            ) => varies(term),
            _ => false,
        };
        if is_opaque && !self.terms.contains(term) {
            self.terms.insert(term.clone());
        }
    }

    /// The instances that hold whatever the numbers are.
    pub fn instances(&self) -> Set<Instance> {
        let mut found = Set::default();
        let mut add = |lemma: Lemma, numbers: &[i64], statement: Condition| {
            found.insert(Instance { lemma, numbers: numbers.to_vec(), statement });
        };

        for (property, arguments) in &self.tests {
            self.of_test(*property, arguments, Condition::Test(*property, arguments.clone()), &mut add);
            if let Some(powers) = powers(*property, arguments) {
                let is_member = powers.member(arguments[0].clone()).equals(&arguments[0]);
                add(Lemma::Sequence, &[], Condition::Test(*property, arguments.clone()).exactly_if(is_member));
            }
        }
        for term in &self.terms {
            self.of_term(term, &mut add);
            let divisor = |term: &Term| term.as_remainder().map(|(_, divisor)| divisor.clone());
            let is_simplest =
                self.terms.iter().filter(|other| divisor(other) == divisor(term)).min_by_key(|other| other.cost())
                    == Some(term);
            self.terms
                .iter()
                .filter(|other| *other != term)
                .for_each(|other| of_pair(term, other, is_simplest, &mut add));
        }
        self.of_even_parts(&mut add);
        found
    }

    /// On the greatest power of 2 that divides a number.
    fn of_even_parts(&self, add: &mut impl FnMut(Lemma, &[i64], Condition)) {
        let number = |term: &Term| {
            if let Term::Call(Function::Valuation, numbers) = term { Some(numbers[0].clone()) } else { None }
        };
        let numbers: Vec<Term> =
            self.terms.iter().filter_map(number).filter(|x| self.terms.contains(&x.clone().even_part())).collect();
        let part = |x: &Term| x.clone().even_part();
        let mut add = |positive: &[&Term], fact: Condition| {
            add(Lemma::EvenPart, &[], Condition::all(positive.iter().map(|&x| x.clone().at_least(1))).implies(fact))
        };
        for x in &numbers {
            let is_power = Condition::Test(Property::Power, vec![x.clone(), 2.into()]);
            add(&[x], part(x).at_least(1) & part(x).at_most(x) & is_power.exactly_if(part(x).equals(x)));
            for y in numbers.iter().filter(|y| *y != x) {
                let gap = x.clone() - y;
                add(&[x, y], y.clone().equals(part(x)).implies(part(y).equals(y)));
                add(
                    &[y, &gap],
                    gap.clone().below(part(x)).implies(part(y).at_most(&gap))
                        & gap.clone().equals(part(x)).implies(part(y).at_least(gap.clone() * 2)),
                );
                for z in &numbers {
                    add(&[y, z], (gap.clone().equals(z) & part(z).below(part(x))).implies(part(y).equals(part(z))));
                }
                for (top, divisor) in self.terms.iter().filter_map(Term::as_remainder).filter(|(top, _)| *top == x) {
                    add(
                        &[x, y],
                        divisor.clone().equals(y).implies(divides(divisor, top).implies(part(y).at_most(part(x)))),
                    );
                    add(
                        &[x, y],
                        (divisor.clone().equals(part(y)) & part(y).at_most(part(x))).implies(divides(divisor, top)),
                    );
                }
            }
        }
    }

    /// What follows for the arguments of `property`, which they have if `holds`.
    fn of_test(
        &self,
        property: Property,
        arguments: &[Term],
        holds: Condition,
        add: &mut impl FnMut(Lemma, &[i64], Condition),
    ) {
        let x = &arguments[0];
        let last = &arguments[arguments.len() - 1];
        let base = last.constant().filter(|base| (2..=LARGEST_MODULUS).contains(base));
        let mut follows =
            |lemma: Lemma, numbers: &[i64], fact: Condition| add(lemma, numbers, holds.clone().implies(fact));
        for &modulus in &self.moduli {
            let factors = primes_in(modulus);
            let is_multiple = divides(modulus, x);
            match (property, base) {
                (Property::Prime, _) if factors == [modulus] => {
                    follows(Lemma::PrimeFactor, &[modulus], is_multiple.implies(x.clone().equals(modulus)));
                }
                (Property::Prime, _) => follows(Lemma::PrimeMultiple, &[modulus], !is_multiple),
                (Property::PrimePower, _) if factors.len() > 1 => {
                    follows(Lemma::PrimePowerMultiple, &[modulus, factors[0], factors[1]], !is_multiple);
                }
                (Property::Square, _) if modulus > 2 => {
                    follows(
                        Lemma::SquareResidues,
                        &[modulus],
                        leaves(x, modulus, (0..modulus).map(|root| root * root % modulus)),
                    );
                }
                (Property::Power, Some(base)) => {
                    if let Some(&stranger) = factors.iter().find(|&factor| base % factor != 0) {
                        follows(Lemma::PowerMultiple, &[modulus, base, stranger], !is_multiple);
                    }
                    let powers = std::iter::successors(Some(base % modulus), |power| Some(power * base % modulus));
                    let fact = x.clone().equals(1) | leaves(x, modulus, powers.take(modulus as usize));
                    follows(Lemma::PowerResidues, &[modulus, base], fact);
                }
                _ => {}
            }
        }
        match property {
            Property::Prime | Property::PrimePower => follows(Lemma::Range, &[], x.clone().at_least(2)),
            Property::Square => follows(Lemma::Range, &[], x.clone().at_least(0)),
            Property::Power => base.iter().for_each(|_| follows(Lemma::Range, &[], x.clone().at_least(1))),
            Property::Digit => {
                let is_natural = last.clone().at_least(0);
                follows(
                    Lemma::Range,
                    &[9],
                    x.clone().at_least(0) & x.clone().at_most(9) & is_natural.clone().implies(x.clone().at_most(last)),
                );
                add(Lemma::LastDigit, &[], (is_natural & x.clone().equals(last.clone() % 10)).implies(holds));
            }
        }
    }

    fn of_term(&self, term: &Term, add: &mut impl FnMut(Lemma, &[i64], Condition)) {
        let own = || term.clone();
        let from = |number: &Term, least: i64| number.clone().at_least(least);
        let moduli = || self.moduli.iter().copied();
        if let Some((sequence, bound)) = term.as_member() {
            let is_between = own().at_most(bound) & bound.clone().below(sequence.after(own()));
            let is_reached = from(bound, sequence.first());
            let is_first = own().equals(sequence.first());
            add(
                Lemma::Sequence,
                &[],
                from(term, sequence.first()) & is_reached.clone().implies(is_between) & (is_reached | is_first),
            );
            sequence
                .base()
                .iter()
                .for_each(|&base| self.of_test(Property::Power, &[own(), base.into()], Condition::always(), add));
        }
        match term {
            Term::Arithmetic(Operator::Remainder, x, y) => {
                add(
                    Lemma::Range,
                    &[],
                    from(y, 1).implies(from(term, 0) & own().below(&**y) & from(x, 0).implies(own().at_most(&**x))),
                );
                add(Lemma::Wrap, &[], wraps(y, (**x).clone(), own()));
                for k in moduli() {
                    add(
                        Lemma::DivisorFactor,
                        &[k],
                        (from(y, 1) & divides(k, y)).implies((own() % k).equals((**x).clone() % k)),
                    );
                }
            }
            Term::Arithmetic(Operator::Divide, x, y) => {
                let is_exact = from(x, 1) & from(y, 1) & divides(&**y, x);
                let sizes = from(term, 1) & own().at_most(&**x) & from(y, 2).implies((own() * 2).at_most(&**x));
                add(Lemma::Range, &[], is_exact.clone().implies(sizes));
                for k in moduli() {
                    add(Lemma::DivisorFactor, &[k], (is_exact.clone() & divides(k, term)).implies(divides(k, x)));
                }
            }
            Term::Arithmetic(Operator::Multiply, x, y) => {
                for (x, y) in [(x, y), (y, x)] {
                    for times in 0..=2 {
                        add(
                            Lemma::Range,
                            &[],
                            (from(x, 0) & from(y, times)).implies(own().at_least((**x).clone() * times)),
                        );
                    }
                }
                for k in moduli().filter(|&k| is_prime(k as u64)) {
                    add(Lemma::ProductFactor, &[k], divides(k, term).exactly_if(divides(k, x) | divides(k, y)));
                }
                if x == y {
                    self.of_test(Property::Square, &[own()], Condition::always(), add);
                }
            }
            Term::Arithmetic(Operator::Power, base, exponent) => {
                self.of_test(Property::Power, &[own(), (**base).clone()], from(exponent, 0), add);
                if let Some(times @ 1..) = exponent.constant() {
                    add(Lemma::Range, &[], from(base, 0).implies(own().at_least(&**base)));
                    times.is_even().then(|| self.of_test(Property::Square, &[own()], Condition::always(), add));
                }
            }
            Term::Call(Function::Gcd, numbers) => {
                let distance = Term::Call(Function::Abs, vec![numbers[0].clone() - &numbers[numbers.len() - 1]]);
                add(Lemma::CommonDivisor, &[], from(&distance, 1).implies(own().at_most(&distance)));
                for x in numbers {
                    add(Lemma::Range, &[], from(x, 1).implies(from(term, 1) & own().at_most(x)));
                }
                for k in moduli() {
                    add(
                        Lemma::CommonFactor,
                        &[k],
                        divides(k, term).exactly_if(Condition::all(numbers.iter().map(|x| divides(k, x)))),
                    );
                }
            }
            Term::Call(Function::DigitSum, numbers) => {
                let x = &numbers[0];
                add(
                    Lemma::Range,
                    &[],
                    from(x, 0).implies(own().at_most(x) & from(term, 0)) & from(x, 1).implies(from(term, 1)),
                );
                add(Lemma::DigitSum, &[], from(x, 0).implies((own() % 9).equals(x.clone() % 9)));
            }
            Term::Call(Function::Xor, numbers) => {
                let others = |index: usize| nim_sum([&numbers[..index], &numbers[index + 1..]].concat());
                let places = || numbers.iter().enumerate();
                let is_zero = own().equals(0);
                let each = places()
                    .map(|(index, x)| from(&others(index), 0) & is_zero.clone().exactly_if(others(index).equals(x)));
                let lowers = Condition::any(places().map(|(index, x)| others(index).below(x)));
                let total = numbers.iter().fold(Term::Number(0), |sum, x| sum + x);

                let rest = places().map(|(_, x)| (x.clone() * 2).at_most(total.clone() + own()));
                let is_defined = Condition::all(numbers.iter().map(|x| from(x, 0)));
                add(
                    Lemma::NimSum,
                    &[],
                    is_defined.clone().implies(from(term, 0) & Condition::all(each) & (is_zero | lowers)),
                );
                add(Lemma::NimSumSize, &[], is_defined.implies(own().at_most(&total) & Condition::all(rest)));
            }
            Term::Call(Function::Valuation, numbers) => {
                if let (x, Some(p @ 2..)) = (&numbers[0], numbers[1].constant()) {
                    add(
                        Lemma::Valuation,
                        &[p],
                        from(x, 1).implies(from(term, 0) & from(term, 1).exactly_if(divides(p, x))),
                    );
                }
            }
            _ => {}
        }
    }

    /// Single values of the functions, at the arguments that they get from `values`.
    pub fn values_at(&self, values: &[i64]) -> Vec<Instance> {
        let numbers = |terms: &[Term]| terms.iter().map(|term| term.whole_at(values)).collect::<Option<Vec<i64>>>();
        let pinned = |terms: &[Term], fact: Condition| {
            let numbers = numbers(terms)?;
            let is_there =
                Condition::all(terms.iter().zip(&numbers).map(|(term, &number)| term.clone().equals(number)));
            Some(Instance { lemma: Lemma::Value, numbers, statement: is_there.implies(fact) })
        };
        let mut found = Vec::new();
        for (property, arguments) in &self.tests {
            let test = Condition::Test(*property, arguments.clone());
            found.extend(test.holds(values).ok().and_then(|holds| pinned(arguments, if holds { test } else { !test })));
        }
        for term in &self.terms {
            // The greatest member is the same all the way to the next.
            if let Some(((sequence, bound), member)) = term.as_member().zip(term.whole_at(values)) {
                let is_between = bound.clone().at_least(member) & bound.clone().below(sequence.after(member.into()));
                found.push(Instance {
                    lemma: Lemma::Value,
                    numbers: vec![member],
                    statement: is_between.implies(term.clone().equals(member)),
                });
            }
            let is_value = term.whole_at(values).map(|value| term.clone().equals(value));
            match term {
                Term::Arithmetic(Operator::Power, x, y) => {
                    found.extend(is_value.and_then(|fact| pinned(&[(**x).clone(), (**y).clone()], fact)))
                }
                // With one number fixed, these are linear.
                Term::Arithmetic(operator, x, y) => {
                    let is_product = *operator == Operator::Multiply;
                    for (free, fixed) in [(x, y), (y, x)].into_iter().take(if is_product { 2 } else { 1 }) {
                        let Some(number) = fixed.whole_at(values).filter(|&number| is_product || number != 0) else {
                            continue;
                        };
                        let linear = Term::Arithmetic(*operator, free.clone(), Term::Number(number).into());
                        found.extend(pinned(
                            &[(**fixed).clone()],
                            linear.wholeness().implies(term.clone().equals(linear)),
                        ));
                    }
                }
                Term::Call(_, arguments) => found.extend(is_value.and_then(|fact| pinned(arguments, fact))),
                Term::Number(_) | Term::Variable(_) | Term::Negative(_) => {}
            }
        }
        found
    }
}

/// All remainders by one divisor are compared with that which `is_simplest`.
fn of_pair(term: &Term, other: &Term, is_simplest: bool, add: &mut impl FnMut(Lemma, &[i64], Condition)) {
    if let (Some((sequence, _)), Some((same, _))) = (term.as_member(), other.as_member())
        && sequence == same
    {
        add(Lemma::Sequence, &[], term.clone().below(other).implies(sequence.after(term.clone()).at_most(other)));
    }
    if let (Some((x, divisor)), Some((y, same))) = (term.as_remainder(), other.as_remainder())
        && divisor == same
        && is_simplest
    {
        add(Lemma::Wrap, &[], wraps(divisor, x.clone() - y, term.clone() - other));
    }
    if let (Term::Call(Function::Valuation, larger), Term::Call(Function::Valuation, smaller)) = (term, other)
        && let Some(p @ 2..) = larger[1].constant().filter(|_| larger[1] == smaller[1])
    {
        let is_multiple = smaller[0].clone().at_least(1) & (smaller[0].clone() * p).equals(&larger[0]);
        add(Lemma::Valuation, &[p], is_multiple.implies(term.clone().equals(other.clone() + 1)));
    }
}
