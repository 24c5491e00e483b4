//! What must stay true of the numbers on the table: the words for `where`.

use std::cell::Cell;

use super::motion::{Action, Motion, Way};
use super::move_writer::MoveWriter;
use super::setup::board;
use crate::algebra::cell::{Atom, TOP, Values};
use crate::algebra::tidy::single_bounds;
use crate::content::{Text, say};
use crate::game::Relation;
use crate::game::expr::{Condition, Term};
use crate::words::condition_writer::ConditionWriter;
use crate::words::said::{self, Order};
use crate::words::{Story, Voice};

pub struct Limits {
    /// The key of a sentence on the least value of all numbers, or on the edge of the board.
    pub floor: Option<&'static str>,
    /// The sentence on all else.
    pub rest: Text,
    pub has_letters: bool,
    /// Whether nothing rules out a negative number so far.
    pub may_overdraw: bool,
    /// What these words ask of the position before a move, and of that after it.
    pub before: Condition,
    pub after: Condition,
}

impl Limits {
    pub fn none() -> Self {
        let (before, after) = (Condition::always(), Condition::always());
        Self { floor: None, rest: Text::default(), has_letters: false, may_overdraw: false, before, after }
    }

    /// With the moves `is_in_words`, what they show themselves is left out. Beside formulas, all is said, as a formula.
    pub fn of(relation: &Relation, motions: &[Option<Motion>], is_in_words: bool, voice: &Voice) -> Self {
        let dimension = relation.dimension();
        let number = Term::Variable;
        if let Some(sides) = board(relation, voice) {
            let within = |(place, (low, high))| Values::run(low, high).condition_on(&number(place));
            let after = Condition::all(sides.into_iter().enumerate().map(within));
            return Self { floor: Some("setup-on-the-board"), after, ..Self::none() };
        }
        let shown = single_bounds(&relation.domain).into_iter().filter(|part| part.reads(|index| index < dimension));
        let is_filled =
            |place: usize, part: &Condition| Atom::of(part) == Atom::Among(number(place), Values::run(1, TOP));
        let (filled, others): (Vec<_>, Vec<_>) =
            shown.partition(|part| (0..dimension).any(|place| is_filled(place, part)));
        let are_all_filled = (0..dimension).all(|place| filled.iter().any(|part| is_filled(place, part)));
        let rest = Condition::all(if are_all_filled { others } else { [filled, others].concat() });

        let every =
            |test: &dyn Fn(&Motion) -> bool| is_in_words && motions.iter().all(|own| own.as_ref().is_some_and(test));
        let every_way = |test: fn(&Way) -> bool| every(&|motion| motion.ways.iter().all(test));
        let can_empty = !every_way(|way| way.rises() || matches!(way.action, Action::Share(_) | Action::Divide(_)));
        let is_broken = voice.story == Story::Chocolate && dimension == 2 && every_way(|way| way.demand.is_always());
        let floor = (are_all_filled && can_empty && !is_broken).then_some("setup-filled");
        let above_floor =
            Condition::all(floor.iter().flat_map(|_| 0..dimension).map(|place| number(place).at_least(1)));

        let has_letters = Cell::new(!is_in_words);
        let in_words = MoveWriter::new(voice, relation, &has_letters).guard(&rest);
        let in_symbols =
            || said::all(voice.lang, &[ConditionWriter::new(voice, relation).formula(&rest)], Order::Subordinate);
        let said = (!rest.is_always()).then(|| in_words.filter(|_| is_in_words).unwrap_or_else(in_symbols));
        let takes_a_part = every(&|motion| motion.is_arithmetical() && motion.cannot_overdraw());
        Self {
            floor,
            rest: said.as_ref().map(|said| say!(voice, "setup-domain", condition = &said.text)).unwrap_or_default(),
            has_letters: said.is_some() && has_letters.get(),
            may_overdraw: !(are_all_filled || takes_a_part || every_way(|way| !way.may_overdraw())),
            before: Condition::always(),
            after: above_floor & said.map_or_else(Condition::always, |said| said.meaning),
        }
    }
}
