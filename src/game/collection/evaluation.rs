//! Evaluates expressions at a position. Readings are worked out only when an expression gets to them.

use super::{Collection, EMPTY, Layout, Run, State};
use crate::game::expr::{Comparison, Condition, FIRST_READING, Fault, Quantifier, Reading, Term, Word};

pub type Evaluated<T> = Result<T, Fault>;

pub struct Evaluation<'a> {
    game: &'a Collection,
    /// A part of a circle is a row.
    pub layout: Layout,
    /// The value of each variable.
    pub slots: Vec<i64>,
    /// Of a bag.
    pub runs: Vec<Run>,
    /// Of a row or a circle.
    pub cells: Vec<i64>,
    /// The steps since the umpire last took them. Past `most_steps`, what runs through the entries gives up.
    pub steps: u64,
    pub most_steps: u64,
    sum: Option<i64>,
    /// The rules read `value` only by its remainder by this.
    value_modulus: Option<i64>,
    has_lazy_readings: bool,
}

impl<'a> Evaluation<'a> {
    pub fn new(game: &'a Collection) -> Self {
        let is_value = |index: usize| game.reading(index) == Some(&Reading::Value);
        let is_lazy = |reading: &Reading| !matches!(reading, Reading::Size | Reading::Place | Reading::Bound(_));
        Self {
            game,
            layout: game.layout,
            slots: vec![0; Word::Stuck.index() + 1],
            runs: Vec::new(),
            cells: Vec::new(),
            steps: 0,
            most_steps: u64::MAX,
            sum: None,
            value_modulus: game.periodicity(&is_value).of_all(),
            has_lazy_readings: game.readings.iter().any(is_lazy),
        }
    }

    pub fn set(&mut self, reading: &Reading, value: i64) {
        if let Some(place) = self.game.readings.iter().position(|own| own == reading) {
            self.slots[FIRST_READING + place] = value;
        }
    }

    /// Takes in all of `state` but its entries.
    pub fn remember(&mut self, state: &State) {
        let mover = state.mover as usize;
        let words = [
            (Word::Turn, state.moves_made + 1),
            (Word::First, i64::from(state.moves_made == 0)),
            (Word::Mover, mover as i64 + 1),
            (Word::Last, state.last),
            (Word::HeldByFirst, state.held[0]),
            (Word::HeldBySecond, state.held[1]),
            (Word::HeldByMover, state.held[mover]),
            (Word::HeldByOther, state.held[1 - mover]),
        ];
        words.into_iter().for_each(|(word, value)| self.slots[word.index()] = value);
    }

    pub fn load(&mut self, state: &State) {
        self.remember(state);
        self.runs.clear();
        self.cells.clear();
        match self.layout {
            Layout::Bag => self.runs.extend(state.entries.runs()),
            _ => state.entries.runs().iter().for_each(|run| self.cells.resize(self.cells.len() + run.count, run.value)),
        }
        self.steps += 30 + 4 * state.entries.runs().len() as u64 + self.cells.len() as u64 / 4;
        self.sum = state.entries.sum();
        self.set(&Reading::Size, state.entries.size() as i64);
    }

    /// The entry at `place`, which counts from 0.
    pub fn cell(&self, place: i64) -> i64 {
        let place = match self.layout {
            Layout::Circle if !self.cells.is_empty() => place.rem_euclid(self.cells.len() as i64),
            _ => place,
        };
        usize::try_from(place).ok().and_then(|place| self.cells.get(place)).copied().unwrap_or(EMPTY)
    }

    fn digits(&mut self) -> Evaluated<i64> {
        self.steps += 25 * self.cells.len() as u64;
        self.cells.iter().filter(|&&entry| entry != EMPTY).try_fold(0, |number: i64, &entry| {
            let longer = i128::from(number) * 10_i128.pow(entry.max(1).ilog10() + 1) + i128::from(entry);
            let reduced = self.value_modulus.map_or(longer, |modulus| longer % i128::from(modulus));
            reduced.try_into().map_err(|_| Fault::Overflow)
        })
    }

