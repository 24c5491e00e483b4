//! A start as it is typed: a list of numbers, ranges and repeats, which may hold a letter.

use std::fmt;
use std::str::FromStr;

use super::{EMPTY, Entries, Layout, entry_text};
use crate::error::{Error, Result, shortened};
use crate::game::expr::{Parser, Spelling, Term, Variable, spaced};
use crate::game::join;
use crate::lang::{Message, message};
use crate::limits;

const FORMS: Message = message!("fix-start-forms");
/// Fewer entries than this are listed one by one.
const SHORTEST_RANGE: usize = 5;
const SHORTEST_REPEAT: usize = 3;

/// Its terms read the letter as their first variable. An empty cell is the number [`EMPTY`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    One(Term),
    Repeat { count: Term, value: Term },
    Range { low: Term, high: Term, step: i64 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub pieces: Vec<Piece>,
    pub letter: Option<Variable>,
}

fn unreadable(text: &str) -> Error {
    Error::new(message!("error-unreadable-start", text = shortened(text.trim()))).hint(FORMS)
}

/// The parts of `text` between its commas, and between spaces where nothing but numbers stands.
fn parts(text: &str) -> Vec<String> {
    let mut depth = 0;
    let parted = text.split(|sign: char| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        depth == 0 && matches!(sign, ',' | ';')
    });
    let mut all = Vec::new();
    for part in parted {
        let words: Vec<&str> = part.split_whitespace().collect();
        let is_plain = |word: &str| word.chars().all(|sign| sign.is_ascii_digit() || sign == '_' || sign == '.');
        if !words.iter().all(|word| is_plain(word) || *word == "of") {
            all.push(part.trim().to_owned());
            continue;
        }
        let is_apart = |one: &&str, next: &&str| {
            let is_ellipsis = *one == "..." || *next == "...";
            is_ellipsis || *one != "of" && *next != "of" && !one.ends_with('.') && !next.starts_with('.')
        };
        all.extend(words.chunk_by(|one, next| !is_apart(one, next)).map(|words| words.join(" ")));
    }
    all
}

impl Start {
    /// Whether `text` has a range or a repeat.
    pub fn is_abridged(text: &str) -> bool {
        text.contains("..") || text.contains('…') || text.split_whitespace().any(|word| word.eq_ignore_ascii_case("of"))
    }

    fn term(&self, text: &str) -> Result<Term> {
        let text = text.trim();
        // In 10,000 the comma parts no two entries.
        if text.is_empty() || text.len() > 1 && text.starts_with('0') {
            return Err(unreadable(text));
        }
        let mut parser = Parser::new(text, 0, self.letter.iter().cloned().collect()).map_err(|_| unreadable(text))?;
        let term = parser.term().and_then(|term| parser.finish().map(|()| term)).map_err(|_| unreadable(text))?;
        match term.constant() {
            _ if term.reads(|_| true) => Ok(term),
            // Whoever types 9*1 or 9-1 means several entries.
            Some(number @ 0..) if !text.contains(['*', '×', '·', '-', '−']) => Ok(Term::Number(number)),
            _ => Err(unreadable(text)),
        }
    }

    fn entry(&self, text: &str) -> Result<Term> {
        if text.trim() == "_" { Ok(Term::Number(EMPTY)) } else { self.term(text) }
    }

    /// Turns the numbers before the dots of `1, 3, …, 99` into a range that ends at `high`.
    fn continued(&mut self, high: Term) -> Option<Piece> {
        let number =
            |piece: &Piece| if let Piece::One(Term::Number(number @ 0..)) = piece { Some(*number) } else { None };
        let mut low = number(&self.pieces.pop()?)?;
        let step = self.pieces.last().and_then(number).map_or(1, |before| low - before);
        let mut listed = 1;
        while step > 0 && self.pieces.last().and_then(number) == Some(low - step) {
            self.pieces.pop();
            (low, listed) = (low - step, listed + 1);
        }
        // Nobody means 1, 2, 4, 6, 8 by 1, 2, 4, …, 8.
        let is_plain = step > 0 && (listed > 2 || self.pieces.last().and_then(number).is_none());
        let ends_right = |high: i64| high >= low && (high - low) % step == 0;
        (is_plain && high.constant().is_none_or(ends_right)).then_some(Piece::Range { low: low.into(), high, step })
    }

