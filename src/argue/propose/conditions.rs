//! Lists the short conditions that hold at a foothold, and in no won position of the sample.

use rustc_hash::FxHashSet;
use tiny_sort::stable::sort_by_key;

use crate::argue::sample::Sample;
use crate::argument::{Kept, Law};
use crate::game::compiled::Linear;

/// Fewer positions than this could meet a condition by chance.
const FEWEST_MEMBERS: u32 = 3;

/// Some of the small states.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Members(Vec<u64>);

impl Members {
    pub fn of(sample: &Sample, is_member: impl Fn(usize) -> bool) -> Self {
        let mut words = vec![0; sample.small.div_ceil(64)];
        (0..sample.small).filter(|&id| is_member(id)).for_each(|id| words[id / 64] |= 1 << (id % 64));
        Self(words)
    }

    pub fn meeting(sample: &Sample, kept: &Kept) -> Self {
        Self::of(sample, |id| kept.law.admits(kept.form.at(&sample.states[id]) as i64))
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, other)| own & other).collect())
    }

    pub fn contains(&self, id: usize) -> bool {
        self.0[id / 64] >> (id % 64) & 1 == 1
    }

    pub fn ids(&self) -> impl Iterator<Item = usize> + use<'_> {
        (0..64 * self.0.len()).filter(|&id| self.contains(id))
    }

    fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn shares_none(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own & other == 0)
    }
}

/// Sums and differences that a person would look at.
fn forms(dimension: usize) -> Vec<Linear> {
    let mut forms: Vec<Linear> = (0..dimension).map(Linear::variable).collect();
    let factors: &[(i64, i64)] = match dimension {
        2 => &[(1, -1), (1, 1), (1, 2), (2, 1), (1, -2), (2, -1), (1, 3), (3, 1), (1, -3), (3, -1), (2, -3), (3, -2)],
        _ => &[(1, -1), (1, 1)],
    };
    for (first, second) in (0..dimension).flat_map(|second| (0..second).map(move |first| (first, second))) {
        let form = |&(a, b): &(i64, i64)| Linear::variable(first).times(a)?.plus(b, &Linear::variable(second));
        forms.extend(factors.iter().filter_map(form));
    }
    forms.extend((dimension > 2).then(|| Linear::new(vec![1; dimension], 0)));
    forms
}

/// The single conditions that hold for `numbers`, with remainders by the `moduli`.
pub fn atoms(numbers: &[i64], moduli: &[i64]) -> Vec<Kept> {
    /// A bound further from 0 than this would not show in the sample.
    const NEAR: i64 = 8;
    let mut atoms = Vec::new();
    for form in forms(numbers.len()) {
        let Ok(value) = i64::try_from(form.at(numbers)) else { continue };
        let mut laws: Vec<Law> =
            moduli.iter().map(|&modulus| Law::Remainder { modulus, rest: value.rem_euclid(modulus) }).collect();
        laws.extend((numbers.len() > 1 && value.abs() <= NEAR).then_some(Law::Equal(value)));
        if form.factors().iter().any(|&factor| factor < 0) {
            laws.extend(
                [0, value.clamp(-NEAR, NEAR)].into_iter().flat_map(|bound| [Law::AtMost(bound), Law::AtLeast(bound)]),
            );
        }
        atoms.extend(laws.into_iter().filter(|law| law.admits(value)).map(|law| Kept { form: form.clone(), law }));
    }
    atoms
}

/// The conjunctions of up to three `atoms`, or of one on each number, that hold `among` some states in none that is won.
/// The cheapest come first, and no two have the same members.
pub fn conjunctions(sample: &Sample, among: &Members, mut atoms: Vec<Kept>, most: usize) -> Vec<(Vec<Kept>, Members)> {
    const MOST_FOR_TRIPLES: usize = 70;
    sort_by_key(&mut atoms, Kept::cost);
    let won = Members::of(sample, |id| !sample.is_lost(id));
    let mut seen = FxHashSet::default();
    let sets = atoms.iter().map(|atom| (atom, Members::meeting(sample, atom).and(among)));
    let sets: Vec<(&Kept, Members)> = sets.filter(|(_, set)| set != among && seen.insert(set.clone())).collect();
    let mut found: Vec<Vec<usize>> = Vec::new();
    for (first, (_, set)) in sets.iter().enumerate() {
        let doubtful = set.and(&won);
        found.extend((doubtful.count() == 0).then(|| vec![first]));
        for (second, (_, set)) in sets[..first].iter().enumerate() {
            let doubtful = doubtful.and(set);
            if doubtful.count() == 0 {
                found.push(vec![second, first]);
            } else if first < MOST_FOR_TRIPLES {
                found.extend(
                    (0..second)
                        .filter(|&third| doubtful.shares_none(&sets[third].1))
                        .map(|third| vec![third, second, first]),
                );
            }
        }
    }
    let modulus = |index: usize| match sets[index].0.law {
        Law::Remainder { modulus, .. } => sets[index].0.place().map(|_| modulus),
        _ => None,
    };
    for common in 2..=6 {
        let each: Vec<usize> = (0..sets.len()).filter(|&index| modulus(index) == Some(common)).collect();
        found.extend((each.len() > 3).then_some(each));
    }
    found.sort_by_cached_key(|parts| parts.iter().map(|&index| sets[index].0.cost()).sum::<usize>());
    seen.clear();
    let whole = |parts: Vec<usize>| {
        let members = parts.iter().fold(among.clone(), |members, &index| members.and(&sets[index].1));
        let mut kept: Vec<Kept> = parts.iter().map(|&index| sets[index].0.clone()).collect();
        sort_by_key(&mut kept, |kept| kept.place().unwrap_or(usize::MAX));
        (members.count() >= FEWEST_MEMBERS && members.shares_none(&won) && seen.insert(members.clone()))
            .then_some((kept, members))
    };
    found.into_iter().filter_map(whole).take(most).collect()
}
