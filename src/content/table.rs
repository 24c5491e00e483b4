//! A table as readers see it.

use std::sync::Arc;

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::{Data, Drawing, Inline, Label, Length, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// A table outside a document, or a plain Markdown one, has no number.
    pub label: Option<Label>,
    pub caption: Text,
    pub layout: Layout,
    /// Shared, since each edition copies the tables of its source.
    pub data: Arc<Data>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub arrangement: Arrangement,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrangement {
    /// A header above sections of rows. The first cell of a row names the row.
    List { groups: Vec<Group>, header: Vec<TableCell>, aligns: Vec<Align>, sections: Vec<Vec<Vec<TableCell>>> },
    /// Long lines, each beginning with its label, that wrap together. The first heads the others.
    Bands(Vec<Vec<TableCell>>),
    /// Like `Bands`, but set tightly so that a square stays in one piece.
    Square(Vec<Vec<TableCell>>),
}

/// A heading over several columns. The groups of a table span all its columns.
#[derive(Clone, Debug, PartialEq)]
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

#[derive(Clone, Debug, PartialEq)]
pub struct TableCell {
    content: Content,
    pub tone: Tone,
}

/// A row of a million ranks fits in memory only if a number needs no allocation.
#[derive(Clone, Debug, PartialEq)]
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

/// The characters of a table that fit across a page.
const PAGE_WIDTH: usize = 72;

static FILLER: TableCell = TableCell { content: Content::Text(Text(Vec::new())), tone: Tone::Plain };

impl TableCell {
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

    /// The millimetres of its widest image, or 0.
    pub fn image_width(&self) -> f32 {
        let Content::Text(text) = &self.content else { return 0.0 };
        let width = |inline: &Inline| match inline {
            Inline::Image(image) if let Some(Length::Millimetres(width)) = image.width => width.min(Drawing::MAX_WIDTH),
            _ => 0.0,
        };
        text.0.iter().map(width).fold(0.0, f32::max)
    }

    /// The characters that it needs if its lines are broken wherever they can be.
    fn least_width(&self) -> usize {
        const CHARACTER: f32 = 2.2;
        let word = self.text().plain().split(' ').map(UnicodeWidthStr::width).max().unwrap_or(0);
        word.max((self.image_width() / CHARACTER).ceil() as usize)
    }

    /// In characters.
    pub fn width(&self) -> usize {
        match &self.content {
            Content::Number(number) => number.checked_ilog10().map_or(1, |power| power as usize + 1),
            Content::Text(text) => text.plain().width(),
        }
    }
}

impl From<u64> for TableCell {
    fn from(number: u64) -> Self {
        Self { content: Content::Number(number), tone: Tone::Plain }
    }
}

impl From<Text> for TableCell {
    fn from(text: Text) -> Self {
        Self { content: Content::Text(text), tone: Tone::Plain }
    }
}

impl From<&str> for TableCell {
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
    pub header: Vec<&'a TableCell>,
    pub aligns: Vec<Align>,
    pub sections: Vec<Vec<Vec<&'a TableCell>>>,
    pub is_tight: bool,
}

impl<'a> Grid<'a> {
    pub fn is_banded(&self) -> bool {
        self.header.is_empty()
    }

    pub fn rows(&self) -> impl Iterator<Item = &Vec<&'a TableCell>> {
        self.sections.iter().flatten()
    }

    /// The header, with the title of each group before its first entry, for formats without spans.
    pub fn flat_header(&self) -> Vec<Text> {
        let mut titles = self
            .groups
            .iter()
            .flat_map(|group| [Some(&group.title)].into_iter().chain(std::iter::repeat_n(None, group.span - 1)));
        let entry = |cell: &&TableCell| {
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
            Self::Bands(lines) => wrap(&Vec::from_iter(lines), width, false, TableCell::width),
            Self::Square(lines) => wrap(&Vec::from_iter(lines), width.max(112), true, TableCell::width),
        }
    }

    /// The same where even a square has to wrap.
    pub fn fit_narrow(&self, width: usize) -> Grid<'_> {
        match self {
            Self::Square(lines) => wrap(&Vec::from_iter(lines), width, true, TableCell::width),
            Self::List { .. } | Self::Bands(_) => self.fit_page(width),
        }
    }

    /// The same for paper, where a list whose columns cannot stand side by side is wrapped into bands too.
    pub fn fit_page(&self, width: usize) -> Grid<'_> {
        /// Fewer columns of text are made to fit by smaller type.
        const MANY_COLUMNS: usize = 10;
        let Self::List { groups, header, sections, .. } = self else { return self.fit(width) };
        let lines: Vec<&Vec<TableCell>> = [header].into_iter().chain(sections.iter().flatten()).collect();
        let has_images = || lines.iter().copied().flatten().any(|cell| cell.image_width() > 0.0);
        let needed = |column: usize| {
            lines.iter().filter_map(|line| line.get(column)).map(TableCell::least_width).max().unwrap_or(0) + 2
        };
        let is_too_wide = groups.is_empty()
            && (header.len() > MANY_COLUMNS || header.len() > 2 && has_images())
            && (0..header.len()).map(needed).sum::<usize>() > PAGE_WIDTH;
        if is_too_wide { wrap(&lines, width, false, TableCell::least_width) } else { self.fit(width) }
    }

    pub fn cells_mut(&mut self) -> Box<dyn Iterator<Item = &mut TableCell> + '_> {
        match self {
            Self::List { header, sections, .. } => {
                Box::new(header.iter_mut().chain(sections.iter_mut().flatten().flatten()))
            }
            Self::Bands(lines) | Self::Square(lines) => Box::new(lines.iter_mut().flatten()),
        }
    }
}

fn wrap<'a>(lines: &[&'a Vec<TableCell>], width: usize, is_tight: bool, measure: fn(&TableCell) -> usize) -> Grid<'a> {
    let label_width = lines.iter().map(|line| measure(&line[0])).max().unwrap_or(0).min(width / 3);
    let needed = |cell: &TableCell| if cell.tone == Tone::Blank && !is_tight { 3 } else { measure(cell) };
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
        Self { label: None, caption: Text::default(), layout: Layout { arrangement, notes }, data: Arc::default() }
    }

    /// A bare one whose first row is its header.
    pub fn of_rows(mut rows: Vec<Vec<TableCell>>, aligns: Vec<Align>) -> Self {
        let header = if rows.is_empty() { Vec::new() } else { rows.remove(0) };
        let arrangement = Arrangement::List { groups: Vec::new(), header, aligns, sections: vec![rows] };
        Self::bare(arrangement, Vec::new())
    }
}
