//! An invariant that the winner restores by a reply to each kind of move.

use super::Step;
use crate::algebra::cell::{Atom, BOTTOM, TOP};
use crate::algebra::tidy::comparison;
use crate::game::compiled::Linear;
use crate::game::expr::{Comparison, Condition, Term};

/// Conditions read the numbers that the loser faces, and after those the amount t of the loser's move.
#[derive(Clone, Debug)]
pub struct Rounds {
    pub kept: Vec<Kept>,
    pub cases: Vec<Case>,
    /// Every other move takes at least this many in all, which is more than there are.
    pub out_of_reach: Option<i64>,
    /// In misère play: moves of which the loser can always make one.
    pub escapes: Vec<Step>,
    pub measure: Measure,
}

/// One part of an invariant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub form: Linear,
    pub law: Law,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    Remainder { modulus: i64, rest: i64 },
    Equal(i64),
    AtMost(i64),
    AtLeast(i64),
}

/// The loser adds t times `direction`.
#[derive(Clone, Debug)]
pub struct Case {
    pub direction: Step,
    pub amounts: Amounts,
    /// The first whose guard holds applies. The last has none.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amounts {
    Only(i64),
    Range(i64, i64),
    Any,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub guard: Option<Condition>,
    /// Why there is room for the reply.
    pub inferences: Vec<Inference>,
    /// `None` if the loser's move has ended a misère game.
    pub reply: Option<Reply>,
}

/// What the loser's move `requires` gives `follows`, with these parts of the invariant and what the branch has said before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    pub requires: Vec<Condition>,
    pub because: Vec<usize>,
    pub follows: Condition,
}

/// The winner adds `fixed + per_amount · t` times `direction`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub direction: Step,
    pub per_amount: i64,
    pub fixed: i64,
}

/// Why play ends: each round lowers `form`. If it has a `limit`, each round raises it, and no move is possible beyond that.
#[derive(Clone, Debug)]
pub struct Measure {
    pub form: Linear,
    pub limit: Option<i64>,
}

impl Kept {
    /// The parts of `condition`, if each is of this kind.
    pub fn all_of(condition: &Condition) -> Option<Vec<Self>> {
        let parts = condition.conjuncts().iter().map(Self::of).collect::<Option<Vec<_>>>()?;
        Some(parts.concat())
    }

    fn of(condition: &Condition) -> Option<Vec<Self>> {
        if let Some((left, Comparison::Equal, right)) = condition.sides()
            && let Some(((a, modulus), (b, same))) = left.as_remainder().zip(right.as_remainder())
            && modulus == same
        {
            return Self::of(&((a.clone() - b) % modulus).equals(0));
        }
        let Atom::Among(term, values) = Atom::of(condition) else { return None };
        let [(low, high)] = values.0[..] else { return None };
        if let Some((top, divisor)) = term.as_remainder() {
            let form = Linear::of(top)?;
            let modulus = divisor.constant().filter(|&modulus| modulus > 1 && low == high)?;
            let law = Law::Remainder { modulus, rest: (low - form.constant).rem_euclid(modulus) };
            return Some(vec![Self { form: Linear::new(form.factors().to_vec(), 0), law }]);
        }
        let form = Linear::of(&term)?;
        let has_floor = low != BOTTOM && (low > 0 || form.factors().iter().any(|&factor| factor < 0));
        let laws = match low == high {
            true => vec![Law::Equal(low)],
            false => has_floor
                .then_some(Law::AtLeast(low))
                .into_iter()
                .chain((high != TOP).then_some(Law::AtMost(high)))
                .collect(),
        };
        Some(laws.into_iter().map(|law| Self { form: form.clone(), law }).collect())
    }

    pub fn condition(&self) -> Condition {
        let term = self.form.term();
        match self.law {
            Law::Remainder { modulus, rest } => (term % modulus).equals(rest),
            Law::Equal(value) => comparison(&term, Comparison::Equal, value),
            Law::AtMost(value) => comparison(&term, Comparison::AtMost, value),
            Law::AtLeast(value) => comparison(&term, Comparison::AtLeast, value),
        }
    }

    /// Turns a difference round if it is negative in `state`, since pupils do not divide negative numbers.
    pub fn avoid_a_negative(&mut self, state: &[i64]) {
        if let (Law::Remainder { modulus, rest }, ..0, Some(form)) =
            (self.law, self.form.at(state), self.form.times(-1))
        {
            *self = Self { form, law: Law::Remainder { modulus, rest: (-rest).rem_euclid(modulus) } };
        }
    }

    /// The place of the number, if it speaks of a single one.
    pub fn place(&self) -> Option<usize> {
        if let Term::Variable(place) = self.form.term() { Some(place) } else { None }
    }

