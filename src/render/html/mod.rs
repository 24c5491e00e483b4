//! HTML: one file that makes no request, with MathML and inline SVG.

#[cfg(feature = "cli")]
pub mod column;
mod frame;
#[cfg(feature = "cli")]
mod front;
#[cfg(feature = "cli")]
mod index;
mod inline;
#[cfg(feature = "cli")]
mod notice;
mod svg;
mod table;

pub use frame::Frame;
pub use inline::escape;
pub use svg::svg_file;
#[cfg(feature = "cli")]
pub use {
    front::front,
    index::{Listing, index, natural_key},
    notice::notice,
};

use serde_json::json;

use super::{Surroundings, Theme, millimetres, path_url};
use crate::content::{Block, Document, Figure, Heading, Label, PackedPlay, Role, Table, Text};
use crate::error::Result;
use crate::lang::Lang;

pub const LAYOUT: &str = include_str!("../../../templates/layouts/page.html");
pub const STYLE: &str = include_str!("../../../templates/layouts/style.css");
const SCRIPT: &str = include_str!("../../../templates/layouts/page.js");
/// Each comes after those that it imports.
const PLAY_MODULES: [&str; 10] = [
    include_str!("../../../templates/layouts/play/evaluate.js"),
    include_str!("../../../templates/layouts/play/bounds.js"),
    include_str!("../../../templates/layouts/play/elements.js"),
    include_str!("../../../templates/layouts/play/entries.js"),
    include_str!("../../../templates/layouts/play/engines.js"),
    include_str!("../../../templates/layouts/play/words.js"),
    include_str!("../../../templates/layouts/play/boards.js"),
    include_str!("../../../templates/layouts/play/chooser.js"),
    include_str!("../../../templates/layouts/play/match.js"),
    include_str!("../../../templates/layouts/play/main.js"),
];

/// A page lists its contents unasked if it has this many sections.
const SECTIONS_FOR_CONTENTS: usize = 5;

struct Writer<'a> {
    lang: Lang,
    surroundings: &'a Surroundings,
    /// For each footnote, whether the text has referred to it yet.
    is_cited: Vec<bool>,
    /// Whether this is a class set or its key, whose tables need not fit a phone.
    is_for_print: bool,
    /// The scripts that the blocks so far need.
    has_hints: bool,
    has_play: bool,
}

pub fn table(table: &Table, lang: Lang) -> Result<String> {
    Writer::new(lang, &Surroundings::default()).table(table)
}

pub fn document(document: &Document, theme: &Theme, surroundings: &Surroundings) -> Result<String> {
    let mut writer = Writer::of(document, surroundings);
    let body = writer.blocks(&document.blocks)? + &writer.footnotes(&document.footnotes)?;
    writer.page(document, body, theme)
}

/// A style that makes a browser print a book's contents, and the page on which each of `ids` stands beside each link to it.
#[cfg(feature = "cli")]
pub fn page_numbers(ids: &[(String, usize)], lang: Lang) -> String {
    let page = |(id, page): &(String, usize)| format!("a[href=\"#{}\"] {{ --page: \"{page}\"; }}\n", path_url(id));
    let word = lang.word("column-page");
    format!(
        "<style>\n.book .contents {{ display: block; padding: 0; background: none; font: inherit; }}\n\
         .book .contents ul {{ columns: auto; }}\n\
         .book .contents a::after {{ content: var(--page, \"00\"); float: right; }}\n\
         .leaf::after {{ content: \" ({word}\u{a0}\" var(--page, \"00\") \")\"; }}\n{}</style>\n",
        ids.iter().map(page).collect::<String>()
    )
}

/// The modules as one script, since a page is one file. Their comments are for those who change them.
fn play_script() -> String {
    let is_needed =
        |line: &&str| !["import ", "/*", "* ", "*/", "//"].iter().any(|start| line.trim_start().starts_with(start));
    let lines = PLAY_MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.is_empty()).filter(is_needed);
    format!(
        "(() => {{\n{}}})();\n",
        lines.map(|line| format!("{}\n", line.trim_start_matches("export "))).collect::<String>()
    )
}

fn contents(document: &Document, is_for_print: bool) -> String {
    let sections: Vec<&Heading> =
        document.all_blocks().filter_map(Block::heading).filter(|heading| heading.level == 2).collect();

    if !document.contents.unwrap_or(sections.len() >= SECTIONS_FOR_CONTENTS && !is_for_print) || sections.is_empty() {
        return String::new();
    }
    contents_list(sections.into_iter(), document.lang)
}

