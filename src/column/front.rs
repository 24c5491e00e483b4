//! What the front page takes from the sources.

use super::Page;
use super::compilation::Compilation;
use super::excerpts::{self, is_furniture};
use crate::content::column::{Front, Site};
use crate::content::{Block, Document, Figure};
use crate::document::Showcase;

/// `pages` are those of the entries of `site`, in their order.
pub fn front(site: &Site, pages: &[&Page], introduction: &Document) -> Front {
    let mut compilation = Compilation::default();
    let opening = compilation.excerpt(introduction, introduction.blocks.clone(), 2, &str::to_owned);
    let current = site.current_problem();
    let statement = current.map(|index| {
        let page = pages[index];
        let mut blocks = excerpts::statement(&page.problem);
        Block::retain_all(&mut blocks, &|block| !is_furniture(block) || matches!(block, Block::Play(_)));
        if let Some(Showcase { picture, play }) = &page.showcase {
            blocks.extend(play.clone().map(Block::Play));
            // The board shows the start, so its picture would stand twice.
            let has_board = blocks.iter().any(|block| matches!(block, Block::Play(_)));
            let is_start = |figure: &Figure| figure.label.is_none() && figure.drawing == *picture;
            blocks.retain(|block| !matches!(block, Block::Figure(figure) if has_board && is_start(figure)));
        }
        compilation.excerpt(&page.problem, blocks, 4, &|id| format!("current.{id}"))
    });
    let mut document = Document {
        lang: site.lang,
        title: site.title.as_str().into(),
        subtitle: site.subtitle.as_str().into(),
        author: site.author.clone(),
        ..Document::default()
    };
    let mut parts = [opening, statement.unwrap_or_default()];
    compilation.finish(&mut parts, &mut document);
    let [introduction, statement] = parts;
    Front { document, introduction, current: current.map(|index| (index, statement)) }
}
