//! Who speaks of what: a document's language, players, story and items.

use super::Items;
use crate::content::{NumberList, Phrase, PhraseSource, Text, Variant, enumeration, say};
use crate::game::Mover;
use crate::game::expr::Term;
use crate::lang::Lang;

crate::named::named_enum! {
    /// What the numbers of a position stand for.
    pub enum Story as "story" {
        Heaps = "heaps",
        Blackboard = "blackboard",
        Total = "total",
        Chocolate = "chocolate",
        Piece = "piece",
 Cards = "cards",
 Coins = "coins",
 Cells = "cells",
    }
}

/// The phrases put a player's name only in the nominative and never use a pronoun for it,
/// so any name fits.
#[derive(Clone, Debug)]
pub struct Voice {
    pub lang: Lang,
    pub story: Story,
    /// What amounts are counted in. A number on a blackboard has none.
    pub items: Option<Items>,
    /// Whether moves are told by what they take, rather than by where they lead.
    pub is_taking: bool,
    /// Whether a move on one number is told by what it adds or subtracts.
    pub is_by_steps: bool,
    /// Whether the rules name a goal, and whoever reaches it wins. A player who cannot move has then been beaten to it.
    pub is_race: bool,
    /// Whether the page has said already which letters stand for the numbers of a position.
    pub has_letters: bool,
    /// Whether a holding counts the items that its player has taken, rather than points.
    pub keeps_items: bool,
    pub players: Option<[String; 2]>,
    /// In a family: the remainder on division by the period, which then has a letter of its own.
    pub remainder: Option<Term>,
}

impl Voice {
    /// With the usual players, and no special way of telling moves.
    pub fn plain(lang: Lang, story: Story, items: Option<Items>) -> Self {
        Self {
            lang,
            story,
            items,
            is_taking: false,
            is_by_steps: false,
            is_race: false,
            has_letters: false,
            keeps_items: false,
            players: None,
            remainder: None,
        }
    }

    /// With the players swapped if the second is to move, since the phrases call the mover `first`.
    pub fn with_turn_of(&self, mover: Option<Mover>) -> Self {
        let names = || [self.player(1).to_owned(), self.player(0).to_owned()];
        Self {
            players: if mover == Some(Mover::Second) { Some(names()) } else { self.players.clone() },
            ..self.clone()
        }
    }

    pub fn player(&self, index: usize) -> &str {
        let usual = ["word-first-player", "word-second-player"][index];
        self.players.as_ref().map_or(self.lang.word(usual), |names| names[index].as_str())
    }

    /// "number of Anna's stones". A name stands as it is, but "the first player" may need another case.
    pub fn holding(&self, index: usize) -> Text {
        let player = self.player(index);
        let roles = [("word-first-player", "first"), ("word-second-player", "second")];
        let role = roles.into_iter().find(|(word, _)| self.lang.word(word) == player).map_or("named", |(_, role)| role);
        let owner = say!(self, "word-owner", role = Variant(role), player = player);
        say!(self, "measure-held", are_items = self.keeps_items, owner = owner)
    }

    /// `number` with the plural of the items.
    pub fn counted(&self, number: Text) -> Text {
        match &self.items {
            Some(items) => number + "\u{a0}" + items.many.as_str(),
            None => number,
        }
    }

    /// "one stone" or "1 or 4 stones", as the object of "take".
    pub fn taken(&self, amounts: &[u64]) -> Text {
        match (amounts, &self.items) {
            ([1], Some(items)) => items.one_taken.as_str().into(),
            ([first, _, _, .., last], _) if last - first + 1 == amounts.len() as u64 => {
                say!(self, "amount-range", low = *first, high = *last)
            }
            _ if amounts.len() <= 12 => self.counted(enumeration(self.lang, "word-or", amounts.iter().copied())),
            _ => {
                let NumberList { parts, rest } = NumberList::new(amounts, 20);
                let takes = self.counted(enumeration(self.lang, "word-or", parts));
                rest.map_or(takes.clone(), |(count, last)| {
                    say!(self, "rules-further-amounts", takes = takes, count = count, last = last)
                })
            }
        }
    }

    /// "one stone" or "3 stones", after "of" or "with".
    pub fn owned(&self, amount: u64) -> Text {
        match (amount, &self.items) {
            (_, None) => amount.into(),
            (1, Some(items)) => items.one_with.as_str().into(),
            (_, Some(items)) => Text::from(amount) + "\u{a0}" + items.many_with.as_str(),
        }
    }

    /// The id of this story's own words for the message `id`, if it has any.
    fn story_id(&self, id: &str) -> Option<String> {
        let of_numbers = matches!(self.story, Story::Blackboard | Story::Total | Story::Piece).then_some("numbers");
        let stories = self.is_race.then_some("race").into_iter().chain([self.story.name()]).chain(of_numbers);
        let lang = self.lang.or_english(id);
        stories.map(|story| ["story-", story, "-", id].concat()).find(|own| lang.has(own))
    }
}

impl PhraseSource for Voice {
    fn phrase(&self, id: &str) -> Phrase {
        let form = |form: fn(&Items) -> &String| self.items.as_ref().map_or("", |items| form(items).as_str());
        self.lang
            .phrase(self.story_id(id).as_deref().unwrap_or(id))
            .with("first", self.player(0))
            .with("second", self.player(1))
            .with("items", form(|items| &items.many))
            .with("items_with", form(|items| &items.many_with))
            .with("one_item", form(|items| &items.one_taken))
            .with("last_item", form(|items| &items.last_taken))
    }
}
