//! The commands that a formula may use.

use crate::content::symbols;
use crate::error::{Error, closest};

/// Commands without an argument, other than the signs of [`symbols`].
pub const WORDS: &str = "sin cos tan cot arcsin arccos arctan sinh cosh tanh exp log ln lg lim max min sup inf gcd det dim \
    deg bmod quad qquad displaystyle textstyle lbrace rbrace lvert rvert lVert rVert vert colon backslash not";
/// Commands that a bracket follows.
pub const SIZERS: &str = "left right big Big bigg Bigg bigl bigr Bigl Bigr";
pub const BRACKETS: &str = r"( ) [ ] | . / \{ \} \| \lbrace \rbrace \lfloor \rfloor \lceil \rceil \langle \rangle \lvert \rvert \lVert \rVert \vert \Vert";
pub const ONE_ARGUMENT: &str = "sqrt mathrm mathbf mathit mathsf mathtt mathbb mathcal mathfrak boldsymbol operatorname \
    overline underline overbrace underbrace hat bar vec tilde dot widehat pmod mod phantom";
pub const TWO_ARGUMENTS: &str = "frac dfrac tfrac binom dbinom tbinom overset underset stackrel";
pub const TEXT_ARGUMENT: &str = "text textrm textbf textit texttt";
pub const ENVIRONMENTS: &str = "matrix pmatrix bmatrix vmatrix cases aligned array";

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

pub fn lists(list: &str, name: &str) -> bool {
    list.split(' ').any(|entry| entry == name)
}

/// Removes the next token: a command with its backslash, or one character.
pub fn next_token<'a>(rest: &mut &'a str) -> &'a str {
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

pub fn unsettable(reason: &str, hint: &str) -> Error {
    Error::new(format!("this formula cannot be set: {reason}")).hint(hint)
}

pub fn unknown_command(name: &str) -> Error {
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
