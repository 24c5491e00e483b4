//! Where a document comes from: an author's file, or a bundled report.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::FrontMatter;
use crate::error::{Error, Result, shortened};
use crate::input;
use crate::input::{Assets, Files};
use crate::lang::{Lang, Message, message};
use crate::limits::{self, NAME_LENGTH};
use crate::template::SourceText;

#[derive(Clone, Debug)]
pub struct Source {
    /// Shared, since each document of a batch has a source of its own.
    pub text: Arc<SourceText>,
    /// The report's name, or the file's stem.
    pub name: String,
    pub path: Option<PathBuf>,
    pub assets: Arc<dyn Assets>,
    pub front: FrontMatter,
    /// The offset after the front matter.
    pub body_start: usize,
}

/// A source that is part of the program.
pub struct Report {
    pub name: &'static str,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub description: Message,
    /// Arguments of `build` that use it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub example: &'static str,
}

/// The texts of the reports, as `name.lang.md`.
static TEXTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/reports");

pub static REPORTS: [Report; 5] = [
    Report {
        name: "odd-wins",
        description: message!("notice-report-odd-wins"),
        example: "odd-wins --set m=5 --set start=21",
    },
    Report { name: "nim-games", description: message!("notice-report-nim-games"), example: "nim-games --lang de" },
    Report {
        name: "solution",
        description: message!("notice-report-solution"),
        example: "solution --set game=sub:1,4 --set start=2024",
    },
    Report {
        name: "family",
        description: message!("notice-report-family"),
        example: "family --set game=sub:1,m --set 'family=m >= 2'",
    },
    Report {
        name: "handout",
        description: message!("notice-report-handout"),
        example: "handout --set game=kayles --set 'seed={1..30}'",
    },
];

impl Report {
    /// What `build` writes when it is given nothing to build.
    #[cfg(feature = "cli")]
    pub const ARTICLES: [&str; 2] = ["odd-wins", "nim-games"];
    /// The commented source that `new` writes.
    #[cfg(feature = "cli")]
    pub const STARTER: &Self = &Self { name: "starter", description: message!("notice-report-starter"), example: "" };

    pub fn named(name: &str) -> Option<&'static Self> {
        REPORTS.iter().find(|report| report.name.eq_ignore_ascii_case(name))
    }

    fn translation(&self, lang: Lang) -> Option<&'static str> {
        TEXTS.get_file(format!("{}.{lang}.md", self.name))?.contents_utf8()
    }

    /// The languages that it has been written in.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn languages(&self) -> Vec<Lang> {
        Lang::ALL.iter().copied().filter(|&lang| self.translation(lang).is_some()).collect()
    }

    /// English stands in for a translation that is still to be made.
    pub fn text(&self, lang: Lang) -> &'static str {
        self.translation(lang).or_else(|| self.translation(Lang::En)).unwrap_or_default()
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn source(&self, lang: Lang) -> Result<Source> {
        let text = SourceText { name: format!("{}.{lang}.md", self.name), text: self.text(lang).into() };
        Source::parse(text, self.name, None, Arc::new(Files::new()))
    }
}

impl Source {
    pub fn read(assets: Arc<dyn Assets>, path: &Path) -> Result<Self> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::parse(read_text(&*assets, path)?, &input::composed(&name), Some(path.to_owned()), assets)
    }

    /// The source `name.md` with this `text`, beside `files`.
    pub fn in_memory(name: &str, text: &str, mut files: Files) -> Result<Self> {
        check_name(name)?;
        let path = format!("{}.md", input::composed(name));
        files.insert(path.clone(), text.into());
        Self::read(Arc::new(files), Path::new(&path))
    }

    pub fn parse(text: SourceText, name: &str, path: Option<PathBuf>, assets: Arc<dyn Assets>) -> Result<Self> {
        if let Some((offset, error)) = input::first_control(&text.text) {
            return Err(text.blame(error, offset..offset + 1));
        }
        let (front, body_start) = FrontMatter::read(&text)?;
        Ok(Self { text: text.into(), name: name.into(), path, assets, front, body_start })
    }

    /// The file that the source calls `relative`.
    pub fn neighbour(&self, relative: &str) -> Result<PathBuf> {
        let folder = self.path.as_deref().and_then(Path::parent);
        let folder = folder
            .ok_or_else(|| Error::new(message!("error-report-has-no-files")).hint(message!("fix-copy-report")))?;
        Ok(folder.join(relative.replace('\\', "/")))
    }
}

/// A source, a layout, a style sheet or a pattern.
pub fn read_text(assets: &dyn Assets, path: &Path) -> Result<SourceText> {
    Ok(SourceText { name: path.display().to_string(), text: assets.text(path, limits::SOURCE_BYTES)? })
}

/// A name must be one plain part of a path on every system.
pub fn check_name(name: &str) -> Result<()> {
    if crate::render::is_device_name(name) {
        return Err(Error::new(message!("error-name-of-device", name = name)).hint(message!("fix-rename-source")));
    }
    let is_plain = !name.is_empty()
        && name.len() <= NAME_LENGTH
        && !name.starts_with(['.', ' '])
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c));
    if is_plain {
        return Ok(());
    }
    Err(Error::new(message!("error-document-name", name = shortened(&name.escape_debug().to_string())))
        .hint(message!("fix-document-name-letters", limit = NAME_LENGTH)))
}
