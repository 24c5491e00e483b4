//! Formulas in LaTeX notation that both the HTML and the LaTeX writer can set.
//!
//! The MathML converter is more lenient than pdflatex, so a formula must also pass a list of
//! commands and a check of its structure. No command on the list reads a file or defines another.

use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::symbols;
use crate::error::{Error, Result, closest};
use crate::limits;

/// Commands without an argument, other than the signs of [`symbols`].
const WORDS: &str = "sin cos tan cot arcsin arccos arctan sinh cosh tanh exp log ln lg lim max min sup inf gcd det dim \
    deg bmod quad qquad displaystyle textstyle lbrace rbrace lvert rvert lVert rVert vert colon backslash not";
/// Commands that a bracket follows.
const SIZERS: &str = "left right big Big bigg Bigg bigl bigr Bigl Bigr";
const BRACKETS: &str = r"( ) [ ] | . / \{ \} \| \lbrace \rbrace \lfloor \rfloor \lceil \rceil \langle \rangle \lvert \rvert \lVert \rVert \vert \Vert";
const ONE_ARGUMENT: &str = "sqrt mathrm mathbf mathit mathsf mathtt mathbb mathcal mathfrak boldsymbol operatorname \
    overline underline overbrace underbrace hat bar vec tilde dot widehat widetilde pmod mod phantom";
const TWO_ARGUMENTS: &str = "frac dfrac tfrac binom dbinom tbinom overset underset stackrel";
const TEXT_ARGUMENT: &str = "text textrm textbf textit texttt";
const ENVIRONMENTS: &str = "matrix pmatrix bmatrix vmatrix cases aligned array";

/// Commands that other systems know, and what to write here.
const REPLACEMENTS: &[(&str, &str)] = &[
    ("lt", "<"),
    ("gt", ">"),
    ("R", r"\mathbb{R}"),
    ("N", r"\mathbb{N}"),
    ("Z", r"\mathbb{Z}"),
    ("Q", r"\mathbb{Q}"),
    ("coloneqq", ":="),
    ("mex", r"\operatorname{mex}"),
    ("ggT", r"\operatorname{ggT}"),
    ("over", r"\frac{a}{b}"),
    ("choose", r"\binom{n}{k}"),
    ("mbox", r"\text{…}"),
];

fn lists(list: &str, name: &str) -> bool {
    list.split(' ').any(|entry| entry == name)
}

static CONVERTER: LazyLock<LatexToMathML> =
    LazyLock::new(|| LatexToMathML::new(MathCoreConfig::default()).unwrap_or_default());

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula(String);

impl Formula {
    pub(super) fn trusted(tex: String) -> Self {
        Self(tex)
    }

