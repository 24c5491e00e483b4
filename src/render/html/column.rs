//! What every page of a column has around it: the way home, its neighbours, the footer, and the tags for messengers.

use super::{Frame, Writer, escape};
use crate::content::column::{BOOK, Entry, FEED, FRONT_PAGE, Look, ROOT, Site, Stage};
use crate::content::{Block, Inline, say};
use crate::error::Result;
use crate::lang::Lang;
use crate::render::{Format, Surroundings, path_url, safe_url};

const STYLE: &str = include_str!("../../../templates/layouts/column.css");
/// The masthead has room for this many pages. The front page lists all.
pub(super) const MENU_LENGTH: usize = 5;
/// Messengers show no more characters of a description.
const DESCRIPTION_LENGTH: usize = 200;

/// Which page of a site is framed.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// With the beginning of its introduction.
    Front(&'a str),
    Book,
    /// Its place among the entries, and the formats that it has.
    Entry(usize, &'a [Format]),
}

impl Place<'_> {
    /// The way from the page to the output folder.
    pub fn root(self) -> &'static str {
        if matches!(self, Self::Entry(..)) { ROOT } else { "" }
    }
}

pub fn frame(site: &Site, place: Place<'_>, footer: &[Block]) -> Result<Frame> {
    let surroundings = Surroundings::default();
    let root = place.root();
    let mut frame = Frame { head: head(site, place), ..Frame::default() };
    let mut writer = Writer::new(site.lang, &surroundings);
    frame.masthead = writer.masthead(site, place)?;
    frame.footer = format!(
        "<footer class=\"colophon\" lang=\"{}\">\n{}<p><a href=\"{root}{FRONT_PAGE}\">{}</a> · <a href=\"{root}{FEED}\">{}</a></p>\n</footer>\n",
        site.lang,
        writer.blocks(footer)?,
        escape(&site.title),
        site.lang.word("column-feed"),
    );
    if let Place::Entry(index, formats) = place {
        let mut writer = Writer::new(site.entries[index].lang, &surroundings);
        frame.status = status(&site.entries[index], formats);
        frame.neighbours = writer.neighbours(site, index)?;
    }
    Ok(frame)
}

/// From the output folder, and percent-encoded.
pub fn address(entry: &Entry) -> String {
    path_url(&Format::Html.file_name(&entry.stem()))
}

/// `#id`, or empty text if the page has no heading for its solution.
pub fn solution_fragment(entry: &Entry) -> String {
    match &entry.stage {
        Stage::Solved { id: Some(id), .. } => format!("#{}", path_url(id)),
        _ => String::new(),
    }
}

/// The id of a tag's list on the front page. The dot keeps it apart from an author's.
pub(super) fn tag_id(tag: &str) -> String {
    format!("tag.{}", tag.to_lowercase().replace(' ', "-"))
}

/// At most `length` characters of `text`, cut between words.
pub fn beginning(text: &str, length: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(length) else { return text.to_owned() };
    format!("{} …", text[..end].rsplit_once(' ').map_or(&text[..end], |(words, _)| words))
}

fn head(site: &Site, place: Place<'_>) -> String {
    let current = site.current_problem().map(|index| &site.entries[index]);
    let (title, description, path, pictured) = match place {
        Place::Entry(index, _) => {
            let entry = &site.entries[index];
            (entry.title.plain(), entry.summary.as_str(), address(entry), Some(entry))
        }
        Place::Front(introduction) => {
            let description = if introduction.is_empty() { &site.subtitle } else { introduction };
            (site.title.clone(), description, String::new(), current)
        }
        Place::Book => (site.title.clone(), site.subtitle.as_str(), Format::Html.file_name(BOOK), current),
    };
    let absolute = |path: &str| site.url.as_ref().map(|url| format!("{}{path}", safe_url(url))).unwrap_or_default();
    let image = pictured.map(|entry| absolute(&path_url(&format!("{}/{}", entry.folder, entry.preview_name()))));
    let description = beginning(description, DESCRIPTION_LENGTH);
    let is_entry = matches!(place, Place::Entry(..));
    let is_held = is_entry && pictured.is_some_and(|entry| entry.hold.is_some());
    let tags = [
        ("name=\"description\"", description.clone()),
        ("name=\"robots\"", if is_held { "noindex" } else { "" }.into()),
        ("property=\"og:type\"", if is_entry { "article" } else { "website" }.into()),
        ("property=\"og:site_name\"", site.title.clone()),
        ("property=\"og:title\"", title),
        ("property=\"og:description\"", description),
        ("property=\"og:url\"", absolute(&path)),
        ("property=\"og:image\"", image.unwrap_or_default()),
        ("name=\"twitter:card\"", "summary".into()),
    ];
    let filled = tags.iter().filter(|(_, content)| !content.is_empty());
    let tags: String =
        filled.map(|(name, content)| format!("<meta {name} content=\"{}\">\n", escape(content))).collect();
    let colour =
        site.look.colour.as_ref().map(|digits| format!(":root {{ --brand: #{digits}; }}\n")).unwrap_or_default();
    format!(
        "{tags}<link rel=\"alternate\" type=\"application/atom+xml\" title=\"{}\" href=\"{}{FEED}\">\n<style>\n{STYLE}{colour}</style>\n",
        escape(&site.title),
        place.root(),
    )
}

