//! Finds a short union of cells that holds in some states and in none of some others.
//!
//! It grows one cell at a time round a state that is still uncovered, always by the atom that
//! shuts out most for its length, and keeps the best of several tries.

use tiny_sort::stable::sort_by_key;

use super::features::{Feature, Subject, pairs};
use super::table::Random;
use crate::algebra::cell::{self, Atom, BOTTOM, Cell, TOP, Values};
use crate::game::expr::Condition;
use crate::limits::Budget;

/// A formula of this cost has about as many characters as the notation allows.
const LONGEST: u32 = 650;
const MOST_ATOMS: usize = 7;
const SEEDS: usize = 3;
/// How many first atoms are tried for each seed.
const OPENINGS: usize = 3;

/// A feature's value in each state.
pub struct Column {
    feature: Feature,
    /// In rising order.
    values: Vec<i64>,
    /// For each state, the place of its value.
    places: Vec<u16>,
    /// Whether a formula may name the value: it is not one that only the edge of the box shows.
    is_nameable: Vec<bool>,
    is_cyclic: bool,
}

#[derive(Clone)]
struct Test {
    column: usize,
    values: Values,
    cost: u32,
}

pub struct Learner<'a> {
    pub states: Vec<&'a [i64]>,
    is_inner: Vec<bool>,
    columns: Vec<Column>,
    random: Random,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Features {
    Plain,
    All,
}

fn cost(tests: &[Test]) -> u32 {
    tests.iter().map(|test| test.cost).sum()
}

/// Near enough to the logarithm, and the same on every machine.
fn log2(number: f64) -> f64 {
    let bits = number.to_bits();
    let rest = (bits & ((1 << 52) - 1)) as f64 / (1_u64 << 52) as f64;
    (bits >> 52) as f64 - 1023.0 + rest + 0.346 * rest * (1.0 - rest)
}

impl Column {
    fn new(feature: Feature, states: &[&[i64]], is_inner: &[bool]) -> Option<Self> {
        let found: Vec<i64> = states.iter().map(|state| feature.at(state)).collect::<Option<_>>()?;
        let (&low, &high) = (found.iter().min()?, found.iter().max()?);
        let is_dense = high.checked_sub(low)? < 500;
        let mut values: Vec<i64> = if is_dense { (low..=high).collect() } else { found.clone() };
        values.sort_unstable();
        values.dedup();
        let place =
            |value: &i64| if is_dense { (value - low) as usize } else { values.partition_point(|other| other < value) };
        let places: Vec<u16> = found.iter().map(|value| place(value) as u16).collect();
        let is_cyclic = feature.is_cyclic();
        let mut is_nameable = vec![is_cyclic; values.len()];
        places.iter().zip(is_inner).for_each(|(&place, &is_inner)| is_nameable[usize::from(place)] |= is_inner);
        (low < high).then_some(Self { feature, values, places, is_nameable, is_cyclic })
    }

