//! Features that must be fitted to the lost states first: sequences, and Nim in disguise.

use std::collections::BTreeSet;

use num_integer::Integer;
use tiny_sort::stable::sort_by_key;

use super::features::{Feature, Subject, pairs};
use super::table::{Oracle, Table};
use crate::algebra::tidy::tidy;
use crate::game::expr::{Condition, Function, Property, Sequence, Term};
use crate::game::{Flow, Hidden};
use crate::limits::Budget;

/// The sequence that ends in `values`, which rise, from as early a start as fits.
fn fit(values: &[i64]) -> Option<Sequence> {
    let &[.., before, last] = values else { return None };
    for over in 1..=12 {
        let ratio = (last * over).checked_div(before)?;
        for times in (ratio - 2..=ratio + 2).filter(|times| times.gcd(&over) == 1) {
            // Each pair leaves `plus` a range.
            let mut low = -30 * over;
            let mut high = 30 * over;
            let mut first = values.len() - 1;
            for pair in values.windows(2).rev() {
                let least = pair[1] * over - pair[0] * times;
                if least > high || least + over <= low {
                    break;
                }
                (low, high, first) = (low.max(least), high.min(least + over - 1), first - 1);
            }
            let needed = if over == 1 { 4 } else { 5 + over.ilog2() as usize };
            if values.len() - first >= needed.max(values.len() / 2) {
                return Sequence::new(values[first], times, low, over);
            }
        }
    }
    None
}

/// That `term` is in `sequence`: as a power, unless the sequence rounds.
fn membership(sequence: Sequence, term: &Term) -> Condition {
    let members: Vec<i64> = sequence.members().take(3).collect();
    let Some((times, plus)) = sequence.without_rounding() else { return sequence.member(term.clone()).equals(term) };
    // (times - 1)·x + plus grows by the factor `times`.
    let divisor = (times - 1).gcd(&plus);
    let scale = (times - 1) / divisor;
    let shift = plus / divisor;
    let mut unit = scale * members[0] + shift;
    while unit % times == 0 {
        unit /= times;
    }
    let scaled = tidy(&(term.clone() * scale + shift));
    Condition::Test(Property::Power, vec![if unit == 1 { scaled } else { scaled / unit }, times.into()])
}

/// Sequences in which the values of a feature lie in the lost states, or in the won ones.
pub fn sequences(features: &[Feature], table: &Table) -> Vec<Feature> {
    let mut found = Vec::new();
    let is_endless = |feature: &&Feature| !feature.is_cyclic() && feature.reads(|index| table.inner[index] < i64::MAX);
    for feature in features.iter().filter(is_endless).take(8) {
        let Subject::Number(term) = &feature.subject else { continue };
        for is_lost in [true, false] {
            let states = table.states.iter().zip(&table.is_lost).filter(|(_, lost)| **lost == is_lost);
            let values: BTreeSet<i64> = states
                .filter_map(|(state, _)| feature.at(state))
                .filter(|value| (0..=table.reach).contains(value))
                .collect();
            let values: Vec<i64> = values.into_iter().collect();
            if values.len() > 120 || values.last().is_none_or(|&last| last < 3 * values.len() as i64) {
                continue;
            }
            let strand = |stride: usize, offset: usize| {
                fit(&values.iter().copied().skip(offset).step_by(stride).collect::<Vec<_>>())
            };
            let strands =
                (1..=3).find_map(|stride| (0..stride).map(|offset| strand(stride, offset)).collect::<Option<Vec<_>>>());
            found.extend(strands.into_iter().flatten().map(|sequence| Feature::truth(membership(sequence, term))));
        }
    }
    found
}

/// Whether a number can be halved, or cut in three, an odd number of times; and how its even part compares with the last take.
pub fn valuations(oracle: &Oracle) -> Vec<Feature> {
    let relation = &oracle.relation;
    let number = Term::Variable(0);
    let mut found = Vec::new();
    for (shift, base) in
        [0, 1, -1].into_iter().flat_map(|shift| [2, 3].map(|base| (shift, base))).filter(|_| relation.dimension() == 1)
    {
        let shifted = tidy(&(number.clone() + shift));
        let count = Term::Call(Function::Valuation, vec![shifted, base.into()]);
        let is_positive = if shift > 0 { Condition::always() } else { number.clone().at_least(1 - shift) };
        found.extend([0, 1].map(|rest| is_positive.clone() & (count.clone() % 2).equals(rest)));
    }
    if relation.hidden.first() == Some(&Hidden::Last) && oracle.is_wide(1) {
        let last = Term::Variable(1);
        let are_positive = number.clone().at_least(1) & last.clone().at_least(1);
        found.extend(
            [last.clone(), last.even_part()].map(|term| are_positive.clone() & term.below(number.clone().even_part())),
        );
        found.push(Condition::Test(Property::Power, vec![number, 2.into()]));
    }
    found.into_iter().map(|condition| Feature { cost: 8, ..Feature::truth(condition).plain_if(false) }).collect()
}

