//! Links from one source to another, and to the files beside it.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use percent_encoding::percent_decode_str;

use crate::content::column::{BOOK, FEED, FRONT_PAGE, Hold};
use crate::content::{Block, Document, Inline, LinkKind};
use crate::disk;
use crate::document::{Source, check_name};
use crate::error::{Error, Result, closest};
use crate::input::{self, Files};
use crate::lang::{Message, message};
use crate::limits;
use crate::press::located;
use crate::render::path_url;

/// What a source has in either edition, for checking links before they are due.
#[derive(Clone, Default)]
pub struct Mentions {
    ids: HashSet<String>,
    /// Those of `ids` that readers can see today.
    public_ids: HashSet<String>,
    /// The addresses of its links, as typed.
    links: Vec<String>,
}

pub fn ids_in(blocks: &[Block]) -> HashSet<String> {
    let own = blocks.iter().filter_map(|block| match block {
        Block::Table(table) => table.label.as_ref().map(|label| &label.id),
        Block::Figure(figure) => figure.label.as_ref().map(|label| &label.id),
        other => other.heading().map(|heading| &heading.id),
    });
    own.cloned().chain(blocks.iter().flat_map(Block::children).flat_map(|inner| ids_in(inner))).collect()
}

impl Mentions {
    pub fn of(whole: &Document, public: &Document) -> Self {
        let mut links = Vec::new();
        whole.clone().visit_inlines(&mut |inline| {
            if let Inline::Link(link) = inline {
                links.push(link.url.clone());
            }
        });
        Self { ids: ids_in(&whole.blocks), public_ids: ids_in(&public.blocks), links }
    }
}

/// The same for every way to name the file at `path`.
pub fn identity(path: &Path) -> String {
    let folder = disk::folder_of(path);
    let real = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    input::composed(&real.join(path.file_name().unwrap_or_default()).to_string_lossy())
}

struct Target {
    /// Below the output folder, without an ending. `None` for the front page.
    stem: Option<String>,
    hold: Option<Hold>,
    mentions: Option<Mentions>,
}

/// The sources to which a link can lead, by their [`identity`].
#[derive(Default)]
pub struct Links(HashMap<String, Target>);

/// A relative address.
struct Typed {
    path: String,
    /// Without its `#`.
    id: Option<String>,
}

impl Typed {
    fn of(url: &str) -> Option<Self> {
        let decoded = |text: &str| input::composed(&percent_decode_str(text).decode_utf8_lossy());
        let (path, id) = url.split_once('#').map_or((url, None), |(path, id)| (path, Some(decoded(id))));
        let is_relative = !path.is_empty() && !path.starts_with('/') && !path.contains([':', '?']);
        is_relative.then(|| Self { path: decoded(path).replace('\\', "/"), id: id.filter(|id| !id.is_empty()) })
    }

    fn names_a_source(&self) -> bool {
        disk::has_source_ending(Path::new(&self.path)) && !self.names_a_site_file()
    }

    fn names_a_site_file(&self) -> bool {
        [FRONT_PAGE, FEED].contains(&self.path.as_str())
            || self.path.split_once('.').is_some_and(|(stem, _)| stem == BOOK)
    }

    fn fragment(&self) -> String {
        self.id.as_ref().map(|id| format!("#{}", path_url(id))).unwrap_or_default()
    }
}

/// What the links of one document need.
#[derive(Default)]
pub struct Needs {
    pub has_links: bool,
    /// Copies of the author's files, below the document's folder.
    pub attachments: Files,
    /// Paths below the output folder that are neither a page nor an attachment, each with the warning if it is missing.
    pub other_files: Vec<(String, Message)>,
}

impl Links {
    /// Of the pages that a batch makes of one source, the first is linked.
    pub fn add(&mut self, source: &Source, stem: Option<String>, hold: Option<Hold>) {
        if let Some(path) = &source.path {
            self.0.entry(identity(path)).or_insert(Target { stem, hold, mentions: None });
        }
    }

    /// From now on, links to the ids of `source` are checked.
    pub fn learn(&mut self, source: &Source, mentions: &Mentions) {
        if let Some(target) = source.path.as_deref().and_then(|path| self.0.get_mut(&identity(path))) {
            target.mentions.get_or_insert_with(|| mentions.clone());
        }
    }

    /// In a column, `may` and `may.html` mean `may.md` too.
    fn target(&self, source: &Source, typed: &Typed, is_in_column: bool) -> Option<&Target> {
        let bare = format!("{}.md", typed.path.trim_end_matches(".html"));
        let mut spellings = [&typed.path].into_iter().chain(is_in_column.then_some(&bare));
        spellings.find_map(|path| self.0.get(&identity(&source.neighbour(path).ok()?)))
    }

