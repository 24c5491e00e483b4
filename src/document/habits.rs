//! Turns what authors bring from LaTeX, Word, pandoc and Obsidian into the CommonMark that they meant.
//!
//! It reads a template's output once. Formulas and other things that Markdown lacks become tokens; characters
//! that Markdown would eat become entities.

use std::ops::Range;

use tiny_sort::stable::sort_by_key;

use super::tokens::{Insert, Tokens};
use super::{foreign, lines, signs};
use crate::content::{Block, Inline, Length, Macros, Numbering, Text};
use crate::error::{Error, Result};
use crate::lang::{Lang, message};
use crate::template::scanner::{self, Kind, Region};
use crate::template::{Expansion, SourceMap, SourceText};

/// CommonMark, with the way back to the template's output.
pub struct Markdown {
    pub text: String,
    pub map: SourceMap,
}

pub struct Editor<'a> {
    source: &'a SourceText,
    expansion: &'a Expansion,
    pub text: &'a str,
    pub lang: Lang,
    pub tokens: &'a mut Tokens,
    edits: Vec<(Range<usize>, String)>,
    /// Each `\ref` or `\eqref`, with its label and whether it has brackets.
    references: Vec<(Range<usize>, &'a str, bool)>,
    macros: Macros,
    numbering: Numbering,
    pub parts: lines::Parts,
}

pub fn normalise(source: &SourceText, expansion: &Expansion, lang: Lang, tokens: &mut Tokens) -> Result<Markdown> {
    let text = expansion.text.as_str();
    let (edits, references, macros, numbering, parts) = Default::default();
    let mut editor = Editor { source, expansion, text, lang, tokens, edits, references, macros, numbering, parts };
    let mut at = 0;
    for region in scanner::scan(text, 0, |_| None) {
        let read_to = editor.prose(at..region.span.start)?;
        if read_to <= region.span.start {
            editor.region(&region).map_err(|error| editor.blame(error, &region.span))?;
        }
        at = read_to.max(region.span.end);
    }
    editor.prose(at..text.len())?;
    editor.finish()
}

impl<'a> Editor<'a> {
    pub fn blame(&self, error: Error, span: &Range<usize>) -> Error {
        self.source.blame(error, self.expansion.map.source_span(span.clone()))
    }

    /// Returns the offset after `span`.
    pub fn replace(&mut self, span: Range<usize>, text: impl Into<String>) -> usize {
        self.edits.push((span.clone(), text.into()));
        span.end
    }

    pub fn token(&mut self, insert: Insert, span: &Range<usize>) -> String {
        self.tokens.keep(insert, self.expansion.map.source_span(span.clone()))
    }

    pub fn insert(&mut self, span: Range<usize>, insert: Insert) -> usize {
        let token = self.token(insert, &span);
        self.replace(span, token)
    }

    pub fn insert_block(&mut self, span: Range<usize>, block: Block) -> usize {
        self.insert(span, Insert::Blocks { solution: vec![block], problem: None })
    }

    fn region(&mut self, Region { span, kind }: &Region) -> Result<()> {
        let line = self.text[self.text.floor_char_boundary(span.start.saturating_sub(2_000))..span.start]
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .trim_start();
        match kind {
            Kind::Verbatim => foreign::refuse_quotes(self, span)?,
            Kind::Tag => {}
            Kind::Definition => {
                self.macros.define(&self.tokens.tex(&self.text[span.clone()])?)?;
                self.replace(span.clone(), "");
            }
            Kind::Formula { .. }
                if line.trim_start_matches(['>', ' ']).is_empty() && lines::escaped_part(self, span)? => {}
            Kind::Formula { inside, is_display } => {
                let mut typed = self.text[inside.clone()].to_owned();
                if line.starts_with('>') {
                    typed = typed
                        .split('\n')
                        .map(|line| line.trim_start_matches(['>', ' ']))
                        .collect::<Vec<_>>()
                        .join("\n");
                }
                // A table of Markdown needs its bars escaped, even within a formula.
                let is_in_table = line.starts_with('|') || line.contains(" | ") && !line.contains('$');
                let typed = self.tokens.tex(&if is_in_table { typed.replace(r"\|", "|") } else { typed })?;
                let own = self.macros.absorb(&typed)?;
                if own.trim().is_empty() && own != typed {
                    self.replace(span.clone(), "");
                    return Ok(());
                }
                let formula = self.macros.formula(&own, &mut self.numbering, *is_display, self.lang)?;
                let inline = if *is_display { Inline::DisplayMath(formula) } else { Inline::Math(formula) };
                // The quotes let the parser treat the token as it would the dollar signs: as punctuation.
                let token = self.token(Insert::Text(inline.into()), span);
                self.replace(span.clone(), format!("{0}{token}{0}", super::tokens::EDGE));
            }
        }
        Ok(())
    }