    /// Whether a `round` keeps this true for the plain reason of what it adds.
    pub fn survives(&self, round: &[Linear]) -> bool {
        let Some(change) = self.form.substituted(round) else { return false };
        [change.factor(0), change.constant].iter().all(|&part| match self.law {
            Law::Remainder { modulus, .. } => part % modulus == 0,
            Law::Equal(_) => part == 0,
            Law::AtMost(_) => part <= 0,
            Law::AtLeast(_) => part >= 0,
        })
    }
}

impl Law {
    pub fn admits(self, value: i64) -> bool {
        match self {
            Self::Remainder { modulus, rest } => value.rem_euclid(modulus) == rest,
            Self::Equal(bound) => value == bound,
            Self::AtMost(bound) => value <= bound,
            Self::AtLeast(bound) => value >= bound,
        }
    }
}

impl Amounts {
    pub fn condition(self, amount: &Term) -> Condition {
        match self {
            Self::Only(only) => amount.clone().equals(only),
            Self::Range(low, high) => amount.clone().at_least(low) & amount.clone().at_most(high),
            Self::Any => amount.clone().at_least(1),
        }
    }

    /// The amount as a form in t.
    pub fn form(self) -> Linear {
        if let Self::Only(only) = self { Linear::number(only) } else { Linear::variable(0) }
    }
}

impl Inference {
    /// The same, without the requirements that the lower bound `known` has in it.
    pub fn given(&self, known: &Condition) -> Self {
        let is_known = |bound: &Condition| match (bound.sides(), known.sides()) {
            (
                Some((own, Comparison::AtLeast, Term::Number(low))),
                Some((other, Comparison::AtLeast, Term::Number(least))),
            ) => own == other && low <= least,
            _ => false,
        };
        Self { requires: self.requires.iter().filter(|bound| !is_known(bound)).cloned().collect(), ..self.clone() }
    }
}

impl Reply {
    /// As a form in t.
    pub fn amount(&self) -> Linear {
        Linear::new(vec![self.per_amount], self.fixed)
    }
}

impl Case {
    /// What this move and `reply` together add to each number, as forms in t.
    pub fn round(&self, reply: &Reply) -> Vec<Linear> {
        let amount = self.amounts.form();
        let change = |(own, answer): (&i64, &i64)| {
            Linear::new(
                vec![own * amount.factor(0) + answer * reply.per_amount],
                own * amount.constant + answer * reply.fixed,
            )
        };
        self.direction.iter().zip(&reply.direction).map(change).collect()
    }

    /// The one reply, if there is no other while the game goes on.
    pub fn only_reply(&self) -> Option<&Reply> {
        let mut replies = self.branches.iter().filter_map(|branch| branch.reply.as_ref());
        replies.next().filter(|_| replies.next().is_none())
    }

    pub fn is_repeated(&self) -> bool {
        self.only_reply()
            .is_some_and(|reply| reply.direction == self.direction && reply.amount() == self.amounts.form())
    }

    /// Whether the reply is the same move with two numbers exchanged.
    fn is_mirrored(&self) -> bool {
        let is_exchanged =
            |reply: &Reply| reply.direction.iter().rev().eq(&self.direction) && self.direction.contains(&0);
        self.direction.len() == 2
            && self.only_reply().is_some_and(|reply| is_exchanged(reply) && reply.amount() == self.amounts.form())
    }
}

impl Rounds {
    /// What each round that can occur adds to the numbers.
    pub fn rounds(&self) -> Vec<Vec<Linear>> {
        let mut rounds = Vec::new();
        for case in &self.cases {
            for round in case.branches.iter().filter_map(|branch| Some(case.round(branch.reply.as_ref()?))) {
                if !rounds.contains(&round) {
                    rounds.push(round);
                }
            }
        }
        rounds
    }

    /// Whether each kind of move has one reply.
    pub fn is_unconditional(&self) -> bool {
        self.cases.iter().all(|case| case.branches.len() == 1 && case.branches[0].reply.is_some())
    }

    /// Whether the winner always makes the loser's move again.
    pub fn repeats(&self) -> bool {
        self.is_unconditional() && self.cases.len() > 1 && self.cases.iter().all(Case::is_repeated)
    }

    /// Whether the winner keeps two numbers equal by doing to one what the loser has done to the other.
    pub fn mirrors(&self) -> bool {
        let equal = Kept { form: Linear::new(vec![1, -1], 0), law: Law::Equal(0) };
        self.is_unconditional() && self.kept == [equal] && self.cases.iter().all(Case::is_mirrored)
    }

    /// The range of the amounts, if each move is answered by one in the same direction that completes them to the same sum.
    pub fn completes_each(&self) -> Option<(i64, i64)> {
        let amounts @ Amounts::Range(low, high) = self.cases.first()?.amounts else { return None };
        let completes = |case: &Case| {
            let reply = Reply { direction: case.direction.clone(), per_amount: -1, fixed: low + high };
            case.amounts == amounts
                && case.only_reply() == Some(&reply)
                && case.direction.iter().all(|part| (-1..=0).contains(part))
        };
        (self.is_unconditional() && self.cases.len() > 1 && self.cases.iter().all(completes)).then_some((low, high))
    }
}
