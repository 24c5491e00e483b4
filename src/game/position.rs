//! Positions and ranges of heaps, as users type them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::collection::Start;
use super::expr::Word;
use super::{Game, Shape, join};
use crate::error::{Error, Result, shortened};
use crate::lang::{Message, message};
use crate::limits;

crate::named::named_enum! {
    /// Whether a number is even or odd.
    pub enum Parity as "parity" {
        /// Divisible by two.
        Even = "even",
        /// Not divisible by two.
        Odd = "odd",
    }
}

impl Parity {
    pub(crate) fn of(number: u64) -> Self {
        if number.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }

    /// What the other player holds while `left` stones lie on the table. The total is odd.
    pub(crate) fn of_opponent(self, left: u64) -> Self {
        Self::of(1 + left + self as u64)
    }
}

crate::named::named_enum! {
    /// Whose turn it is, where the players have different moves.
    pub enum Mover as "mover" {
        First = "1",
        Second = "2",
    }
}

impl Mover {
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    pub fn number(self) -> u64 {
        self as u64 + 1
    }
}

/// All that decides the rest of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Heap sizes, the numbers of a tuple, or the fields of stones.
    pub heaps: Vec<u64>,
    /// What the mover holds, in a parity game.
    pub holds: Option<Parity>,
    /// The previous take, in a rule that reads it; else 0.
    pub last: u64,
    pub mover: Option<Mover>,
    /// In a game that reads `turn`; else 0.
    pub moves_made: u64,
    /// What each player has gained, in a game that reads it; else 0.
    pub held: [i64; 2],
}

impl Position {
    pub fn of(heaps: &[u64]) -> Self {
        Self { heaps: heaps.to_vec(), ..Self::default() }
    }

    /// As a message names it. Its `Display` is in English.
    pub fn named(&self) -> Message {
        let numbers = Self::of(&self.heaps);
        match self.holds {
            Some(holds) => message!("part-position-with-holding", position = numbers, holds = holds),
            None => Message::verbatim(numbers),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.heaps.as_slice() {
            [heap] => write!(f, "{heap}")?,
            heaps => write!(f, "({})", join(heaps, ", "))?,
        }
        self.holds.map_or(Ok(()), |holds| write!(f, " (the mover holds an {holds} number)"))
    }
}

impl Game {
    /// This game, asked about with `mover` to move.
    pub(crate) fn with_mover(self, mover: Option<Mover>) -> Result<Self> {
        if mover.is_some() && self.mover.is_none() {
            return Err(Error::new(message!("error-meaningless-mover", game = shortened(&self.to_string())))
                .hint(message!("fix-mover-belongs-to-partisan")));
        }
        Ok(Self { mover: mover.or(self.mover), ..self })
    }

    /// Whether `where` allows these numbers.
    pub(crate) fn admits(&self, heaps: &[u64]) -> bool {
        self.rules.admits(heaps).unwrap_or(false)
    }

    /// The position with these numbers at which a game begins, unchecked.
    pub(crate) fn start(&self, heaps: &[u64]) -> Position {
        Position { holds: self.holdings()[0], mover: self.mover, ..Position::of(heaps) }
    }

    /// What the mover may hold: two parities in a parity game, else nothing.
    pub(crate) fn holdings(&self) -> &'static [Option<Parity>] {
        if self.shape() == Shape::Parity { &[Some(Parity::Even), Some(Parity::Odd)] } else { &[None] }
    }