    /// Returns the offset up to which it has read, which a form that holds an address may put beyond `span`.
    fn prose(&mut self, span: Range<usize>) -> Result<usize> {
        let mut at = span.start;
        while at < span.end {
            foreign::refuse(self, at)?;
            let is_line_start = at == 0 || self.text.as_bytes()[at - 1] == b'\n';
            let opened = if is_line_start { lines::opening(self, at) } else { None };
            let next = match (opened, self.text.as_bytes()[at]) {
                (Some(next), _) => Some(next),
                (_, b'\\') => self.command(at)?,
                (_, b'*') => signs::stars(self, at),
                (_, b'^' | b'~') => signs::script(self, at),
                (_, b':') => signs::colon(self, at),
                (_, b'_') => signs::blanks(self, at),
                (_, b'<') => signs::angle(self, at),
                (_, b'$') => signs::dollar(self, at).map(|()| None)?,
                (_, b'!') => signs::embed(self, at),
                (_, b']') => signs::spaced_path(self, at),
                (_, b'{') => signs::attributes(self, at)?,
                _ => None,
            };
            at = next.unwrap_or(at + 1);
        }
        Ok(at)
    }

    /// A command of LaTeX outside any formula.
    fn command(&mut self, at: usize) -> Result<Option<usize>> {
        let text = self.text;
        let rest = &self.text[at + 1..];
        let name = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
        let after = at + 1 + name.len() + usize::from(rest[name.len()..].starts_with("*{"));
        let end = after + scanner::group_end(&text[after..], ['{', '}']).unwrap_or(0);
        let argument = text.get(after + 1..end.saturating_sub(1)).unwrap_or_default();
        // `C:\newpage` is a path.
        let is_in_a_word =
            text[..at].ends_with(|c: char| c.is_alphanumeric() || ":.\\".contains(c)) && argument.is_empty();
        Ok(match name {
            "" => signs::escape(self, at),
            _ if is_in_a_word => None,
            "newpage" | "pagebreak" | "clearpage" => Some(self.insert_block(at..end, Block::PageBreak)),
            "smallskip" | "medskip" | "bigskip" => {
                let millimetres = if name == "smallskip" {
                    1.0
                } else if name == "medskip" {
                    2.0
                } else {
                    4.0
                };
                Some(self.insert_block(at..end, Block::Space(millimetres)))
            }
            "vspace" => match Length::parse(&self.tokens.plain(argument)?) {
                Some(Length::Millimetres(length)) => Some(self.insert_block(at..end, Block::Space(length.min(200.0)))),
                _ => {
                    return Err(self.blame(
                        Error::new(message!("error-invalid-space-length")).hint(message!("fix-write-vspace")),
                        &(at..end),
                    ));
                }
            },
            "noindent" => Some(self.replace(at..end + usize::from(text[end..].starts_with(' ')), "")),
            "eqref" | "ref" if !argument.is_empty() => {
                self.references.push((at..end, argument, name == "eqref"));
                Some(end)
            }
            // As in the difference of sets A \B.
            _ if name.len() == 1 && end == after && !self.macros.has(name) => None,
            _ => {
                let remedy = match name {
                    "begin" if super::lead_in::names_a_solution(argument) => {
                        message!("fix-begin-solution")
                    }
                    "begin" => message!("fix-latex-environment-in-text"),
                    _ => message!("fix-latex-command-in-text"),
                };
                return Err(self.blame(foreign::foreign_mark(&format!("\\{name}"), remedy), &(at..end)));
            }
        })
    }

    fn finish(mut self) -> Result<Markdown> {
        for (span, label, has_brackets) in std::mem::take(&mut self.references) {
            match self.numbering.labels.get(label).cloned() {
                Some(tag) => {
                    let tag = if has_brackets { &tag } else { tag.trim_matches(['(', ')']) };
                    let text: Text = super::caption(tag)?;
                    self.insert(span, Insert::Text(text));
                }
                None => {
                    let error =
                        Error::new(message!("error-unknown-label", label = label)).hint(message!("fix-give-label"));
                    return Err(self.blame(error, &span));
                }
            }
        }
        sort_by_key(&mut self.edits, |(span, _)| span.start);
        let (text, map) = SourceMap::of_edits(self.text, 0, &self.edits);
        Ok(Markdown { text, map })
    }
}
