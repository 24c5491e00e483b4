//! A column as an Atom feed, with an entry for each page and for each solution.

use std::cmp::Reverse;

use atom_syndication::{Category, Feed, Link, Person, WriteConfig};
use tiny_sort::stable::sort_by_key;

use super::html::column::{address, beginning, solution_fragment};
use super::{path_url, safe_url};
use crate::content::column::{Entry, FEED, FRONT_PAGE, Site, Stage};
use crate::content::{Date, say};
use crate::error::{Error, Result};
use crate::lang::Message;

const SUMMARY_LENGTH: usize = 1_000;

fn link(relation: &str, href: String, media_type: &str) -> Link {
    Link { rel: relation.into(), href, mime_type: Some(media_type.into()), ..Link::default() }
}

fn person(name: &str) -> Vec<Person> {
    Vec::from_iter((!name.is_empty()).then(|| Person { name: name.into(), ..Person::default() }))
}

/// Without the site's address the links are relative, and the ids, which may not be, begin with its name.
pub fn feed(site: &Site, today: Date) -> Result<Vec<u8>> {
    let base = site.url.as_deref().map(safe_url).unwrap_or_default();
    let id = if base.is_empty() { format!("urn:nimpress:{}/", path_url(&site.title)) } else { base.clone() };
    let item = |entry: &Entry, date: Date, title: String, summary: String| atom_syndication::Entry {
        id: format!("{id}{}", address(entry)),
        title: title.into(),
        updated: date.midnight().into(),
        published: Some(date.midnight().into()),
        authors: person(&entry.author),
        categories: entry.tags.iter().map(|tag| Category { term: tag.clone(), ..Category::default() }).collect(),
        links: vec![link("alternate", format!("{base}{}", address(entry)), "text/html")],
        summary: Some(summary.trim().into()),
        ..atom_syndication::Entry::default()
    };
    let mut entries = Vec::new();
    for entry in site.entries.iter().rev().filter(|entry| entry.hold.is_none()) {
        let (lang, title) = (entry.lang, entry.title.plain());
        let summary = beginning(&entry.summary, SUMMARY_LENGTH);
        if let Stage::Solved { date: Some(date), .. } = entry.stage
            && date <= today
        {
            let heading = say!(lang, "column-solution-of", title = title.as_str()).plain();
            let mut solution =
                item(entry, date, heading, say!(lang, "column-is-solved", problem = summary.as_str()).plain());
            solution.id += "#solution";
            solution.links[0].href += &solution_fragment(entry);
            entries.push(solution);
        }
        let promise = entry.stage.promise(lang).unwrap_or_default().plain();
        entries.extend(entry.date.map(|date| item(entry, date, title, format!("{summary} {promise}"))));
    }
    sort_by_key(&mut entries, |entry| Reverse(entry.updated));
    let feed = Feed {
        title: site.title.as_str().into(),
        subtitle: (!site.subtitle.is_empty()).then(|| site.subtitle.as_str().into()),
        updated: entries.first().map_or(today.midnight().into(), |newest| newest.updated),
        authors: person(if site.author.is_empty() { &site.title } else { &site.author }),
        links: vec![
            link("self", format!("{base}{FEED}"), "application/atom+xml"),
            link("alternate", format!("{base}{FRONT_PAGE}"), "text/html"),
        ],
        lang: Some(site.lang.name().into()),
        id,
        entries,
        ..Feed::default()
    };
    let layout = WriteConfig { write_document_declaration: true, indent_size: Some(2) };
    feed.write_with_config(Vec::new(), layout).map_err(|fault| Error::new(Message::verbatim(fault)))
}
