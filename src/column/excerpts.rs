//! The parts of a page that stand elsewhere too: its statement, its hints and its solution.

use crate::content::{Block, Document, Inline, Role, Text};

/// Whether `block` is of use only on a screen or on a worksheet.
pub fn is_furniture(block: &Block) -> bool {
    matches!(
        block,
        Block::Play(_)
            | Block::Workspace(_)
            | Block::NameLines(_)
            | Block::Sheet(_)
            | Block::Key
            | Block::PageBreak
            | Block::Space(_)
    )
}

pub fn without_furniture(mut blocks: Vec<Block>) -> Vec<Block> {
    Block::retain_all(&mut blocks, &|block| !is_furniture(block));
    blocks
}

/// The sections of `blocks` that have `role`, without those inside them.
pub fn sections(blocks: &[Block], role: Role) -> Vec<&Block> {
    let found = blocks.iter().flat_map(|block| match block {
        Block::Section { role: own, .. } if *own == role => vec![block],
        _ => block.children().iter().flat_map(|inner| sections(inner, role)).collect(),
    });
    found.collect()
}

/// The blocks of `problem` outside its sections: those that are in view, and those that `<details>` folds away.
fn by_view(problem: &Document) -> [Vec<Block>; 2] {
    let mut folds = 0_usize;
    let is_unfolded = |block: &Block| {
        let Block::Html { markup, .. } = block else { return folds == 0 };
        let count = |tag: &str| {
            let tags =
                markup.0.iter().filter_map(|inline| if let Inline::Html(html) = inline { Some(html) } else { None });
            tags.map(|html| html.to_ascii_lowercase().matches(tag).count()).sum::<usize>()
        };
        let deepest = folds + count("<details");
        folds = deepest.saturating_sub(count("</details"));
        deepest == 0
    };
    let mut parts: [Vec<Block>; 2] = problem.blocks.iter().cloned().partition(is_unfolded).into();
    parts.iter_mut().for_each(|blocks| Block::retain_all(blocks, &|block| !matches!(block, Block::Section { .. })));
    parts
}

/// All that a reader of `problem` has to unfold.
pub fn hints(problem: &Document) -> Vec<Block> {
    let [_, folded] = by_view(problem);
    let opened = folded.into_iter().flat_map(|block| match block {
        Block::Html { printed, .. } => printed,
        other => vec![other],
    });
    opened.chain(sections(&problem.blocks, Role::Hint).into_iter().cloned()).collect()
}

/// What a reader sees of `problem` before unfolding anything, without a first heading such as "The problem".
pub fn statement(problem: &Document) -> Vec<Block> {
    let [mut blocks, _] = by_view(problem);
    let headings = blocks.iter().filter_map(Block::heading).count();
    if headings == 1 && blocks.len() > 1 && blocks[0].heading().is_some() {
        blocks.remove(0);
    }
    blocks
}

/// What `solution` has and `problem` lacks: its sections, and the tables and answers that were left blank.
pub fn solution(problem: &Document, solution: &Document) -> Vec<Block> {
    let printable = |document: &Document| {
        let blocks = without_furniture(document.blocks.clone());
        // Of a hint, only what is filled in belongs to the solution.
        let opened = blocks.into_iter().flat_map(|block| match block {
            Block::Section { role: Role::Hint, blocks, .. } => blocks,
            other => vec![other],
        });
        opened.collect::<Vec<_>>()
    };
    let known = printable(problem);
    printable(solution).into_iter().filter(|block| !known.contains(block)).collect()
}

/// The running text of `blocks` in one line.
pub fn summary(blocks: &[Block], document: &Document) -> String {
    let mut paragraphs: Vec<Text> = Vec::new();
    Block::visit_all(&mut blocks.to_vec(), &mut |block| match block {
        Block::Paragraph(text) => paragraphs.push(text.clone()),
        Block::Cases(cases) => paragraphs.extend(cases.iter().map(|(name, text)| name.clone() + ": " + text)),
        _ => {}
    });
    let mut text = Text::join(paragraphs, " ");
    text.visit(&mut |inline| match inline {
        Inline::Reference(label) => *inline = Inline::Plain(label.title(document.lang)),
        Inline::Image(_) => *inline = Inline::Plain(String::new()),
        _ => {}
    });
    text.plain().replace('\n', " ").trim().to_owned()
}
