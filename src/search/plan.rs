//! What the shape of a relation allows: an order of the states, and sums that no move raises.

use tiny_sort::stable::sort_by_key;

use crate::game::Relation;
use crate::game::compiled::{Case, Linear, System};

/// A case whose result is linear.
#[derive(Clone, Debug)]
pub struct Way {
    pub case: Case,
    pub result: Vec<Linear>,
    pub system: System,
}

#[derive(Debug)]
pub struct Plan {
    pub relation: Relation,
    pub ways: Vec<Way>,
    /// Coordinates in whose dictionary order every move leads backwards. Each has a variable of its
    /// own, which it has once and the later ones do not have.
    pub order: Vec<(Linear, usize)>,
    /// Sums without a negative factor that no move raises.
    pub invariants: Vec<Linear>,
}

impl Way {
    /// By how much a move lowers `form`.
    pub fn fall(&self, form: &Linear) -> Option<Linear> {
        form.plus(-1, &form.substituted(&self.result)?)
    }

    fn never_raises(&self, form: &Linear) -> bool {
        self.fall(form).is_some_and(|fall| fall == Linear::default() || self.system.implies(&fall))
    }
}

/// Sums of `variables` with small factors, the simplest first.
fn sums(variables: &[usize], factors: &[i64]) -> Vec<Linear> {
    let form = |weights: &[i64]| {
        variables
            .iter()
            .zip(weights)
            .fold(Linear::default(), |sum, (&index, &weight)| sum.plus(weight, &Linear::variable(index)).unwrap_or(sum))
    };
    let count = variables.len();
    let mut all: Vec<Vec<i64>> = if count > 4 {
        vec![vec![1; count], (1..=count as i64).collect(), (1..=count as i64).rev().collect()]
    } else {
        let digits = |code: usize| {
            (0..count as u32).map(|place| factors[code / factors.len().pow(place) % factors.len()]).collect()
        };
        (0..factors.len().pow(count as u32)).map(digits).collect()
    };
    all.retain(|weights| weights.iter().filter(|&&weight| weight != 0).count() > 1);
    sort_by_key(&mut all, |weights| {
        weights.iter().map(|weight| 2 * weight.abs() + i64::from(*weight < 0)).sum::<i64>()
    });
    all.iter().map(|weights| form(weights)).collect()
}

impl Plan {
    pub fn new(relation: Relation) -> Option<Self> {
        const MOST_WAYS: usize = 400;
        let domain = System::of(&relation.domain.conjuncts(), 0);
        let way = |case: Case| {
            Some(Way { result: case.linear_result()?, system: case.system().with(domain.0.clone()), case })
        };
        let ways: Vec<Way> = Case::all(&relation)
            .into_iter()
            .map(way)
            .collect::<Option<_>>()
            .filter(|ways: &Vec<Way>| ways.len() <= MOST_WAYS)?;
        let (size, shown): (usize, Vec<usize>) = (relation.size(), (0..relation.dimension()).collect());
        let order = order(ways.clone(), size, relation.dimension())?;
        let mut invariants: Vec<Linear> = Vec::new();
        let units = (0..size).map(Linear::variable);
        for form in units.chain(sums(&shown, &[0, 1, 2, 3])) {
            let is_new =
                |index: &usize| form.factor(*index) > 0 && invariants.iter().all(|known| known.factor(*index) == 0);
            if shown.iter().any(is_new) && ways.iter().all(|way| way.never_raises(&form)) {
                invariants.push(form);
            }
        }
        Some(Self { relation, ways, order, invariants })
    }
}

/// Each coordinate is one that none of the moves raises that keep the earlier ones.
fn order(mut open: Vec<Way>, size: usize, dimension: usize) -> Option<Vec<(Linear, usize)>> {
    let mut order = Vec::new();
    let mut unused = (0..size).collect::<Vec<_>>();
    while !unused.is_empty() {
        let units = [1, -1]
            .into_iter()
            .flat_map(|sign| unused.iter().filter_map(move |&index| Linear::variable(index).times(sign)));
        let shown: Vec<usize> = unused.iter().copied().filter(|&index| index < dimension).collect();
        let mut candidates = units.chain(std::iter::once_with(|| sums(&shown, &[0, 1, 2, 3, -1])).flatten());
        let (form, pivot) = candidates.find_map(|form| {
            let pivot = *unused.iter().find(|&&index| form.factor(index).abs() == 1)?;
            open.iter().all(|way| way.never_raises(&form)).then_some((form, pivot))
        })?;
        for way in &mut open {
            way.system = way.system.with([way.fall(&form)?.times(-1)?]);
        }
        open.retain(|way| !way.system.is_contradictory());
        unused.retain(|&index| index != pivot);
        order.push((form, pivot));
    }
    open.is_empty().then_some(order)
}