    /// The shortest way to type `entries`.
    pub fn of(entries: &Entries) -> Self {
        let (mut pieces, mut runs) = (Vec::new(), entries.runs());
        while let [first, rest @ ..] = runs {
            let step = rest.first().map_or(0, |next| next.value - first.value);
            let goes_on = |(run, index): &(&super::Run, i64)| {
                run.count == 1 && step.checked_mul(*index) == Some(run.value - first.value)
            };
            let length =
                if step > 0 && first.value >= 0 { runs.iter().zip(0..).take_while(goes_on).count() } else { 0 };
            let value = Term::Number(first.value);
            if length >= SHORTEST_RANGE {
                pieces.push(Piece::Range { low: value, high: runs[length - 1].value.into(), step });
                runs = &runs[length..];
                continue;
            }
            match first.count {
                count @ SHORTEST_REPEAT.. => pieces.push(Piece::Repeat { count: (count as i64).into(), value }),
                count => pieces.extend(vec![Piece::One(value); count]),
            }
            runs = rest;
        }
        Self { pieces, letter: None }
    }

    /// The entries in the order in which they are typed, where the letter has this `value`.
    pub fn values(&self, value: Option<i64>) -> Result<Vec<i64>> {
        let place = || format!("{} = {}", self.letter.as_ref().map_or("", |own| &own.name), value.unwrap_or(0));
        let unfit = || Error::new(message!("error-start-is-no-position", place = place())).hint(FORMS);
        let number = |term: &Term| match term {
            Term::Number(EMPTY) => Ok(EMPTY),
            _ if term.reads(|_| value.is_none()) => Err(unreadable(&self.to_string())),
            _ => match term.whole_at(&[value.unwrap_or(0)]) {
                Some(number) if number > limits::HEAP_SIZE as i64 => {
                    Err(Error::past_limit(message!("error-heap-too-large", heap = number))
                        .hint(message!("fix-smaller-number")))
                }
                number => number.filter(|&number| number >= 0).ok_or_else(unfit),
            },
        };
        let mut values = Vec::new();
        for piece in &self.pieces {
            let (first, step, count) = match piece {
                Piece::One(value) => (number(value)?, 0, 1),
                Piece::Repeat { count, value } => (number(value)?, 0, number(count)?),
                Piece::Range { low, high, step } => match (number(low)?, number(high)?) {
                    (low, high) if low <= high && (high - low) % step == 0 => (low, *step, (high - low) / step + 1),
                    _ if value.is_some() => return Err(unfit()),
                    (low, high) => {
                        return Err(Error::new(message!("error-reversed-ends", first = low, last = high))
                            .hint(message!("fix-smaller-number-first", range = format!("{high}..{low}"))));
                    }
                },
            };
            let size = values.len() as u64 + count as u64;
            limits::at_most(size, limits::ENTRIES as u64, "entries", message!("fix-smaller-number"))?;
            values.extend((0..count).map(|index| first + step * index));
        }
        Ok(values)
    }

    pub fn entries(&self, layout: Layout, value: Option<i64>) -> Result<Entries> {
        let values = self.values(value)?;
        if layout == Layout::Bag && values.contains(&EMPTY) {
            return Err(Error::new(message!("error-empty-cell-outside-row")).hint(message!("fix-use-row")));
        }
        Ok(Entries::of(layout, &values))
    }

