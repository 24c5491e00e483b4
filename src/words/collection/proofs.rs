//! An argument about a bag, a row or a circle as paragraphs, and the hint that leads to it.

use super::Writer;
use super::conditions::Context;
use super::pairings::Telling;
use crate::algebra::tidy::tidy_condition;
use crate::argument::collection::{
    Argument, Class, Completion, Digits, Onto, Pattern, Plan, Reasoning, Round, Survivors,
};
use crate::content::{Block, Text, Variant, ordinal, say};
use crate::game::Mover;
use crate::game::collection::{EMPTY, Start};
use crate::game::expr::{Condition, Term, Variable};

impl Telling<'_> {
    fn pattern(&self, Pattern { form, rounds, descent }: &Pattern) -> Vec<Block> {
        let writer = self.writer;
        let names = ["a", "m", "b", "c", "d", "e", "f", "g", "h", "k", "p", "q"].map(Variable::number);
        let context = Context { names: &names, picks: 1 };
        let quality = |class: Class| match class {
            Class::Any => Text::default(),
            Class::Exactly(value) => say!(self, "entries-is-exactly", value = value as u64),
            Class::Remainder { rest, .. } => say!(self, "entries-has-parity", is_even = rest == 0),
        };
        let sizes = say!(self, "entries-sizes");
        let kept = [
            form.single.map(|class| {
                say!(
                    self,
                    "entries-form-single",
                    name = Text::math("a"),
                    quality = quality(class),
                    is_any = class == Class::Any,
                    sizes = &sizes
                )
            }),
            Some(say!(
                self,
                "entries-form-crowd",
                has_single = form.single.is_some(),
                sizes = &sizes,
                quality = quality(form.crowd)
            )),
            (form.crowd_size != Class::Any)
                .then(|| say!(self, "entries-form-size", quality = quality(form.crowd_size))),
        ];
        let first = [self.opening(), say!(self, "entries-form")]
            .into_iter()
            .chain(kept.into_iter().flatten())
            .chain([say!(self, "entries-form-holds")]);
        let winner = self.argument.upshot.winner().unwrap_or(Mover::First);
        let round = |round: &Round| {
            let made = writer.by(&writer.of_sketch(&round.made, &names), writer.player(winner.other()));
            let when = (!round.when.is_always())
                .then(|| say!(self, "entries-round-when", condition = writer.condition(&round.when, context)));
            let reply = writer.by(&writer.of_sketch(&round.reply, &names), writer.player(winner));
            let guard = tidy_condition(&round.reply.guard).folded();
            let is_plain = guard.is_always()
                || guard
                    .sides()
                    .is_some_and(|(left, ..)| matches!(left, Term::Call(_, all) if all.contains(&1.into())));
            let sentences = [
                Some(say!(self, "entries-round", made = made + when.unwrap_or_default(), reply = reply)),
                (!is_plain)
                    .then(|| say!(self, "entries-round-is-legal", condition = writer.condition(&guard, context))),
                round.single.as_ref().map(|term| {
                    say!(
                        self,
                        "entries-round-leaves",
                        name = Text::math("a"),
                        value = writer.math(term, &names),
                        is_same = *term == Term::Variable(Round::SINGLE)
                    )
                }),
            ];
            vec![Block::Paragraph(Text::join(sentences.into_iter().flatten(), " "))]
        };
        let last = [
            say!(self, "entries-form-is-restored", is_counted = form.crowd_size != Class::Any),
            say!(self, "entries-always-answers", ends = self.descent(*descent)),
        ];
        let cases = Block::List { start: None, is_tight: true, items: rounds.iter().map(round).collect() };
        vec![Block::Paragraph(Text::join(first, " ")), cases, Block::Paragraph(Text::join(last, " "))]
    }
}

