//! Reads the blocks of expanded Markdown. `inlines` reads the text within them.

use std::iter::Peekable;
use std::ops::Range;

use indexmap::IndexMap;
use pulldown_cmark::{Alignment, CodeBlockKind, CowStr, Event, OffsetIter, Options, Parser, Tag};

use super::cover::PUBLIC;
use super::foreign::foreign_mark;
use super::habits::Markdown;
use super::images::{Images, with_sized_images};
use super::inlines::Piece;
use super::lead_in::names_a_solution;
use super::tokens::{Insert, Tokens, misplaced_block};
use super::{Expanded, Source};
use crate::content::{Align, Block, Heading, Role, Table, TableCell, Text};
use crate::error::{Error, Result};
use crate::lang::{Lang, Message, message};
use crate::limits;
use crate::template::Expansion;

/// A document before its edition is cut and numbered. Its sections are still flat and empty,
/// and the number of each reference or footnote is an index into `citations`.
#[derive(Default)]
pub struct Draft {
    pub blocks: Vec<Block>,
    pub footnotes: IndexMap<String, Vec<Block>>,
    /// What each reference, footnote mark and inner link names, and its place in the source.
    pub citations: Vec<(String, Range<usize>)>,
    /// Every id that the author gave, with its place in the source.
    pub ids: Vec<(String, Range<usize>)>,
    pub warnings: Vec<Message>,
    /// Whether a table has blanks, a workspace an answer, or a game its computer opponent.
    pub has_blanks: bool,
    /// The same without the game.
    pub has_answers: bool,
}

pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub lang: Lang,
    expansion: &'a Expansion,
    pub markdown: &'a Markdown,
    pub tokens: &'a Tokens,
    pub events: Peekable<OffsetIter<'a>>,
    pub draft: Draft,
    pub images: Images<'a>,
    pub has_open_single_quote: bool,
    pub has_open_double_quote: bool,
    /// The mark with which the current list item has begun.
    pub mark: Option<String>,
    is_problem: bool,
    is_in_footnote: bool,
    depth: usize,
}

pub const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_SMART_PUNCTUATION);

pub fn read(
    Expanded { source, lang, expansion, markdown, tokens, image_files, .. }: &Expanded<'_>,
    is_problem: bool,
) -> Result<Draft> {
    let mut reader = Reader {
        source,
        lang: *lang,
        expansion,
        markdown,
        tokens,
        events: Parser::new_ext(&markdown.text, OPTIONS).into_offset_iter().peekable(),
        draft: Draft::default(),
        images: Images::new(image_files),
        has_open_single_quote: false,
        has_open_double_quote: false,
        mark: None,
        is_problem,
        is_in_footnote: false,
        depth: 0,
    };
    reader.draft.blocks = reader.blocks()?.0;
    Ok(reader.draft)
}

/// Refuses a text of so many small pieces that they would fill the memory.
pub fn admit(text: &str) -> Result<()> {
    let count = Parser::new_ext(text, OPTIONS).count();
    limits::at_most(count as u64, limits::MARKDOWN_PIECES, "pieces-of-markdown", message!("fix-split-source"))
}

/// Whether another system would run or hide a block of code in this `language`.
fn is_a_directive(language: &str) -> bool {
    language.starts_with('{')
        || language.starts_with("ad-")
        || names_a_solution(language.split(' ').next().unwrap_or_default())
}

fn starts_a_block(event: &Event<'_>) -> bool {
    match event {
        Event::Start(tag) => {
            !matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. })
        }
        event => matches!(event, Event::Rule | Event::Html(_)),
    }
}

pub(super) fn ends_text(event: &Event<'_>) -> bool {
    matches!(event, Event::End(_)) || starts_a_block(event)
}

impl<'a> Reader<'a> {
    /// The place in the source of these bytes of the Markdown.
    pub fn place(&self, span: &Range<usize>) -> Range<usize> {
        self.expansion.map.source_span(self.markdown.map.source_span(span.clone()))
    }

