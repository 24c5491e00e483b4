//! Looks for Wythoff's game behind a game on two numbers: shifted, turned round, or in larger steps.

use super::Guesser;
use crate::algebra::tidy::tidy;
use crate::game::expr::Term;
use crate::prove::checker::Disguise;

impl Guesser<'_> {
    pub fn find_wythoff(&mut self) -> Option<Disguise> {
        let (relation, ends) = (self.oracle.relation.clone(), self.oracle.ends.clone());
        let distances = |index: usize| {
            let number = Term::Variable(index);
            let (least, greatest) = ends[index];
            [tidy(&(number.clone() - least))]
                .into_iter()
                .chain(greatest.map(|greatest| Term::Number(greatest) - number))
        };
        let steps: Vec<i64> = [1]
            .into_iter()
            .chain(self.oracle.constants.range(2..=12).copied())
            .filter(|_| relation.size() == 2 && relation.hidden.is_empty())
            .collect();
        for step in steps {
            let amount = Term::Variable(2) * step;
            let values =
                [amount.clone(), Term::Variable(2), 0.into(), Term::Variable(0) - &amount, Term::Variable(1) - &amount];
            let mut offers = Vec::new();
            for (index, clause) in relation.clauses.iter().enumerate() {
                let pairs = values
                    .iter()
                    .flat_map(|first| values.iter().map(move |second| vec![first.clone(), second.clone()]));
                let all = values.iter().map(|only| vec![only.clone()]).chain(pairs);
                offers.extend(
                    all.filter(|choices| choices.len() == clause.choices.len()).map(|choices| (index, choices)),
                );
            }
            for (a, b) in distances(0).flat_map(|a| distances(1).map(move |b| (a.clone(), b))) {
                let heaps = [a, b].map(|distance| if step == 1 { distance } else { (distance / step).floor() });
                if let Ok(Ok(disguise)) =
                    self.budget.with_share(50, |budget| Ok(self.checker.unmask(&relation, heaps, &offers, budget)))
                {
                    return Some(disguise);
                }
            }
        }
        None
    }
}