    /// Offers sets of values that have the place `seed`, each with the wanted and unwanted states in it.
    fn offers(&self, counts: &[[u32; 2]], seed: usize, offer: &mut impl FnMut([u32; 2], u32, &dyn Fn() -> Values)) {
        let own = self.feature.cost + 2;
        let values = &self.values;
        let last = self.values.len() - 1;
        let add = |a: [u32; 2], b: &[u32; 2]| [a[0] + b[0], a[1] + b[1]];
        let total = counts.iter().fold([0, 0], add);

        if self.is_nameable[seed] {
            offer(counts[seed], own, &|| Values::run(values[seed], values[seed]));
        }
        let mut below = [0, 0];
        for (place, count) in counts.iter().enumerate().filter(|(_, count)| **count != [0, 0]) {
            let value = values[place];
            let above = [total[0] - below[0], total[1] - below[1]];
            below = add(below, count);
            let cost = own + u32::from(self.is_cyclic);
            match *count {
                _ if !self.is_nameable[place] => {}
                [0, unwanted] => {
                    offer([total[0], total[1] - unwanted], cost + 1, &|| Values::run(value, value).complement())
                }
                _ => {
                    (place >= seed && place < last).then(|| offer(below, cost, &|| Values::run(BOTTOM, value)));
                    (place <= seed && place > 0).then(|| offer(above, cost, &|| Values::run(value, TOP)));
                }
            }
        }
        let [wanted, unwanted] = counts[seed].map(u64::from);
        let rules: [&dyn Fn([u32; 2]) -> bool; 3] = [
            &|count| count[1] == 0,
            &|count| 2 * u64::from(count[0]) * unwanted >= wanted * u64::from(count[1]),
            &|_| true,
        ];
        for (index, rule) in
            rules.into_iter().enumerate().filter(|(index, rule)| rule(counts[seed]) && (self.is_cyclic || *index != 1))
        {
            // Runs of places. On a line they reach over values that no state has, and to the ends.
            let (mut runs, mut inside, mut is_open): (Vec<(usize, usize)>, _, _) = (Vec::new(), [0, 0], false);
            for (place, count) in counts.iter().enumerate().filter(|(_, count)| self.is_cyclic || **count != [0, 0]) {
                let is_in = if self.is_nameable[place] { count[0] > 0 && rule(*count) } else { index == 2 };
                match runs.last_mut() {
                    Some((_, end)) if is_in && is_open => *end = place,
                    _ => runs.extend(is_in.then_some((place, place))),
                }
                inside = if is_in { add(inside, count) } else { inside };
                is_open = is_in;
            }
            if self.is_nameable[seed] || index == 2 {
                let end = |place: usize, open: i64| if self.is_nameable[place] { values[place] } else { open };
                let cost = runs.iter().map(|&(low, high)| own + u32::from(low < high)).sum::<u32>();
                let cost = if self.is_cyclic { (cost + own) / 2 } else { cost };
                offer(inside, cost, &|| Values::of(runs.iter().map(|&(low, high)| (end(low, BOTTOM), end(high, TOP)))));
            }
        }
    }

    /// The tightest atoms that hold in all of `states`, with their costs.
    fn hulls(&self, states: &[u16]) -> Vec<(Values, u32)> {
        let mut is_met = vec![false; self.values.len()];
        states.iter().for_each(|&state| is_met[usize::from(self.places[usize::from(state)])] = true);
        let places: Vec<usize> = (0..is_met.len()).filter(|&place| is_met[place]).collect();
        let (Some(&low), Some(&high), own) = (places.first(), places.last(), self.feature.cost + 2) else {
            return Vec::new();
        };
        let set = Values::of(places.iter().map(|&place| (self.values[place], self.values[place])));
        let mut found = Vec::new();
        if low == high && self.is_nameable[low] || self.is_cyclic && places.len() < is_met.len() {
            let runs = set.0.iter().map(|(low, high)| own + u32::from(low < high)).sum::<u32>();
            found.push((set, (runs + own) / 2));
        }
        let holes = (low..high).filter(|&place| !is_met[place] && self.is_nameable[place]);
        found.extend(
            holes.take(2).map(|place| (Values::run(self.values[place], self.values[place]).complement(), own + 2)),
        );
        let own = own + u32::from(self.is_cyclic);
        found.extend((low > 0 && self.is_nameable[low]).then(|| (Values::run(self.values[low], TOP), own)));
        found.extend(
            (high + 1 < is_met.len() && self.is_nameable[high]).then(|| (Values::run(BOTTOM, self.values[high]), own)),
        );
        found
    }

    fn atom(&self, values: &Values) -> Atom {
        match &self.feature.subject {
            Subject::Number(term) => Atom::Among(term.clone(), values.intersection(&cell::range(term))),
            Subject::Truth(condition) => {
                Atom::Other(if values.contains(1) { condition.clone() } else { !condition.clone() })
            }
        }
    }
}

impl<'a> Learner<'a> {
    /// There are fewer than 2¹⁶ states. `inner` is that of their table.
    pub fn new(states: Vec<&'a [i64]>, inner: &[i64]) -> Self {
        let is_inner = states.iter().map(|state| state.iter().zip(inner).all(|(number, end)| number <= end)).collect();
        Self { states, is_inner, columns: Vec::new(), random: Random(1) }
    }

    pub fn offer(&mut self, features: impl IntoIterator<Item = Feature>, budget: &mut Budget) -> Option<()> {
        for feature in features {
            if !self.columns.iter().any(|column| column.feature.subject == feature.subject) {
                budget.spend(self.states.len() as u64 * (12 + 3 * u64::from(feature.cost))).ok()?;
                self.columns.extend(Column::new(feature, &self.states, &self.is_inner));
            }
        }
        Some(())
    }

