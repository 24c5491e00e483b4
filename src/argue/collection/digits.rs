//! A row is filled, and a remainder decides: the winner has the last word, or completes each number to a fixed total.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::Found;
use crate::argument::collection::{Argument, Completion, DigitPairs, Digits, Reasoning};
use crate::game::Mover;
use crate::game::collection::{State, Umpire, Upshot};
use crate::search::collection::{Cell, Filling};

/// More kinds of places than this are too many to list.
const MOST_WEIGHTS: usize = 6;

/// Whether the last cell offers the winner more remainders than there are bad ones, whichever it is.
fn last_word(filling: &Filling, winner: Mover) -> Option<Completion> {
    let last = filling.cells.len().checked_sub(1).filter(|&last| filling.writer(last) == winner)?;
    let choices = |cell: &Cell| {
        cell.digits[winner as usize].iter().map(|&digit| filling.with(0, cell, digit)).collect::<BTreeSet<_>>().len()
    };
    let choices = filling.cells[if filling.is_ordered { last } else { 0 }..].iter().map(choices).min()?;
    let bad = filling.verdicts.iter().filter(|&&verdict| verdict != Upshot::won_by(winner)).count();
    (choices > bad).then_some(Completion::LastWord { choices, bad })
}

/// The loser's cell and the winner's, for each pair. In no order, either cell may be the loser's.
fn paired<'a>(filling: &Filling, cells: &[&'a Cell], is_copied: bool) -> Option<Vec<[&'a Cell; 2]>> {
    let fits = |one: &Cell, other: &Cell| match is_copied {
        true => (one.weight + other.weight) % filling.modulus == 0,
        false => one.weight == other.weight,
    };
    let (mut pairs, mut waiting) = (Vec::new(), Vec::<&Cell>::new());
    for &cell in cells {
        match waiting.iter().rposition(|own| fits(own, cell)) {
            Some(place) => pairs.push([waiting.remove(place), cell]),
            None if filling.is_ordered && !waiting.is_empty() || waiting.len() > 2 * cells.len().isqrt() + 8 => {
                return None;
            }
            None => waiting.push(cell),
        }
    }
    waiting.is_empty().then_some(pairs)
}

/// Whether `winner` wins by pairs among `cells`, where the others leave the remainder `before`.
fn check(filling: &Filling, winner: Mover, before: i64, cells: &[&Cell], is_copied: bool) -> Option<Completion> {
    let (cells, spare) = cells.split_at(cells.len() - if filling.is_ordered { cells.len() % 2 } else { 0 });
    let pairs = paired(filling, cells, is_copied)?;
    let theirs = |cell: &'_ Cell| cell.digits[winner.other() as usize].clone();
    let usual = theirs(pairs.last()?[0]);
    let total = (!is_copied).then(|| usual[0] + pairs[pairs.len() - 1][1].digits[winner as usize].last().unwrap_or(&0));
    let is_answered = |one: &Cell, other: &Cell| {
        theirs(one)
            .iter()
            .all(|digit| other.digits[winner as usize].contains(&total.map_or(*digit, |total| total - digit)))
    };
    let (mut weights, mut after) = (IndexMap::<i64, usize>::new(), before);
    for [one, other] in pairs {
        if !is_answered(one, other) || !filling.is_ordered && !is_answered(other, one) {
            return None;
        }
        *weights.entry(if is_copied { one.weight.min(other.weight) } else { one.weight }).or_default() += 1;
        after = filling.with(after, one, total.unwrap_or(0));
    }
    let finals = spare.iter().flat_map(|cell| theirs(cell).into_iter().map(|digit| filling.with(after, cell, digit)));
    let finals: Vec<i64> = finals.collect();
    let is_won = |rest: &i64| filling.verdicts[*rest as usize] == Upshot::won_by(winner);
    let are_won = if spare.is_empty() { is_won(&after) } else { finals.iter().all(is_won) };
    let weights: Vec<(i64, usize)> = weights.into_iter().collect();
    (are_won && weights.len() <= MOST_WEIGHTS).then_some(Completion::Pairs(DigitPairs {
        total,
        weights,
        before,
        after,
        finals,
    }))
}

pub fn find(umpire: &mut Umpire<'_>, start: &State) -> Found {
    let Some(filling) = Filling::of(umpire, start)? else { return Ok(None) };
    let Filling { modulus, is_by_value, is_ordered, .. } = filling;
    let argument = |winner: Mover, opening, way: Completion| {
        let reasoning = Reasoning::Digits(Digits { modulus, is_by_value, is_ordered, way });
        Ok(Some(Argument { upshot: Upshot::won_by(winner), opening, reasoning }))
    };
    let cells: Vec<&Cell> = filling.cells.iter().collect();
    let by_pairs = |winner: Mover, before: i64, cells: &[&Cell]| {
        [false, true].into_iter().find_map(|is_copied| check(&filling, winner, before, cells, is_copied))
    };
    for winner in [Mover::First, Mover::Second] {
        if let Some(way) = last_word(&filling, winner) {
            return argument(winner, None, way);
        }
    }
    if let Some(way) = by_pairs(Mover::Second, filling.base, &cells) {
        return argument(Mover::Second, None, way);
    }
    let mut tried = BTreeSet::new();
    for made in umpire.allowed_moves(start)? {
        let Some(cell) = cells.iter().find(|cell| cell.place == made.place) else { continue };
        if !tried.insert((cell.weight, made.result[0])) {
            continue;
        }
        umpire.budget.spend(300 * cells.len() as u64)?;
        let rest: Vec<&Cell> = cells.iter().copied().filter(|own| own.place != made.place).collect();
        if let Some(way) = by_pairs(Mover::First, filling.with(filling.base, cell, made.result[0]), &rest) {
            return argument(Mover::First, Some(made), way);
        }
    }
    Ok(None)
}
