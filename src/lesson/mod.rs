//! The tasks of a worksheet, and their key.
//!
//! `material` is what pupils of one age can find out about a game: its `regularity`, and the `chart` of its smallest
//! positions. From that, a kind of task makes one `Stock`: all exercises that it may set, with their answers, in bands
//! of equal difficulty. Each exercise names the facts that it asks for and those that it reveals, and `plan` draws one
//! from each band for a sheet.

mod blank;
mod boxes;
mod chart;
mod charting;
mod collection;
mod key;
mod material;
mod mistake;
mod pattern;
mod plan;
mod proof;
mod ranks;
mod reason;
mod regularity;
mod starts;
mod stock;
mod table;
mod trick;
mod variant;
mod wording;

use std::collections::HashSet;

pub use blank::Blank;
pub use collection::EntriesLesson;
pub use key::Key;
pub use plan::Plan;
pub use stock::{Stock, unnumbered};

use crate::content::{Phrase, PhraseSource, say};
use crate::error::Result;
use crate::explain::{Voice, is_symmetric};
use crate::game::{Game, Position, Shape};
use crate::solve::{Query, Solver, Solvers, may_be_endless};
use material::Material;
use plan::{Fact, Topic};
use stock::scattered;

crate::named::named_enum! {
    /// For pupils of about 10, 13 and 16 years.
    pub enum Level as "level" {
        First = "1",
        Second = "2",
        Third = "3",
    }
}

crate::named::named_enum! {
    pub enum Kind as "task" {
        Play = "play",
        Colour = "colour",
        CrossOut = "cross_out",
        Table = "table",
        Starts = "starts",
        Pattern = "pattern",
        Large = "large",
        Mistake = "mistake",
        Reason = "reason",
        Formula = "formula",
        Variant = "variant",
        Ranks = "ranks",
    }
}

crate::named::named_enum! {
    /// What the players play for.
    pub enum Stakes {
        Win = "win",
        WinOrDraw = "draw",
        Score = "score",
    }
}

impl Stakes {
    fn of(game: &Game) -> Self {
        let referee = game.statute().and_then(|_| game.referee());
        let is_endless_a_draw = referee.as_ref().is_none_or(|referee| referee.endless.is_none());
        match referee {
            _ if game.has_score() => Self::Score,
            Some(referee) if referee.has_draws() => Self::WinOrDraw,
            _ if is_endless_a_draw && may_be_endless(game, None) => Self::WinOrDraw,
            _ => Self::Win,
        }
    }
}

/// One game, told for one age.
pub struct Lesson<'a> {
    game: Game,
    level: Level,
    stakes: Stakes,
    /// Whether the order of a position's numbers does not matter.
    is_unordered: bool,
    /// Keeps the facts about this game apart from those about another on the same sheet.
    identity: u64,
    voice: Voice,
    query: Query,
    solvers: &'a Solvers,
}

impl PhraseSource for Lesson<'_> {
    fn phrase(&self, id: &str) -> Phrase {
        self.voice.phrase(id).with("is_young", self.is_young()).with("stakes", self.stakes)
    }
}

impl<'a> Lesson<'a> {
    pub fn new(game: Game, level: Level, voice: &Voice, query: Query, solvers: &'a Solvers) -> Self {
        let game = crate::solve::twin(&game).unwrap_or(game);
        Self {
            level,
            stakes: Stakes::of(&game),
            is_unordered: !matches!(game.shape(), Shape::Tuple(_)) || is_symmetric(&game),
            identity: scattered(game.to_string()),
            voice: voice.with_turn_of(game.mover),
            game,
            query,
            solvers,
        }
    }

    /// `None` if the task makes no sense for the game.
    pub fn stock(&self, kind: Kind) -> Result<Option<Stock>> {
        let made = Material::of(self).and_then(|material| match kind {
            _ if material.starts.is_empty() => Ok(None),
            // These speak of won and lost positions, as if there were no others.
            Kind::Colour | Kind::CrossOut | Kind::Variant if self.stakes != Stakes::Win => Ok(None),
            Kind::Play => starts::play(self, &material),
            Kind::Colour => boxes::colour(self, &material),
            Kind::CrossOut => starts::cross_out(self, &material),
            Kind::Table => table::table(self, &material),
            Kind::Starts => starts::small(self, &material),
            Kind::Pattern => pattern::pattern(self, &material),
            Kind::Large => starts::large(self, &material),
            Kind::Mistake => mistake::mistake(self, &material),
            Kind::Reason => reason::reason(self, &material),
            Kind::Formula => proof::proof(self, &material),
            Kind::Variant => variant::variant(self),
            Kind::Ranks => ranks::ranks(self, &material),
        });
        match made {
            Err(error) if error.is_of_the_game() => Ok(None),
            made => Ok(made?.map(|stock| stock.titled(say!(self, "task-title", task = kind)))),
        }
    }

    fn is_young(&self) -> bool {
        self.level == Level::First
    }

    /// Whether a position has more to it than a table shows, so that an entry does not follow from earlier ones.
    fn remembers(&self) -> bool {
        self.game.shape() == Shape::Memory || self.game.has_memory()
    }

    fn ask<T>(&self, question: impl FnOnce(&mut Solver) -> Result<T>) -> Result<T> {
        self.solvers.ask(&self.game, question)
    }

    fn is_over(&self, position: &Position) -> Result<bool> {
        self.ask(|solver| solver.is_over(position))
    }

    /// Whether a best move from `from` ends the game.
    fn is_settled_at_once(&self, from: &Position) -> Result<bool> {
        Ok(self.best_targets(from)?.iter().any(|to| self.is_over(to).unwrap_or(false)))
    }

    /// Whether pupils who have worked out `known` can tell how the game ends from `position`.
    fn is_decided_by(&self, known: &HashSet<Position>, position: &Position) -> bool {
        known.contains(&self.plain(position)) || self.is_over(position).unwrap_or(false)
    }

    /// One of all the positions that differ from this one only in order, or in empty heaps.
    fn plain(&self, position: &Position) -> Position {
        let mut heaps = self.game.essence(&position.heaps);
        if self.is_unordered {
            heaps.sort_unstable();
        }
        Position { heaps, ..position.clone() }
    }

    /// Where the moves from `from` lead, each in one form. `None` if they are too many for a pupil to go through.
    fn options(&self, from: &Position) -> Result<Option<Vec<Position>>> {
        const MOST: usize = 200;
        let moves = self.ask(|solver| solver.legal_moves(from, MOST))?;
        let mut seen = HashSet::new();
        let is_whole = moves.len() < MOST;
        Ok(is_whole.then(|| {
            moves.into_iter().map(|next| self.shown(next.to)).filter(|to| seen.insert(self.plain(to))).collect()
        }))
    }

    fn fact(&self, topic: Topic, position: &Position) -> Fact {
        Fact { game: self.identity, topic, position: self.plain(position) }
    }

    /// What an exercise asks that singles `start` out.
    fn facts_on(&self, start: &Position) -> Vec<Fact> {
        vec![self.fact(Topic::Winner, start), self.fact(Topic::Play, start)]
    }
}
