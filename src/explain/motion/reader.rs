//! Recognises the kind of move that a clause makes. What it does not know exactly, it leaves to symbols.

use crate::algebra::cell::{Atom, Values};
use crate::algebra::tidy::{Sum, tidy, tidy_condition};
use crate::game::compiled::{Linear, System};
use crate::game::expr::{Comparison, Condition, Function, Operator, Property, Term};
use crate::game::{Clause, Relation};
use crate::prove::always_holds;
use crate::words::rules::motion::{Action, Parts, Way, orders};

/// Whether the checker finds that two conditions agree for all numbers from 0 up.
fn is_same(variables: usize, a: Condition, b: Condition) -> bool {
    always_holds(variables, a.exactly_if(b), 3_000_000)
}

pub struct Reader<'a> {
    pub relation: &'a Relation,
    pub amount: Term,
}

impl Reader<'_> {
    fn is_chosen(&self, condition: &Condition) -> bool {
        condition.reads(|index| index >= self.relation.size())
    }

    /// The clause's condition, without what follows from there being no negative number.
    fn essential(&self, clause: &Clause, condition: &Condition) -> Vec<Condition> {
        let bare = self.relation.requirement(&Clause { condition: Condition::always(), ..clause.clone() });
        let known = System::of(&[bare.conjuncts(), self.relation.domain.conjuncts()].concat(), self.relation.size());
        let is_implied = |part: &Condition| {
            Linear::inequalities(part).is_some_and(|forms| forms.iter().all(|form| known.implies(form)))
        };
        condition.conjuncts().into_iter().filter(|part| !is_implied(part)).collect()
    }

    /// The clause without its last choice, if that is a number of the result and an equation settles it.
    fn settled(&self, clause: &Clause) -> Option<Clause> {
        let (choice, others) = clause.choices.split_last()?;
        let index = self.relation.size() + others.len();
        let mut parts = clause.condition.conjuncts();
        let own = Term::Variable(index);
        let value = |part: &Condition| {
            let (left, _, right) = part.sides().filter(|(_, sign, _)| *sign == Comparison::Equal)?;
            let mut sum = Sum::of(&(left.clone() - right));
            let (_, factor) =
                sum.parts.remove(sum.parts.iter().position(|(part, factor)| *part == own && factor.abs() == 1)?);
            let value = if factor > 0 { sum.negated() } else { sum }.term();
            (Linear::of(&value).is_some() && !value.reads(|read| read == index)).then_some(value)
        };
        let (place, value) = parts.iter().enumerate().find_map(|(place, part)| Some((place, value(part)?)))?;
        parts[place] = own.clone().at_least(choice.least);
        let with_value = |read: usize| if read == index { value.clone() } else { Term::Variable(read) };
        clause.result.contains(&own).then(|| Clause {
            choices: others.to_vec(),
            condition: Condition::all(parts).substituted(&with_value),
            result: clause.result.iter().map(|term| term.substituted(&with_value)).collect(),
        })
    }

    pub fn ways(&self, clause: &Clause, splits: bool) -> Option<Vec<Way>> {
        let mut clause = self.settled(clause).unwrap_or_else(|| clause.clone());
        // A number that is set to the value which it must have already does not change.
        for (place, term) in clause.result.iter_mut().enumerate().filter(|_| !splits) {
            if clause.condition.conjuncts().contains(&Term::Variable(place).equals(&*term)) {
                *term = Term::Variable(place);
            }
        }
        let clause = &clause;
        // An alternative with a condition on the position is a way of its own.
        let has_guard = |part: &Condition| part.conjuncts().iter().any(|atom| !self.is_chosen(atom));
        let parts = clause.condition.conjuncts();
        let mixed = parts.iter().position(|part| self.is_chosen(part) && part.disjuncts().iter().any(has_guard));
        if let Some(index) = mixed.filter(|&index| (2..=6).contains(&parts[index].disjuncts().len())) {
            let with = |case: Condition| Condition::all([&parts[..index], &[case], &parts[index + 1..]].concat());
            let cases =
                parts[index].disjuncts().into_iter().map(|case| Clause { condition: with(case), ..clause.clone() });
            let ways = cases.map(|case| self.way(&case, splits)).collect::<Option<Vec<_>>>()?;
            return Some(ways);
        }
        Some(vec![self.way(clause, splits)?])
    }

    fn way(&self, clause: &Clause, splits: bool) -> Option<Way> {
        let (demand, guard): (Vec<_>, Vec<_>) =
            self.essential(clause, &clause.condition).into_iter().partition(|part| self.is_chosen(part));
        let demand = Condition::all(demand);
        let dimension = self.relation.dimension();
        let way = match (clause.choices.as_slice(), splits && clause.result.len() > 1) {
            ([_, _], true) if clause.result.len() == 2 => self.take_and_split(clause, demand)?,
            (_, true) => self.split(clause, demand)?,
            ([] | [_], false) => {
                let changed: Vec<usize> =
                    (0..dimension).filter(|&place| tidy(&clause.result[place]) != Term::Variable(place)).collect();
                let demand = match clause.choices.first().map(|choice| choice.least) {
                    Some(least @ 2..) => Condition::all([self.amount.clone().at_least(least), demand]),
                    _ => demand,
                };
                match (changed.as_slice(), clause.choices.first()) {
                    (&[place], Some(_)) if clause.result[place] == self.amount => {
                        self.replacement(place, clause, demand)
                    }
                    (_, Some(choice)) if choice.least < 1 => None,
                    (&[place], _) => self.one_number(place, clause, demand),
                    (&[a, b], Some(_)) => {
                        self.shift(clause, demand.clone()).or_else(|| self.trade(clause, [a, b], demand))
                    }
                    _ => self.shift(clause, demand),
                }?
            }
            (_, false) => self.spread(clause, demand)?,
        };
        Some(Way { guard: Condition::all(guard) & way.guard.clone(), ..way })
    }

    fn replacement(&self, place: usize, clause: &Clause, demand: Condition) -> Option<Way> {
        let quotient = demand.sides().filter(|(_, sign, _)| *sign == Comparison::Equal).and_then(|(left, _, right)| {
            let sum = Sum::of(&(left.clone() - right));
            match (sum.parts.as_slice(), sum.constant) {
                ([(number, one), (chosen, factor)], 0)
                    if *number == Term::Variable(place) && one.abs() == 1 && *chosen == self.amount =>
                {
                    Some(-factor * one)
                }
                _ => None,
            }
        });
        match quotient {
            Some(divisor @ 2..) => {
                let is_filled = Term::Variable(place).at_least(1);
                let known = System::of(&self.relation.domain.conjuncts(), self.relation.size());
                let is_plain = clause.choices[0].least < 1 || known.implies(&Linear::inequalities(&is_filled)?[0]);
                let guard = if is_plain { Condition::always() } else { is_filled };
                Some(Way { guard, ..Way::new(Action::Divide(place), self.amount.clone().equals(divisor)) })
            }
            _ => (clause.choices[0].least >= 1).then(|| Way::new(Action::Replace(place), demand)),
        }
    }

    /// What an amount must meet to be a value of `term`, whose choice meets `demand`.
    fn as_amount(&self, term: &Term, demand: Condition) -> Option<Condition> {
        let amount = self.amount.clone();
        let sum = Sum::of(term);
        let reads_choice = |term: &Term| term.reads(|index| index >= self.relation.size());
        if *term == amount || !reads_choice(term) {
            return if *term == amount { Some(demand) } else { demand.is_always().then(|| amount.equals(term)) };
        }
        if let Atom::Among(own, values) = Atom::of(&demand)
            && own == amount
            && !term.reads(|index| index < self.relation.size())
        {
            let at = |value: i64| term.whole_at(&vec![value; self.relation.size() + 1]).filter(|amount| *amount > 0);
            let amounts = values.intersection(&Values::run(1, i64::MAX)).listed(40)?.into_iter().map(at);
            return Some(Condition::any(
                amounts.map(|value| Some(amount.clone().equals(value?))).collect::<Option<Vec<_>>>()?,
            ));
        }
        if !demand.is_always() {
            return None;
        }
        let ([(part, factor)], constant) = (sum.parts.as_slice(), sum.constant) else { return None };
        match (part, *factor, constant) {
            (_, 2.., 0) if *part == amount => Some((amount % *factor).equals(0)),
            (_, 2, -1) if *part == amount => Some((amount % 2).equals(1)),
            (Term::Arithmetic(Operator::Multiply, a, b), 1, 0) if a == b && **a == amount => {
                Some(Condition::Test(Property::Square, vec![amount]))
            }
            (Term::Arithmetic(Operator::Power, a, b), 1, 0) if **a == amount && b.constant() == Some(2) => {
                Some(Condition::Test(Property::Square, vec![amount]))
            }
            (Term::Arithmetic(Operator::Multiply, a, b), 1, 0) => {
                let other =
                    [(a, b), (b, a)].into_iter().find(|(own, other)| ***own == amount && !reads_choice(other))?.1;
                Some((amount % &**other).equals(0))
            }
            _ => None,
        }
    }

    fn one_number(&self, place: usize, clause: &Clause, demand: Condition) -> Option<Way> {
        let number = Term::Variable(place);
        let result = &clause.result[place];
        let is_free = |term: &Term| !term.reads(|index| index == place) && term.is_whole();
        let scaled = |action: Action, by: &Term| {
            is_free(by).then(|| Some(Way::new(action, self.as_amount(by, demand.clone())?)))?
        };
        let squares = [
            number.clone() * &number,
            Term::Arithmetic(Operator::Power, number.clone().into(), Term::Number(2).into()),
        ];
        match result {
            _ if clause.choices.is_empty() && squares.contains(result) => {
                return Some(Way::new(Action::Multiply(place), self.amount.clone().equals(&number)));
            }
            Term::Arithmetic(Operator::Multiply, a, b) if **a == number => return scaled(Action::Multiply(place), b),
            Term::Arithmetic(Operator::Multiply, a, b) if **b == number => return scaled(Action::Multiply(place), a),
            Term::Arithmetic(Operator::Divide, a, b) if **a == number => return scaled(Action::Divide(place), b),
            Term::Call(function @ (Function::Floor | Function::Ceil), inside) => {
                if let Term::Arithmetic(Operator::Divide, a, b) = &inside[0]
                    && **a == number
                {
                    return scaled(Action::Round(place, *function), b);
                }
            }
            _ => {}
        }
        let change = Sum::of(&(result.clone() - &number));
        let leading = change.parts.iter().find(|(part, _)| part.reads(|index| index >= self.relation.size()));
        let sign = leading.or(change.parts.first()).map_or(change.constant, |(_, factor)| *factor).signum();
        if change.parts.iter().any(|(part, _)| *part == number)
            || !result.is_whole()
            || leading.is_none() && change.parts.len() + usize::from(change.constant != 0) > 1
        {
            return clause
                .choices
                .is_empty()
                .then(|| Way::new(Action::Replace(place), self.amount.clone().equals(result)));
        }
        let factors = (0..self.relation.dimension()).map(|own| if own == place { sign } else { 0 }).collect();
        let amount = if sign < 0 { change.negated() } else { change }.term();
        Some(Way::new(Action::Shift(factors), self.as_amount(&amount, demand)?))
    }

    fn shift(&self, clause: &Clause, demand: Condition) -> Option<Way> {
        let factor = |place: usize| {
            let change = Sum::of(&(clause.result[place].clone() - Term::Variable(place)));
            match (change.parts.as_slice(), change.constant, clause.choices.len()) {
                ([], constant, 0) | ([], constant @ 0, _) => Some(constant),
                ([(part, factor)], 0, 1) if *part == self.amount => Some(*factor),
                _ => None,
            }
        };
        let factors: Vec<i64> = (0..self.relation.dimension()).map(factor).collect::<Option<_>>()?;
        let common = factors.iter().fold(0, |common, factor| num_integer::gcd(common, *factor));
        let is_even = factors.iter().all(|factor| *factor == 0 || factor.abs() == common);
        let unit = if is_even { common.max(1) } else { 1 };
        let amount = if clause.choices.is_empty() { Term::Number(unit) } else { tidy(&(self.amount.clone() * unit)) };
        let factors = factors.iter().map(|factor| factor / unit).collect();
        (common > 0).then(|| Some(Way::new(Action::Shift(factors), self.as_amount(&amount, demand)?)))?
    }

    /// A clause that takes its choice from one of two numbers, and changes the other by a constant.
    fn trade(&self, clause: &Clause, [a, b]: [usize; 2], demand: Condition) -> Option<Way> {
        let change = |place: usize| tidy(&(clause.result[place].clone() - Term::Variable(place)));
        let is_taken = |place: usize| tidy(&(change(place) + &self.amount)) == Term::Number(0);
        let [source, other] = [[a, b], [b, a]].into_iter().find(|&[source, _]| is_taken(source))?;
        Some(Way::new(Action::Trade([source, other], change(other).constant()?), demand))
    }

    /// A clause with two choices: what it takes from a heap, and a part of the rest, which may be 0.
    fn take_and_split(&self, clause: &Clause, demand: Condition) -> Option<Way> {
        let size = self.relation.size();
        let taken = tidy(&(Term::Variable(0) - &clause.result[0] - &clause.result[1]));
        let [take, part] = [[0, 1], [1, 0]].into_iter().find(|[take, _]| taken == Term::Variable(size + take))?;
        let is_free =
            clause.result.contains(&Term::Variable(size + part)) && !demand.reads(|index| index == size + part);
        let least = clause.choices[take].least;
        let demand = demand.substituted(&|index| Term::Variable(index.min(size)));
        let demand = if least > 1 { self.amount.clone().at_least(least) & demand } else { demand };
        (is_free && least > 0 && clause.choices[part].least == 0)
            .then(|| Way::new(Action::Split(Parts::TwoAtWill), demand))
    }

    fn spread(&self, clause: &Clause, demand: Condition) -> Option<Way> {
        let size = self.relation.size();
        let count = clause.choices.len();
        let choices: Vec<Term> = (size..size + count).map(Term::Variable).collect();
        let taken = |place: usize| tidy(&(Term::Variable(place) - &clause.result[place]));
        let places: Vec<usize> =
            (0..self.relation.dimension()).filter(|&place| taken(place) != Term::Number(0)).collect();
        let is_each_own =
            places.len() == count && choices.iter().all(|choice| places.iter().any(|&place| taken(place) == *choice));
        if !is_each_own || demand.reads(|index| index < size) {
            return None;
        }
        let total = choices.iter().cloned().reduce(|sum, choice| sum + choice)?;
        if clause.choices.iter().all(|choice| choice.least == 1) {
            let of_total = tidy_condition(
                &demand.substituted(&|index| if index == size { self.amount.clone() } else { 0.into() }),
            );
            let is_of_total = is_same(size + count, demand, of_total.substituted(&|_| total.clone()));
            return is_of_total.then(|| Way::new(Action::Drain(places), of_total));
        }
        if !clause.choices.iter().all(|choice| choice.least == 0) {
            return None;
        }
        // The amounts that a move on one heap alone may take are the only candidates.
        const MOST: i64 = 200;
        let is_alone = |&amount: &i64| {
            demand.holds(&(0..size + count).map(|index| if index == size { amount } else { 0 }).collect::<Vec<_>>())
                == Ok(true)
        };
        let values = Values::of(
            (1..=MOST).filter(is_alone).map(|amount| (amount, if amount == MOST { i64::MAX } else { amount })),
        );
        let is_total = [(true, total), (false, Term::Call(Function::Max, choices))].into_iter().find_map(
            |(is_total, measure)| {
                let candidate =
                    Atom::Among(self.amount.clone(), values.clone()).condition().substituted(&|_| measure.clone());
                is_same(size + count, demand.clone(), candidate).then_some(is_total)
            },
        )?;
        let demand = if values.0 == [(1, i64::MAX)] {
            Condition::always()
        } else {
            Atom::Among(self.amount.clone(), values).condition()
        };
        Some(Way::new(Action::Spread { places, is_total }, demand))
    }

    /// All the clauses together, if they are those of "clear some heaps, and share out one of the others".
    pub fn share(&self) -> Option<Way> {
        let dimension = self.relation.dimension();
        if self.relation.size() != dimension || !(2..=3).contains(&dimension) {
            return None;
        }
        let old = Term::Variable;
        let new = |place: usize| Term::Variable(dimension + place);
        // Each choice must be a number of the result, so that a move is a condition on the two positions.
        let reaches = |clause: &Clause, order: &[usize]| {
            let place = |choice: usize| clause.result.iter().position(|term| *term == Term::Variable(choice));
            let places = (dimension..dimension + clause.choices.len()).map(place).collect::<Option<Vec<_>>>();
            let places = places.filter(|places| !places.is_empty())?;
            let value =
                |index: usize| if index < dimension { old(index) } else { new(order[places[index - dimension]]) };
            let arrives = order.iter().zip(&clause.result).map(|(&to, term)| new(to).equals(term.substituted(&value)));
            Some(self.relation.requirement(clause).substituted(&value) & Condition::all(arrives))
        };
        let orders = orders(dimension);
        let clauses = &self.relation.clauses;
        let in_order =
            |order: &Vec<usize>| clauses.iter().map(|clause| reaches(clause, order)).collect::<Option<Vec<_>>>();
        let moves = orders.iter().map(in_order).collect::<Option<Vec<_>>>()?;
        let is_filled =
            |number: &dyn Fn(usize) -> Term| Condition::all((0..dimension).map(|place| number(place).at_least(1)));
        let leads_to = |given: &Condition, cases: &[Vec<Condition>]| {
            let claim = (is_filled(&old) & given.clone()).implies(Condition::any(cases.concat()));
            always_holds(2 * dimension, claim, 3_000_000)
        };
        let shares = |parts: usize| {
            let case = |from: &[usize], to: &[usize]| {
                let sum = to[..parts].iter().fold(Term::from(0), |sum, &place| sum + new(place));
                let kept = from.iter().zip(to).skip(parts).map(|(&from, &to)| old(from).equals(new(to)));
                is_filled(&new) & tidy(&sum).equals(old(from[0])) & Condition::all(kept)
            };
            let sharings: Vec<Vec<_>> =
                orders.iter().map(|to| orders.iter().map(|from| case(from, to)).collect()).collect();
            moves[0].iter().all(|own| leads_to(own, &sharings)) && sharings[0].iter().all(|own| leads_to(own, &moves))
        };
        let parts = (2..=dimension)
            .filter(|parts| clauses.iter().any(|own| own.choices.len() + 1 >= *parts))
            .rfind(|&parts| shares(parts))?;
        Some(Way::new(Action::Share(parts), Condition::always()))
    }

    /// A clause that leaves several heaps, all but one of which are its choices.
    fn split(&self, clause: &Clause, demand: Condition) -> Option<Way> {
        const MOST_PARTS: usize = 4;
        let count = clause.result.len();
        let size = self.relation.size();
        let taken = tidy(&clause.result.iter().fold(Term::Variable(0), |rest, part| rest - part)).constant()?;
        let is_result = |index: usize| clause.result.contains(&Term::Variable(size + index));
        if count != clause.choices.len() + 1 || count > MOST_PARTS || !(0..count - 1).all(is_result) {
            return None;
        }
        let way = |parts: Parts| Way::new(Action::Split(parts), self.amount.clone().equals(taken));
        if count == 2 && clause.choices[0].least == 0 {
            return (demand.is_always() && taken > 0).then(|| way(Parts::TwoAtWill));
        }
        if !clause.choices.iter().all(|choice| choice.least == 1) {
            return None;
        }
        let [left, right] = clause.result.as_slice() else {
            let is_filled = Condition::all(clause.result.iter().map(|part| part.clone().at_least(1)));
            return is_same(count, self.relation.requirement(clause), is_filled)
                .then(|| way(Parts::Filled(count, count)));
        };
        let is_filled = left.clone().at_least(1) & right.clone().at_least(1);
        let fits = |extra: Condition| {
            // The two parts have no order.
            let mirrored = demand.substituted(&|index| {
                if index == 0 { Term::Variable(0) } else { Term::Variable(0) - taken - &self.amount }
            });
            let offered = self.amount.clone().at_least(1) & self.amount.clone().at_most(Term::Variable(0) - taken);
            let is_whole = self.amount.clone().equals(Term::Variable(0) - taken);
            is_same(2, offered & (demand.clone() | !is_whole & mirrored), is_filled.clone() & extra)
        };
        let kinds = [(Parts::Filled(2, 2), Condition::always()), (Parts::TwoUnequal, !left.clone().equals(right))];
        kinds.into_iter().find_map(|(parts, extra)| fits(extra).then(|| way(parts)))
    }
}