fn contents_list<'h>(headings: impl Iterator<Item = &'h Heading>, lang: Lang) -> String {
    let entry = |heading: &Heading| {
        let indent = if heading.level > 2 { " style=\"padding-left:1em\"" } else { "" };
        format!("<li{indent}><a href=\"#{}\">{}</a></li>\n", path_url(&heading.id), escape(&heading.text.plain()))
    };
    let title = lang.word("page-contents");
    format!(
        "<nav class=\"contents\" aria-label=\"{title}\">\n<p>{title}</p>\n<ul>\n{}</ul>\n</nav>\n",
        headings.map(entry).collect::<String>()
    )
}

impl<'a> Writer<'a> {
    fn new(lang: Lang, surroundings: &'a Surroundings) -> Self {
        Self { lang, surroundings, is_cited: Vec::new(), is_for_print: false, has_hints: false, has_play: false }
    }

    fn of(document: &Document, surroundings: &'a Surroundings) -> Self {
        let is_for_print = document.blocks.iter().any(|block| matches!(block, Block::Sheet(_) | Block::Key));
        Self { is_cited: vec![false; document.footnotes.len()], is_for_print, ..Self::new(document.lang, surroundings) }
    }

    /// The whole page around the `body` that this writer has made.
    fn page(&mut self, document: &Document, body: String, theme: &Theme) -> Result<String> {
        let lang = document.lang;
        let scripts = [self.has_hints.then(|| SCRIPT.to_owned()), self.has_play.then(play_script)];
        let script: String = scripts.into_iter().flatten().map(|code| format!("<script>\n{code}</script>\n")).collect();
        if theme.is_body_only {
            return Ok(format!("<div class=\"nimpress\" lang=\"{lang}\">\n{body}</div>\n{script}"));
        }
        let variables = json!({
            "lang": lang.name(),
            "title": self.text(&document.title)?,
            "plain_title": escape(&document.title.plain()),
            "subtitle": self.text(&document.subtitle)?,
            "author": escape(&document.author),
            "date": document.date.map(|date| date.in_words(lang)).unwrap_or_default(),
            "iso_date": document.date.map(|date| date.to_string()).unwrap_or_default(),
            "contents": contents(document, self.is_for_print),
            "body": body,
            "css": theme.css.as_deref().unwrap_or(STYLE).replace("</", "<\\/"),
            "script": script,
        });
        self.surroundings.frame.fill(theme.html_layout.as_ref(), variables)
    }

    fn blocks(&mut self, blocks: &[Block]) -> Result<String> {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&mut self, block: &Block) -> Result<String> {
        Ok(match block {
            Block::Heading(heading) => self.heading(heading)?,
            Block::Paragraph(text) => format!("<p>{}</p>\n", self.text(text)?),
            Block::List { start, is_tight, items } => {
                let items = items.iter().map(|item| match item.as_slice() {
                    [Block::Paragraph(text), rest @ ..] if *is_tight => {
                        Ok(format!("<li>{}{}</li>\n", self.text(text)?, self.blocks(rest)?))
                    }
                    _ => Ok(format!("<li>{}</li>\n", self.blocks(item)?)),
                });
                let items = items.collect::<Result<String>>()?;
                match start {
                    None => format!("<ul>\n{items}</ul>\n"),
                    Some(1) => format!("<ol>\n{items}</ol>\n"),
                    Some(start) => format!("<ol start=\"{start}\">\n{items}</ol>\n"),
                }
            }
            Block::Quote(inner) => format!("<blockquote>\n{}</blockquote>\n", self.blocks(inner)?),
            Block::Code { code, .. } => format!("<pre><code>{}</code></pre>\n", escape(code)),
            Block::Rule => "<hr>\n".into(),
            Block::Html { markup, .. } => self.text(markup)?,
            Block::Space(length) => format!("<div style=\"height:{}mm\"></div>\n", millimetres(*length)),
            Block::Parts(marks, items) => {
                let item = |(mark, item): (&String, &Vec<Block>)| {
                    Ok(format!(
                        "<li style=\"display:flex\"><span style=\"min-width:2em\">{} </span><div>{}</div></li>\n",
                        escape(mark),
                        self.blocks(item)?
                    ))
                };
                format!(
                    "<ul class=\"parts\">\n{}</ul>\n",
                    marks.iter().zip(items).map(item).collect::<Result<String>>()?
                )
            }
            Block::Cases(cases) => {
                let cases = cases
                    .iter()
                    .map(|(name, text)| Ok(format!("<dt>{}</dt>\n<dd>{}</dd>\n", self.text(name)?, self.text(text)?)));
                format!("<dl class=\"cases\">\n{}</dl>\n", cases.collect::<Result<String>>()?)
            }
            Block::Section { role: Role::Hint, heading, blocks } => {
                self.has_hints = true;
                let summary = self.heading(heading)?;
                format!(
                    "<details class=\"hint\">\n<summary>{}</summary>\n{}</details>\n",
                    summary.trim_end(),
                    self.blocks(blocks)?
                )
            }
            Block::Section { role: Role::Solution, heading, blocks } => {
                format!("<section class=\"solution\">\n{}{}</section>\n", self.heading(heading)?, self.blocks(blocks)?)
            }
            Block::Table(table) => self.table(table)?,
            Block::Figure(figure) => self.figure(figure)?,
            Block::Play(play) => self.play(play),
            Block::Workspace(lines) => {
                format!("<div class=\"workspace\" aria-hidden=\"true\">{}</div>\n", "<div></div>".repeat(*lines))
            }
            Block::PageBreak => "<div class=\"page-break\"></div>\n".into(),
            Block::NameLines(sheet) => {
                let (name, date) = (self.lang.word("page-name"), self.lang.word("page-date"));
                let sheet = if sheet.is_empty() { String::new() } else { format!("<b>{}</b>", self.text(sheet)?) };
                format!("<p class=\"name-lines\">{sheet}<span>{name}:</span><span>{date}:</span></p>\n")
            }
            Block::Sheet(head) if head.title.is_empty() => "<div class=\"sheet\"></div>\n".into(),
            Block::Sheet(head) => {
                let byline = Some(self.text(&head.subtitle)?).filter(|byline| !byline.is_empty());
                let byline = byline.map(|byline| format!("<p class=\"byline\">{byline}</p>")).unwrap_or_default();
                let title = self.text(&head.title)?;
                format!(
                    "<div class=\"sheet next\" style=\"break-before:page\"><p class=\"title\">{title}</p>{byline}</div>\n"
                )
            }
            Block::Key => String::new(),
            Block::Contents(headings) => {
                format!("<div class=\"book\">\n{}</div>\n", contents_list(headings.iter(), self.lang))
            }
        })
    }

