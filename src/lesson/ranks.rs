//! The task on ranks, and on games side by side.

use super::Lesson;
use super::chart::{Case, Chart};
use super::stock::{Part, Stock, scattered};
use crate::content::{Block, TableCell, Text, enumeration, say};
use crate::error::Result;
use crate::game::{Position, join};
use crate::solve::Outcome;

const SUMS: usize = 29;

fn rank(lesson: &Lesson<'_>, position: &Position) -> Result<u64> {
    lesson.ask(|solver| Ok(solver.rank(position)?.unwrap_or_default().0))
}

fn total(games: &[(&Position, u64)]) -> u64 {
    games.iter().fold(0, |total, (_, rank)| total ^ rank)
}

fn sum(lesson: &Lesson<'_>, games: &[(&Position, u64)]) -> Result<Part> {
    let total = total(games);
    let mut moves = Vec::new();
    for (from, own) in games.iter().filter(|_| total > 0) {
        for next in lesson.ask(|solver| solver.legal_moves(from, 500))? {
            if rank(lesson, &next.to)? == own ^ total {
                moves.push(format!("{}\u{a0}→\u{a0}{}", lesson.name(from), lesson.name(&next.to)));
            }
        }
    }
    let names = enumeration(lesson.voice.lang, "word-and", games.iter().map(|(position, _)| lesson.name(position)));
    let ranks = Text::math(format!("{} = {total}", join(games.iter().map(|(_, rank)| rank), r" \oplus ")));
    let winner = say!(lesson, "key-outcome", outcome = Outcome::win_if(total > 0));
    Ok(Part {
        question: say!(lesson.voice, "task-sum", positions = &names),
        blanks: say!(lesson.voice, "task-winner", is_young = false, blank = "_".repeat(10)),
        answer: names + ": " + ranks + ", " + Text::join([winner, lesson.alternatives("", moves.into_iter())], ", "),
        ..Part::default()
    })
}

pub fn ranks(lesson: &Lesson<'_>) -> Result<Option<Stock>> {
    let dimension = lesson.game.dimension();
    if !lesson.game.has_ranks() {
        return Ok(None);
    }
    let chart = Chart::sized(lesson, dimension, if dimension == 1 { 12 } else { 4 })?;
    let ranked = |case: &'_ Case| Ok((case.position.clone(), rank(lesson, &case.position)?));
    let ranks: Vec<(Position, u64)> = chart.cases().map(ranked).collect::<Result<_>>()?;
    let rank_of =
        |case: &Case| ranks.iter().find(|(position, _)| *position == case.position).map_or(0, |(_, rank)| *rank);
    let table = |is_solved: bool| {
        let cell = |case: &Case| TableCell::from(rank_of(case));
        vec![Block::Table(Box::new(chart.block(lesson, lesson.say("task-rank"), is_solved, &cell)))]
    };
    let question = Text::join([lesson.say("task-ranks"), chart.note(lesson)], " ");
    let ranks_part = Part { question, room: table(false), shared: table(true), ..Part::default() };

    let games: Vec<(&Position, u64)> = chart.starts().map(|case| (&case.position, rank_of(case))).collect();
    let mut sums: Vec<Vec<(&Position, u64)>> = Vec::new();
    for (index, &a) in games.iter().enumerate() {
        for (offset, &b) in games[index + 1..].iter().enumerate() {
            match dimension {
                1 => sums.extend(games[index + offset + 2..].iter().map(|&c| vec![a, b, c])),
                _ => sums.push(vec![a, b]),
            }
        }
    }
    sums.retain(|games| games.iter().filter(|(_, rank)| *rank > 0).count() > 1);
    sums.sort_by_cached_key(|games| scattered(join(games.iter().map(|(position, _)| position), " ")));
    let band = |is_won: bool| {
        let alike = sums.iter().filter(|games| (total(games) > 0) == is_won);
        alike.take(SUMS).map(|games| sum(lesson, games)).collect::<Result<Vec<Part>>>()
    };
    let splitting = lesson.game.splits().then(|| lesson.say("task-rank-of-parts"));
    let intro = Text::join(
        [lesson.say("task-rank-is"), lesson.say("task-sum-is")]
            .into_iter()
            .chain(splitting)
            .chain([lesson.say("task-variant")]),
        " ",
    );
    Ok(Stock::new(intro, vec![vec![ranks_part]], vec![band(true)?, band(false)?]).filter(|_| !sums.is_empty()))
}
