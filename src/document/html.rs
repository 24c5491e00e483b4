//! Blocks of HTML that an author wrote, and what the formats without HTML make of them.

use std::ops::Range;

use super::markdown::{Reader, refuse_images, without_comments};
use super::tokens::{Insert, Segment};
use crate::content::markup::{Passage, passages};
use crate::content::{Align, Block, Inline, Table, TableCell, Text};
use crate::error::Result;

impl Reader<'_> {
    pub(super) fn html_block(&mut self, span: &Range<usize>) -> Result<Vec<Block>> {
        let content = self.verbatim();
        let content = without_comments(&content).and_then(refuse_images).map_err(|error| self.blame(error, span))?;
        self.refuse_stray_class(&content, span)?;
        let mut blocks = Vec::new();
        let mut markup = Text::default();
        let mut typed = String::new();
        for (segment, spelling) in self.tokens.spelt_segments(&content) {
            match segment {
                Segment::Insert(insert @ Insert::Blocks { .. }, place) => {
                    blocks.extend(self.markup(std::mem::take(&mut markup), &std::mem::take(&mut typed))?);
                    blocks.extend(self.inserted(insert, place)?);
                    continue;
                }
                // Within a tag, as in the value of an attribute, only characters can stand.
                Segment::Insert(Insert::Text(text), _) if typed.rfind('<') <= typed.rfind('>') => markup.append(text),
                segment => markup.push(Inline::Html(segment.html().map_err(|error| self.blame(error, span))?)),
            }
            typed += spelling;
        }
        blocks.extend(self.markup(markup, &typed)?);
        let is_understood = ["<table", "<details", "</details"].iter().any(|tag| content.trim_start().starts_with(tag));
        if !blocks.is_empty() && !is_understood {
            self.warn_of_html(span);
        }
        Ok(blocks)
    }

    /// `typed` is the same as `markup`, with its tokens.
    fn markup(&self, markup: Text, typed: &str) -> Result<Option<Block>> {
        let mut printed = Vec::new();
        for run in passages(typed).chunk_by(|a, b| a.is_row && b.is_row) {
            let cells =
                |passage: &Passage| passage.cells.iter().map(|cell| self.tokens.text(cell)).collect::<Result<Vec<_>>>();
            let mut rows: Vec<Vec<Text>> = run.iter().map(cells).collect::<Result<_>>()?;
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            printed.push(match run[0].is_row {
                true => {
                    rows.iter_mut().for_each(|row| row.resize(width, Text::default()));
                    Block::Table(Box::new(Table::of_rows(
                        rows.into_iter().map(|row| row.into_iter().map(TableCell::from).collect()).collect(),
                        vec![Align::Left; width],
                    )))
                }
                false => Block::Paragraph(Text::join(rows.concat(), " ").strong_if(run[0].is_heading)),
            });
        }
        Ok((!typed.trim().is_empty()).then_some(Block::Html { markup, printed }))
    }
}
