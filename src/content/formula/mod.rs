//! Formulas in LaTeX notation that both the HTML and the LaTeX writer can set.
//!
//! The MathML converter is more lenient than pdflatex, so a formula must also pass a list of
//! commands and a check of its structure. No command on the list reads a file or defines another:
//! macros are replaced before that check, and never reach TeX.

mod commands;
mod display;
mod macros;
mod plain;
mod reader;

use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::error::Result;
use crate::lang::{Lang, foreign, message};
use crate::limits;
use commands::{ONE_ARGUMENT, TEXT_ARGUMENT, TWO_ARGUMENTS, lists, next_token, unsettable};
pub use display::Numbering;
pub use macros::Macros;

static CONVERTER: LazyLock<LatexToMathML> =
    LazyLock::new(|| LatexToMathML::new(MathCoreConfig::default()).unwrap_or_default());

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula(String);

impl Macros {
    /// A formula of the running text, which may be a display environment and have numbered equations.
    pub fn formula(&self, source: &str, numbering: &mut Numbering, is_display: bool, lang: Lang) -> Result<Formula> {
        let source = numbering.flattened(&self.expand(source, &["label", "nonumber", "notag"])?, is_display);
        Formula::parse(&if lang.word("format-decimal-mark") == "," {
            display::with_decimal_commas(&source)
        } else {
            source
        })
    }
}

impl Formula {
    pub(super) fn trusted(tex: String) -> Self {
        Self(tex)
    }

    /// Checks an author's formula. Signs such as `≤` become their commands.
    pub fn parse(source: &str) -> Result<Self> {
        let length = source.chars().count() as u64;
        limits::at_most(
            length,
            limits::FORMULA_LENGTH as u64,
            "characters-in-a-formula",
            message!("fix-split-formula"),
        )?;
        let checked = reader::checked(&Macros::default().expand(source, &[])?)?;
        // A formula must not end in a space, not even in the command `\ `.
        let tex = checked.trim();
        let dangles = tex.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
        let formula =
            Self(if dangles || tex.is_empty() { format!("{tex} {{}}").trim().to_owned() } else { tex.to_owned() });
        formula.mathml(false)?;
        Ok(formula)
    }

    /// Whether a value that follows `so_far` may be read as an argument, and so needs braces.
    pub fn awaits_argument(so_far: &str) -> bool {
        let takes_argument = |rest: &str| {
            let name = rest.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
            [ONE_ARGUMENT, TWO_ARGUMENTS, TEXT_ARGUMENT].iter().any(|list| lists(list, name))
        };
        so_far.trim_end().ends_with(['^', '_']) || so_far.split('\\').skip(1).any(takes_argument)
    }

    pub fn tex(&self) -> &str {
        &self.0
    }

    /// The formula with each command replaced for which `replace` has something. That gets the arguments of the few
    /// commands that some format spells otherwise. Those of `\color` are the colour and all that it colours.
    pub fn respelt(&self, replace: &mut dyn FnMut(&str, &[String]) -> Option<String>) -> String {
        let mut rest = self.tex();
        let mut out = String::new();
        while !rest.is_empty() {
            let token = next_token(&mut rest);
            let count = match token {
                r"\rule" => 2,
                r"\color" | r"\boxed" | r"\underline" | r"\operatorname" | r"\hspace" | r"\cancel" | r"\bcancel"
                | r"\xcancel" => 1,
                _ => 0,
            };
            let mut typed: Vec<&str> = (0..count).map(|_| macros::take_argument(&mut rest)).collect();
            if token == r"\color" {
                typed.push(take_rest_of_group(&mut rest));
            }
            let arguments: Vec<String> = typed.into_iter().map(|tex| Self(tex.to_owned()).respelt(replace)).collect();
            out += &replace(token, &arguments).unwrap_or_else(|| {
                let braced: String = arguments[..count].iter().map(|argument| format!("{{{argument}}}")).collect();
                format!("{token}{braced}{}", arguments[count..].concat())
            });
        }
        out
    }

