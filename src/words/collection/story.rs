//! Which story fits the moves of a bag, a row or a circle.

use super::Action;
use crate::error::{Error, Result, shortened};
use crate::game::collection::{Clause, Collection, EMPTY, Entries, Layout, Pick, Run};
use crate::game::join;
use crate::lang::{Item, Lang, message};
use crate::words::{Items, Story, Voice};

/// The entries for a coin and for its empty place, if all moves turn the one into the other.
pub fn present_and_gone(game: &Collection) -> Option<[i64; 2]> {
    let first = &game.clauses[0];
    let (Pick::Exactly(present @ 1), Some(gone @ (0 | EMPTY))) =
        (first.picks[0], game.fixed_entry(first.result.first()?))
    else {
        return None;
    };
    let takes = |clause: &Clause| {
        clause.picks.iter().all(|pick| *pick == Pick::Exactly(present))
            && clause.result.iter().all(|term| game.fixed_entry(term) == Some(gone))
    };
    (game.layout != Layout::Bag && game.keeps_its_size() && game.clauses.iter().all(takes)).then_some([present, gone])
}

/// Whether all moves join, split or take, and nothing depends on whether an empty heap still counts as one.
pub fn has_plain_heaps(game: &Collection) -> bool {
    let is_counted = game.sight_of_endings().is_global() || game.sight_of_moves().is_global();
    let only_takes = |clause: &Clause| clause.picks.len() == 1 && Action::of_heaps(clause) != Some(Action::Remove);
    game.clauses.iter().all(|clause| match Action::of_heaps(clause) {
        Some(Action::Reduce) => !is_counted && game.clauses.iter().all(only_takes),
        action => action.is_some(),
    })
}

impl Story {
    fn suits_entries(self, game: &Collection, start: &Entries) -> bool {
        let (is_a_bag, clauses) = (game.layout == Layout::Bag, || game.clauses.iter());
        match self {
            Self::Blackboard => is_a_bag,
            Self::Cells => !is_a_bag,
            Self::Cards => game.only_removes() && start.count(|value| value == EMPTY) == 0,
            Self::Coins => {
                let reads_entries = [game.sight_of_moves(), game.sight_of_endings()]
                    .iter()
                    .any(|sight| sight.is_global() || sight.has_order());
                // Groups are told with one empty place between them.
                let is_a_gap = |(place, run): (usize, &Run), gone: i64| {
                    *run == Run { value: gone, count: 1 }
                        && (1..start.runs().len() - 1).contains(&place)
                        && game.layout == Layout::Row
                };
                present_and_gone(game).is_some_and(|[present, gone]| {
                    !reads_entries
                        && start.runs().iter().enumerate().all(|own| own.1.value == present || is_a_gap(own, gone))
                })
            }
            Self::Heaps => is_a_bag && clauses().all(|clause| clause.sweep.is_none()),
            Self::Total | Self::Chocolate | Self::Piece => false,
        }
    }

    fn usual_for_entries(game: &Collection, start: &Entries) -> Self {
        let is_likely = |story: &Self| match story {
            Self::Cards => game.gains_its_picks(),
            Self::Heaps => {
                has_plain_heaps(game)
                    && start.count(|value| value == 0) == 0
                    && !game.only_removes()
                    && !game.sight_of_endings().has_sum
            }
            _ => true,
        };
        let all = [Self::Cards, Self::Coins, Self::Heaps, Self::Blackboard].into_iter();
        all.filter(is_likely).find(|story| story.suits_entries(game, start)).unwrap_or(Self::Cells)
    }
}

impl Voice {
    /// For `game` from starts like `start`. It refuses a `story` that does not fit.
    pub fn of_entries(
        game: &Collection,
        start: &Entries,
        lang: Lang,
        story: Option<Story>,
        items: Option<Items>,
    ) -> Result<Self> {
        let fits = |story: &&Story| story.suits_entries(game, start);
        if let Some(story) = story.filter(|story| !fits(&story)) {
            let error =
                Error::new(message!("error-story-does-not-suit", story = story, game = shortened(&game.to_string())));
            return Err(error.hint(message!("fix-other-story", stories = join(Story::ALL.iter().filter(fits), ", "))));
        }
        let with_items = Some(Story::Heaps).filter(|story| items.is_some() && fits(&story));
        let story = story.or(with_items).unwrap_or_else(|| Story::usual_for_entries(game, start));
        let usual = match story {
            Story::Heaps => Some(Item::Stones),
            Story::Coins => Some(Item::Coins),
            _ => None,
        };
        Ok(Self::plain(lang, story, usual.map(|usual| items.unwrap_or_else(|| Items::usual(usual, lang)))))
    }
}
