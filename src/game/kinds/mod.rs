//! Every kind of game. A new one is a file here, and a line in the catalogue.

mod clauses;
pub(super) mod collection;
mod endings;
mod heaps;
mod moves;
mod nim;
mod octal;
mod parity;
mod partisan;
mod refereed;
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

use super::collection::Layout;
use super::notation::Part;
use super::{Parity, Rules};
use crate::error::Result;
use crate::lang::{Message, message};

type Read = Result<Arc<dyn Rules>>;

/// One form of the notation.
pub struct Kind {
    pub name: &'static str,
    pub example: &'static str,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub meaning: Message,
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

const fn kind(name: &'static str, example: &'static str, reader: Reader, meaning: Message) -> Kind {
    Kind { name, example, meaning, reader }
}

use Reader::{Argument, Bare, Optional, Prefix, Short};

#[rustfmt::skip]
pub const CATALOGUE: &[Kind] = &[
    kind("odd", "odd:3", Argument(|part| parity::read(Parity::Odd, part)), message!("notice-game-odd")),
    kind("even", "even:4", Argument(|part| parity::read(Parity::Even, part)), message!("notice-game-even")),
    kind("take", "take:5", Argument(take::read), message!("notice-game-take")),
    kind("nim", "nim", Bare(|| Arc::new(nim::Nim)), message!("notice-game-nim")),
    kind("lasker", "lasker", Bare(|| Arc::new(nim::Lasker)), message!("notice-game-lasker")),
    kind("wythoff", "wythoff", Bare(|| Arc::new(wythoff::Wythoff)), message!("notice-game-wythoff")),
    kind("kayles", "kayles:3", Optional(octal::read_kayles, "kayles:2"), message!("notice-game-kayles")),
    kind("grundy", "grundy", Bare(|| Arc::new(nim::Grundy)), message!("notice-game-grundy")),
    kind("slide", "slide", Bare(|| Arc::new(strip::Strip { jumps: false })), message!("notice-game-slide")),
    kind("welter", "welter", Bare(|| Arc::new(strip::Strip { jumps: true })), message!("notice-game-welter")),
    kind("sub", "sub:1,3,4", Argument(subtraction::read), message!("notice-game-sub")),
    kind("octal", "octal:0.137", Argument(octal::read), message!("notice-game-octal")),
    kind("dawson-chess", "dawson-chess", Short("0.137"), message!("notice-game-dawson-chess")),
    kind("dawson-kayles", "dawson-kayles", Short("0.07"), message!("notice-game-dawson-kayles")),
    kind("officers", "officers", Short("0.6"), message!("notice-game-officers")),
    kind("rule", "rule:t <= n/2", Argument(rule::read), message!("notice-game-rule")),
    kind("fibonacci", "fibonacci", Short(rule::FIBONACCI), message!("notice-game-fibonacci")),
    kind("moves", "moves:(a,b) -> (a-t,b); (a-1,b-1)", Argument(moves::read), message!("notice-game-moves")),
    kind("heaps", "heaps:n -> n-t if t <= 3; (t,n-t) if t < n", Argument(heaps::read), message!("notice-game-heaps")),
    kind("bag", "bag:x, y -> x+y if gcd(x,y) == 1", Argument(|part| collection::read(Layout::Bag, part)), message!("notice-game-bag")),
    kind("row", "row:1 -> 0; 1, 1 -> 0, 0", Argument(|part| collection::read(Layout::Row, part)), message!("notice-game-row")),
    kind("circle", "circle:1 -> 0; 1, 1 -> 0, 0", Argument(|part| collection::read(Layout::Circle, part)), message!("notice-game-circle")),
    kind("partisan", "partisan:sub:2,4 vs sub:1,3", Argument(partisan::read), message!("notice-game-partisan")),
    kind("misere", "misere:nim", Prefix, message!("notice-game-misere")),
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
    pub(super) use crate::game::{Flow, Name, Position, Relation, Rules, RulesForm, Shape, Theory, join};
    pub(super) use crate::limits::{self, Budget};
}
