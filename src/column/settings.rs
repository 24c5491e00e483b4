//! `column.toml`, and what the sources beside it take from it.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tiny_sort::stable::sort_by_key;

use super::schedule::Delay;
use crate::content::Date;
use crate::content::column::Look;
use crate::disk::Disk;
use crate::document::{self, FrontMatter, Source, read_text, toml_entries};
use crate::error::{Error, Result, shortened};
use crate::lang::message;
use crate::template::SourceText;
use crate::{input, limits};

pub const FILE_NAME: &str = "column.toml";
const INTRODUCTION: &str = "index";
const KEYS: [&str; 15] = [
    "title",
    "subtitle",
    "lang",
    "author",
    "url",
    "footer",
    "solution_after",
    "colour",
    "logo",
    "css",
    "html_layout",
    "tex_layout",
    "body_only",
    "book_from",
    "book_to",
];

pub struct Column {
    pub folder: PathBuf,
    /// The file as a source, whose text is the footer and whose front matter has the keys that a page has too.
    pub settings: Source,
    /// It ends in `/`.
    pub url: Option<String>,
    pub solution_after: Delay,
    pub look: Look,
    /// The first and the last date of the pages in the book.
    pub book_dates: [Option<Date>; 2],
    pub introduction: Option<Source>,
    pub sources: Vec<Source>,
}

impl Column {
    /// Whether `folder` is one. A name that nearly fits is refused, since it would have all solutions published.
    pub fn is_at(folder: &Path) -> Result<bool> {
        if folder.join(FILE_NAME).is_file() {
            return Ok(true);
        }
        let is_meant = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            [
                "column.toml",
                "column.toml.txt",
                "column.toml.toml",
                "column.tml",
                "column.yaml",
                "column.yml",
                "columns.toml",
            ]
            .contains(&name.as_str())
        };
        match folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).find(is_meant) {
            Some(path) => Err(Error::new(message!("error-column-file-misnamed", path = path.display()))
                .hint(message!("fix-rename-column-file"))),
            None => Ok(false),
        }
    }

    /// `sources` are those in and below `folder`.
    pub fn read(folder: &Path, sources: Vec<Source>) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let file = read_text(&Disk, &path)?;
        let blank = SourceText { name: file.name.clone(), text: String::new() };
        let mut column = Self {
            folder: folder.to_owned(),
            settings: Source::parse(blank, INTRODUCTION, Some(path), Arc::new(Disk))?,
            url: None,
            solution_after: Delay::Months(1),
            look: Look::default(),
            book_dates: [None; 2],
            introduction: None,
            sources: Vec::new(),
        };
        let entries =
            toml_entries(&file.text, "error-invalid-column-file").map_err(|(error, span)| file.blame(error, span))?;
        for (key, value, span) in entries {
            column.set(&key.replace('-', "_"), value, &file, &span).map_err(|error| file.blame(error, span))?;
        }
        for source in sources {
            let is_introduction =
                source.name.eq_ignore_ascii_case(INTRODUCTION) && column.subfolders(&source).is_empty();
            let source = column.adopted(source);
            match &column.introduction {
                None if is_introduction => column.introduction = Some(source),
                _ => column.sources.push(source),
            }
        }
        column.tell_names_apart();
        Ok(column)
    }

    fn set(&mut self, key: &str, value: toml::Value, file: &SourceText, span: &Range<usize>) -> Result<()> {
        let text = || {
            let error = Error::new(message!("error-key-needs", key = key, wanted = message!("part-needs-text")));
            let example = if key == "solution_after" { "1 month" } else { "…" };
            input::printable(
                value
                    .as_str()
                    .ok_or_else(|| error.hint(message!("fix-write", example = format!("{key} = \"{example}\""))))?,
            )
        };
        match key {
            "url" => self.url = url(text()?.trim())?,
            "solution_after" => self.solution_after = text()?.parse()?,
            "colour" | "color" => self.look.colour = Some(colour(text()?.trim())?),
            "logo" => {
                let logo = document::load_image(&self.settings, &text()?)?;
                limits::at_most(
                    logo.bytes.len() as u64,
                    limits::LOGO_BYTES,
                    "bytes-of-images",
                    message!("fix-use-smaller-images"),
                )?;
                if !["image/png", "image/jpeg"].contains(&logo.media_type) {
                    return Err(Error::new(message!("error-logo-format")).hint(message!("fix-save-as-png-or-jpeg")));
                }
                self.look.logo = Some(logo.into());
            }
            "book_from" => self.book_dates[0] = Some(document::date(&value)?),
            "book_to" => self.book_dates[1] = Some(document::date(&value)?),
            // The empty lines give an error in the footer the number of its line in the file.
            "footer" => {
                let footer = text()?;
                let start = file.text[span.end..].find(footer.lines().next().unwrap_or_default()).unwrap_or(0);
                Arc::make_mut(&mut self.settings.text).text = "\n".repeat(file.line_of(span.end + start) - 1) + &footer;
            }
            // Sources in subfolders inherit these, and must find the same file.
            "css" | "html_layout" | "tex_layout" => {
                let path = self.settings.neighbour(&text()?)?;
                read_text(&Disk, &path)?;
                let whole = std::path::absolute(&path).map_err(|error| Error::file("read", &path, &error))?;
                self.settings.front.set(key, whole.to_string_lossy().as_ref().into())?;
            }
            _ if KEYS.contains(&key) => self.settings.front.set(key, value)?,
            _ => return Err(Error::unknown("column-key", key, &KEYS)),
        }
        Ok(())
    }

    /// `source` with the column's settings where it has none of its own.
    pub fn adopted(&self, source: Source) -> Source {
        let (own, shared) = (source.front, self.settings.front.clone());
        let front = FrontMatter {
            lang: own.lang.or(shared.lang),
            author: own.author.or(shared.author),
            css: own.css.or(shared.css),
            html_layout: own.html_layout.or(shared.html_layout),
            tex_layout: own.tex_layout.or(shared.tex_layout),
            body_only: own.body_only || shared.body_only,
            ..own
        };
        Source { front, ..source }
    }

    /// The name of the folder stands in for a missing one.
    pub fn title(&self) -> String {
        let name = || Some(input::composed(&self.folder.canonicalize().ok()?.file_name()?.to_string_lossy()));
        self.settings.front.title.clone().filter(|title| !title.trim().is_empty()).or_else(name).unwrap_or_default()
    }

    fn subfolders(&self, source: &Source) -> Vec<String> {
        let below = source.path.as_ref().and_then(|path| path.strip_prefix(&self.folder).ok()?.parent());
        below.into_iter().flatten().map(|name| input::composed(&name.to_string_lossy())).collect()
    }

    /// `2028/may.md` is called `2028-may` if `2027/may.md` exists. The earlier one keeps its name, and so its address.
    fn tell_names_apart(&mut self) {
        let mut sources = std::mem::take(&mut self.sources);
        sort_by_key(&mut sources, |source| (source.front.date.is_none(), source.front.date));
        let mut taken = HashSet::new();
        for source in &mut sources {
            if !taken.insert((source.front.lang.unwrap_or_default(), source.name.to_lowercase())) {
                let folders = Some(self.subfolders(source)).filter(|folders| !folders.is_empty());
                let year = source.front.date.map(|date| vec![date.year().to_string()]);
                source.name = [folders.or(year).unwrap_or_default(), vec![source.name.clone()]].concat().join("-");
            }
        }
        self.sources = sources;
    }
}

