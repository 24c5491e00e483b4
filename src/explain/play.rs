//! Solves every position that play can reach, for a page that knows no rule.

use indexmap::IndexSet;

use super::Voice;
use super::answer::arrow;
use crate::content::{Board, Play, PlayState, say};
use crate::error::Result;
use crate::game::{Position, Shape};
use crate::limits;
use crate::solve::{Outcome, Solver};

const WORDS: [&str; 15] = [
    "title",
    "your_turn",
    "position",
    "moves",
    "hint",
    "undo",
    "restart",
    "pass",
    "you_played",
    "computer_played",
    "hint_win",
    "hint_loss",
    "you_win",
    "you_lose",
    "no_script",
];

pub fn play(solver: &mut Solver, start: &Position, voice: &Voice) -> Result<Play> {
    let game = solver.game.clone();
    let hint = "start from a smaller position, or add `shrink=true`";
    let mut positions = IndexSet::from([start.clone()]);
    let mut labels: IndexSet<String> = IndexSet::new();
    let (mut states, mut move_count) = (Vec::new(), 0);
    while let Some(position) = positions.get_index(states.len()).cloned() {
        let legal = solver.legal_moves(&position, limits::PLAY_MOVES + 1)?;
        move_count += legal.len() as u64;
        limits::at_most(move_count, limits::PLAY_MOVES as u64, "or more moves to play in a page", hint)?;
        let is_plain_take = start.heaps.len() == 1 && game.has_takes() && !game.splits();
        let mut moves = Vec::new();
        for mut next in legal {
            let label = if is_plain_take {
                say!(voice, "play.take", amount = voice.taken(&[next.take]))
            } else {
                arrow(&game, &position, &next)
            };
            if game.shape() == Shape::Heaps && next.to.heaps.len() > 1 {
                next.to.heaps.retain(|&heap| heap > 0);
                next.to.heaps.resize(next.to.heaps.len().max(1), 0);
            }
            moves.push((labels.insert_full(label.plain()).0, positions.insert_full(next.to).0));
        }
        limits::at_most(
            positions.len() as u64,
            limits::PLAY_POSITIONS as u64,
            "or more positions to play in a page",
            hint,
        )?;
        let note = match position.holds {
            Some(holds) => Some(say!(voice, &format!("play.{holds}"))),
            None => (position.last > 0).then(|| say!(voice, "play.last", last = position.last)),
        };
        let note = note.map(|note| labels.insert_full(note.plain()).0);
        states.push(PlayState { heaps: position.heaps, lost: false, note, moves });
    }
    // Solving comes second, so that a game too large to play is refused without the effort.
    for (state, position) in states.iter_mut().zip(&positions) {
        state.lost = solver.outcome(position)? == Outcome::Loss;
    }
    Ok(Play {
        notice: String::new(),
        board: if game.shape() == Shape::Strip { Board::Strip } else { Board::Heaps },
        states,
        labels: labels.into_iter().collect(),
        words: WORDS.into_iter().map(|word| (word, say!(voice, &format!("play.{word}")).plain())).collect(),
    })
}
