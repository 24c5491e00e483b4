//! Drawings, in millimetres from the top left corner.

use super::{Label, Text};

pub type Point = (f32, f32);

#[derive(Clone, Debug)]
pub struct Figure {
    pub id: String,
    /// A figure without a caption has no number.
    pub label: Option<Label>,
    pub caption: Text,
    pub drawing: Drawing,
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
    /// What the drawing shows, for a reader who cannot see it.
    pub description: String,
}

#[derive(Clone, Debug)]
pub enum Mark {
    Circle {
        center: Point,
        radius: f32,
        ink: Ink,
    },
    Polygon {
        corners: Vec<Point>,
        ink: Ink,
    },
    /// Separate lines, each through its points.
    Lines {
        lines: Vec<Vec<Point>>,
        ink: Ink,
    },
    /// `at` is half-way up the letters.
    Label {
        at: Point,
        text: String,
        anchor: Anchor,
    },
}

/// Inks differ in more than colour, so that a grey copy keeps their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A thin dark line.
    Outline,
    /// A thin pale line.
    Faint,
    /// A dashed line, for what is gone.
    Ghost,
    /// Filled in the colour of the text.
    Solid,
    /// Filled lightly, with an outline.
    Item,
    /// Filled in the accent colour; as a line, broad.
    Accent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Drawing {
    /// No drawing is wider, so that each fits the text of an A4 page.
    pub const MAX_WIDTH: f32 = 150.0;

    pub fn line(&mut self, points: &[Point], ink: Ink) {
        self.marks.push(Mark::Lines { lines: vec![points.to_vec()], ink });
    }

    pub fn circle(&mut self, center: Point, radius: f32, ink: Ink) {
        self.marks.push(Mark::Circle { center, radius, ink });
    }

    pub fn polygon(&mut self, corners: impl Into<Vec<Point>>, ink: Ink) {
        self.marks.push(Mark::Polygon { corners: corners.into(), ink });
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, ink: Ink) {
        self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], ink);
    }

    pub fn label(&mut self, at: Point, text: impl ToString, anchor: Anchor) {
        let text = text.to_string();
        self.marks.extend((!text.is_empty()).then_some(Mark::Label { at, text, anchor }));
    }

    /// Removes an empty band of this height from the top.
    pub fn crop_top(&mut self, height: f32) {
        self.height -= height;
        for mark in &mut self.marks {
            match mark {
                Mark::Circle { center: point, .. } | Mark::Label { at: point, .. } => point.1 -= height,
                Mark::Polygon { corners, .. } => corners.iter_mut().for_each(|point| point.1 -= height),
                Mark::Lines { lines, .. } => lines.iter_mut().flatten().for_each(|point| point.1 -= height),
            }
        }
    }
}

impl Mark {
    /// A label of one letter is a variable, and is set in italics.
    pub fn names_a_variable(label: &str) -> bool {
        label.len() == 1 && label.chars().all(char::is_alphabetic)
    }
}
