//! Cuts the numbers of a game with a few moves, such as adding 1 and doubling, into rows that have one reason each.

use std::collections::BTreeMap;

use super::sieve::beyond_the_goal;
use super::{Proposals, Survey};
use crate::argue::arena::Arena;
use crate::argument::{Argument, Reasoning, Zone, Zones};
use crate::game::compiled::Linear;

const MOST_NUMBERS: i64 = 30_000;
const MOST_WAYS: usize = 4;
const MOST_ROWS: usize = 12;
const LARGEST_STEP: i64 = 12;

/// Whether a number is lost, and the reasons of which its row may give any one.
type Verdict = (bool, Vec<Vec<Linear>>);

/// The moves as forms in the number: those that three neighbours agree on.
fn ways(moves: &BTreeMap<i64, Vec<i64>>) -> Vec<Linear> {
    let mut ways = Vec::new();
    for (&number, targets) in moves {
        let neighbours = [1, 2].map(|more| moves.get(&(number + more)).filter(|own| own.len() == targets.len()));
        let [Some(second), Some(third)] = neighbours else { continue };
        for ((&a, &b), &c) in targets.iter().zip(second).zip(third).filter(|((a, b), _)| a < b) {
            let way = Linear::new(vec![b - a], a - (b - a) * number);
            ways.extend((c - b == b - a && !ways.contains(&way)).then_some(way));
        }
    }
    ways
}

/// For `numbers`, which come in the order in which they can be solved. The game is over at those of `end`.
fn verdicts(arena: &Arena, numbers: &[i64], end: Option<&Zone>) -> Option<BTreeMap<i64, Verdict>> {
    let targets = |&number: &i64| {
        let mut targets = arena.moves(&[number], MOST_WAYS)?.concat();
        targets.sort_unstable();
        Some((number, targets))
    };
    let moves: BTreeMap<i64, Vec<i64>> = numbers.iter().map(targets).collect::<Option<_>>()?;
    let (ways, mut verdicts) =
        (Some(ways(&moves)).filter(|ways| ways.len() <= MOST_WAYS)?, BTreeMap::<i64, Verdict>::new());
    for &number in numbers {
        let (mut legal, mut winning) = (Vec::new(), Vec::new());
        for (way, to) in
            ways.iter().map(|way| (way, way.at(&[number]) as i64)).filter(|(_, to)| moves[&number].contains(to))
        {
            let is_lost = verdicts
                .get(&to)
                .map(|verdict| verdict.0)
                .or(end.filter(|end| end.contains(to)).map(|end| end.is_lost))?;
            legal.push(way.clone());
            winning.extend(is_lost.then(|| vec![way.clone()]));
        }
        let is_lost = winning.is_empty() && !(legal.is_empty() && arena.game.misere);
        verdicts.insert(number, (is_lost, if winning.is_empty() { vec![legal] } else { winning }));
    }
    Some(verdicts)
}

/// The longest row that begins at `first` and goes on in the `direction` of the start.
fn longest_row(open: &BTreeMap<i64, Verdict>, first: i64, direction: i64) -> Option<Zone> {
    let (is_lost, reasons) = open.get(&first)?;
    let row = |moves: &Vec<Linear>, step: i64| {
        let fits = |count: &i64| {
            open.get(&(first + direction * step * count)).is_some_and(|own| own.0 == *is_lost && own.1.contains(moves))
        };
        let count = (1..).take_while(fits).last().filter(|&count| step == 1 || count > 1).unwrap_or(0);
        let last = first + direction * step * count;
        Zone { low: first.min(last), high: first.max(last), step, is_lost: *is_lost, moves: moves.clone() }
    };
    let rows = (1..=LARGEST_STEP).rev().flat_map(|step| reasons.iter().map(move |moves| row(moves, step)));
    rows.max_by_key(|row| (row.high - row.low) / row.step)
}

fn table(arena: &Arena, start: i64) -> Option<Argument> {
    let first_moves = arena.moves(&[start], MOST_WAYS)?.concat();
    let is_upward = *first_moves.first()? > start;
    let end = match is_upward {
        true => beyond_the_goal(arena)?.0.first().copied(),
        false => None,
    };
    let end = end.map(|(low, high)| Zone { low, high, step: 1, is_lost: !arena.game.misere, moves: Vec::new() });
    let (first, direction) = end.as_ref().map_or((0, 1), |end| (end.low - 1, -1));
    if first.abs_diff(start) >= MOST_NUMBERS as u64 {
        return None;
    }
    let numbers = (0..=(first - start).abs()).map(|distance| first + direction * distance);
    let numbers: Vec<i64> = numbers.filter(|&number| arena.game.admits(&[number as u64])).collect();
    let mut open = verdicts(arena, &numbers, end.as_ref())?;
    let mut rows = Vec::from_iter(end);
    for &number in &numbers {
        if let Some(row) = longest_row(&open, number, direction) {
            open.retain(|&number, _| !row.contains(number));
            rows.push(row);
            if rows.len() > MOST_ROWS {
                return None;
            }
        }
    }
    let own = rows.iter().find(|row| row.contains(start))?;
    let opening = own.moves.first().filter(|_| !own.is_lost).map(|way| arena.position(&[way.at(&[start]) as i64]));
    Some(Argument { mover_wins: !own.is_lost, opening, reasoning: Reasoning::Zones(Zones { is_upward, rows }) })
}

pub fn zones(survey: &Survey<'_>) -> Proposals {
    survey.normal()?;
    let &[start] = &survey.start()[..] else { return Err("tried-too-long") };
    table(survey.arena, start).map(|argument| vec![argument]).ok_or("tried-too-long")
}
