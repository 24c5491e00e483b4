//! The arguments of one call, read as the types that the function needs.

use std::str::FromStr;

use serde_json::{Map, Value};

use crate::error::{Error, Result, shortened};
use crate::game::{self, Game, HeapRange, Mover};
use crate::lang::{Message, message};

pub struct Arguments {
    pub function: &'static str,
    pub values: Map<String, Value>,
}

/// A whole number from 0 up, also if a division made it a decimal such as 3.0.
fn whole(value: &Value) -> Option<u64> {
    const EXACT: f64 = 9e15;
    value.as_u64().or_else(|| value.as_f64().filter(|x| x.fract() == 0.0 && (0.0..EXACT).contains(x)).map(|x| x as u64))
}

/// A notation, a sweep, or a list of them.
pub fn notations(value: &Value) -> Result<Vec<&str>> {
    let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let notations: Option<Vec<&str>> = values.iter().map(Value::as_str).collect();
    notations.filter(|notations| !notations.is_empty()).ok_or_else(|| {
        Error::new(message!("error-value-is-no-game", value = value)).hint(message!("fix-quote-notation"))
    })
}

pub fn games(value: &Value) -> Result<Vec<Game>> {
    game::parse_sweep(&notations(value)?)
}

impl Arguments {
    /// An argument that is `none` counts as not given.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values.get(name).filter(|value| !value.is_null())
    }

    pub fn missing(&self, name: &str) -> Error {
        Error::new(message!("error-missing-argument", function = self.function, argument = name))
            .hint(message!("fix-add-argument", argument = name))
    }

    fn typed<'a, T>(
        &'a self,
        name: &str,
        sort: Message,
        example: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let mismatch = |value: &Value| {
            Error::new(message!(
                "error-argument-needs",
                name = name,
                wanted = sort,
                value = shortened(&value.to_string())
            ))
            .hint(message!("fix-for-example", example = format!("{name}={example}")))
        };
        self.value(name).map(|value| read(value).ok_or_else(|| mismatch(value))).transpose()
    }

    pub fn string(&self, name: &str) -> Result<Option<&str>> {
        self.typed(name, message!("part-needs-text"), "\"…\"", Value::as_str)
    }

    pub fn number(&self, name: &str) -> Result<Option<u64>> {
        self.typed(name, message!("part-needs-natural-number"), "12", whole)
    }

    pub fn mover(&self) -> Result<Option<Mover>> {
        self.number("mover")?.map(|number| number.to_string().parse()).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        self.typed(name, message!("part-needs-truth-value"), "true", Value::as_bool)
    }

    pub fn list(&self, name: &str) -> Result<Option<&Vec<Value>>> {
        self.typed(name, message!("part-needs-list"), "[1, 2]", Value::as_array)
    }

    pub fn parsed<T: FromStr<Err = Error>>(&self, name: &str) -> Result<Option<T>> {
        self.string(name)?.map(str::parse).transpose()
    }

    /// `"0..30"`, or one number.
    pub fn range(&self, name: &str) -> Result<Option<HeapRange>> {
        let text =
            |value: &Value| value.as_str().map(str::to_owned).or_else(|| whole(value).map(|number| number.to_string()));
        self.typed(name, message!("part-needs-range"), "\"0..30\"", text)?.map(|text| text.parse()).transpose()
    }

    /// One number, or a list of them.
    pub fn numbers(&self, name: &str) -> Result<Option<Vec<u64>>> {
        // `position=[start]` must work when `--set` makes `start` a list.
        fn flat(value: &Value) -> Option<Vec<u64>> {
            match value {
                Value::Array(values) => Some(values.iter().map(flat).collect::<Option<Vec<_>>>()?.concat()),
                _ => Some(vec![whole(value)?]),
            }
        }
        self.typed(name, message!("part-needs-natural-numbers"), "[3, 4, 5]", flat)
    }

    /// The numbers of a position, also as text such as `"3,4,5"` or a picture. Empty text is none.
    pub fn heaps_of(&self, name: &str, game: &Game) -> Result<Option<Vec<u64>>> {
        let single = self
            .value(name)
            .map(|value| value.as_array().filter(|values| values.len() == 1).map_or(value, |values| &values[0]));
        match single.and_then(Value::as_str) {
            Some("") => Ok(None),
            Some(text) => game::parse_heaps(game, text).map(Some),
            None => self.numbers(name),
        }
    }
}
