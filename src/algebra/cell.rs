//! Formulas as unions of cells, in each of which some terms take certain values.

use super::tidy::{Sum, comparison, tidy};
use crate::game::expr::{Comparison, Condition, Function, Property, Sequence, Term};

/// Whole numbers, as runs in rising order that do not touch. The ends of `i64` stand for no end.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Values(pub Vec<(i64, i64)>);

pub const BOTTOM: i64 = i64::MIN;
pub const TOP: i64 = i64::MAX;

impl Values {
    pub fn run(low: i64, high: i64) -> Self {
        Self::of([(low, high)])
    }

    pub fn of(runs: impl IntoIterator<Item = (i64, i64)>) -> Self {
        let (mut runs, mut joined): (Vec<_>, Vec<(i64, i64)>) =
            (runs.into_iter().filter(|(low, high)| low <= high).collect(), Vec::new());
        runs.sort_unstable();
        for (low, high) in runs {
            match joined.last_mut() {
                Some((_, end)) if low <= end.saturating_add(1) => *end = high.max(*end),
                _ => joined.push((low, high)),
            }
        }
        Self(joined)
    }

    pub fn listing(numbers: impl IntoIterator<Item = u64>) -> Self {
        Self::of(numbers.into_iter().map(|number| (number as i64, number as i64)))
    }

    pub fn contains(&self, value: i64) -> bool {
        self.0.iter().any(|&(low, high)| low <= value && value <= high)
    }

    pub fn complement(&self) -> Self {
        let lows = [Some(BOTTOM)].into_iter().chain(self.0.iter().map(|(_, high)| high.checked_add(1)));
        let highs = self.0.iter().map(|(low, _)| low.checked_sub(1)).chain([Some(TOP)]);
        Self::of(lows.zip(highs).filter_map(|(low, high)| low.zip(high)))
    }

    pub fn union(&self, other: &Self) -> Self {
        Self::of(self.0.iter().chain(&other.0).copied())
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.complement().union(&other.complement()).complement()
    }

    /// That `term` has one of these values, whatever its form allows.
    pub fn condition_on(&self, term: &Term) -> Condition {
        let end = |end: i64, comparison: Comparison| {
            if end == BOTTOM || end == TOP { Condition::always() } else { term.clone().is(comparison, end) }
        };
        let run = |&(low, high): &(i64, i64)| match low == high {
            true => term.clone().equals(low),
            false => end(low, Comparison::AtLeast) & end(high, Comparison::AtMost),
        };
        Condition::any(self.0.iter().map(run))
    }

    /// The numbers one by one, unless they are more than `most`.
    pub fn listed(&self, most: usize) -> Option<Vec<i64>> {
        let numbers: Vec<i64> = self.0.iter().flat_map(|&(low, high)| low..=high).take(most + 1).collect();
        (numbers.len() <= most).then_some(numbers)
    }
}