    fn passing(&self, test: &Test, states: &[u16]) -> Vec<u16> {
        let column = &self.columns[test.column];
        let passes: Vec<bool> = column.values.iter().map(|&value| test.values.contains(value)).collect();
        states.iter().copied().filter(|&state| passes[usize::from(column.places[usize::from(state)])]).collect()
    }

    fn inside(&self, tests: &[Test], states: &[u16]) -> Vec<u16> {
        tests.iter().fold(states.to_vec(), |states, test| self.passing(test, &states))
    }

    /// The best atom of each column that holds at `seed`, the best first.
    fn atoms(
        &self,
        seed: u16,
        wanted: &[u16],
        unwanted: &[u16],
        features: Features,
        budget: &mut Budget,
    ) -> Option<Vec<Test>> {
        let purity = |[wanted, unwanted]: [u32; 2]| log2(f64::from(wanted) / f64::from(wanted + unwanted));
        let before = purity([wanted.len() as u32, unwanted.len() as u32]);
        let mut counts = Vec::new();
        let mut found = Vec::new();
        for (index, column) in self.columns(features) {
            budget.spend(150 + (3 * (wanted.len() + unwanted.len()) / 2 + 22 * column.values.len()) as u64).ok()?;
            counts.clear();
            counts.resize(column.values.len(), [0, 0]);
            for (side, states) in [wanted, unwanted].into_iter().enumerate() {
                states.iter().for_each(|&state| counts[usize::from(column.places[usize::from(state)])][side] += 1);
            }
            let mut best: Option<(f64, Test)> = None;
            column.offers(&counts, column.places[usize::from(seed)].into(), &mut |count, cost, values| {
                if count[0] > 0 && (count[1] as usize) < unwanted.len() {
                    let worth = f64::from(count[0]) * (purity(count) - before) / f64::from(cost + 6);
                    if best.as_ref().is_none_or(|(known, _)| worth > *known) {
                        best = Some((worth, Test { column: index, values: values(), cost }));
                    }
                }
            });
            found.extend(best);
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(found.into_iter().map(|(_, test)| test).collect())
    }

    /// Adds atoms to `first` until no unwanted state is left.
    fn grow(
        &self,
        first: Test,
        seed: u16,
        wanted: &[u16],
        unwanted: &[u16],
        features: Features,
        budget: &mut Budget,
    ) -> Option<Vec<Test>> {
        let mut good = self.passing(&first, wanted);
        let mut bad = self.passing(&first, unwanted);
        let mut tests = vec![first];
        while !bad.is_empty() {
            let next = self
                .atoms(seed, &good, &bad, features, budget)?
                .into_iter()
                .next()
                .filter(|_| tests.len() < MOST_ATOMS)?;
            (good, bad) = (self.passing(&next, &good), self.passing(&next, &bad));
            tests.push(next);
        }
        Some(self.pruned(tests, unwanted))
    }

    /// Without the atoms that the others make idle.
    fn pruned(&self, mut tests: Vec<Test>, unwanted: &[u16]) -> Vec<Test> {
        sort_by_key(&mut tests, |test| (test.cost, test.column));
        for index in (0..tests.len()).rev() {
            let others = [&tests[..index], &tests[index + 1..]].concat();
            if self.inside(&others, unwanted).is_empty() {
                tests = others;
            }
        }
        tests
    }

    /// `label` says of a state whether the formula must hold there, or `None` if that does not matter.
    pub fn learn(&mut self, label: impl Fn(usize) -> Option<bool>, budget: &mut Budget) -> Option<Condition> {
        const SHORT: u32 = 12;
        let plain = self.cover(&label, Features::Plain, budget);
        let any = plain
            .as_ref()
            .is_none_or(|(cost, _)| *cost > SHORT)
            .then(|| self.cover(&label, Features::All, budget))
            .flatten();
        // A reader has more from a longer formula in plain terms than from a coincidence.
        let weighed = any.map(|(cost, formula)| (cost * 3 / 2, formula));
        plain.into_iter().chain(weighed).min_by_key(|(cost, _)| *cost).map(|(_, formula)| formula)
    }

    fn columns(&self, features: Features) -> impl Iterator<Item = (usize, &Column)> {
        self.columns.iter().enumerate().filter(move |(_, column)| features == Features::All || column.feature.is_plain)
    }

    /// Whether any odd term that has just these states is likely to do so by chance.
    fn are_few(&self, states: &[u16]) -> bool {
        states.len() < 12 && states.iter().all(|&state| self.is_inner[usize::from(state)])
    }

    /// The cell that has most of `open` for its length, and what it has.
    fn best_cell(
        &mut self,
        open: &[u16],
        unwanted: &[u16],
        features: Features,
        budget: &mut Budget,
    ) -> Option<(Vec<Test>, Vec<u16>)> {
        let mut best: Option<(f64, Vec<Test>, Vec<u16>)> = None;
        for attempt in 0..SEEDS {
            // A seed that the best cell has already would mostly give that cell again.
            let is_new =
                |state: &u16| best.as_ref().is_none_or(|(_, _, covered)| covered.binary_search(state).is_err());
            let seeds: Vec<u16> = open.iter().copied().filter(is_new).collect();
            let seeds = if seeds.is_empty() && attempt == 1 { open } else { &seeds };
            let Some(&seed) = seeds.get(seeds.len() / 2 + self.random.below(seeds.len().div_ceil(2).max(1))) else {
                break;
            };
            for first in self.atoms(seed, open, unwanted, features, budget)?.into_iter().take(OPENINGS) {
                let Some(tests) = self.grow(first, seed, open, unwanted, features, budget) else { continue };
                let covered = self.inside(&tests, open);
                let worth = covered.len() as f64 / f64::from(cost(&tests) + 8);
                if best.as_ref().is_none_or(|(known, ..)| worth > *known) {
                    best = Some((worth, tests, covered));
                }
            }
        }
        best.map(|(_, tests, covered)| (tests, covered))
    }

    /// A formula with its cost.
    fn cover(
        &mut self,
        label: &impl Fn(usize) -> Option<bool>,
        features: Features,
        budget: &mut Budget,
    ) -> Option<(u32, Condition)> {
        let with = |wanted: bool| {
            (0..self.states.len() as u16).filter(|&state| label(state.into()) == Some(wanted)).collect::<Vec<_>>()
        };
        let wanted = with(true);
        let unwanted = with(false);
        if unwanted.is_empty() && !wanted.is_empty() {
            return Some((0, Condition::always()));
        }
        let mut open = wanted.clone();
        let mut cells = Vec::<Vec<Test>>::new();
        let mut accidents = 0;
        while !open.is_empty() {
            let (mut tests, mut covered) = self.best_cell(&open, &unwanted, features, budget)?;
            if features == Features::All && self.are_few(&covered) {
                (tests, covered) =
                    self.best_cell(&open, &unwanted, Features::Plain, budget).unwrap_or((tests, covered));
            }
            // A pattern that reaches the edge of the box has more than one or two states.
            let is_outer = covered.iter().any(|&state| !self.is_inner[usize::from(state)]);
            accidents += usize::from(is_outer && self.inside(&tests, &wanted).len() < 3);
            open.retain(|state| covered.binary_search(state).is_err());
            cells.push(tests);
            if accidents > 3 || cells.iter().map(|tests| cost(tests)).sum::<u32>() > LONGEST {
                return None;
            }
        }
        let mut cells = self.polish(cells, &wanted, &unwanted, features, budget);
        // What is general comes first, and the exceptions follow in their order.
        cells.sort_by_cached_key(|tests| {
            let covered = self.inside(tests, &wanted);
            (covered.iter().all(|&state| self.is_inner[usize::from(state)]), covered.first().copied())
        });
        let total = cells.iter().map(|tests| cost(tests)).sum();
        let cell = |tests: &mut Vec<Test>| {
            sort_by_key(tests, |test| test.column);
            tests.iter().map(|test| self.columns[test.column].atom(&test.values)).fold(Cell::default(), Cell::with)
        };
        Some((total, cell::union(&cell::merged(cells.iter_mut().map(cell).collect()))))
    }

    /// The cheapest cell found that has all of `wanted`, from the tightest atoms that do.
    fn hull(&self, wanted: &[u16], unwanted: &[u16], features: Features, budget: &mut Budget) -> Option<Vec<Test>> {
        let mut atoms = Vec::<(Test, Vec<u64>)>::new();
        let features = if self.are_few(wanted) { Features::Plain } else { features };
        for (index, column) in self.columns(features) {
            budget.spend(200 + 2 * wanted.len() as u64).ok()?;
            for (values, cost) in column.hulls(wanted) {
                budget.spend(2 * unwanted.len() as u64).ok()?;
                let passes: Vec<bool> = column.values.iter().map(|&value| values.contains(value)).collect();
                let word = |states: &[u16]| {
                    states.iter().fold(0, |bits, &state| {
                        bits << 1 | u64::from(passes[usize::from(column.places[usize::from(state)])])
                    })
                };
                atoms.push((Test { column: index, values, cost }, unwanted.chunks(64).map(word).collect()));
            }
        }
        let common = |left: &[u64], bits: &[u64]| left.iter().zip(bits).map(|(a, b)| (a & b).count_ones()).sum::<u32>();
        let ranked = |left: &[u64], before: u32| {
            let worth = |index: usize| {
                (
                    log2(f64::from(before + 1) / f64::from(common(left, &atoms[index].1) + 1))
                        / f64::from(atoms[index].0.cost + 2),
                    index,
                )
            };
            let mut all: Vec<(f64, usize)> = (0..atoms.len()).map(worth).filter(|(worth, _)| *worth > 0.0).collect();
            all.sort_by(|a, b| b.0.total_cmp(&a.0));
            all.into_iter().map(|(_, index)| index)
        };
        let finish = |first: usize| {
            let (mut left, mut tests) = (atoms[first].1.clone(), vec![atoms[first].0.clone()]);
            while let before @ 1.. = common(&left, &left) {
                let next = &atoms[ranked(&left, before).next().filter(|_| tests.len() < MOST_ATOMS)?];
                left.iter_mut().zip(&next.1).for_each(|(left, bits)| *left &= bits);
                tests.push(next.0.clone());
            }
            Some(self.pruned(tests, unwanted))
        };
        budget.spend(atoms.len() as u64 * (400 + unwanted.len() as u64 / 2)).ok()?;
        ranked(&vec![u64::MAX; unwanted.len().div_ceil(64)], unwanted.len() as u32)
            .take(6)
            .filter_map(finish)
            .min_by_key(|tests| cost(tests))
    }

    /// Drops idle cells, respells each for the states that only it has, and joins two where that is shorter.
    fn polish(
        &self,
        mut cells: Vec<Vec<Test>>,
        wanted: &[u16],
        unwanted: &[u16],
        features: Features,
        budget: &mut Budget,
    ) -> Vec<Vec<Test>> {
        const MOST_JOINED: usize = 9;
        let own = |cells: &[Vec<Test>], chosen: &[usize]| {
            let mut is_taken = vec![false; self.states.len()];
            let others = cells.iter().enumerate().filter(|(index, _)| !chosen.contains(index));
            others
                .flat_map(|(_, tests)| self.inside(tests, wanted))
                .for_each(|state| is_taken[usize::from(state)] = true);
            wanted.iter().copied().filter(|&state| !is_taken[usize::from(state)]).collect::<Vec<u16>>()
        };
        loop {
            for index in (0..cells.len()).rev() {
                match own(&cells, &[index]) {
                    none if none.is_empty() => drop(cells.remove(index)),
                    own => {
                        if let Some(tests) = self
                            .hull(&own, unwanted, features, budget)
                            .filter(|tests| cost(tests) < cost(&cells[index]))
                        {
                            cells[index] = tests;
                        }
                    }
                }
            }
            let joined = pairs(if cells.len() <= MOST_JOINED { cells.len() } else { 0 }).find_map(|(a, b)| {
                let tests = self.hull(&own(&cells, &[a, b]), unwanted, features, budget)?;
                (cost(&tests) < cost(&cells[a]) + cost(&cells[b])).then_some((a, b, tests))
            });
            let Some((a, b, tests)) = joined else { return cells };
            cells[a] = tests;
            cells.remove(b);
        }
    }
}
