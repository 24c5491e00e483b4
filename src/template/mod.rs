//! Tera, made strict and bounded, with errors at the author's own line.
//!
//! Tera takes a misspelt name in a condition for "false", has no limit on its work, and keeps no
//! map from output to source. So [`rewrite`] first routes every value that a template reads or
//! prints through a filter of ours, and marks where each piece of text came from.

mod guard;
mod inspection;
mod lexer;
mod quoted;
mod rewrite;
pub mod scanner;
mod secrets;

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Map, Value};
use tera::{Context, ErrorKind, Tera};

use crate::error::{Error, Result};
use crate::lang::{foreign, message};
use crate::limits;
use guard::Guard;
pub use quoted::bare_backslashes;

/// A text with the name by which errors refer to it.
#[derive(Clone, Debug)]
pub struct SourceText {
    pub name: String,
    pub text: String,
}

impl SourceText {
    pub fn line_of(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }

    pub fn blame(&self, error: Error, span: Range<usize>) -> Error {
        error.in_file(&self.name, &self.text, span)
    }
}

/// The delimiters of values and tags. Comments are always `<# … #>`, since `{#id}` is Markdown.
#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    value: [&'static str; 2],
    tag: [&'static str; 2],
}

impl Syntax {
    pub const BRACES: Self = Self { value: ["{{", "}}"], tag: ["{%", "%}"] };
    /// For LaTeX, which has its own uses for braces and `%`.
    pub const ANGLES: Self = Self { value: ["<<", ">>"], tag: ["<%", "%>"] };
    const COMMENT: [&'static str; 2] = ["<#", "#>"];
}

/// A function's name, and the names of its arguments with spaces between them.
pub type Signature = (&'static str, &'static str);

/// What a template can call, and how its values are printed.
pub trait Host: Send + 'static {
    fn signatures(&self) -> Vec<Signature>;
    fn call(&mut self, name: &str, arguments: Map<String, Value>, span: Range<usize>) -> Result<Value>;
    fn print(&mut self, value: Value, span: Range<usize>) -> Result<String>;
    /// What a filter or a comparison sees of `text`, which a function gave.
    fn readable(&self, text: &str) -> String {
        text.to_owned()
    }
    /// Whether a call of this function, with these words between its brackets, gives a solution away.
    fn tells(_function: &str, _arguments: &[&str]) -> bool {
        false
    }
}

/// Pairs of offsets at which a derived text and its source agree, in rising order of the first.
#[derive(Clone, Debug, Default)]
pub struct SourceMap(Vec<(usize, usize)>);

impl SourceMap {
    /// `text` from the byte `start` on, with each span replaced. The `edits` are in their order.
    pub fn of_edits(text: &str, start: usize, edits: &[(Range<usize>, String)]) -> (String, Self) {
        let mut edited = String::new();
        let mut map = Self(vec![(0, start)]);
        let mut copied = start;
        for (span, replacement) in edits {
            edited.push_str(text.get(copied..span.start).unwrap_or_default());
            edited.push_str(replacement);
            copied = copied.max(span.end);
            map.0.push((edited.len(), copied));
        }
        edited.push_str(&text[copied..]);
        (edited, map)
    }

    pub fn source_offset(&self, offset: usize) -> usize {
        let known = self.0.partition_point(|(derived, _)| *derived <= offset);
        let found = self.0[..known].last().map_or(0, |(derived, source)| source + (offset - derived));
        // Within a replacement that is longer than what it replaced, the offset must not run ahead.
        self.0
            .get(known)
            .map(|(_, next)| *next)
            .filter(|next| self.0[..known].last().is_some_and(|(_, source)| source <= next))
            .map_or(found, |next| found.min(next))
    }

    pub fn source_span(&self, span: Range<usize>) -> Range<usize> {
        self.source_offset(span.start)..self.source_offset(span.end)
    }
}

#[derive(Default)]
pub struct Expansion {
    pub text: String,
    pub map: SourceMap,
    /// The bytes of the source that show something of a solution, each with the function that gave it.
    telling: Vec<(Range<usize>, String)>,
}

impl Expansion {
    /// Each piece of the text that shows something of a solution, with the function and its place in the source.
    pub fn secrets(&self) -> impl Iterator<Item = (Range<usize>, &str, Range<usize>)> {
        let ends = self.map.0.iter().skip(1).map(|(end, _)| *end).chain([self.text.len()]);
        let mut known = std::collections::HashMap::new();
        self.map.0.iter().zip(ends).filter_map(move |(&(start, source), end)| {
            let find = || self.telling.iter().find(|(span, _)| span.contains(&source));
            let (span, function) = (*known.entry(source).or_insert_with(find))?;
            Some((start..end, function.as_str(), span.clone()))
        })
    }
}

/// Runs the template that begins at the byte `start` of `source`.
pub fn expand<H: Host>(
    source: &SourceText,
    start: usize,
    syntax: Syntax,
    variables: &Map<String, Value>,
    host: &Arc<Mutex<H>>,
) -> Result<Expansion> {
    let signatures = host.lock().unwrap_or_else(PoisonError::into_inner).signatures();
    let rewritten = rewrite::rewrite(source, start, syntax, &signatures, H::tells, variables)?;
    let given: usize = variables.values().filter_map(Value::as_str).map(str::len).sum();
    let guard = Arc::new(Guard::new(source, rewritten.spans, given));
    let mut tera = Tera::new();
    guard.install(&mut tera, &signatures, host);
    let mut context = Context::new();
    for (name, value) in variables {
        context.insert(name.clone(), value);
    }
    let delimiters = tera::Delimiters {
        variable_start: syntax.value[0].into(),
        variable_end: syntax.value[1].into(),
        block_start: syntax.tag[0].into(),
        block_end: syntax.tag[1].into(),
        comment_start: Syntax::COMMENT[0].into(),
        comment_end: Syntax::COMMENT[1].into(),
    };
    let mut output = guard::Capped::new(limits::TEMPLATE_BYTES + 2 * given);
    let run = tera
        .set_delimiters(delimiters)
        .and_then(|()| tera.add_raw_template("source", &rewritten.text))
        .and_then(|()| tera.render_to("source", &context, &mut output));
    match run {
        Ok(()) => Ok(Expansion { telling: rewritten.telling, ..rewrite::extract_marks(&output.into_text()) }),
        Err(fault) => Err(guard.take_error().unwrap_or_else(|| translate(&fault, source, &rewritten.map))),
    }
}

fn translate(fault: &tera::Error, source: &SourceText, map: &SourceMap) -> Error {
    match fault.kind() {
        ErrorKind::SyntaxError(report) => {
            let hint = message!("fix-close-blocks");
            source.blame(
                Error::new(foreign::of_tera(report.message())).hint(hint),
                map.source_span(report.span().range.clone()),
            )
        }
        ErrorKind::RenderingError(report) if report.message() == guard::TOO_MUCH_TEXT => {
            source.blame(guard::too_much_text(), map.source_span(report.span().range.clone()))
        }
        ErrorKind::RenderingError(report) => {
            let error = Error::new(foreign::of_tera(report.message())).hint(message!("fix-check-values"));
            source.blame(error, map.source_span(report.span().range.clone()))
        }
        ErrorKind::Io(_) => guard::too_much_text().context(&source.name),
        _ => Error::new(foreign::of_tera(&fault.to_string())).context(&source.name),
    }
}
