//! Finds what each move lowers.

use tiny_sort::stable::sort_by_key;

use super::Guesser;
use super::features::{extremes, length};

use crate::algebra::tidy::tidy;
use crate::game::Flow;
use crate::game::compiled::Linear;
use crate::game::expr::Term;
use crate::prove::checker::Failure;

/// The states before and after a move.
type Step = (Vec<i64>, Vec<i64>);

fn candidates(size: usize, dimension: usize) -> Vec<Term> {
    let form = |factors: Vec<i64>| Linear::new(factors, 0).term();
    let mut found = vec![form(vec![1; dimension]), form(vec![-1; dimension])];
    found.extend((0..size).flat_map(|index| [Term::Variable(index), Term::Negative(Term::Variable(index).into())]));
    let factors: &[i64] = if dimension <= 3 { &[0, 1, 2, 3, -1, 4, 5] } else { &[0, 1, 2] };
    let digits = |code: usize| {
        (0..dimension as u32).map(|place| factors[code / factors.len().pow(place) % factors.len()]).collect()
    };
    let mut others: Vec<Term> = (1..factors.len().pow(dimension.min(4) as u32)).map(digits).map(form).collect();
    others.extend([form((1..=dimension as i64).collect()), form((1..=dimension as i64).rev().collect())]);
    others.extend(extremes(&(0..dimension).collect::<Vec<_>>()));
    sort_by_key(&mut others, length);
    [found, others].concat()
}

impl Guesser<'_> {
    /// Terms in order, each of which falls in as many of the remaining `steps` as any, and rises in none.
    fn fit_measure(&mut self, candidates: &[Term], mut steps: Vec<&Step>) -> Option<Vec<Term>> {
        let mut measure = Vec::new();
        while !steps.is_empty() && measure.len() < 4 {
            let mut best: Option<(usize, Term)> = None;
            for term in candidates {
                let change = |(from, to): &&Step| {
                    Some((term.whole_at(from)?, term.whole_at(to)?)).filter(|(from, to)| to <= from)
                };
                let Some(values) = steps.iter().map(change).collect::<Option<Vec<_>>>() else { continue };
                self.budget.spend(60 * steps.len() as u64).ok()?;
                let falls = || values.iter().filter(|(from, to)| to < from).map(|(from, _)| *from);
                // What may be negative counts from a number in the rules.
                let Some(least) = falls().min() else { continue };
                let floors = self
                    .oracle
                    .constants
                    .iter()
                    .flat_map(|&number| [number, number.saturating_mul(self.oracle.ends.len() as i64)]);
                let Some(floor) = [0].into_iter().chain(floors).filter(|&floor| floor >= -least).min() else {
                    continue;
                };
                if best.as_ref().is_none_or(|(count, _)| falls().count() > *count) {
                    best = Some((falls().count(), tidy(&(term.clone() + floor))));
                }
                if falls().count() == steps.len() {
                    break;
                }
            }
            let (_, term) = best?;
            steps.retain(|(from, to)| term.whole_at(from) == term.whole_at(to));
            measure.push(term);
        }
        Some(measure)
    }

    /// Gives the claim a measure that the checker accepts.
    pub(super) fn find_measure(&mut self, states: &[Vec<i64>]) -> Option<()> {
        let relation = self.oracle.relation.clone();
        let mut steps = Vec::<Step>::new();
        for state in self.random.sample(states, 150) {
            let mut counts = vec![0; relation.clauses.len()];
            let mut note = |clause: usize, _: &[i64], to: &[i64], _: &mut _| {
                counts[clause] += 1;
                steps.extend((counts[clause] <= 3).then(|| (state.clone(), to.to_vec())));
                Ok(if counts[clause] < 300 { Flow::Continue(()) } else { Flow::Break(()) })
            };
            self.oracle.moves(&state, self.budget, &mut note).ok()?;
        }
        let candidates = candidates(relation.size(), relation.dimension());
        for _ in 0..20 {
            self.claim.measure = self.fit_measure(&candidates, steps.iter().collect())?;
            let obligations = self.obligations().end().into_iter().zip(&relation.clauses);
            let mut failures =
                obligations.filter_map(|(obligation, clause)| Some((self.check(vec![obligation]).err()?, clause)));
            match failures.next() {
                None => return Some(()),
                Some((Failure::Undecided, _)) => return None,
                Some((Failure::Counterexample(values), clause)) => {
                    let to = clause.result.iter().map(|term| term.whole_at(&values)).collect::<Option<_>>()?;
                    steps.push((values[..relation.size()].to_vec(), to));
                }
            }
        }
        None
    }
}