    pub fn mathml(&self, is_display: bool) -> Result<String> {
        let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
        // What the converter or a browser lacks is drawn by a style. It crosses the converter as a colour that no author can name.
        let mut styles: Vec<String> = Vec::new();
        let tex = self.respelt(&mut |command, arguments| {
            let (style, content) = drawn_by_style(command, arguments)?;
            styles.push(style);
            Some(format!(r"{{\color[RGB]{{1,{},{}}}{{{content}}}}}", styles.len() / 256, styles.len() % 256))
        });
        match CONVERTER.convert_with_local_state(&tex, display) {
            Ok(converted) => Ok((1..).zip(&styles).fold(converted.mathml, |mathml, (number, style): (u32, _)| {
                mathml.replace(&format!("color:#01{number:04X};"), style)
            })),
            Err(fault) => Err(unsettable(
                foreign::of_math(fault.error_message().trim_end_matches('.')),
                message!("fix-write-plain-latex"),
            )),
        }
    }

    /// The formula in ordinary characters, as far as they go.
    pub fn plain(&self) -> String {
        plain::plain(&self.0)
    }
}

/// Removes all up to the end of the group or the brackets in which `rest` begins.
fn take_rest_of_group<'a>(rest: &mut &'a str) -> &'a str {
    let whole = *rest;
    let mut depth = 0;
    loop {
        let mut ahead = *rest;
        match next_token(&mut ahead) {
            "{" | r"\left" | r"\begin" => depth += 1,
            "}" | r"\right" | r"\end" if depth > 0 => depth -= 1,
            "" | "}" | r"\right" | r"\end" => return &whole[..whole.len() - rest.len()],
            _ => {}
        }
        *rest = ahead;
    }
}

/// The CSS that draws `command`, and the formula to which it applies.
fn drawn_by_style(command: &str, arguments: &[String]) -> Option<(String, String)> {
    let stroke = |corner: &str| {
        format!("linear-gradient(to top {corner},transparent calc(50% - 1px),currentColor,transparent calc(50% + 1px))")
    };
    let struck = |strokes: String| format!("background:{strokes};print-color-adjust:exact;");
    let style = match command {
        r"\boxed" => "border:1px solid;padding:0.2em 0.3em;".to_owned(),
        r"\cancel" => struck(stroke("left")),
        r"\bcancel" => struck(stroke("right")),
        r"\xcancel" => struck(format!("{},{}", stroke("left"), stroke("right"))),
        r"\rule" => {
            return Some((format!("border-top:{} solid;", arguments[1]), format!(r"\hspace{{{}}}", arguments[0])));
        }
        _ => return None,
    };
    Some((style, arguments[0].clone()))
}

#[cfg(test)]
mod tests {
    use super::commands::WORDS;
    use super::*;
    use crate::content::symbols;

    #[test]
    fn the_converter_knows_every_listed_command() {
        let uses =
            |list: &'static str, tail: &'static str| list.split(' ').map(move |name| format!("a \\{name}{tail}"));
        let signs = symbols::commands().map(|name| format!("a \\{name} b"));
        for tex in signs.chain(uses(WORDS, " =")).chain(uses(ONE_ARGUMENT, "{X}")).chain(uses(TWO_ARGUMENTS, "{x}{y}"))
        {
            assert!(Formula::parse(&tex).is_ok(), "{tex}");
        }
    }

    #[test]
    fn what_pdflatex_cannot_set_is_refused() {
        for tex in [
            r"\color{nonsense}a",
            r"a \hline b",
            r"\text{a $b}",
            "50 % x",
            "ä",
            r"\input{x}",
            "a^b^c",
            r"\mathcal{g}",
            "a & b",
            r"\text{a_b}",
            "{a",
            r"a \\ b",
            "^^5cinput",
        ] {
            assert!(Formula::parse(tex).is_err(), "{tex}");
        }
        assert!(Formula::parse(&"{".repeat(1999)).unwrap_err().is_past_limit());
    }

    #[test]
    fn a_cell_may_begin_with_an_index_and_ends_its_switches() {
        let cases = Formula::parse(r"\begin{cases} \color{red} a & \displaystyle \\ b \end{cases}").unwrap();
        assert_eq!(cases.tex(), r"\begin{cases} {\color{red} a }& {\displaystyle }\\ b \end{cases}");
        let formula = Formula::parse(r"\begin{array}{cc} a & ^2 \\ _1 & ' \end{array}").unwrap();
        assert_eq!(formula.tex(), r"\begin{array}{cc} a & {}^2 \\ {}_1 & {}' \end{array}");
    }

    #[test]
    fn signs_become_commands_and_back() {
        let formula = Formula::parse(r"a ⊕ b ≤ \frac{1}{m+1}").unwrap();
        assert_eq!(formula.tex(), r"a \oplus b \le \frac{1}{m+1}");
        assert_eq!(formula.plain(), "a ⊕ b ≤ 1/(m+1)");
    }
}