    /// The starts of the same shape as this one, which has no letter, and the value of `n` that gives this one.
    pub fn generalised(&self) -> Option<(Self, i64)> {
        let is_alone = self.pieces.len() == 1;
        let extent = |piece: &Piece| match piece {
            Piece::One(value) => value.constant().filter(|&value| is_alone && value > 0),
            Piece::Repeat { count, .. } => count.constant(),
            Piece::Range { high, .. } => high.constant(),
        };
        let Some(largest) = self.pieces.iter().filter_map(extent).max() else { return self.as_multiples() };
        let is_close = |own: &i64| largest - own <= 2 && *own > 4 || *own == largest;
        let value = self.pieces.iter().filter_map(extent).filter(is_close).min()?;
        let lettered = |piece: &Piece| {
            let Some(own) = extent(piece).filter(is_close) else { return piece.clone() };
            let term = if own == value { Term::Variable(0) } else { Term::Variable(0) + (own - value) };
            match piece.clone() {
                Piece::One(_) => Piece::One(term),
                Piece::Repeat { value, .. } => Piece::Repeat { count: term, value },
                Piece::Range { low, step, .. } => Piece::Range { low, high: term, step },
            }
        };
        Some((Self { pieces: self.pieces.iter().map(lettered).collect(), letter: Some(Variable::number("n")) }, value))
    }

    /// `n, 2*n, 3*n` for 100, 200, 300.
    fn as_multiples(&self) -> Option<(Self, i64)> {
        let number = |piece: &Piece| if let Piece::One(Term::Number(own @ 1..)) = piece { Some(*own) } else { None };
        let numbers: Vec<i64> = self.pieces.iter().map(number).collect::<Option<_>>()?;
        let unit = numbers.iter().copied().reduce(num_integer::gcd).filter(|&unit| unit >= SHORTEST_RANGE as i64)?;
        let multiple = |own: i64| {
            Piece::One(if own == unit { Term::Variable(0) } else { Term::Number(own / unit) * Term::Variable(0) })
        };
        Some((Self { pieces: numbers.into_iter().map(multiple).collect(), letter: Some(Variable::number("n")) }, unit))
    }

    /// With `value` in place of the letter, as far as that makes a start.
    pub fn at(&self, layout: Layout, value: i64) -> Option<Entries> {
        self.entries(layout, Some(value)).ok().filter(|entries| entries.size() > 0)
    }
}

impl FromStr for Start {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = typed.trim().to_lowercase().replace('…', "...").replace('[', "(").replace(']', ")");
        let inner = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let text = inner.filter(|inner| inner.find(')') >= inner.find('(')).unwrap_or(&text);
        let mut letters = text.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() == 1);
        let letter = letters.next();
        if let (Some(letter), Some(other)) = (letter, letters.find(|other| Some(*other) != letter)) {
            return Err(Error::new(message!("error-two-letters", letter = letter, other = other))
                .hint(message!("fix-one-letter", letter = letter)));
        }
        let mut start = Self { pieces: Vec::new(), letter: letter.map(Variable::number) };
        let mut parts = parts(text).into_iter();
        while let Some(part) = parts.next() {
            let piece = if part == "..." {
                let high = start.term(&parts.next().unwrap_or_default()).map_err(|_| unreadable(typed))?;
                start.continued(high).ok_or_else(|| unreadable(typed))?
            } else if let Some((count, value)) = part.split_once(" of ") {
                Piece::Repeat { count: start.term(count)?, value: start.entry(value)? }
            } else if let Some((low, high)) = part.split_once("...").or_else(|| part.split_once("..")) {
                let end = |text: &str| start.term(text).map_err(|_| unreadable(&part));
                Piece::Range { low: end(low)?, high: end(high)?, step: 1 }
            } else {
                Piece::One(start.entry(&part)?)
            };
            start.pieces.push(piece);
        }
        if start.pieces.is_empty() { Err(unreadable(typed)) } else { Ok(start) }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |term: &Term| match term {
            Term::Number(number) => entry_text(*number),
            _ => spaced(&Spelling(self.letter.as_slice()).term(term)),
        };
        let piece = |piece: &Piece| match piece {
            Piece::One(value) => term(value),
            Piece::Repeat { count, value } => format!("{} of {}", term(count), term(value)),
            Piece::Range { low, high, step: 1 } => format!("{}..{}", term(low), term(high)),
            Piece::Range { low, high, step } => {
                let first = (0..3).map(|index| low.constant().unwrap_or(0) + index * step);
                format!("{}, ..., {}", join(first, ", "), term(high))
            }
        };
        f.write_str(&join(self.pieces.iter().map(piece), ", "))
    }
}
