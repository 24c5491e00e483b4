//! Drawings as TikZ.

use super::escape::escape;
use crate::content::{Anchor, Drawing, Ink, Mark, Point};
use crate::error::Result;
use crate::render::millimetres;

pub const STYLES: &str = include_str!("../../../templates/layouts/figures.tex");

/// TeX gets slow on a path with more pieces than this.
const LINES_PER_PATH: usize = 40;

fn point(&(x, y): &Point) -> String {
    format!("({},{})", millimetres(x), millimetres(y))
}

fn path(points: &[Point]) -> String {
    points.iter().map(point).collect::<Vec<_>>().join("--")
}

fn style(ink: Ink) -> &'static str {
    match ink {
        Ink::Outline => "nim outline",
        Ink::Faint => "nim faint",
        Ink::Ghost => "nim ghost",
        Ink::Solid => "nim solid",
        Ink::Item => "nim item",
        Ink::Accent => "nim accent",
    }
}

/// For a document whose preamble has the styles.
pub fn picture(drawing: &Drawing) -> Result<String> {
    Ok(format!("\\nimpressfit{{{}}}\n", environment(drawing, "")?))
}

pub fn self_contained(drawing: &Drawing) -> Result<String> {
    Ok(super::guest::shrunk(&environment(drawing, STYLES)?, 0))
}

fn environment(drawing: &Drawing, styles: &str) -> Result<String> {
    let corner = point(&(drawing.width, drawing.height));
    let mut out =
        format!("\\begin{{tikzpicture}}[x=1mm,y=-1mm]\n{styles}\\useasboundingbox (0,0) rectangle {corner};\n");
    for mark in &drawing.marks {
        out += &match mark {
            Mark::Circle { center, radius, ink } => {
                format!("\\path[{}] {} circle ({}mm);\n", style(*ink), point(center), millimetres(*radius))
            }
            Mark::Polygon { corners, ink } => format!("\\path[{}] {}--cycle;\n", style(*ink), path(corners)),
            Mark::Lines { lines, ink } => {
                let style = if *ink == Ink::Accent { "nim broad" } else { style(*ink) };
                let paths = lines
                    .chunks(LINES_PER_PATH)
                    .map(|lines| lines.iter().map(|line| path(line)).collect::<Vec<_>>().join(" "));
                paths.map(|pieces| format!("\\path[{style}] {pieces};\n")).collect()
            }
            Mark::Label { at: (x, y), text, anchor } => {
                let anchor = match anchor {
                    Anchor::Start => "base west",
                    Anchor::Middle => "base",
                    Anchor::End => "base east",
                };
                let text = if Mark::names_a_variable(text) { format!("\\({text}\\)") } else { escape(text)? };
                format!("\\node[nim label,anchor={anchor}] at {} {{{text}}};\n", point(&(*x, y + 1.0)))
            }
        };
    }
    Ok(out + "\\end{tikzpicture}")
}
