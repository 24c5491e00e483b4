//! One builder for each kind of drawing. A builder never asks for the format.

mod board;
#[cfg(feature = "cli")]
pub mod emblem;
pub mod entries;
mod grid;
mod line;
mod members;
mod position;
mod request;
mod scatter;

pub use members::members;
pub use request::Request;

crate::named::named_enum! {
    pub enum Kind as "figure-kind" {
        Position = "position",
        Move = "move",
        Line = "line",
        Grid = "grid",
        Scatter = "scatter",
    }
}

/// About the width of a character in a label, in millimetres.
const CHARACTER_WIDTH: f32 = 1.65;

fn label_width(text: &str) -> f32 {
    text.chars().count() as f32 * CHARACTER_WIDTH
}
