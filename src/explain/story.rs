//! What the numbers of a position stand for, and which story fits which moves.

use super::motion;
use crate::algebra::cell::{Atom, TOP};
use crate::algebra::tidy::single_bounds;
use crate::error::{Error, Result, shortened};
use crate::game::expr::{Comparison, Condition, Term};
use crate::game::{Game, Name, Position, Relation, RulesForm, Shape, join};
use crate::lang::message;
use crate::words::Story;
use crate::words::rules::motion::{Action, Motion, Way, listed};

/// The moves of the game, or of its two sides. `None` if some are of no known kind.
pub fn motions(game: &Game) -> Option<Vec<Motion>> {
    motion::of_sides(game).into_iter().collect()
}

fn every_way(motions: Option<&[Motion]>, test: fn(&Way) -> bool) -> bool {
    motions.is_some_and(|motions| motions.iter().flat_map(|motion| &motion.ways).all(test))
}

/// Whether the rules are known to treat all numbers of a position alike.
pub fn is_symmetric(game: &Game) -> bool {
    motions(game).is_some_and(|motions| motions.iter().all(Motion::is_symmetric))
}

/// `game` as its author means it: if all moves raise the one number, and 0 can be multiplied for ever, it begins at 1.
pub fn as_meant(game: Game) -> Game {
    let multiplies = |way: &Way| matches!(way.action, Action::Multiply(_));
    let is_stuck_at_zero = |motion: &Motion| {
        let stays_positive =
            |way: &Way| way.rises() && (!multiplies(way) || listed(&motion.amount(), &way.demand).is_some());
        motion.ways.iter().all(stays_positive)
            && motion.ways.iter().any(|way| multiplies(way) && way.guard.holds(&[0]) == Ok(true))
    };
    let is_meant = game.shape() == Shape::Tuple(1)
        && game.mover.is_none()
        && game.admits(&[0])
        && motion::of_game(&game).is_some_and(|motion| is_stuck_at_zero(&motion));
    is_meant.then(|| game.without_zero()).flatten().unwrap_or(game)
}

/// Whether every move takes from one heap.
pub fn is_taking(game: &Game) -> bool {
    game.has_takes() || game.dimension() == 1 && every_way(motions(game).as_deref(), Way::only_takes)
}

/// Whether a position is several numbers, each of which has a greatest value.
pub fn is_board(relation: &Relation) -> bool {
    let bounds: Vec<Atom> = single_bounds(&relation.domain).iter().map(Atom::of).collect();
    let has_end = |place: usize| {
        let ends = |atom: &Atom| matches!(atom, Atom::Among(term, values) if *term == Term::Variable(place) && !values.contains(TOP));
        bounds.iter().any(ends)
    };
    relation.dimension() > 1 && (0..relation.dimension()).all(has_end)
}

/// Whether moves change numbers by steps, rather than making new heaps.
pub fn takes_or_puts(game: &Game) -> bool {
    every_way(motions(game).as_deref(), |way| {
        matches!(way.action, Action::Shift(_) | Action::Spread { .. } | Action::Drain(_))
    })
}

/// Whether the rules speak of what a move takes from a heap, rather than of what it leaves.
pub fn only_takes_and_splits(game: &Game) -> bool {
    let is_said_so = |way: &Way| way.only_takes() || matches!(way.action, Action::Split(_) | Action::Replace(_));
    !matches!(game.rules_form(), RulesForm::Clauses(_)) || every_way(motions(game).as_deref(), is_said_so)
}

pub fn only_divides(game: &Game) -> bool {
    every_way(motions(game).as_deref(), |way| matches!(way.action, Action::Divide(_)))
}

pub fn only_multiplies(game: &Game) -> bool {
    every_way(motions(game).as_deref(), |way| matches!(way.action, Action::Multiply(_)))
}

/// Whether every move adds to one number or takes from it.
pub fn is_by_steps(game: &Game) -> bool {
    game.has_takes() || game.dimension() == 1 && every_way(motions(game).as_deref(), |way| way.step().is_some())
}

