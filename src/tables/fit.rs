//! Finds the pattern of a class of games in the blocks of two large members.

use super::linear::Linear;
use super::pattern::{Case, Part, Pattern, PatternRow, Run};
use crate::game::Parity;
use crate::solve::{Block, BlockRow, Outcome};

/// The rows of a run repeat after at most this many, and at least three times.
const LONGEST_STEP: usize = 12;
/// Neighbouring takes are named one by one up to this many.
const MOST_NAMED: i64 = 3;

/// What one member's block says of one residue and holding, with its takes in runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    pub holds: Option<Parity>,
    pub outcome: Outcome,
    pub takes: Vec<[i64; 2]>,
}

/// Which part of a block a pattern speaks of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Takes,
    /// Only whether a residue is a lost start.
    Starts,
}

/// For each residue, its cases.
pub fn rows(block: &Block, detail: Detail) -> Vec<Vec<Solved>> {
    let solved = |row: &BlockRow| {
        let runs = row
            .advice
            .takes
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| [run[0], run[run.len() - 1]].map(|take| take as i64));
        let is_start = row.holds.is_none() || row.residue % 2 == 1;
        match detail {
            Detail::Takes => Some(Solved { holds: row.holds, outcome: row.advice.outcome, takes: runs.collect() }),
            Detail::Starts if row.holds == Some(Parity::Odd) => None,
            Detail::Starts => Some(Solved {
                holds: row.holds,
                outcome: if is_start { row.advice.outcome } else { Outcome::Win },
                takes: Vec::new(),
            }),
        }
    };
    block.rows.chunk_by(|a, b| a.residue == b.residue).map(|cases| cases.iter().filter_map(solved).collect()).collect()
}

/// The ends of all takes of a row.
fn ends(row: &[Solved]) -> impl Iterator<Item = i64> {
    row.iter().flat_map(|case| case.takes.iter().flatten().copied())
}

fn are_alike(a: &[Solved], b: &[Solved]) -> bool {
    let shape = |case: &Solved| (case.holds, case.outcome, case.takes.len());
    a.iter().map(shape).eq(b.iter().map(shape))
}

/// `count` times the `step` rows from `start` on.
#[derive(Clone, Copy)]
struct Stretch {
    start: usize,
    step: usize,
    count: usize,
}

/// Cuts `rows` into the longest stretches in which each take stays, or grows with the residue.
fn stretches(rows: &[Vec<Solved>]) -> Vec<Stretch> {
    let mut found = Vec::new();
    let mut start = 0;
    while start < rows.len() {
        let stretch = |step: usize| {
            let changes = |at: usize| {
                let later = rows.get(at + step).filter(|later| are_alike(&rows[at], later))?;
                let changes: Vec<i64> =
                    ends(later).zip(ends(&rows[at])).map(|(later, earlier)| later - earlier).collect();
                changes.iter().all(|&change| change == 0 || change == step as i64).then_some(changes)
            };
            let length = (start..rows.len())
                .take_while(|&at| changes(at).is_some() && changes(at) == changes(start + (at - start) % step))
                .count();
            Stretch { start, step, count: length / step + 1 }
        };
        let longest = (1..=LONGEST_STEP)
            .rev()
            .map(stretch)
            .filter(|stretch| stretch.count >= 3)
            .max_by_key(|stretch| stretch.step * stretch.count);
        let next = longest.unwrap_or(Stretch { start, step: 1, count: 1 });
        found.push(next);
        start += next.step * next.count;
    }
    found
}

/// The pattern that both `members` follow, if their blocks have one plan. One member twice gives its own block.
pub fn fit(members: [(u64, &[Vec<Solved>]); 2]) -> Option<Pattern> {
    let [(m, rows), (other_m, other_rows)] = members;
    let line = |own: i64, other: i64| {
        let per_m = if m == other_m { 0 } else { (other - own) / (other_m as i64 - m as i64) };
        Some(Linear { per_m, per_i: 0, constant: own - per_m * m as i64 }).filter(|form| form.at(other_m, 0) == other)
    };
    let place = |own: usize, other: usize| line(own as i64, other as i64);
    let plan = stretches(rows);
    let other_plan = stretches(other_rows);
    let mut parts = Vec::<Part>::new();
    if plan.len() != other_plan.len() {
        return None;
    }
    for (own, other) in plan.into_iter().zip(other_plan) {
        if own.step != other.step || (own.count == 1) != (other.count == 1) {
            return None;
        }
        let start = place(own.start, other.start)?;
        // The ends of each row's takes in the first round, and whether they grow.
        let mut firsts: Vec<Vec<(Linear, bool)>> = Vec::new();
        for offset in 0..own.step {
            let (row, other_row) = (&rows[own.start + offset], &other_rows[other.start + offset]);
            let later = &rows[own.start + offset + if own.count > 1 { own.step } else { 0 }];
            let end = |((end, other), later): ((i64, i64), i64)| Some((line(end, other)?, later > end));
            firsts.push(
                are_alike(row, other_row)
                    .then(|| ends(row).zip(ends(other_row)).zip(ends(later)).map(end).collect::<Option<_>>())??,
            );
        }
        // The index is the residue, unless it is simpler as the first take that grows.
        let growing = firsts.iter().flatten().find(|(_, grows)| *grows && start.per_m != 0);
        let from = growing.map_or(start, |(first, _)| *first);
        let moving =
            |first: Linear, grows: bool| if grows { Linear { per_i: 1, ..first.plus(-1, from) } } else { first };
        let row = |(offset, firsts): (usize, Vec<(Linear, bool)>)| {
            let mut ends = firsts.into_iter().map(|(first, grows)| moving(first, grows));
            let mut case = |solved: &Solved| {
                let runs: Vec<[Linear; 2]> =
                    solved.takes.iter().filter_map(|_| Some([ends.next()?, ends.next()?])).collect();
                let named = |[low, high]: [Linear; 2]| match high.plus(-1, low) {
                    Linear { per_m: 0, per_i: 0, constant: width @ ..MOST_NAMED } => {
                        (0..=width).map(|more| [low.plus(more, Linear::ONE); 2]).collect()
                    }
                    _ => vec![[low, high]],
                };
                Case { holds: solved.holds, outcome: solved.outcome, takes: runs.into_iter().flat_map(named).collect() }
            };
            let residue = moving(start.plus(offset as i64, Linear::ONE), own.count > 1);
            PatternRow { residue, cases: rows[own.start + offset].iter().map(&mut case).collect(), span: 0..0 }
        };
        let rows = firsts.into_iter().enumerate().map(row).collect();
        let length = place(own.step * (own.count - 1), other.step * (other.count - 1))?;
        parts.push(Part {
            run: (own.count > 1).then_some(Run { from, to: from.plus(1, length), step: own.step as u8 }),
            rows,
        });
    }
    Some(Pattern { source: None, least_m: m, period: place(rows.len(), other_rows.len())?, parts })
}
