//! A column as readers see it on one day. It has no room for the words of a solution.

use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::{Block, Date, Document, Drawing, Image, Text, say};
use crate::lang::Lang;

pub const FRONT_PAGE: &str = "index.html";
pub const FEED: &str = "feed.xml";
/// The way from a page to the output folder.
pub const ROOT: &str = "../../";
/// The name of the book's files, and of the picture that a messenger shows with a link.
pub const BOOK: &str = "book";
pub const PREVIEW: &str = "preview";

pub struct Site {
    pub lang: Lang,
    pub title: String,
    pub subtitle: String,
    pub author: String,
    /// It ends in `/`.
    pub url: Option<String>,
    pub look: Look,
    /// The oldest first, and those without a date before all.
    pub entries: Vec<Entry>,
}

/// What marks a column as its school's.
#[derive(Clone, Default)]
pub struct Look {
    /// Six hexadecimal digits. White is legible on it.
    pub colour: Option<String>,
    pub logo: Option<Arc<Image>>,
}

/// What the other pages of a site say of one.
#[derive(Clone)]
pub struct Entry {
    /// `<lang>/<name>`.
    pub folder: String,
    pub name: String,
    pub lang: Lang,
    pub title: Text,
    pub author: String,
    /// Its statement as one line of plain text.
    pub summary: String,
    pub date: Option<Date>,
    pub tags: Vec<String>,
    pub picture: Picture,
    pub stage: Stage,
    /// Why the page is not public yet, if a preview shows it all the same.
    pub hold: Option<Hold>,
}

#[derive(Clone)]
pub enum Picture {
    Drawn(Drawing),
    /// A small JPEG.
    Photo(Arc<[u8]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It sets no problem.
    Article,
    /// A problem, and the day of its solution if that is known.
    Open(Option<Date>),
    /// `id` is that of the solution's heading.
    Solved { date: Option<Date>, id: Option<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Draft,
    Until(Date),
}

/// The parts of the front page that come from sources.
pub struct Front {
    /// It has the title and the footnotes.
    pub document: Document,
    pub introduction: Vec<Block>,
    /// The place of the current problem among the entries, and its statement.
    pub current: Option<(usize, Vec<Block>)>,
}

/// A problem on one sheet.
pub struct Notice {
    /// The statement, with its picture.
    pub document: Document,
    /// The name of the column and its author, or empty text.
    pub column: String,
    pub author: String,
    pub look: Look,
    /// The last day to hand a solution in.
    pub closing_date: Option<Date>,
    /// When the solution comes, or that it has come.
    pub outlook: Text,
    pub address: Option<String>,
    pub footer: Vec<Block>,
}

impl Notice {
    /// With its umlauts, as a reader would type it.
    pub fn readable_address(&self) -> String {
        let decoded = percent_decode_str(self.address.as_deref().unwrap_or_default()).decode_utf8_lossy();
        decoded.chars().map(|c| if " #?%".contains(c) { format!("%{:X}", u32::from(c)) } else { c.into() }).collect()
    }
}

impl Site {
    /// What has a date or sets a problem, in the order in which it has appeared.
    pub fn archive(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_in_the_menu())
    }

    pub fn latest_solution(&self) -> Option<&Entry> {
        let solved = self.entries.iter().filter(|entry| entry.hold.is_none()).filter_map(|entry| match entry.stage {
            Stage::Solved { date, .. } => Some((date.or(entry.date), entry)),
            Stage::Article | Stage::Open(_) => None,
        });
        solved.max_by_key(|(date, _)| *date).map(|(_, entry)| entry)
    }

    /// The place of the newest problem that is still open, or else of the newest.
    pub fn current_problem(&self) -> Option<usize> {
        let problems = self.entries.iter().enumerate().filter(|(_, entry)| entry.stage != Stage::Article);
        let rank =
            |entry: &Entry| (entry.hold.is_none(), entry.date.is_some(), matches!(entry.stage, Stage::Open(Some(_))));
        problems.max_by_key(|(_, entry)| rank(entry)).map(|(index, _)| index)
    }
}

impl Entry {
    /// Below the output folder, and without an ending.
    pub fn stem(&self) -> String {
        format!("{}/{}", self.folder, self.name)
    }

    /// Such a page, as that on how to take part, is linked from every other.
    pub fn is_in_the_menu(&self) -> bool {
        self.date.is_none() && self.stage == Stage::Article
    }

    /// Below its folder.
    pub fn preview_name(&self) -> String {
        format!("{PREVIEW}.{}", if matches!(self.picture, Picture::Photo(_)) { "jpg" } else { "png" })
    }
}

impl Stage {
    /// The sentence on when the solution comes.
    pub fn promise(&self, lang: Lang) -> Option<Text> {
        match self {
            Self::Open(Some(date)) => Some(say!(lang, "column-solution-comes", date = date.in_words(lang))),
            Self::Open(None) => Some(say!(lang, "column-solution-follows")),
            Self::Article | Self::Solved { .. } => None,
        }
    }
}

impl Hold {
    /// The sentence that marks a page in a preview.
    pub fn mark(self, lang: Lang) -> Text {
        match self {
            Self::Draft => say!(lang, "column-is-draft"),
            Self::Until(date) => say!(lang, "column-is-preview", date = date.in_words(lang)),
        }
    }

    /// The same in one word.
    pub fn word(self, lang: Lang) -> &'static str {
        lang.word(if self == Self::Draft { "column-draft" } else { "column-preview" })
    }
}
