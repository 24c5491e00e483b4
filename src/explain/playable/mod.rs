//! Prepares a game for the script of a page.

mod by_rules;
mod refereed;
mod stored;

use serde_json::Value;

use super::{Story, Voice, goal};
use crate::content::{Board, Engine, Phrase, PhraseSource, Play, Start, Variant, ordinal, position_text, say};
use crate::error::Result;
use crate::game::referee::Course;
use crate::game::{Game, Parity, Position, Shape};
use crate::lang::ids_of_play;
use crate::limits::{self, Budget, Limits};
use crate::memo::Memo;
use crate::solve::{Solver, exercises, in_twin, may_be_endless, twin};
use crate::words::rules::EndingWriter;

/// A game with more moves is played by its rules if it can be, which keeps the page small.
const FEW_MOVES: usize = 1_500;

/// The largest numbers of the starts that may stand in for one that is too large.
const SMALLER_SIZES: [u64; 5] = [60, 30, 20, 12, 6];

/// The script draws no board with a higher column or row.
const LARGEST_BOARD: u64 = 20;

/// What the script fills in. Each stays in its phrase as it is.
const PLACEHOLDERS: [&str; 13] = [
    "{amount}",
    "{size}",
    "{parts}",
    "{ordinal}",
    "{sizes}",
    "{a}",
    "{b}",
    "{position}",
    "{deed}",
    "{name}",
    "{other}",
    "{number}",
    "{count}",
];

#[derive(Clone)]
struct Prepared {
    engine: Engine,
    starts: Vec<Start>,
    solution: Option<Value>,
    referee: Option<Value>,
}

fn texts<T: ToString>(numbers: &[T]) -> Vec<String> {
    numbers.iter().map(T::to_string).collect()
}

pub(super) fn words(voice: &Voice) -> impl Iterator<Item = (String, String)> {
    let unfilled = |id: &str| {
        let with = |phrase: Phrase, gap: &'static str| phrase.with(&gap[1..gap.len() - 1], Variant(gap));
        PLACEHOLDERS.into_iter().fold(voice.phrase(id), with)
    };
    // The script says `play.you_won` for `play-you-won`.
    let key = |id: &str| id.replacen('-', ".", 1).replace('-', "_");
    let ids = ids_of_play().iter().map(String::as_str).chain(["word-and"]);
    let phrases = ids.map(move |id| (key(id), unfilled(id).text()));
    let ordinals =
        (0..limits::TUPLE_LENGTH).map(|index| (format!("ordinal.{}", index + 1), ordinal(voice.lang, index)));
    let amounts = [("one", voice.taken(&[1])), ("many", voice.counted("{count}".into()))];
    phrases
        .chain(ordinals)
        .chain(amounts.map(|(key, text)| (key.to_owned(), text)))
        .map(|(key, text)| (key, text.plain()))
}

/// Why each ending stops play, and what a holding is counted in.
fn words_of_endings(game: &Game, voice: &Voice) -> Vec<(String, String)> {
    let Some(referee) = game.referee() else { return Vec::new() };
    let writer = EndingWriter::new(&referee, voice);
    let causes = (0..referee.sides[0].endings.len()).map(|index| (format!("cause.{index}"), writer.cause(index)));
    causes.map(|(key, text)| (key, text.plain())).chain(points(voice).filter(|_| !voice.keeps_items)).collect()
}

pub(super) fn points(voice: &Voice) -> impl Iterator<Item = (String, String)> {
    let counted = |(key, count): (&str, u64)| {
        (key.to_owned(), say!(voice, "word-points", count = count, number = "{count}").plain())
    };
    [("points.one", 1), ("points.many", 2)].into_iter().map(counted)
}

/// It has no words, so all languages share it.
fn prepared(solver: &Solver, start: &Position, is_solved: bool) -> Result<Prepared> {
    static PREPARED: Memo<(Limits, Game, Position, bool), Result<Prepared>> = Memo::new(16);
    let Solver { game, budget, .. } = solver;
    PREPARED.get((budget.limits, game.clone(), start.clone(), is_solved), || {
        prepare(&mut Solver::new(game, budget.limits), start, is_solved)
    })
}

