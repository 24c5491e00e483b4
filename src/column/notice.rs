//! A problem for the notice board.

use std::sync::Arc;

use super::compilation::Compilation;
use super::excerpts::{self, without_furniture};
use super::{Column, Page};
use crate::content::column::{Notice, Picture, Stage};
use crate::content::{Block, Date, Document, Figure, Inline, Length, Text, say};
use crate::render::html::column::address;
use crate::render::safe_url;

/// A heading with one of these words is that of a hint, even if it is not marked as one.
const HINT_WORDS: [&str; 6] = ["tipp", "tipps", "tip", "tips", "hint", "hints"];
/// An image of at most so many millimetres is a sign within the text, and keeps its width.
const WIDEST_SIGN: f32 = 15.0;

/// What the sheet shows of the problem.
fn statement(page: &Page) -> Vec<Block> {
    let mut blocks = without_furniture(excerpts::statement(&page.problem));
    let mut hint_level = None;
    blocks.retain(|block| {
        if let Some(heading) = block.heading().filter(|heading| hint_level.is_none_or(|level| heading.level <= level)) {
            let text = heading.text.plain().to_lowercase();
            hint_level = text
                .split(|c: char| !c.is_alphabetic())
                .any(|word| HINT_WORDS.contains(&word))
                .then_some(heading.level);
        }
        hint_level.is_none()
    });
    // The layout sizes the images.
    for block in &mut blocks {
        let Block::Paragraph(text) = block else { continue };
        for inline in &mut text.0 {
            if let Inline::Image(image) = inline
                && !matches!(image.width, Some(Length::Millimetres(..=WIDEST_SIGN)))
            {
                Arc::make_mut(image).width = None;
            }
        }
    }
    if let (Picture::Drawn(drawing), false) =
        (&page.entry.picture, blocks.iter().any(|block| matches!(block, Block::Figure(_))))
    {
        let figure = Figure { id: "picture".into(), label: None, caption: Text::default(), drawing: drawing.clone() };
        blocks.push(Block::Figure(figure.into()));
    }
    blocks.splice(0..0, page.entry.hold.map(|hold| Block::Paragraph(hold.mark(page.entry.lang).strong_if(true))));
    blocks
}

/// `footer` is that of the `column` to which `page` belongs.
pub fn notice(page: &Page, column: Option<&Column>, footer: &Document) -> Notice {
    let Page { problem, entry, .. } = page;
    let lang = entry.lang;
    let url = column.and_then(|column| column.url.as_deref());
    let look = column.map(|column| column.look.clone()).unwrap_or_default();
    let mut compilation = Compilation::default();
    let mut parts = [
        compilation.excerpt(problem, statement(page), 2, &str::to_owned),
        compilation.excerpt(footer, footer.blocks.clone(), 4, &|id| format!("footer.{id}")),
    ];
    let mut document = Document {
        lang,
        title: problem.title.clone(),
        subtitle: problem.subtitle.clone(),
        date: problem.date,
        images: Vec::from_iter(look.logo.clone()),
        ..Document::default()
    };
    compilation.finish(&mut parts, &mut document);
    let [blocks, footer] = parts;
    let (solution_date, outlook) = match entry.stage {
        Stage::Open(date) => (date, entry.stage.promise(lang).filter(|_| date.is_some())),
        Stage::Solved { date, .. } => (date, url.map(|_| say!(lang, "column-solution-is-out"))),
        Stage::Article => (None, None),
    };
    let closing_date = solution_date.and_then(|Date(day)| day.pred_opt()).map(Date);
    Notice {
        document: Document { blocks, ..document },
        column: column.map(Column::title).unwrap_or_default(),
        author: column.and_then(|column| column.settings.front.author.clone()).unwrap_or_default(),
        look,
        closing_date: closing_date.filter(|closing| entry.date.is_none_or(|date| date <= *closing)),
        outlook: outlook.unwrap_or_default(),
        address: url.map(|url| safe_url(url) + &address(entry)),
        footer,
    }
}
