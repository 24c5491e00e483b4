//! The numbers of a move and their qualities as people say them: "a prime", "at most half the number on the board".

use std::cell::Cell;

use super::amount::fraction;
use super::noun_condition::{Kind, Measure, NounCondition};
use crate::algebra::cell::{Atom, TOP, Values};
use crate::algebra::tidy::unordered;
use crate::content::{PhraseSource, Text, Variant, enumeration, joined, ordinal, say};
use crate::game::expr::{Comparison, Condition, Function, Property, Term};
use crate::game::{Hidden, Relation, join};
use crate::words::condition_writer::{ConditionWriter, listed, number};
use crate::words::formula_writer::FormulaWriter;
use crate::words::said::{self, IT, Order, Predicate, Said, Statement};
use crate::words::{Story, Voice};

/// Speaks of the numbers of one way to move.
pub struct MoveWriter<'a> {
    pub voice: &'a Voice,
    pub relation: &'a Relation,
    /// The numbers that a symmetric move changes, which then have no fixed place.
    pub chosen: Option<Vec<usize>>,
    /// `larger` and `smaller` for the chosen number and the other one, if they are named by their sizes.
    pub by_size: Option<[&'static str; 2]>,
    /// Whether a formula has stood in for words, so that the letters need explaining.
    pub has_letters: &'a Cell<bool>,
}

crate::named::named_enum! {
    /// The place of a noun in its sentence, by which a language may decline it.
    pub enum Case {
        Nominative = "nominative",
        Accusative = "accusative",
        /// After "of" or "with".
        Oblique = "oblique",
    }
}

impl NounCondition {
    /// What its words ask of [`IT`].
    pub fn meaning(&self) -> Condition {
        let test = |property: Property, other: Option<Term>| {
            Condition::Test(property, [IT].into_iter().chain(other).collect())
        };
        match self.clone() {
            Self::Compared(sign, Measure::Number(other)) => IT.is(sign, other),
            Self::Compared(sign, Measure::Root(other)) => (IT * IT).is(sign, other),
            Self::Compared(sign, Measure::Part(over, under, other)) => IT.is(sign, other * over / under),
            Self::Compared(sign, Measure::Above(more, other)) => IT.is(sign, other + more),
            Self::Compared(sign, Measure::Below(whole, other)) => IT.is(sign, Term::from(whole) - other),
            Self::Between(low, high) => IT.at_least(low) & IT.at_most(high),
            Self::Among(values) => values.condition_on(&IT),
            Self::Except(holes) => Condition::all(holes.into_iter().map(|hole| !IT.equals(hole))),
            Self::Remainder(modulus, values) => values.condition_on(&(IT % modulus)),
            // Only 0 is a multiple of 0, and 0 divides nothing else.
            Self::Is(Kind::Multiple(of)) => IT.equals(0) | (IT % of).equals(0),
            Self::Is(Kind::Divisor(of)) => of.clone().equals(0) | (of % IT).equals(0),
            Self::Is(Kind::Coprime(other)) => Term::Call(Function::Gcd, vec![IT, other]).equals(1),
            Self::Is(Kind::Digit(of)) => test(Property::Digit, Some(of)),
            Self::Is(Kind::Power(base)) => test(Property::Power, Some(base.into())),
            Self::Is(Kind::Prime) => test(Property::Prime, None),
            Self::Is(Kind::PrimePower) => test(Property::PrimePower, None),
            Self::Is(Kind::Square) => test(Property::Square, None),
            Self::PrimeFactor(of) => Self::Is(Kind::Prime).meaning() & Self::Is(Kind::Divisor(of)).meaning(),
            Self::IsNot(kind) => !Self::Is(kind).meaning(),
            // Nobody counts the divisors of 0 as proper ones.
            Self::ProperDivisor { of, spares_one } => {
                let is_not_one = if spares_one { !IT.equals(1) } else { Condition::always() };
                IT.below(&of) & is_not_one & Self::Is(Kind::Divisor(of)).meaning()
            }
        }
    }
}

impl<'a> MoveWriter<'a> {
    /// One that names each number by its place.
    pub fn new(voice: &'a Voice, relation: &'a Relation, has_letters: &'a Cell<bool>) -> Self {
        Self { voice, relation, chosen: None, by_size: None, has_letters }
    }

    pub fn amount(&self) -> Term {
        Term::Variable(self.relation.size())
    }

