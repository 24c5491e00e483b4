//! Splits an expression into numbers, names and signs.

use std::ops::Range;

use super::{Comparison, Operator};
use crate::error::{Error, Result};
use crate::lang::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Name(String),
    Operator(Operator),
    Comparison(Comparison),
    Not,
    And,
    Or,
    If,
    Open,
    Close,
    Comma,
    Semicolon,
    Arrow,
    Colon,
    End,
}

/// Longer signs come before those that they begin with.
const SIGNS: &[(&str, Token)] = &[
    ("->", Token::Arrow),
    ("→", Token::Arrow),
    ("==", Token::Comparison(Comparison::Equal)),
    ("=", Token::Comparison(Comparison::Equal)),
    ("!=", Token::Comparison(Comparison::Unequal)),
    ("≠", Token::Comparison(Comparison::Unequal)),
    ("<=", Token::Comparison(Comparison::AtMost)),
    ("≤", Token::Comparison(Comparison::AtMost)),
    (">=", Token::Comparison(Comparison::AtLeast)),
    ("≥", Token::Comparison(Comparison::AtLeast)),
    ("<", Token::Comparison(Comparison::Less)),
    (">", Token::Comparison(Comparison::Greater)),
    ("&&", Token::And),
    ("||", Token::Or),
    ("!", Token::Not),
    ("+", Token::Operator(Operator::Add)),
    ("-", Token::Operator(Operator::Subtract)),
    ("−", Token::Operator(Operator::Subtract)),
    ("*", Token::Operator(Operator::Multiply)),
    ("·", Token::Operator(Operator::Multiply)),
    ("×", Token::Operator(Operator::Multiply)),
    ("/", Token::Operator(Operator::Divide)),
    ("%", Token::Operator(Operator::Remainder)),
    ("^", Token::Operator(Operator::Power)),
    ("(", Token::Open),
    (")", Token::Close),
    (",", Token::Comma),
    (";", Token::Semicolon),
];

/// A sign from another notation, and what to type here.
type Slip = (&'static str, fn() -> Message);

const SLIPS: &[Slip] = &[
    ("=<", || message!("fix-write", example = "<=")),
    ("=>", || message!("fix-write-at-least-or-arrow")),
    ("<>", || message!("fix-write", example = "!=")),
    ("**", || message!("fix-write-caret")),
    ("//", || message!("fix-write-floor")),
];

/// The tokens of `text[start..]` with their places in `text`, closed by [`Token::End`].
///
/// `_` and `:` are signs only where it `has_entries`.
pub fn tokens(text: &str, start: usize, has_entries: bool) -> Result<Vec<(Token, Range<usize>)>> {
    let mut found = Vec::new();
    let mut at = start;
    while let Some(first) = text[at..].chars().next() {
        if first.is_whitespace() {
            at += first.len_utf8();
            continue;
        }
        let (token, length) = match first {
            '_' if has_entries => (Token::Name("_".into()), 1),
            ':' if has_entries => (Token::Colon, 1),
            _ => next_token(&text[at..], first).map_err(|error| error.within(text, at..at + first.len_utf8()))?,
        };
        found.push((token, at..at + length));
        at += length;
    }
    found.push((Token::End, text.len()..text.len()));
    Ok(found)
}

fn next_token(rest: &str, first: char) -> Result<(Token, usize)> {
    let run = |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
    if first.is_ascii_digit() {
        let digits = run(|c| c.is_ascii_digit());
        let number = digits
            .parse()
            .map_err(|_| Error::new(message!("error-number-too-large")).hint(message!("fix-at-most-18-digits")))?;
        return Ok((Token::Number(number), digits.len()));
    }
    if first.is_ascii_alphabetic() {
        let word = run(|c| c.is_ascii_alphanumeric() || c == '_');
        let token = match word.to_ascii_lowercase().as_str() {
            "not" => Token::Not,
            "and" => Token::And,
            "or" => Token::Or,
            "if" => Token::If,
            "mod" => Token::Operator(Operator::Remainder),
            name => Token::Name(name.to_owned()),
        };
        return Ok((token, word.len()));
    }
    if let Some((slip, fix)) = SLIPS.iter().find(|(slip, _)| rest.starts_with(slip)) {
        return Err(Error::new(message!("error-unexpected-sign", sign = slip)).hint(fix()));
    }
    if let Some((sign, token)) = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign)) {
        return Ok((token.clone(), sign.len()));
    }
    let fix = match first {
        '&' => message!("fix-write-and"),
        '|' => message!("fix-write-or-divides-abs"),
        '.' => message!("fix-write-fraction"),
        ':' | '÷' => message!("fix-write-slash"),
        '²' | '³' => message!("fix-write-power"),
        '[' | ']' | '{' | '}' => message!("fix-round-brackets"),
        _ => message!("fix-expression-signs"),
    };
    Err(Error::new(message!("error-unexpected-sign", sign = first.escape_debug())).hint(fix))
}
