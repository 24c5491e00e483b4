//! Games: their notation, their positions and their legal moves. Nothing here knows who wins.

pub mod braces;
pub mod expr;
mod notation;
mod options;
mod position;
mod rule;
mod tuple;

use std::fmt;

pub use notation::{CATALOGUE, parse_sweep};
pub use options::{Flow, Move};
pub use position::{Heaps, Parity, Position, parse_heaps, parse_number};
pub use rule::Rule;
pub use tuple::{Clause, TupleRules};

/// A game for two players, written in the notation of `docs/games.md`.
///
/// It parses from a string and displays in its one canonical spelling.
///
/// ```
/// let game: nimpress::Game = "Sub: 4, 1".parse()?;
/// assert_eq!(game.to_string(), "sub:1,4");
/// # Ok::<(), nimpress::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) rules: Rules,
    /// Whether the player who cannot move wins.
    pub(crate) misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Whoever ends with a number of parity `goal` wins.
    Parity {
        goal: Parity,
        max_take: u64,
    },
    Take(u64),
    Nim,
    Lasker,
    Wythoff,
    Kayles(u64),
    Grundy,
    Slide,
    Welter,
    Subtraction(TakeSet),
    /// `digits[t]` rules the take `t`. The last digit is not 0, unless it is the only one.
    Octal(Vec<u8>),
    Rule(Rule),
    Tuple(TupleRules),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TakeSet {
    /// In rising order, and never empty.
    Finite(Vec<u64>),
    Squares,
    Primes,
    PowersOfTwo,
}

/// What a position of a game consists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Any number of heaps, in no order.
    Heaps,
    /// One heap, and the parity of what the mover holds.
    Parity,
    /// One heap, and the previous take.
    Memory,
    /// This many numbers, in order.
    Tuple(usize),
    /// Stones on different fields of a strip.
    Strip,
}

impl TakeSet {
    /// The amounts up to `largest`, in rising order.
    pub fn up_to(&self, largest: u64) -> Box<dyn Iterator<Item = u64> + '_> {
        let all: Box<dyn Iterator<Item = u64>> = match self {
            Self::Finite(takes) => Box::new(takes.iter().copied()),
            Self::Squares => Box::new((1..).map(|root: u64| root * root)),
            Self::Primes => Box::new((2..).filter(|&number| primal_check::miller_rabin(number))),
            Self::PowersOfTwo => Box::new((0..63).map(|exponent| 1 << exponent)),
        };
        Box::new(all.take_while(move |&take| take <= largest))
    }
}

impl Game {
    pub(crate) fn shape(&self) -> Shape {
        match &self.rules {
            Rules::Parity { .. } => Shape::Parity,
            Rules::Wythoff => Shape::Tuple(2),
            Rules::Tuple(rules) => Shape::Tuple(rules.length()),
            Rules::Slide | Rules::Welter => Shape::Strip,
            Rules::Rule(rule) if rule.has_memory() => Shape::Memory,
            Rules::Take(_)
            | Rules::Nim
            | Rules::Lasker
            | Rules::Kayles(_)
            | Rules::Grundy
            | Rules::Subtraction(_)
            | Rules::Octal(_)
            | Rules::Rule(_) => Shape::Heaps,
        }
    }

    /// How many numbers a position has in a table or a claim.
    pub(crate) fn dimension(&self) -> usize {
        match self.shape() {
            Shape::Heaps | Shape::Parity | Shape::Memory => 1,
            Shape::Tuple(length) => length,
            Shape::Strip => 2,
        }
    }

    /// Whether two numbers can be a position.
    pub(crate) fn has_pairs(&self) -> bool {
        self.dimension() == 2 || self.shape() == Shape::Heaps
    }

    /// Whether positions have Grundy ranks, which add up by nim-sum.
    pub(crate) fn has_ranks(&self) -> bool {
        !self.misere && !matches!(self.shape(), Shape::Parity | Shape::Memory)
    }

