//! That a game is Wythoff's in other numbers: its moves and Wythoff's correspond, so the same player wins.

use super::{Checker, Claim, Failure, Obligations, StrategyMove};
use crate::game::Relation;
use crate::game::expr::{Condition, Term, Variable};
use crate::limits::Budget;

/// What a move of Wythoff's game takes from each heap, for each stone that it takes.
const WAYS: [[i64; 2]; 3] = [[1, 0], [0, 1], [1, 1]];

#[derive(Debug)]
pub struct Disguise {
    relation: Relation,
    heaps: [Term; 2],
}

/// That the state `to` has `taken` less than `heaps` in the way `way`.
fn lowers(heaps: &[Term; 2], to: &[Term], way: [i64; 2], taken: &Term) -> Condition {
    let next = |heap: &Term| heap.substituted(&|index| to[index].clone());
    Condition::all(heaps.iter().zip(way).map(|(heap, share)| next(heap).equals(heap.clone() - taken.clone() * share)))
}

impl Disguise {
    pub fn relation(&self) -> &Relation {
        &self.relation
    }

    /// The two heaps of Wythoff's game, as terms of the state.
    pub fn heaps(&self) -> &[Term; 2] {
        &self.heaps
    }
}

impl Checker {
    /// `offers` gives moves, as a clause and its choices, of which one should take from the heaps in a given way.
    /// They read the state, and after it the amount.
    pub fn unmask(
        &mut self,
        relation: &Relation,
        heaps: [Term; 2],
        offers: &[(usize, Vec<Term>)],
        budget: &mut Budget,
    ) -> Result<Disguise, Failure> {
        let size = relation.size();
        let stuck_wins = &relation.stuck_wins;
        let is_plain = |heap: &Term| heap.is_whole() && !heap.reads(|index| index >= size);
        if !(stuck_wins.is_never() || stuck_wins.is_always()) || !heaps.iter().all(is_plain) {
            return Err(Failure::Undecided);
        }
        let claim = &Claim::new(Condition::always());
        let obligations = Obligations { relation, claim };
        let mut needed =
            vec![obligations.of_states("", [Condition::any(heaps.iter().map(|heap| heap.clone().below(0)))])];
        for (index, clause) in relation.clauses.iter().enumerate() {
            let is_way = |way: [i64; 2]| {
                let heap = &heaps[usize::from(way[0] == 0)];
                let taken = heap.clone() - heap.substituted(&|index| clause.result[index].clone());
                lowers(&heaps, &clause.result, way, &taken) & taken.at_least(1)
            };
            needed.push(obligations.of_moves("", index, Condition::always(), !Condition::any(WAYS.map(is_way))));
        }
        self.discharge(needed, budget)?;
        let taken = Term::Variable(size);
        for way in WAYS {
            let has_enough =
                Condition::all(heaps.iter().zip(way).map(|(heap, share)| heap.clone().at_least(taken.clone() * share)));
            let mut serves = |(clause, choices): &(usize, Vec<Term>)| {
                let own = relation.clauses.get(*clause).filter(|own| own.choices.len() == choices.len())?;
                let value =
                    |index: usize| if index < size { Term::Variable(index) } else { choices[index - size].clone() };
                let to: Vec<Term> = own.result.iter().map(|term| term.substituted(&value)).collect();
                let play = StrategyMove { when: Condition::always(), clause: *clause, choices: choices.clone(), to };
                let works = play.soundness(relation, &Condition::always()) & lowers(&heaps, &play.to, way, &taken);
                let mut obligation = obligations.of_states("", [taken.clone().at_least(1), has_enough.clone(), !works]);
                obligation.variables.push(Variable::number("taken"));
                self.discharge(vec![obligation], budget).ok()
            };
            offers.iter().find_map(&mut serves).ok_or(Failure::Undecided)?;
        }
        Ok(Disguise { relation: relation.clone(), heaps })
    }
}
