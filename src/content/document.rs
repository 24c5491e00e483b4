//! A finished document: numbered, and in one edition.

use std::sync::Arc;

use super::{Date, Figure, Image, Inline, PackedPlay, Table, TableCell, Text};
use crate::lang::Lang;

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub lang: Lang,
    pub title: Text,
    pub subtitle: Text,
    pub author: String,
    pub date: Option<Date>,
    /// Whether to list the contents. `None` leaves it to the format.
    pub contents: Option<bool>,
    /// Whether it gathers many pages. Its own pages are then numbered.
    pub is_book: bool,
    pub blocks: Vec<Block>,
    /// In the order of their numbers.
    pub footnotes: Vec<Vec<Block>>,
    pub images: Vec<Arc<Image>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(Heading),
    Paragraph(Text),
    /// `start` is the first number of a numbered list. A tight list has no space between items.
    List {
        start: Option<u64>,
        is_tight: bool,
        items: Vec<Vec<Block>>,
    },
    Quote(Vec<Block>),
    Code {
        language: String,
        code: String,
    },
    Rule,
    /// A list whose items have marks of their own, such as "a)" or a box to tick.
    Parts(Vec<String>, Vec<Vec<Block>>),
    /// HTML that the author wrote, and what is `printed` in its place where there is no HTML.
    Html {
        markup: Text,
        printed: Vec<Block>,
    },
    /// Empty room of this many millimetres.
    Space(f32),
    /// The cases of an argument, each with its name.
    Cases(Vec<(Text, Text)>),
    Section {
        role: Role,
        heading: Heading,
        blocks: Vec<Block>,
    },
    Table(Box<Table>),
    Figure(Box<Figure>),
    Play(Arc<PackedPlay>),
    /// This many lines to write on.
    Workspace(usize),
    /// Lines for a pupil's name and the date, after the name of the sheet if it has one.
    NameLines(Text),
    /// Begins a sheet of a class set, on a leaf of its own.
    Sheet(Box<SheetHead>),
    /// Ends the sheets, and begins their key.
    Key,
    /// A new page, in print.
    PageBreak,
    /// The contents of a book: links to these headings, with their pages in print.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Contents(Vec<Heading>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SheetHead {
    /// "Sheet 7".
    pub name: Text,
    /// "Set 1 · Level 2", or empty.
    pub set: Text,
    /// Empty on the first sheet, which stands below the document's own title.
    pub title: Text,
    pub subtitle: Text,
}

impl SheetHead {
    pub fn full_name(&self) -> Text {
        Text::join([&self.name, &self.set], " · ")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    /// From 2; the title has level 1.
    pub level: usize,
    pub id: String,
    /// Whether the author chose the id, or links to it.
    pub has_own_id: bool,
    pub text: Text,
}

crate::named::named_enum! {
    pub enum Role as "section-class" {
        Hint = "hint",
        Solution = "solution",
    }
}

impl Block {
    /// The lists of blocks directly inside this one.
    pub fn children_mut(&mut self) -> &mut [Vec<Block>] {
        match self {
            Self::List { items, .. } | Self::Parts(_, items) => items,
            Self::Quote(blocks) | Self::Section { blocks, .. } => std::slice::from_mut(blocks),
            _ => &mut [],
        }
    }

    pub fn children(&self) -> &[Vec<Block>] {
        match self {
            Self::List { items, .. } | Self::Parts(_, items) => items,
            Self::Quote(blocks) | Self::Section { blocks, .. } => std::slice::from_ref(blocks),
            _ => &[],
        }
    }

