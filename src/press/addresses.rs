//! Gives the links between pages their addresses, which depend on the format and on where the file lies.

use std::borrow::Cow;

use crate::content::{Block, Document, Inline, Link, LinkKind};
use crate::render::Format;

/// Where a document lies among the others.
#[derive(Clone, Copy, Default)]
pub struct Addresses<'a> {
    /// The way from it to the output folder.
    pub root: &'a str,
    /// That of the output folder on the web.
    pub url: Option<&'a str>,
    /// Whether it has any links to other pages. Without them, nothing is copied.
    pub has_links: bool,
}

impl Addresses<'_> {
    pub fn given_to<'d>(self, document: &'d Document, format: Format) -> Cow<'d, Document> {
        let mut document = Cow::Borrowed(document);
        if self.has_links {
            let Document { blocks, footnotes, .. } = document.to_mut();
            [blocks].into_iter().chain(footnotes).for_each(|blocks| self.give(blocks, format));
        }
        document
    }

    pub fn give(self, blocks: &mut [Block], format: Format) {
        Block::visit_inlines(blocks, &mut |inline| {
            if let Inline::Link(link) = inline
                && matches!(link.kind, LinkKind::Page | LinkKind::File)
            {
                link.url = self.address(link, format);
                link.kind = LinkKind::Typed;
                if format == Format::Text {
                    link.text.append(format!(" <{}>", link.url));
                }
            }
        });
    }

    /// A file that is passed on by itself links to the web, where it can. Any other links to files of its own format.
    fn address(self, link: &Link, format: Format) -> String {
        let travels = !matches!(format, Format::Html | Format::Md);
        let (base, format) = match self.url.filter(|_| travels) {
            Some(url) => (url, Format::Html),
            None if format == Format::Tex => (self.root, Format::Html),
            None => (self.root, format),
        };
        let (stem, fragment) = link.url.split_at(link.url.find('#').unwrap_or(link.url.len()));
        match (link.kind, format) {
            (LinkKind::Page, Format::Html | Format::Md) => format!("{base}{}{fragment}", format.file_name(stem)),
            (LinkKind::Page, _) => format!("{base}{}", format.file_name(stem)),
            _ => format!("{base}{}", link.url),
        }
    }
}
