//! The front page of a column.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::column::{MENU_LENGTH, address, badge, beginning, solution_fragment, tag_id};
use super::{Writer, escape, natural_key, svg};
use crate::content::column::{BOOK, Entry, Front, Picture, Site, Stage};
use crate::content::{Block, Date};
use crate::error::Result;
use crate::render::{Format, Surroundings, Theme};

/// The characters of a problem that recall it beside the link to its solution.
const REMINDER_LENGTH: usize = 220;

/// `book` has the formats in which there is one.
pub fn front(
    site: &Site,
    front: &Front,
    book: &[Format],
    theme: &Theme,
    surroundings: &Surroundings,
) -> Result<String> {
    let mut writer = Writer::of(&front.document, surroundings);
    let introduction = writer.blocks(&front.introduction)?;
    let current = match &front.current {
        Some((index, statement)) => writer.current(&site.entries[*index], statement)?,
        None => format!("<p>{}</p>\n", site.lang.word("column-nothing-yet")),
    };
    let solution = site.latest_solution().map(|entry| writer.latest_solution(entry)).transpose()?;
    let parts = [
        if introduction.is_empty() {
            introduction
        } else {
            format!("<div class=\"introduction\">\n{introduction}</div>\n")
        },
        format!("<div class=\"news\">\n{current}{}</div>\n", solution.unwrap_or_default()),
        writer.footnotes(&front.document.footnotes)?,
        writer.archive(site, book)?,
        writer.topics(site)?,
        writer.other_pages(site)?,
    ];
    writer.page(&front.document, format!("<div class=\"front\">\n{}</div>\n", parts.concat()), theme)
}

/// It adds nothing to the title beside it, so screen readers skip it.
fn thumbnail(picture: &Picture) -> String {
    let image = match picture {
        Picture::Drawn(drawing) => svg::inline(drawing),
        Picture::Photo(jpeg) => {
            format!("<img alt=\"\" src=\"data:image/jpeg;base64,{}\">", BASE64_STANDARD.encode(jpeg))
        }
    };
    format!("<div class=\"thumbnail\" aria-hidden=\"true\">{image}</div>\n")
}

