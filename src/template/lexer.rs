//! Cuts a template into text and tags, and a tag into words, just as Tera does.

use std::collections::HashSet;
use std::ops::Range;

use super::scanner::{self, Kind, Region};
use super::{SourceText, Syntax};
use crate::error::{Error, Result};
use crate::lang::message;

pub enum Piece {
    /// Text that is copied to the output.
    Literal(Range<usize>),
    /// `{{ … }}` or `{% … %}`, with the words between the delimiters.
    Code { span: Range<usize>, prints: bool, words: Vec<Range<usize>> },
}

/// The pieces from the byte `start` on, without comments and the tags of `raw` blocks.
pub fn pieces(
    source: &SourceText,
    start: usize,
    syntax: Syntax,
    is_given: &dyn Fn(&str) -> bool,
) -> Result<Vec<Piece>> {
    let text = &source.text;
    let groups = Groups::of(text, start, syntax);
    let unclosed = |at: usize, end: &str| {
        let hint = message!("fix-close-tag", closing = end, open = syntax.tag[0], close = syntax.tag[1]);
        source.blame(Error::new(message!("error-unclosed-tag", opening = &text[at..at + 2])).hint(hint), at..at + 2)
    };
    let mut pieces = Vec::new();
    let mut at = start;
    while let Some(open) = next_opening(text, at, syntax, |open| groups.has(text, open, is_given)) {
        pieces.push(Piece::Literal(at..open));
        if text[open..].starts_with(Syntax::COMMENT[0]) {
            at = open
                + 4
                + text[open + 2..].find(Syntax::COMMENT[1]).ok_or_else(|| unclosed(open, Syntax::COMMENT[1]))?;
            continue;
        }
        let prints = text[open..].starts_with(syntax.value[0]);
        let close = if prints { syntax.value[1] } else { syntax.tag[1] };
        let (words, end) = words(text, open, close).ok_or_else(|| unclosed(open, close))?;
        at = end;
        if !prints && is_only(text, &words, "raw") {
            let raw_end = end_of_raw(text, end, syntax).ok_or_else(|| unclosed(open, "endraw"))?;
            at = raw_end.end;
            pieces.push(Piece::Literal(end..raw_end.start));
        } else {
            pieces.push(Piece::Code { span: open..end, prints, words });
        }
    }
    pieces.push(Piece::Literal(at..text.len()));
    Ok(pieces)
}

/// Tells the double braces of a formula, as in `\frac{{n}}{2}`, from a value in it.
struct Groups<'a> {
    formulas: Vec<Range<usize>>,
    /// All that a tag might define.
    names: HashSet<&'a str>,
}

impl<'a> Groups<'a> {
    fn of(text: &'a str, start: usize, syntax: Syntax) -> Self {
        let mut is_hopeless = false;
        let tag_end = |at: usize| {
            let pairs = [syntax.value, syntax.tag, Syntax::COMMENT];
            let [_, close] = pairs.into_iter().find(|[open, _]| text[at..].starts_with(open) && !is_hopeless)?;
            let end = if close == Syntax::COMMENT[1] {
                text[at..].find(close).map(|offset| at + offset + 2)
            } else {
                words(text, at, close).map(|(_, end)| end)
            };
            is_hopeless = end.is_none();
            end
        };
        let is_formula = |region: &Region| matches!(region.kind, Kind::Formula { .. } | Kind::Definition);
        let formulas =
            scanner::scan(text, start, tag_end).into_iter().filter(is_formula).map(|region| region.span).collect();
        let tags = text[start..].split(syntax.tag[0]).skip(1).filter_map(|tag| tag.split(syntax.tag[1]).next());
        Self { formulas, names: tags.flat_map(|tag| tag.split(|c: char| !c.is_alphanumeric() && c != '_')).collect() }
    }

    /// Whether the `{{` at `open` is of a formula. With a space after it, it always opens a value.
    fn has(&self, text: &str, open: usize, is_given: &dyn Fn(&str) -> bool) -> bool {
        let formula = self.formulas.get(self.formulas.partition_point(|formula| formula.end <= open));
        let Some(formula) = formula.filter(|formula| formula.start <= open && text[open..].starts_with("{{")) else {
            return false;
        };
        let is_value = |(words, _): (Vec<Range<usize>>, usize)| {
            let word = |index: usize| words.get(index).map_or("", |span| &text[span.clone()]);
            (0..words.len()).all(|index| match word(index) {
                "\\" | "{" | "}" | "^" | "#" | "_" => false,
                name if name.starts_with(char::is_alphabetic) => {
                    is_given(name)
                        || self.names.contains(name)
                        || name.len() > 2 && ["(", "="].contains(&word(index + 1))
                        || [".", "|"].contains(&word(index.wrapping_sub(1)))
                }
                _ => true,
            })
        };
        !text[open + 2..].trim_start_matches('-').starts_with(' ')
            && !words(&text[..formula.end], open, "}}").is_some_and(is_value)
    }
}

fn is_only(text: &str, words: &[Range<usize>], word: &str) -> bool {
    matches!(words, [only] if &text[only.clone()] == word)
}

fn end_of_raw(text: &str, start: usize, syntax: Syntax) -> Option<Range<usize>> {
    text[start..].match_indices(syntax.tag[0]).map(|(offset, _)| start + offset).find_map(|open| {
        if !text[open + 2..].trim_start_matches('-').trim_start().starts_with("endraw") {
            return None;
        }
        let (words, end) = words(text, open, syntax.tag[1])?;
        is_only(text, &words, "endraw").then_some(open..end)
    })
}

/// In `2^{{{ m }}}` and `{{% if … %}`, the first brace is text.
fn next_opening(text: &str, start: usize, syntax: Syntax, is_text: impl Fn(usize) -> bool) -> Option<usize> {
    let opens = |at: usize| {
        [syntax.value[0], syntax.tag[0], Syntax::COMMENT[0]]
            .iter()
            .any(|open| text.as_bytes()[at..].starts_with(open.as_bytes()))
    };
    (start..text.len()).find(|&at| opens(at) && !opens(at + 1) && !is_text(at))
}

/// The words of the tag that opens at `open`, and the offset after its `close`.
fn words(text: &str, open: usize, close: &str) -> Option<(Vec<Range<usize>>, usize)> {
    let mut at = open + 2 + usize::from(text[open + 2..].starts_with('-'));
    let mut words = Vec::new();
    loop {
        let rest = text[at..].trim_start_matches(char::is_whitespace);
        at = text.len() - rest.len();
        if let Some(after) = rest.strip_prefix('-').unwrap_or(rest).strip_prefix(close) {
            return Some((words, text.len() - after.len()));
        }
        let first = rest.chars().next()?;
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match first {
            '"' | '\'' | '`' => {
                let mut is_escaped = false;
                2 + rest[1..].find(|c: char| {
                    let ends = c == first && !is_escaped;
                    is_escaped = c == '\\' && !is_escaped;
                    ends
                })?
            }
            _ if first.is_ascii_digit() => run(|c| c.is_ascii_digit() || c == '.'),
            _ if first.is_alphabetic() || first == '_' => run(|c| c.is_alphanumeric() || c == '_'),
            _ => ["...", "==", "!=", "<=", ">=", "?.", "?["]
                .iter()
                .find(|sign| rest.starts_with(**sign))
                .map_or(first.len_utf8(), |sign| sign.len()),
        };
        words.push(at..at + length);
        at += length;
    }
}
