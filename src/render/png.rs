//! Drawings as PNG, which every Word and LibreOffice shows.
//!
//! The font comes with the program, so that a label never depends on the machine.

use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::pen::{BASELINE, Colour, DASH, FONT_SIZE, PIXELS_PER_MILLIMETRE, Pen};
use crate::content::{Anchor, Drawing, Mark, Point};
use crate::error::{Error, Result};
use crate::lang::message;

/// About 300 dots to the inch.
const SCALE: f32 = 2.7 * PIXELS_PER_MILLIMETRE;
/// Drawings leave room for a serif font, whose letters are narrower than those of Noto Sans.
const LETTER_SIZE: f32 = 0.88 * FONT_SIZE;

/// The pixels along a side of a preview. Messengers crop other shapes to a square.
const PREVIEW_SIDE: f32 = 400.0;

pub fn bitmap(drawing: &Drawing) -> Result<Vec<u8>> {
    let png = encoded(drawing, (drawing.width * SCALE, drawing.height * SCALE), Transform::from_scale(SCALE, SCALE));
    png.ok_or_else(|| Error::new(message!("error-word-figure")).hint(message!("fix-no-docx")))
}

/// A chunk of a PNG file that names nimpress as its software: the length, the kind, the text and the checksum.
const SIGNATURE: &[u8] = b"\0\0\0\x11tEXtSoftware\0nimpress\xfc\x7b\xf0\xcc";
/// The magic number and the header of a PNG file, which other chunks follow.
const HEADER_BYTES: usize = 33;

/// A bitmap that can be told from the user's own pictures.
pub fn signed_bitmap(drawing: &Drawing) -> Result<Vec<u8>> {
    let mut png = bitmap(drawing)?;
    png.splice(HEADER_BYTES..HEADER_BYTES, SIGNATURE.iter().copied());
    Ok(png)
}

pub fn is_signed(png: &[u8]) -> bool {
    png.get(HEADER_BYTES..).is_some_and(|chunks| chunks.starts_with(SIGNATURE))
}

/// `drawing` in the middle of a square, for a messenger to show beside a link.
pub fn preview(drawing: &Drawing) -> Option<Vec<u8>> {
    let scale = 0.86 * PREVIEW_SIDE / drawing.width.max(drawing.height);
    let [left, top] = [drawing.width, drawing.height].map(|length| (PREVIEW_SIDE - scale * length) / 2.0);
    encoded(drawing, (PREVIEW_SIDE, PREVIEW_SIDE), Transform::from_row(scale, 0.0, 0.0, scale, left, top))
}

fn encoded(drawing: &Drawing, (width, height): Point, zoom: Transform) -> Option<Vec<u8>> {
    let mut pixels = Pixmap::new(width.ceil() as u32, height.ceil() as u32)?;
    pixels.fill(Color::WHITE);
    for mark in &drawing.marks {
        let Some(path) = outline(mark) else { continue };
        let pen = Pen::of(mark);
        if let Some(colour) = pen.fill {
            pixels.fill_path(&path, &paint(colour), FillRule::Winding, zoom, None);
        }
        if let Some((colour, width)) = pen.stroke {
            let dash = if pen.is_dashed { StrokeDash::new(vec![DASH; 2], 0.0) } else { None };
            pixels.stroke_path(&path, &paint(colour), &Stroke { width, dash, ..Stroke::default() }, zoom, None);
        }
    }
    pixels.encode_png().ok()
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// `None` if there is nothing to see.
fn outline(mark: &Mark) -> Option<Path> {
    let mut path = PathBuilder::new();
    match mark {
        Mark::Circle { center: (x, y), radius, .. } => path.push_circle(*x, *y, *radius),
        Mark::Polygon { corners, .. } => {
            join(&mut path, corners);
            path.close();
        }
        Mark::Lines { lines, .. } => lines.iter().for_each(|line| join(&mut path, line)),
        Mark::Label { at, text, anchor } => return lettering(text, *at, *anchor),
    }
    path.finish()
}

fn join(path: &mut PathBuilder, points: &[Point]) {
    let Some(((x, y), rest)) = points.split_first() else { return };
    path.move_to(*x, *y);
    rest.iter().for_each(|(x, y)| path.line_to(*x, *y));
}

fn lettering(text: &str, (x, y): Point, anchor: Anchor) -> Option<Path> {
    let font = if Mark::names_a_variable(text) { notosans::ITALIC_TTF } else { notosans::REGULAR_TTF };
    let face = Face::parse(font, 0).ok()?;
    let mut letters = Letters { path: PathBuilder::new(), width: 0.0 };
    for character in text.chars() {
        // The first glyph of a font is the box that stands for a missing one.
        let glyph = face.glyph_index(character).unwrap_or_default();
        face.outline_glyph(glyph, &mut letters);
        letters.width += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let size = LETTER_SIZE / f32::from(face.units_per_em());
    let left = match anchor {
        Anchor::Start => x,
        Anchor::Middle => x - size * letters.width / 2.0,
        Anchor::End => x - size * letters.width,
    };
    // A font's y grows upwards.
    letters.path.finish()?.transform(Transform::from_row(size, 0.0, 0.0, -size, left, y + BASELINE))
}

/// The outlines of a line of letters, in the units of their font. The next letter begins at `width`.
struct Letters {
    path: PathBuilder,
    width: f32,
}

impl OutlineBuilder for Letters {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.width + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.width + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.width + x1, y1, self.width + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.width + x1, y1, self.width + x2, y2, self.width + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_stands_on_the_side_that_its_anchor_names() {
        let extent = |anchor| lettering("Größe 10", (50.0, 20.0), anchor).unwrap().bounds();
        let [start, middle, end] = [Anchor::Start, Anchor::Middle, Anchor::End].map(extent);
        assert!((50.0..50.5).contains(&start.left()) && (49.5..50.0).contains(&end.right()));
        assert!((middle.left().midpoint(middle.right()) - 50.0).abs() < 0.2);
        assert!((middle.top().midpoint(middle.bottom()) - 20.0).abs() < 0.2);
    }

    #[test]
    fn the_font_has_the_letters_and_signs_of_labels() {
        let face = Face::parse(notosans::REGULAR_TTF, 0).unwrap();
        assert!("äßẞéłğÇЖα−–…×·„“≤≥\u{a0}\u{202f}".chars().all(|sign| face.glyph_index(sign).is_some()));
    }
}
