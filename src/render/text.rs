//! Plain text, for a terminal.

use unicode_width::UnicodeWidthStr;

use super::{indent, list_marker};
use crate::content::{Align, Block, Document, Heading, Inline, Table, TableCell, Text, Tone};
use crate::lang::Lang;

const WIDTH: usize = 80;
const GAP: usize = 2;

/// `text` in lines that fit a terminal.
pub fn paragraph(text: &Text, lang: Lang) -> String {
    let mut text = text.clone();
    text.visit(&mut |inline| match inline {
        Inline::Reference(label) => *inline = Inline::Plain(label.title(lang)),
        Inline::Footnote(number) => *inline = Inline::Plain(format!("[{number}]")),
        Inline::Math(formula) => *inline = Inline::Plain(formula.plain().replace(' ', "\u{a0}")),
        _ => {}
    });
    let options = textwrap::Options::new(WIDTH).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text.plain().trim_start(), options).replace('\u{a0}', " ")
}

fn cell(cell: &TableCell) -> String {
    if cell.tone == Tone::Blank { "___".into() } else { cell.text().plain().replace(['\u{a0}', '\n'], " ") }
}

fn padded(text: &str, width: usize, align: Align) -> String {
    let room = width.saturating_sub(text.width());
    let before = match align {
        Align::Left => 0,
        Align::Center => room / 2,
        Align::Right => room,
    };
    format!("{}{text}{}", " ".repeat(before), " ".repeat(room - before))
}

pub fn table(table: &Table, lang: Lang) -> String {
    let grid = table.layout.arrangement.fit(WIDTH);
    let gap = " ".repeat(if grid.is_tight { 1 } else { GAP });
    let mut widths = vec![0; grid.aligns.len()];
    for row in [&grid.header].into_iter().chain(grid.rows()) {
        for (width, entry) in widths.iter_mut().zip(row) {
            *width = (*width).max(if entry.tone == Tone::Blank { 3 } else { entry.width() });
        }
    }
    let mut titles = Vec::new();
    let mut first = 0;
    for group in grid.groups {
        let title = group.title.plain();
        let last = first + group.span - 1;
        let spanned = widths[first..=last].iter().sum::<usize>() + (group.span - 1) * GAP;
        widths[last] += title.width().saturating_sub(spanned);
        titles.push(padded(&title, spanned, Align::Left));
        first = last + 1;
    }
    let line = |row: &[&TableCell]| {
        let align = |align: Align| if grid.is_tight && align == Align::Center { Align::Right } else { align };
        let cells = row
            .iter()
            .zip(&widths)
            .zip(&grid.aligns)
            .map(|((entry, &width), &wanted)| padded(&cell(entry), width, align(wanted)));
        cells.collect::<Vec<_>>().join(&gap).trim_end().to_owned() + "\n"
    };
    let rule = "─".repeat((widths.iter().sum::<usize>() + gap.len() * (widths.len() - 1)).min(2 * WIDTH)) + "\n";

    let label = table.label.as_ref().map(|label| label.title(lang).into());
    let caption = paragraph(&Text::join(label.into_iter().chain([table.caption.clone()]), ": "), lang);
    let mut out = if caption.is_empty() { caption } else { caption + "\n\n" };
    if !titles.is_empty() {
        out += &(titles.join(&gap).trim_end().to_owned() + "\n");
    }
    if !grid.is_banded() {
        out += &line(&grid.header);
    }
    for (index, section) in grid.sections.iter().enumerate() {
        out += if !grid.is_banded() {
            &rule
        } else if index > 0 {
            "\n"
        } else {
            ""
        };
        section.iter().for_each(|row| out += &line(row));
    }
    for (index, note) in table.layout.notes.iter().enumerate() {
        out += if index == 0 { "\n" } else { "" };
        out += &(paragraph(&note.marked_text(), lang) + "\n");
    }
    out
}

pub fn document(document: &Document) -> String {
    let lang = document.lang;
    let date = document.date.map(|date| date.in_words(lang)).unwrap_or_default();
    let head =
        [underlined(&document.title, '=', lang), paragraph(&document.subtitle, lang), document.author.clone(), date];
    let footnotes = (1..)
        .zip(&document.footnotes)
        .map(|(number, note)| indent(&blocks(note, lang), &format!("[{number}] "), "    "));
    let parts = head.into_iter().chain([blocks(&document.blocks, lang)]).chain(footnotes);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}

fn underlined(text: &Text, sign: char, lang: Lang) -> String {
    let line = paragraph(text, lang);
    format!("{line}\n{}", sign.to_string().repeat(line.width().min(WIDTH)))
}

fn blocks(blocks: &[Block], lang: Lang) -> String {
    blocks.iter().map(|inner| block(inner, lang)).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn block(block: &Block, lang: Lang) -> String {
    match block {
        Block::Heading(heading) => underlined(&heading.text, '-', lang),
        Block::Section { heading, blocks: inner, .. } => {
            underlined(&heading.text, '-', lang) + "\n\n" + &blocks(inner, lang)
        }
        Block::Paragraph(text) => paragraph(text, lang),
        Block::List { start, items, .. } => {
            let item = |(index, item): (usize, &Vec<Block>)| {
                indent(&blocks(item, lang), &(list_marker(*start, index, "•") + " "), "   ")
            };
            items.iter().enumerate().map(item).collect::<Vec<_>>().join("\n")
        }
        Block::Quote(inner) => indent(&blocks(inner, lang), "│ ", "│ "),
        Block::Code { code, .. } => indent(code.trim_end(), "    ", "    "),
        Block::Contents(headings) => {
            let entry = |heading: &Heading| "  ".repeat(heading.level - 2) + &paragraph(&heading.text, lang);
            headings.iter().map(entry).collect::<Vec<_>>().join("\n")
        }
        Block::Rule => "─".repeat(WIDTH / 2),
        Block::Html { printed, .. } => blocks(printed, lang),
        Block::Parts(marks, items) => {
            let item = |(mark, item): (&String, &Vec<Block>)| indent(&blocks(item, lang), &format!("{mark} "), "   ");
            marks.iter().zip(items).map(item).collect::<Vec<_>>().join("\n")
        }
        Block::Cases(cases) => cases
            .iter()
            .map(|(name, text)| paragraph(&(name.clone() + ": " + text), lang))
            .collect::<Vec<_>>()
            .join("\n\n"),
        Block::Table(inner) => table(inner, lang).trim_end().to_owned(),
        Block::Figure(figure) => {
            let label = figure.label.as_ref().map(|label| label.title(lang).into()).unwrap_or_default();
            let described = Text::from(format!("[{}]", figure.drawing.description));
            paragraph(&Text::join([Text::join([label, figure.caption.clone()], ": "), described], " "), lang)
        }
        Block::Play(_)
        | Block::Workspace(_)
        | Block::NameLines(_)
        | Block::Sheet(_)
        | Block::Key
        | Block::PageBreak
        | Block::Space(_) => String::new(),
    }
}
