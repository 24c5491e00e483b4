//! A bar of chocolate, and a piece on its squares, alone or with a move.

use super::label_width;
use crate::content::{Anchor, Drawing, Ink, position_text, say};
use crate::error::Result;
use crate::game::{Game, Move, Position};
use crate::lang::{Lang, message};
use crate::limits;

/// The most squares along a side.
const LONGEST: u64 = 31;

fn empty(game: &Game, from: &Position, next: Option<&Move>, lang: Lang) -> Result<(Drawing, [u64; 2])> {
    let all = || [from].into_iter().chain(next.map(|next| &next.to));
    let extent = [0, 1].map(|place| all().filter_map(|position| position.heaps.get(place).copied()).max().unwrap_or(0));
    limits::at_most(
        extent[0].max(extent[1]),
        LONGEST - 1,
        "squares-along-a-drawn-board",
        message!("fix-draw-smaller-position"),
    )?;
    let name = |position: &Position| position_text(game, &position.heaps);
    let description = match next {
        Some(next) => say!(lang, "figure-move", position = name(from), result = name(&next.to)),
        None => say!(lang, "figure-position", position = name(from)),
    };
    Ok((Drawing { description: description.plain(), ..Drawing::default() }, extent))
}

/// What a move breaks off is drawn in dashes.
pub fn chocolate(game: &Game, from: &Position, next: Option<&Move>, lang: Lang) -> Result<Drawing> {
    let (mut drawing, [columns, rows]) = empty(game, from, next, lang)?;
    let rows = rows.max(1);
    let left = next.map_or(from, |next| &next.to);
    let side = (60.0 / rows as f32).min(144.0 / columns.max(1) as f32).min(6.0);
    for (column, row) in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
        let is_left = column < left.heaps[0] && left.heaps.get(1).is_none_or(|&rows| row < rows);
        let corner = (1.0 + column as f32 * side, 1.0 + (rows - 1 - row) as f32 * side);
        drawing.rectangle(corner, (side - 0.5, side - 0.5), if is_left { Ink::Item } else { Ink::Ghost });
    }
    (drawing.width, drawing.height) = (columns as f32 * side + 2.0, rows as f32 * side + 2.0);
    Ok(drawing)
}

/// The square that a move leaves is drawn in dashes.
pub fn piece(game: &Game, from: &Position, next: Option<&Move>, lang: Lang) -> Result<Drawing> {
    let (mut drawing, needed) = empty(game, from, next, lang)?;
    let ends = game.far_ends(&from.heaps, LONGEST - 1);
    let [right, top] = [0, 1].map(|place| needed[place].max(ends.get(place).copied().unwrap_or(0)));
    let side = (70.0 / (top + 1) as f32).clamp(3.6, 4.7);
    let has_rows = from.heaps.len() > 1;
    let margin = if has_rows { label_width(&top.to_string()) + 2.5 } else { 1.0 };
    let corner = |column: u64, row: u64| (margin + column as f32 * side, 1.0 + (top - row) as f32 * side);
    let centre = |heaps: &[u64]| {
        let (x, y) = corner(heaps[0], heaps.get(1).copied().unwrap_or(0));
        (x + side / 2.0, y + side / 2.0)
    };
    for (column, row) in (0..=right).flat_map(|column| (0..=top).map(move |row| (column, row))) {
        if game.admits(&[column, row][..from.heaps.len()]) {
            drawing.rectangle(corner(column, row), (side, side), Ink::Outline);
        }
    }
    let is_labelled = |number: u64, last: u64| last < 13 || number.is_multiple_of(5);
    for column in (0..=right).filter(|&column| is_labelled(column, right)) {
        drawing.label((centre(&[column]).0, corner(0, 0).1 + side + 2.6), column, Anchor::Middle);
    }
    for row in (0..=top).filter(|&row| has_rows && is_labelled(row, top)) {
        drawing.label((margin - 1.2, centre(&[0, row]).1), row, Anchor::End);
    }
    drawing.circle(centre(&from.heaps), side * 0.36, if next.is_some() { Ink::Ghost } else { Ink::Accent });
    next.into_iter().for_each(|next| drawing.circle(centre(&next.to.heaps), side * 0.36, Ink::Accent));
    (drawing.width, drawing.height) = (margin + (right + 1) as f32 * side + 1.0, (top + 1) as f32 * side + 6.5);
    Ok(drawing)
}
