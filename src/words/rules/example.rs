//! Some legal moves, by which a reader sees what the rules mean.

use crate::content::{NumberList, Text, enumeration, position_text, say};
use crate::game::{Game, Move, Position, Shape};
use crate::limits::{Budget, Limits};
use crate::words::Voice;

/// An example is no reason to stop: the rules may have no value at a sample that play never reaches.
fn legal_moves(game: &Game, position: &Position, most: usize) -> Option<Vec<Move>> {
    game.first_moves(position, most, &mut Budget::new(Limits { steps: 50_000_000, ..Limits::default() })).ok()
}

/// A rule on one heap offers each take once, in rising order.
fn takes_of(moves: &[Move]) -> Vec<u64> {
    moves.iter().map(|next| next.take).collect()
}

/// The legal first takes, by which an author sees whether the rule says what was meant.
pub fn take_example(game: &Game, start: Option<&Position>, voice: &Voice) -> Option<Text> {
    const USUAL: u64 = 12;
    let mut heap = start.map(|start| start.heaps[0]).filter(|heap| (1..=5_000).contains(heap)).unwrap_or(USUAL);
    let mut moves = legal_moves(game, &game.start(&[heap]), usize::MAX)?;
    if NumberList::new(&takes_of(&moves), 9).rest.is_some() {
        (heap, moves) = (USUAL, legal_moves(game, &game.start(&[USUAL]), usize::MAX)?);
    }
    let has_memory = game.shape() == Shape::Memory;
    let key = match (moves.is_empty(), has_memory) {
        (true, _) => "example-no-take",
        (false, true) => "example-first-takes",
        (false, false) => "example-takes",
    };
    let mut example = say!(
        voice,
        key,
        heap = if voice.is_taking { voice.owned(heap) } else { heap.into() },
        amount = voice.taken(&takes_of(&moves))
    );
    // Where the reply may take all that is left, the example would hide the rule.
    let shows_the_rule = |next: &&Move| {
        legal_moves(game, &next.to, usize::MAX).is_some_and(|replies| replies.iter().all(|reply| reply.to.heaps != [0]))
    };
    if let Some(first) = moves.iter().take(if has_memory { 4 } else { 0 }).rfind(shows_the_rule) {
        let replies = takes_of(&legal_moves(game, &first.to, usize::MAX)?);
        if !replies.is_empty() {
            example = example
                + " "
                + say!(voice, "example-reply", take = voice.taken(&[first.take]), amount = voice.taken(&replies));
        }
    }
    Some(example)
}

/// The positions of one short game from `start`, as far as it is followed.
fn one_game(game: &Game, start: &Position) -> Vec<Position> {
    let smallest = |from: &Position| {
        let moves =
            game.first_moves(from, 200, &mut Budget::new(Limits { steps: 100_000, ..Limits::default() })).ok()?;
        moves
            .into_iter()
            .map(|next| next.to)
            .min_by_key(|to| to.heaps.iter().map(|&heap| u128::from(heap)).sum::<u128>())
    };
    std::iter::successors(Some(start.clone()), smallest).take(30).collect()
}

/// Formulas may mean nothing in a position that play never reaches, so beside them only a real one is shown.
pub fn tuple_example(game: &Game, start: Option<&Position>, is_in_symbols: bool, voice: &Voice) -> Option<Text> {
    const SHOWN: usize = 8;
    let sample =
        |base: u64| Position::of(&(0..game.dimension() as u64).map(|index| base + index % 2).collect::<Vec<_>>());
    let positions = match start {
        Some(start) if is_in_symbols && game.dimension() > 1 => one_game(game, start),
        _ => start.cloned().into_iter().chain([4, 3, 2, 6].map(sample)).collect(),
    };
    for position in positions.into_iter().filter(|position| game.admits(&position.heaps)) {
        let moves = legal_moves(game, &position, SHOWN + 1).unwrap_or_default();
        if (2..=SHOWN).contains(&moves.len()) {
            let results =
                enumeration(voice.lang, "word-or", moves.iter().map(|next| position_text(game, &next.to.heaps)));
            return Some(say!(
                voice,
                "example-results",
                position = position_text(game, &position.heaps),
                results = results
            ));
        }
    }
    None
}
