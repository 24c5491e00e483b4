//! How each mark of a drawing is filled and outlined on a screen and in a bitmap.

use crate::content::{Ink, Mark};

/// Pixels for a millimetre, so that labels are about as large as the text around them.
pub const PIXELS_PER_MILLIMETRE: f32 = 4.4;
/// In millimetres, like all lengths here.
pub const FONT_SIZE: f32 = 3.2;
/// From the middle of a label down to its baseline.
pub const BASELINE: f32 = 1.1;
/// The length of a dash, and of the gap after it.
pub const DASH: f32 = 0.5;

/// Red, green and blue.
pub type Colour = [u8; 3];

const DARK: Colour = [0x22; 3];
const ACCENT: Colour = [0xa8, 0x32, 0x1e];

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    /// The name by which a style sheet can change the colours.
    pub class: &'static str,
    pub fill: Option<Colour>,
    /// The colour and the width of the outline.
    pub stroke: Option<(Colour, f32)>,
    pub is_dashed: bool,
}

impl Pen {
    pub fn of(mark: &Mark) -> Self {
        match mark {
            Mark::Label { .. } => Self::filled("solid", DARK),
            Mark::Lines { ink: Ink::Accent, .. } => Self::line("broad", ACCENT, 0.6),
            Mark::Circle { ink, .. } | Mark::Polygon { ink, .. } | Mark::Lines { ink, .. } => match ink {
                Ink::Outline => Self::line("outline", DARK, 0.2),
                Ink::Faint => Self::line("faint", [0xbb; 3], 0.15),
                Ink::Ghost => Self { is_dashed: true, ..Self::line("ghost", [0x77; 3], 0.2) },
                Ink::Solid => Self::filled("solid", DARK),
                Ink::Item => Self { fill: Some([0xc9, 0xd6, 0xe6]), ..Self::line("item", DARK, 0.2) },
                Ink::Accent => Self::filled("accent", ACCENT),
            },
        }
    }

    fn filled(class: &'static str, colour: Colour) -> Self {
        Self { class, fill: Some(colour), stroke: None, is_dashed: false }
    }

    fn line(class: &'static str, colour: Colour, width: f32) -> Self {
        Self { class, fill: None, stroke: Some((colour, width)), is_dashed: false }
    }
}
