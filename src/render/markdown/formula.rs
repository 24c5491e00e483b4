//! Formulas in the commands that GitHub and pandoc know.

use super::Flavour;
use crate::content::Formula;
use crate::render::word;

/// `formula` in the commands that the reader of this flavour knows.
pub fn formula(formula: &Formula, flavour: Flavour) -> String {
    // Words and the columns of an array are not mathematics, and keep their signs.
    let is_all_mathematics = !formula.tex().contains(r"\text") && !formula.tex().contains("{array}");
    let respelt = formula.respelt(&mut |token, arguments| {
        Some(match (token, flavour) {
            (r"\{", _) if is_all_mathematics => r"\lbrace ".into(),
            (r"\}", _) if is_all_mathematics => r"\rbrace ".into(),
            (r"\|", _) => r"\Vert ".into(),
            ("|", _) if is_all_mathematics => r"\vert ".into(),
            ("*", _) if is_all_mathematics => r"\ast ".into(),
            (r"\operatorname", Flavour::GitHub) => format!(r"\mathop{{\mathrm{{{}}}}}", arguments[0]),
            (r"\dbinom" | r"\tbinom", Flavour::Pandoc) => r"\binom".into(),
            // LibreOffice shows a fault in a cell that is empty or begins with `=`.
            ("&", Flavour::Pandoc) if formula.tex().contains("{aligned}") => "\\text{\u{200b}}&\\text{\u{200b}}".into(),
            (_, Flavour::Pandoc) => word::stand_in(token, arguments)?,
            _ => return None,
        })
    });
    respelt.trim().to_owned()
}

/// Whether GitHub would read a part of `tex` as Markdown, unless it is fenced.
pub fn needs_a_fence(tex: &str) -> bool {
    tex.contains('*')
        || tex.as_bytes().windows(2).any(|pair| pair[0] == b'\\' && pair[1].is_ascii_punctuation())
        || tex.matches("}_").count() > 1
}
