//! A move as the verb and the rest of a sentence, which German puts in two places.

use tiny_sort::stable::sort_by_key;

use super::ArgumentWriter;
use crate::algebra::cell::{TOP, Values};
use crate::content::{Phrase, PhraseSource, Text, Variant, ordinal, say};
use crate::game::compiled::Linear;
use crate::game::expr::Term;
use crate::words::Story;
use crate::words::condition_writer::listing;

pub(super) struct MovePhrase {
    pub verb: Text,
    pub rest: Text,
}

impl MovePhrase {
    pub fn fill(self, phrase: Phrase) -> Phrase {
        phrase.with("verb", self.verb).with("rest", self.rest)
    }
}

impl ArgumentWriter<'_> {
    /// "1, 2 or 5 to 9".
    pub(super) fn numbers(&self, all: impl IntoIterator<Item = i64>) -> Text {
        self.runs(&Values::of(all.into_iter().map(|number| (number, number))))
    }

    pub(super) fn runs(&self, values: &Values) -> Text {
        match values.0.split_last() {
            None => "–".into(),
            Some((&(low, TOP), others)) => {
                let others = Some(Values(others.to_vec()))
                    .filter(|others| !others.0.is_empty())
                    .map(|others| listing(&self.voice, &others));
                Text::join(others.into_iter().chain([say!(self.voice, "idea-or-more", number = low as u64)]), "; ")
            }
            Some(_) => listing(&self.voice, values),
        }
    }

    fn style(&self) -> &'static str {
        match (self.voice.story, self.dimension()) {
            (Story::Heaps, _) | (Story::Chocolate, 1) => "heaps",
            (Story::Piece, _) => "piece",
            _ => "numbers",
        }
    }

    /// The move that changes each number in the sense of `direction`, by the amount that `size` gives for that part.
    pub(super) fn move_phrase(&self, direction: &[i64], size: impl Fn(i64) -> Text) -> MovePhrase {
        let voice = &self.voice;
        let style = self.style();
        let phrase = |id: &str, part: i64| voice.phrase(id).with("style", Variant(style)).with("is_down", part < 0);
        if let [part] = *direction {
            let amount = size(part.abs());
            let amount = if amount == Text::from(1) { voice.taken(&[1]) } else { voice.counted(amount) };
            return MovePhrase {
                verb: phrase("move-alone", part).text(),
                rest: phrase("move-amount", part).with("amount", amount).text(),
            };
        }
        if style != "piece" && direction.iter().all(|&part| part == direction[0]) {
            return MovePhrase {
                verb: phrase("move-verb", direction[0]).text(),
                rest: phrase("move-each", direction[0]).with("amount", size(direction[0].abs())).text(),
            };
        }
        let mut places: Vec<usize> = (0..direction.len()).filter(|&place| direction[place] != 0).collect();
        if style != "piece" {
            sort_by_key(&mut places, |&place| direction[place] > 0);
        }
        let verb = |place: usize| phrase("move-verb", direction[place]).text();
        let part = |(index, &place): (usize, &usize)| {
            let id = match style {
                "piece" if place == 0 => "move-across",
                "piece" => "move-along",
                "heaps" if index > 0 => "move-next",
                _ => "move-part",
            };
            let words = phrase(id, direction[place])
                .with("amount", size(direction[place].abs()))
                .with("ordinal", ordinal(voice.lang, place))
                .with("letter", self.math(&Term::Variable(place)))
                .text();
            if index > 0 && verb(place) != verb(places[index - 1]) { verb(place) + " " + words } else { words }
        };
        MovePhrase {
            verb: places.first().map(|&place| verb(place)).unwrap_or_default(),
            rest: self.and(places.iter().enumerate().map(part)),
        }
    }

    /// A form in the amount t.
    pub(super) fn in_t(&self, form: &Linear) -> Term {
        form.term().substituted(&|_| Term::Variable(self.letters.size() - 1))
    }

    /// The move in `direction` by one of the `amounts`, in their order.
    pub(super) fn move_phrase_by(&self, direction: &[i64], amounts: &[Linear]) -> MovePhrase {
        let size = |factor: i64| {
            let scaled = amounts.iter().filter_map(|amount| amount.times(factor));
            self.or(scaled.map(|amount| {
                if amount.is_constant() { (amount.constant as u64).into() } else { self.math(&self.in_t(&amount)) }
            }))
        };
        self.move_phrase(direction, size)
    }

    pub(super) fn same_move(&self) -> MovePhrase {
        MovePhrase { verb: self.said("move-same-verb"), rest: self.said("move-same") }
    }

    /// The `reply` to the move `step`.
    pub(super) fn answer_words(&self, step: &[i64], reply: &[i64]) -> MovePhrase {
        if step == reply { self.same_move() } else { self.step_words(reply) }
    }

    pub(super) fn step_words(&self, step: &[i64]) -> MovePhrase {
        self.move_phrase(step, |size| (size as u64).into())
    }
}
