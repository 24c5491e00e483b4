//! A way to move together with what the position must meet, said as part of the move where that has words.

use super::motion::{Action, Way, orders};
use super::move_writer::MoveWriter;
use super::ways::Side;
use super::ways::{Told, number};
use crate::algebra::cell::Atom;
use crate::content::say;
use crate::game::Clause;
use crate::game::expr::{Comparison, Condition};
use crate::words::Story;

/// `clauses` for every order of the numbers, as words mean them that name no place.
fn in_any_order(clauses: &[Clause], dimension: usize) -> Vec<Clause> {
    let mut all: Vec<Clause> = Vec::new();
    let kept =
        |clause: &Clause| (0..dimension).filter(|&place| clause.result[place] == number(place)).collect::<Vec<_>>();
    for (order, clause) in orders(dimension).iter().flat_map(|order| clauses.iter().map(move |clause| (order, clause)))
    {
        let moved = |index: usize| number(order.get(index).copied().unwrap_or(index));
        let mut image = Clause { condition: clause.condition.substituted(&moved), ..clause.clone() };
        (0..dimension).for_each(|place| image.result[order[place]] = clause.result[place].substituted(&moved));
        // Several choices share out one amount, so their order does not matter.
        let is_known = |known: &Clause| *known == image || image.choices.len() > 1 && kept(known) == kept(&image);
        all.extend((!all.iter().any(is_known)).then_some(image));
    }
    all
}

impl MoveWriter<'_> {
    /// "the larger number" in place of "one of the numbers", if the guard of `way` compares the two.
    fn on_one_by_size(&self, way: &Way) -> Option<Told> {
        let (&[place], 2, None) = (self.chosen.as_deref()?, self.relation.dimension(), self.by_size) else {
            return None;
        };
        let signs = [
            (Comparison::Greater, ["larger", "smaller"], false),
            (Comparison::AtLeast, ["larger", "smaller"], true),
            (Comparison::Less, ["smaller", "larger"], false),
            (Comparison::AtMost, ["smaller", "larger"], true),
        ];
        let mut parts = way.guard.conjuncts();
        // Only the larger number has enough to lose the other.
        if way.step() == Some((place, true)) && way.demand == self.amount().equals(number(1 - place)) {
            parts.push(number(place).at_least(number(1 - place)));
        }
        signs.into_iter().find_map(|(sign, names, may_tie)| {
            let compared = number(place).is(sign, number(1 - place));
            let (own, rest): (Vec<_>, Vec<_>) =
                parts.iter().cloned().partition(|part| Atom::of(part) == Atom::of(&compared));
            if own.is_empty() || !matches!(self.voice.story, Story::Heaps | Story::Blackboard) {
                return None;
            }
            let speech = MoveWriter { by_size: Some(names), chosen: self.chosen.clone(), ..*self };
            let told = speech.guarded(&Way { guard: Condition::all(rest), ..way.clone() })?;
            Some(Told { may_tie, ..told }.only_if(&compared))
        })
    }

    /// "from one heap onto a larger one", if the guard of a transfer only compares its two heaps.
    fn transfer_by_size(&self, way: &Way) -> Option<Told> {
        let (Action::Shift(factors), Some(&[a, b]), Story::Heaps) =
            (&way.action, self.chosen.as_deref(), self.voice.story)
        else {
            return None;
        };
        let [source, target] =
            [[a, b], [b, a]].into_iter().find(|&[from, to]| (factors[from], factors[to]) == (-1, 1))?;
        let signs = [
            (Comparison::Greater, "target-a-larger"),
            (Comparison::AtLeast, "target-no-smaller"),
            (Comparison::Less, "target-a-smaller"),
            (Comparison::AtMost, "target-no-larger"),
        ];
        let compared = signs.map(|(sign, key)| (number(target).is(sign, number(source)), key));
        let (compared, key) = compared.into_iter().find(|(own, _)| Atom::of(own) == Atom::of(&way.guard))?;
        let voice = self.voice;
        let amount = self.amount_words(&way.demand, None)?;
        let text = say!(
            voice,
            "way-transfer",
            amount = &amount.object.text,
            source = self.at(Side::Source, source, 0),
            target = say!(voice, key)
        );
        let changes = [(source, number(source) - self.amount()), (target, number(target) + self.amount())];
        Some(self.by_amount(text, amount, changes).only_if(&compared))
    }

    pub fn way(&self, way: &Way) -> Option<Told> {
        let mut told = self.on_one_by_size(way).or_else(|| self.transfer_by_size(way)).or_else(|| self.guarded(way))?;
        let dimension = self.relation.dimension();
        if self.chosen.is_some() && dimension > 1 && !matches!(way.action, Action::Share(_)) {
            told.clauses = in_any_order(&told.clauses, dimension);
        }
        Some(told)
    }

    fn guarded(&self, way: &Way) -> Option<Told> {
        let voice = self.voice;
        let is_erased = voice.story != Story::Heaps && matches!(way.action, Action::Replace(_));
        let guard = if is_erased { way.guard.clone() } else { way.unsaid_guard(&self.amount()) };
        Some(if let Some(place) = way.spares_zero(&guard) {
            let told = self.action(way)?;
            Told { action: say!(voice, "way-not-at-zero", way = &told.action), ..told }
                .only_if(&!number(place).equals(0))
        } else if guard.is_always() {
            self.action(way)?
        } else {
            let told = self.action(way)?;
            let said = self.guard(&guard)?;
            Told { guard: Some(said.text), ..told }.only_if(&said.meaning)
        })
    }
}