    /// The texts that an author can write directly in this block.
    pub fn texts_mut(&mut self) -> Vec<&mut Text> {
        match self {
            Self::Heading(heading) | Self::Section { heading, .. } => vec![&mut heading.text],
            Self::Paragraph(text) => vec![text],
            Self::Cases(cases) => cases.iter_mut().flat_map(|(name, text)| [name, text]).collect(),
            Self::Figure(figure) => vec![&mut figure.caption],
            Self::Table(table) => {
                let cells = table.layout.arrangement.cells_mut().filter_map(TableCell::text_mut);
                [&mut table.caption].into_iter().chain(cells).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn heading(&self) -> Option<&Heading> {
        match self {
            Self::Heading(heading) | Self::Section { heading, .. } => Some(heading),
            _ => None,
        }
    }

    /// Keeps the blocks that `is_kept`, at every depth.
    pub fn retain_all(blocks: &mut Vec<Block>, is_kept: &dyn Fn(&Block) -> bool) {
        blocks.retain(is_kept);
        blocks.iter_mut().flat_map(Block::children_mut).for_each(|inner| Self::retain_all(inner, is_kept));
    }

    /// Visits every inline of `blocks` and of all inside them, in reading order.
    pub fn visit_inlines(blocks: &mut [Block], visit: &mut dyn FnMut(&mut Inline)) {
        Self::visit_all(blocks, &mut |block| block.texts_mut().into_iter().for_each(|text| text.visit(visit)));
    }

    /// Visits `blocks` and all inside them, in reading order.
    pub fn visit_all(blocks: &mut [Block], visit: &mut dyn FnMut(&mut Block)) {
        for block in blocks {
            visit(block);
            block.children_mut().iter_mut().for_each(|inner| Self::visit_all(inner, visit));
        }
    }
}

impl Document {
    /// Every block, the nested ones too, in reading order.
    pub fn all_blocks(&self) -> impl Iterator<Item = &Block> {
        let mut pending: Vec<&Block> = self.blocks.iter().chain(self.footnotes.iter().flatten()).rev().collect();
        std::iter::from_fn(move || {
            let block = pending.pop()?;
            pending.extend(block.children().iter().flatten().rev());
            Some(block)
        })
    }

    pub fn without_solutions(mut self) -> Self {
        Block::retain_all(&mut self.blocks, &|block| !matches!(block, Block::Section { role: Role::Solution, .. }));
        self
    }

    pub fn with_translated_data(&self) -> Self {
        let mut copy = self.clone();
        Block::visit_all(&mut copy.blocks, &mut |block| {
            if let Block::Table(table) = block {
                table.data = table.data.translated(self.lang).into();
            }
        });
        copy
    }

    /// Visits every inline of the text and the footnotes.
    #[cfg(feature = "cli")]
    pub fn visit_inlines(&mut self, visit: &mut dyn FnMut(&mut Inline)) {
        for blocks in [&mut self.blocks].into_iter().chain(&mut self.footnotes) {
            Block::visit_inlines(blocks, visit);
        }
    }

    pub fn has_in_footnotes(&self, is_sought: impl Fn(&Inline) -> bool) -> bool {
        let mut found = false;
        Block::visit_inlines(&mut self.footnotes.concat(), &mut |inline| found |= is_sought(inline));
        found
    }

    /// The first element of the author's HTML that shows something other than words, and would be missing without HTML.
    pub fn element_only_for_html(&self) -> Option<&'static str> {
        const ELEMENTS: [&str; 9] =
            ["<svg>", "<math>", "<iframe>", "<video>", "<audio>", "<object>", "<embed>", "<canvas>", "<input>"];
        let texts = self.all_blocks().filter_map(|block| match block {
            Block::Paragraph(text) | Block::Html { markup: text, .. } => Some(text),
            _ => None,
        });
        texts.flat_map(|text| &text.0).find_map(|inline| {
            let Inline::Html(html) = inline else { return None };
            let html = html.to_ascii_lowercase();
            ELEMENTS.into_iter().find(|element| html.contains(element.trim_end_matches('>')))
        })
    }

    /// The numbered tables, with their ids.
    pub fn tables(&self) -> impl Iterator<Item = (&str, &Table)> {
        self.all_blocks().filter_map(|block| match block {
            Block::Table(table) => Some((table.label.as_ref()?.id.as_str(), &**table)),
            _ => None,
        })
    }

    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.all_blocks().filter_map(|block| match block {
            Block::Figure(figure) => Some(&**figure),
            _ => None,
        })
    }
}
