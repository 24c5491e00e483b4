//! The questions that every kind of game answers about itself.

use std::fmt::Display;
use std::panic::RefUnwindSafe;

use super::collection::Collection;
use super::options::Visitor;
use super::referee::Statute;
use super::{Flow, Game, Parity, Position, Relation, Rule, TakeSet};
use crate::error::Result;
use crate::lang::Item;
use crate::limits::Budget;

/// The rules of one game. Its `Display` is its notation in the one spelling by which games are compared.
///
/// A new game needs the first three methods. The defaults of the others describe taking from any number of heaps.
pub trait Rules: Display + Send + Sync + RefUnwindSafe {
    /// Visits every legal move until `visit` breaks: by heap or clause, then by rising choice.
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow>;

    /// What titles and captions call the game.
    fn name(&self) -> Name<'_>;

    /// How the rules are put into words.
    fn rules_form(&self) -> RulesForm<'_>;

    /// The moves from one heap or one tuple, as conditions. The sieve and the prover work only on a game that has this.
    fn relation(&self) -> Option<Relation> {
        None
    }

    /// The rules of a game that has endings of its own, or reads a word such as `turn`. It then has no relation.
    fn statute(&self) -> Option<&Statute> {
        None
    }

    /// The rules of a bag, a row or a circle. Nothing else here applies to such a game.
    fn collection(&self) -> Option<&Collection> {
        None
    }

    /// The class of games that this one belongs to, if `solve` has a method of its own for that.
    fn theory(&self) -> Option<Theory<'_>> {
        None
    }

    /// What a position consists of.
    fn shape(&self) -> Shape {
        Shape::Heaps
    }

    /// Whether these numbers are a position, given that they have the right shape.
    fn admits(&self, _heaps: &[u64]) -> Result<bool> {
        Ok(true)
    }

    /// The parameters of the rules, by which the games of a sweep are compared.
    fn numbers(&self) -> Option<Numbers> {
        None
    }

    /// Whether a move can turn one heap into several.
    fn splits(&self) -> bool {
        false
    }

    /// The most that one move can take, if there is such a bound.
    fn max_take(&self) -> Option<u64> {
        None
    }

    /// The largest number that the rules name. A search for a pattern must reach past it.
    fn largest_number(&self) -> u64 {
        self.max_take().unwrap_or(0)
    }

    /// Whether a move is described by how much it takes.
    fn has_takes(&self) -> bool {
        matches!(self.shape(), Shape::Heaps | Shape::Parity | Shape::Memory)
    }

    /// Whether every move makes the position smaller.
    fn shrinks(&self) -> bool {
        true
    }

    /// Whether `moves` may offer a result twice.
    fn repeats_moves(&self) -> bool {
        false
    }

    /// The notation of the same game without the position 0. Only typed games on one number can say that, by `where`.
    fn without_zero(&self) -> Option<String> {
        None
    }

    /// Whether the heaps are rows of pins, in which a move can leave a gap.
    fn has_rows(&self) -> bool {
        false
    }

    /// What the game is played with, unless the author says otherwise.
    fn usual_item(&self) -> Item {
        Item::Stones
    }

    /// The parity that the winner must have taken in all, if the game is decided by that.
    fn goal(&self) -> Option<Parity> {
        None
    }

    /// Whether the player who has no move at `position` has won. `None` leaves that to normal or misère play.
    fn stuck_wins(&self, position: &Position) -> Option<bool> {
        self.goal().map(|goal| position.holds == Some(goal))
    }

    /// Whether the two players have different moves.
    fn is_partisan(&self) -> bool {
        false
    }

    /// The letters that the author has given the numbers of a position.
    fn own_names(&self) -> Option<Vec<&str>> {
        None
    }
}

/// Rules taken apart into their numbers and all the rest.
pub struct Numbers {
    pub form: String,
    pub values: Vec<u64>,
}

impl Numbers {
    pub fn of(form: impl ToString, values: impl Into<Vec<u64>>) -> Option<Self> {
        Some(Self { form: form.to_string(), values: values.into() })
    }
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

/// The classes of games for which `solve` has a theorem or a method of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theory<'a> {
    /// Any take from 1 to this.
    Interval(u64),
    Subtraction(&'a TakeSet),
    Nim,
    Lasker,
    Grundy,
    /// The digit at index `t` says what may be left after taking `t`. The last digit is not 0, unless it is the only one.
    Octal(&'a [u8]),
    Parity {
        goal: Parity,
        max_take: u64,
    },
    Wythoff,
    Slide,
    Welter,
    Fibonacci(&'a Rule),
    /// One heap under a rule that reads the previous take.
    Memory(&'a Rule),
}

/// What readers call a game.
pub enum Name<'a> {
    /// The id of its name in the language files.
    Famous(&'static str),
    /// The same, and the value of `$m` in that name.
    Numbered(&'static str, u64),
    Takes(&'a [u64]),
    Code(String),
    /// A game that only its notation tells from others.
    Typed,
}

/// How the moves are said.
pub enum RulesForm<'a> {
    /// The id of a sentence in the language files.
    Phrase(&'static str),
    /// Takes from 1 to this.
    UpTo(u64),
    Takes(&'a [u64]),
    /// As the game's relation has them.
    Relation,
    /// Up to this many neighbours.
    Pins(u64),
    Octal(&'a [u8]),
    Condition(&'a Rule),
    Clauses(&'a Relation),
    /// The moves of the first and of the second player.
    Sides(&'a [Game; 2]),
}
