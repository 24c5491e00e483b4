//! The task on ranks, and on games side by side.

use super::Lesson;
use super::chart::{Case, Chart};
use super::charting::{Charts, square};
use super::material::Material;
use super::plan::Topic;
use super::starts::blank;
use super::stock::{Part, Stock, scattered};
use super::table::{facts, is_among};
use crate::content::{Block, TableCell, Text, say};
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
    let names = lesson.names(games.iter().map(|(position, _)| *position));
    let ranks = Text::math(format!("{} = {total}", join(games.iter().map(|(_, rank)| rank), r" \oplus ")));
    let winner = say!(lesson.voice, "key-outcome", outcome = Outcome::win_if(total > 0));
    Ok(Part {
        question: say!(lesson.voice, "task-sum", positions = &names),
        blanks: say!(lesson, "task-winner", blank = blank(10)),
        answer: names
            + ": "
            + ranks
            + ", "
            + if total > 0 { winner + "; " + lesson.alternatives(moves) } else { winner },
        ..Part::default()
    })
}

/// The table of the ranks in `chart`. It has no example that the sheet's first table asks for.
fn table(lesson: &Lesson<'_>, material: &Material, chart: &Chart, whole: &Chart) -> Part {
    let shown: Vec<&Case> = material.charts.core.examples().collect();
    let examples: Vec<&Case> = chart.examples().filter(|case| is_among(lesson, &shown, case)).collect();
    let block = |chart: &Chart, is_solved: bool| {
        let cell = |case: &Case| match rank(lesson, &case.position) {
            Ok(rank) if is_solved || is_among(lesson, &examples, case) => TableCell::from(rank),
            _ => TableCell::blank(),
        };
        vec![Block::Table(chart.table(chart.lines(lesson, &lesson.say("task-rank"), &cell)).into())]
    };
    let (asks, mut reveals) = facts(lesson, chart, Topic::Rank, &examples);
    reveals.extend(examples.iter().map(|case| lesson.fact(Topic::Winner, &case.position)));
    reveals.push(lesson.fact(Topic::Binary, &Position::default()));
    Part {
        question: Text::join([lesson.say("task-ranks"), chart.note(lesson)], " "),
        room: block(chart, false),
        filled: block(chart, true),
        answer: chart.extent(lesson, chart),
        shared: block(whole, true),
        asks,
        reveals,
        ..Part::default()
    }
}

pub fn ranks(lesson: &Lesson<'_>, material: &Material) -> Result<Option<Stock>> {
    let dimension = lesson.game.dimension();
    let Charts { core, own, whole } = match dimension {
        _ if !lesson.game.has_ranks() => return Ok(None),
        1 => Charts::of_line(lesson, 10)?,
        2 => Charts {
            core: square(lesson, [3, 4])?,
            own: vec![square(lesson, [3, 5])?, square(lesson, [3, 6])?],
            whole: square(lesson, [3, 6])?,
        },
        _ => return Ok(None),
    };
    let tables: Vec<Part> = own.iter().map(|chart| table(lesson, material, chart, &whole)).collect();
    let starts = core.starts().into_iter().filter(|case| lesson.is_proper(&case.position));
    let games: Vec<(&Position, u64)> =
        starts.map(|case| Ok((&case.position, rank(lesson, &case.position)?))).collect::<Result<_>>()?;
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
    Ok(Stock::new(intro, vec![tables], vec![band(true)?, band(false)?]).filter(|_| !sums.is_empty()))
}
