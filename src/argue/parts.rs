//! Positions whose numbers are separate games: each move lowers one of them, and depends on no other.

use super::arena::{Arena, budget};
use super::steps::{Flaw, Steps, are_equal};
use crate::argument::{Repetition, heaps};
use crate::game::expr::{Condition, Term};
use crate::game::{Position, Shape};

/// The most moves from one size that are looked at.
const MOST_MOVES: usize = 20_000;

pub struct Parts<'a> {
    pub arena: &'a Arena,
    /// For each place of a tuple, the first one with the same rules. Heaps all have the same, and no entry.
    kinds: Vec<usize>,
}

fn with(numbers: &[Term], place: usize, number: &Term) -> Vec<Term> {
    [&numbers[..place], std::slice::from_ref(number), &numbers[place + 1..]].concat()
}

impl<'a> Parts<'a> {
    /// Heaps are separate by their notation. For a tuple, the checker shows it in `steps`.
    pub fn of(arena: &'a Arena, steps: Option<&mut Steps<'_>>) -> Result<Self, Flaw> {
        const SEPARATE: Flaw = "Each move lowers one number, and leaves the others";
        let game = &arena.game;
        let dimension = arena.dimension();
        if game.shape() == Shape::Heaps && game.mover.is_none() && game.shrinks() {
            return Ok(Self { arena, kinds: Vec::new() });
        }
        let steps = steps.filter(|_| arena.is_plain() && dimension > 1).ok_or(SEPARATE)?;
        let normal = steps.normal;
        let before = steps.before.clone();
        let after = steps.after.clone();
        let other = steps.later.clone();
        let lowers = |place: usize| {
            after[place].clone().below(&before[place]) & are_equal(&after, &with(&before, place, &after[place]))
        };
        steps.show(SEPARATE, &[steps.is_move()], Condition::any((0..dimension).map(lowers)))?;
        // A move of one number is a move of an equal one in any other position.
        let carries = |from: usize, to: usize| {
            let given = [
                normal.may_lead(&before, &with(&before, from, &after[from])),
                normal.is_position(&other),
                other[to].clone().equals(&before[from]),
            ];
            (given, normal.leads(&other, &with(&other, to, &after[from])))
        };
        let mut kinds = Vec::new();
        for place in 0..dimension {
            let mut is_alike = |first: &usize| {
                [carries(*first, place), carries(place, *first)].into_iter().all(|(given, follows)| {
                    steps.show("The moves of a number depend on that number alone", &given, follows).is_ok()
                })
            };
            kinds.push((0..=place).find(&mut is_alike).ok_or("The moves of a number depend on that number alone")?);
        }
        Ok(Self { arena, kinds })
    }

    pub fn kind(&self, place: usize) -> usize {
        self.kinds.get(place).copied().unwrap_or(0)
    }

    pub fn are_alike(&self) -> bool {
        self.kinds.iter().all(|&kind| kind == 0)
    }

    /// What each move leaves of a part of this `size` at `place`. `None` if it is no position, or has too many moves.
    pub fn moves(&self, place: usize, size: u64) -> Option<Vec<Vec<u64>>> {
        if self.kinds.is_empty() {
            let moves =
                self.arena.game.first_moves(&Position::of(&[size]), MOST_MOVES, &mut budget(50_000_000)).ok()?;
            return (moves.len() < MOST_MOVES).then(|| moves.into_iter().map(|next| next.to.heaps).collect());
        }
        let mut state = self.arena.state(&self.arena.start);
        state[place] = size as i64;
        if !self.arena.game.admits(&heaps(&state)) {
            return None;
        }
        let moves = self.arena.moves(&state, MOST_MOVES)?;
        Some(moves.iter().filter(|to| to[place] != state[place]).map(|to| vec![to[place] as u64]).collect())
    }

    pub fn is_idle(&self, place: usize, size: u64) -> bool {
        match self.kinds.is_empty() {
            true => self
                .arena
                .game
                .first_moves(&Position::of(&[size]), 1, &mut budget(5_000_000))
                .is_ok_and(|moves| moves.is_empty()),
            false => self.moves(place, size).is_some_and(|moves| moves.is_empty()),
        }
    }

    /// The least size that the part at `place` can have.
    pub fn least(&self, place: usize) -> Option<u64> {
        (0..100).find(|&size| self.moves(place, size).is_some())
    }

    /// The ranks of so many sizes from the least on.
    pub fn ranks(&self, place: usize, count: u64) -> Option<Vec<u64>> {
        let least = self.least(place)?;
        let mut ranks = Vec::<u64>::new();
        for size in least..least + count {
            let rank = |parts: &Vec<u64>| {
                parts.iter().try_fold(0, |sum, part| Some(sum ^ ranks.get(part.checked_sub(least)? as usize)?))
            };
            let reached: Vec<u64> = self.moves(place, size)?.iter().map(rank).collect::<Option<_>>()?;
            ranks.push((0..).find(|rank| !reached.contains(rank))?);
        }
        Some(ranks)
    }
}

/// Shows that the moves of the number at `place` go back by at most the reach, and are the same wherever that fits.
pub fn show_fixed_takes(
    steps: &mut Steps<'_>,
    place: usize,
    Repetition { from, reach, .. }: Repetition,
) -> Result<(), Flaw> {
    const FIXED: Flaw = "The same moves are allowed at all large numbers";
    let normal = steps.normal;
    let before = steps.before.clone();
    let (old, new) = (before[place].clone(), steps.after[place].clone());
    let after = with(&before[..steps.after.len()], place, &new);
    let is_move = normal.may_lead(&before, &after);
    let is_near = new.clone().below(&old) & (new.clone() + reach as i64).at_least(&old);
    steps.show("No move goes back further than the reach", std::slice::from_ref(&is_move), is_near)?;
    let (higher, higher_after) = (with(&before, place, &(old.clone() + 1)), with(&after, place, &(new + 1)));
    let is_large = old.at_least((from + reach) as i64);
    steps.show(
        FIXED,
        &[is_large.clone(), is_move],
        normal.is_position(&higher) & normal.leads(&higher, &higher_after),
    )?;
    steps.show(FIXED, &[is_large, normal.may_lead(&higher, &higher_after)], normal.leads(&before, &after))
}
