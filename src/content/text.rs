//! Running text.

use std::ops::Add;
use std::path::PathBuf;
use std::sync::Arc;

use super::Formula;
use crate::lang::Lang;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub Vec<Inline>);

#[derive(Clone, Debug, PartialEq)]
pub enum Inline {
    Plain(String),
    Code(String),
    Math(Formula),
    DisplayMath(Formula),
    Styled(Style, Text),
    Link(Box<Link>),
    Image(Arc<Image>),
    Reference(Box<Label>),
    /// The number of a footnote, from 1.
    Footnote(usize),
    /// The sign that ties a cell to a note below its table.
    NoteMark(String),
    Break,
    /// A tag that the author wrote. Only formats that know HTML keep it.
    Html(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Strong,
    Emphasis,
    Struck,
    Underlined,
    Subscript,
    Superscript,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub url: String,
    pub title: String,
    pub text: Text,
    pub kind: LinkKind,
}

/// What the `url` of a link is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub enum LinkKind {
    /// What the author typed.
    Typed,
    /// A page's path below the output folder, without the ending, which depends on the format. `#id` may follow.
    Page,
    /// A file's path below the output folder.
    File,
    /// `#id` in a book. Print adds the number of its page.
    Leaf,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// The author's file.
    pub source: PathBuf,
    /// Its path below the document's folder.
    pub path: String,
    pub media_type: &'static str,
    pub bytes: Arc<[u8]>,
    pub description: String,
    /// `None` leaves it at its own size.
    pub width: Option<super::Length>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbered {
    Table,
    Figure,
}

/// The name by which a document refers to a table or a figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub id: String,
    pub kind: Numbered,
    pub number: usize,
}

impl Style {
    pub const ALL: [Self; 6] =
        [Self::Strong, Self::Emphasis, Self::Struck, Self::Underlined, Self::Subscript, Self::Superscript];

    /// The HTML element, which Markdown uses too.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Emphasis => "em",
            Self::Struck => "del",
            Self::Underlined => "ins",
            Self::Subscript => "sub",
            Self::Superscript => "sup",
        }
    }
}

impl Numbered {
    pub fn word(self, lang: Lang) -> &'static str {
        lang.word(match self {
            Self::Table => "page-table",
            Self::Figure => "page-figure",
        })
    }
}

impl Label {
    /// "Table 3".
    pub fn title(&self, lang: Lang) -> String {
        format!("{}\u{a0}{}", self.kind.word(lang), self.number)
    }
}

impl Text {
    /// A formula that nimpress has put together itself.
    pub fn math(tex: impl Into<String>) -> Self {
        Inline::Math(Formula::trusted(tex.into())).into()
    }

    pub fn code(code: impl ToString) -> Self {
        Inline::Code(code.to_string()).into()
    }

    pub fn strong_if(self, is_strong: bool) -> Self {
        if is_strong && !self.is_empty() { Inline::Styled(Style::Strong, self).into() } else { self }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Appends `inline`, joining it to plain text before it.
    pub fn push(&mut self, inline: Inline) {
        match (self.0.last_mut(), inline) {
            (_, Inline::Plain(more)) if more.is_empty() => {}
            (Some(Inline::Plain(last)), Inline::Plain(more)) => last.push_str(&more),
            (_, inline) => self.0.push(inline),
        }
    }

    pub fn append(&mut self, more: impl Into<Self>) {
        more.into().0.into_iter().for_each(|inline| self.push(inline));
    }

    /// The parts that are not empty, with `separator` between them.
    pub fn join<T: Into<Self>>(parts: impl IntoIterator<Item = T>, separator: &str) -> Self {
        let mut joined = Self::default();
        for part in parts {
            joined.append_part(separator, part.into());
        }
        joined
    }

    fn append_part(&mut self, separator: &str, part: Self) {
        if self.is_empty() && !part.is_empty() {
            *self = part;
        } else if !part.is_empty() {
            self.append(separator);
            self.append(part);
        }
    }

    /// Without spaces at either end.
    pub fn trimmed(mut self) -> Self {
        if let Some(Inline::Plain(first)) = self.0.first_mut() {
            *first = first.trim_start_matches(' ').to_owned();
        }
        if let Some(Inline::Plain(last)) = self.0.last_mut() {
            last.truncate(last.trim_end_matches(' ').len());
        }
        self.0.retain(|inline| !matches!(inline, Inline::Plain(plain) if plain.is_empty()));
        self
    }

    /// The bare characters, for a terminal, a title bar or a width.
    pub fn plain(&self) -> String {
        let mut plain = String::new();
        for inline in &self.0 {
            match inline {
                Inline::NoteMark(mark) if !mark.starts_with('*') => plain.push_str(&format!(" {mark}")),
                Inline::Plain(text) | Inline::Code(text) | Inline::NoteMark(text) => plain.push_str(text),
                Inline::Math(formula) | Inline::DisplayMath(formula) => plain.push_str(&formula.plain()),
                Inline::Styled(_, text) => plain.push_str(&text.plain()),
                Inline::Link(link) => plain.push_str(&link.text.plain()),
                Inline::Image(image) => plain.push_str(&image.description),
                Inline::Reference(label) => plain.push_str(&label.number.to_string()),
                Inline::Break => plain.push(' '),
                Inline::Footnote(_) | Inline::Html(_) => {}
            }
        }
        plain
    }

    /// Visits every inline, the nested ones too.
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut Inline)) {
        for inline in &mut self.0 {
            visit(inline);
            match inline {
                Inline::Styled(_, text) => text.visit(visit),
                Inline::Link(link) => link.text.visit(visit),
                _ => {}
            }
        }
    }
}

impl<T: Into<Text>> Add<T> for Text {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.append(more);
        self
    }
}

impl From<Inline> for Text {
    fn from(inline: Inline) -> Self {
        Self(vec![inline])
    }
}

impl From<String> for Text {
    fn from(plain: String) -> Self {
        if plain.is_empty() { Self::default() } else { Inline::Plain(plain).into() }
    }
}

impl From<&str> for Text {
    fn from(plain: &str) -> Self {
        plain.to_owned().into()
    }
}

impl From<u64> for Text {
    fn from(number: u64) -> Self {
        number.to_string().into()
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}
