//! Signs for the starts that are too large to draw: the story, labelled with the start's numbers.

use super::label_width;
use super::position::draw_item;
use crate::content::{Anchor, Drawing, Ink};
use crate::lang::Item;

/// More labels than this end in dots.
const MOST_LABELS: usize = 4;
const LINE: f32 = 5.0;

fn shown(labels: &[String]) -> Vec<&str> {
    let kept = if labels.len() > MOST_LABELS { MOST_LABELS - 1 } else { MOST_LABELS };
    labels.iter().take(kept).map(String::as_str).chain((labels.len() > kept).then_some("…")).collect()
}

/// `sign` with `label` centred below it.
fn labelled(sign: &Drawing, label: &str) -> Drawing {
    let width = sign.width.max(label_width(label) + 2.0);
    let height = sign.height + if label.is_empty() { 0.0 } else { LINE };
    let mut drawing = Drawing { width, height, description: label.to_owned(), ..Drawing::default() };
    drawing.place(sign, ((width - sign.width) / 2.0, 0.0));
    drawing.label((width / 2.0, sign.height + LINE / 2.0), label, Anchor::Middle);
    drawing
}

fn empty(width: f32, height: f32) -> Drawing {
    Drawing { width, height, ..Drawing::default() }
}

/// Its dots say that the items are not to be counted.
fn pile(item: Item) -> Drawing {
    let is_tall = matches!(item, Item::Matches | Item::Pins);
    let mut drawing = empty(25.0, if is_tall { 13.0 } else { 15.0 });
    let gap = if is_tall {
        for x in [2.5, 6.2, 9.9, 18.8, 22.5] {
            draw_item(&mut drawing, item, (x, 7.0), Ink::Item);
        }
        (14.35, 8.0)
    } else {
        for (row, column) in (0..3).flat_map(|row| (0..6 - row).map(move |column| (row, column))) {
            let centre = (2.75 + 3.9 * column as f32 + 1.95 * row as f32, 12.3 - 3.4 * row as f32);
            draw_item(&mut drawing, item, centre, Ink::Item);
        }
        (12.5, 2.0)
    };
    for step in [-1.3, 0.0, 1.3] {
        drawing.circle((gap.0 + step, gap.1), 0.3, Ink::Solid);
    }
    drawing
}

pub fn heaps(labels: &[String], item: Item) -> Drawing {
    let mut drawing = Drawing { description: labels.join(", "), ..Drawing::default() };
    for label in shown(labels) {
        let left = if drawing.width > 0.0 { drawing.width + 3.0 } else { 0.0 };
        drawing.place(&labelled(&pile(item), label), (left, 0.0));
    }
    drawing
}

pub fn blackboard(labels: &[String]) -> Drawing {
    let text = Some(shown(labels).join(",  ")).filter(|text| !text.is_empty()).unwrap_or("?".into());
    let width = label_width(&text).max(8.0) + 9.0;
    let mut drawing = Drawing { description: text.clone(), ..empty(width + 3.0, 13.5) };
    drawing.rectangle((1.5, 0.5), (width, 11.5), Ink::Outline);
    drawing.rectangle((2.3, 1.3), (width - 1.6, 9.9), Ink::Item);
    drawing.rectangle((0.5, 12.0), (width + 2.0, 0.7), Ink::Solid);
    drawing.rectangle((width - 4.0, 11.3), (2.8, 0.7), Ink::Accent);
    drawing.label((1.5 + width / 2.0, 6.2), text, Anchor::Middle);
    drawing
}

/// Leaps along a line towards a flag.
pub fn race(labels: &[String]) -> Drawing {
    const GROUND: f32 = 11.0;
    let label = shown(labels).join(", ");
    let start = label_width(&label) / 2.0 + 2.0;
    let mut drawing = Drawing { description: label.clone(), ..empty(start + 32.0, GROUND + LINE + 1.0) };
    drawing.line(&[(start, GROUND), (start + 26.0, GROUND)], Ink::Outline);
    for (from, length, ink) in [(0.0, 8.0, Ink::Outline), (8.0, 5.0, Ink::Outline), (13.0, 9.0, Ink::Ghost)] {
        let point = |step: u8| {
            let share = f32::from(step) / 16.0;
            (start + from + length * share, GROUND - 2.2 * length * share * (1.0 - share))
        };
        drawing.line(&(0..=16).map(point).collect::<Vec<_>>(), ink);
        drawing.circle((start + from, GROUND), 0.9, Ink::Item);
    }
    drawing.line(&[(start + 26.0, GROUND), (start + 26.0, 1.0)], Ink::Outline);
    drawing.polygon([(start + 26.0, 1.0), (start + 31.0, 2.8), (start + 26.0, 4.6)], Ink::Accent);
    drawing.label((start, GROUND + 3.4), label, Anchor::Middle);
    drawing
}

/// The corner of a grid, whose outer squares are dashed since it goes on.
fn squares(side: f32, ink: Ink) -> Drawing {
    let mut drawing = empty(26.0, 17.5);
    for (column, row) in (0..6).flat_map(|column| (0..4).map(move |row| (column, row))) {
        let ink = if column == 5 || row == 0 { Ink::Ghost } else { ink };
        drawing.rectangle((1.0 + 4.0 * column as f32, 1.0 + 4.0 * row as f32), (side, side), ink);
    }
    drawing
}

pub fn chocolate(labels: &[String]) -> Drawing {
    labelled(&squares(3.6, Ink::Item), &shown(labels).join(" × "))
}

pub fn board(labels: &[String]) -> Drawing {
    let mut board = squares(4.0, Ink::Outline);
    board.circle((23.0, 3.0), 1.4, Ink::Accent);
    labelled(&board, &shown(labels).join(", "))
}

/// For a page whose game is not known. `is_problem` chooses between a question mark and a sheet of text.
pub fn of_page(is_problem: bool) -> Drawing {
    let mut drawing = empty(14.0, 9.0);
    if is_problem {
        drawing.circle((7.0, 4.5), 3.4, Ink::Item);
        drawing.label((7.0, 4.5), "?", Anchor::Middle);
        return drawing;
    }
    drawing.rectangle((4.2, 0.7), (5.6, 7.6), Ink::Item);
    drawing.rectangle((5.1, 1.8), (2.4, 0.6), Ink::Accent);
    for y in [3.7, 4.8, 5.9, 7.0] {
        drawing.line(&[(5.1, y), (8.9, y)], Ink::Outline);
    }
    drawing
}