    pub fn blame(&self, error: Error, span: &Range<usize>) -> Error {
        self.source.text.blame(error, self.place(span))
    }

    /// Reads the content of the element at `span` with `read`, within the limit on nesting.
    pub fn inside<T>(&mut self, span: &Range<usize>, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        limits::at_most(
            self.depth as u64,
            limits::NESTING as u64,
            "nested-quotes-lists-or-emphases",
            message!("fix-nest-less-deeply"),
        )
        .map_err(|error| self.blame(error, span))?;
        let content = read(self);
        self.depth -= 1;
        content
    }

    /// The blocks up to and with the end of their container, and whether any was a real paragraph.
    fn blocks(&mut self) -> Result<(Vec<Block>, bool)> {
        let mut blocks = Vec::new();
        let mut is_loose = false;
        loop {
            // The items of a tight list hold text without a paragraph.
            let bare = self.pieces(None)?;
            blocks.extend(self.paragraphs(bare)?);
            match self.events.next() {
                Some((Event::Start(tag), span)) => {
                    is_loose |= tag == Tag::Paragraph;
                    blocks.extend(self.inside(&span, |reader| reader.element(tag, &span))?);
                }
                Some((Event::Rule, _)) => blocks.push(Block::Rule),
                _ => return Ok((blocks, is_loose)),
            }
        }
    }

    fn element(&mut self, tag: Tag<'a>, span: &Range<usize>) -> Result<Vec<Block>> {
        Ok(vec![match tag {
            Tag::Heading { level, id, classes, attrs } => {
                // The parser drops a single letter in braces.
                let line = self.markdown.text[span.clone()].lines().next().unwrap_or_default().trim_end();
                let braced = line.strip_suffix('}').and_then(|line| line.rsplit_once('{')).map(|(_, inside)| inside);
                let letter = braced.filter(|inside| inside.len() == 1 && inside.chars().all(char::is_alphanumeric));
                if let Some(word) = attrs.first().map(|(word, _)| &**word).or(letter) {
                    let error = Error::new(message!("error-heading-attribute", attribute = word));
                    return Err(self.blame(error.hint(message!("fix-write-id-or-class")), span));
                }
                self.heading(level as usize, id, &classes, span)?
            }
            Tag::BlockQuote(_) => Block::Quote(self.blocks()?.0),
            Tag::List(start) => self.list(start)?,
            Tag::DefinitionList => return self.definitions(),
            Tag::CodeBlock(kind) => {
                let code = self.verbatim();
                let language = match kind {
                    CodeBlockKind::Fenced(language) if is_a_directive(&language) => {
                        let remedy = message!("fix-foreign-code-block");
                        return Err(self.blame(foreign_mark(&language, remedy), span));
                    }
                    CodeBlockKind::Fenced(language) => language.into_string(),
                    CodeBlockKind::Indented => self.refuse_stray_class(&code, span).map(|()| String::new())?,
                };
                let plain = |text: &str| self.tokens.plain(text).map_err(|error| self.blame(error, span));
                Block::Code { language: plain(&language)?.replace('\n', " "), code: plain(&code)? }
            }
            Tag::HtmlBlock => return self.html_block(span),
            Tag::Table(alignments) => self.table(&alignments)?,
            Tag::FootnoteDefinition(label) => {
                self.is_in_footnote = true;
                let note = self.blocks()?.0;
                self.is_in_footnote = false;
                if self.draft.footnotes.insert(self.tokens.plain(&label)?.to_lowercase(), note).is_some() {
                    return Err(self.blame(
                        Error::new(message!("error-duplicate-footnote")).hint(message!("fix-rename-footnote")),
                        span,
                    ));
                }
                return Ok(Vec::new());
            }
            _ => {
                let pieces = self.pieces(None)?;
                self.events.next();
                return self.paragraphs(pieces);
            }
        }])
    }

