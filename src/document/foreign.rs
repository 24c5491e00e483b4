//! The marks of other systems. Each is refused at its place, since it would be printed as typed, with all that it should hide.

use std::ops::Range;

use super::habits::Editor;
use super::signs::around;
use crate::error::{Error, Result};
use crate::lang::{Message, message};
use crate::template::scanner::is_prose;

const BOX: Message = message!("fix-foreign-box");
const COMMENT: Message = message!("fix-foreign-comment");
const ATTRIBUTE: Message = message!("fix-foreign-attributes");
const REFERENCE: Message = message!("fix-foreign-reference");
const FORMULA: Message = message!("fix-foreign-formula");
const TABLE: Message = message!("fix-foreign-table");
const STYLE: Message = message!("fix-foreign-emphasis");
const QUOTES: Message = message!("fix-foreign-quotes");
const FOOTNOTE: Message = message!("fix-foreign-footnote");

/// What stands around a mark.
struct Setting<'a> {
    before: &'a str,
    after: &'a str,
}

/// Its spellings, when they are the mark, and what to write instead.
type Mark = (&'static [&'static str], fn(&Setting<'_>) -> bool, Message);

const MARKS: &[Mark] = &[
    (&[":::"], |at| at.begins_a_line(), BOX),
    (
        &["!!! ", "??? ", "???+ "],
        |at| at.begins_a_line() && at.after.starts_with(|c: char| c.is_ascii_lowercase()),
        BOX,
    ),
    (&[">!"], |at| at.encloses("!<").is_some(), BOX),
    (&["||"], |at| at.encloses("||").is_some_and(|inside| is_prose(inside) && !inside.contains('|')), BOX),
    (&["%%"], |at| at.begins_a_word() || at.after.contains("%%"), COMMENT),
    (&["%"], |at| at.begins_a_line() && !at.ends_a_number(), COMMENT),
    (&["{#"], |at| at.after.starts_with([' ', '\n', '-']) || at.line().contains("#}"), COMMENT),
    (&["{>>", "{/*"], |_| true, COMMENT),
    (&["{#", "{.", "{=", "{: ."], |at| at.after.starts_with(char::is_alphabetic) && !at.ends_a_heading(), ATTRIBUTE),
    (&["]{"], |at| at.encloses("}").is_some_and(|inside| inside.contains('=')), ATTRIBUTE),
    (&["=="], |at| at.begins_a_word() && at.encloses("==").is_some_and(is_prose), STYLE),
    (&["{++", "{--", "{~~", "{=="], |at| at.after.contains('}'), STYLE),
    (&["#. ", "(@) "], |at| at.begins_a_line(), message!("fix-foreign-numbering")),
    (&["[TOC]", "[toc]"], |at| at.begins_a_line() && at.line().is_empty(), message!("fix-foreign-contents")),
    (&["*["], |at| at.begins_a_line() && at.line().contains("]: "), FOOTNOTE),
    (&["^["], |at| at.encloses("]").is_some_and(is_prose), FOOTNOTE),
    (
        &["[@"],
        |at| at.encloses("]").is_some_and(|key| !at.after[key.len() + 1..].starts_with(['(', '[', ':'])),
        FOOTNOTE,
    ),
    (&["@eq", "@fig", "@tbl", "@sec", "@thm"], |at| at.begins_a_word() && at.after.starts_with(['-', ':']), REFERENCE),
    (
        &["[["],
        |at| at.encloses("]]").is_some_and(|inside| is_prose(inside) && !inside.contains('[')),
        message!("fix-foreign-link"),
    ),
    (&[r"\\("], |at| at.after.contains(r"\\)"), FORMULA),
    (&[r"\\["], |at| at.after.contains(r"\\]"), FORMULA),
    (&["\"`"], |at| at.after.split('`').next().is_some_and(|inside| inside.contains("\"'")), QUOTES),
    (&["``"], |at| at.after.split('`').next().is_some_and(|inside| inside.contains("''")), QUOTES),
    (&["\t"], |at| at.parts_cells(), TABLE),
    (
        &["##"],
        |at| {
            at.begins_a_line()
                && at.after.trim_start_matches('#').starts_with(char::is_alphabetic)
                && !at.line().contains(".solution")
        },
        message!("fix-space-after-hash"),
    ),
    (&["+--", "+==", "+:-"], |at| at.begins_a_line() && at.line().ends_with('+'), TABLE),
    (&["--"], |at| at.begins_a_line() && at.draws_columns(), TABLE),
    (&[": "], |at| at.begins_a_line() && at.is_beside_a_table(), message!("fix-foreign-caption")),
];

impl Setting<'_> {
    fn line_start(&self) -> &str {
        self.before.rsplit('\n').next().unwrap_or_default()
    }

    /// The rest of the line.
    fn line(&self) -> &str {
        self.after.split('\n').next().unwrap_or_default().trim_end()
    }

    fn begins_a_line(&self) -> bool {
        self.line_start().trim_matches([' ', '\t', '>']).is_empty()
    }

    fn begins_a_word(&self) -> bool {
        !self.before.ends_with(char::is_alphanumeric)
    }

    /// As in "50 %", where the line has been broken.
    fn ends_a_number(&self) -> bool {
        self.before
            .strip_suffix('\n')
            .is_some_and(|line| line.trim_end_matches(['\r', ' ']).ends_with(|c: char| c.is_ascii_digit()))
    }

    /// What stands before `closing` in this paragraph, if that has no space at either end.
    fn encloses(&self, closing: &str) -> Option<&str> {
        let (inside, _) = self.after.split_once(closing)?;
        (!inside.is_empty() && inside.trim() == inside && !inside.contains("\n\n")).then_some(inside)
    }

    /// A misplaced `{.solution}` counts too, since it gets a message of its own.
    fn ends_a_heading(&self) -> bool {
        let is_underlined =
            self.after.lines().nth(1).is_some_and(|next| next.starts_with("==") || next.starts_with("--"));
        let is_heading = self.line_start().contains("# ") || is_underlined;
        is_heading && self.line().ends_with('}') || self.after.to_lowercase().starts_with("solution}")
    }

    /// Several runs of dashes, with text right above or below them.
    fn draws_columns(&self) -> bool {
        let line = self.line();
        let neighbours = [self.before.rsplit('\n').nth(1), self.after.split('\n').nth(1)];
        line.contains(" --")
            && line.chars().all(|c| c == '-' || c == ' ')
            && neighbours.into_iter().flatten().any(|other| !other.trim().is_empty())
    }

    /// As in cells that are pasted from a spreadsheet: this line and the next have equally many tabs, and no marks of a list.
    fn parts_cells(&self) -> bool {
        let first = self.line_start().trim();
        let next = self.after.split('\n').nth(1).unwrap_or_default().trim();
        let is_a_mark = first.ends_with(['.', ')']) || ["", "-", "*", "+", ">", ":", "•"].contains(&first);
        !is_a_mark
            && !first.contains(['\t', '|'])
            && next.matches('\t').count() == self.line().matches('\t').count() + 1
    }

    fn is_beside_a_table(&self) -> bool {
        let is_filled = |line: &&str| !line.trim().is_empty();
        let neighbours =
            [self.before.rsplit('\n').skip(1).find(is_filled), self.after.split('\n').skip(1).find(is_filled)];
        let follows_a_term =
            self.before.rsplit('\n').nth(1).is_some_and(|line| is_filled(&line) && !line.contains('|'));
        !follows_a_term && neighbours.into_iter().flatten().any(|line| line.contains('|'))
    }
}