    /// Refuses a link of `source` to a source or an id that does not exist.
    pub fn check(&self, source: &Source, mentions: &Mentions) -> Result<()> {
        for (url, typed) in mentions.links.iter().filter_map(|url| Some((url, Typed::of(url)?))) {
            let error = match (self.target(source, &typed, true), &typed.id) {
                (None, _) if typed.names_a_source() => self.dead_link(source, &typed),
                (Some(Target { mentions: Some(known), stem: Some(_), .. }), Some(id)) if !known.ids.contains(id) => {
                    let mut ids: Vec<&String> = known.ids.iter().collect();
                    ids.sort();
                    Error::unknown("id", id, &ids)
                }
                _ => continue,
            };
            return Err(at_link(error, source, url));
        }
        Ok(())
    }

    fn dead_link(&self, source: &Source, typed: &Typed) -> Error {
        let own = source.path.as_deref().map(identity).unwrap_or_default();
        let folder = Path::new(&own).parent().unwrap_or(Path::new(""));
        let relative = |other: &String| Some(pathdiff::diff_paths(other, folder)?.to_string_lossy().replace('\\', "/"));
        let mut known: Vec<String> = self.0.keys().filter_map(relative).collect();
        known.sort();
        let name = |path: &str| path.rsplit('/').next().unwrap_or_default().to_lowercase();
        let namesake = known.iter().map(String::as_str).find(|path| name(path) == name(&typed.path));
        let guess = namesake.or_else(|| closest(&typed.path, &known.iter().map(String::as_str).collect::<Vec<_>>()));
        let hint = guess.map_or(message!("fix-link-to-source"), |guess| message!("fix-did-you-mean", guess = guess));
        Error::new(message!("error-dead-link", path = typed.path)).hint(hint)
    }

    /// Points the links of `document` at the output. `folder` is its own there, with a `/` at its end unless it is empty.
    ///
    /// A link to a page that is not due is mere text until then. Outside a column, only those to sources change.
    pub fn resolve(
        &self,
        document: &mut Document,
        source: &Source,
        folder: &str,
        is_in_column: bool,
        needs: &mut Needs,
    ) -> Result<()> {
        let mut fault = None;
        document.visit_inlines(&mut |inline| {
            let Inline::Link(link) = inline else { return };
            let Some(typed) = Typed::of(&link.url) else { return };
            let resolved = match self.target(source, &typed, is_in_column) {
                Some(Target { hold: Some(Hold::Draft), .. }) if is_in_column => {
                    Err(Error::new(message!("error-link-to-draft", path = typed.path))
                        .hint(message!("fix-publish-draft")))
                }
                Some(Target { hold: Some(_), .. }) => {
                    *inline = Inline::Plain(link.text.plain());
                    return;
                }
                Some(Target { stem: None, .. }) => Ok((LinkKind::File, FRONT_PAGE.to_owned())),
                Some(Target { stem: Some(stem), mentions, .. }) => {
                    let is_hidden = mentions
                        .as_ref()
                        .zip(typed.id.as_ref())
                        .is_some_and(|(known, id)| !known.public_ids.contains(id));
                    Ok((LinkKind::Page, path_url(stem) + &if is_hidden { String::new() } else { typed.fragment() }))
                }
                None if !is_in_column => return,
                None if typed.names_a_source() => Err(self.dead_link(source, &typed)),
                None => file(source, &typed, folder, needs)
                    .map(|path| (LinkKind::File, path_url(&path) + &typed.fragment())),
            };
            needs.has_links = true;
            match resolved {
                Ok(goal) => (link.kind, link.url) = goal,
                Err(error) => drop(fault.get_or_insert_with(|| at_link(error, source, &link.url))),
            }
        });
        fault.map_or(Ok(()), Err)
    }
}

/// A link's text may repeat its address, so the brackets are looked for first.
fn at_link(error: Error, source: &Source, url: &str) -> Error {
    match source.text.text.find(&format!("]({url}")) {
        Some(start) => source.text.blame(error, start + 2..start + 2 + url.len()),
        None if source.text.text.contains(url) => located(error.caused_by(url), source),
        None => error.context(&source.text.name),
    }
}

/// The path below the output folder of a file that is no source. One that lies beside the source is copied there.
fn file(source: &Source, typed: &Typed, folder: &str, needs: &mut Needs) -> Result<String> {
    let beside = source.neighbour(&typed.path)?;
    if beside.is_file() && !typed.names_a_site_file() {
        let name = typed.path.split('/').filter(|part| !["", ".", ".."].contains(part)).collect::<Vec<_>>().join("-");
        check_name(&name)?;
        needs.attachments.insert(format!("files/{name}"), source.assets.bytes(&beside, limits::DOCUMENT_IMAGE_BYTES)?);
        return Ok(format!("{folder}files/{name}"));
    }
    let mut parts: Vec<&str> = Vec::new();
    let folder = if typed.names_a_site_file() { "" } else { folder };
    for part in folder.split_terminator('/').chain(typed.path.split('/')).filter(|part| *part != ".") {
        match parts.last() {
            Some(last) if part == ".." && *last != ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let line = source.text.line_of(source.text.text.find(&format!("({}", typed.path)).unwrap_or(source.body_start));
    let warning = message!("warning-link-to-no-file", path = typed.path).in_file_at(&source.text.name, line);
    needs.other_files.push((parts.join("/"), warning));
    Ok(parts.join("/"))
}
