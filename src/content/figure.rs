//! Drawings, in millimetres from the top left corner.

use super::{Label, Text};

pub type Point = (f32, f32);

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub id: String,
    /// A figure without a caption has no number.
    pub label: Option<Label>,
    pub caption: Text,
    pub drawing: Drawing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
    /// What the drawing shows, for a reader who cannot see it.
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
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

    /// Adds `other` with its top left corner at `corner`, and grows to hold it.
    pub fn place(&mut self, other: &Self, corner: Point) {
        self.marks.extend(other.marks.iter().cloned().map(|mark| mark.moved(|(x, y)| (x + corner.0, y + corner.1))));
        (self.width, self.height) = (self.width.max(corner.0 + other.width), self.height.max(corner.1 + other.height));
    }

    /// Larger by `factor`, but for its labels' letters.
    pub fn zoomed(self, factor: f32) -> Self {
        let mut marks: Vec<Mark> =
            self.marks.into_iter().map(|mark| mark.moved(|(x, y)| (x * factor, y * factor))).collect();
        for mark in &mut marks {
            if let Mark::Circle { radius, .. } = mark {
                *radius *= factor;
            }
        }
        Self { width: self.width * factor, height: self.height * factor, marks, description: self.description }
    }

    /// Removes an empty band of this height from the top.
    pub fn crop_top(&mut self, height: f32) {
        self.height -= height;
        self.marks = self.marks.drain(..).map(|mark| mark.moved(|(x, y)| (x, y - height))).collect();
    }
}

impl Mark {
    fn moved(mut self, to: impl Fn(Point) -> Point) -> Self {
        let shift = |point: &mut Point| *point = to(*point);
        match &mut self {
            Self::Circle { center: point, .. } | Self::Label { at: point, .. } => shift(point),
            Self::Polygon { corners, .. } => corners.iter_mut().for_each(shift),
            Self::Lines { lines, .. } => lines.iter_mut().flatten().for_each(shift),
        }
        self
    }
    /// A label of one letter is a variable, and is set in italics.
    pub fn names_a_variable(label: &str) -> bool {
        label.len() == 1 && label.chars().all(char::is_alphabetic)
    }
}
