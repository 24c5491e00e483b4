//! Positions of separate parts: equal ones cancel, and the rest goes by ranks.

use super::{Miss, Proposals, Survey, found};
use crate::argue::arena::{Arena, budget};
use crate::argue::parts::Parts;
use crate::argue::steps::Steps;
use crate::argument::{Argument, Copying, RankTable, Ranked, Ranks, Reasoning, Repetition};
use crate::game::{Position, Shape, Theory};

/// The most entries of a table of ranks.
const MOST_SHOWN: u64 = 96;

fn parts<'a>(survey: &Survey<'a>) -> Result<Parts<'a>, Miss> {
    let arena: &'a Arena = survey.arena;
    let is_several = arena.dimension() > 1 || arena.game.splits();
    let parts = Parts::of(arena, arena.normal.as_ref().map(Steps::new).as_mut());
    parts.ok().filter(|_| is_several).ok_or("tried-no-parts")
}

/// The places of equal parts, and those of the others.
fn paired(parts: &Parts<'_>, sizes: &[u64]) -> (Vec<[usize; 2]>, Vec<usize>) {
    let mut pairs = Vec::new();
    let mut single = Vec::<usize>::new();
    for place in 0..sizes.len() {
        match single.iter().position(|&other| (sizes[other], parts.kind(other)) == (sizes[place], parts.kind(place))) {
            Some(index) => pairs.push([single.remove(index), place]),
            None => single.push(place),
        }
    }
    (pairs, single)
}

/// The first move that leads to a position which is `wanted`.
fn opening(arena: &Arena, mut wanted: impl FnMut(&Position) -> bool) -> Option<Position> {
    let moves = arena.game.moves_where(&arena.start, 1, &mut budget(200_000_000), &mut |next, budget| {
        budget.spend(100).map(|()| wanted(&next.to))
    });
    Some(moves.ok()?.pop()?.to)
}

pub fn copying(survey: &Survey<'_>) -> Proposals {
    /// Larger parts that allow no move are not looked for.
    const SMALL: u64 = 30;
    let parts = parts(survey)?;
    let arena = survey.arena;
    if arena.game.misere && arena.game.theory() != Some(Theory::Nim) {
        return Err("tried-no-parts");
    }
    let mut is_idle = rustc_hash::FxHashMap::default();
    let mut copying = |position: &Position| {
        let sizes = &position.heaps;
        let mut idle = |place: usize| {
            sizes[place] <= SMALL
                && *is_idle
                    .entry((parts.kind(place), sizes[place]))
                    .or_insert_with(|| parts.is_idle(place, sizes[place]))
        };
        let (mut pairs, mut single) = paired(&parts, sizes);
        if !single.iter().all(|&place| idle(place)) {
            return None;
        }
        single.extend(pairs.extract_if(.., |pair| idle(pair[0])).flatten());
        (!pairs.is_empty()).then_some(Copying { pairs, idle: single })
    };
    let opening = match copying(&arena.start) {
        Some(_) => None,
        None => Some(opening(arena, |to| copying(to).is_some()).ok_or("tried-no-pairs")?),
    };
    let reasoning = copying(opening.as_ref().unwrap_or(&arena.start)).map(Reasoning::Copying);
    found(reasoning.map(|reasoning| Argument { mover_wins: opening.is_some(), opening, reasoning }), "tried-no-pairs")
}

