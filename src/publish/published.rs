//! What the files of a page in the output folder show, where the record does not say.

use std::path::Path;

use super::record::Record;
use crate::disk::Disk;
use crate::document::{Edition, Hidden};
use crate::input::Assets;
use crate::limits;
use crate::render::Format;

/// The formats whose words can be searched, the most telling first.
const READABLE: [Format; 4] = [Format::Html, Format::Md, Format::Text, Format::Tex];

/// One recorded page.
pub struct Published<'a> {
    pub out: &'a Path,
    pub record: &'a Record,
    /// `<lang>/<name>`.
    pub folder: &'a str,
}

/// The letters and digits, which all formats spell alike.
fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

fn read(path: &Path) -> Option<String> {
    Disk.text(path, 2 * limits::DOCUMENT_IMAGE_BYTES).ok()
}

/// How much of the words of a solution a file has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Share {
    Little,
    Most,
    All,
}

/// That of the file at `path`. `None` if it cannot be told.
pub fn share_of_solution(path: &Path, hidden: &Hidden) -> Option<Share> {
    const COMPARED_PASSAGES: usize = 200;
    let passages: Vec<String> = hidden.passages.iter().take(COMPARED_PASSAGES).map(|text| squeezed(text)).collect();
    let total: usize = passages.iter().map(String::len).sum();
    let page = squeezed(&read(path).filter(|_| total > 0)?);
    let found: usize = passages.iter().filter(|passage| page.contains(*passage)).map(String::len).sum();
    Some(match found {
        _ if found == total => Share::All,
        _ if 3 * found >= 2 * total => Share::Most,
        _ => Share::Little,
    })
}

impl Published<'_> {
    /// The page's own file in the best format to search.
    fn readable(&self) -> Option<(Format, &str)> {
        let files = self.record.page_files(self.folder, false);
        READABLE.into_iter().find_map(|format| files.iter().copied().find(|(own, _)| *own == format))
    }

    pub fn share_of_solution(&self, hidden: &Hidden) -> Option<Share> {
        let files = [true, false].into_iter().flat_map(|is_key| self.record.page_files(self.folder, is_key));
        let readable = files.filter(|(format, _)| READABLE.contains(format));
        readable.filter_map(|(_, path)| share_of_solution(&self.out.join(path), hidden)).max()
    }

    /// The first releases recorded no edition. There it is told from the page and what its source has `hidden`, if it can be.
    pub fn edition(&self, hidden: &Hidden) -> Option<Edition> {
        if let Some(recorded) = self.record.documents.get(self.folder)?.edition {
            return Some(recorded);
        }
        if self.record.has_key(self.folder) {
            return Some(Edition::Both);
        }
        if hidden.is_empty() {
            return Some(Edition::Solution);
        }
        let (format, path) = self.readable()?;
        let page = read(&self.out.join(path))?;
        let is_solved = match (format, hidden.headings.is_empty()) {
            (Format::Html, false) => page.contains("<section class=\"solution\""),
            (Format::Html, true) => !page.contains("blank\">"),
            (_, false) => page.lines().any(|line| hidden.headings.iter().any(|heading| is_heading(line, heading))),
            (_, true) => return None,
        };
        Some(if is_solved { Edition::Solution } else { Edition::Problem })
    }
}

/// Whether `line` of Markdown, text or LaTeX is the heading with these words.
fn is_heading(line: &str, heading: &str) -> bool {
    let words = match line.split_once("section{") {
        Some((_, title)) => title.split(r"\label").next(),
        None => line.rsplit("</a>").next(),
    };
    heading.contains(char::is_alphanumeric) && words.is_some_and(|words| squeezed(words) == squeezed(heading))
}
