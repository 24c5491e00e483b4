//! Heaps, rows of pins and strips, alone or before and after a move.

use super::label_width;
use crate::content::{Anchor, Drawing, Ink, Point, position_text, say};
use crate::error::Result;
use crate::game::{Game, Move, Position, Shape, join};
use crate::lang::{Item, Lang, message};
use crate::limits;

const MARGIN: f32 = 1.0;
const LABEL_HEIGHT: f32 = 5.0;
const GROUP_GAP: f32 = 6.0;
const ARROW_ROOM: f32 = 16.0;

/// A heap or a strip. Each slot holds an item in some ink, or nothing.
struct Group {
    slots: Vec<Option<Ink>>,
    label: String,
}

impl Group {
    /// `parts` with `gone` items between them, or after a single one.
    fn heap(parts: &[u64], gone: u64) -> Self {
        let run = |count: u64, ink: Ink| std::iter::repeat_n(Some(ink), count as usize);
        let slots = run(parts[0], Ink::Item)
            .chain(run(gone, Ink::Ghost))
            .chain(run(parts.get(1).copied().unwrap_or(0), Ink::Item));
        Self { slots: slots.collect(), label: join(parts, " + ") }
    }
}

/// How the slots of a group are arranged.
#[derive(Clone, Copy)]
struct Style {
    item: Item,
    is_strip: bool,
    per_row: usize,
    pitch: Point,
}

pub fn position(game: &Game, from: &Position, next: Option<&Move>, item: Item, lang: Lang) -> Result<Drawing> {
    let is_strip = game.shape() == Shape::Strip;
    let items = game.size(&from.heaps).max(next.map_or(0, |next| game.size(&next.to.heaps)));
    limits::at_most(items, limits::DRAWN_ITEMS, "items-in-a-drawing", message!("fix-draw-smaller-position"))?;
    let pitch = match item {
        _ if is_strip => (4.7, 9.5),
        Item::Matches => (3.0, 11.0),
        Item::Pins => (4.4, 10.5),
        Item::Stones | Item::Coins | Item::Beans | Item::Counters => (4.4, 4.4),
    };
    let stands_in_a_row = is_strip || game.has_rows();
    let largest = from.heaps.iter().copied().max().unwrap_or(0);
    let is_tall = pitch.1 > pitch.0;
    let per_row = match largest {
        _ if stands_in_a_row => 31,
        ..=20 if !is_tall => 5,
        ..=20 => 10,
        ..=60 if !is_tall => 10,
        _ => 20,
    };
    let style = Style { item, is_strip, per_row, pitch };

    let before = if is_strip {
        vec![strip(&from.heaps, items, None)]
    } else {
        from.heaps.iter().map(|&heap| Group::heap(&[heap], 0)).collect()
    };
    let mut drawing = Drawing::default();
    let (width, height) = style.panel(&mut drawing, &before, (MARGIN, MARGIN));
    (drawing.width, drawing.height) = (width + 2.0 * MARGIN, height + 2.0 * MARGIN);
    let name = |heaps: &[u64]| position_text(game, heaps);
    drawing.description = say!(lang, "figure-position", position = name(&from.heaps)).plain();
    if let Some(next) = next {
        let after = if is_strip {
            vec![strip(&next.to.heaps, items, Some((from, next)))]
        } else {
            heaps_after(game, from, next)
        };
        style.add_panel_after_arrow(&mut drawing, &after);
        drawing.description =
            say!(lang, "figure-move", position = name(&from.heaps), result = name(&next.to.heaps)).plain();
    }
    Ok(drawing)
}

fn strip(stones: &[u64], length: u64, moved: Option<(&Position, &Move)>) -> Group {
    let ink = |field: u64| match moved {
        Some((from, next)) if field == from.heaps[next.index] => Some(Ink::Ghost),
        Some((_, next)) if field == stones[next.index] => Some(Ink::Accent),
        _ => stones.contains(&field).then_some(Ink::Item),
    };
    Group { slots: (0..length).rev().map(ink).collect(), label: String::new() }
}

fn heaps_after(game: &Game, from: &Position, next: &Move) -> Vec<Group> {
    if matches!(game.shape(), Shape::Tuple(_)) {
        return from
            .heaps
            .iter()
            .zip(&next.to.heaps)
            .map(|(&old, &new)| Group::heap(&[new], old.saturating_sub(new)))
            .collect();
    }
    let groups = from.heaps.iter().enumerate().flat_map(|(index, &heap)| match index == next.index {
        true if next.take == 0 || next.parts(from).len() > 2 => {
            next.parts(from).iter().map(|&part| Group::heap(&[part], 0)).collect()
        }
        true => vec![Group::heap(next.parts(from), next.take)],
        false => vec![Group::heap(&[heap], 0)],
    });
    groups.collect()
}

impl Style {
    fn group_size(self, group: &Group) -> Point {
        let (columns, rows) = (group.slots.len().min(self.per_row), group.slots.len().div_ceil(self.per_row).max(1));
        ((columns as f32 * self.pitch.0).max(label_width(&group.label)), rows as f32 * self.pitch.1)
    }