    fn list(&mut self, start: Option<u64>) -> Result<Block> {
        let outer = self.mark.take();
        let mut marks = Vec::new();
        let mut items = Vec::new();
        let mut is_tight = true;
        let mut numbers: Vec<u64> = Vec::new();
        while let Some((Event::Start(Tag::Item), span)) = self.events.next() {
            let typed = self.markdown.text[span].trim_start().split(['.', ')']).next();
            numbers.extend(start.and(typed).and_then(|number| number.parse::<u64>().ok()));
            let (item, is_loose) = self.blocks()?;
            is_tight &= !is_loose;
            items.push(item);
            marks.push(self.mark.take());
        }
        self.mark = outer;
        // Only a list that has `1.` throughout leaves the counting to Markdown.
        let is_counted = numbers.len() < items.len()
            || numbers.iter().all(|&number| number == 1)
            || numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
        if is_counted && marks.iter().all(Option::is_none) {
            return Ok(Block::List { start, is_tight, items });
        }
        let number = |start: u64, index: usize| if is_counted { start + index as u64 } else { numbers[index] };
        let usual = |index: usize| start.map_or("•".to_owned(), |start| format!("{}.", number(start, index)));
        Ok(Block::Parts((0..).zip(marks).map(|(index, mark)| mark.unwrap_or_else(|| usual(index))).collect(), items))
    }

    /// Terms with a paragraph each stand beside those. Longer ones stand above their indented definitions.
    fn definitions(&mut self) -> Result<Vec<Block>> {
        const LONGEST_LABEL: usize = 24;
        let mut entries: Vec<(Text, Vec<Block>)> = Vec::new();
        while let Some((Event::Start(tag), _)) = self.events.next() {
            match (tag, entries.last_mut()) {
                (Tag::DefinitionListDefinition, Some((_, blocks))) => blocks.extend(self.blocks()?.0),
                _ => entries.push((self.text_to_end(None)?.strong_if(true), Vec::new())),
            }
        }
        let case = |(term, blocks): &(Text, Vec<Block>)| match &blocks[..] {
            [Block::Paragraph(text)] if term.plain().len() <= LONGEST_LABEL => Some((term.clone(), text.clone())),
            _ => None,
        };
        Ok(match entries.iter().map(case).collect() {
            Some(cases) => vec![Block::Cases(cases)],
            None => {
                let stacked =
                    |(term, blocks)| [Block::Paragraph(term), Block::Parts(vec![String::new()], vec![blocks])];
                entries.into_iter().flat_map(stacked).collect()
            }
        })
    }

    /// The raw content of a block of code or HTML.
    pub(super) fn verbatim(&mut self) -> String {
        let mut content = String::new();
        while let Some((Event::Text(part) | Event::Html(part), _)) = self.events.next() {
            content += &part;
        }
        content
    }

    /// A table or a figure splits the paragraph in which it stands.
    fn paragraphs(&mut self, pieces: Vec<Piece<'a>>) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        let mut text = Text::default();
        let paragraph = |text: Text| Some(text.trimmed()).filter(|text| !text.is_empty()).map(Block::Paragraph);
        for piece in pieces {
            match piece {
                Piece::Inline(inline) => text.push(inline),
                Piece::Blocks(insert, place) => {
                    blocks.extend(paragraph(std::mem::take(&mut text)));
                    blocks.extend(self.inserted(insert, place)?);
                }
            }
        }
        blocks.extend(paragraph(text));
        Ok(blocks)
    }

    pub(super) fn inserted(&mut self, insert: &Insert, place: Range<usize>) -> Result<Vec<Block>> {
        let (Insert::Blocks { solution, problem }, false) = (insert, self.is_in_footnote) else {
            return Err(self.source.text.blame(misplaced_block(), place));
        };
        self.draft.has_blanks |= problem.as_ref().is_some_and(|blocks| !blocks.is_empty());
        self.draft.has_answers |= problem.iter().flatten().any(|block| !matches!(block, Block::Play(_)));
        let blocks = problem.as_ref().filter(|_| self.is_problem).unwrap_or(solution);
        let ids = blocks.iter().filter_map(|block| match block {
            Block::Table(table) => table.label.as_ref().map(|label| &label.id),
            Block::Figure(figure) => Some(&figure.id),
            _ => None,
        });
        self.draft.ids.extend(ids.filter(|id| !id.is_empty()).map(|id| (id.clone(), place.clone())));
        Ok(blocks.clone())
    }