impl Writer<'_> {
    fn time(&self, date: Option<Date>) -> String {
        date.map(|date| format!("<time datetime=\"{date}\">{}</time>", date.in_words(self.lang))).unwrap_or_default()
    }

    fn link_to(&mut self, entry: &Entry) -> Result<String> {
        Ok(format!("<a href=\"{}\">{}</a>", address(entry), self.title_of(entry)?))
    }

    fn current(&mut self, entry: &Entry, statement: &[Block]) -> Result<String> {
        let lang = std::mem::replace(&mut self.lang, entry.lang);
        let statement = self.blocks(statement);
        self.lang = lang;
        let is_open = matches!(entry.stage, Stage::Open(_));
        let promise = entry.stage.promise(lang).map(|promise| format!("\n<span>{}</span>", escape(&promise.plain())));
        Ok(format!(
            "<section class=\"current\">\n<h2 class=\"kicker\">{}</h2>\n<h3>{}</h3>\n<p class=\"when\">{}</p>\n\
             <div lang=\"{}\">\n{}</div>\n<p class=\"onward\"><a class=\"button\" href=\"{}\">{}</a>{}</p>\n</section>\n",
            lang.word(if is_open { "column-current" } else { "column-newest" }),
            self.link_to(entry)?,
            self.time(entry.date),
            entry.lang,
            statement?,
            address(entry),
            lang.word("column-to-problem"),
            promise.unwrap_or_default(),
        ))
    }

    /// It recalls the problem, and spoils nothing for those who still want to try it.
    fn latest_solution(&mut self, entry: &Entry) -> Result<String> {
        let date = if let Stage::Solved { date, .. } = entry.stage { date } else { None };
        Ok(format!(
            "<section class=\"latest\">\n<h2 class=\"kicker\">{}</h2>\n<h3>{}</h3>\n<p class=\"when\">{}</p>\n{}\
             <p lang=\"{}\">{}</p>\n<p class=\"onward\"><a class=\"button\" href=\"{}{}\">{}</a></p>\n</section>\n",
            self.lang.word("column-latest-solution"),
            self.link_to(entry)?,
            self.time(date),
            thumbnail(&entry.picture),
            entry.lang,
            escape(&beginning(&entry.summary, REMINDER_LENGTH)),
            address(entry),
            solution_fragment(entry),
            self.lang.word("column-to-solution"),
        ))
    }

    fn archive(&mut self, site: &Site, book: &[Format]) -> Result<String> {
        let lang = self.lang;
        let entries: Vec<&Entry> = site.archive().rev().collect();
        if entries.is_empty() {
            return Ok(String::new());
        }
        let mut out = format!("<section>\n<h2 id=\"column.archive\">{}</h2>\n", lang.word("page-archive"));
        if !book.is_empty() {
            let link = |format: &Format| format!("<a href=\"{}\">{}</a>", format.file_name(BOOK), format.title(lang));
            let links: Vec<String> = book.iter().map(link).collect();
            out += &format!("<p class=\"when\">{} {}</p>\n", lang.word("column-as-book"), links.join(" · "));
        }
        let year = |entry: &Entry| entry.date.map(Date::year);
        for entries in entries.chunk_by(|a, b| year(a) == year(b)) {
            let heading = year(entries[0]).map_or_else(|| lang.word("column-undated").into(), |year| year.to_string());
            let cards = entries.iter().map(|entry| self.card(entry)).collect::<Result<String>>()?;
            out += &format!("<h3>{heading}</h3>\n<ul class=\"cards\">\n{cards}</ul>\n");
        }
        Ok(out + "</section>\n")
    }

    fn card(&mut self, entry: &Entry) -> Result<String> {
        let class = if matches!(entry.stage, Stage::Open(_)) { " class=\"open\"" } else { "" };
        let badge = badge(entry, self.lang).map(|words| format!("<span{class}>{words}</span>")).unwrap_or_default();
        Ok(format!(
            "<li>\n{}<p>{}\n{}{badge}</p>\n</li>\n",
            thumbnail(&entry.picture),
            self.link_to(entry)?,
            self.time(entry.date)
        ))
    }

    /// Tags that differ only in case are one, spelt as on the oldest page.
    fn topics(&mut self, site: &Site) -> Result<String> {
        let mut topics: BTreeMap<_, (&String, Vec<String>)> = BTreeMap::new();
        for entry in site.entries.iter().rev() {
            for tag in &entry.tags {
                let link = self.link_to(entry)?;
                let (spelling, links) = topics.entry(natural_key(&tag_id(tag))).or_insert((tag, Vec::new()));
                *spelling = tag;
                if links.last() != Some(&link) {
                    links.push(link);
                }
            }
        }
        let topic = |(tag, links): &(&String, Vec<String>)| {
            let items: String = links.iter().map(|link| format!("<li>{link}</li>\n")).collect();
            format!("<div id=\"{}\">\n<h3>{}</h3>\n<ul>\n{items}</ul>\n</div>\n", escape(&tag_id(tag)), escape(tag))
        };
        let lists: String = topics.values().map(topic).collect();
        let heading = self.lang.word("column-topics");
        Ok(if lists.is_empty() {
            lists
        } else {
            format!("<section class=\"topics\">\n<h2>{heading}</h2>\n{lists}</section>\n")
        })
    }

    /// Those for which the masthead has no room.
    fn other_pages(&mut self, site: &Site) -> Result<String> {
        let rest = site.entries.iter().filter(|entry| entry.is_in_the_menu()).skip(MENU_LENGTH);
        let items = rest.map(|entry| Ok(format!("<li>{}</li>\n", self.link_to(entry)?))).collect::<Result<String>>()?;
        let heading = self.lang.word("column-other-pages");
        Ok(if items.is_empty() {
            items
        } else {
            format!("<section>\n<h2>{heading}</h2>\n<ul>\n{items}</ul>\n</section>\n")
        })
    }
}