/// The error for the mark `typed`.
pub fn foreign_mark(typed: &str, remedy: Message) -> Error {
    Error::new(message!("error-foreign-mark", mark = typed)).hint(remedy)
}

/// Refuses the mark that begins at the byte `at`, if one does.
pub fn refuse(editor: &Editor<'_>, at: usize) -> Result<()> {
    let rest = &editor.text.as_bytes()[at..];
    if !rest[0].is_ascii_punctuation() && rest[0] != b'\t' {
        return Ok(());
    }
    for (spellings, applies, remedy) in MARKS {
        let Some(typed) = spellings.iter().find(|spelling| rest.starts_with(spelling.as_bytes())) else { continue };
        let (before, after) = around(editor, at, at + typed.len());
        if applies(&Setting { before, after }) {
            let error = match typed.trim_end() {
                "" => Error::new(message!("error-tabs-make-no-table")).hint(remedy.clone()),
                typed => foreign_mark(typed, message!("fix-or-escape-signs", remedy = remedy)),
            };
            return Err(editor.blame(error, &(at..at + typed.len())));
        }
    }
    Ok(())
}

/// Refuses the code at `span` if its backticks are those of two quotations in LaTeX.
pub fn refuse_quotes(editor: &Editor<'_>, span: &Range<usize>) -> Result<()> {
    let (before, code) = (&editor.text[..span.start], &editor.text[span.clone()]);
    let (typed, closing) = if before.ends_with('"') { ("\"`", "\"'") } else { ("``", "''") };
    let is_inline = code.starts_with('`') && !code.starts_with("```");
    match is_inline && (before.ends_with('"') || code.starts_with("``")) && code.contains(closing) {
        true => Err(foreign_mark(typed, QUOTES)),
        false => Ok(()),
    }
}
