//! What a template prints, kept aside while a stand-in word crosses the Markdown parser.

use std::ops::Range;

use sha2::{Digest, Sha256};

use crate::content::{Block, Formula, Inline, Length, Macros, Text};
use crate::error::{Error, Result};
use crate::input;
use crate::lang::message;

pub enum Insert {
    /// A value of the template. It is text, whatever signs it holds.
    Value(String),
    Text(Text),
    Reference(String),
    /// The mark of the list item that it begins.
    Mark(String),
    /// The size of the image before it; a height is in millimetres.
    Width(Length),
    Height(f32),
    /// `problem` is what the problem edition shows, where that differs.
    Blocks {
        solution: Vec<Block>,
        problem: Option<Vec<Block>>,
    },
}

pub enum Segment<'a, 'text> {
    Literal(&'text str),
    /// With the place in the source that made it.
    Insert(&'a Insert, Range<usize>),
}

#[derive(Default)]
pub struct Tokens {
    /// Begins every token. It is a hash of the source, which the source therefore cannot contain.
    prefix: String,
    inserts: Vec<(Insert, Range<usize>)>,
    /// Those that the source defines anywhere, for the formulas in captions.
    pub macros: Macros,
}

const END: char = 'Z';
/// Stands beside a token that Markdown must take for punctuation, so that emphasis begins and ends as it would there.
/// It is a sign that no text has, and is dropped again.
pub const EDGE: char = '\u{2e4c}';

impl Tokens {
    pub fn new(source: &str) -> Self {
        let hash: String = Sha256::digest(source)[..8].iter().map(|byte| format!("{byte:02X}")).collect();
        Self { prefix: format!("Q{hash}Q"), ..Self::default() }
    }

    /// A word of letters and digits, which Markdown leaves alone wherever it stands.
    pub fn keep(&mut self, insert: Insert, span: Range<usize>) -> String {
        self.inserts.push((insert, span));
        format!("{}{}{END}", self.prefix, self.inserts.len() - 1)
    }

    pub fn is_token(&self, word: &str) -> bool {
        word.contains(&self.prefix)
    }

    /// Turns all of `text` that is not yet a token into tokens.
    pub fn protect(&mut self, text: &str, span: &Range<usize>) -> Result<String> {
        let mut protected = String::new();
        for (literal, index) in self.split(text) {
            let stem = self.prefix[1..17].to_lowercase();
            let lower = literal.to_lowercase();
            if lower.contains(&stem) || lower.contains(&stem.chars().rev().collect::<String>()) {
                return Err(Error::new(message!("error-filtered-piece")).hint(message!("fix-remove-filter")));
            }
            if !literal.is_empty() {
                protected += &self.keep(Insert::Value(input::printable(literal)?), span.clone());
            }
            protected.extend(index.map(|index| format!("{}{index}{END}", self.prefix)));
        }
        Ok(protected)
    }

    /// Each run of plain text, with the token that follows it.
    fn split<'t>(&self, text: &'t str) -> Vec<(&'t str, Option<usize>)> {
        let mut parts = Vec::new();
        let mut done = 0;
        for (start, _) in text.match_indices(&self.prefix) {
            let digits = text[start + self.prefix.len()..].split(END).next().unwrap_or_default();
            let end = start + self.prefix.len() + digits.len() + 1;
            if let Some(index) = digits.parse().ok().filter(|&index| index < self.inserts.len() && end <= text.len()) {
                parts.push((&text[done..start], Some(index)));
                done = end;
            }
        }
        parts.push((&text[done..], None));
        parts
    }

    pub fn segments<'text>(&self, text: &'text str) -> impl Iterator<Item = Segment<'_, 'text>> {
        self.spelt_segments(text).map(|(segment, _)| segment)
    }

