//! A condition as it stands after "if", and what the letters in it mean.

use super::Writer;
use crate::content::{PhraseSource, Text, Variant, cardinal, say};
use crate::game::collection::{Clause, Layout, demands};
use crate::game::expr::{Comparison, Condition, Function, Quantifier, Reading, Term, Variable, Word};
use crate::game::{Mover, join};
use crate::words::Story;
use crate::words::formula_writer::{FormulaWriter, sign};

/// Where a condition stands: among the names of a clause, which has so many picks.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    pub names: &'a [Variable],
    pub picks: usize,
}

impl<'a> From<&'a Clause> for Context<'a> {
    fn from(clause: &'a Clause) -> Self {
        Self { names: &clause.names, picks: clause.picks.len() }
    }
}

fn variant(comparison: Comparison) -> Variant {
    Variant(match comparison {
        Comparison::Equal => "equal",
        Comparison::Unequal => "unequal",
        Comparison::Less => "less",
        Comparison::AtMost => "at_most",
        Comparison::Greater => "greater",
        Comparison::AtLeast => "at_least",
    })
}

impl Writer<'_> {
    /// "the sum of Anna's cards".
    pub(super) fn holding(&self, mover: Mover) -> Text {
        let player = self.player(mover);
        let role = if self.voice.players.is_some() { "named" } else { ["first", "second"][mover as usize] };
        let owner = say!(self, "word-owner", role = Variant(role), player = player);
        say!(self, "entries-holding", owner = owner, are_cards = self.keeps_cards())
    }

    pub(super) fn keeps_cards(&self) -> bool {
        self.voice.story == Story::Cards && self.game.gains_its_picks()
    }

    /// What the variable `index` is, as the subject of a sentence.
    fn noun(&self, index: usize, context: Context<'_>) -> Option<Text> {
        let what = match (Word::at(index), self.game.reading(index)) {
            (Some(Word::HeldByFirst), _) => return Some(self.holding(Mover::First)),
            (Some(Word::HeldBySecond), _) => return Some(self.holding(Mover::Second)),
            (Some(Word::HeldByMover), _) => "own_points",
            (Some(Word::HeldByOther), _) => "other_points",
            (Some(Word::Turn), _) => "turn",
            (Some(Word::Last), _)
                if self.game.clauses.iter().all(|own| own.choices.is_empty() && own.picks.len() == 1) =>
            {
                "last"
            }
            (Some(Word::Last), _) => "last_of_several",
            (_, Some(Reading::Size)) if self.game.layout != Layout::Bag && self.game.keeps_its_size() => "cells",
            (_, Some(Reading::Size)) => "size",
            (_, Some(Reading::Sum)) if context.picks == 0 && self.ends_with_one() => "only",
            (_, Some(Reading::Sum)) if context.picks == 0 && self.ends_with_two() => "both",
            (_, Some(Reading::Sum)) if self.voice.story == Story::Heaps => "items",
            (_, Some(Reading::Sum)) => "sum",
            (_, Some(Reading::Value)) => "value",
            (_, Some(Reading::Place)) if context.picks == 1 => "place",
            (_, Some(Reading::Place)) => "first_place",
            (_, Some(Reading::Over(Quantifier::Count, bound, test))) => {
                let (name, condition) = (self.math(&Term::Variable(*bound), &[]), self.condition(test, context));
                return Some(say!(self, "entries-counted", of = self.range(), name = name, condition = condition));
            }
            _ => return None,
        };
        Some(say!(self, "entries-noun", what = Variant(what)))
    }

    /// Whether the endings only ever see a single entry.
    fn ends_with_one(&self) -> bool {
        self.schedule.is_some_and(|own| own.size == 1 && own.step == -1 && own.is_stuck) && self.game.ends_when_stuck()
    }

    /// What a bound name runs through.
    fn range(&self) -> Variant {
        Variant(match self.voice.story {
            _ if self.game.layout != Layout::Bag => "places",
            Story::Heaps => "heaps",
            _ => "numbers",
        })
    }

    /// `term` in words, if it has any.
    fn in_words(&self, term: &Term, context: Context<'_>) -> Option<Text> {
        match (term, term.as_remainder()) {
            // A count has a clause in it, which would leave no room for the rest of the sentence.
            _ if matches!(self.game.reading_of(term), Some(Reading::Over(..))) => None,
            (&Term::Variable(index), _) => self.noun(index, context),
            (_, Some((top, Term::Number(10)))) => {
                Some(say!(self, "entries-last-digit", x = self.math(top, context.names)))
            }
            _ => None,
        }
    }

    pub(super) fn subject(&self, term: &Term, context: Context<'_>) -> Text {
        self.in_words(term, context).unwrap_or_else(|| self.math(term, context.names))
    }

    /// "even numbers", "numbers that are not divisible by 3".
    pub(super) fn with_remainder(&self, modulus: i64, rest: i64, holds: bool) -> Text {
        let form = Variant(kind_form(modulus, rest, holds));
        say!(self, "entries-kind", form = form, modulus = modulus as u64, rest = rest as u64)
    }

    /// "x is even", "x is not divisible by 3".
    pub(super) fn has_remainder(&self, subject: Text, modulus: i64, rest: i64, holds: bool) -> Text {
        say!(
            self,
            "entries-remainder",
            form = Variant(kind_form(modulus, rest, holds)),
            x = subject,
            modulus = modulus as u64,
            rest = rest as u64
        )
    }

    /// Which side of the picks `term` is the entry of.
    fn side(&self, term: &Term, context: Context<'_>) -> Option<Variant> {
        let Reading::At(place) = self.game.reading_of(term)? else { return None };
        let (_, by) = self.game.anchored(place).filter(|own| self.game.reading(own.0) == Some(&Reading::Place))?;
        [(-1, "left"), (context.picks as i64, "right")].into_iter().find(|own| own.0 == by).map(|own| Variant(own.1))
    }

    /// The comparisons for which there are everyday words.
    fn idiom(&self, left: &Term, comparison: Comparison, right: &Term, context: Context<'_>) -> Option<Text> {
        let (holds, is_equation) =
            (comparison == Comparison::Equal, matches!(comparison, Comparison::Equal | Comparison::Unequal));
        let math = |term: &Term| self.math(term, context.names);
        let is_blank = self.game.reading_of(right) == Some(&Reading::Blank);
        Some(match (left, self.game.reading_of(left), right.constant()) {
            (_, Some(Reading::Size), Some(count @ 1..))
                if matches!(comparison, Comparison::Equal | Comparison::AtMost)
                    && self.game.clauses.iter().all(|own| own.result.len() < own.picks.len()) =>
            {
                say!(
                    self,
                    "entries-left",
                    count = count as u64,
                    number = cardinal(self.voice.lang, count as usize),
                    most = say!(self, "entries-at-most", is_exact = holds),
                    one = say!(self, "entries-single")
                )
            }
            (_, Some(Reading::Over(Quantifier::Count, bound, test)), count)
                if self.game.layout == Layout::Bag && count.is_none_or(|own| own > 1) && right.precedence() == 5 =>
            {
                let (name, condition) = (self.math(&Term::Variable(*bound), &[]), self.condition(test, context));
                let amount = say!(self, "entries-amount", sign = variant(comparison), count = math(right));
                say!(self, "entries-there-are", of = self.range(), amount = amount, name = name, condition = condition)
            }
            _ if !is_equation => return None,
            (_, _, Some(turn @ 2..)) if *left == Word::Turn.term() && holds && context.picks == 0 => {
                say!(self, "ending-moves-made", is_exact = false, count = turn as u64 - 1)
            }
            (_, _, Some(number @ (1 | 2))) if *left == Word::Mover.term() => {
                say!(self, "ending-turn-of", player = self.voice.player(usize::from((number == 2) == holds)))
            }
            (_, Some(Reading::Place), _) if holds && *right == Word::Turn.term() => say!(self, "entries-in-turn"),
            (_, Some(Reading::Place), Some(1)) if holds => say!(self, "entries-at-end", side = Variant("left")),
            (_, Some(Reading::Place), _)
                if holds && context.picks == 1 && self.game.reading_of(right) == Some(&Reading::Size) =>
            {
                say!(self, "entries-at-end", side = Variant("right"))
            }
            _ if let Some(side) = self.side(left, context) => {
                let side = say!(self, "entries-side", side = side);
                match *right == Word::Mover.term() {
                    _ if is_blank => say!(self, "entries-no-neighbour", side = side, holds = holds),
                    true => say!(
                        self,
                        "entries-neighbour",
                        side = side,
                        holds = holds,
                        what = say!(self, "entries-own-number")
                    ),
                    false => say!(self, "entries-neighbour", side = side, holds = holds, what = math(right)),
                }
            }
            (_, Some(Reading::At(place)), _) if is_blank => {
                say!(self, "entries-is-empty", place = math(place), holds = holds)
            }
            (Term::Call(Function::Gcd, numbers), _, Some(1)) if numbers.len() == 2 => {
                say!(self, "entries-coprime", x = math(&numbers[0]), y = math(&numbers[1]), holds = holds)
            }
            (Term::Call(Function::Abs, inner), _, Some(gap @ 1..))
                if let Term::Arithmetic(crate::game::expr::Operator::Subtract, x, y) = &inner[0] =>
            {
                say!(self, "entries-differ", x = math(x), y = math(y), gap = gap as u64, holds = holds)
            }
            (_, _, Some(rest @ 0..)) if let Some((top, divisor)) = left.as_remainder() => match divisor.constant() {
                Some(modulus @ 2..) if rest < modulus => {
                    self.has_remainder(self.subject(top, context), modulus, rest, holds)
                }
                None if rest == 0 => say!(self, "entries-divides", x = math(divisor), y = math(top), holds = holds),
                _ => return None,
            },
            _ => return None,
        })
    }

    fn comparison(&self, first: &Term, chain: &[(Comparison, Term)], context: Context<'_>) -> Text {
        if let [(comparison, second)] = chain {
            let ways = [(first, *comparison, second), (second, comparison.mirrored(), first)];
            if let Some(text) = ways.into_iter().find_map(|(left, own, right)| self.idiom(left, own, right, context)) {
                return text;
            }
            let is_plain =
                |term: &Term| !term.reads(|index| index >= crate::game::expr::FIRST_READING) && term.precedence() == 5;
            let is_an_order = !matches!(comparison, Comparison::Equal | Comparison::Unequal);
            let has_words = |term: &Term| {
                is_plain(second) || is_an_order && (second.precedence() == 5 || !matches!(term, Term::Variable(_)))
            };
            if let Some(x) = Some(first).filter(|own| has_words(own)).and_then(|own| self.in_words(own, context)) {
                return say!(
                    self,
                    "entries-compared",
                    x = x,
                    sign = variant(*comparison),
                    y = self.subject(second, context)
                );
            }
        }
        let links =
            chain.iter().map(|(comparison, term)| format!(" {} {}", sign(*comparison), self.tex(term, context.names)));
        say!(self, "entries-formula", formula = Text::math(self.tex(first, context.names) + &join(links, "")))
    }

    /// The entries that `test` asks for side by side, from the place `bound` on.
    fn sequence(&self, bound: usize, test: &Condition) -> Option<Vec<i64>> {
        let mut found = std::collections::BTreeMap::new();
        for part in demands(test) {
            let (left, Comparison::Equal, right) = part.sides()? else { return None };
            let Reading::At(place) = self.game.reading_of(left)? else { return None };
            let (_, by) = self.game.anchored(place).filter(|own| own.0 == bound)?;
            if found.insert(by, right.constant().filter(|&own| own >= 0)?).is_some() {
                return None;
            }
        }
        let are_adjacent = found.keys().copied().eq(0..found.len() as i64);
        (are_adjacent && found.len() > 1).then(|| found.into_values().collect())
    }

    /// "there are two numbers z < w for which …", if `test` asks for a second entry beside the one that is `bound`.
    fn two_entries(&self, bound: usize, test: &Condition, holds: bool, context: Context<'_>) -> Option<Text> {
        let &Condition::Flag(index) = test else { return None };
        let Reading::Over(Quantifier::Any, other, inner) = self.game.reading(index)? else { return None };
        let mut parts = demands(inner);
        let names = [bound, *other].map(Term::Variable);
        let is_between = |part: &Condition| {
            part.sides().is_some_and(|(left, _, right)| names.contains(left) && names.contains(right))
        };
        let (left, comparison, right) = parts
            .iter()
            .position(is_between)
            .map(|place| parts.remove(place))?
            .sides()
            .map(|(a, b, c)| (a.clone(), b, c.clone()))?;
        let pair = Text::math(format!("{} {} {}", self.tex(&left, &[]), sign(comparison), self.tex(&right, &[])));
        let is_apt = self.game.layout == Layout::Bag
            && !parts.is_empty()
            && matches!(comparison, Comparison::Less | Comparison::Greater | Comparison::Unequal);
        let [one, other] = names;
        let are_coprime = [[&one, &other], [&other, &one]]
            .map(|own| Term::Call(Function::Gcd, own.map(Term::clone).into()).equals(1));

        if is_apt
            && context.picks == 0
            && self.ends_with_two()
            && self.are_distinct
            && matches!(&parts[..], [only] if are_coprime.contains(only))
        {
            return Some(say!(self, "entries-both-coprime", holds = holds));
        }
        is_apt.then(|| {
            say!(
                self,
                "entries-exist-two",
                holds = holds,
                pair = pair,
                condition = self.condition(&Condition::all(parts), context)
            )
        })
    }

    /// "every number is even", if `test` says something so plain of the entry that is `bound`.
    fn of_each(&self, bound: usize, test: &Condition, is_any: bool, holds: bool, context: Context<'_>) -> Option<Text> {
        let (left, comparison, right) = test.sides()?;
        if self.game.layout != Layout::Bag {
            let is_of_blanks = self.game.reading_of(left) == Some(&Reading::At(Term::Variable(bound)))
                && self.game.reading_of(right) == Some(&Reading::Blank);
            let is_apt = is_of_blanks && comparison == if is_any { Comparison::Equal } else { Comparison::Unequal };
            return is_apt.then(|| say!(self, "entries-is-full", holds = holds != is_any));
        }
        let how = Variant([["not_all", "all"], ["none", "some"]][usize::from(is_any)][usize::from(holds)]);
        let subject = say!(self, "entries-each", how = how, noun = say!(self, "entries-size"));
        match (left.as_remainder(), comparison, right.constant()?) {
            (
                Some((&Term::Variable(own), &Term::Number(modulus @ 2..))),
                Comparison::Equal | Comparison::Unequal,
                rest @ 0..,
            ) if own == bound && rest < modulus => {
                Some(self.has_remainder(subject, modulus, rest, comparison == Comparison::Equal))
            }
            _ => (*left == Term::Variable(bound)).then(|| {
                say!(
                    self,
                    "entries-compared",
                    x = subject,
                    sign = variant(comparison),
                    y = self.math(right, context.names)
                )
            }),
        }
    }

    /// Whether the endings only ever see two entries.
    fn ends_with_two(&self) -> bool {
        let is_closed = |last: &&Condition| {
            demands(last).len() == 1
                && (self.game.ends_when_stuck() || last.sides().is_some_and(|own| *own.2 == Term::Number(2)))
        };
        self.schedule.is_some_and(|own| own.size == 2 && own.moves > 0)
            && self.game.ending_conditions().last().is_some_and(is_closed)
    }

    fn flag(&self, index: usize, holds: bool, context: Context<'_>) -> Text {
        match (Word::at(index), self.game.reading(index)) {
            (_, Some(Reading::Over(quantifier, bound, test))) => {
                let is_any = *quantifier == Quantifier::Any;
                if let Some(values) = self.sequence(*bound, test).filter(|_| is_any) {
                    return say!(self, "entries-in-sequence", values = join(values, ", "), holds = holds);
                }
                if let Some(text) = self.two_entries(*bound, test, holds, context).filter(|_| is_any) {
                    return text;
                }
                let is_bound = |term: &Term| *term == Term::Variable(*bound);
                if let Some((left, Comparison::Equal, right)) =
                    test.sides().filter(|_| is_any && self.game.layout == Layout::Bag)
                    && let Some(other) = [(left, right), (right, left)]
                        .into_iter()
                        .find(|own| is_bound(own.0) && !own.1.reads(|own| own == *bound))
                {
                    return say!(self, "entries-occurs", x = self.math(other.1, context.names), holds = holds);
                }
                if let Some(text) = self.of_each(*bound, test, is_any, holds, context) {
                    return text;
                }
                let phrase =
                    self.phrase(if is_any { "entries-exists" } else { "entries-for-all" }).with("holds", holds);
                let range =
                    say!(self, "entries-range", of = self.range(), name = self.math(&Term::Variable(*bound), &[]));
                phrase.with("range", range).with("condition", self.condition(test, context)).text()
            }
            (Some(Word::Stuck), _) => say!(self, "entries-stuck", holds = holds),
            _ => say!(self, "entries-first-move", holds = holds),
        }
    }

    fn statement(&self, condition: &Condition, holds: bool, context: Context<'_>) -> Text {
        match condition {
            Condition::Not(inner) => self.statement(inner, !holds, context),
            &Condition::Flag(index) => self.flag(index, holds, context),
            Condition::Test(property, arguments) => {
                let [x, base] = [0, arguments.len() - 1].map(|place| self.math(&arguments[place], context.names));
                let phrase = self.phrase(if holds { "entries-property" } else { "entries-lacks-property" });
                phrase.with("property", *property).with("x", x).with("base", base).text()
            }
            Condition::Compare(first, chain) if holds => self.comparison(first, chain, context),
            Condition::Compare(..)
                if let Some((left, own @ (Comparison::Equal | Comparison::Unequal), right)) = condition.sides() =>
            {
                self.comparison(left, &[(own.denied(), right.clone())], context)
            }
            _ if !holds => say!(self, "entries-denied", condition = self.condition(condition, context)),
            Condition::Or(left, right) | Condition::And(left, right) => {
                let is_and = matches!(condition, Condition::And(..));
                let part = |inner: &Condition| match inner {
                    Condition::Or(..) if is_and => Text::from("(") + self.condition(inner, context) + ")",
                    Condition::And(..) if !is_and => Text::from("(") + self.condition(inner, context) + ")",
                    _ => self.condition(inner, context),
                };
                crate::content::enumeration(
                    self.voice.lang,
                    if is_and { "word-and" } else { "word-or" },
                    [part(left), part(right)],
                )
            }
            Condition::Compare(..) => Text::default(),
        }
    }

    pub fn condition(&self, condition: &Condition, context: Context<'_>) -> Text {
        self.statement(condition, true, context)
    }

    /// What the letters and signs mean that have stood in formulas since it was last asked.
    pub fn legend(&self) -> Text {
        let context = self.game.clauses.first().map(Context::from).unwrap_or_default();
        let (mut parts, mut has_cells) = (Vec::new(), false);
        // A meaning may bring in further letters.
        for place in 0.. {
            let Some(index) = self.letters.borrow().get_index(place).copied() else { break };
            let is_a_cell = matches!(self.game.reading(index), Some(Reading::At(_)));
            let (letter, meaning) = match self.noun(index, context) {
                Some(meaning) => (self.math(&Term::Variable(index), &[]), meaning),
                None if index == Word::Mover.index() => {
                    (Text::math("P"), say!(self, "entries-noun", what = Variant("mover")))
                }
                None if is_a_cell && !std::mem::replace(&mut has_cells, true) => {
                    (Text::math("a_j"), say!(self, "entries-noun", what = Variant("cell")))
                }
                None => continue,
            };
            parts.push(say!(self, "entries-meaning", letter = letter, meaning = meaning, is_first = parts.is_empty()));
        }
        self.letters.take();
        let terms = self.terms.take();
        let has_remainder = terms.iter().any(|term| term.contains(|part| part.as_remainder().is_some()));
        let signs =
            FormulaWriter::new(self.voice.lang, &[]).glossary(|visit| terms.iter().for_each(|term| term.walk(visit)));
        let letters = (!parts.is_empty()).then(|| self.listed(parts) + ".");
        Text::join(
            letters.into_iter().chain(has_remainder.then(|| say!(self, "glossary-remainder"))).chain([signs]),
            " ",
        )
    }
}

/// How numbers are called that have the remainder `rest`, or unless it `holds` another.
fn kind_form(modulus: i64, rest: i64, holds: bool) -> &'static str {
    match (modulus, rest) {
        (2, _) if (rest == 0) == holds => "even",
        (2, _) => "odd",
        (_, 0) if holds => "divisible",
        (_, 0) => "indivisible",
        _ if holds => "leaves",
        _ => "other",
    }
}