    /// Checks that these numbers are a position of this game.
    pub(crate) fn position(&self, heaps: Vec<u64>, holds: Option<Parity>, last: Option<u64>) -> Result<Position> {
        limits::at_most(heaps.len() as u64, limits::HEAP_COUNT as u64, "heaps", message!("fix-fewer-heaps"))?;
        if let Some(heap) = heaps.iter().chain(&last).find(|&&heap| heap > limits::HEAP_SIZE) {
            return Err(too_large(&heap.to_string()));
        }
        let shape = self.shape();
        if holds.is_some() && shape != Shape::Parity {
            return Err(Error::new(message!("error-meaningless-holds", game = self))
                .hint(message!("fix-holds-belongs-to-parity")));
        }
        if last.is_some()
            && shape != Shape::Memory
            && !self.rules.statute().is_some_and(|statute| statute.reads(Word::Last))
        {
            return Err(
                Error::new(message!("error-meaningless-last", game = self)).hint(message!("fix-last-belongs-to-rule"))
            );
        }
        let needed = if matches!(shape, Shape::Heaps | Shape::Strip) { heaps.len().max(1) } else { self.dimension() };
        if heaps.len() != needed {
            return Err(Error::new(message!(
                "error-position-length",
                game = self,
                needed = needed,
                given = heaps.len()
            ))
            .hint(message!("fix-for-example", example = join((0..needed).map(|index| 7 + 2 * index), ","))));
        }
        if shape == Shape::Strip
            && let Some(field) = (1..heaps.len()).find(|&index| heaps[..index].contains(&heaps[index]))
        {
            return Err(Error::new(message!("error-stones-share-field", field = heaps[field]))
                .hint(message!("fix-own-field-for-each-stone")));
        }
        if shape == Shape::Parity && holds.is_none() && Parity::of(heaps[0]) == Parity::Even {
            return Err(
                Error::new(message!("error-even-start", heap = heaps[0], game = self)).hint(message!("fix-add-holds"))
            );
        }
        if !self.rules.admits(&heaps)? {
            let numbers = Position::of(&heaps);
            let game = shortened(&self.to_string());
            return Err(Error::new(message!("error-not-a-position", position = numbers, game = game))
                .hint(message!("fix-meet-where")));
        }
        Ok(Position { heaps, holds: holds.or(self.holdings()[0]), last: last.unwrap_or(0), ..self.start(&[]) })
    }

    /// How far each number of `start` can rise, or else that number itself if it can pass `most`.
    pub(crate) fn far_ends(&self, start: &[u64], most: u64) -> Vec<u64> {
        let end = |place: usize| {
            let admits = |number: &u64| self.admits(&[&start[..place], &[*number], &start[place + 1..]].concat());
            (start[place]..=most).rev().find(admits).filter(|_| !admits(&(most + 1))).unwrap_or(start[place])
        };
        (0..start.len()).map(end).collect()
    }

    /// `start` with no number above `size`: all lowered alike if they can be, and else the large ones in proportion.
    pub(crate) fn scaled(&self, start: &Position, size: u64) -> Option<Position> {
        let largest = start.heaps.iter().copied().max().filter(|&largest| largest > size)?;
        // Much depends on whether a number is even.
        let size = size - (largest - size) % 2;
        let is_close = start.heaps.iter().all(|&heap| heap > largest - size);
        let lowered = |&heap: &u64| match heap {
            _ if is_close => heap - (largest - size),
            _ if heap <= size / 2 => heap,
            _ => (u128::from(heap) * u128::from(size)).div_ceil(largest.into()) as u64,
        };
        self.position(start.heaps.iter().map(lowered).collect(), None, None).ok()
    }

    /// The numbers in a form that is equal for equal positions: without empty heaps, and sorted
    /// where order does not count.
    pub(crate) fn essence(&self, heaps: &[u64]) -> Vec<u64> {
        let shape = self.shape();
        let mut essence: Vec<u64> = heaps.iter().copied().filter(|&heap| heap > 0 || shape != Shape::Heaps).collect();
        if !matches!(shape, Shape::Tuple(_)) {
            essence.sort_unstable();
        }
        essence
    }

    /// The items or fields that a drawing of the position needs. An empty heap takes a place too.
    pub(crate) fn size(&self, heaps: &[u64]) -> u64 {
        match self.shape() {
            Shape::Strip => heaps.iter().max().map_or(0, |field| field + 1),
            _ => heaps.iter().fold(0, |sum: u64, heap| sum.saturating_add((*heap).max(1))),
        }
    }

    /// The positions that a table lists for one heap: two in a parity game, else one or none.
    pub(crate) fn cases(&self, heap: u64) -> impl Iterator<Item = Position> + use<> {
        let holdings = if self.admits(&[heap]) { self.holdings() } else { &[] };
        let mover = self.mover;
        holdings.iter().map(move |&holds| Position { holds, mover, ..Position::of(&[heap]) })
    }