/// The ranks of the states in which only the variable `index` is above its least value, if they are a game.
pub fn axis_ranks(oracle: &Oracle, index: usize, length: i64, budget: &mut Budget) -> Option<Vec<i64>> {
    let base: Vec<i64> = oracle.ends.iter().map(|(least, _)| *least).collect();
    let mut ranks = Vec::new();
    for value in base[index]..=oracle.ends[index].1.unwrap_or(i64::MAX).min(base[index].saturating_add(length)) {
        let mut state = base.clone();
        let mut reached = BTreeSet::new();
        state[index] = value;
        let mut note = |_: usize, _: &[i64], to: &[i64], budget: &mut Budget| {
            let is_on_axis = (0..to.len()).all(|other| other == index || to[other] == base[other]);
            reached.extend(ranks.get((to[index] - base[index]) as usize).copied().filter(|_| is_on_axis));
            budget.spend(40).map(Flow::Continue)
        };
        oracle.moves(&state, budget, &mut note).ok()?;
        ranks.push((0..).find(|rank: &i64| !reached.contains(rank))?);
    }
    Some(ranks)
}

/// A term for those ranks.
fn rank_term(oracle: &Oracle, index: usize, budget: &mut Budget) -> Option<Term> {
    let largest = oracle.constants.range(..200).last().copied().unwrap_or(0);
    let ranks = budget.with_share(50, |budget| Ok(axis_ranks(oracle, index, 30 + 4 * largest, budget))).ok()??;
    let heap = tidy(&(Term::Variable(index) - oracle.ends[index].0));
    let width = ranks.iter().position(|&rank| rank > 0)? as i64;
    let blocks = |term: Term| if width == 1 { term } else { (term / width).floor() };
    let period = super::features::period(&ranks).map(|period| period as i64);
    // Any periodic row is a sum of steps.
    let stairs = |period: i64| {
        let step = |rest: i64| {
            ((heap.clone() % period + (period - rest)) / period).floor()
                * (ranks[rest as usize] - ranks[rest as usize - 1])
        };
        tidy(&(1..period).map(step).fold(Term::Number(0), |sum, step| sum + step))
    };
    let is_worth = |period: &i64| *period <= 16 && oracle.relation.dimension() > 2 && oracle.is_wide(index);
    let candidates = [
        Some(blocks(heap.clone())),
        period.map(|period| blocks(heap.clone() % period)),
        period.filter(is_worth).map(stairs),
    ];
    let fits = |term: &Term| {
        let state = |offset: i64| vec![oracle.ends[index].0 + offset; oracle.ends.len()];
        ranks.iter().zip(0..).all(|(&rank, offset)| term.whole_at(&state(offset)) == Some(rank))
    };
    candidates.into_iter().flatten().find(fits)
}

/// A nim-sum that is 0 in nearly all lost states and in few others, and differences of the heaps' ranks.
pub fn nim_sums(oracle: &Oracle, table: &Table, sample: &[usize], budget: &mut Budget) -> Vec<Feature> {
    let dimension = oracle.relation.dimension();
    if dimension < 2 {
        return Vec::new();
    }
    let ranks: Vec<Term> = (0..dimension).filter_map(|index| rank_term(oracle, index, budget)).collect();
    let lost: Vec<usize> = (0..sample.len()).rev().filter(|&place| table.is_lost[sample[place]]).collect();
    let mut found: Vec<Feature> = pairs(ranks.len())
        .map(|(a, b)| Feature::number(&(ranks[a].clone() - &ranks[b])).plain_if(dimension == 2))
        .map(|feature| Feature { cost: feature.cost + 3, ..feature })
        .collect();
    let variables = (0..dimension).map(|index| Term::Variable(index) - oracle.ends[index].0);
    let gap = |(a, b): (usize, usize), less: i64| Term::Variable(a) - Term::Variable(b) - less;
    let gaps = pairs(dimension).flat_map(|(a, b)| [gap((b, a), 0), gap((a, b), 0), gap((b, a), 1), gap((a, b), 1)]);
    let mut heaps: Vec<(Term, Vec<i64>)> = Vec::new();
    for term in ranks
        .iter()
        .cloned()
        .chain(variables)
        .chain((0..dimension).map(Term::Variable))
        .chain(gaps)
        .map(|term| tidy(&term))
    {
        let values = sample.iter().map(|&state| term.whole_at(&table.states[state]).filter(|&value| value >= 0));
        if let Some(values) =
            values.collect::<Option<Vec<i64>>>().filter(|values| heaps.iter().all(|(_, known)| known != values))
        {
            heaps.push((term, values));
        }
    }
    let sum = |chosen: &[usize], place: usize| chosen.iter().fold(0, |sum, &heap| sum ^ heaps[heap].1[place]);
    let fits = |chosen: &&Vec<usize>| {
        let zeros = || (0..sample.len()).filter(|&place| sum(chosen, place) == 0);
        lost.iter().take(40).filter(|&&place| sum(chosen, place) != 0).nth(lost.len().min(40) / 4).is_none()
            && 3 * zeros().filter(|&place| !table.is_lost[sample[place]]).count() < zeros().count()
    };
    let mut subsets: Vec<Vec<usize>> = pairs(heaps.len()).map(|(a, b)| vec![a, b]).collect();
    for _ in 3..=dimension {
        let longer = |subset: &Vec<usize>| {
            (subset[subset.len() - 1] + 1..heaps.len()).map(|next| [subset, &[next][..]].concat()).collect::<Vec<_>>()
        };
        subsets = subsets.iter().flat_map(longer).take(60_000).collect();
        let _affordable = budget.spend(250 * subsets.len() as u64);
        if let Some(chosen) = subsets.iter().find(fits) {
            let mut terms: Vec<Term> = chosen.iter().map(|&heap| heaps[heap].0.clone()).collect();
            sort_by_key(&mut terms, |term| (0..dimension).find(|&index| term.reads(|other| other == index)));
            found.push(Feature { cost: 3, ..Feature::number(&Term::Call(Function::Xor, terms)) });
            break;
        }
    }
    found
}
