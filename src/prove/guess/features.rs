//! What a formula may speak of: sums, differences and extremes, their remainders, and parts of the rules.

use std::collections::{BTreeMap, BTreeSet};

use tiny_sort::stable::sort_by_key;

use super::table::{Oracle, Table};
use crate::algebra::tidy::{Sum, tidy};
use crate::game::compiled::Linear;
use crate::game::expr::{Condition, Function, Term};
use crate::limits::Budget;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Number(Term),
    /// 1 where it holds, else 0.
    Truth(Condition),
}

#[derive(Clone, Debug)]
pub struct Feature {
    pub subject: Subject,
    /// About the effort of reading it.
    pub cost: u32,
    /// Whether a reader would think of it, or the rules or the other features point to it.
    pub is_plain: bool,
}

/// About the effort of reading `term`.
pub fn length(term: &Term) -> u32 {
    match term {
        Term::Number(_) => 1,
        Term::Variable(_) => 2,
        Term::Negative(inner) => 1 + length(inner),
        Term::Arithmetic(_, left, right) => 1 + length(left) + length(right),
        Term::Call(Function::Member, arguments) => 1 + length(&arguments[0]),
        Term::Call(Function::Xor, arguments) => arguments.iter().map(|argument| length(argument) - 1).sum(),
        Term::Call(_, arguments) => 1 + arguments.iter().map(length).sum::<u32>(),
    }
}

impl Feature {
    pub fn number(term: &Term) -> Self {
        let mut sum = Sum { constant: 0, ..Sum::of(term) };
        if sum.parts.first().is_some_and(|(_, factor)| *factor < 0) {
            sum = sum.negated();
        }
        let term = sum.term();
        Self { cost: length(&term), subject: Subject::Number(term), is_plain: true }
    }

    pub fn plain_if(self, is_plain: bool) -> Self {
        Self { is_plain, ..self }
    }

    pub fn truth(condition: Condition) -> Self {
        Self { subject: Subject::Truth(condition), cost: 3, is_plain: true }
    }

    pub fn at(&self, state: &[i64]) -> Option<i64> {
        match &self.subject {
            Subject::Number(term) => term.whole_at(state),
            Subject::Truth(condition) => condition.holds(state).ok().map(i64::from),
        }
    }

    pub fn reads(&self, is_sought: impl Fn(usize) -> bool) -> bool {
        match &self.subject {
            Subject::Number(term) => term.reads(is_sought),
            Subject::Truth(condition) => condition.reads(is_sought),
        }
    }

    /// Whether all its values come round again and again.
    pub fn is_cyclic(&self) -> bool {
        match &self.subject {
            Subject::Number(term) => term.as_remainder().is_some_and(|(_, divisor)| divisor.constant().is_some()),
            Subject::Truth(_) => true,
        }
    }
}

pub fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |first| (first + 1..count).map(move |second| (first, second)))
}

/// Sums of the first `count` variables with factors of 1 and -1, the shortest first. Each begins with +.
pub fn signed_sums(count: usize) -> Vec<Term> {
    let factors =
        |code: usize| (0..count as u32).map(|place| [0, 1, -1][code / 3_usize.pow(place) % 3]).collect::<Vec<i64>>();
    let parts = |factors: &[i64]| factors.iter().filter(|&&factor| factor != 0).count();
    let is_plain = |factors: &Vec<i64>| {
        factors.iter().find(|&&factor| factor != 0) == Some(&1)
            && (count <= 4 || parts(factors) <= 2 || factors.iter().all(|&factor| factor == 1))
    };
    let mut all: Vec<Vec<i64>> = (0..3_usize.pow(count as u32)).map(factors).filter(is_plain).collect();
    sort_by_key(&mut all, |factors| (parts(factors), factors.iter().sum::<i64>()));
    all.into_iter().map(|factors| Linear::new(factors, 0).term()).collect()
}

/// The least and the greatest of the variables `among`, and their distances.
pub fn extremes(among: &[usize]) -> Vec<Term> {
    let variables: Vec<Term> = among.iter().map(|&index| Term::Variable(index)).collect();
    let both = |terms: Vec<Term>| [Function::Min, Function::Max].map(|function| Term::Call(function, terms.clone()));
    let mut found = Vec::new();
    if among.len() > 2 {
        let [least, greatest] = both(variables.clone());
        let others = variables.iter().fold(Term::Number(0), |sum, variable| sum + variable) - &greatest;
        found.extend([
            least.clone(),
            greatest.clone(),
            greatest.clone() - least,
            tidy(&others),
            tidy(&(others - greatest)),
        ]);
    }
    for (a, b) in pairs(among.len()).filter(|_| among.len() <= 3) {
        found.push(Term::Call(Function::Abs, vec![variables[a].clone() - &variables[b]]));
        found.extend(both(vec![variables[a].clone(), variables[b].clone()]));
    }
    found
}

