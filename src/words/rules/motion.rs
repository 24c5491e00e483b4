//! What the clauses of a game do, in the terms in which people describe moves.

use std::collections::BTreeSet;

use crate::algebra::cell::{Atom, TOP, Values, range};
use crate::algebra::tidy::{single_bounds, tidy_condition, unordered};
use crate::game::Relation;
use crate::game::expr::{Comparison, Condition, Function, Property, Term};

/// The amount of an action is the variable after those of the state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Each number changes by its factor times the amount.
    Shift(Vec<i64>),
    /// The first number falls by the amount, and the second changes by this much.
    Trade([usize; 2], i64),
    Multiply(usize),
    Divide(usize),
    /// Division that rounds: `Floor` or `Ceil`.
    Round(usize, Function),
    /// The amount is the new number.
    Replace(usize),
    /// Each of these numbers falls by 0 or more. The amount is the total, or else the largest part.
    Spread {
        places: Vec<usize>,
        is_total: bool,
    },
    /// Each of these numbers falls by 1 or more. The amount is the total.
    Drain(Vec<usize>),
    /// One heap is split into this many, and so many others go that their number stays. Their order does not matter.
    Share(usize),
    /// A heap loses the amount, which may be 0, and the rest is split.
    Split(Parts),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parts {
    /// From the first to the second number of them, and none empty.
    Filled(usize, usize),
    TwoUnequal,
    /// The rest may also stay whole.
    TwoAtWill,
}

/// One way to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub action: Action,
    /// What the amount must meet, besides being positive. An equation for a new number may give any value.
    pub demand: Condition,
    /// What the position must meet.
    pub guard: Condition,
    /// Whether it stands for all the ways that arise by exchanging the numbers.
    pub is_symmetric: bool,
}

/// The moves of a game, all of which are [`Way`]s.
#[derive(Clone, Debug)]
pub struct Motion {
    pub relation: Relation,
    pub ways: Vec<Way>,
    /// The ways of the first move and those of all later ones, if the rules tell them apart.
    pub turns: Option<[Vec<Way>; 2]>,
}

impl Way {
    pub fn new(action: Action, demand: Condition) -> Self {
        Self { action, demand, guard: Condition::always(), is_symmetric: false }
    }

    /// The one number that it changes by its amount, and whether that falls.
    pub fn step(&self) -> Option<(usize, bool)> {
        let Action::Shift(factors) = &self.action else { return None };
        let mut changed = factors.iter().enumerate().filter(|(_, factor)| **factor != 0);
        let (place, factor) = changed.next().filter(|(_, factor)| factor.abs() == 1 && changed.next().is_none())?;
        Some((place, *factor < 0))
    }

    /// Whether no number grows, and none is made of another.
    pub fn only_takes(&self) -> bool {
        match &self.action {
            Action::Shift(factors) => factors.iter().all(|factor| *factor <= 0),
            Action::Trade(_, change) => *change < 0,
            Action::Spread { .. } | Action::Drain(_) => true,
            Action::Multiply(_) | Action::Divide(_) | Action::Round(..) | Action::Replace(_) => false,
            Action::Share(_) | Action::Split(_) => false,
        }
    }

    /// Whether its form leaves open that a number becomes negative.
    pub fn may_overdraw(&self) -> bool {
        let is_unbounded =
            |case: &Condition| matches!(case.sides(), Some((_, Comparison::Equal, value)) if range(value).contains(-1));
        match &self.action {
            Action::Shift(factors) => factors.iter().any(|factor| *factor < 0),
            Action::Trade(..) | Action::Spread { .. } | Action::Drain(_) => true,
            Action::Replace(_) => self.demand.disjuncts().iter().any(is_unbounded),
            Action::Multiply(_) | Action::Divide(_) | Action::Round(..) | Action::Share(_) | Action::Split(_) => false,
        }
    }

