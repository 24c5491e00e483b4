//! A problem for the notice board.

use super::Page;
use super::compilation::Compilation;
use super::excerpts::{self, is_furniture};
use crate::content::column::{Notice, Picture, Stage};
use crate::content::{Block, Date, Document, Figure, Text, say};
use crate::render::html::column::address;
use crate::render::safe_url;

/// `column` is the name of that to which `page` belongs, and `url` the address of its site.
pub fn notice(page: &Page, column: String, url: Option<&str>, footer: &Document) -> Notice {
    let Page { problem, entry, .. } = page;
    let lang = entry.lang;
    let mut statement = excerpts::statement(problem);
    excerpts::retain(&mut statement, &|block| !is_furniture(block));
    let has_figure = statement.iter().any(|block| matches!(block, Block::Figure(_)));
    if let (Picture::Drawn(drawing), false) = (&entry.picture, has_figure) {
        let figure = Figure { id: "picture".into(), label: None, caption: Text::default(), drawing: drawing.clone() };
        statement.push(Block::Figure(figure.into()));
    }
    statement.splice(0..0, entry.hold.map(|hold| Block::Paragraph(hold.mark(lang).strong_if(true))));
    let mut compilation = Compilation::default();
    let mut parts = [
        compilation.excerpt(problem, statement, 2, &str::to_owned),
        compilation.excerpt(footer, footer.blocks.clone(), 4, &|id| format!("footer.{id}")),
    ];
    let mut document = Document {
        lang,
        title: problem.title.clone(),
        subtitle: problem.subtitle.clone(),
        date: problem.date,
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
        column,
        closing_date: closing_date.filter(|closing| entry.date.is_none_or(|date| date <= *closing)),
        outlook: outlook.unwrap_or_default(),
        address: url.map(|url| safe_url(url) + &address(entry)),
        footer,
    }
}
