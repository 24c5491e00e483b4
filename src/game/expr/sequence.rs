//! Sequences in which each number is a linear function of the one before, such as the powers of 2.

use super::{Function, Term};

/// It begins with `first`, and goes from x to (`times`·x + `plus`) / `over`, rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sequence {
    first: i64,
    times: i64,
    plus: i64,
    over: i64,
}

impl Sequence {
    /// `None` unless the sequence grows, and by a factor that makes it short below 10¹⁹.
    pub fn new(first: i64, times: i64, plus: i64, over: i64) -> Option<Self> {
        let sequence = Self { first, times, plus, over };
        ((1..=100).contains(&over) && times > over && sequence.next(first)? > first).then_some(sequence)
    }

    pub fn powers(base: i64) -> Option<Self> {
        Self::new(1, base, 0, 1)
    }

    /// The base, if these are its powers.
    pub fn base(self) -> Option<i64> {
        Some(self.times).filter(|&base| Self::powers(base) == Some(self))
    }

    /// The factor and the summand of each step, if nothing is rounded.
    pub fn without_rounding(self) -> Option<(i64, i64)> {
        (self.over == 1).then_some((self.times, self.plus))
    }

    pub fn first(self) -> i64 {
        self.first
    }

    fn next(self, number: i64) -> Option<i64> {
        let top = i128::from(number) * i128::from(self.times) + i128::from(self.plus);
        top.div_euclid(self.over.into()).try_into().ok()
    }

    pub fn members(self) -> impl Iterator<Item = i64> {
        std::iter::successors(Some(self.first), move |&number| self.next(number))
    }

    pub(super) fn greatest_up_to(self, bound: i64) -> i64 {
        self.members().take_while(|&member| member <= bound).last().unwrap_or(self.first)
    }

    /// The member that follows `member`.
    pub fn after(self, member: Term) -> Term {
        let scaled = Term::Number(self.times) * member;
        let top = match self.plus {
            0 => scaled,
            ..0 => scaled - self.plus.saturating_neg(),
            1.. => scaled + self.plus,
        };
        if self.over == 1 { top } else { (top / self.over).floor() }
    }

    /// The greatest member that is at most `bound`, or the first if there is none.
    pub fn member(self, bound: Term) -> Term {
        let numbers = [self.first, self.times, self.plus, self.over].map(Term::Number);
        Term::Call(Function::Member, [bound].into_iter().chain(numbers).collect())
    }

    /// The sequence in the arguments of such a term.
    pub(super) fn of(arguments: &[Term]) -> Option<Self> {
        let [_, Term::Number(first), Term::Number(times), Term::Number(plus), Term::Number(over)] = arguments else {
            return None;
        };
        Self::new(*first, *times, *plus, *over)
    }
}

impl Term {
    /// The parts of a term that [`Sequence::member`] has made.
    pub fn as_member(&self) -> Option<(Sequence, &Self)> {
        let Self::Call(Function::Member, arguments) = self else { return None };
        Some((Sequence::of(arguments)?, arguments.first()?))
    }
}
