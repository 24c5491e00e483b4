//! What a user asks of `figure`.

use super::{Kind, board, grid, line, position, scatter};
use crate::content::{Drawing, Text, position_text, say};
use crate::error::{Error, Result};
use crate::explain::{Story, Voice};
use crate::game::{HeapRange, Move, Position, Shape};
use crate::lang::{Item, Lang, message};
use crate::solve::Solver;

pub struct Request {
    pub kind: Option<Kind>,
    pub heaps: Option<HeapRange>,
    pub position: Option<Position>,
    /// What the move that is drawn leaves.
    pub to: Option<Vec<u64>>,
}

impl Request {
    pub fn kind(&self, dimension: usize) -> Kind {
        self.kind.unwrap_or(match (&self.to, &self.position, dimension) {
            (Some(_), ..) => Kind::Move,
            (_, Some(_), _) => Kind::Position,
            (_, _, 1) => Kind::Line,
            _ => Kind::Grid,
        })
    }

    /// The drawing, and what its default caption says after the game's name. `None` if it lacks its position.
    pub fn draw(&self, solver: &mut Solver, voice: &Voice) -> Result<Option<(Drawing, Text)>> {
        let (game, lang) = (solver.game.clone(), voice.lang);
        let kind = self.kind(game.dimension());
        let heaps = self.heaps.unwrap_or(HeapRange::DEFAULT);
        let mut plot = |draw: fn(&mut Solver, HeapRange, Lang) -> Result<Drawing>, key: &str| {
            Ok(Some((draw(solver, heaps, lang)?, say!(lang, key, first = heaps.first, last = heaps.last))))
        };
        let from = match (kind, &self.position) {
            (Kind::Line, _) => return plot(line::number_line, "subject-line"),
            (Kind::Grid, _) => return plot(grid::grid, "subject-losing"),
            (Kind::Scatter, _) => return plot(scatter::scatter, "subject-ranks"),
            (Kind::Position | Kind::Move, None) => return Ok(None),
            (Kind::Position | Kind::Move, Some(from)) => from,
        };
        let next = (kind == Kind::Move).then(|| chosen_move(solver, from, self.to.as_deref())).transpose()?;
        let item = voice.items.as_ref().map_or(Item::Stones, |items| items.look);
        let drawing = match voice.story {
            Story::Chocolate => board::chocolate(&game, from, next.as_ref(), lang)?,
            Story::Piece if game.shape() != Shape::Strip => board::piece(&game, from, next.as_ref(), lang)?,
            _ => position::position(&game, from, next.as_ref(), item, lang)?,
        };
        let subject = if kind == Kind::Move { "subject-move" } else { "subject-position" };
        Ok(Some((drawing, say!(lang, subject, position = position_text(&game, &from.heaps)))))
    }
}

/// The legal move that leaves `to`, or without it the first winning move.
fn chosen_move(solver: &mut Solver, from: &Position, to: Option<&[u64]>) -> Result<Move> {
    let Some(to) = to else {
        let none = || {
            Error::refuted(message!("error-no-move-to-draw", position = from.named()))
                .hint(message!("fix-name-move-to-draw"))
        };
        return solver.gaining_moves(from, 1)?.pop().ok_or_else(none);
    };
    let (game, wanted) = (solver.game.clone(), solver.game.essence(to));
    let mut found =
        game.moves_where(from, 1, &mut solver.budget, &mut |next, _| Ok(game.essence(&next.to.heaps) == wanted))?;
    found.pop().ok_or_else(|| {
        Error::refuted(message!("error-no-such-move", from = from.named(), to = Position::of(to)))
            .hint(message!("fix-correct-move"))
    })
}
