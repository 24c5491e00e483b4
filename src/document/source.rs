//! Where a document comes from: an author's file, or a bundled report.

use std::path::{Path, PathBuf};

use super::FrontMatter;
use crate::error::{Error, Result};
use crate::lang::Lang;
use crate::template::SourceText;
use crate::{input, limits};

#[derive(Clone, Debug)]
pub struct Source {
    pub text: SourceText,
    /// The report's name, or the file's stem.
    pub name: String,
    pub path: Option<PathBuf>,
    pub front: FrontMatter,
    /// The offset after the front matter.
    pub body_start: usize,
}

/// A source that is part of the program.
pub struct Report {
    pub name: &'static str,
    pub description: &'static str,
    /// Arguments of `build` that use it.
    pub example: &'static str,
    texts: [&'static str; 2],
}

macro_rules! report {
    ($name:literal, $description:literal, $example:literal) => {
        Report {
            name: $name,
            description: $description,
            example: $example,
            texts: [
                include_str!(concat!("../../templates/reports/", $name, ".de.md")),
                include_str!(concat!("../../templates/reports/", $name, ".en.md")),
            ],
        }
    };
}

pub const REPORTS: [Report; 5] = [
    report!("odd-wins", "The solution of the game in which an odd number wins", "odd-wins --set m=5 --set start=21"),
    report!("nim-games", "A tour of Nim and its relatives", "nim-games --lang de"),
    report!("solution", "A solution page for any game", "solution --set game=sub:1,4 --set start=2024"),
    report!(
        "family",
        "One game for every m, with the general table and its proof",
        "family --set game=sub:1,m --set 'family=m >= 2'"
    ),
    report!("handout", "A worksheet for any game, with its key", "handout --set game=kayles --set 'seed={1..30}'"),
];

impl Report {
    /// What `build` writes when it is given nothing to build.
    pub const ARTICLES: [&str; 2] = ["odd-wins", "nim-games"];
    /// The commented source that `new` writes.
    pub const STARTER: Self = report!("starter", "", "");

    pub fn named(name: &str) -> Option<&'static Self> {
        REPORTS.iter().find(|report| report.name.eq_ignore_ascii_case(name))
    }

    pub fn text(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::De => self.texts[0],
            Lang::En => self.texts[1],
        }
    }

    pub fn source(&self, lang: Lang) -> Result<Source> {
        Source::parse(
            SourceText { name: format!("{}.{lang}.md", self.name), text: self.text(lang).into() },
            self.name,
            None,
        )
    }
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::parse(read_text(path)?, &input::composed(&name), Some(path.to_owned()))
    }

    pub fn parse(text: SourceText, name: &str, path: Option<PathBuf>) -> Result<Self> {
        if let Some((offset, error)) = input::first_control(&text.text) {
            return Err(text.blame(error, offset..offset + 1));
        }
        let (front, body_start) = FrontMatter::read(&text)?;
        Ok(Self { text, name: name.into(), path, front, body_start })
    }

    /// The file that the source calls `relative`.
    pub fn neighbour(&self, relative: &str) -> Result<PathBuf> {
        let folder = self.path.as_deref().and_then(Path::parent);
        let folder = folder.ok_or_else(|| {
            Error::new("a bundled report has no files beside it").hint("copy it with `nimpress new FILE --from REPORT`")
        })?;
        Ok(folder.join(relative.replace('\\', "/")))
    }
}

/// A source, a layout, a style sheet or a pattern.
pub fn read_text(path: &Path) -> Result<SourceText> {
    Ok(SourceText { name: path.display().to_string(), text: input::read_text(path, limits::SOURCE_BYTES)? })
}