    /// Checks an author's formula. Signs such as `≤` become their commands.
    pub fn parse(source: &str) -> Result<Self> {
        let length = source.chars().count() as u64;
        limits::at_most(length, limits::FORMULA_LENGTH as u64, "characters in a formula", "split the formula")?;
        let mut reader = Reader { rest: source, tex: String::new(), depth: 0 };
        reader.sequence(Scope::Whole)?;
        // A formula must not end in a space, not even in the command `\ `.
        let tex = reader.tex.trim();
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

    pub fn mathml(&self, is_display: bool) -> Result<String> {
        let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
        match CONVERTER.convert_with_local_state(&self.0, display) {
            Ok(converted) => Ok(converted.mathml),
            Err(fault) => {
                Err(unsettable(fault.error_message().trim_end_matches('.'), "write it in plain LaTeX with amsmath"))
            }
        }
    }

    /// The formula in ordinary characters, as far as they go.
    pub fn plain(&self) -> String {
        let (mut plain, mut rest) = (String::new(), self.0.as_str());
        while !rest.is_empty() {
            plain.push_str(&plain_item(&mut rest));
        }
        plain.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// Removes the next token: a command with its backslash, or one character.
fn next_token<'a>(rest: &mut &'a str) -> &'a str {
    let mut characters = rest.chars();
    let length = match (characters.next(), characters.next()) {
        (Some('\\'), Some(letter)) if letter.is_ascii_alphabetic() => {
            1 + rest[1..].bytes().take_while(u8::is_ascii_alphabetic).count()
        }
        (Some('\\'), Some(sign)) => 1 + sign.len_utf8(),
        (first, _) => first.map_or(0, char::len_utf8),
    };
    let token;
    (token, *rest) = rest.split_at(length);
    token
}

fn plain_item(rest: &mut &str) -> String {
    let operand = |rest: &mut &str| {
        *rest = rest.trim_start();
        let item = plain_item(rest);
        if item.chars().all(char::is_alphanumeric) { item } else { format!("({item})") }
    };
    let token = next_token(rest);
    match token.strip_prefix('\\') {
        Some("frac" | "dfrac" | "tfrac") => format!("{}/{}", operand(rest), operand(rest)),
        Some("sqrt") => format!("√{}", operand(rest)),
        Some("pmod") => format!("(mod {})", operand(rest)),
        Some("bmod") => " mod ".into(),
        Some("backslash") => "\\".into(),
        Some("lvert" | "rvert" | "vert") => "|".into(),
        Some("," | ";" | ":" | "quad" | "qquad") => " ".into(),
        Some(name) if [SIZERS, ONE_ARGUMENT, TEXT_ARGUMENT].iter().any(|list| lists(list, name)) => String::new(),
        Some(name) => symbols::character(name).map_or_else(|| name.to_owned(), String::from),
        None if token == "{" => {
            let mut group = String::new();
            while !rest.is_empty() && !rest.starts_with('}') {
                group.push_str(&plain_item(rest));
            }
            next_token(rest);
            group
        }
        None if token == "^" || token == "_" => match (token, operand(rest)) {
            ("_", index) if index == "0" => "₀".into(),
            (_, script) => format!("{token}{script}"),
        },
        None => token.to_owned(),
    }
}

fn unsettable(reason: &str, hint: &str) -> Error {
    Error::new(format!("this formula cannot be set: {reason}")).hint(hint)
}

/// What encloses a run of tokens, and so what ends it.
#[derive(Clone, Copy, PartialEq)]
enum Scope<'a> {
    Whole,
    Braces,
    RootIndex,
    LeftRight,
    Environment { name: &'a str, columns: usize },
}

/// Copies a formula to `tex` while checking it.
struct Reader<'a> {
    rest: &'a str,
    tex: String,
    depth: usize,
}