    /// The variant by which the language files name the number at `index`.
    fn place(&self, index: usize) -> Option<&'static str> {
        match (&self.chosen, self.relation.dimension()) {
            (_, 1) => Some("only"),
            (Some(chosen), _) if chosen[..] == [index] => Some(self.by_size.map_or("this", |names| names[0])),
            (Some(chosen), 2) if chosen.len() == 1 => Some(self.by_size.map_or("the_other", |names| names[1])),
            (Some(_), _) => None,
            (None, _) => Some("numbered"),
        }
    }

    /// The terms on all numbers of a position that have a name, with its key.
    fn of_all(&self) -> Vec<(&'static str, Term)> {
        let numbers: Vec<Term> = (0..self.relation.dimension()).map(Term::Variable).collect();
        let Some(total) = numbers.iter().cloned().reduce(|sum, number| sum + number).filter(|_| numbers.len() > 1)
        else {
            return Vec::new();
        };
        let [largest, smallest] = [Function::Max, Function::Min].map(|function| Term::Call(function, numbers.clone()));
        let mut all = vec![("measure-total", total), ("measure-largest", largest), ("measure-smallest", smallest)];
        if let [a, b] = &numbers[..] {
            all.push(("measure-product", a.clone() * b));
            all.push(("measure-difference", Term::Call(Function::Abs, vec![a.clone() - b])));
        }
        if self.voice.story == Story::Piece { Vec::new() } else { all }
    }

    /// "the number on the board".
    fn number(&self, term: &Term, case: Case) -> Option<Text> {
        let voice = self.voice;
        let noun = match term {
            Term::Variable(index) if *index < self.relation.dimension() => match self.place(*index)? {
                "numbered" => {
                    say!(voice, "measure-numbered", place = *index as u64 + 1, ordinal = ordinal(voice.lang, *index))
                }
                which => say!(voice, "measure-place", which = Variant(which), case = case),
            },
            Term::Variable(index)
                if self.relation.hidden.get(index - self.relation.dimension()) == Some(&Hidden::Last) =>
            {
                say!(voice, "measure-last")
            }
            Term::Variable(index)
                if let Some(Hidden::Held(holder)) = self.relation.hidden.get(index - self.relation.dimension()) =>
            {
                voice.holding(*holder as usize)
            }
            Term::Call(Function::DigitSum, inside) => {
                say!(voice, "measure-digit-sum", number = self.number(&inside[0], Case::Oblique)?)
            }
            _ => {
                let (key, _) = self.of_all().into_iter().find(|(_, whole)| unordered(whole) == unordered(term))?;
                // Its German noun is not feminine like the others, so it has an article of its own, and one case.
                if key == "measure-product" {
                    return (case != Case::Oblique).then(|| say!(voice, key));
                }
                say!(voice, key, case = case)
            }
        };
        Some(say!(voice, "measure-with-article", case = case, noun = noun))
    }

    pub fn has_name(&self, term: &Term) -> bool {
        self.number(term, Case::Oblique).is_some()
    }

    /// `term` in words, if it is the remainder of a number that has a name.
    pub fn remainder(&self, term: &Term, case: Case) -> Option<Text> {
        let (top, divisor) = term.as_remainder()?;
        let named = || self.number(divisor, Case::Nominative).filter(|_| self.voice.items.is_none());
        Some(say!(
            self.voice,
            "measure-remainder",
            case = case,
            number = self.number(top, Case::Oblique)?,
            modulus = divisor.constant().map(number).or_else(named)?
        ))
    }

    /// A number in words if it has a name, and else as a formula.
    pub fn value(&self, term: &Term, case: Case) -> Option<Text> {
        if let Some(text) = term.constant().filter(|number| *number >= 0).map(|number| Text::from(number as u64)) {
            return Some(text);
        }
        if let Some(text) = self.remainder(term, case).filter(|_| case != Case::Oblique) {
            return Some(text);
        }
        // The sentence on the moves names the number of the move itself.
        let is_turn = |index: usize| {
            index
                .checked_sub(self.relation.dimension())
                .is_some_and(|at| self.relation.hidden.get(at) == Some(&Hidden::Turn))
        };
        let is_fixed = |index: usize| Some(index) == self.relation.parameter() || is_turn(index);
        self.number(term, case).or_else(|| {
            let has_letters = term.reads(|index| !is_fixed(index));
            self.has_letters.set(self.has_letters.get() || has_letters);
            let is_clear =
                (self.chosen.is_none() || !has_letters) && !term.reads(|index| index >= self.relation.size());
            is_clear.then(|| FormulaWriter::new(self.voice.lang, &self.relation.variables).math(term))
        })
    }

    fn measure(&self, measure: &Measure, case: Case) -> Option<Text> {
        let voice = self.voice;
        Some(match measure {
            Measure::Number(term) => self.value(term, case)?,
            Measure::Root(of) => say!(voice, "measure-root", number = self.number(of, Case::Oblique)?),
            Measure::Part(over, under, of) => {
                let id = if over < under { "measure-part" } else { "measure-times" };
                say!(voice, id, part = fraction(*over, *under, voice)?, number = self.number(of, Case::Oblique)?)
            }
            Measure::Below(whole, of) => {
                say!(voice, "measure-minus", whole = number(*whole), number = self.number(of, Case::Nominative)?)
            }
            Measure::Above(more, of) => {
                say!(voice, "measure-more", more = number(*more), number = self.number(of, Case::Nominative)?)
            }
        })
    }

    /// The variant by which the language files name `quality`. A denial has none of its own.
    pub fn name(&self, quality: &NounCondition) -> Variant {
        Variant(match quality {
            NounCondition::Compared(Comparison::Equal, _) => "equal",
            NounCondition::Compared(Comparison::Unequal, _) | NounCondition::Except(_) => "unequal",
            NounCondition::Compared(Comparison::Less, _) => "less",
            NounCondition::Compared(Comparison::AtMost, _) => "at_most",
            NounCondition::Compared(Comparison::Greater, _) => "greater",
            NounCondition::Compared(Comparison::AtLeast, _) => "at_least",
            NounCondition::Between(..) | NounCondition::Among(_) => "values",
            NounCondition::Remainder(..) => "remainder",
            NounCondition::PrimeFactor(_) => "prime_factor",
            NounCondition::ProperDivisor { spares_one: true, .. } => "inner_divisor",
            NounCondition::ProperDivisor { .. } => "proper_divisor",
            NounCondition::Is(Kind::Multiple(Term::Number(2))) => "even",
            NounCondition::IsNot(Kind::Multiple(Term::Number(2))) => "odd",
            NounCondition::Is(kind) => return self.kind_name(kind),
            NounCondition::IsNot(_) => "denied",
        })
    }

    fn kind_name(&self, kind: &Kind) -> Variant {
        Variant(match kind {
            Kind::Multiple(other) if self.has_name(other) => "multiple_of_number",
            Kind::Multiple(_) => "multiple",
            Kind::Divisor(other) if self.has_name(other) => "divisor_of_number",
            Kind::Divisor(_) => "divisor",
            Kind::Coprime(_) => "coprime",
            Kind::Digit(_) => "digit",
            Kind::Power(_) => "power",
            Kind::Prime => "prime",
            Kind::PrimePower => "prime_power",
            Kind::Square => "square",
        })
    }

    /// `None` if it speaks of a number that has no name here.
    pub fn quality(&self, quality: &NounCondition) -> Option<Predicate> {
        let voice = self.voice;
        let mut detail = Text::default();
        let other = match quality {
            NounCondition::Among(values) => return Some(listed(voice, values)),
            NounCondition::Compared(sign, measure) => {
                self.measure(measure, if *sign == Comparison::Unequal { Case::Oblique } else { Case::Nominative })?
            }
            NounCondition::Between(low, high) => say!(voice, "said-between", low = number(*low), high = number(*high)),
            NounCondition::Except(holes) => enumeration(voice.lang, "word-and", holes.iter().copied().map(number)),
            NounCondition::Remainder(modulus, values) => {
                detail = listed(voice, values).text;
                number(*modulus)
            }
            NounCondition::ProperDivisor { of, .. } | NounCondition::PrimeFactor(of) => {
                self.number(of, Case::Oblique)?
            }
            NounCondition::Is(kind) | NounCondition::IsNot(kind) => match kind {
                Kind::Multiple(other) | Kind::Divisor(other) | Kind::Coprime(other) => {
                    self.value(other, Case::Oblique)?
                }
                Kind::Digit(of) => self.number(of, Case::Oblique)?,
                Kind::Power(base) => {
                    detail = number(*base);
                    join((0..4).map(|exponent| base.pow(exponent)), ", ").into()
                }
                Kind::Prime | Kind::PrimePower | Kind::Square => Text::default(),
            },
        };
        let phrase = |id: &str, kind: Variant| {
            voice.phrase(id).with("kind", kind).with("number", &other).with("detail", &detail)
        };
        let plainly = || phrase("number-kind", self.name(quality)).text();
        let text = match quality {
            NounCondition::IsNot(kind) if quality.is_denial() => {
                phrase("number-kind-denied", self.kind_name(kind)).text()
            }
            NounCondition::Compared(_, Measure::Number(Term::Variable(_))) => {
                phrase("number-as-large", self.name(quality)).text_if_any().unwrap_or_else(plainly)
            }
            _ => plainly(),
        };
        Some(Predicate {
            has_denial: quality.is_denial()
                || matches!(quality, NounCondition::ProperDivisor { spares_one: false, .. }),
            is_ceiling: matches!(quality, NounCondition::Compared(Comparison::AtMost, _)),
            is_numeral: matches!(quality, NounCondition::Compared(Comparison::Equal, Measure::Number(term)) if term.constant().is_some()),
            ..Predicate::new(text, quality.meaning())
        })
    }

    /// "even and at most 6", or "either … or …". The `subject` is at least `least`.
    pub fn predicate(&self, subject: &Term, condition: &Condition, least: i64) -> Option<Predicate> {
        let lang = self.voice.lang;
        let choice = |choice: &Vec<NounCondition>| {
            Some(Predicate::any(lang, choice.iter().map(|quality| self.quality(quality)).collect::<Option<_>>()?))
        };
        if let Some(all) = self.qualities(subject, condition, least).and_then(|all| all.iter().map(choice).collect()) {
            return Some(Predicate::all(lang, all));
        }
        let cases = Some(condition.disjuncts()).filter(|cases| cases.len() > 1)?;
        let cases = cases.iter().map(|case| self.predicate(subject, case, least)).collect::<Option<Vec<_>>>()?;
        let text = joined(lang, "number-or-else", cases.iter().map(|case| &case.text));
        Some(Predicate {
            text: say!(lang, "number-either", cases = text),
            is_numeral: false,
            ..Predicate::any(lang, cases)
        })
    }

    /// "the first heap is empty" or "the heap has at least 3 stones", if `part` only bounds or lists one size.
    fn of_a_heap(&self, part: &Condition) -> Option<Statement> {
        let (voice, Atom::Among(heap @ Term::Variable(index), values)) = (self.voice, Atom::of(part)) else {
            return None;
        };
        if voice.story != Story::Heaps || index >= self.relation.dimension() {
            return None;
        }
        let subject =
            say!(voice, "heap-place", which = Variant(self.place(index)?), ordinal = ordinal(voice.lang, index));
        let values = values.intersection(&Values::run(0, TOP));
        let bound = |kind: &'static str, size: i64| {
            say!(voice, "number-kind", kind = Variant(kind), number = voice.taken(&[size as u64]))
        };
        let (verb, text, meaning) = match values.0[..] {
            [(0, 0)] => ("is", say!(voice, "heap-empty"), IT.equals(0)),
            [(1, TOP)] => ("is", say!(voice, "heap-filled"), !IT.equals(0)),
            [(low, TOP)] => ("has", bound("at_least", low), IT.at_least(low)),
            [(0, high)] => ("has", bound("at_most", high), IT.at_most(high)),
            _ => {
                let sizes =
                    Vec::from_iter(values.listed(6).filter(|all| !all.is_empty())?.iter().map(|&size| size as u64));
                (
                    "has",
                    say!(voice, "heap-exactly", amount = voice.taken(&sizes)),
                    Values::listing(sizes).condition_on(&IT),
                )
            }
        };
        let plural = (verb == "has").then(|| say!(voice, "heap-each", amount = &text));
        Some(Statement::new(subject, &heap, verb, Predicate { plural, ..Predicate::new(text, meaning) }))
    }

    /// A condition on the position, after "if".
    pub fn guard(&self, condition: &Condition) -> Option<Said> {
        let voice = self.voice;
        let relation = self.relation;
        let statement = |part: &Condition| {
            if let Some(statement) = self.of_a_heap(part) {
                return Some(statement);
            }
            let places = self.chosen.iter().flatten().copied().chain(0..relation.size());
            let wholes = self.of_all().into_iter().map(|(_, whole)| whole);
            let mut subjects =
                wholes.chain(places.map(Term::Variable)).filter(|subject| part.contains(|term| term == subject));
            subjects.find_map(|subject| {
                Some(Statement::new(
                    self.number(&subject, Case::Nominative)?,
                    &subject,
                    "is",
                    self.predicate(&subject, part, 0)?,
                ))
            })
        };
        let statements = statement(condition).filter(|_| relation.dimension() == 1).map(|only| vec![only]);
        let statements =
            statements.or_else(|| condition.conjuncts().iter().map(statement).collect()).or_else(|| {
                self.has_letters.set(true);
                self.chosen.is_none().then(|| vec![ConditionWriter::new(voice, relation).formula(condition)])
            })?;
        Some(said::all(voice.lang, &statements, Order::Subordinate))
    }
}