/// The parts of `condition` that read no variable from `size` on.
pub fn parts_of(condition: &Condition, size: usize) -> Vec<Feature> {
    let mut found = Vec::new();
    condition.each_atom(&mut |atom| match atom.sides() {
        _ if atom.reads(|index| index >= size) => {}
        Some((left, _, right)) if left.is_whole() && right.is_whole() => {
            found.push(Feature::number(&(left.clone() - right)))
        }
        _ => found.push(Feature::truth(atom.clone())),
    });
    condition.walk(&mut |term| {
        if term.is_whole() && term.reads(|_| true) && !term.reads(|index| index >= size) {
            found.push(Feature::number(term));
        }
    });
    found
}

/// The least period of `values`, if they have it at least two and a half times.
pub fn period<T: PartialEq>(values: &[T]) -> Option<usize> {
    (1..=2 * values.len() / 5).take(5_000).find(|&shift| values[shift..] == values[..values.len() - shift])
}

/// The periods that the lost states have along the axes and diagonals, the most frequent first.
fn periods(oracle: &mut Oracle, table: &Table, budget: &mut Budget) -> Vec<i64> {
    let wide: Vec<usize> = (0..table.axes.len()).filter(|&index| oracle.is_wide(index)).collect();
    let mut directions: Vec<Vec<usize>> = wide.iter().map(|&index| vec![index]).collect();
    directions
        .extend(pairs(wide.len()).map(|(a, b)| vec![wide[a], wide[b]]).chain((wide.len() > 2).then(|| wide.clone())));
    let mut counts: BTreeMap<i64, usize> = BTreeMap::new();
    for direction in directions {
        let step = |state: &Vec<i64>, sign: i64| {
            let mut next = state.clone();
            direction.iter().for_each(|&index| next[index] += sign);
            let is_inside = direction.iter().all(|&index| table.axes[index].binary_search(&next[index]).is_ok());
            (is_inside && direction.iter().any(|&index| next[index] >= oracle.ends[index].0)).then_some(next)
        };
        let firsts = table.states.iter().filter(|state| step(state, -1).is_none_or(|before| !oracle.admits(&before)));
        let lines: Vec<Vec<Vec<i64>>> = firsts
            .take(40)
            .map(|first| std::iter::successors(Some(first.clone()), |state| step(state, 1)).take(40_000).collect())
            .collect();
        for line in lines {
            let _affordable = budget.spend(150 * line.len() as u64);
            let outcome = |state: &Vec<i64>| oracle.admits(state).then(|| oracle.is_lost(state, budget).ok());
            let (outcomes, length): (Vec<_>, _) = (line.iter().map(outcome).collect(), line.len());
            for part in [length / 4..length, 2 * length / 3..length, 0..length / 3, length / 3..2 * length / 3] {
                period(&outcomes[part]).into_iter().for_each(|period| *counts.entry(period as i64).or_default() += 1);
            }
        }
    }
    let mut found: Vec<i64> = counts.keys().copied().filter(|&period| period > 1).collect();
    sort_by_key(&mut found, |period| std::cmp::Reverse(counts[period]));
    found.truncate(10);
    found
}

/// Remainders by the periods of a family, and their distances from multiples of its parameter.
fn of_family(oracle: &Oracle, parameter: usize) -> Vec<Feature> {
    let dimension = oracle.relation.dimension();
    let m = Term::Variable(parameter);
    let distances =
        (0..dimension).filter_map(|index| Some(Term::Number(oracle.ends[index].1?) - Term::Variable(index)));
    let plain: Vec<Term> =
        distances.chain(signed_sums(dimension)).chain(extremes(&(0..dimension).collect::<Vec<_>>())).collect();
    let remainders = plain.iter().flat_map(|term| oracle.periods.iter().map(move |period| term.clone() % period));
    let mut found: Vec<Feature> = (dimension..parameter).map(|index| Feature::number(&Term::Variable(index))).collect();
    let slopes: BTreeSet<i64> = (0..=4).chain(oracle.constants.range(5..=20).copied()).collect();
    let moduli: BTreeSet<i64> =
        [2, 3, 4, 6].into_iter().chain(oracle.constants.range(4..=8).map(|number| number + 1)).collect();
    for (base, own) in remainders.map(|term| (term, 2)).chain(plain.iter().map(|term| (term.clone(), 3))) {
        for &slope in slopes.iter().filter(|&&slope| dimension == 1 || slope < 2) {
            let term = tidy(&(base.clone() - m.clone() * slope));
            let cost = own + slope.min(2) as u32;
            let residues = moduli
                .iter()
                .filter(|_| slope <= 2)
                .map(|&modulus| (term.clone() % modulus, cost + 2 + u32::from(modulus > 2)));
            found.extend(
                [(term.clone(), cost)]
                    .into_iter()
                    .chain(residues)
                    .map(|(term, cost)| Feature { cost, ..Feature::number(&term) }),
            );
        }
        found.extend(
            [1, 3].map(|slope| Feature { cost: own + 4, ..Feature::number(&(base.clone() * 2 - m.clone() * slope)) }),
        );
    }
    found
}