impl<'a> Reader<'a> {
    /// The next token that is no space. Spaces are copied, the token is not.
    fn token(&mut self) -> &'a str {
        let trimmed = self.rest.trim_start();
        if trimmed.len() < self.rest.len() && !self.tex.ends_with(' ') {
            self.tex.push(' ');
        }
        self.rest = trimmed;
        next_token(&mut self.rest)
    }

    fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        limits::at_most(self.depth as u64, limits::NESTING as u64, "nested groups in a formula", "split the formula")
    }

    fn sequence(&mut self, scope: Scope<'a>) -> Result<()> {
        self.descend()?;
        let (mut scripts, mut column) = (String::new(), 1);
        loop {
            let token = self.token();
            match (token, scope) {
                ("", Scope::Whole) | ("}", Scope::Braces) => self.tex.push_str(token),
                ("]", Scope::RootIndex) => self.tex.push_str("}]"),
                ("\\right", Scope::LeftRight) => self.bracket(token)?,
                ("\\end", Scope::Environment { name, .. }) if self.name_after(token)? == name => {}
                ("" | "}" | "\\right" | "\\end", _) => {
                    return Err(unsettable(
                        "its brackets do not match",
                        r"pair each `{`, `\left` and `\begin` with its end",
                    ));
                }
                ("^" | "_" | "'", _) => {
                    let level = if token == "_" { '_' } else { '^' };
                    if scripts.contains(level) && !self.tex.ends_with('\'') {
                        return Err(unsettable(
                            "two indices or exponents in a row",
                            "group them with braces: `a^{b^c}`",
                        ));
                    }
                    scripts.push(level);
                    self.tex.push_str(token);
                    if token != "'" {
                        self.argument(token)?;
                    }
                    continue;
                }
                ("&" | "\\\\", Scope::Environment { columns, .. }) => {
                    column = if token == "&" { column + 1 } else { 1 };
                    if column > columns {
                        return Err(unsettable("a row has too many columns", "remove a `&`"));
                    }
                    // LaTeX would read a `[` or `*` that follows as part of the line break.
                    let is_option = token != "&" && self.rest.trim_start().starts_with(['[', '*']);
                    self.tex.push_str(if is_option { "\\\\{}" } else { token });
                    scripts.clear();
                    continue;
                }
                _ => {
                    self.item(token)?;
                    scripts.clear();
                    continue;
                }
            }
            self.depth -= 1;
            return Ok(());
        }
    }

    /// One character, or a group in braces. A command gets the braces that TeX may need.
    fn argument(&mut self, owner: &str) -> Result<()> {
        let token = self.token();
        if token == "{" || (token.len() == 1 && !"}^_'".contains(token)) {
            return self.item(token);
        }
        if token.len() < 2 {
            return Err(unsettable(&format!("`{owner}` lacks its argument"), "put the argument in braces"));
        }
        self.descend()?;
        self.tex.push('{');
        self.item(token)?;
        self.tex.push('}');
        self.depth -= 1;
        Ok(())
    }

    fn item(&mut self, token: &'a str) -> Result<()> {
        if let Some(name) = token.strip_prefix('\\') {
            return self.command(token, name);
        }
        match token {
            "{" => {
                self.tex.push('{');
                return self.sequence(Scope::Braces);
            }
            "%" | "#" | "$" => return Err(unsettable(&format!("a bare `{token}`"), &format!("write `\\{token}`"))),
            "&" => return Err(unsettable("a bare `&`", r"write `\&`, or use `\begin{aligned} … \end{aligned}`")),
            _ if token.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'"' && byte != b'`') => {
                self.tex.push_str(token)
            }
            _ => match token.chars().next().and_then(symbols::tex) {
                Some(tex) => self.tex.push_str(&tex),
                None => return Err(unsettable(&format!("the character `{token}`"), r"put words in `\text{…}`")),
            },
        }
        Ok(())
    }

    fn command(&mut self, token: &'a str, name: &'a str) -> Result<()> {
        match name {
            "limits"
                if ["sum", "prod", "int", "lim", "max", "min", "bigoplus"]
                    .iter()
                    .any(|sign| self.tex.trim_end().ends_with(&format!("\\{sign}"))) =>
            {
                self.tex.push_str(token);
                return Ok(());
            }
            "begin" => return self.environment(token),
            "left" => return self.bracket(token).and_then(|()| self.sequence(Scope::LeftRight)),
            _ if lists(SIZERS, name) => return self.bracket(token),
            _ => self.tex.push_str(token),
        }
        if lists(TEXT_ARGUMENT, name) {
            self.words(token)
        } else if lists(TWO_ARGUMENTS, name) {
            self.argument(token).and_then(|()| self.argument(token))
        } else if lists(ONE_ARGUMENT, name) {
            if name == "sqrt" && self.rest.trim_start().starts_with('[') {
                self.token();
                self.tex.push_str("[{");
                self.sequence(Scope::RootIndex)?;
            }
            let start = self.tex.len();
            self.argument(token)?;
            // These fonts have other signs in place of small letters and digits.
            match matches!(name, "mathbb" | "mathcal")
                && self.tex[start..].contains(|c: char| !c.is_ascii_uppercase() && !"{} ".contains(c))
            {
                true => Err(unsettable(&format!("`{token}` has capital letters only"), r"use a capital, or `\mathbf`")),
                false => Ok(()),
            }
        } else if lists(WORDS, name)
            || symbols::character(name).is_some()
            || (name.len() == 1 && ",;:! {}|%#&$_".contains(name))
        {
            Ok(())
        } else {
            Err(unknown_command(name))
        }
    }

    fn bracket(&mut self, sizer: &str) -> Result<()> {
        self.tex.push_str(sizer);
        let bracket = self.token();
        self.tex.push_str(bracket);
        match lists(BRACKETS, bracket) {
            true => Ok(()),
            false => {
                Err(unsettable(&format!("no bracket follows `{sizer}`"), &format!("write `{sizer}(` or `{sizer}\\{{`")))
            }
        }
    }

    /// Copies `command` and the braces after it, and returns what they hold.
    fn name_after(&mut self, command: &str) -> Result<&'a str> {
        let (name, rest) = (self.rest.trim_start().strip_prefix('{'))
            .and_then(|inside| inside.split_once('}'))
            .ok_or_else(|| unsettable("a name in braces is missing", r"write `\begin{cases} … \end{cases}`"))?;
        self.rest = rest;
        self.tex.push_str(&format!("{command}{{{name}}}"));
        Ok(name)
    }

    fn environment(&mut self, begin: &str) -> Result<()> {
        let name = self.name_after(begin)?;
        let columns = match name {
            "cases" => 2,
            "array" => match self.name_after("")? {
                columns if columns.chars().all(|c| "lcr|".contains(c)) => columns.replace('|', "").len(),
                _ => 0,
            },
            _ if lists(ENVIRONMENTS, name) => 10,
            _ => return Err(unsettable(&format!("the environment `{name}`"), &format!("use one of: {ENVIRONMENTS}"))),
        };
        if columns == 0 {
            return Err(unsettable("the columns of this array", "use the letters l, c and r"));
        }
        if self.rest.trim_start().starts_with('[') {
            self.tex.push_str("{}");
        }
        self.sequence(Scope::Environment { name, columns })
    }

    /// The argument of `\text`: letters, digits and punctuation.
    fn words(&mut self, command: &str) -> Result<()> {
        if self.token() != "{" {
            return Err(unsettable(&format!("`{command}` lacks its argument"), "put the words in braces"));
        }
        self.tex.push('{');
        let mut depth = 1;
        while depth > 0 {
            let token = next_token(&mut self.rest);
            let is_text = |c: char| {
                (c.is_ascii_graphic() && !"\\$%#&_^\"`".contains(c)) || (c.is_alphabetic() && ('À'..='ÿ').contains(&c))
            };
            match token {
                "{" if depth < limits::NESTING => depth += 1,
                "}" => depth -= 1,
                " " | "\n" | "\t" | "\\%" | "\\#" | "\\&" | "\\_" | "\\{" | "\\}" | "\\," | "\\ " => {}
                _ if !token.is_empty() && token != "{" && token.chars().all(is_text) => {}
                _ => {
                    return Err(unsettable(
                        &format!("`{token}` inside `{command}`"),
                        "close the text with `}` before it",
                    ));
                }
            }
            self.tex.push_str(if token.trim().is_empty() { " " } else { token });
        }
        Ok(())
    }
}

