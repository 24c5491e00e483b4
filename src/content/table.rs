//! A table as readers see it.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::{Data, Inline, Label, Text};

#[derive(Clone, Debug)]
pub struct Table {
    /// A table outside a document, or a plain Markdown one, has no number.
    pub label: Option<Label>,
    pub caption: Text,
    pub layout: Layout,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub arrangement: Arrangement,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub enum Arrangement {
    /// A header above sections of rows. The first cell of a row names the row.
    List { groups: Vec<Group>, header: Vec<Cell>, aligns: Vec<Align>, sections: Vec<Vec<Vec<Cell>>> },
    /// Long lines, each beginning with its label, that wrap together. The first heads the others.
    Bands(Vec<Vec<Cell>>),
    /// Like `Bands`, but set tightly so that a square stays in one piece.
    Square(Vec<Vec<Cell>>),
}

/// A heading over several columns. The groups of a table span all its columns.
#[derive(Clone, Debug)]
pub struct Group {
    pub title: Text,
    pub span: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// Empty for a note on the whole table.
    pub mark: String,
    pub text: Text,
}

#[derive(Clone, Debug)]
pub struct Cell {
    content: Content,
    pub tone: Tone,
}

/// A row of a million ranks fits in memory only if a number needs no allocation.
#[derive(Clone, Debug)]
enum Content {
    Number(u64),
    Text(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// About a lost position. The cell's content says so too.
    Lost,
    /// Left for the reader to fill in.
    Blank,
}

static FILLER: Cell = Cell { content: Content::Text(Text(Vec::new())), tone: Tone::Plain };

impl Cell {
    pub fn blank() -> Self {
        Self { tone: Tone::Blank, ..FILLER.clone() }
    }

    pub fn lost_if(self, is_lost: bool) -> Self {
        if is_lost { Self { tone: Tone::Lost, ..self } } else { self }
    }

    pub fn text(&self) -> Cow<'_, Text> {
        match &self.content {
            Content::Number(number) => Cow::Owned((*number).into()),
            Content::Text(text) => Cow::Borrowed(text),
        }
    }

    pub fn text_mut(&mut self) -> Option<&mut Text> {
        match &mut self.content {
            Content::Number(_) => None,
            Content::Text(text) => Some(text),
        }
    }

    /// In characters.
    pub fn width(&self) -> usize {
        match &self.content {
            Content::Number(number) => number.checked_ilog10().map_or(1, |power| power as usize + 1),
            Content::Text(text) => text.plain().width(),
        }
    }
}

impl From<u64> for Cell {
    fn from(number: u64) -> Self {
        Self { content: Content::Number(number), tone: Tone::Plain }
    }
}

impl From<Text> for Cell {
    fn from(text: Text) -> Self {
        Self { content: Content::Text(text), tone: Tone::Plain }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Text::from(text).into()
    }
}

impl Note {
    pub fn general(text: Text) -> Self {
        Self { mark: String::new(), text }
    }

    pub fn marked_text(&self) -> Text {
        match self.mark.as_str() {
            "" => self.text.clone(),
            mark => Text::from(Inline::NoteMark(mark.into())) + "\u{a0}" + &self.text,
        }
    }
}

/// A layout cut to a width: all that a writer needs.
pub struct Grid<'a> {
    pub groups: &'a [Group],
    /// Empty if each section begins with a header of its own.
    pub header: Vec<&'a Cell>,
    pub aligns: Vec<Align>,
    pub sections: Vec<Vec<Vec<&'a Cell>>>,
    pub is_tight: bool,
}

impl<'a> Grid<'a> {
    pub fn is_banded(&self) -> bool {
        self.header.is_empty()
    }

    pub fn rows(&self) -> impl Iterator<Item = &Vec<&'a Cell>> {
        self.sections.iter().flatten()
    }

    /// The header, with the title of each group before its first entry, for formats without spans.
    pub fn flat_header(&self) -> Vec<Text> {
        let mut titles = self
            .groups
            .iter()
            .flat_map(|group| [Some(&group.title)].into_iter().chain(std::iter::repeat_n(None, group.span - 1)));
        let entry = |cell: &&Cell| {
            Text::join([titles.next().flatten().cloned().unwrap_or_default(), cell.text().into_owned()], ": ")
        };
        self.header.iter().map(entry).collect()
    }
}

impl Arrangement {
    /// Wraps long lines into bands of equal length, at most about `width` characters wide.
    pub fn fit(&self, width: usize) -> Grid<'_> {
        match self {
            Self::List { groups, header, aligns, sections } => Grid {
                groups,
                header: header.iter().collect(),
                aligns: aligns.clone(),
                sections: sections.iter().map(|rows| rows.iter().map(|row| row.iter().collect()).collect()).collect(),
                is_tight: false,
            },
            Self::Bands(lines) => wrap(lines, width, false),
            Self::Square(lines) => wrap(lines, width.max(112), true),
        }
    }

    pub fn cells_mut(&mut self) -> Box<dyn Iterator<Item = &mut Cell> + '_> {
        match self {
            Self::List { header, sections, .. } => {
                Box::new(header.iter_mut().chain(sections.iter_mut().flatten().flatten()))
            }
            Self::Bands(lines) | Self::Square(lines) => Box::new(lines.iter_mut().flatten()),
        }
    }
}

fn wrap(lines: &[Vec<Cell>], width: usize, is_tight: bool) -> Grid<'_> {
    let label_width = lines.iter().map(|line| line[0].width()).max().unwrap_or(0).min(width / 3);
    let needed = |cell: &Cell| if cell.tone == Tone::Blank && !is_tight { 3 } else { cell.width() };
    let cell_width = lines.iter().flat_map(|line| &line[1..]).map(needed).max().unwrap_or(1).max(2);
    let values = lines.first().map_or(0, |line| line.len() - 1).max(1);
    let fitting = ((width - label_width) / (cell_width + if is_tight { 1 } else { 2 })).max(1);
    let per_band = values.div_ceil(values.div_ceil(fitting));
    let band = |start: usize| {
        let indices = || [0].into_iter().chain(start + 1..=start + per_band);
        lines.iter().map(|line| indices().map(|index| line.get(index).unwrap_or(&FILLER)).collect()).collect()
    };
    let value_align = if is_tight { Align::Center } else { Align::Right };
    Grid {
        groups: &[],
        header: Vec::new(),
        aligns: [Align::Left].into_iter().chain(std::iter::repeat_n(value_align, per_band)).collect(),
        sections: (0..values).step_by(per_band).map(band).collect(),
        is_tight,
    }
}

impl Table {
    /// One without a caption, a number or data.
    pub(crate) fn bare(arrangement: Arrangement, notes: Vec<Note>) -> Self {
        Self { label: None, caption: Text::default(), layout: Layout { arrangement, notes }, data: Data::default() }
    }

    /// A bare one whose first row is its header.
    pub fn of_rows(mut rows: Vec<Vec<Cell>>, aligns: Vec<Align>) -> Self {
        let header = if rows.is_empty() { Vec::new() } else { rows.remove(0) };
        let arrangement = Arrangement::List { groups: Vec::new(), header, aligns, sections: vec![rows] };
        Self::bare(arrangement, Vec::new())
    }
}
