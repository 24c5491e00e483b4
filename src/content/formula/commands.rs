//! The commands that a formula may use.

use crate::content::symbols;
use crate::error::{Error, closest};
use crate::lang::{Message, message};

/// Commands without an argument, other than the signs of [`symbols`].
pub const WORDS: &str = "sin cos tan cot arcsin arccos arctan sinh cosh tanh exp log ln lg lim max min sup inf gcd det dim \
    deg bmod quad qquad displaystyle textstyle lbrace rbrace lvert rvert lVert rVert vert colon backslash not scriptstyle \
    sec csc arg ker";
/// Commands that a bracket follows.
pub const SIZERS: &str = "left right big Big bigg Bigg bigl bigr Bigl Bigr";
pub const BRACKETS: &str = r"( ) [ ] | . / \{ \} \| \lbrace \rbrace \lfloor \rfloor \lceil \rceil \langle \rangle \lvert \rvert \lVert \rVert \vert \Vert";
pub const ONE_ARGUMENT: &str = "sqrt mathrm mathbf mathit mathsf mathtt mathbb mathcal mathfrak boldsymbol operatorname \
    overline underline overbrace underbrace hat bar vec tilde dot widehat pmod mod phantom boxed overrightarrow xrightarrow \
    mathop mathbin mathrel hphantom vphantom ddot mathscr cancel bcancel xcancel overleftarrow check breve acute grave";
/// Commands whose arguments are lengths.
pub const LENGTHS: &str = "hspace rule";
/// Those of the package xcolor.
pub const COLOURS: &str = "red green blue cyan magenta yellow black gray white darkgray lightgray brown lime olive orange pink purple teal violet";
pub const TWO_ARGUMENTS: &str = "frac dfrac tfrac binom dbinom tbinom overset underset stackrel";
pub const TEXT_ARGUMENT: &str = "text textrm textbf textit texttt";
pub const ENVIRONMENTS: &str = "matrix pmatrix bmatrix vmatrix Bmatrix Vmatrix cases aligned gathered array";
/// Environments that are set as one of those.
pub const ALIASES: [(&str, &str); 5] = [
    ("split", "aligned"),
    ("align*", "aligned"),
    ("gather*", "gathered"),
    ("dcases", "cases"),
    ("smallmatrix", "matrix"),
];

/// Commands that other systems know, and what to write here.
const REPLACEMENTS: &[(&str, &str)] = &[
    ("over", r"\frac{a}{b}"),
    ("choose", r"\binom{n}{k}"),
    ("rm", r"\mathrm{…}"),
    ("bf", r"\mathbf{…}"),
    ("mathds", r"\mathbb{…}"),
    ("euro", "€"),
    ("degree", "°"),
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

pub fn unsettable(reason: Message, hint: Message) -> Error {
    Error::new(message!("error-unsettable-formula", reason = reason)).hint(hint)
}

pub fn unknown_command(name: &str) -> Error {
    let lists = [WORDS, SIZERS, ONE_ARGUMENT, TWO_ARGUMENTS, TEXT_ARGUMENT, LENGTHS];
    let known: Vec<&str> = lists.iter().flat_map(|list| list.split(' ')).chain(symbols::commands()).collect();
    let hint = match (REPLACEMENTS.iter().find(|(other, _)| *other == name), closest(name, &known)) {
        _ if name == "\\" => message!("fix-break-lines-in-display"),
        _ if ["ref", "eqref"].contains(&name) => message!("fix-reference-outside-formula"),
        (Some((_, replacement)), _) => message!("fix-write", example = replacement),
        (None, Some(guess)) => message!("fix-did-you-mean", guess = format!("\\{guess}")),
        (None, None) => message!("fix-use-usual-commands"),
    };
    unsettable(message!("part-formula-unknown-command", name = name), hint)
}