impl Writer<'_> {
    /// Without its closing mark. If `start` has a letter, it names none of the argument's sizes.
    pub fn proof(&self, argument: &Argument, start: &Start) -> Vec<Block> {
        let telling = Telling { writer: self, argument, start };
        let paragraphs = match &argument.reasoning {
            Reasoning::Counting(counting) => self.counting(counting, argument.upshot, start),
            Reasoning::Partners(partners) => telling.partners(partners),
            Reasoning::Survivors(survivors) => telling.survivors(survivors),
            Reasoning::Cards(cards) => telling.cards(cards),
            Reasoning::Mirror(mirror) => telling.mirror(mirror),
            &Reasoning::Places([odd, even]) => {
                let is_odd = argument.opening.as_ref().is_some_and(|made| made.place == 0);
                let sums = say!(telling, "entries-place-sums", odd = odd as u64, even = even as u64, is_odd = is_odd);
                vec![say!(telling, "entries-places"), sums + " " + self.by_the_rules(argument.upshot, None)]
            }
            Reasoning::Digits(digits) => telling.digits(digits),
            &Reasoning::Stealing(number) => {
                ["entries-stealing-fact", "entries-stealing"].map(|id| say!(telling, id, number = number as u64)).into()
            }
            Reasoning::Pattern(pattern) => return telling.pattern(pattern),
            Reasoning::Sum(sum) => return telling.sum(sum),
            Reasoning::Replies(rows) => return telling.replies(rows),
            Reasoning::Leads(rows) => return telling.leads(rows),
        };
        paragraphs.into_iter().map(Block::Paragraph).collect()
    }

    pub fn kept(&self, invariant: &Condition, winner: Mover, positions: usize) -> Text {
        Telling::kept(self, invariant, winner, positions)
    }

    /// What the numbers of the other game stand for. `items` are what its heaps are made of.
    pub fn reduction(&self, onto: &Onto, items: &str) -> Text {
        let Onto::Counts(classes) = onto else {
            return say!(self, "entries-as-heaps", is_tuple = *onto == Onto::Tuple);
        };
        let kind = |class: &Class| match *class {
            Class::Remainder { modulus, rest } => self.with_remainder(modulus, rest, true),
            Class::Exactly(EMPTY) => say!(self, "entries-kind-blank"),
            Class::Exactly(value) => say!(self, "entries-kind-exactly", value = value as u64),
            Class::Any => say!(self, "entries-plural"),
        };
        let heap = |(index, class): (usize, &Class)| {
            say!(
                self,
                "entries-counted-in",
                is_alone = classes.len() == 1,
                ordinal = ordinal(self.voice.lang, index),
                kind = kind(class)
            )
        };
        let basis = match classes[0] {
            Class::Remainder { modulus, .. } => say!(self, "entries-only-remainders", modulus = modulus as u64),
            _ => say!(self, "entries-only-counts"),
        };
        basis
            + " "
            + say!(
                self,
                "entries-as-counters",
                things = items,
                heaps = self.listed(classes.iter().enumerate().map(heap))
            )
    }

    /// What to look for, or with `is_idea` what has led to the argument. Neither says who wins.
    pub fn guidance(&self, argument: &Argument, is_idea: bool) -> Text {
        let way = match &argument.reasoning {
            Reasoning::Counting(counting) if counting.quantity.is_some() => "quantity",
            Reasoning::Counting(_) => "length",
            Reasoning::Survivors(Survivors { plan: Plan::Purge { .. }, .. }) => "purge",
            Reasoning::Survivors(_) => "survivors",
            Reasoning::Partners(_) => "partners",
            Reasoning::Cards(_) => "cards",
            Reasoning::Places(_) => "places",
            Reasoning::Mirror(_) => "mirror",
            Reasoning::Digits(Digits { way: Completion::LastWord { .. }, .. }) => "last_word",
            Reasoning::Digits(_) => "digits",
            Reasoning::Pattern(_) => "form",
            Reasoning::Stealing(_) => "stealing",
            Reasoning::Sum(_) => "parts",
            Reasoning::Replies(_) | Reasoning::Leads(_) => "backwards",
        };
        self.guidance_for(way, is_idea)
    }

    pub fn guidance_for(&self, way: &'static str, is_idea: bool) -> Text {
        say!(self, if is_idea { "entries-idea" } else { "entries-hint" }, way = Variant(way))
    }
}
