//! One writer for each format, and all escaping. A writer never asks for the game.

pub mod csv;
#[cfg(feature = "cli")]
pub mod feed;
pub mod html;
pub mod json;
pub mod latex;
pub mod markdown;
mod pen;
#[cfg(feature = "cli")]
pub mod png;
#[cfg(feature = "cli")]
mod qr;
pub mod text;
mod theme;
pub mod word;
pub mod xlsx;

pub use self::csv::CsvDialect;
pub use theme::Theme;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::content::{Drawing, Length, Record};
use crate::error::Result;
use crate::lang::{Lang, Message};

crate::named::named_enum! {
    /// A kind of file that nimpress writes.
    #[non_exhaustive]
    pub enum Format as "format" {
        /// Plain text, as on a terminal.
        Text = "text",
        /// Markdown as GitHub shows it.
        Md = "md",
        /// One self-contained web page.
        Html = "html",
        /// LaTeX for pdflatex and lualatex.
        Tex = "tex",
        /// The data of each table.
        Csv = "csv",
        /// The data of each table, as objects.
        Json = "json",
        /// A workbook with a sheet for each table.
        Xlsx = "xlsx",
        /// Made by the user's TeX or browser.
        Pdf = "pdf",
        /// Made by the user's pandoc.
        Docx = "docx",
        /// The problem on one sheet for the notice board, as a PDF.
        Notice = "notice",
    }
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Notice => "pdf",
            other => other.name(),
        }
    }

    /// That of the document `name` in this format.
    pub(crate) fn file_name(self, name: &str) -> String {
        format!("{name}{}.{}", if self == Self::Notice { "-notice" } else { "" }, self.extension())
    }

    /// What readers call the format.
    fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Text => "Text",
            Self::Md => "Markdown",
            Self::Html => "HTML",
            Self::Tex => "LaTeX",
            Self::Csv => "CSV",
            Self::Json => "JSON",
            Self::Xlsx => "Excel",
            Self::Pdf => "PDF",
            Self::Docx => "Word",
            Self::Notice => lang.word("column-notice"),
        }
    }
}

/// A writer of data that takes one row at a time.
pub trait RecordWriter {
    fn write(&mut self, record: &Record) -> Result<()>;

    /// Ends the file, and returns warnings about it.
    fn finish(self: Box<Self>) -> Result<Vec<Message>>;
}

/// The files beside a document, to which it can link.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// Follows the names of the folders `tables` and `figures`.
    pub suffix: &'static str,
    /// The formats in which each table stands alone.
    pub table_formats: Vec<Format>,
    pub frame: html::Frame,
}

impl Surroundings {
    pub fn table_path(&self, id: &str, format: Format) -> String {
        format!("tables{}/{}.{}", self.suffix, file_stem(id), format.extension())
    }

    pub fn figure_path(&self, id: &str, ending: &str) -> String {
        format!("figures{}/{}.{ending}", self.suffix, file_stem(id))
    }
}

/// Whether Windows cannot hold a file or a folder of this name, with any ending.
pub fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = stem.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    ["con", "prn", "aux", "nul"].contains(&stem.as_str()) || matches!(port, Some("com" | "lpt"))
}

/// No id has a `~`, so this name cannot be that of another.
fn file_stem(id: &str) -> String {
    if is_device_name(id) { format!("{id}~") } else { id.to_owned() }
}

/// A relative path as a URL.
pub fn path_url(path: &str) -> String {
    const SPECIAL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
    utf8_percent_encode(path, SPECIAL).to_string()
}

/// An author's URL without the characters that would end it in some format.
pub fn safe_url(url: &str) -> String {
    const SPECIAL: &AsciiSet = &percent_encoding::CONTROLS
        .add(b' ')
        .add(b'"')
        .add(b'<')
        .add(b'>')
        .add(b'\\')
        .add(b'^')
        .add(b'`')
        .add(b'{')
        .add(b'|')
        .add(b'}')
        .add(b'(')
        .add(b')')
        .add(b'$');
    utf8_percent_encode(url, SPECIAL).to_string()
}

/// A length in millimetres, to a hundredth.
fn millimetres(length: f32) -> String {
    // Drawings have thousands of lengths, and whole numbers print several times as fast as floats.
    let hundredths = (length * 100.0).round() as i64;
    let (sign, size) = (if hundredths < 0 { "-" } else { "" }, hundredths.unsigned_abs());
    match size % 100 {
        0 => format!("{sign}{}", size / 100),
        rest if rest % 10 == 0 => format!("{sign}{}.{}", size / 100, rest / 10),
        rest => format!("{sign}{}.{rest:02}", size / 100),
    }
}

/// As CSS and pandoc write it.
fn length(length: Length) -> String {
    match length {
        Length::Percent(share) => format!("{}%", millimetres(share)),
        Length::Millimetres(length) => format!("{}mm", millimetres(length.min(Drawing::MAX_WIDTH))),
    }
}

/// `text` with `first` before its first line and `rest` before each other line.
fn indent(text: &str, first: &str, rest: &str) -> String {
    let lines = text.split('\n').enumerate().map(|(index, line)| {
        let prefix = if index == 0 { first } else { rest };
        if line.is_empty() { prefix.trim_end().to_owned() } else { format!("{prefix}{line}") }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The sign before the item `index` of a list that is numbered from `start`, or has `bullet`s.
fn list_marker(start: Option<u64>, index: usize, bullet: &str) -> String {
    start.map_or_else(|| bullet.to_owned(), |start| format!("{}.", start + index as u64))
}