/// The six digits of `#14532d` or `#153`. It must be dark enough for the contrast with white that WCAG asks of text.
fn colour(text: &str) -> Result<String> {
    const LIGHTEST: f32 = 1.05 / 4.5 - 0.05;
    let digits = text.trim_start_matches('#').to_uppercase();
    let digits: String = if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits };
    let light = |number: u32| {
        let [_, parts @ ..] = number.to_be_bytes();
        let linear = parts.map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    };
    match u32::from_str_radix(&digits, 16) {
        Ok(number) if digits.len() == 6 && !digits.starts_with('+') && light(number) <= LIGHTEST => Ok(digits),
        _ => Err(Error::new(message!("error-not-a-dark-colour", text = shortened(text)))
            .hint(message!("fix-write", example = "colour = \"#14532d\""))),
    }
}

/// `None` for empty text.
fn url(text: &str) -> Result<Option<String>> {
    let rest = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme));
    let is_plain = |rest: &str| rest.starts_with(char::is_alphanumeric) && !rest.contains(['?', '#', '\\', '\n']);
    let has_a_host = |rest: &str| !rest.split('/').next().unwrap_or_default().contains(' ');
    if !text.is_empty() && !rest.is_some_and(|rest| is_plain(rest) && has_a_host(rest)) {
        return Err(Error::new(message!("error-not-a-site-address", text = shortened(text)))
            .hint(message!("fix-write-site-address")));
    }
    Ok(rest.map(|_| format!("{}/", text.trim_end_matches("/index.html").trim_end_matches('/'))))
}