    pub fn rises(&self) -> bool {
        matches!(self.action, Action::Multiply(_)) || self.step().is_some_and(|(_, falls)| !falls)
    }

    /// Its guard, but for what its words say themselves: that a division leaves nothing, or that a number is not 0.
    pub fn unsaid_guard(&self, amount: &Term) -> Condition {
        let divisor =
            listed(amount, &self.demand).filter(|amounts| amounts.len() == 1).map(|amounts| amounts[0] as i64);
        let is_unit = |number: &Term| Atom::of(&self.demand) == Atom::of(&(amount.clone() % number).equals(0));
        let is_said = |part: &Condition| match (&self.action, divisor, Atom::of(part)) {
            (&Action::Divide(place), Some(divisor), atom) => {
                atom == Atom::of(&(Term::Variable(place) % divisor).equals(0))
            }
            (_, _, Atom::Among(number @ Term::Variable(place), values)) => {
                values == Values::run(1, TOP) && (self.empties(amount) == Some(place) || is_unit(&number))
            }
            _ => false,
        };
        Condition::all(self.guard.conjuncts().into_iter().filter(|part| !is_said(part)))
    }

    /// The place of the number that it takes away whole.
    pub fn empties(&self, amount: &Term) -> Option<usize> {
        let (place, value) = match self.action {
            Action::Replace(place) => (place, 0.into()),
            _ => self.step().filter(|(_, falls)| *falls).map(|(place, _)| (place, Term::Variable(place)))?,
        };
        [amount.clone().equals(&value), value.equals(amount)].contains(&self.demand).then_some(place)
    }

    /// The place of the number that it divides, if `guard` only keeps it from dividing 0.
    pub fn spares_zero(&self, guard: &Condition) -> Option<usize> {
        let (Action::Divide(place) | Action::Round(place, _)) = self.action else { return None };
        (Atom::of(guard) == Atom::of(&Term::Variable(place).at_least(1))).then_some(place)
    }

    /// All that a move in this way must meet.
    pub fn allows(&self, amount: &Term) -> Condition {
        self.guard.clone() & amount.clone().at_least(1) & self.demand.clone()
    }

    /// The same with the number at each place moved to `order[place]`, in a form that is equal for equal ways.
    fn exchanged(&self, order: &[usize]) -> (Action, [Vec<String>; 2]) {
        let moved = |place: &usize| order[*place];
        let all_moved = |places: &[usize]| Vec::from_iter(places.iter().map(moved).collect::<BTreeSet<_>>());
        let action = match &self.action {
            Action::Shift(factors) => Action::Shift(
                (0..order.len()).filter_map(|to| Some(factors[order.iter().position(|&own| own == to)?])).collect(),
            ),
            Action::Trade(places, change) => Action::Trade(places.each_ref().map(moved), *change),
            Action::Multiply(place) => Action::Multiply(moved(place)),
            Action::Divide(place) => Action::Divide(moved(place)),
            Action::Round(place, function) => Action::Round(moved(place), *function),
            Action::Replace(place) => Action::Replace(moved(place)),
            Action::Spread { places, is_total } => Action::Spread { places: all_moved(places), is_total: *is_total },
            Action::Drain(places) => Action::Drain(all_moved(places)),
            Action::Share(_) | Action::Split(_) => self.action.clone(),
        };
        (action, [&self.demand, &self.guard].map(|condition| fingerprint(condition, order)))
    }
}

/// The amounts that `demand` allows, if it only lists some.
pub fn listed(amount: &Term, demand: &Condition) -> Option<Vec<u64>> {
    let Atom::Among(term, values) = Atom::of(demand) else { return None };
    let values = values.intersection(&Values::run(1, TOP));
    let numbers = values.listed(if values.0.len() == 1 { crate::limits::TAKE as usize } else { 200 })?;
    (term == *amount && !numbers.is_empty()).then(|| numbers.into_iter().map(|number| number as u64).collect())
}

