//! A title for a game, from what its moves do.

use std::cell::Cell;

use super::motion::{Action, Motion, Way};
use super::rules::Goal;
use super::rules::quality::Speech;
use super::rules::ways::listed;
use super::{Story, Voice};
use crate::content::{Text, game_name, number_list, say};
use crate::game::{Game, Hidden, Name, Position};
use crate::solve::Solver;

/// What is special about the amounts of one way to move.
fn by_amounts(motion: &Motion, way: &Way, voice: &Voice) -> Option<Text> {
    let has_letters = Cell::new(false);
    if let Some(amounts) = listed(&motion.amount(), &way.demand)
        .filter(|_| voice.is_taking && motion.ways.len() == 1 && way.guard.is_always())
    {
        return Some(match amounts[..] {
            [1, _, .., most] if most == amounts.len() as u64 => say!(voice, "name.take", m = most),
            _ => say!(voice, "name.sub", takes = number_list(voice.lang, "word.or", &amounts, 8)),
        });
    }
    let speech = Speech { voice, relation: &motion.relation, chosen: None, has_letters: &has_letters };
    let qualities = speech.qualities(&motion.amount(), &way.demand, 1)?.concat();
    let is_of_last = motion.relation.hidden.first() == Some(&Hidden::Last);
    qualities.iter().find_map(|quality| match (quality.name, quality.measure) {
        ("unequal", Some(1)) if is_of_last => Some(say!(voice, "title.never_twice")),
        ("digit", _) if way.rises() => None,
        ("at_most", Some(0)) if !quality.detail.is_empty() => {
            Some(say!(voice, "title.at_most", part = &quality.detail))
        }
        (name, _) => Some(format!("title.{name}"))
            .filter(|key| voice.knows(key) && name != "at_most")
            .map(|key| say!(voice, &key, detail = &quality.detail)),
    })
}

fn by_moves(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Option<Text> {
    let game = solver.game.clone();
    let motion = Motion::of_game(&game)?;
    let has = |test: fn(&Action) -> bool| motion.ways.iter().any(|way| test(&way.action));
    if let Some(goal) = Goal::of(solver, start) {
        let is_plain = motion.ways.iter().all(|way| listed(&motion.amount(), &way.demand).is_some());
        let key = if game.dimension() > 1 {
            "title.race"
        } else if has(|action| matches!(action, Action::Multiply(_))) {
            "title.multiplying"
        } else if is_plain {
            "title.counting"
        } else {
            "title.race"
        };
        return Some(say!(voice, key, goal = goal.number));
    }
    let key = match voice.story {
        Story::Chocolate | Story::Piece => return None,
        _ if game.dimension() == 1 && voice.is_by_steps && !game.splits() => {
            return motion.ways.iter().find_map(|way| by_amounts(&motion, way, voice));
        }
        _ if has(|action| *action == Action::Share) => "title.share",
        _ if has(|action| matches!(action, Action::Split { .. })) => {
            if motion.ways.len() > 1 {
                "title.take_or_split"
            } else {
                "title.split"
            }
        }
        _ if has(|action| matches!(action, Action::Divide(_) | Action::Round(..)))
            && has(|action| matches!(action, Action::Shift(_))) =>
        {
            "title.subtract_or_divide"
        }
        Story::Heaps
            if has(
                |action| matches!(action, Action::Shift(factors) if factors.len() > 1 && factors.iter().any(|factor| *factor > 0)),
            ) =>
        {
            "title.transfer"
        }
        Story::Heaps | Story::Blackboard | Story::Total => return None,
    };
    Some(say!(voice, key))
}

fn by_story(game: &Game, voice: &Voice) -> Text {
    match game.dimension() {
        _ if game.mover.is_some() => say!(voice, "title.partisan"),
        1 => say!(voice, "title.one"),
        count => say!(voice, "title.several", count = say!(voice, &format!("cardinal.{count}"))),
    }
}

pub fn title(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Text {
    let game = solver.game.clone();
    let name = match game.name() {
        Name::Typed => by_moves(solver, start, voice).unwrap_or_else(|| by_story(&game, voice)),
        Name::Code(_) => say!(voice, "title.rows"),
        Name::Numbered(..) | Name::Takes(_) if !matches!(voice.story, Story::Heaps) => by_story(&game, voice),
        Name::Famous(_) | Name::Numbered(..) | Name::Takes(_) => game_name(&game.in_normal_play(), voice.lang),
    };
    if game.misere { say!(voice, "title.misere", game = name) } else { name }
}
