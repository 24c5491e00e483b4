//! The win by copying, where a start is two equal parts or one move makes it so.

use super::Voice;
use super::argument::{END, lead};
use super::deed::deed;
use crate::content::{Block, Text, say};
use crate::game::{Game, Position, Shape, Theory};
use crate::solve::{Solution, Solver};

/// The least size of two equal parts at which copying wins, if it does so in this game.
fn least_part(game: &Game) -> Option<u64> {
    match game.theory() {
        Some(Theory::Nim) if game.misere => Some(2),
        _ => (game.shape() == Shape::Heaps && game.has_ranks() && !game.only_splits()).then_some(1),
    }
}

/// The place of the first winning move that leaves two equal parts.
pub fn halving_move(Solution { game, moves, .. }: &Solution) -> Option<usize> {
    let least = least_part(game)?;
    moves.iter().position(|next| matches!(next.to.heaps[..], [a, b] if a == b && a >= least))
}

/// The strategy and its proof.
pub fn by_copying(solver: &mut Solver, start: &Position, voice: &Voice) -> Option<Vec<Block>> {
    let game = solver.game.clone();
    let is_misere_nim = game.misere && game.theory() == Some(Theory::Nim);
    least_part(&game)?;
    let (opening, winner) = if matches!(start.heaps[..], [a, b] if a == b && a >= 2) {
        (Text::default(), 1)
    } else {
        let solution = solver.solve(start, 12).ok()?;
        let deed = deed(&game, start, &solution.moves[halving_move(&solution)?], voice);
        (say!(voice, "mirror.opening", deed = deed), 0)
    };
    let said = |key: &str| {
        let key = format!("mirror.{key}{}", if is_misere_nim { "_misere" } else { "" });
        say!(voice, &key, winner = voice.player(winner), loser = voice.player(1 - winner))
    };
    Some(vec![
        Block::Paragraph(lead("proof.strategy", Text::join([opening, said("copy")], " "), voice)),
        Block::Paragraph(lead("proof.proof", said("proof"), voice) + END),
        Block::Paragraph(say!(voice, "mirror.beyond")),
    ])
}
