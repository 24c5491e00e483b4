//! Every kind of game. A new one is a file here, and a line in the catalogue.

mod clauses;
mod heaps;
mod moves;
mod nim;
mod octal;
mod parity;
mod partisan;
mod rule;
mod states;
mod strip;
mod subtraction;
mod take;
mod wythoff;

use std::sync::Arc;

pub use octal::read as octal;
pub use rule::Rule;
pub use subtraction::TakeSet;

use super::notation::Part;
use super::{Parity, Rules};
use crate::error::Result;

type Read = Result<Arc<dyn Rules>>;

/// One form of the notation.
pub struct Kind {
    pub name: &'static str,
    pub example: &'static str,
    pub meaning: &'static str,
    pub(super) reader: Reader,
}

pub(super) enum Reader {
    Bare(fn() -> Arc<dyn Rules>),
    /// Reads what follows the colon.
    Argument(fn(Part<'_>) -> Read),
    /// The same, with the notation for which the bare name stands.
    Optional(fn(Part<'_>) -> Read, &'static str),
    /// Another name for this notation.
    Short(&'static str),
    /// Stands in front of another game.
    Prefix,
}

const fn kind(name: &'static str, example: &'static str, reader: Reader, meaning: &'static str) -> Kind {
    Kind { name, example, meaning, reader }
}

use Reader::{Argument, Bare, Optional, Prefix, Short};

#[rustfmt::skip]
pub const CATALOGUE: &[Kind] = &[
    kind("odd", "odd:3", Argument(|part| parity::read(Parity::Odd, part)), "Take 1…M from an odd number; whoever ends with an odd number wins"),
    kind("even", "even:4", Argument(|part| parity::read(Parity::Even, part)), "The same, but an even number wins"),
    kind("take", "take:5", Argument(take::read), "Take 1…M from one of the heaps"),
    kind("nim", "nim", Bare(|| Arc::new(nim::Nim)), "Take any number from one heap"),
    kind("lasker", "lasker", Bare(|| Arc::new(nim::Lasker)), "Take any number from one heap, or split a heap in two"),
    kind("wythoff", "wythoff", Bare(|| Arc::new(wythoff::Wythoff)), "Two heaps: any number from one, or the same number from both"),
    kind("kayles", "kayles:3", Optional(octal::read_kayles, "kayles:2"), "Knock down 1…K adjacent pins; `kayles` alone has K = 2"),
    kind("grundy", "grundy", Bare(|| Arc::new(nim::Grundy)), "Split a heap into two unequal heaps"),
    kind("slide", "slide", Bare(|| Arc::new(strip::Strip { jumps: false })), "Move a stone right along a strip, without jumps"),
    kind("welter", "welter", Bare(|| Arc::new(strip::Strip { jumps: true })), "Move a stone right along a strip, with jumps"),
    kind("sub", "sub:1,3,4", Argument(subtraction::read), "Take an amount from a set; also sub:squares, sub:primes, sub:powers2"),
    kind("octal", "octal:0.137", Argument(octal::read), "Any octal game; `octal:` may be left out"),
    kind("dawson-chess", "dawson-chess", Short("0.137"), "The octal game 0.137"),
    kind("dawson-kayles", "dawson-kayles", Short("0.07"), "The octal game 0.07"),
    kind("officers", "officers", Short("0.6"), "The octal game 0.6"),
    kind("rule", "rule:t <= n/2", Argument(rule::read), "Take t from a heap of n when the condition holds"),
    kind("fibonacci", "fibonacci", Short(rule::FIBONACCI), "Not all at first, then at most twice the last take"),
    kind("moves", "moves:(a,b) -> (a-t,b); (a-1,b-1)", Argument(moves::read), "Any game on a tuple of numbers"),
    kind("heaps", "heaps:n -> n-t if t <= 3; (t,n-t) if t < n", Argument(heaps::read), "Any game in which a move turns one heap into others"),
    kind("partisan", "partisan:sub:2,4 vs sub:1,3", Argument(partisan::read), "Each player has moves of their own"),
    kind("misere", "misere:nim", Prefix, "The same moves, but the player who cannot move wins"),
];

/// What every file here needs.
mod common {
    pub(super) use std::fmt;
    pub(super) use std::sync::Arc;

    pub(super) use super::Read;
    pub(super) use crate::error::Result;
    pub(super) use crate::game::expr::{Comparison, Condition, Term};
    pub(super) use crate::game::notation::Part;
    pub(super) use crate::game::options::{Visitor, each, on_each_heap};
    pub(super) use crate::game::rules::Numbers;
    pub(super) use crate::game::{Flow, Name, Position, Relation, Rules, Shape, Theory, Wording, join};
    pub(super) use crate::limits::{self, Budget};
}