    fn heading(
        &mut self,
        level: usize,
        id: Option<CowStr<'a>>,
        classes: &[CowStr<'a>],
        span: &Range<usize>,
    ) -> Result<Block> {
        let text = self.text_to_end(None)?;
        self.refuse_stray_class(&text.plain(), span)?;
        let id = id.map(|id| self.tokens.plain(&id)).transpose().map_err(|error| self.blame(error, span))?;
        self.draft.ids.extend(id.clone().map(|id| (id, self.place(span))));
        let classes = classes.iter().filter(|class| !class.eq_ignore_ascii_case(PUBLIC));
        let roles = classes.map(|class| self.tokens.plain(class)?.parse::<Role>()).collect::<Result<Vec<_>>>();
        let heading = Heading { level, has_own_id: id.is_some(), id: id.unwrap_or_default(), text };
        Ok(match roles.map_err(|error| self.blame(error, span))?.into_iter().max() {
            Some(role) => Block::Section { role, heading, blocks: Vec::new() },
            None => Block::Heading(heading),
        })
    }

    /// A class that is not read as one would publish the solution with the problem.
    pub fn refuse_stray_class(&self, text: &str, span: &Range<usize>) -> Result<()> {
        let is_class = |after: &str| after.trim_start().starts_with(['}', '#']);
        if !text.to_lowercase().split(".solution").skip(1).any(is_class) || text.contains("<style") {
            return Ok(());
        }
        let error = Error::new(message!("error-misplaced-solution-class"));
        Err(self.blame(error.hint(message!("fix-write-solution-heading")), span))
    }

    pub fn warn_of_html(&mut self, span: &Range<usize>) {
        if self.draft.warnings.is_empty() {
            let text = &self.source.text;
            let line = text.line_of(self.place(span).start);
            self.draft.warnings.push(message!("warning-html-tags-dropped").in_file_at(&text.name, line));
        }
    }

    fn table(&mut self, alignments: &[Alignment]) -> Result<Block> {
        let mut rows: Vec<Vec<TableCell>> = Vec::new();
        while let Some((Event::Start(_), span)) = self.events.next() {
            let line = self.markdown.text[span.clone()].trim().replace("\\|", "");
            if line.trim_matches('|').split('|').skip(alignments.len()).any(|surplus| !surplus.trim().is_empty()) {
                let error = Error::new(message!("error-row-longer-than-header", cells = alignments.len()));
                return Err(self.blame(error.hint(message!("fix-escape-bar")), &span));
            }
            let mut row = Vec::new();
            while let Some((Event::Start(Tag::TableCell), _)) = self.events.next() {
                row.push(with_sized_images(self.text_to_end(None)?, alignments.len()).into());
            }
            rows.push(row);
        }
        let align = |alignment: &Alignment| match alignment {
            Alignment::None | Alignment::Left => Align::Left,
            Alignment::Center => Align::Center,
            Alignment::Right => Align::Right,
        };
        Ok(Block::Table(Box::new(Table::of_rows(rows, alignments.iter().map(align).collect()))))
    }
}

/// A comment is the author's own note, and may hold the answer.
pub(super) fn without_comments(html: &str) -> Result<String> {
    let mut kept = String::new();
    let mut rest = html;
    while let Some((before, comment)) = rest.split_once("<!--") {
        kept += before;
        rest = comment
            .split_once("-->")
            .ok_or_else(|| Error::new(message!("error-unclosed-comment")).hint(message!("fix-close-comment")))?
            .1;
    }
    Ok(kept + rest)
}

/// An image in HTML would be neither embedded nor copied.
pub(super) fn refuse_images(html: String) -> Result<String> {
    match html.to_ascii_lowercase().contains("<img") {
        true => Err(Error::new(message!("error-img-tag")).hint(message!("fix-write-markdown-image"))),
        false => Ok(html),
    }
}