    fn heading(&mut self, heading: &Heading) -> Result<String> {
        let level = heading.level.min(6);
        Ok(format!("<h{level} id=\"{}\">{}</h{level}>\n", escape(&heading.id), self.text(&heading.text)?))
    }

    /// The attribute that makes a table or a figure a link's target, and its caption.
    fn caption(&mut self, label: Option<&Label>, caption: &Text) -> Result<(String, String)> {
        let caption = self.text(caption)?;
        Ok(match label {
            Some(label) => {
                (format!(" id=\"{}\"", escape(&label.id)), format!("<b>{}:</b> {caption}", label.title(self.lang)))
            }
            None => (String::new(), caption),
        })
    }

    fn figure(&mut self, figure: &Figure) -> Result<String> {
        let (id, caption) = self.caption(figure.label.as_ref(), &figure.caption)?;
        let caption = if caption.is_empty() { caption } else { format!("<figcaption>{caption}</figcaption>\n") };
        Ok(format!("<figure{id}>\n{}{caption}</figure>\n", svg::inline(&figure.drawing)))
    }

    fn play(&mut self, play: &PackedPlay) -> String {
        self.has_play = true;
        let data = play.json.replace('<', "\\u003c");
        let fallback = escape(self.lang.word("page-no-script"));
        let notice = if play.notice.is_empty() {
            String::new()
        } else {
            format!("<p class=\"play-notice\">{}</p>\n", escape(&play.notice))
        };
        format!(
            "{notice}<div class=\"play\">\n<script type=\"application/json\">{data}</script>\n<p>{fallback}</p>\n</div>\n"
        )
    }

    fn footnotes(&mut self, footnotes: &[Vec<Block>]) -> Result<String> {
        if footnotes.is_empty() {
            return Ok(String::new());
        }
        let (title, back) = (self.lang.word("page-footnotes"), self.lang.word("page-back"));
        let notes = (1..).zip(footnotes).map(|(number, note)| {
            let link = format!(" <a class=\"back\" href=\"#cite.{number}\" aria-label=\"{back}\">↑</a>");
            let note = self.blocks(note)?;
            let note = note
                .strip_suffix("</p>\n")
                .map_or_else(|| format!("{note}{link}"), |start| format!("{start}{link}</p>"));
            Ok(format!("<li id=\"note.{number}\">{note}</li>\n"))
        });
        Ok(format!(
            "<section class=\"footnotes\" aria-label=\"{title}\">\n<ol>\n{}</ol>\n</section>\n",
            notes.collect::<Result<String>>()?
        ))
    }
}
