//! Invariants that the winner restores by a look at the position, whatever move has led there.

use tiny_sort::stable::sort_by_key;

use super::{Measure, Step};
use crate::algebra::Instance;
use crate::game::compiled::Linear;
use crate::game::expr::{Condition, Term};

/// The winner always leaves one of some lists of remainders.
#[derive(Clone, Debug)]
pub struct Remainders {
    /// What is divided, and by what. A class has a remainder for each.
    pub keys: Vec<(Linear, i64)>,
    /// Each class that the winner leaves, with those that a move from it can reach.
    pub kept: Vec<(Vec<i64>, Vec<Vec<i64>>)>,
    /// All the moves that the loser has anywhere, if they are few.
    pub steps: Vec<Step>,
    /// In a game on one number: the remainders of the loser's amounts, where facts about numbers decide them.
    pub amounts: Vec<i64>,
    /// Those facts, and the ones that allow the answers. The checker fills them in.
    pub lemmas: [Vec<Instance>; 2],
    pub finish: Option<Finish>,
    pub answers: Vec<Answer>,
    pub room: Room,
    pub ceiling: Option<Ceiling>,
    /// In misère play: moves of which the loser can always make one.
    pub escapes: Vec<Step>,
    pub measure: Measure,
}

/// Why the loser's move stays within its bounds, in a game that counts up.
#[derive(Clone, Copy, Debug)]
pub enum Ceiling {
    /// It is one of the listed steps, from this number at most.
    From(i64),
    /// It does not pass this number, and the remainder does the rest.
    To(i64),
}

/// How a game on one number ends outside the pattern.
#[derive(Clone, Debug)]
pub enum Finish {
    /// From `low` to `high` the winner moves to `target`, where no move is left. Hence the winner leaves less than `low`.
    Leap { low: i64, high: i64, target: Linear },
    /// In misère play, no move is left at this number or below.
    Below(i64),
    /// The same at this number or above.
    Above(i64),
}

/// The winner's move in one class, and the class that it leads to.
#[derive(Clone, Debug)]
pub struct Answer {
    pub class: Vec<i64>,
    pub step: Step,
    pub lands: Vec<i64>,
}

/// Why the answers stay within the numbers of the game.
#[derive(Clone, Debug)]
pub enum Room {
    /// None takes a number past the nearest one that has the remainder of its edge.
    Edge(Vec<Edge>),
    /// The loser's move leaves a position that meets these conditions, unless it falls under the finish.
    Bounds(Vec<Condition>),
}

/// The least and the greatest value that a move can leave of a number, or of a sum or difference.
#[derive(Clone, Debug)]
pub struct Edge {
    pub form: Linear,
    pub least: Option<i64>,
    pub most: Option<i64>,
}

/// A move replaces the position by the parts of one of its numbers. The winner leaves only parts with remainder 1.
#[derive(Clone, Debug)]
pub struct Shares {
    /// A move makes from two to this many parts.
    pub modulus: i64,
}

/// The winner keeps the `count` smallest numbers equal.
#[derive(Clone, Debug)]
pub struct Level {
    pub count: usize,
    /// If 1, 2, … numbers are the smallest: how many of the next ones the answer lowers to that size.
    /// There is an entry for each number that one move can lower.
    pub lowered: Vec<usize>,
    /// Whether the largest number gains what those lose.
    pub keeps_total: bool,
}

impl Level {
    /// Where the answer leads from the `sorted` numbers, if so many are the `smallest`.
    pub fn answer(&self, sorted: &[Term], smallest: usize) -> Option<Vec<Term>> {
        let end = smallest + self.lowered.get(smallest - 1)?;
        let mut numbers = sorted.to_vec();
        if end + usize::from(self.keeps_total) > sorted.len() {
            return None;
        }
        numbers[smallest..end].fill(sorted[0].clone());
        if let (true, Some(largest)) = (self.keeps_total, numbers.last_mut()) {
            *largest = sorted[smallest..end].iter().fold(largest.clone(), |sum, number| sum + number - &sorted[0]);
        }
        Some(numbers)
    }
}

/// The winner keeps the stones of a strip in pairs of neighbours, apart from those `packed` at its end.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub packed: u64,
    /// If stones may jump, the squares are paired once and for all.
    pub has_jumps: bool,
}

impl Remainders {
    pub fn is_among<'a>(&self, classes: impl IntoIterator<Item = &'a Vec<i64>>) -> Condition {
        let is_in = |class: &Vec<i64>| {
            Condition::all(
                self.keys.iter().zip(class).map(|((form, modulus), &rest)| (form.term() % *modulus).equals(rest)),
            )
        };
        Condition::any(classes.into_iter().map(is_in))
    }

    pub fn condition(&self) -> Condition {
        let bound = match &self.finish {
            Some(Finish::Leap { low, .. }) => Term::Variable(0).below(*low),
            Some(Finish::Below(_) | Finish::Above(_)) | None => Condition::always(),
        };
        self.is_among(self.kept.iter().map(|(class, _)| class)) & bound
    }

    /// Whether every answer goes to the nearest number with the one remainder that is kept, and in which direction.
    pub fn goes_to_the_nearest(&self) -> Option<i64> {
        let (&[(_, modulus)], [_], sign) = (&self.keys[..], &self.kept[..], self.answers.first()?.step[0].signum())
        else {
            return None;
        };
        let is_short =
            |answer: &Answer| matches!(answer.step[..], [step] if step.signum() == sign && step.abs() < modulus);
        (self.answers.len() > 1 && self.answers.iter().all(is_short)).then_some(sign)
    }

    /// Whether each answer goes down to a multiple of 10.
    pub fn takes_the_last_digit(&self) -> bool {
        self.goes_to_the_nearest() == Some(-1) && self.keys[0].1 == 10 && self.kept[0].0 == [0]
    }

    /// The answers, gathered by their move.
    pub fn answers_by_step(&self) -> Vec<(&Step, Vec<&Answer>)> {
        let mut groups: Vec<(&Step, Vec<&Answer>)> = Vec::new();
        for answer in &self.answers {
            match groups.iter_mut().find(|(step, _)| **step == answer.step) {
                Some((_, group)) => group.push(answer),
                None => groups.push((&answer.step, vec![answer])),
            }
        }
        sort_by_key(&mut groups, |(step, _)| step.iter().map(|part| part.abs()).sum::<i64>());
        groups
    }

    /// Whether all numbers are kept even, by lowering each odd one by 1.
    pub fn evens_out(&self) -> bool {
        let lowers_the_odd = |answer: &Answer| answer.class.iter().map(|rest| -rest).eq(answer.step.iter().copied());
        self.keys.len() > 1
            && self.answers.len() > 1
            && self.keys.iter().all(|(_, modulus)| *modulus == 2)
            && self.answers.iter().all(lowers_the_odd)
    }
}

impl Edge {
    /// The end towards which `change` goes.
    pub fn ahead(&self, change: i64) -> Option<i64> {
        [self.least, None, self.most][(change.signum() + 1) as usize]
    }
}

impl Finish {
    pub fn condition(&self) -> Condition {
        let number = Term::Variable(0);
        match *self {
            Self::Leap { low, .. } | Self::Above(low) => number.at_least(low),
            Self::Below(high) => number.at_most(high),
        }
    }
}