    /// Each segment with its part of `text`.
    pub fn spelt_segments<'text>(&self, text: &'text str) -> impl Iterator<Item = (Segment<'_, 'text>, &'text str)> {
        let mut at = 0;
        self.split(text).into_iter().flat_map(move |(literal, index)| {
            let start = at + literal.len();
            at = start + index.map_or(0, |index| self.prefix.len() + index.to_string().len() + 1);
            let insert = index.map(|index| {
                (
                    Segment::Insert(&self.inserts[index].0, self.inserts[index].1.clone()),
                    text.get(start..at).unwrap_or_default(),
                )
            });
            let literals = literal.split(EDGE).filter(|part| !part.is_empty());
            literals.map(|part| (Segment::Literal(part), part)).chain(insert)
        })
    }

    /// `text` with its tokens as what they stand for.
    pub fn text(&self, text: &str) -> Result<Text> {
        self.segments(text).try_fold(Text::default(), |text, segment| match segment {
            Segment::Literal(literal) => Ok(text + literal),
            Segment::Insert(insert, _) => Ok(text + insert.text()?),
        })
    }

    /// `text` with its tokens as bare characters, for code, a link's address or an id.
    pub fn plain(&self, text: &str) -> Result<String> {
        self.text(text).map(|text| text.plain())
    }

    /// `text` with its sentences spelt out. What is no mere text stays a token.
    pub fn readable(&self, text: &str) -> String {
        let spelt = |index: usize| match self.inserts[index].0.text() {
            Ok(text) => text.plain().replace('\u{a0}', " "),
            Err(_) => format!("{}{index}{END}", self.prefix),
        };
        self.split(text)
            .into_iter()
            .map(|(literal, index)| literal.to_owned() + &index.map(spelt).unwrap_or_default())
            .collect()
    }

    /// An argument such as a caption; see [`caption`].
    pub fn argument(&self, text: &str) -> Result<Text> {
        self.segments(text).try_fold(Text::default(), |text, segment| match segment {
            Segment::Literal(literal) => Ok(text + with_formulas(literal, &self.macros)?),
            Segment::Insert(insert, _) => Ok(text + insert.text()?),
        })
    }

    /// A formula with its values filled in. A value is never a command, and is one argument.
    pub fn tex(&self, source: &str) -> Result<String> {
        let mut tex = String::new();
        let mut segments = self.segments(source).peekable();
        while let Some(segment) = segments.next() {
            let filled = match segment {
                Segment::Literal(literal) => literal.to_owned(),
                Segment::Insert(insert, _) => {
                    let value: String = insert.text()?.0.iter().map(in_formula).collect();
                    let is_raised =
                        matches!(segments.peek(), Some(Segment::Literal(next)) if next.trim_start().starts_with('^'));
                    let is_operand =
                        is_raised || ["+", "-", "\\cdot", "\\times"].iter().any(|sign| tex.trim_end().ends_with(sign));
                    let value = if is_operand && value.starts_with('-') { format!("({value})") } else { value };
                    let has_own_braces = tex.ends_with('{') && !tex.ends_with("\\{");
                    let follows_command = tex.trim_end_matches(|c: char| c.is_ascii_alphabetic()).ends_with('\\');
                    match Formula::awaits_argument(&tex) && !has_own_braces {
                        true => format!("{{{value}}}"),
                        false if follows_command => format!(" {value}"),
                        false => value,
                    }
                }
            };
            tex += &filled;
        }
        Ok(tex)
    }
}

impl Segment<'_, '_> {
    /// For a place inside the author's own HTML.
    pub fn html(&self) -> Result<String> {
        match self {
            Self::Literal(html) => Ok((*html).to_owned()),
            Self::Insert(insert, _) => Ok(crate::render::html::escape(&insert.text()?.plain())),
        }
    }
}

impl Insert {
    fn text(&self) -> Result<Text> {
        match self {
            Self::Value(value) | Self::Mark(value) => Ok(value.as_str().into()),
            Self::Width(_) | Self::Height(_) => Ok(Text::default()),
            Self::Text(text) => Ok(text.clone()),
            Self::Reference(_) => {
                Err(Error::new(message!("error-misplaced-reference")).hint(message!("fix-ref-in-running-text")))
            }
            Self::Blocks { .. } => Err(misplaced_block()),
        }
    }
}

pub fn misplaced_block() -> Error {
    Error::new(message!("error-misplaced-block")).hint(message!("fix-own-line-for-block"))
}

fn in_formula(inline: &Inline) -> String {
    if let Inline::Math(formula) = inline {
        return formula.tex().to_owned();
    }
    let value = Text::from(inline.clone()).plain().replace('\u{a0}', " ");
    if value.chars().all(|c| c.is_ascii_alphanumeric() || " +-=<>.,()/*|:!".contains(c)) {
        // A comma between digits is a decimal mark, and gets no space after it.
        return if value.contains(", ") { value } else { value.replace(',', "{,}") };
    }
    let escaped = value.chars().map(|c| match c {
        '%' | '#' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => r"}\backslash \text{".into(),
        '$' => r"}\$\text{".into(),
        _ => c.into(),
    });
    format!("{{\\text{{{}}}}}", escaped.collect::<String>())
}

/// Text in which a `$…$` that every format can set is a formula. All else means itself.
pub fn caption(source: &str) -> Result<Text> {
    with_formulas(source, &Macros::default())
}

fn with_formulas(source: &str, macros: &Macros) -> Result<Text> {
    let source = input::printable(source)?;
    let mut text = Text::default();
    let mut rest = source.as_str();
    while let Some((before, after)) = rest.split_once('$') {
        let formula = after.split_once('$').and_then(|(inside, after)| {
            let is_delimited =
                !inside.is_empty() && inside.trim() == inside && !after.starts_with(|c: char| c.is_ascii_digit());
            Some((
                macros.expand(inside, &[]).and_then(|tex| Formula::parse(&tex)).ok().filter(|_| is_delimited)?,
                after,
            ))
        });
        (text, rest) = match formula {
            Some((formula, after)) => (text + before + Inline::Math(formula), after),
            None => (text + before + "$", after),
        };
    }
    Ok(text + rest)
}
