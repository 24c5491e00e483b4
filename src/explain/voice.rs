//! Chooses the story, the items and the way of speaking that suit a game.

use super::story::{is_by_steps, is_taking};
use crate::game::{Game, Shape};
use crate::lang::Lang;
use crate::words::{Items, Story, Voice};

impl Voice {
    /// With the usual story and items, and players without names.
    pub fn new(game: &Game, lang: Lang) -> Self {
        Self::in_story(game, lang, Story::usual(game, false), None)
    }

    /// Without `items`, Kayles is played with pins and all else with stones.
    pub fn in_story(game: &Game, lang: Lang, story: Story, items: Option<Items>) -> Self {
        let unit = |id: &str| Some(Items::of_message(id, lang));
        let items = match story {
            Story::Blackboard | Story::Total | Story::Cards | Story::Coins | Story::Cells => None,
            Story::Chocolate => unit(if game.dimension() == 1 { "item-pieces" } else { "item-strips" }),
            Story::Piece if game.shape() != Shape::Strip => unit("item-squares"),
            Story::Heaps | Story::Piece => items.or_else(|| Some(Items::usual(game.usual_item(), lang))),
        };
        let is_taking = matches!(story, Story::Heaps | Story::Chocolate) && is_taking(game);
        Self { is_taking, is_by_steps: story != Story::Piece && is_by_steps(game), ..Self::plain(lang, story, items) }
            .with_holdings_of(game.statute().and_then(|_| game.referee()).as_ref())
    }
}
