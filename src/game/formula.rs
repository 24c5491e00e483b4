//! A condition on the numbers of a position, such as an author's formula for the lost ones.

use super::expr::{Condition, Spelling, Term, Variable, spaced};
use super::{Game, Shape, join};
use crate::error::Result;
use crate::limits;

const LETTERS: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub condition: Condition,
    /// One for each number of a position.
    pub variables: Vec<Variable>,
    /// Whether a last variable is the parameter of a family.
    pub has_parameter: bool,
}

impl Formula {
    /// In the notation, unless that cannot say it.
    pub fn spelling(&self) -> Option<String> {
        let text = spaced(&Spelling(&self.variables).condition(&self.condition));
        (text.len() <= limits::NOTATION_LENGTH && !self.condition.contains(|term| term.as_member().is_some()))
            .then_some(text)
    }

    /// `a = 3, b = 5`.
    pub fn place(&self, heaps: &[u64]) -> String {
        join(self.variables.iter().zip(heaps).map(|(variable, value)| format!("{} = {value}", variable.name)), ", ")
    }

    pub fn holds(&self, heaps: &[u64]) -> Result<bool> {
        let values: Vec<i64> = heaps.iter().map(|&heap| heap as i64).collect();
        self.condition.holds(&values).map_err(|fault| fault.at(&self.place(heaps)))
    }
}

fn variables(names: &[&str]) -> Vec<Variable> {
    names.iter().map(|name| Variable::number(name)).collect()
}

impl Game {
    /// `condition` in this game's own names.
    pub(crate) fn formula_of(&self, condition: Condition) -> Formula {
        Formula { condition, variables: variables(&self.names()), has_parameter: false }
    }

    /// Reads a formula in the game's own names, or in `n`, or in `a`, `b`, …
    pub(crate) fn formula(&self, text: &str) -> Result<Formula> {
        let with = |names: &[&str]| -> Result<Formula> {
            Ok(Formula {
                condition: Condition::parse(text, &variables(names))?,
                variables: variables(names),
                has_parameter: false,
            })
        };
        let usual = with(self.coordinates());
        let own = self.own_names();
        if let Some(Ok(parsed)) = own.as_deref().filter(|_| self.shape() == Shape::Heaps).map(with) {
            return Ok(parsed);
        }
        match (own.filter(|_| self.shape() != Shape::Heaps), self.shape()) {
            // The game's own names come first: in `moves:(b,a) -> …`, b is the first number.
            (Some(own), _) => with(&own).or_else(|error| usual.map_err(|_| error)),
            // Several heaps or stones are as many as the letters that the formula uses.
            (_, Shape::Heaps | Shape::Strip) => usual.or_else(|error| {
                let mut formula = with(&LETTERS).map_err(|_| error)?;
                let mut count = 1;
                formula.condition.walk(&mut |term| {
                    count = if let Term::Variable(index) = term { count.max(index + 1) } else { count }
                });
                formula.variables.truncate(count);
                Ok(formula)
            }),
            _ => usual,
        }
    }
}
