//! Pieces for `\input` into an author's own document, whose class, line and page are not known.
//!
//! Each names the packages that it needs in its first line, brings its own macros, and shrinks to fit.

use super::{MACROS, Writer, admit, tikz};
use crate::content::{Document, Drawing, Table};
use crate::error::Result;
use crate::lang::Lang;

/// How a table or a body begins, and how a figure does.
pub const NEEDS: &str = r"% Needs \usepackage";
pub const NEEDS_TIKZ: &str = r"% Needs \usepackage{tikz}. It can be \input into any document that loads it.";

const OWN_MACROS: &str = r"\newcommand{\nimpressheading}[1]{\par\addvspace{\medskipamount}\noindent\textbf{#1}\par\nobreak}
\newcommand{\nimpressbyclass}[2]{\ifdefined\frametitle\def\next{#1}\else\def\next{#2}\fi\next}
";

/// `content` in a box that is no wider than the line. On a page or a slide, it leaves room for a caption and `lines_below`.
pub(super) fn shrunk(content: &str, lines_below: usize) -> String {
    let below = if lines_below > 0 { format!("-{lines_below}\\baselineskip") } else { String::new() };
    let height = format!("\\dimexpr0.7\\textheight{below}\\relax");
    format!(
        "\\begingroup\\sbox2{{{}}}%\n\\ifdim\\wd2>\\linewidth\\sbox2{{\\resizebox{{\\linewidth}}{{!}}{{\\usebox2}}}}\\fi\n\
         \\ifdim\\dimexpr\\ht2+\\dp2>{height}\\sbox2{{\\resizebox*{{!}}{{{height}}}{{\\usebox2}}}}\\fi\n\
         \\usebox2\\endgroup\n",
        content.trim_end()
    )
}

fn with_needs(body: &str) -> String {
    let uses: [(&str, &[&str]); 13] = [
        ("amsmath", &["\\(", "\\["]),
        ("amssymb", &["\\(", "\\[", "\\ensuremath"]),
        ("array", &["{tabular}", "{longtable}"]),
        ("booktabs", &["\\toprule"]),
        ("caption", &["\\caption"]),
        ("graphicx", &["\\resizebox", "\\includegraphics"]),
        ("longtable", &["{longtable}"]),
        ("xcolor", &["\\color{", "\\textcolor"]),
        ("colortbl", &["color[gray]"]),
        ("cancel", &["cancel{"]),
        ("mathrsfs", &["\\mathscr"]),
        ("tikz", &["{tikzpicture}"]),
        ("hyperref", &["\\hyperref", "\\href", "\\texorpdfstring"]),
    ];
    let needed = uses.iter().filter(|(_, signs)| signs.iter().any(|sign| body.contains(sign)));
    let packages: Vec<&str> = needed.map(|(package, _)| *package).collect();
    format!("{NEEDS}{{{}}} and, with pdflatex, \\usepackage[T1]{{fontenc}}\n{body}", packages.join(","))
}

pub fn table(table: &Table, lang: Lang) -> Result<String> {
    Ok(with_needs(&Writer { is_guest: true, ..Writer::new(lang, &[]) }.table(table)?))
}

/// Without a caption, which the author's own `figure` can give it.
pub fn drawing(drawing: &Drawing) -> Result<String> {
    Ok(format!("{NEEDS_TIKZ}\n\\noindent{}", tikz::self_contained(drawing)?))
}

/// The definitions that `body` needs, directly or through others. Each begins a line, and uses only earlier ones.
fn macros_for(body: &str) -> String {
    let lines: Vec<&str> = [MACROS, OWN_MACROS].iter().flat_map(|macros| macros.split_inclusive('\n')).collect();
    let mut kept = String::new();
    for definition in lines.chunk_by(|_, next| next.starts_with(' ')).rev().map(<[&str]>::concat) {
        let name = definition.split(|c: char| !c.is_ascii_alphabetic()).find(|word| word.starts_with("nimpress"));
        if name.is_some_and(|name| body.contains(name) || kept.contains(name)) {
            kept.insert_str(0, &definition);
        }
    }
    kept
}

/// All of `document` but its title. Its macros end with it, so that several can stand in one document.
pub(super) fn body(document: &Document) -> Result<String> {
    admit(document)?;
    let mut writer = Writer { is_guest: true, ..Writer::of(document) };
    // The lines of a worksheet have blanks that cannot break.
    let setup = if writer.is_worksheet { r"\raggedright" } else { r"\emergencystretch=3em" };
    let body = writer.blocks(&document.blocks)?;
    Ok(with_needs(&format!("\\par\\begingroup{setup}\n{}\n{body}\\endgroup\n", macros_for(&body))))
}