    /// Every start position of `count` numbers from `heaps`, with the last number running fastest.
    pub(crate) fn starts(&self, heaps: HeapRange, count: usize) -> impl Iterator<Item = Position> + use<'_> {
        let tuples = std::iter::successors(Some(vec![heaps.first; count]), move |tuple| {
            let place = tuple.iter().rposition(|&heap| heap < heaps.last)?;
            let mut next = tuple.clone();
            next[place] += 1;
            next[place + 1..].fill(heaps.first);
            Some(next)
        });
        let shape = self.shape();
        tuples
            .filter(move |tuple| match shape {
                Shape::Parity => Parity::of(tuple[0]) == Parity::Odd,
                Shape::Strip => (1..tuple.len()).all(|index| !tuple[..index].contains(&tuple[index])),
                Shape::Heaps | Shape::Memory | Shape::Tuple(_) => self.admits(tuple),
            })
            .map(|heaps| Position { heaps, ..self.start(&[]) })
    }
}

/// The numbers of `3,4,5`, `(3, 4)` or `3 4 5`, or for a strip those of a picture such as `..o.o`.
pub fn parse_heaps(game: &Game, text: &str) -> Result<Vec<u64>> {
    let picture: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    if !picture.is_empty() && picture.iter().all(|c| matches!(c, '.' | 'o' | 'O')) {
        if game.shape() != Shape::Strip {
            return Err(
                Error::new(message!("error-picture-is-no-position", game = game)).hint(message!("fix-give-heap-sizes"))
            );
        }
        let fields = picture.iter().rev().enumerate().filter(|(_, c)| **c != '.');
        return Ok(fields.map(|(field, _)| field as u64).rev().collect());
    }
    if Start::is_abridged(text) {
        let values = text.parse::<Start>()?.values(None)?.into_iter().map(u64::try_from);
        let blank = |_| Error::new(message!("error-empty-cell-outside-row")).hint(message!("fix-use-row"));
        return values.map(|value| value.map_err(blank)).collect();
    }
    // In 10,000 the comma parts no two heaps.
    let is_a_group =
        |part: &str| part.len() == 3 && part.starts_with('0') && part.bytes().all(|byte| byte.is_ascii_digit());
    if text.trim().split(',').skip(1).any(is_a_group) {
        return Err(Error::new(message!("error-not-a-whole-number", text = shortened(text.trim())))
            .hint(message!("fix-digits-only")));
    }
    text.trim()
        .trim_start_matches(['(', '['])
        .trim_end_matches([')', ']'])
        .split(|c: char| c == ',' || c == ';' || c.is_whitespace())
        .filter(|number| !number.is_empty())
        .map(parse_number)
        .collect()
}

/// A whole number from 0 to 10¹⁸.
pub fn parse_number(text: &str) -> Result<u64> {
    let text = text.trim();
    if let Some((base, exponent)) =
        text.split_once('^').and_then(|(a, b)| a.parse::<u64>().ok().zip(b.parse::<u32>().ok()))
    {
        return base.checked_pow(exponent).filter(|&number| number <= limits::HEAP_SIZE).ok_or_else(|| too_large(text));
    }
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(
            Error::new(message!("error-not-a-whole-number", text = shortened(text))).hint(message!("fix-digits-only"))
        );
    }
    text.parse().ok().filter(|&number| number <= limits::HEAP_SIZE).ok_or_else(|| too_large(text))
}

fn too_large(number: &str) -> Error {
    Error::past_limit(message!("error-heap-too-large", heap = shortened(number))).hint(message!("fix-smaller-number"))
}

/// The heap sizes `first..last`, with both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeapRange {
    pub first: u64,
    pub last: u64,
}

impl HeapRange {
    pub const DEFAULT: Self = Self { first: 0, last: 30 };

    pub fn count(self) -> u64 {
        self.last - self.first + 1
    }

    pub fn sizes(self) -> RangeInclusive<u64> {
        self.first..=self.last
    }
}

impl FromStr for HeapRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let end = |number: &str| {
            parse_number(number).map_err(|error| match error.is_past_limit() {
                true => error,
                false => Error::new(message!("error-not-a-range", text = shortened(text)))
                    .hint(message!("fix-write-both-ends")),
            })
        };
        let (first, last) = (end(first)?, end(last)?);
        if first > last {
            return Err(Error::new(message!("error-reversed-ends", first = first, last = last))
                .hint(message!("fix-smaller-number-first", range = format!("{last}..{first}"))));
        }
        Ok(Self { first, last })
    }
}

impl fmt::Display for HeapRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}
