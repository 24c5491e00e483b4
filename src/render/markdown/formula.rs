//! Formulas in the commands that GitHub and pandoc know.

use super::Flavour;
use crate::content::Formula;
use crate::game::join;
use crate::render::word;

/// `formula` in the commands that the reader of this flavour knows.
pub fn formula(formula: &Formula, flavour: Flavour) -> String {
    // Words and the columns of an array are not mathematics, and keep their signs.
    let is_all_mathematics = !formula.tex().contains(r"\text") && !formula.tex().contains("{array}");
    let has_open_interval =
        formula.tex().matches('[').count() != formula.tex().matches(']').count() && !formula.tex().contains(r"\sqrt[");
    let mut before = String::new();
    let respelt = formula.respelt(&mut |token, arguments| {
        let is_sized = [r"\left", r"\right", r"\big", r"\Big"].iter().any(|sizer| before.starts_with(sizer));
        token.clone_into(&mut before);
        Some(match (token, flavour) {
            // LibreOffice reads a bar as "or", and wants every bracket closed.
            ("|" | r"\vert" | r"\lvert" | r"\rvert", Flavour::Pandoc) if !is_sized && is_all_mathematics => {
                r"\text{|}".into()
            }
            ("[" | "]", Flavour::Pandoc) if !is_sized && is_all_mathematics && has_open_interval => {
                format!(r"\text{{{token}}}")
            }
            // pandoc writes it as `a+b/2`.
            (r"\tfrac", Flavour::Pandoc) => r"\frac".into(),
            (r"\{", _) if is_all_mathematics => r"\lbrace ".into(),
            (r"\}", _) if is_all_mathematics => r"\rbrace ".into(),
            (r"\|", _) => r"\Vert ".into(),
            ("|", _) if is_all_mathematics => r"\vert ".into(),
            ("*", _) if is_all_mathematics => r"\ast ".into(),
            (r"\operatorname", Flavour::GitHub) => format!(r"\mathop{{\mathrm{{{}}}}}", arguments[0]),
            (r"\dbinom" | r"\tbinom", Flavour::Pandoc) => r"\binom".into(),
            (_, Flavour::Pandoc) => word::stand_in(token, arguments)?,
            _ => return None,
        })
    });
    let tex = respelt.trim();
    Some(tex).filter(|_| flavour == Flavour::Pandoc).and_then(with_full_rows).unwrap_or_else(|| tex.to_owned())
}

/// An `aligned` with equally many cells in each row, none of them empty or beginning with `=`. LibreOffice shows no other.
fn with_full_rows(tex: &str) -> Option<String> {
    const NOTHING: &str = "\\text{\u{200b}}";
    let (before, rest) = tex.split_once(r"\begin{aligned}")?;
    let (inside, after) = rest
        .split_once(r"\end{aligned}")
        .filter(|(inside, _)| !inside.contains(r"\begin") && !inside.contains(r"\&"))?;
    let rows: Vec<Vec<&str>> = inside.split(r"\\").map(|row| row.split('&').collect()).collect();
    let width = rows.iter().map(Vec::len).max()?;
    let full =
        |row: &Vec<&str>| join((0..width).map(|column| format!("{NOTHING}{}", row.get(column).unwrap_or(&""))), "&");
    Some(format!(r"{before}\begin{{aligned}}{}\end{{aligned}}{after}", join(rows.iter().map(full), r"\\")))
}

/// Whether GitHub would read a part of `tex` as Markdown, unless it is fenced.
pub fn needs_a_fence(tex: &str) -> bool {
    tex.contains('*')
        || tex.as_bytes().windows(2).any(|pair| pair[0] == b'\\' && pair[1].is_ascii_punctuation())
        || tex.matches("}_").count() > 1
}