    /// The octal code, for the games that are given by one.
    pub(crate) fn octal_digits(&self) -> Option<Vec<u8>> {
        match &self.rules {
            Rules::Kayles(pins) => Some((0..=*pins).map(|take| if take == 0 { 0 } else { 7 }).collect()),
            Rules::Octal(digits) => Some(digits.clone()),
            _ => None,
        }
    }

    /// Whether a move can make two heaps of one.
    pub(crate) fn splits(&self) -> bool {
        match &self.rules {
            Rules::Octal(digits) => digits.iter().any(|digit| digit & 4 != 0),
            rules => matches!(rules, Rules::Kayles(_) | Rules::Lasker | Rules::Grundy),
        }
    }

    /// The largest take, if the rules name one.
    pub(crate) fn max_take(&self) -> Option<u64> {
        match &self.rules {
            Rules::Parity { max_take, .. } | Rules::Take(max_take) | Rules::Kayles(max_take) => Some(*max_take),
            Rules::Subtraction(TakeSet::Finite(takes)) => takes.last().copied(),
            Rules::Octal(digits) => Some(digits.len() as u64 - 1),
            _ => None,
        }
    }

    /// Whether moves are told by what they take, rather than by where they lead.
    pub(crate) fn has_takes(&self) -> bool {
        matches!(self.shape(), Shape::Heaps | Shape::Parity | Shape::Memory) && self.rules != Rules::Grundy
    }

    /// What the rules call a position's numbers, if the author has named them.
    pub(crate) fn own_names(&self) -> Option<Vec<&str>> {
        let Rules::Tuple(rules) = &self.rules else { return None };
        Some(rules.variables[..rules.length()].iter().map(|variable| variable.name.as_str()).collect())
    }

    /// What readers call a position's numbers.
    pub(crate) fn names(&self) -> Vec<&str> {
        self.own_names().unwrap_or_else(|| self.coordinates().into())
    }

    /// The names of a position's numbers in data: `n`, or `a`, `b`, …
    pub(crate) fn coordinates(&self) -> &'static [&'static str] {
        match self.dimension() {
            1 => &["n"],
            dimension => &["a", "b", "c", "d", "e", "f", "g", "h"][..dimension],
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.misere {
            f.write_str("misere:")?;
        }
        match &self.rules {
            Rules::Parity { goal, max_take } => write!(f, "{goal}:{max_take}"),
            Rules::Take(max_take) => write!(f, "take:{max_take}"),
            Rules::Nim => f.write_str("nim"),
            Rules::Lasker => f.write_str("lasker"),
            Rules::Wythoff => f.write_str("wythoff"),
            Rules::Kayles(2) => f.write_str("kayles"),
            Rules::Kayles(pins) => write!(f, "kayles:{pins}"),
            Rules::Grundy => f.write_str("grundy"),
            Rules::Slide => f.write_str("slide"),
            Rules::Welter => f.write_str("welter"),
            Rules::Subtraction(TakeSet::Finite(takes)) => write!(f, "sub:{}", join(takes, ",")),
            Rules::Subtraction(TakeSet::Squares) => f.write_str("sub:squares"),
            Rules::Subtraction(TakeSet::Primes) => f.write_str("sub:primes"),
            Rules::Subtraction(TakeSet::PowersOfTwo) => f.write_str("sub:powers2"),
            Rules::Octal(digits) if digits.len() == 1 => write!(f, "octal:{}.0", digits[0]),
            Rules::Octal(digits) => write!(f, "octal:{}.{}", digits[0], join(&digits[1..], "")),
            Rules::Rule(rule) if rule.is_fibonacci() => f.write_str("fibonacci"),
            Rules::Rule(rule) => write!(f, "rule:{rule}"),
            Rules::Tuple(rules) => write!(f, "moves:{rules}"),
        }
    }
}

/// The values with `separator` between them.
pub fn join<T: fmt::Display>(values: impl IntoIterator<Item = T>, separator: &str) -> String {
    use fmt::Write;
    let mut text = String::new();
    for (index, value) in values.into_iter().enumerate() {
        let _never_fails = write!(text, "{}{value}", if index == 0 { "" } else { separator });
    }
    text
}