fn unknown_command(name: &str) -> Error {
    let lists = [WORDS, SIZERS, ONE_ARGUMENT, TWO_ARGUMENTS, TEXT_ARGUMENT];
    let known: Vec<&str> = lists.iter().flat_map(|list| list.split(' ')).chain(symbols::commands()).collect();
    let hint = match (REPLACEMENTS.iter().find(|(other, _)| *other == name), closest(name, &known)) {
        _ if name == "\\" => r"lines break only inside `\begin{aligned} … \end{aligned}`".to_owned(),
        (Some((_, replacement)), _) => format!("write `{replacement}`"),
        (None, Some(guess)) => format!("did you mean `\\{guess}`?"),
        (None, None) => r"use the usual commands of LaTeX with amsmath; `\operatorname{…}` names a function".to_owned(),
    };
    unsettable(&format!("unknown command `\\{name}`"), &hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_converter_knows_every_listed_command() {
        let uses =
            |list: &'static str, tail: &'static str| list.split(' ').map(move |name| format!("a \\{name}{tail}"));
        let signs = symbols::commands().map(|name| format!("a \\{name} b"));
        for tex in signs.chain(uses(WORDS, " =")).chain(uses(ONE_ARGUMENT, "{x}")).chain(uses(TWO_ARGUMENTS, "{x}{y}"))
        {
            assert!(Formula::parse(&tex).is_ok(), "{tex}");
        }
    }

    #[test]
    fn what_pdflatex_cannot_set_is_refused() {
        for tex in [
            r"\R",
            r"a \lt b",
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
    fn signs_become_commands_and_back() {
        let formula = Formula::parse(r"a ⊕ b ≤ \frac{1}{m+1}").unwrap();
        assert_eq!(formula.tex(), r"a \oplus b \le \frac{1}{m+1}");
        assert_eq!(formula.plain(), "a ⊕ b ≤ 1/(m+1)");
    }
}