/// The ranks up to `last`, or until they repeat. With `may_divide`, remainders are preferred however small `last` is.
fn table(parts: &Parts<'_>, place: usize, last: u64, may_divide: bool) -> Option<RankTable> {
    let least = parts.least(place)?;
    let far = parts.moves(place, least + 2 * MOST_SHOWN).filter(|_| !parts.arena.game.splits());
    let reach = far.and_then(|moves| moves.iter().map(|to| (least + 2 * MOST_SHOWN).saturating_sub(to[0])).max());
    let reach = reach.filter(|reach| (1..MOST_SHOWN / 2).contains(reach));
    let needed = last.saturating_sub(least) + 1;
    let by_remainders = reach.and_then(|reach| {
        let repetition = Some(Repetition { from: 0, period: reach + 1, reach });
        Some(RankTable { least, ranks: parts.ranks(place, 2 * reach + 1)?, repetition, example: None })
    });
    if let Some(table) = by_remainders.filter(|table| table.modulus().is_some() && may_divide) {
        return Some(table);
    }
    let mut ranks = parts.ranks(place, needed.min(MOST_SHOWN))?;
    let repetition =
        reach.and_then(|reach| Repetition::find(&ranks, least, reach)).filter(|found| found.end() + 8 < least + needed);
    ranks.truncate(
        repetition.map_or(Some(needed).filter(|&needed| needed <= MOST_SHOWN), |found| Some(found.end() - least))?
            as usize,
    );
    let is_telling = |&(size, _): &(u64, &u64)| {
        parts.moves(place, size).is_some_and(|moves| {
            (2..=4).contains(&moves.len()) && (!parts.arena.game.splits() || moves.iter().any(|to| to.len() > 1))
        })
    };
    let above = |low: u64| (least..).zip(&ranks).filter(|(_, rank)| **rank > low).find(is_telling);
    let size = above(1).or_else(|| above(0)).map(|(size, _)| size);
    let example = size.and_then(|size| Some((size, parts.moves(place, size)?)));
    Some(RankTable { least, ranks, repetition, example })
}

pub fn ranks(survey: &Survey<'_>) -> Proposals {
    let parts = parts(survey)?;
    let Arena { game, start, .. } = survey.arena;
    if game.misere {
        return Err("tried-no-parts");
    }
    let (cancelled, places) = paired(&parts, &start.heaps);
    let kinds = if parts.are_alike() { 1 } else { start.heaps.len() };
    let is_nim = |place: usize| {
        [0, 1, 7, 100].iter().all(|&size| parts.moves(place, size).is_some_and(|moves| moves.len() as u64 == size))
            && !game.splits()
    };
    let last = |kind: usize| {
        places.iter().filter(|&&place| kinds == 1 || place == kind).map(|&place| start.heaps[place]).max().unwrap_or(0)
    };
    let all = |may_divide: bool| {
        (0..kinds).map(|kind| table(&parts, kind, last(kind), may_divide)).collect::<Option<Vec<_>>>()
    };
    let tables: Vec<RankTable> = match (0..kinds).all(is_nim) {
        true => Vec::new(),
        false => {
            let by_remainders = all(true).filter(|tables| tables.iter().all(|table| table.modulus().is_some()));
            by_remainders.or_else(|| all(false)).ok_or("tried-too-long")?
        }
    };
    let ranked = |place: usize, size: u64| {
        let rank = if tables.is_empty() { size } else { tables[place % kinds].rank(size)? };
        Some(Ranked { place, size, rank })
    };
    let at_start: Vec<Ranked> =
        places.iter().map(|&place| ranked(place, start.heaps[place])).collect::<Option<_>>().ok_or("tried-too-long")?;
    let sum = at_start.iter().fold(0, |sum, part| sum ^ part.rank);
    let mut opening = None;
    let mut balanced = at_start.clone();
    if let Some(index) = at_start.iter().position(|part| part.rank ^ sum < part.rank) {
        let Ranked { place, size, rank } = at_start[index];
        let moves = if tables.is_empty() { Some(vec![vec![rank ^ sum]]) } else { parts.moves(place, size) };
        let each = |left: &Vec<u64>| left.iter().map(|&size| ranked(place, size)).collect::<Option<Vec<Ranked>>>();
        let fits = |left: &Vec<Ranked>| left.iter().fold(0, |sum, part| sum ^ part.rank) == rank ^ sum;
        let left = moves.unwrap_or_default().iter().filter_map(each).find(fits).ok_or("tried-too-large")?;
        let mut heaps = start.heaps.clone();
        heaps.splice(place..=place, left.iter().map(|part| part.size));
        balanced.splice(index..=index, left);
        opening = Some(Position::of(&heaps));
    }
    let is_needed = !at_start.is_empty() && (game.shape() == Shape::Heaps || at_start.len() > 1);
    let reasoning = Reasoning::Ranks(Ranks { tables, cancelled, at_start, balanced });
    found(is_needed.then(|| Argument { mover_wins: opening.is_some(), opening, reasoning }), "tried-no-parts")
}
