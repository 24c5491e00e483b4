//! Who speaks of what: a document's language, players and items.

use crate::content::{NumberList, Phrase, Speaker, Text, enumeration, say};
use crate::game::{Game, Rules};
use crate::lang::{Item, Lang};

/// The phrases put a player's name only in the nominative and never use a pronoun for it,
/// so any name fits.
#[derive(Clone, Debug)]
pub struct Voice {
    pub lang: Lang,
    pub item: Item,
    pub players: Option<[String; 2]>,
}

impl Voice {
    /// Without an `item`, Kayles is played with pins and all else with stones.
    pub fn new(game: &Game, lang: Lang, item: Option<Item>, players: Option<[String; 2]>) -> Self {
        let usual = if matches!(game.rules, Rules::Kayles(_)) { Item::Pins } else { Item::Stones };
        Self { lang, item: item.unwrap_or(usual), players }
    }

    fn form(&self, form: &str) -> &'static str {
        self.lang.word(&format!("item.{}.{form}", self.item))
    }

    /// "one stone" or "1 or 4 stones", as the object of "take".
    pub fn taken(&self, amounts: &[u64]) -> Text {
        match amounts {
            [1] => self.form("one_taken").into(),
            [first, _, _, .., last] if last - first + 1 == amounts.len() as u64 => {
                say!(self, "word.from_to", low = *first, high = *last) + " " + self.form("many")
            }
            _ if amounts.len() <= 12 => {
                enumeration(self.lang, "word.or", amounts.iter().copied()) + "\u{a0}" + self.form("many")
            }
            _ => match NumberList::new(amounts, 20) {
                NumberList { parts, rest: None } => {
                    enumeration(self.lang, "word.or", parts) + "\u{a0}" + self.form("many")
                }
                NumberList { parts, rest: Some((count, last)) } => {
                    say!(
                        self,
                        "rules.further_amounts",
                        takes = enumeration(self.lang, "word.or", parts),
                        count = count,
                        last = last
                    )
                }
            },
        }
    }

    /// "one stone" or "3 stones", after "of" or "with".
    pub fn owned(&self, amount: u64) -> Text {
        match amount {
            1 => self.form("one_with").into(),
            _ => Text::from(amount) + "\u{a0}" + self.form("many_with"),
        }
    }
}

impl Speaker for Voice {
    fn phrase(&self, key: &str) -> Phrase {
        let player =
            |index: usize, key: &str| self.players.as_ref().map_or(self.lang.word(key), |names| names[index].as_str());
        self.lang
            .phrase(key)
            .with("first", player(0, "word.first_player"))
            .with("second", player(1, "word.second_player"))
            .with("items", self.form("many"))
            .with("items_with", self.form("many_with"))
            .with("one_item", self.form("one_taken"))
    }
}
