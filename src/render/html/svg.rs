//! Drawings as SVG.

use super::escape;
use crate::content::{Anchor, Drawing, Mark, Point};
use crate::render::millimetres;
use crate::render::pen::{BASELINE, Colour, DASH, FONT_SIZE, PIXELS_PER_MILLIMETRE, Pen};

/// For a page, whose style sheet may change the colours by the classes.
pub fn inline(drawing: &Drawing) -> String {
    svg(drawing, "", "")
}

/// A file of its own, on white, so that it shows on a dark page too.
pub fn svg_file(drawing: &Drawing) -> String {
    svg(drawing, " xmlns=\"http://www.w3.org/2000/svg\"", "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n")
}

fn svg(drawing: &Drawing, namespace: &str, background: &str) -> String {
    let (width, height) = (drawing.width, drawing.height);
    let mut out = format!(
        "<svg{namespace} class=\"drawing\" role=\"img\" width=\"{:.0}\" height=\"{:.0}\" viewBox=\"0 0 {} {}\" \
         font-size=\"{FONT_SIZE}\" font-family=\"serif\">\n<title>{}</title>\n{background}",
        width * PIXELS_PER_MILLIMETRE,
        height * PIXELS_PER_MILLIMETRE,
        millimetres(width),
        millimetres(height),
        escape(&drawing.description),
    );
    for run in drawing.marks.chunk_by(|a, b| Pen::of(a) == Pen::of(b)) {
        out += &format!("<g {}>{}</g>\n", attributes(Pen::of(&run[0])), run.iter().map(shape).collect::<String>());
    }
    out + "</svg>\n"
}

fn attributes(pen: Pen) -> String {
    let length = |length: f32| millimetres(length).trim_start_matches('0').to_owned();
    let mut out = format!("class=\"{}\" fill=\"{}\"", pen.class, pen.fill.map_or("none".into(), hex));
    if let Some((colour, width)) = pen.stroke {
        out += &format!(" stroke=\"{}\" stroke-width=\"{}\"", hex(colour), length(width));
    }
    if pen.is_dashed {
        out += &format!(" stroke-dasharray=\"{0} {0}\"", length(DASH));
    }
    out
}

/// With three digits where CSS allows that.
fn hex(colour: Colour) -> String {
    let is_short = colour.iter().all(|part| part % 0x11 == 0);
    let digits = colour.map(|part| if is_short { format!("{:x}", part / 0x11) } else { format!("{part:02x}") });
    format!("#{}", digits.concat())
}

fn path(points: &[Point]) -> String {
    let pairs: Vec<String> = points.iter().map(|&(x, y)| format!("{} {}", millimetres(x), millimetres(y))).collect();
    format!("M{}", pairs.join(" "))
}

fn shape(mark: &Mark) -> String {
    match mark {
        Mark::Circle { center: (x, y), radius, .. } => {
            format!("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>", millimetres(*x), millimetres(*y), millimetres(*radius))
        }
        Mark::Polygon { corners, .. } => format!("<path d=\"{}Z\"/>", path(corners)),
        Mark::Lines { lines, .. } => {
            format!("<path d=\"{}\"/>", lines.iter().map(|line| path(line)).collect::<String>())
        }
        Mark::Label { at: (x, y), text, anchor } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let style = if Mark::names_a_variable(text) { " font-style=\"italic\"" } else { "" };
            format!(
                "<text x=\"{}\" y=\"{}\" text-anchor=\"{anchor}\"{style}>{}</text>",
                millimetres(*x),
                millimetres(y + BASELINE),
                escape(text)
            )
        }
    }
}