    fn over(&mut self, quantifier: Quantifier, bound: usize, test: &Condition) -> Evaluated<i64> {
        let mut count = 0;
        for index in 0..self.runs.len() + self.cells.len() {
            let Run { value, count: times } =
                self.runs.get(index).copied().unwrap_or(Run { value: index as i64 + 1, count: 1 });
            self.slots[bound] = value;
            match (quantifier, self.holds(test)?) {
                _ if self.steps > self.most_steps => break,
                (Quantifier::Any, true) => return Ok(1),
                (Quantifier::All, false) => return Ok(0),
                (_, holds) => count += i64::from(holds) * times as i64,
            }
        }
        Ok(if quantifier == Quantifier::All { 1 } else { count })
    }

    /// Works out the readings in `term`, and says whether one of them is an empty cell.
    pub fn prepare(&mut self, term: &Term) -> Evaluated<bool> {
        let index = match term {
            _ if !self.has_lazy_readings => return Ok(false),
            Term::Number(_) => return Ok(false),
            Term::Negative(inner) => return self.prepare(inner),
            Term::Arithmetic(_, left, right) => return Ok(self.prepare(left)? | self.prepare(right)?),
            Term::Call(_, arguments) => return self.prepare_all(arguments),
            Term::Variable(index) => *index,
        };
        self.slots[index] = match self.game.reading(index) {
            Some(Reading::Sum) => self.sum.ok_or(Fault::Overflow)?,
            Some(Reading::Value) => self.digits()?,
            Some(Reading::Blank) => EMPTY,
            Some(Reading::At(place)) => self.number(place)?.map_or(EMPTY, |place| self.cell(place.saturating_sub(1))),
            Some(Reading::Over(quantifier, bound, test)) => self.over(*quantifier, *bound, test)?,
            _ => return Ok(false),
        };
        Ok(self.slots[index] == EMPTY)
    }

    fn prepare_all(&mut self, terms: &[Term]) -> Evaluated<bool> {
        terms.iter().try_fold(false, |has_blank, term| Ok(has_blank | self.prepare(term)?))
    }

    /// `None` for a fraction, and for what reads an empty cell.
    pub fn number(&mut self, term: &Term) -> Evaluated<Option<i64>> {
        self.steps += 12;
        if self.prepare(term)? { Ok(None) } else { Ok(term.value(&self.slots)?.as_whole()) }
    }

    /// What `term` puts down: a number from 0 up, or an empty cell if it is one.
    pub fn entry(&mut self, term: &Term) -> Evaluated<Option<i64>> {
        Ok(match self.number(term)? {
            Some(number) if number > crate::limits::HEAP_SIZE as i64 => return Err(Fault::Overflow),
            Some(number) => (number >= 0).then_some(number),
            None => matches!(term, Term::Variable(_)).then_some(EMPTY),
        })
    }

    /// An empty cell equals another one. It equals no number, and is neither less nor greater than any.
    fn compares(&mut self, left: &Term, comparison: Comparison, right: &Term) -> Evaluated<bool> {
        let blanks = [self.prepare(left)?, self.prepare(right)?];
        if blanks == [false; 2] {
            return left.clone().is(comparison, right).holds(&self.slots);
        }
        let are_equal = blanks == [true; 2] && matches!((left, right), (Term::Variable(_), Term::Variable(_)));
        Ok(comparison == if are_equal { Comparison::Equal } else { Comparison::Unequal })
    }

    pub fn holds(&mut self, condition: &Condition) -> Evaluated<bool> {
        let has_blank = match condition {
            Condition::Not(inner) => return Ok(!self.holds(inner)?),
            Condition::And(left, right) => return Ok(self.holds(left)? && self.holds(right)?),
            Condition::Or(left, right) => return Ok(self.holds(left)? || self.holds(right)?),
            Condition::Flag(index) => self.prepare(&Term::Variable(*index))?,
            Condition::Test(_, arguments) => self.prepare_all(arguments)?,
            Condition::Compare(first, chain) => {
                let has_blank = self.prepare(first)?;
                chain.iter().try_fold(has_blank, |has_blank, (_, term)| Ok(has_blank | self.prepare(term)?))?
            }
        };
        self.steps += 10 + condition.cost();
        match condition {
            _ if !has_blank => condition.holds(&self.slots),
            Condition::Compare(first, chain) => {
                let mut left = first;
                for (comparison, right) in chain {
                    if !self.compares(std::mem::replace(&mut left, right), *comparison, right)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