/// The values that the form of `term` allows. A variable of a state is never negative.
pub fn range(term: &Term) -> Values {
    let sum = Sum::of(term);
    let is_natural = |part: &Term| match part {
        Term::Variable(_) | Term::Call(Function::Abs | Function::Xor | Function::DigitSum | Function::Gcd, _) => true,
        Term::Call(Function::Min | Function::Max, numbers) => {
            numbers.iter().all(|number| matches!(number, Term::Variable(_)))
        }
        _ => part.as_remainder().is_some(),
    };
    match term.as_remainder().and_then(|(_, divisor)| divisor.constant()) {
        Some(modulus @ 1..) => Values::run(0, modulus - 1),
        _ if sum.parts.iter().all(|(part, factor)| *factor > 0 && is_natural(part)) => Values::run(sum.constant, TOP),
        _ => Values::run(BOTTOM, TOP),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Atom {
    /// A whole term without a constant, and the values that it has.
    Among(Term, Values),
    Other(Condition),
}

/// Atoms that all hold, no two of them on the same term.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell(pub Vec<Atom>);

impl Atom {
    /// `condition` as one atom, if it speaks of one term only.
    pub fn of(condition: &Condition) -> Self {
        if condition.sides().is_some_and(|(left, _, right)| left.as_member().is_some_and(|(_, bound)| bound == right)) {
            return Self::Other(condition.clone());
        }
        let joined = |parts: Vec<Condition>, join: fn(&Values, &Values) -> Values| {
            parts.iter().map(Self::of).map(Some).reduce(|so_far, next| match (so_far?, next?) {
                (Self::Among(term, a), Self::Among(other, b)) if term == other => Some(Self::Among(term, join(&a, &b))),
                _ => None,
            })?
        };
        let found = match (condition.conjuncts(), condition.disjuncts()) {
            (parts, _) if parts.len() > 1 => joined(parts, Values::intersection),
            (_, parts) if parts.len() > 1 => joined(parts, Values::union),
            (parts, _) => parts.first().and_then(Self::of_comparison),
        };
        found.unwrap_or_else(|| Self::Other(condition.clone()))
    }

    fn of_comparison(condition: &Condition) -> Option<Self> {
        let (left, mut sign, right) =
            condition.sides().filter(|(left, _, right)| left.is_whole() && right.is_whole())?;
        let mut sum = Sum::of(&(left.clone() - right));
        if sum.parts.first()?.1 < 0 {
            (sum, sign) = (sum.negated(), sign.mirrored());
        }
        let number = -std::mem::take(&mut sum.constant);
        let values = match sign {
            Comparison::Equal => Values::run(number, number),
            Comparison::Unequal => Values::run(number, number).complement(),
            Comparison::Less => Values::run(BOTTOM, number - 1),
            Comparison::AtMost => Values::run(BOTTOM, number),
            Comparison::Greater => Values::run(number + 1, TOP),
            Comparison::AtLeast => Values::run(number, TOP),
        };
        let term = sum.term();
        let values = values.intersection(&range(&term));
        Some(Self::Among(term, values))
    }

    /// Says what the term is, or what it is not, whichever is shorter.
    pub fn condition(&self) -> Condition {
        let (term, values) = match self {
            Self::Among(term, values) => (term, values),
            Self::Other(condition) => return condition.clone(),
        };
        let range = range(term);
        let (bottom, top) = range.0[0];
        let run = |&(low, high): &(i64, i64)| match (low, high) {
            _ if low == bottom && high == top => Condition::always(),
            _ if low == high => comparison(term, Comparison::Equal, low),
            _ if low == bottom => comparison(term, Comparison::AtMost, high),
            _ if high == top => comparison(term, Comparison::AtLeast, low),
            _ if low == -high && Sum::of(term).parts.len() == 2 => {
                Term::Call(Function::Abs, vec![term.clone()]).at_most(high)
            }
            _ => Condition::Compare(
                tidy(&low.into()),
                vec![(Comparison::AtMost, term.clone()), (Comparison::AtMost, tidy(&high.into()))],
            ),
        };
        let (inside, outside) = (values.intersection(&range), values.complement().intersection(&range));
        let holes =
            outside.listed(inside.0.len()).filter(|_| inside.listed(1).is_none() && (top != TOP || inside.0.len() > 1));
        match holes {
            Some(holes) => Condition::all(holes.iter().map(|&hole| comparison(term, Comparison::Unequal, hole))),
            None => Condition::any(inside.0.iter().map(run)),
        }
    }
}

impl Cell {
    /// The cells whose union `condition` is. A nested "or" of different terms stays one atom.
    pub fn all_of(condition: &Condition) -> Vec<Self> {
        let cell = |part: &Condition| part.conjuncts().iter().map(Atom::of).fold(Self::default(), Self::with);
        merged(condition.disjuncts().iter().map(cell).collect())
    }

    pub fn with(mut self, atom: Atom) -> Self {
        for known in &mut self.0 {
            if let (Atom::Among(term, values), Atom::Among(other, more)) = (known, &atom)
                && term == other
            {
                *values = values.intersection(more);
                return self;
            }
        }
        self.0.push(atom);
        self
    }

    pub fn condition(&self) -> Condition {
        Condition::all(self.0.iter().flat_map(|atom| match atom.condition() {
            Condition::And(left, right) => [left.conjuncts(), right.conjuncts()].concat(),
            other => vec![other],
        }))
    }

    /// The union of two cells that differ only in the values of one term.
    fn joined(&self, other: &Self) -> Option<Self> {
        let own = |cell: &Self, without: &Self| {
            cell.0.iter().filter(|atom| !without.0.contains(atom)).cloned().collect::<Vec<_>>()
        };
        let mine = own(self, other);
        let theirs = own(other, self);
        let ([old @ Atom::Among(term, a)], [Atom::Among(same, b)]) = (mine.as_slice(), theirs.as_slice()) else {
            return None;
        };
        let wider = |atom: &Atom| if atom == old { Atom::Among(term.clone(), a.union(b)) } else { atom.clone() };
        (term == same).then(|| Self(self.0.iter().map(wider).filter(|atom| !atom.condition().is_always()).collect()))
    }
}

/// The sequence of which `condition` says that a term is a member, and that term.
pub fn membership(condition: &Condition) -> Option<(Sequence, &Term)> {
    if let Condition::Test(Property::Power, arguments) = condition {
        return Some((Sequence::powers(arguments[1].constant()?)?, &arguments[0]));
    }
    let (left, _, right) = condition.sides()?;
    let is_own = |(_, bound): &(Sequence, &Term)| *condition == left.clone().equals(*bound) && *bound == right;
    left.as_member().filter(is_own)
}

/// The same union in fewer cells.
pub fn merged(mut cells: Vec<Cell>) -> Vec<Cell> {
    let pairs = |count: usize| (0..count).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    while let Some((earlier, later, both)) =
        pairs(cells.len()).find_map(|(a, b)| Some((a, b, cells[a].joined(&cells[b])?)))
    {
        cells[earlier] = both;
        cells.remove(later);
    }
    cells
}

pub fn union(cells: &[Cell]) -> Condition {
    Condition::any(cells.iter().flat_map(|cell| match cell.condition() {
        several @ Condition::Or(..) => several.disjuncts(),
        one => vec![one],
    }))
}