/// The short words on how far `entry` has come, unless it is an article.
pub(super) fn badge(entry: &Entry, lang: Lang) -> Option<String> {
    match &entry.stage {
        Stage::Open(Some(date)) => Some(say!(lang, "column-solution-from", date = date.in_words(lang)).plain()),
        Stage::Open(None) => Some(lang.word("column-unsolved").into()),
        Stage::Solved { .. } => Some(lang.word("column-solved").into()),
        Stage::Article => None,
    }
}

fn status(entry: &Entry, formats: &[Format]) -> String {
    let lang = entry.lang;
    let stage = match &entry.stage {
        Stage::Solved { id: Some(_), .. } => Some(format!(
            "<a class=\"stage\" href=\"{}\">{}</a>",
            solution_fragment(entry),
            lang.word("column-to-solution")
        )),
        _ => badge(entry, lang).map(|words| format!("<span class=\"stage\">{words}</span>")),
    };
    let tag = |tag: &String| {
        format!("<a class=\"tag\" href=\"{ROOT}{FRONT_PAGE}#{}\">{}</a>", path_url(&tag_id(tag)), escape(tag))
    };
    let printable = [Format::Pdf, Format::Docx, Format::Notice].into_iter().filter(|format| formats.contains(format));
    let file =
        |format: Format| format!("<a href=\"{}\">{}</a>", path_url(&format.file_name(&entry.name)), format.title(lang));
    let parts: Vec<String> = stage.into_iter().chain(entry.tags.iter().map(tag)).chain(printable.map(file)).collect();
    if parts.is_empty() { String::new() } else { format!("<p class=\"standing\">{}</p>\n", parts.join("\n")) }
}

impl Writer<'_> {
    /// The title of `entry`, marked if it is in another language or not public.
    pub(super) fn title_of(&mut self, entry: &Entry) -> Result<String> {
        let title = self.text(&entry.title)?;
        let title =
            if entry.lang == self.lang { title } else { format!("<span lang=\"{}\">{title}</span>", entry.lang) };
        Ok(title + &entry.hold.map(|hold| format!(" ({})", hold.word(self.lang))).unwrap_or_default())
    }

    /// Empty text if there is none.
    pub(super) fn logo(&mut self, look: &Look) -> Result<String> {
        let Some(logo) = look.logo.clone() else { return Ok(String::new()) };
        Ok(format!("<span class=\"logo\">{}</span>", self.text(&Inline::Image(logo).into())?))
    }

    fn masthead(&mut self, site: &Site, place: Place<'_>) -> Result<String> {
        let root = place.root();
        let logo = self.logo(&site.look)?;
        let (home, front) = match place {
            Place::Front(_) => (logo, String::new()),
            Place::Book | Place::Entry(..) => (
                format!("<a class=\"home\" href=\"{root}{FRONT_PAGE}\">{logo}{}</a>\n", escape(&site.title)),
                format!("{root}{FRONT_PAGE}"),
            ),
        };
        let mut links = String::new();
        if site.archive().next().is_some() {
            links += &format!("<a href=\"{front}#column.archive\">{}</a>\n", site.lang.word("page-archive"));
        }
        for entry in site.entries.iter().filter(|entry| entry.is_in_the_menu()).take(MENU_LENGTH) {
            links += &format!("<a href=\"{root}{}\">{}</a>\n", address(entry), self.title_of(entry)?);
        }
        let name = site.lang.word("column-menu");
        Ok(format!("<nav class=\"masthead\" lang=\"{}\" aria-label=\"{name}\">\n{home}{links}</nav>\n", site.lang))
    }

    fn neighbours(&mut self, site: &Site, index: usize) -> Result<String> {
        if site.entries[index].is_in_the_menu() {
            return Ok(String::new());
        }
        let is_archived = |entry: &&Entry| !entry.is_in_the_menu();
        let sides = [
            ("prev", "column-earlier", site.entries[..index].iter().rfind(is_archived)),
            ("next", "column-later", site.entries[index + 1..].iter().find(is_archived)),
        ];
        let mut links = String::new();
        for (relation, word, entry) in sides {
            let Some(entry) = entry else { continue };
            links += &format!(
                "<a rel=\"{relation}\" href=\"{ROOT}{}\"><small>{}</small> {}</a>\n",
                address(entry),
                self.lang.word(word),
                self.title_of(entry)?
            );
        }
        let name = self.lang.word("column-neighbours");
        Ok(if links.is_empty() {
            links
        } else {
            format!("<nav class=\"neighbours\" aria-label=\"{name}\">\n{links}</nav>\n")
        })
    }
}
