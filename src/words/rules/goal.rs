//! Who has won when the game is over.

use crate::algebra::cell::Atom;
use crate::content::{Text, Variant, enumeration, joined, ordinal, say};
use crate::game::expr::{Condition, Term};
use crate::game::{Game, Relation, Theory};
use crate::words::condition_writer::ConditionWriter;
use crate::words::{Story, Voice};

/// Where the game ends, if it goes on everywhere else.
pub enum Goal {
    /// One number rises to this, and no move may go beyond it.
    Wall(u64),
    /// Any of these is reached.
    Marks(Vec<Mark>),
}

/// A value that ends the game once `quantity` has reached or passed it.
#[derive(Clone, PartialEq)]
pub struct Mark {
    pub quantity: Quantity,
    pub number: u64,
    pub approach: Approach,
}

#[derive(Clone, PartialEq)]
pub enum Quantity {
    /// Any one of the numbers, or the only one.
    AnyNumber,
    Place(usize),
    Total,
    Product,
    Formula(Term),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
    Rising,
    Falling,
    /// No move goes below it.
    FallingExactly,
}

impl Quantity {
    pub fn terms(&self, dimension: usize) -> Vec<Term> {
        let numbers = (0..dimension).map(Term::Variable);
        match self {
            Self::AnyNumber => numbers.collect(),
            Self::Place(place) => vec![Term::Variable(*place)],
            Self::Total => Vec::from_iter(numbers.reduce(|sum, number| sum + number)),
            Self::Product => Vec::from_iter(numbers.reduce(|product, number| product * number)),
            Self::Formula(term) => vec![term.clone()],
        }
    }
}

impl Mark {
    /// That it is not reached yet.
    pub fn is_ahead(&self, dimension: usize) -> Condition {
        let number = self.number as i64;
        let ahead =
            |term: Term| if self.approach == Approach::Rising { term.below(number) } else { term.at_least(number + 1) };
        Condition::all(self.quantity.terms(dimension).into_iter().map(ahead))
    }

    /// "brings the total to 29 or more". `None` if only a formula says it.
    fn words(&self, dimension: usize, voice: &Voice) -> Option<Text> {
        let (name, place) = match self.quantity {
            Quantity::AnyNumber if dimension == 1 => ("only", 0),
            Quantity::AnyNumber => ("any", 0),
            Quantity::Place(place) => ("numbered", place),
            Quantity::Total => ("total", 0),
            Quantity::Product if voice.story == Story::Blackboard => ("product", 0),
            Quantity::Product | Quantity::Formula(_) => return None,
        };
        let value = match self.approach {
            Approach::Rising => say!(voice, "goal-or-more", number = self.number),
            Approach::Falling => say!(voice, "goal-or-less", number = self.number),
            Approach::FallingExactly => self.number.into(),
        };
        let is_emptied = self.number == 0 && voice.story == Story::Heaps;
        let id = if is_emptied { "emptied-mark" } else { "reached-mark" };
        let axis = say!(voice, if place == 0 { "reached-column" } else { "reached-row" });
        Some(say!(
            voice,
            id,
            quantity = Variant(name),
            value = value,
            ordinal = ordinal(voice.lang, place),
            axis = axis
        ))
    }
}

impl Goal {
    /// The number that one number, or the total, rises to.
    pub fn race_to(&self, dimension: usize) -> Option<u64> {
        match self {
            Self::Wall(number) => Some(*number),
            Self::Marks(marks) => match &marks[..] {
                [Mark { quantity, number, approach: Approach::Rising }]
                    if dimension == 1 && *quantity == Quantity::AnyNumber || *quantity == Quantity::Total =>
                {
                    Some(*number)
                }
                _ => None,
            },
        }
    }

    /// That the game goes on.
    pub fn is_ahead(&self, dimension: usize) -> Condition {
        match self {
            Self::Wall(number) => Term::Variable(0).below(*number as i64),
            Self::Marks(marks) => Condition::all(marks.iter().map(|mark| mark.is_ahead(dimension))),
        }
    }

    /// Its sentence, and whether that has letters.
    pub(super) fn sentence(&self, game: &Game, relation: &Relation, voice: &Voice) -> (Text, bool) {
        let verdict = say!(voice, if game.misere { "goal-loses" } else { "goal-wins" });
        let dimension = game.dimension();
        let marks = match self {
            Self::Wall(number) => return (say!(voice, "goal-exact", number = *number, verdict = verdict), false),
            Self::Marks(marks) => marks,
        };
        if let Some(deeds) = marks.iter().map(|mark| mark.words(dimension, voice)).collect::<Option<Vec<_>>>() {
            let count = deeds.len() as u64;
            let deeds = joined(voice.lang, "goal-or", deeds);
            return (say!(voice, "goal-first", count = count, deeds = deeds, verdict = verdict), false);
        }
        // The author's "at most 196" becomes "more than 196", and not "at least 197".
        let written: Vec<Condition> = relation.clauses.iter().flat_map(|clause| clause.condition.conjuncts()).collect();
        let as_written =
            |part: Condition| written.iter().find(|own| Atom::of(own) == Atom::of(&part)).cloned().unwrap_or(part);
        let reached = self.is_ahead(dimension).conjuncts().into_iter().map(|part| !as_written(part));
        let writer = ConditionWriter::new(voice, relation);
        let formulas = reached.map(|part| writer.words().condition(&part));
        (say!(voice, "goal-formula", condition = enumeration(voice.lang, "word-or", formulas), verdict = verdict), true)
    }
}

/// With the last item, if the game goes on until that is taken.
pub fn of_game(game: &Game, voice: &Voice) -> Text {
    let is_emptied = match game.theory() {
        Some(Theory::Interval(_) | Theory::Nim | Theory::Wythoff) => true,
        Some(Theory::Subtraction(takes)) => takes.finite().is_some_and(|takes| takes.contains(&1)),
        _ => false,
    };
    if !is_emptied || !matches!(voice.story, Story::Heaps | Story::Chocolate) {
        return in_general(game, voice);
    }
    say!(voice, "goal-last-item", verdict = say!(voice, if game.misere { "goal-loses" } else { "goal-wins" }))
}

/// In words that do not depend on the moves, and so hold for a whole family.
pub fn in_general(game: &Game, voice: &Voice) -> Text {
    match game.goal() {
        Some(goal) => say!(voice, "rules-parity-wins", parity = goal),
        None => say!(voice, if game.misere { "rules-misere-goal" } else { "rules-normal-goal" }),
    }
}
