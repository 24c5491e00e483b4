//! Who speaks of what: a document's language, players and items.

use crate::content::{NumberList, Phrase, Speaker, Text, enumeration, say};
use crate::game::expr::Term;
use crate::game::{Game, Mover};
use crate::lang::{Item, Lang};

/// The phrases put a player's name only in the nominative and never use a pronoun for it,
/// so any name fits.
#[derive(Clone, Debug)]
pub struct Voice {
    pub lang: Lang,
    pub item: Item,
    pub players: Option<[String; 2]>,
    /// In a family: the remainder on division by the period, which then has a letter of its own.
    pub remainder: Option<Term>,
}

impl Voice {
    /// Without an `item`, Kayles is played with pins and all else with stones.
    pub fn new(game: &Game, lang: Lang, item: Option<Item>, players: Option<[String; 2]>) -> Self {
        Self { lang, item: item.unwrap_or(game.usual_item()), players, remainder: None }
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
        let usual = ["word.first_player", "word.second_player"][index];
        self.players.as_ref().map_or(self.lang.word(usual), |names| names[index].as_str())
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
        self.lang
            .phrase(key)
            .with("first", self.player(0))
            .with("second", self.player(1))
            .with("items", self.form("many"))
            .with("items_with", self.form("many_with"))
            .with("one_item", self.form("one_taken"))
    }
}
