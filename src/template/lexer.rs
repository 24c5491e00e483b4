//! Cuts a template into text and tags, and a tag into words, just as Tera does.

use std::ops::Range;

use super::{SourceText, Syntax};
use crate::error::{Error, Result};

pub enum Piece {
    /// Text that is copied to the output.
    Literal(Range<usize>),
    /// `{{ … }}` or `{% … %}`, with the words between the delimiters.
    Code { span: Range<usize>, prints: bool, words: Vec<Range<usize>> },
}

/// The pieces from the byte `start` on, without comments and the tags of `raw` blocks.
pub fn pieces(source: &SourceText, start: usize, syntax: Syntax) -> Result<Vec<Piece>> {
    let text = &source.text;
    let unclosed = |at: usize, end: &str| {
        let hint = format!(
            "close it with `{end}`; for the signs themselves, put them between `{0} raw {1}` and `{0} endraw {1}`",
            syntax.tag[0], syntax.tag[1]
        );
        source.blame(Error::new(format!("`{}` is never closed", &text[at..at + 2])).hint(hint), at..at + 2)
    };
    let (mut pieces, mut at) = (Vec::new(), start);
    while let Some(open) = next_opening(text, at, syntax) {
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

fn is_only(text: &str, words: &[Range<usize>], word: &str) -> bool {
    matches!(words, [only] if &text[only.clone()] == word)
}

fn end_of_raw(text: &str, start: usize, syntax: Syntax) -> Option<Range<usize>> {
    text[start..].match_indices(syntax.tag[0]).map(|(offset, _)| start + offset).find_map(|open| {
        text[open + 2..].trim_start_matches('-').trim_start().starts_with("endraw").then_some(())?;
        let (words, end) = words(text, open, syntax.tag[1])?;
        is_only(text, &words, "endraw").then_some(open..end)
    })
}

/// In `2^{{{ m }}}` and `{{% if … %}`, the first brace is text.
fn next_opening(text: &str, start: usize, syntax: Syntax) -> Option<usize> {
    let opens = |at: usize| {
        [syntax.value[0], syntax.tag[0], Syntax::COMMENT[0]]
            .iter()
            .any(|open| text.as_bytes()[at..].starts_with(open.as_bytes()))
    };
    (start..text.len()).find(|&at| opens(at) && !opens(at + 1))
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
