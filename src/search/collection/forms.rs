//! One form for all positions that play alike: turned, mirrored, and with their separate stretches in order.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Key;
use crate::algebra::tidy::unordered;
use crate::game::collection::{Clause, Collection, EMPTY, Entries, Layout, Pick, Run, demands};
use crate::game::expr::{Condition, Reading, Term, Word};

/// A game of its own within a position. A stretch of a row has at its ends what its moves see of their surroundings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    pub layout: Layout,
    pub entries: Entries,
}

pub struct Forms<'a> {
    game: &'a Collection,
    may_mirror: bool,
    may_turn: bool,
    /// Whether it makes no difference in which order the stretches come.
    may_sort: bool,
    /// Whether the rules read entries that no move can pick, from afar.
    reads_leftovers: bool,
    radius: usize,
    is_pickable: FxHashMap<i64, bool>,
}

/// `condition` as text, whatever the order of its parts.
fn outline(condition: &Condition) -> String {
    let (sign, parts) = match condition {
        Condition::Or(left, right) => ("or", vec![outline(left), outline(right)]),
        Condition::Not(inner) => ("not", vec![outline(inner)]),
        _ if let parts @ [_, _, ..] = &demands(condition)[..] => ("and", parts.iter().map(outline).collect()),
        _ if let Some((left, sign, right)) = condition.sides() => {
            let ways = [(left, sign, right), (right, sign.mirrored(), left)];
            ("", ways.map(|(left, sign, right)| format!("{:?}", (unordered(left), sign, unordered(right)))).into())
        }
        _ => return format!("{condition:?}"),
    };
    format!("{sign}{:?}", BTreeSet::from_iter(parts))
}

/// `clause` as text, with each entry named after its place. If it `is_mirrored`, those count from the other end.
fn clause_outline(game: &Collection, clause: &Clause, is_mirrored: bool) -> String {
    const MIDDLE: i64 = 1 << 40;
    let last = clause.picks.len() as i64 - 1;
    let cell = |by: i64| Term::Variable(MIDDLE.wrapping_add(if is_mirrored { last - by } else { by }) as usize);
    let by_place = |term: &Term| match (term, game.reading_of(term)) {
        (_, Some(Reading::At(place))) => game.anchored(place).map(|(_, by)| cell(by)),
        (&Term::Variable(index), _) => {
            let places = (0..).zip(&clause.picks).filter(|(_, pick)| **pick == Pick::Named(index));
            places.map(|(by, _)| cell(by)).min()
        }
        _ => None,
    };
    let term = |term: &Term| unordered(&term.replaced(&by_place));
    let mut picks: Vec<Term> = clause.picks.iter().map(|pick| term(&pick.term())).collect();
    let mut result: Vec<Term> = clause.result.iter().map(term).collect();
    if is_mirrored {
        picks.reverse();
        result.reverse();
    }
    let (gain, condition) = (clause.gain.as_ref().map(term), outline(&clause.condition.replaced(&by_place)));
    format!("{picks:?} {result:?} {:?} {gain:?} {condition}", clause.choices)
}

impl<'a> Forms<'a> {
    pub fn new(game: &'a Collection) -> Self {
        let (moves, endings) = (game.sight_of_moves(), game.sight_of_endings());
        let has_places = [&moves, &endings].iter().any(|sight| sight.has_place || sight.has_value);
        let may_sort = !has_places && !moves.has_pattern && !endings.has_pattern && game.layout != Layout::Bag;
        let outlines = |is_mirrored: bool| -> BTreeSet<String> {
            game.clauses.iter().map(|clause| clause_outline(game, clause, is_mirrored)).collect()
        };
        Self {
            game,
            may_mirror: may_sort
                && !moves.has_quantifier
                && !game.reads(Word::Last)
                && outlines(false) == outlines(true),
            may_turn: !has_places,
            may_sort,
            reads_leftovers: moves.is_global() || endings.is_global(),
            radius: game.radius(),
            is_pickable: FxHashMap::default(),
        }
    }

    pub fn may_mirror(&self) -> bool {
        self.may_mirror
    }

    /// Whether the moves in one of the [`Self::parts`] do not depend on the others.
    pub fn has_separate_games(&self) -> bool {
        let picks_one = |clause: &Clause| clause.picks.len() == 1 && clause.sweep.is_none();
        !self.game.sight_of_moves().is_global()
            && (self.game.layout != Layout::Bag || self.game.clauses.iter().all(picks_one))
    }

    pub fn is_pickable(&mut self, value: i64) -> bool {
        *self.is_pickable.entry(value).or_insert_with(|| self.game.may_pick(value))
    }

    /// The least of the ways to read a row or a circle.
    fn least(&self, layout: Layout, entries: Entries) -> Part {
        let turned = |own: Entries| if layout == Layout::Circle && self.may_turn { own.least_turn() } else { own };
        let mirrored = self.may_mirror.then(|| turned(entries.reversed()));
        let entries = turned(entries);
        Part { layout, entries: mirrored.filter(|other| *other < entries).unwrap_or(entries) }
    }

    /// Whether no move reaches or looks across `run`.
    fn is_a_wall(&mut self, run: Run) -> bool {
        run.count >= self.radius && !self.is_pickable(run.value)
    }

    /// The entries of a bag, or the stretches between walls, as far as a move may pick something in them.
    pub fn parts(&mut self, layout: Layout, entries: &Entries) -> Vec<Part> {
        let mut runs = entries.runs().to_vec();
        if layout == Layout::Bag {
            let alone = |value: i64| Part { layout, entries: Entries::of(layout, &[value]) };
            return entries.values().into_iter().filter(|&value| self.is_pickable(value)).map(alone).collect();
        }
        if layout == Layout::Circle {
            runs = entries.least_turn().runs().to_vec();
            let Some(wall) = (0..runs.len()).find(|&index| self.is_a_wall(runs[index])) else {
                return vec![self.least(layout, entries.clone())];
            };
            runs.rotate_left(wall);
            runs.push(runs[0]);
        }
        let (mut parts, mut stretch, mut is_alive) = (Vec::new(), Entries::default(), false);
        for run in runs.into_iter().map(Some).chain([None]) {
            if let Some(run) = run.filter(|&run| !self.is_a_wall(run)) {
                is_alive |= self.is_pickable(run.value);
                stretch.push(run);
                continue;
            }
            // An empty cell looks like the end of the row.
            let seen = run.filter(|run| run.value != EMPTY).map(|run| Run { count: self.radius, ..run });
            seen.into_iter().for_each(|run| stretch.push(run));
            let ended = std::mem::replace(&mut stretch, seen.into_iter().collect());
            parts.extend(std::mem::take(&mut is_alive).then(|| self.least(Layout::Row, ended)));
        }
        parts
    }

    /// Adds to `key` what `entries` share with all that play alike.
    pub fn add_to(&mut self, key: &mut Key, entries: &Entries) {
        let layout = self.game.layout;
        if layout == Layout::Bag {
            return key.push_entries(entries);
        }
        if !self.may_sort {
            return key.push_entries(&self.least(layout, entries.clone()).entries);
        }
        let mut parts = self.parts(layout, entries);
        tiny_sort::unstable::sort(&mut parts);
        key.push(2 * parts.len() as i64 + i64::from(parts.iter().any(|part| part.layout == Layout::Circle)));
        parts.iter().for_each(|part| key.push_entries(&part.entries));
        if self.reads_leftovers {
            key.push_entries(&Entries::of(Layout::Bag, &entries.values()));
        }
    }
}
