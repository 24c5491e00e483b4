//! The page that lists every document of an output folder.

use serde_json::json;
use tiny_sort::stable::sort_by_key;

use super::{Frame, STYLE, escape};
use crate::content::Date;
use crate::error::Result;
use crate::lang::Lang;
use crate::render::{Format, path_url};

/// One document in one language.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub lang: Lang,
    pub title: String,
    pub date: Option<Date>,
    /// Paths below the output folder, best for reading first.
    pub files: Vec<(Format, String)>,
}

/// Newest first, then the undated ones by name. The languages of one name stand together.
pub fn index(mut listings: Vec<Listing>) -> Result<String> {
    let lang = Lang::ALL.iter().copied().find(|&lang| listings.iter().all(|listing| listing.lang == lang));
    let lang = lang.unwrap_or_default();
    sort_by_key(&mut listings, |listing| (natural_key(&listing.name), listing.lang != lang));
    let mut pages: Vec<&[Listing]> = listings.chunk_by(|a, b| a.name == b.name).collect();
    let date = |page: &[Listing]| page.iter().filter_map(|listing| listing.date).max();
    sort_by_key(&mut pages, |page| std::cmp::Reverse(date(page)));
    let entries = pages.iter().map(|page| {
        let time = date(page)
            .map(|date| format!("<time datetime=\"{date}\">{}</time>\n", date.in_words(lang)))
            .unwrap_or_default();
        format!("<li>\n{time}{}</li>\n", page.iter().map(entry).collect::<String>())
    });
    let title = lang.word("page-archive");
    let variables = json!({
        "lang": lang.name(), "title": title, "plain_title": title,
        "subtitle": "", "author": "", "date": "", "iso_date": "", "contents": "", "script": "",
        "body": format!("<ul class=\"archive\">\n{}</ul>\n", entries.collect::<String>()),
        "css": STYLE,
    });
    Frame::default().fill(None, variables)
}

/// Sorts `sheet-2` before `sheet-10`.
pub fn natural_key(name: &str) -> (Vec<(usize, Vec<u8>)>, String) {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    (runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { 0 }, run.to_vec())).collect(), name.to_owned())
}

fn entry(listing: &Listing) -> String {
    let link = |path: &str, text: &str| format!("<a href=\"{}\">{text}</a>", path_url(path));
    let formats: Vec<String> =
        listing.files.iter().map(|(format, path)| link(path, format.title(listing.lang))).collect();
    let lang = listing.lang;
    let title = escape(&listing.title);
    let title = listing.files.first().map_or_else(|| title.clone(), |(_, path)| link(path, &title));
    let language = lang.word("format-language");
    format!(
        "<p lang=\"{lang}\"><b>{title}</b>\n<span class=\"formats\">{language}: {}</span></p>\n",
        formats.join(" · ")
    )
}
