//! Drawings as SVG.

use super::escape;
use crate::content::{Anchor, Drawing, Ink, Mark, Point};
use crate::render::millimetres;

/// Pixels for a millimetre, so that labels are about as large as the text around them.
const SCALE: f32 = 4.4;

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
         font-size=\"3.2\" font-family=\"serif\">\n<title>{}</title>\n{background}",
        width * SCALE,
        height * SCALE,
        millimetres(width),
        millimetres(height),
        escape(&drawing.description),
    );
    for run in drawing.marks.chunk_by(|a, b| paint(a) == paint(b)) {
        out += &format!("<g {}>{}</g>\n", paint(&run[0]), run.iter().map(shape).collect::<String>());
    }
    out + "</svg>\n"
}

fn paint(mark: &Mark) -> &'static str {
    match mark {
        Mark::Label { .. } => r##"class="solid" fill="#222""##,
        Mark::Lines { ink: Ink::Accent, .. } => r##"class="broad" fill="none" stroke="#a8321e" stroke-width=".6""##,
        Mark::Circle { ink, .. } | Mark::Polygon { ink, .. } | Mark::Lines { ink, .. } => match ink {
            Ink::Outline => r##"class="outline" fill="none" stroke="#222" stroke-width=".2""##,
            Ink::Faint => r##"class="faint" fill="none" stroke="#bbb" stroke-width=".15""##,
            Ink::Ghost => r##"class="ghost" fill="none" stroke="#777" stroke-width=".2" stroke-dasharray=".5 .5""##,
            Ink::Solid => r##"class="solid" fill="#222""##,
            Ink::Item => r##"class="item" fill="#c9d6e6" stroke="#222" stroke-width=".2""##,
            Ink::Accent => r##"class="accent" fill="#a8321e""##,
        },
    }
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
                millimetres(y + 1.1),
                escape(text)
            )
        }
    }
}