fn fingerprint(condition: &Condition, order: &[usize]) -> Vec<String> {
    let moved = condition.substituted(&|index| Term::Variable(order.get(index).copied().unwrap_or(index)));
    let moved = moved.replaced(&|term| Some(unordered(term)));
    let mut parts: Vec<String> =
        moved.conjuncts().iter().map(|part| format!("{:?}", Atom::of(&tidy_condition(part)))).collect();
    parts.sort();
    parts
}

/// All orders of this many places.
pub fn orders(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, place| {
        let longer = |order: &Vec<usize>, at: usize| [&order[..at], &[place], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=place).rev().map(|at| longer(order, at))).collect()
    })
}

impl Motion {
    /// With one way for all those that differ only by an exchange of the numbers.
    pub fn folded(&self) -> Self {
        let dimension = self.relation.dimension();
        if !(2..=5).contains(&dimension) {
            return self.clone();
        }
        let orders = orders(dimension);
        let mut ways = Vec::new();
        let mut told = Vec::new();
        let all: Vec<_> = self.ways.iter().map(|way| way.exchanged(&orders[0])).collect();
        for (way, own) in self.ways.iter().zip(&all) {
            if !told.contains(own) {
                let images: Vec<_> = orders.iter().map(|order| way.exchanged(order)).collect();
                let is_symmetric = images.iter().all(|image| all.contains(image));
                told.extend(images.into_iter().filter(|_| is_symmetric));
                ways.push(Way { is_symmetric, ..way.clone() });
            }
        }
        Self { ways, ..self.clone() }
    }

    /// Whether the rules treat all numbers of a position alike.
    pub fn is_symmetric(&self) -> bool {
        self.least().is_some_and(|least| least.windows(2).all(|pair| pair[0] == pair[1]))
            && self.folded().ways.iter().all(|way| way.is_symmetric)
    }

    pub fn amount(&self) -> Term {
        Term::Variable(self.relation.size())
    }

    /// The least value that `where` leaves each number, if that is all it says.
    pub fn least(&self) -> Option<Vec<i64>> {
        let mut least = vec![0; self.relation.dimension()];
        for part in single_bounds(&self.relation.domain)
            .iter()
            .filter(|part| part.reads(|index| index < self.relation.dimension()))
        {
            let Atom::Among(Term::Variable(place), values) = Atom::of(part) else { return None };
            let [(low, i64::MAX)] = values.0[..] else { return None };
            least[place] = low.max(least[place]);
        }
        Some(least)
    }

    /// Whether its one way takes a digit or a divisor of the number, which is never too large.
    pub fn cannot_overdraw(&self) -> bool {
        let ([way], amount) = (&self.ways[..], self.amount()) else { return false };
        let is_part = |part: &Condition| match way.step() {
            Some((place, _)) => {
                let number = Term::Variable(place);
                *part == Condition::Test(Property::Digit, vec![amount.clone(), number.clone()])
                    || Atom::of(part) == Atom::of(&(number % &amount).equals(0))
            }
            None => false,
        };
        matches!(way.action, Action::Divide(_)) || way.demand.conjuncts().iter().any(is_part)
    }

    /// Whether some rule looks at the digits or the divisors of a number, which a heap does not show.
    pub fn is_arithmetical(&self) -> bool {
        let is_number = |term: &Term| term.reads(|index| index < self.relation.dimension());
        self.ways.iter().flat_map(|way| [&way.demand, &way.guard]).any(|condition| {
            let mut has_digit = false;
            condition.each_atom(&mut |atom| has_digit |= matches!(atom, Condition::Test(Property::Digit, _)));
            has_digit
                || condition.contains(|term| match term {
                    Term::Call(Function::DigitSum | Function::Gcd | Function::Valuation, _) => is_number(term),
                    _ => term.as_remainder().is_some_and(|(top, divisor)| is_number(top) && *divisor == self.amount()),
                })
        })
    }
}
