//! The entries of a bag, a row or a circle: on a blackboard, on cards, in cells, or as coins.

use std::f32::consts::TAU;

use super::position::draw_item;
use super::{Kind, label_width};
use crate::content::{Anchor, Drawing, Ink, Point};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::collection::{Collection, EMPTY, Entries, Layout, Start, State, Umpire};
use crate::lang::message;
use crate::limits::{self, Budget, Limits};
use crate::words::collection::present_and_gone;
use crate::words::{Story, Voice};

const MARGIN: f32 = 1.0;
const SIDE: f32 = 7.0;
/// A larger circle would not fit the page.
const MOST_IN_A_CIRCLE: u64 = 40;

/// One entry, or `None` for those that are left out.
type Slot = Option<String>;

fn draw_slot(drawing: &mut Drawing, slot: &Slot, (x, y): Point, width: f32, game: &Collection, voice: &Voice) {
    let Some(text) = slot else { return drawing.label((x, y), "…", Anchor::Middle) };
    let mut frame =
        |(width, height): Point, ink: Ink| drawing.rectangle((x - width / 2.0, y - height / 2.0), (width, height), ink);
    match (voice.story, &voice.items, present_and_gone(game)) {
        (Story::Coins, Some(items), Some([present, _])) => {
            return draw_item(
                drawing,
                items.look,
                (x, y),
                if *text == present.to_string() { Ink::Item } else { Ink::Ghost },
            );
        }
        (Story::Cards, ..) => frame((width - 1.2, SIDE + 2.0), Ink::Item),
        (Story::Cells, ..) if game.layout == Layout::Row => frame((width, SIDE), Ink::Outline),
        (Story::Cells | Story::Heaps, ..) => drawing.circle((x, y), width / 2.0 - 0.4, Ink::Outline),
        _ => {}
    }
    drawing.label((x, y), text, Anchor::Middle);
}

fn drawn(slots: &[Slot], game: &Collection, voice: &Voice, description: String) -> Drawing {
    let widest = slots.iter().flatten().map(|text| label_width(text) + 3.5).fold(SIDE, f32::max);
    let mut drawing = Drawing { description, ..Drawing::default() };
    if game.layout == Layout::Circle {
        let radius =
            (widest * slots.len() as f32 / TAU * 1.1).max(widest).min((Drawing::MAX_WIDTH - widest) / 2.0 - MARGIN);
        let centre = radius + widest / 2.0 + MARGIN;
        for (index, slot) in slots.iter().enumerate() {
            let (sine, cosine) = (TAU * index as f32 / slots.len() as f32).sin_cos();
            // Rounding keeps the last digits alike on all machines.
            let at = [centre + radius * sine, centre - radius * cosine].map(|own| (own * 20.0).round() / 20.0);
            draw_slot(&mut drawing, slot, at.into(), widest, game, voice);
        }
        return Drawing { width: 2.0 * centre, height: 2.0 * centre, ..drawing };
    }
    let margin = if voice.story == Story::Blackboard { 4.0 * MARGIN } else { MARGIN };
    let fitting = (((Drawing::MAX_WIDTH - 2.0 * margin) / widest) as usize).max(1);
    let lines = slots.len().div_ceil(fitting).max(1);
    let (across, pitch) =
        (slots.len().div_ceil(lines).max(1), SIDE + if voice.story == Story::Blackboard { 0.0 } else { 4.0 });
    (drawing.width, drawing.height) = (widest * across as f32 + 2.0 * margin, pitch * lines as f32 + 2.0 * margin);
    if voice.story == Story::Blackboard {
        drawing.rectangle((0.5, 0.5), (drawing.width - 1.0, drawing.height - 1.0), Ink::Outline);
        drawing.rectangle((1.3, 1.3), (drawing.width - 2.6, drawing.height - 2.6), Ink::Item);
    }
    for (index, slot) in slots.iter().enumerate() {
        let at = (margin + widest * ((index % across) as f32 + 0.5), margin + pitch * ((index / across) as f32 + 0.5));
        draw_slot(&mut drawing, slot, at, widest, game, voice);
    }
    drawing
}

fn slots(values: &[i64]) -> Vec<Slot> {
    values.iter().map(|&value| Some(if value == EMPTY { String::new() } else { value.to_string() })).collect()
}

pub fn position(game: &Collection, entries: &Entries, voice: &Voice) -> Result<Drawing> {
    let most = if game.layout == Layout::Circle { MOST_IN_A_CIRCLE } else { limits::DRAWN_ITEMS };
    limits::at_most(entries.size() as u64, most, "items-in-a-drawing", message!("fix-smaller-number"))?;
    Ok(drawn(&slots(&entries.values()), game, voice, entries.to_string()))
}

/// The figure that a user asks for: `start` alone, or with the position `to` which a move leads.
pub fn requested(
    game: &Collection,
    kind: Option<Kind>,
    start: &Entries,
    to: Option<Start>,
    voice: &Voice,
) -> Result<Drawing> {
    match (kind, to) {
        (None | Some(Kind::Position), None) => position(game, start, voice),
        (None | Some(Kind::Move), Some(to)) => before_and_after(game, start, &to.entries(game.layout, None)?, voice),
        _ => Err(Game::needs_a_tuple()),
    }
}

/// The position `from`, and below it the one `to` which a first move leads.
fn before_and_after(game: &Collection, from: &Entries, to: &Entries, voice: &Voice) -> Result<Drawing> {
    let (mut drawing, after) = (position(game, from, voice)?, position(game, to, voice)?);
    let (mut umpire, state) = (Umpire::new(game, Budget::new(Limits::default())), State::new(from.clone()));
    let mut is_a_move = false;
    for made in umpire.options(&state)?.unwrap_or_default() {
        is_a_move |= umpire.after(&state, &made)?.entries == *to;
    }
    if !is_a_move {
        let error = Error::new(message!("error-no-move-between-entries", from = from, to = to));
        return Err(error.hint(message!("fix-see-moves-with-solve")));
    }
    let (middle, top) = (drawing.width / 2.0, drawing.height + 1.0);
    drawing.line(&[(middle, top), (middle, top + 4.0)], Ink::Outline);
    drawing.polygon([(middle - 1.0, top + 3.5), (middle + 1.0, top + 3.5), (middle, top + 6.0)], Ink::Solid);
    drawing.place(&after, ((middle - after.width / 2.0).max(0.0), top + 7.0));
    drawing.description = format!("{from} → {to}");
    Ok(drawing)
}

/// A sign for a start of any size.
#[cfg(feature = "cli")]
pub fn emblem(game: &Collection, start: &crate::game::collection::Start, voice: &Voice) -> Drawing {
    const SHOWN: usize = 6;
    let values = start.values(Some(2 * SHOWN as i64)).unwrap_or_default();
    let is_whole = start.letter.is_none() && values.len() <= SHOWN + 2;
    let kept = if is_whole { values.len() } else { values.len().min(SHOWN - 1) };
    let mut slots = slots(&values[..kept]);
    if start.letter.is_some() && values.len() == 1 {
        slots = vec![Some(start.to_string())];
    } else if !is_whole {
        slots.push(None);
    }
    drawn(&slots, game, voice, start.to_string())
}
