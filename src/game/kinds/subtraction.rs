//! `sub:`: the take is one of a set.

use super::common::*;
use crate::error::Error;
use crate::game::braces;
use crate::game::expr::Property;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TakeSet {
    /// In rising order, and never empty.
    Finite(Vec<u64>),
    Squares,
    Primes,
    PowersOfTwo,
}

const NAMED: [(&str, TakeSet); 3] =
    [("squares", TakeSet::Squares), ("primes", TakeSet::Primes), ("powers2", TakeSet::PowersOfTwo)];

pub fn read(part: Part<'_>) -> Read {
    let content = part.content().to_lowercase();
    if content.starts_with(char::is_alphabetic) {
        let found = NAMED.into_iter().find(|(name, _)| *name == content);
        return Ok(Arc::new(found.ok_or_else(|| Error::unknown("set", &content, &NAMED.map(|(name, _)| name)))?.1));
    }
    let list = braces::literal_set(&content).unwrap_or(&content);
    let mut takes: Vec<u64> =
        list.split(',').map(|take| part.amount(take, limits::TAKE, "sub:1,3,4")).collect::<Result<_>>()?;
    takes.sort_unstable();
    takes.dedup();
    Ok(Arc::new(TakeSet::Finite(takes)))
}

impl TakeSet {
    /// The amounts up to `largest`, in rising order.
    pub fn up_to(&self, largest: u64) -> Box<dyn Iterator<Item = u64> + '_> {
        let all: Box<dyn Iterator<Item = u64>> = match self {
            Self::Finite(takes) => Box::new(takes.iter().copied()),
            Self::Squares => Box::new((1..).map(|root: u64| root * root)),
            Self::Primes => Box::new((2..).filter(|&number| crate::game::expr::is_prime(number))),
            Self::PowersOfTwo => Box::new((0..63).map(|exponent| 1 << exponent)),
        };
        Box::new(all.take_while(move |&take| take <= largest))
    }

    pub fn finite(&self) -> Option<&[u64]> {
        if let Self::Finite(takes) = self { Some(takes) } else { None }
    }

    fn key(&self) -> &'static str {
        NAMED.into_iter().find(|(_, set)| set == self).map_or("", |(name, _)| name)
    }
}

impl Rules for TakeSet {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        on_each_heap(self, from, budget, visit, |heap, budget, leave| {
            each(self.up_to(heap), |take| {
                budget.spend(if *self == Self::Primes { 500 } else { 0 })?;
                leave(&[heap - take], budget)
            })
        })
    }

    fn name(&self) -> Name<'_> {
        match self {
            Self::Squares => Name::Famous("famous-squares"),
            Self::Primes => Name::Famous("famous-primes"),
            Self::PowersOfTwo => Name::Famous("famous-powers2"),
            Self::Finite(takes) => Name::Takes(takes),
        }
    }

    fn rules_form(&self) -> RulesForm<'_> {
        self.finite().map_or(RulesForm::Relation, RulesForm::Takes)
    }

    fn relation(&self) -> Option<Relation> {
        let take = Term::Variable(1);
        Some(Relation::taking(match self {
            Self::Finite(takes) => Condition::any(takes.iter().map(|&amount| take.clone().equals(amount as i64))),
            Self::Squares => Condition::Test(Property::Square, vec![take]),
            Self::Primes => Condition::Test(Property::Prime, vec![take]),
            Self::PowersOfTwo => Condition::Test(Property::Power, vec![take, 2.into()]),
        }))
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(Theory::Subtraction(self))
    }

    fn numbers(&self) -> Option<Numbers> {
        Numbers::of("sub", self.finite()?)
    }

    fn max_take(&self) -> Option<u64> {
        self.finite()?.last().copied()
    }
}

impl fmt::Display for TakeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sub:{}", self.finite().map_or_else(|| self.key().to_owned(), |takes| join(takes, ",")))
    }
}
