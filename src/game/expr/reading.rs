//! What an expression may read off a bag, a row or a circle, and its grammar.

use super::parse::{Parser, Value};
use super::{Condition, Term, Token};
use crate::error::{Error, Result};
use crate::lang::{Message, message};

/// In an expression, a reading is a variable with an index from here on. The picks and choices of a move come before.
pub const FIRST_READING: usize = 2 * crate::limits::TUPLE_LENGTH + 1;

crate::named::named_enum! {
    pub enum Quantifier as "function" {
        Count = "count",
        Any = "any",
        All = "all",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Size,
    Sum,
    /// The entries as decimal digits.
    Value,
    /// Of the first pick, from 1.
    Place,
    /// An empty cell.
    Blank,
    At(Term),
    /// A name that runs through the entries or the places.
    Bound(String),
    /// With the index of its bound name.
    Over(Quantifier, usize, Condition),
    /// The free letter of a problem, in rules that are only told.
    Letter(String),
}

/// The readings of one notation, and which of them may be named just now.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub readings: Vec<Reading>,
    /// Whether the entries have an order.
    pub has_places: bool,
    pub is_in_a_move: bool,
    /// The names in force, with their indices.
    names: Vec<(String, usize)>,
}

impl Scope {
    pub fn new(readings: Vec<Reading>, has_places: bool) -> Self {
        let letter = |(index, reading): (usize, &Reading)| match reading {
            Reading::Letter(name) => Some((name.clone(), index)),
            _ => None,
        };
        let names = (FIRST_READING..).zip(&readings).filter_map(letter).collect();
        Self { readings, has_places, is_in_a_move: false, names }
    }

    pub(super) fn index_of(&mut self, reading: Reading) -> usize {
        let place = self.readings.iter().position(|known| *known == reading).unwrap_or(self.readings.len());
        self.readings.extend((place == self.readings.len()).then_some(reading));
        FIRST_READING + place
    }
}

impl Parser<'_> {
    fn scope_mut(&mut self) -> &mut Scope {
        self.scope.get_or_insert_default()
    }

    /// `(z: CONDITION)` after `function`, which is next. It gives the index of the bound name too.
    pub fn bound_condition(&mut self, function: &str) -> Result<(usize, Condition)> {
        let hint = message!("fix-write", example = format!("{function}(z: z % 2 == 0)"));
        self.go_to(self.place() + 1);
        self.expect(&Token::Open, Message::quoted("("), hint.clone())?;
        let (Token::Name(name), Token::Colon) = (self.peek().clone(), self.peek_second()) else {
            return Err(self.here(Error::new(message!("error-expected-bound-name")).hint(hint)));
        };
        let is_a_variable = self.variables.iter().any(|variable| variable.name == name);
        if is_a_variable || self.scope_mut().names.iter().any(|(known, _)| *known == name) {
            let error = Error::new(message!("error-name-taken", name = name));
            return Err(self.here(error.hint(message!("fix-other-letter"))));
        }
        self.go_to(self.place() + 2);
        let index = self.scope_mut().index_of(Reading::Bound(name.clone()));
        self.scope_mut().names.push((name, index));
        let condition = self.condition()?;
        self.scope_mut().names.pop();
        self.expect(&Token::Close, Message::quoted(")"), message!("fix-close-bracket"))?;
        Ok((index, condition))
    }

    /// The reading `name`, which is next, or why it cannot stand here. `None` if it is no reading.
    pub(super) fn reading(&mut self, name: &str) -> Result<Option<Value>> {
        let Some(scope) = &self.scope else { return Ok(None) };
        if let Some(&(_, index)) = scope.names.iter().find(|(known, _)| known == name) {
            self.go_to(self.place() + 1);
            return Ok(Some(Value::Term(Term::Variable(index))));
        }
        if matches!(name, "i" | "at" | "value" | "_") && !scope.has_places {
            let error = Error::new(message!("error-bag-has-no-places", name = name));
            return Err(self.here(error.hint(message!("fix-use-row"))));
        }
        if name == "i" && !scope.is_in_a_move {
            return Err(self.here(Error::new(message!("error-place-outside-move")).hint(message!("fix-use-any"))));
        }
        let simple = [
            ("size", Reading::Size),
            ("sum", Reading::Sum),
            ("value", Reading::Value),
            ("i", Reading::Place),
            ("_", Reading::Blank),
        ];
        let reading = if let Some((_, reading)) = simple.into_iter().find(|(word, _)| *word == name) {
            self.go_to(self.place() + 1);
            reading
        } else if name == "at" {
            Reading::At(self.arguments(name, "j")?.remove(0))
        } else if let Ok(quantifier) = name.parse() {
            let (bound, condition) = self.bound_condition(name)?;
            Reading::Over(quantifier, bound, condition)
        } else {
            return Ok(None);
        };
        let is_flag = matches!(reading, Reading::Over(Quantifier::Any | Quantifier::All, ..));
        let index = self.scope_mut().index_of(reading);
        Ok(Some(if is_flag { Value::Condition(Condition::Flag(index)) } else { Value::Term(Term::Variable(index)) }))
    }
}