    /// Draws the groups side by side on common baselines, and returns the size of it all.
    fn panel(self, drawing: &mut Drawing, groups: &[Group], (left, top): Point) -> Point {
        let tallest = groups.iter().map(|group| self.group_size(group).1).fold(0.0, f32::max);
        let line_height = tallest + if self.is_strip { 0.0 } else { LABEL_HEIGHT };
        let mut x = 0.0;
        let mut y = 0.0;
        let mut width = 0.0_f32;
        for group in groups {
            let group_width = self.group_size(group).0;
            if x > 0.0 && x + group_width > Drawing::MAX_WIDTH - 2.0 * MARGIN {
                (x, y) = (0.0, y + line_height + 2.0);
            }
            if self.is_strip {
                self.strip(drawing, group, (left, top));
            } else {
                self.heap(drawing, group, (left + x, top + y + tallest));
                drawing.label((left + x + group_width / 2.0, top + y + tallest + 3.2), &group.label, Anchor::Middle);
            }
            width = width.max(x + group_width);
            x += group_width + GROUP_GAP;
        }
        (width, y + line_height)
    }

    fn add_panel_after_arrow(self, drawing: &mut Drawing, groups: &[Group]) {
        let (width, height) = self.panel(&mut Drawing::default(), groups, (0.0, 0.0));
        if drawing.width + ARROW_ROOM + width + MARGIN <= Drawing::MAX_WIDTH {
            let (x, y) = (drawing.width + 3.0, (drawing.height - LABEL_HEIGHT + MARGIN) / 2.0);
            drawing.line(&[(x, y), (x + 7.0, y)], Ink::Outline);
            drawing.polygon([(x + 9.0, y), (x + 6.6, y - 1.1), (x + 6.6, y + 1.1)], Ink::Solid);
            self.panel(drawing, groups, (drawing.width + ARROW_ROOM, MARGIN));
            (drawing.width, drawing.height) =
                (drawing.width + ARROW_ROOM + width + MARGIN, drawing.height.max(height + 2.0 * MARGIN));
        } else {
            let (x, y) = (drawing.width / 2.0, drawing.height);
            drawing.line(&[(x, y), (x, y + 3.5)], Ink::Outline);
            drawing.polygon([(x, y + 5.5), (x - 1.1, y + 3.1), (x + 1.1, y + 3.1)], Ink::Solid);
            self.panel(drawing, groups, (MARGIN, y + 8.0));
            (drawing.width, drawing.height) = (drawing.width.max(width + 2.0 * MARGIN), y + 8.0 + height + MARGIN);
        }
    }

    fn strip(self, drawing: &mut Drawing, group: &Group, (left, top): Point) {
        let side = self.pitch.0;
        for (index, slot) in group.slots.iter().enumerate() {
            let (x, y) =
                (left + (index % self.per_row) as f32 * side, top + (index / self.per_row) as f32 * self.pitch.1);
            drawing.rectangle((x, y), (side, side), Ink::Outline);
            let field = group.slots.len() - 1 - index;
            if let Some(ink) = slot {
                drawing.circle((x + side / 2.0, y + side / 2.0), 1.7, *ink);
            }
            if slot.is_some() || field == 0 {
                drawing.label((x + side / 2.0, y + side + 2.6), field, Anchor::Middle);
            }
        }
    }

    /// A heap is stacked upwards from its baseline.
    fn heap(self, drawing: &mut Drawing, group: &Group, (left, bottom): Point) {
        for (index, ink) in group.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, (*slot)?))) {
            let x = left + ((index % self.per_row) as f32 + 0.5) * self.pitch.0;
            let y = bottom - ((index / self.per_row) as f32 + 0.5) * self.pitch.1;
            draw_item(drawing, self.item, (x, y), ink);
        }
    }
}

pub(super) fn draw_item(drawing: &mut Drawing, item: Item, (x, y): Point, ink: Ink) {
    /// The right half of a pin's outline, from the top.
    const PIN: [Point; 9] = [
        (0.35, -4.6),
        (0.8, -4.2),
        (0.9, -3.5),
        (0.6, -2.4),
        (0.7, -1.5),
        (1.4, 0.2),
        (1.7, 1.7),
        (1.5, 3.2),
        (1.0, 4.6),
    ];
    match item {
        Item::Pins => {
            let left_half = PIN.iter().rev().map(|&(dx, dy)| (x - dx, y + dy));
            drawing.polygon(PIN.iter().map(|&(dx, dy)| (x + dx, y + dy)).chain(left_half).collect::<Vec<_>>(), ink);
        }
        Item::Matches => {
            drawing.rectangle((x - 0.45, y - 3.4), (0.9, 8.2), ink);
            drawing.circle((x, y - 3.9), 0.85, if ink == Ink::Ghost { ink } else { Ink::Accent });
        }
        Item::Stones | Item::Coins | Item::Beans | Item::Counters => drawing.circle((x, y), 1.8, ink),
    }
}
