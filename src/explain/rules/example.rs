//! Some legal moves, by which a reader sees what the rules mean.

use crate::content::{NumberList, Text, enumeration, position_text, say};
use crate::error::Result;
use crate::explain::Voice;
use crate::game::{Position, Shape};
use crate::solve::{Solver, takes_of};

/// The legal first takes, by which an author sees whether the rule says what was meant.
pub fn take_example(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Result<Text> {
    const USUAL: u64 = 12;
    let mut heap = start.map(|start| start.heaps[0]).filter(|heap| (1..=5_000).contains(heap)).unwrap_or(USUAL);
    let mut moves = solver.legal_moves(&solver.game.start(&[heap]), usize::MAX)?;
    if NumberList::new(&takes_of(&moves), 9).rest.is_some() {
        (heap, moves) = (USUAL, solver.legal_moves(&solver.game.start(&[USUAL]), usize::MAX)?);
    }
    let has_memory = solver.game.shape() == Shape::Memory;
    let key = match (moves.is_empty(), has_memory) {
        (true, _) => "example.no_take",
        (false, true) => "example.first_takes",
        (false, false) => "example.takes",
    };
    let mut example = say!(
        voice,
        key,
        heap = if voice.is_taking { voice.owned(heap) } else { heap.into() },
        amount = voice.taken(&takes_of(&moves))
    );
    if let Some(first) = moves.get(moves.len().saturating_sub(1).min(3)).filter(|_| has_memory) {
        let replies = takes_of(&solver.legal_moves(&first.to, usize::MAX)?);
        if !replies.is_empty() {
            example = example
                + " "
                + say!(voice, "example.reply", take = voice.taken(&[first.take]), amount = voice.taken(&replies));
        }
    }
    Ok(example)
}

pub fn tuple_example(solver: &mut Solver, start: Option<&Position>, voice: &Voice) -> Text {
    const SHOWN: usize = 8;
    let game = solver.game.clone();
    let sample =
        |base: u64| Position::of(&(0..game.dimension() as u64).map(|index| base + index % 2).collect::<Vec<_>>());
    for position in
        start.cloned().into_iter().chain([4, 3, 2, 6].map(sample)).filter(|position| game.admits(&position.heaps))
    {
        let moves = solver.legal_moves(&position, SHOWN + 1).unwrap_or_default();
        if (1..=SHOWN).contains(&moves.len()) {
            let results =
                enumeration(voice.lang, "word.or", moves.iter().map(|next| position_text(&game, &next.to.heaps)));
            return say!(voice, "example.results", position = position_text(&game, &position.heaps), results = results);
        }
    }
    Text::default()
}
