//! Games: their notation, their positions and their legal moves. Nothing here knows who wins.
//!
//! Each kind of game is a file in `kinds` that implements [`Rules`]. Most also give their moves as a
//! [`Relation`], which `compiled` turns into loops.

pub mod braces;
pub mod collection;
pub mod compiled;
pub mod expr;
mod family;
mod formula;
mod kinds;
mod notation;
mod options;
mod position;
pub mod referee;
mod relation;
mod rules;
pub mod sweep;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::error::Error;
use crate::lang::message;
pub use family::Family;
pub use formula::Formula;
pub use kinds::{CATALOGUE, Rule, TakeSet};
pub use notation::{completed, parameters, parse_sweep};
pub use options::{Flow, Move};
pub use position::{HeapRange, Mover, Parity, Position, parse_heaps, parse_number};
pub use relation::{Choice, Clause, Hidden, Relation};
use rules::Rules;
pub use rules::{Name, RulesForm, Shape, Theory};

/// A game for two players, written in the notation of `docs/games.md`.
///
/// It parses from a string and displays in its one canonical spelling.
///
/// ```
/// let game: nimpress::Game = "Sub: 4, 1".parse()?;
/// assert_eq!(game.to_string(), "sub:1,4");
/// # Ok::<(), nimpress::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    rules: Arc<dyn Rules>,
    /// The canonical spelling of the rules, by which games are told apart.
    spelling: Arc<str>,
    shape: Shape,
    /// Whether the player who cannot move wins.
    pub(crate) misere: bool,
    /// Whose turn it is in the positions asked about, if the players have different moves.
    pub(crate) mover: Option<Mover>,
}

impl Game {
    fn new(rules: Arc<dyn Rules>, misere: bool) -> Self {
        let mover = rules.is_partisan().then_some(Mover::First);
        Self { spelling: rules.to_string().into(), shape: rules.shape(), rules, misere, mover }
    }

    pub(crate) fn in_normal_play(&self) -> Self {
        Self { misere: false, ..self.clone() }
    }

    /// The game that whoever would lose this one wins.
    pub(crate) fn with_opposite_goal(&self) -> crate::error::Result<Self> {
        match self.theory() {
            Some(Theory::Parity { goal, max_take }) => format!("{}:{max_take}", Parity::of(goal as u64 + 1)).parse(),
            _ if self.is_refereed() => Err(self.has_own_endings()),
            _ => Ok(Self { misere: !self.misere, ..self.clone() }),
        }
    }

    /// The refusal of what takes for granted that only the last move decides.
    pub(crate) fn has_own_endings(&self) -> Error {
        Error::new(message!("error-needs-plain-ending")).hint(message!("fix-use-what-knows-endings")).while_solving()
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// The known theory that the rules fall under.
    pub(crate) fn theory(&self) -> Option<Theory<'_>> {
        self.rules.theory()
    }

    /// The moves from one heap or one tuple. A game that splits heaps, or moves stones, has none.
    pub(crate) fn relation(&self) -> Option<Relation> {
        let relation = self.rules.relation()?;
        Some(if self.misere { Relation { stuck_wins: expr::Condition::always(), ..relation } } else { relation })
    }

    /// The same, unless the rules name more than `most` numbers.
    pub(crate) fn relation_within(&self, most: usize) -> Option<Relation> {
        self.rules.numbers().is_none_or(|numbers| numbers.values.len() <= most).then(|| self.relation())?
    }

    pub(crate) fn name(&self) -> Name<'_> {
        self.rules.name()
    }

    pub(crate) fn rules_form(&self) -> RulesForm<'_> {
        self.rules.rules_form()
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
        !self.misere
            && self.mover.is_none()
            && !self.is_refereed()
            && !matches!(self.shape(), Shape::Parity | Shape::Memory)
    }

    /// Whether a move can make several heaps of one.
    pub(crate) fn splits(&self) -> bool {
        self.rules.splits()
    }

    /// The largest take, if the rules name one.
    pub(crate) fn max_take(&self) -> Option<u64> {
        self.rules.max_take()
    }

    /// Whether moves are told by what they take, rather than by where they lead.
    pub(crate) fn has_takes(&self) -> bool {
        self.rules.has_takes()
    }

    /// Whether every move leaves only smaller numbers, so that every play ends.
    pub(crate) fn shrinks(&self) -> bool {
        self.rules.shrinks()
    }

    /// Whether the items lie in rows, in which a gap matters.
    pub(crate) fn has_rows(&self) -> bool {
        self.rules.has_rows()
    }

    /// Whether the only move is to split a heap in two in any way, so that every play has the same length.
    pub(crate) fn only_splits(&self) -> bool {
        self.theory() == Some(Theory::Octal(&[4]))
    }

    /// The same game on the numbers from 1 up, if it is typed as moves on one number.
    pub(crate) fn without_zero(&self) -> Option<Self> {
        Some(Self { rules: self.rules.without_zero()?.parse::<Self>().ok()?.rules, ..self.clone() })
    }

    /// Whether one heap alone is no real game.
    pub(crate) fn needs_several_heaps(&self) -> bool {
        self.theory() == Some(Theory::Nim)
    }

    pub(crate) fn usual_item(&self) -> crate::lang::Item {
        self.rules.usual_item()
    }

    /// The parity of the holding that wins, in a parity game.
    pub(crate) fn goal(&self) -> Option<Parity> {
        self.rules.goal()
    }

    /// Whether the player who has no move at `position` has won.
    pub(crate) fn stuck_wins(&self, position: &Position) -> bool {
        self.rules.stuck_wins(position).unwrap_or(self.misere)
    }

    /// The largest number that the rules name, at which they may change their ways.
    pub(crate) fn largest_number(&self) -> u64 {
        self.rules.largest_number()
    }

    /// What the rules call a position's numbers, if the author has named them.
    pub(crate) fn own_names(&self) -> Option<Vec<&str>> {
        self.rules.own_names()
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

    fn identity(&self) -> (&str, bool, Option<Mover>) {
        (&self.spelling, self.misere, self.mover)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.misere { "misere:" } else { "" }, self.spelling)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}

/// The values with `separator` between them.
pub fn join<T: fmt::Display>(values: impl IntoIterator<Item = T>, separator: &str) -> String {
    fn append(text: &mut String, separator: &str, value: &dyn fmt::Display) {
        let _never_fails = fmt::Write::write_fmt(text, format_args!("{separator}{value}"));
    }
    let mut text = String::new();
    let mut before = "";
    for value in values {
        append(&mut text, std::mem::replace(&mut before, separator), &value);
    }
    text
}