fn prepare(solver: &mut Solver, start: &Position, is_solved: bool) -> Result<Prepared> {
    let limits = solver.budget.limits;
    let game = solver.game.clone();
    if (game.is_refereed() || may_be_endless(&game, Some(start)))
        && let Some(referee) = game.referee()
    {
        return refereed::all_positions(solver, &Course::new(referee), start, is_solved).or_else(|error| {
            let twin = twin(&game).filter(|twin| twin.shape() == game.shape() && !may_be_endless(&game, Some(start)));
            let by_rules = |twin: Game| {
                by_rules::prepared(
                    &mut Solver::new(&twin, limits),
                    &in_twin(&twin, start),
                    is_solved,
                    limits.for_a_page(),
                )
            };
            twin.and_then(by_rules).ok_or(error)
        });
    }
    stored::all_positions(solver, start, FEW_MOVES, is_solved).or_else(|_| {
        solver.budget = Budget::new(limits);
        let by_rules = by_rules::prepared(solver, start, is_solved, limits.for_a_page());
        solver.budget = Budget::new(limits);
        by_rules.map_or_else(|| stored::all_positions(solver, start, limits::PLAY_MOVES, is_solved), Ok)
    })
}

/// A game in place of one that is too large, and its start. One of the same shape comes first.
fn stand_in(solver: &Solver, start: &Position, is_solved: bool) -> Option<(Position, Prepared)> {
    let (game, limits) = (&solver.game, solver.budget.limits);
    let playable = |smaller: Position| {
        let has_a_move = !Solver::new(game, limits).is_over(&smaller).ok()?;
        prepared(solver, &smaller, is_solved).ok().filter(|_| has_a_move).map(|found| (smaller, found))
    };
    let example = || {
        let limits = if may_be_endless(game, Some(start)) { limits.for_a_glance() } else { limits };
        exercises::example(&mut Solver::new(game, limits)).ok().and_then(playable)
    };
    let for_two = || Some((start.clone(), prepared(solver, start, false).ok()?));
    let same_shape = SMALLER_SIZES.into_iter().filter_map(|size| game.scaled(start, size)).find_map(playable);
    same_shape.or_else(example).or_else(for_two)
}

/// The game from `start`, with what the computer must know if it `is_solved`.
///
/// With `may_shrink`, a start that is too large gives way to a smaller one, or to no game at all.
pub fn play(
    solver: &mut Solver,
    start: &Position,
    may_shrink: bool,
    is_solved: bool,
    voice: &Voice,
) -> Result<Option<Play>> {
    let game = solver.game.clone();
    let mut notice = String::new();
    let Prepared { engine, starts, solution, referee } = match prepared(solver, start, is_solved) {
        Err(error) if may_shrink && error.is_of_the_game() => {
            let Some((smaller, found)) = stand_in(solver, start, is_solved) else { return Ok(None) };
            if smaller != *start {
                let [given, played] = [start, &smaller].map(|position| position_text(&game, &position.heaps));
                notice = say!(voice, "page-smaller-start", given = given, played = played).plain();
            }
            found
        }
        // Without this game there is no page, so the search for a formula gets all the steps.
        Err(error) => {
            solver.budget = Budget::new(solver.budget.limits);
            by_rules::prepared(solver, start, is_solved, solver.budget.limits).ok_or(error)?
        }
        Ok(found) => found,
    };
    let is_own_start = notice.is_empty();
    let voice = voice.with_turn_of(start.mover);
    Ok(Some(Play {
        notice,
        board: match voice.story {
            _ if game.shape() == Shape::Strip => Board::Strip,
            Story::Heaps if game.has_rows() => Board::Rows,
            Story::Heaps => Board::Heaps,
            Story::Blackboard | Story::Cards | Story::Coins | Story::Cells => Board::Blackboard,
            Story::Total => Board::Total,
            Story::Chocolate => Board::Chocolate,
            Story::Piece => Board::Piece,
        },
        is_tuple: matches!(game.shape(), Shape::Tuple(_)),
        is_by_steps: voice.is_by_steps,
        starts,
        goal: goal::of(solver, Some(start))
            .and_then(|goal| goal.race_to(start.heaps.len()))
            .map(|goal| goal.to_string()),
        far_corner: texts(&game.far_ends(&start.heaps, LARGEST_BOARD)),
        ending: game.goal().map_or(
            if twin(&game).map_or(game.misere, |twin| twin.misere) { "misere" } else { "normal" },
            Parity::name,
        ),
        last: (game.shape() == Shape::Memory).then(|| if is_own_start { start.last } else { 0 }.to_string()),
        holds_odd: start.holds.map(|holds| is_own_start && holds == Parity::Odd),
        players: [0, 1].map(|index| voice.player(index).to_owned()),
        engine,
        solution,
        words: words(&voice).chain(referee.iter().flat_map(|_| words_of_endings(&game, &voice))).collect(),
        referee,
    }))
}
