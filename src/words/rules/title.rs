//! A title for a game, from what its moves do. It names only what holds of every move.

use std::cell::Cell;

use super::Rulebook;
use super::amount::fraction;
use super::motion::{Action, Motion, Way, listed};
use super::move_writer::MoveWriter;
use super::noun_condition::{Kind, Measure, NounCondition};
use crate::content::{PhraseSource, Text, cardinal, game_name, number_list, say};
use crate::game::expr::{Comparison, Term};
use crate::game::{Hidden, Name, RulesForm, Shape};
use crate::words::{Story, Voice};

/// What is special about the amounts of the one way to move.
fn by_amounts(motion: &Motion, voice: &Voice) -> Option<Text> {
    let ([way], number) = (&motion.ways[..], Term::Variable(0)) else { return None };
    if let Some(amounts) = listed(&motion.amount(), &way.demand).filter(|_| voice.is_taking && way.guard.is_always()) {
        return Some(match amounts[..] {
            [1, _, .., most] if most == amounts.len() as u64 => say!(voice, "name-take", m = most),
            _ => say!(voice, "name-sub", takes = number_list(voice.lang, "word-or", &amounts, 8)),
        });
    }
    let has_letters = Cell::new(false);
    let speech = MoveWriter::new(voice, &motion.relation, &has_letters);
    let qualities = speech.qualities(&motion.amount(), &way.demand, 1)?;
    let is_of_last = motion.relation.hidden.first() == Some(&Hidden::Last);
    qualities.iter().find_map(|choice| match &choice[..] {
        [NounCondition::Compared(Comparison::Unequal, Measure::Number(Term::Variable(1)))] if is_of_last => {
            Some(say!(voice, "title-never-twice"))
        }
        // A bound alone would be taken for the whole rule.
        [NounCondition::Compared(Comparison::AtMost, Measure::Part(over, under, of))]
            if *of == number && over < under =>
        {
            let part = fraction(*over, *under, voice)?;
            (qualities.len() == 1).then(|| say!(voice, "title-at-most", part = part))
        }
        [NounCondition::Is(Kind::Digit(of))] => (*of == number && !way.rises()).then(|| say!(voice, "title-digit")),
        &[NounCondition::Is(Kind::Power(base))] => Some(say!(voice, "title-power", detail = base as u64)),
        [only @ (NounCondition::Is(_) | NounCondition::ProperDivisor { .. })] => {
            voice.phrase("title-by-amounts").with("kind", speech.name(only)).text_if_any()
        }
        _ => None,
    })
}

/// Whether every move lowers a number, and each number can fall by 1 wherever the board has room.
fn leads_to_the_corner(motion: &Motion) -> bool {
    let one: Vec<i64> = vec![1; motion.relation.size() + 1];
    let steps = |way: &Way, place: usize| {
        let is_free = way.guard.is_always() && !way.demand.reads(|index| index < motion.relation.size());
        way.step() == Some((place, true)) && is_free && way.demand.holds(&one) == Ok(true)
    };
    motion.ways.iter().all(Way::only_takes) && (0..2).all(|place| motion.ways.iter().any(|way| steps(way, place)))
}

impl Rulebook<'_> {
    fn by_moves(&self, voice: &Voice) -> Option<Text> {
        let ([Some(motion)], game) = (&self.motions[..], self.game) else { return None };
        self.in_words(0, voice)?;
        let some = |test: fn(&Way) -> bool| motion.ways.iter().any(test);
        let all = |test: &dyn Fn(&Way) -> bool| motion.ways.iter().all(test);
        if let Some(goal) = self.goal.as_ref().and_then(|goal| goal.race_to(game.dimension())) {
            let key = match game.dimension() {
                1 if all(&|way| matches!(way.action, Action::Multiply(_))) => "title-multiplying",
                1 if all(&|way| way.step().is_some() && listed(&motion.amount(), &way.demand).is_some()) => {
                    "title-counting"
                }
                _ => "title-race",
            };
            return Some(say!(voice, key, goal = goal));
        }
        let splits: fn(&Way) -> bool = |way| matches!(way.action, Action::Split(_));
        let divides: fn(&Way) -> bool = |way| matches!(way.action, Action::Divide(_) | Action::Round(..));
        let transfers = |way: &Way| matches!(&way.action, Action::Shift(by) if by.iter().any(|own| *own > 0) && by.iter().any(|own| *own < 0));
        let key = match voice.story {
            Story::Piece if game.dimension() == 2 && leads_to_the_corner(motion) => "title-corner",
            Story::Chocolate | Story::Piece => return None,
            _ if game.dimension() == 1 && voice.is_by_steps && !game.splits() => return by_amounts(motion, voice),
            _ if game.dimension() == 2 && all(&|way| matches!(way.action, Action::Share(_))) => "title-share",
            _ if some(Way::only_takes) && some(splits) && all(&|way| way.only_takes() || splits(way)) => {
                "title-take-or-split"
            }
            _ if some(Way::only_takes) && some(divides) && all(&|way| way.only_takes() || divides(way)) => {
                "title-subtract-or-divide"
            }
            Story::Heaps if some(transfers) => "title-transfer",
            Story::Heaps | Story::Blackboard | Story::Total | Story::Cards | Story::Coins | Story::Cells => {
                return None;
            }
        };
        Some(say!(voice, key))
    }

    fn by_story(&self, voice: &Voice) -> Text {
        let game = self.game;
        let heaps = self.start.filter(|_| game.shape() == Shape::Heaps).map(|start| start.heaps.len());
        match heaps.unwrap_or(game.dimension()) {
            _ if game.mover.is_some() => say!(voice, "title-partisan"),
            _ if game.splits() => say!(voice, "title-split"),
            ..2 if voice.story == Story::Heaps && !voice.is_taking && !game.shrinks() => say!(voice, "title-changing"),
            ..2 => say!(voice, "title-one"),
            count => say!(voice, "title-several", count = cardinal(voice.lang, count)),
        }
    }

    pub fn title(&self, voice: &Voice) -> Text {
        let game = self.game;
        let has_gaps =
            matches!(game.rules_form(), RulesForm::Octal(digits) if digits.iter().any(|digit| digit & 4 != 0));
        let name = match game.name() {
            Name::Typed => self.by_moves(voice).unwrap_or_else(|| self.by_story(voice)),
            Name::Code(_) if has_gaps => say!(voice, "title-rows"),
            Name::Numbered(..) | Name::Takes(_) if voice.story != Story::Heaps => self.by_story(voice),
            _ => game_name(&game.in_normal_play(), voice.lang),
        };
        if game.misere { say!(voice, "title-misere", game = name) } else { name }
    }
}