impl Story {
    /// A story with heaps is preferred if the author has named items.
    pub fn usual(game: &Game, has_items: bool) -> Self {
        let motions = matches!(game.name(), Name::Typed).then(|| motions(game)).flatten();
        let fits = |story: Self| story.suits(game, motions.as_deref());
        let is_arithmetical = motions.iter().flatten().any(Motion::is_arithmetical);
        let is_of_heaps = |way: &Way| {
            matches!(way.action, Action::Shift(_) | Action::Spread { .. } | Action::Drain(_) | Action::Share(_))
        };
        let only_adds = |way: &Way| matches!(&way.action, Action::Shift(steps) if steps.iter().all(|step| *step >= 0));
        let is_by_the_other = |way: &Way| {
            way.step().is_some() && matches!(way.demand.sides(), Some((_, Comparison::Equal, Term::Variable(_))))
        };
        // Nobody compares a column with a row, or a step with either.
        let is_on_one = |part: &Condition| matches!(Atom::of(part), Atom::Among(term, _) if matches!(term, Term::Variable(_)) || term == Term::Variable(0) + Term::Variable(1) || term.as_remainder().is_some());
        let compares = motions.iter().flatten().any(|motion| {
            let conditions =
                motion.ways.iter().flat_map(|way| [&way.guard, &way.demand]).chain([&motion.relation.domain]);
            let is_mixed = |part: &Condition| part.reads(|index| index < 2) && !is_on_one(part);
            conditions.flat_map(single_bounds).any(|part| is_mixed(&part))
        });
        let is_free = |way: &Way| way.demand.is_always();
        match game.shape() {
            Shape::Strip => Self::Piece,
            _ if has_items || !matches!(game.name(), Name::Typed) || !fits(Self::Blackboard) => Self::Heaps,
            _ if is_arithmetical => Self::Blackboard,
            Shape::Heaps | Shape::Parity | Shape::Memory => Self::Heaps,
            Shape::Tuple(_) if !every_way(motions.as_deref(), is_of_heaps) => Self::Blackboard,
            Shape::Tuple(1) if fits(Self::Total) => Self::Total,
            Shape::Tuple(1) if !every_way(motions.as_deref(), Way::only_takes) => Self::Blackboard,
            Shape::Tuple(2) if fits(Self::Chocolate) && every_way(motions.as_deref(), is_free) => Self::Chocolate,
            Shape::Tuple(2) if every_way(motions.as_deref(), is_by_the_other) => Self::Blackboard,
            Shape::Tuple(2) if compares && every_way(motions.as_deref(), only_adds) => Self::Blackboard,
            Shape::Tuple(2) if fits(Self::Piece) && every_way(motions.as_deref(), only_adds) => Self::Piece,
            Shape::Tuple(2) if fits(Self::Piece) && game.relation_within(200).is_some_and(|own| is_board(&own)) => {
                Self::Piece
            }
            Shape::Tuple(_) => Self::Heaps,
        }
    }

    fn suits(self, game: &Game, motions: Option<&[Motion]>) -> bool {
        let shape = game.shape();
        let dimension = game.dimension();
        let is_of_numbers = !matches!(shape, Shape::Strip | Shape::Parity)
            && !game.has_rows()
            && (motions.is_some() || matches!(game.name(), Name::Typed) && game.relation_within(200).is_some())
            && !game.splits();
        let is_bar = |motion: &Motion| {
            let ways = motion.folded().ways;
            let is_break = |way: &Way| way.is_symmetric && way.only_takes() && way.step().is_some();
            motion.least() == Some(vec![1, 1]) && ways.iter().all(|way| is_break(way) && way.guard.is_always())
        };
        match self {
            Self::Cards | Self::Coins | Self::Cells => false,
            Self::Heaps => shape != Shape::Strip,
            Self::Piece if shape == Shape::Strip => true,
            _ if !is_of_numbers => false,
            Self::Blackboard => true,
            Self::Total => dimension == 1 && every_way(motions, Way::rises),
            Self::Chocolate if dimension == 1 => every_way(motions, Way::only_takes),
            Self::Chocolate => motions.is_some_and(|motions| motions.iter().all(is_bar)),
            Self::Piece => dimension <= 2 && every_way(motions, |way| matches!(way.action, Action::Shift(_))),
        }
    }

    /// Whether the story can have this start: only heaps and a blackboard hold any number of numbers.
    pub fn holds(self, game: &Game, start: &Position) -> bool {
        matches!(self, Self::Heaps | Self::Blackboard) || game.shape() != Shape::Heaps || start.heaps.len() == 1
    }

    /// Refuses a story that does not fit the moves or the start.
    pub fn check(self, game: &Game, start: Option<&Position>) -> Result<Self> {
        let motions = motions(game);
        let fits =
            |story: &&Self| story.suits(game, motions.as_deref()) && start.is_none_or(|start| story.holds(game, start));
        if fits(&&self) {
            return Ok(self);
        }
        let need = match self {
            Self::Heaps => message!("part-story-needs-items"),
            Self::Blackboard => message!("part-story-needs-number-moves"),
            Self::Total => message!("part-story-needs-rising-number"),
            Self::Chocolate => message!("part-story-needs-takes"),
            Self::Piece => message!("part-story-needs-steps"),
            Self::Cards | Self::Coins | Self::Cells => message!("part-story-needs-entries"),
        };
        Err(Error::new(message!(
            "error-story-does-not-fit",
            story = self,
            game = shortened(&game.to_string()),
            wanted = need
        ))
        .hint(message!("fix-other-story", stories = join(Self::ALL.iter().filter(fits), ", "))))
    }
}