/// The features that are tried in every game.
pub fn usual(oracle: &mut Oracle, table: &Table, budget: &mut Budget) -> Vec<Feature> {
    if let Some(parameter) = oracle.relation.parameter() {
        return of_family(oracle, parameter);
    }
    let (size, dimension) = (oracle.relation.size(), oracle.relation.dimension());
    let wide: Vec<usize> = (0..size).filter(|&index| oracle.is_wide(index)).collect();
    let span = |index: usize| table.axes[index].len() as i64;
    let side = wide.iter().map(|&index| span(index)).max().unwrap_or(0);
    let seen = periods(oracle, table, budget);
    let named = oracle
        .constants
        .iter()
        .flat_map(|&number| [number, number.saturating_add(1), number.saturating_mul(2).saturating_add(2)]);
    let named = named.filter(|&modulus| modulus > 4 && modulus <= side / 3).take(6);
    let moduli: BTreeSet<i64> = [2, 3, 4].into_iter().chain(named).chain(seen.iter().copied()).collect();

    let mut plain = signed_sums(size);
    plain.extend(extremes(&(0..dimension).filter(|index| wide.contains(index) || dimension <= 3).collect::<Vec<_>>()));
    let is_plain = |term: &Term| match Sum::of(term).parts.as_slice() {
        [(Term::Call(_, numbers), _)] => numbers.len() == dimension || !term.reads(|index| !wide.contains(&index)),
        parts => {
            matches!(parts, [_] | [(Term::Variable(_), 1), (_, -1)])
                && (parts.len() == 1 || !term.reads(|index| index >= dimension && !wide.contains(&index)))
        }
    };
    let mut found: Vec<Feature> = plain.iter().map(|term| Feature::number(term).plain_if(is_plain(term))).collect();
    for (term, &modulus) in plain.iter().flat_map(|term| moduli.iter().map(move |modulus| (term, modulus))) {
        let parts = Sum::of(term).parts.len();
        let is_apt = parts <= 2 || modulus <= 4 || seen.contains(&modulus) && parts == size;
        if is_apt && term.reads(|index| span(index) > modulus) {
            let is_expected = modulus == 2 || seen.contains(&modulus) || wide.len() > 1 && modulus <= 4;
            let feature = Feature::number(&(term.clone() % modulus))
                .plain_if(is_plain(term) && is_expected && term.reads(|index| wide.contains(&index)));
            found.push(Feature { cost: feature.cost + u32::from(modulus > 3 && !seen.contains(&modulus)), ..feature });
        }
    }
    let first_odd = found.len();
    let factors: BTreeSet<i64> = [1, 2, 3].into_iter().chain(oracle.constants.range(4..=9).copied().take(3)).collect();
    for (a, b) in pairs(size).filter(|_| size <= 3) {
        let [x, y] = [a, b].map(Term::Variable);
        for (&p, &q) in factors
            .iter()
            .flat_map(|p| factors.iter().map(move |q| (p, q)))
            .filter(|(p, q)| p != q && (size == 2 || *p * *q == 2))
        {
            if num_integer::gcd(p, q) == 1 {
                let forms = [x.clone() * p - y.clone() * q, x.clone() * p + y.clone() * q];
                found.extend(forms.iter().map(Feature::number));
                found.extend(
                    seen.iter()
                        .take(2)
                        .filter(|_| p * q <= 3)
                        .flat_map(|&modulus| forms.iter().map(move |form| Feature::number(&(tidy(form) % modulus)))),
                );
            }
        }
        for &modulus in moduli.iter().filter(|&&modulus| wide.contains(&a) && wide.contains(&b) && modulus <= 12) {
            found.push(Feature::number(&((x.clone() / modulus).floor() - (y.clone() / modulus).floor())));
            found.push(Feature::number(&(x.clone() % modulus - y.clone() % modulus)));
        }
    }
    found[first_odd..].iter_mut().for_each(|feature| feature.is_plain = false);
    for (&index, &long) in wide.iter().flat_map(|index| seen.iter().take(3).map(move |long| (index, long))) {
        let short = moduli.iter().filter(|&&short| long > 3 * short && long % short != 0);
        found.extend(short.map(|&short| Feature::number(&(Term::Variable(index) % long % short))));
    }
    let conditions = oracle.relation.clauses.iter().map(|clause| &clause.condition).chain([&oracle.relation.domain]);
    found.extend(conditions.flat_map(|condition| parts_of(condition, size)));
    found
}
